"""Writes the blog, as it stood at one instant, to an archive. It holds up no reader or writer."""

import contextlib
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, func, select, text

from hamsieve.backup import archive, tables
from hamsieve.backup.files import private_file
from hamsieve.database import is_sqlite
from hamsieve.jobs import Progress
from hamsieve.models import Base, db, now


def dated_name(stem: str) -> str:
    return f"{stem}-{now():%Y-%m-%d-%H%M%S}.zip"


@contextlib.contextmanager
def _snapshot() -> Iterator[Connection]:
    with db.engine.connect() as connection:
        # SQLite's driver opens no transaction for reading, and each table would show another instant.
        connection.exec_driver_sql(
            "BEGIN" if is_sqlite() else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        )
        yield connection


def save(path: Path, progress: Progress) -> archive.Manifest:
    wanted = tables.backed_up(Base.metadata)
    with (
        _snapshot() as connection,
        private_file(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as packed,
    ):
        total = sum(connection.execute(select(func.count()).select_from(t)).scalar_one() for t in wanted)
        done = 0

        def batches(table: Table) -> Iterator[Sequence[Any]]:
            nonlocal done
            for batch in tables.read(connection, table):
                progress(done / total, "Backing up")
                done += len(batch)
                yield batch

        manifest = archive.Manifest(
            hamsieve_backup=archive.FORMAT,
            made_at=f"{now():%Y-%m-%dT%H:%M:%SZ}",
            schema=connection.execute(text("SELECT version_num FROM alembic_version")).scalar_one(),
            columns={table.name: list(table.columns.keys()) for table in wanted},
            rows={table.name: archive.write_table(packed, table.name, batches(table)) for table in wanted},
            last_ids=tables.last_ids(connection),
        )
        archive.write_manifest(packed, manifest)
    return manifest
