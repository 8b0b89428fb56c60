"""Brings the rows of an earlier release's archive up to date, by migrating a scratch database."""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator

from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import JSON, Engine, MetaData, Table, create_engine, insert
from sqlalchemy.pool import NullPool

from hamsieve.backup import tables
from hamsieve.backup.archive import Archive, Row
from hamsieve.database import migration_config

Source = Callable[[Table], Iterator[list[Row]]]


@contextlib.contextmanager
def current_rows(archive: Archive) -> Iterator[Source]:
    config = migration_config()
    newest, *earlier = (step.revision for step in ScriptDirectory.from_config(config).walk_revisions())
    if archive.manifest.schema == newest:
        yield archive.batches
        return
    if archive.manifest.schema not in earlier:
        raise archive.too_new()
    with _scratch_database().connect() as scratch:
        config.attributes["connection"] = scratch
        command.upgrade(config, archive.manifest.schema)
        as_it_was = MetaData()
        as_it_was.reflect(scratch, only=lambda name, _: tables.is_backed_up(name))
        for table in as_it_was.sorted_tables:
            for column in table.columns:
                if isinstance(column.type, JSON):
                    column.type.none_as_null = True
            for rows in archive.batches(table):
                scratch.execute(insert(table), tables.before_triggers(table, rows))
        command.upgrade(config, "head")
        yield lambda table: ([row._asdict() for row in rows] for rows in tables.read(scratch, table))


def _scratch_database() -> Engine:
    """SQLite keeps a nameless database on disk, and the system removes it however the process ends."""
    return create_engine("sqlite://", creator=lambda: sqlite3.connect(""), poolclass=NullPool)
