"""Connections, write transactions and migrations, for SQLite and PostgreSQL."""

import contextlib
import fcntl
import json
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from flask import Flask
from sqlalchemy import URL, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from hamsieve.config import Config
from hamsieve.errors import Refusal
from hamsieve.models import db

if TYPE_CHECKING:
    import alembic.config

T = TypeVar("T")

MIGRATIONS = Path(__file__).parent / "migrations"
LARGEST_ID = 2**31 - 1
_ADVISORY_LOCK = text("SELECT pg_advisory_xact_lock(4726143)")
_POSTGRESQL_CONNECTION = {
    "client_encoding": "utf8",
    "connect_timeout": 4,
    # Without these two, a database host that vanishes holds every thread for a quarter of an hour.
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
}


def url_of(config: Config) -> str:
    given = config.database_url
    with contextlib.suppress(ArgumentError, ValueError):
        url = make_url(given) if given else URL.create("sqlite", database=str(config.home / "blog.sqlite3"))
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return url.set(drivername="postgresql+psycopg").render_as_string(hide_password=False)
        if url.drivername == "sqlite" and url.database and url.database != ":memory:":
            return url.set(database=str(Path(url.database).resolve())).render_as_string()
    raise Refusal("DATABASE_URL must be postgresql://USER:PASSWORD@HOST:PORT/NAME or sqlite:///FILE.")


def attach(app: Flask, url: str) -> None:
    options: dict[str, Any] = {
        "pool_size": 10,
        "hide_parameters": True,
        "json_serializer": partial(json.dumps, separators=(",", ":")),
    }
    if url.startswith("sqlite"):
        options["connect_args"] = {"timeout": 10, "isolation_level": "IMMEDIATE"}
    else:
        options |= {"pool_pre_ping": True, "connect_args": _POSTGRESQL_CONNECTION}
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)
    db.init_app(app)
    with app.app_context():
        if is_sqlite():
            event.listen(db.engine, "connect", _prepare_sqlite)
        else:
            event.listen(db.engine, "connect", _prepare_postgresql)


def _prepare_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "journal_size_limit=67108864"):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgresql(connection: Any, _record: object) -> None:
    # So that the server soon frees the write lock of a machine that has died.
    connection.execute(
        "SET tcp_keepalives_idle=10; SET tcp_keepalives_interval=5; SET tcp_keepalives_count=3"
    )
    connection.commit()


def is_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


def cause(error: DBAPIError) -> str:
    """The driver's own first line, which holds neither the statement nor a password."""
    return str(error.orig).strip().partition("\n")[0]


@contextlib.contextmanager
def writing(*, alone: bool = True) -> Iterator[None]:
    """A transaction that commits at the end, with no other writer at work in any process.

    Every write goes through here, so reading and then writing inside one is safe. Keep it short.
    `alone=False` is for a write that depends on no read: PostgreSQL then runs it beside others.
    Nested use joins the outer transaction.
    """
    session = db.session()
    if session.info.get("writing"):
        yield
        return
    with _turn_at_sqlite() if is_sqlite() else contextlib.nullcontext():
        session.info["writing"] = True
        try:
            if alone:
                session.flush()
                session.expire_all()
                if not is_sqlite():
                    session.execute(_ADVISORY_LOCK)
            yield
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            session.info["writing"] = False


@contextlib.contextmanager
def _turn_at_sqlite() -> Iterator[None]:
    # SQLite's own waiting sleeps and retries, which starves some writers. The kernel queues them.
    lock = os.open(f"{db.engine.url.database}-turn", os.O_CREAT | os.O_RDWR, 0o600)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)


def in_steps(items: Sequence[T], size: int = 500) -> Iterator[Sequence[T]]:
    """Few enough at a time for one statement's parameters, and for a short write."""
    return (items[start : start + size] for start in range(0, len(items), size))


def _revisions() -> list[str]:
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def schema_is_current() -> bool:
    """Asked at every start, so it does without Alembic, which is slow to import."""
    if not inspect(db.session.connection()).has_table("alembic_version"):
        return False
    found = db.session.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in _revisions():
        raise Refusal("This database was written by a newer Hamsieve. Upgrade Hamsieve to open it.")
    return bool(found == _revisions()[-1])


def migration_config() -> "alembic.config.Config":
    import alembic.config

    config = alembic.config.Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate() -> None:
    """Bring the schema up to date, as the first step inside `writing()`."""
    import alembic.command

    connection = db.session.connection()
    if is_sqlite():
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        # The driver opens no transaction for DDL, and a crash must not leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = migration_config()
    config.attributes["connection"] = connection
    alembic.command.upgrade(config, "head")
