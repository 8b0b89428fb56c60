from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from hamsieve.models.base import NEVER_REUSE_IDS, Base, now, partial_index


class Batch(Base):
    """Lessons that came in together, from a training file or an import, and can leave together."""

    __tablename__ = "batches"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    # How many it brought. Kept here because counting an import of a million would slow the page.
    added: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime] = mapped_column(default=now)


class Lesson(Base):
    """A comment and what a person called it. Its content never changes: a new row replaces it."""

    __tablename__ = "lessons"
    __table_args__ = (
        partial_index("ix_lessons_in_force", "label", "id", where="key IS NOT NULL"),
        partial_index("ix_lessons_batch", "batch_id", "id", where="batch_id IS NOT NULL"),
        partial_index("ix_lessons_comment", "comment_id", where="comment_id IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    # The lesson's identity, such as `comment:12` or `api:my-id`. None once forgotten: the row
    # stays until no generation needs its text in order to forget it.
    key: Mapped[str | None] = mapped_column(unique=True)
    label: Mapped[str]
    comment_id: Mapped[int | None] = mapped_column(ForeignKey("comments.id", ondelete="SET NULL"))
    batch_id: Mapped[int | None] = mapped_column(ForeignKey("batches.id", ondelete="SET NULL"))
    created_at: Mapped[datetime] = mapped_column(default=now)

    author: Mapped[str]
    url: Mapped[str]
    text: Mapped[str]
    post_title: Mapped[str]
    post_text: Mapped[str]


class LessonChange(Base):
    """The ordered log by which a model in Redis catches up with `lessons`."""

    __tablename__ = "lesson_changes"

    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    forgotten_id: Mapped[int | None]
    learned_id: Mapped[int | None]


class Generation(Base):
    """One fitted model."""

    __tablename__ = "generations"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    # It was fitted to the lessons as they stood at this point in the log of changes.
    position: Mapped[int]
    starter_count: Mapped[int] = mapped_column(default=0)
    lesson_count: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime] = mapped_column(default=now)
    report: Mapped[dict[str, Any] | None]
