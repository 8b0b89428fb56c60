import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from hamsieve.models.base import NEVER_REUSE_IDS, Base, now, partial_index


class NamedClassifier(Base):
    """All that was learned under a name: the live row, or a copy that clearing it set aside."""

    __tablename__ = "named_classifiers"
    __table_args__ = (
        partial_index("ix_named_classifiers_live", "name", where="cleared_at IS NULL", unique=True),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    # None while its examples are being deleted.
    name: Mapped[str | None] = mapped_column(index=True)
    cleared_at: Mapped[datetime | None]
    # Names its counts in Redis. Not the id, which a database set back would give out again.
    token: Mapped[str] = mapped_column(default=lambda: secrets.token_hex(8))
    # The position of its last example.
    position: Mapped[int] = mapped_column(BigInteger, default=0)
    examples: Mapped[int] = mapped_column(default=0)
    # The number of examples in each category.
    categories: Mapped[dict[str, Any]] = mapped_column(default=dict)
    created_at: Mapped[datetime] = mapped_column(default=now)


class ClassifierExample(Base):
    __tablename__ = "classifier_examples"

    classifier_id: Mapped[int] = mapped_column(ForeignKey("named_classifiers.id"), primary_key=True)
    # The characters learned up to and with this one, so that a range of positions is an amount of work.
    position: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    categories: Mapped[list[Any]]
    text: Mapped[str]
