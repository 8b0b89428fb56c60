"""Which tables a backup holds, and how to read them alike from SQLite and PostgreSQL."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, MetaData, Table, select, text

from hamsieve.backup.archive import Row
from hamsieve.models import Status

# Work under way belongs to the running blog. The last two are made afresh from the others.
_LEFT_OUT = ("jobs", "job_files", "alembic_version", "comment_words")
# One row of these may be megabytes.
_ROWS_AT_ONCE = {"uploads": 4, "posts": 50, "classifier_examples": 50}


def is_backed_up(name: str) -> bool:
    return not name.startswith(_LEFT_OUT)


def backed_up(metadata: MetaData) -> list[Table]:
    """Each after those that it refers to."""
    return [table for table in metadata.sorted_tables if is_backed_up(table.name)]


def read(connection: Connection, table: Table) -> Iterator[Sequence[Any]]:
    """In order of id, which puts a reply after its parent."""
    query = select(table).order_by(*table.primary_key)
    size = _ROWS_AT_ONCE.get(table.name, 500)
    return connection.execute(query.execution_options(yield_per=size)).partitions()


def last_ids(connection: Connection) -> dict[str, int]:
    query = (
        "SELECT name, seq FROM sqlite_sequence"
        if connection.dialect.name == "sqlite"
        else "SELECT regexp_replace(sequencename, '_id_seq$', ''), last_value FROM pg_sequences "
        "WHERE schemaname = current_schema()"
    )
    return {name: last for name, last in connection.execute(text(query)) if last and is_backed_up(name)}


def set_last_id(connection: Connection, table: str, last: int) -> None:
    values = {"table": table, "last": last}
    if connection.dialect.name == "sqlite":
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
    else:
        connection.execute(text("SELECT setval(pg_get_serial_sequence(:table, 'id'), :last)"), values)


def before_triggers(table: Table, rows: list[Row]) -> list[Row]:
    """Posts go in with no comments counted, since triggers count each comment as it follows."""
    if table.name != "posts":
        return rows
    return [row | {f"{status}_count": 0 for status in Status} for row in rows]
