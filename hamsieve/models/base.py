from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, Double, Index, MetaData, Text, text
from sqlalchemy.orm import DeclarativeBase

# Caches and Redis remember rows by id, so SQLite must never give a deleted row's id to another.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


Base.registry.update_type_annotation_map(
    {str: Text, float: Double, dict[str, Any]: JSON(none_as_null=True), list[Any]: JSON(none_as_null=True)}
)
db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def now() -> datetime:
    """Every stored time is UTC without a zone, which both databases return as it was given."""
    return datetime.now(UTC).replace(tzinfo=None)


def in_zone(stored: datetime, zone: str) -> datetime:
    return stored.replace(tzinfo=UTC).astimezone(ZoneInfo(zone))


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where))
