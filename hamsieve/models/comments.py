from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, ForeignKey, Index, Text, func, literal_column
from sqlalchemy.orm import Mapped, mapped_column, relationship

from hamsieve.models.base import NEVER_REUSE_IDS, Base, now, partial_index
from hamsieve.models.posts import Post
from hamsieve.text import unsplit_letters


class Status(StrEnum):
    """What readers see of a comment. Its label, which alone teaches, is another matter."""

    PUBLISHED = "published"
    HELD = "held"
    SPAM = "spam"
    DELETED = "deleted"


def _where_set(*columns: str, unique: bool = False) -> Index:
    return partial_index(
        f"ix_comments_{columns[0]}", *columns, where=f"{columns[0]} IS NOT NULL", unique=unique
    )


def _letters_of_row(insertion: Any) -> str:
    row = insertion.get_current_parameters()
    return unsplit_letters(f"{row['author']} {row.get('url')} {row['text']}")


class Comment(Base):
    __tablename__ = "comments"
    __table_args__ = (
        Index("ix_comments_thread", "post_id", "status", "path"),
        Index("ix_comments_tab", "status", "id"),
        # The status comes first, or SQLite would choose the index above and sort.
        partial_index("ix_comments_queue", "status", "score", "id", where="status = 'held'"),
        partial_index("ix_comments_copies", "copy_group", "status", where="copy_group IS NOT NULL"),
        Index("ix_comments_by_day", "created_at", "status"),
        _where_set("reader", "post_id"),
        _where_set("parent_id"),
        _where_set("label", "id"),
        _where_set("submission_key", unique=True),
        _where_set("import_key", unique=True),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    post_id: Mapped[int] = mapped_column(ForeignKey("posts.id"))
    parent_id: Mapped[int | None] = mapped_column(ForeignKey("comments.id"))
    # Sorting by this, byte by byte, gives threaded order: see `blog.threads`.
    path: Mapped[str] = mapped_column(Text().with_variant(Text(collation="C"), "postgresql"))
    status: Mapped[str]
    # Raised when the text or status changes, so that a decision can say which version it saw.
    revision: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime] = mapped_column(default=now)
    edited_at: Mapped[datetime | None]

    # The random id in the reader's signed cookie.
    reader: Mapped[str | None]
    by_staff: Mapped[bool] = mapped_column(default=False)
    submission_key: Mapped[str | None]
    import_key: Mapped[str | None]

    # None until the filter has answered; staff and imported comments may never have one.
    score: Mapped[float | None]
    generation: Mapped[int | None]
    was_held: Mapped[bool] = mapped_column(default=False)
    honeypot: Mapped[bool] = mapped_column(default=False)
    repeats: Mapped[int] = mapped_column(default=0)
    copy_group: Mapped[str | None]
    noticed: Mapped[bool] = mapped_column(default=False)

    # The label of this comment's lesson, kept in step by `training.lessons`.
    label: Mapped[str | None]
    spot_checked: Mapped[bool] = mapped_column(default=False)
    # The decision in force, which is the only one that can be undone.
    decision_id: Mapped[int | None]

    author: Mapped[str]
    email: Mapped[str] = mapped_column(default="")
    url: Mapped[str] = mapped_column(default="")
    text: Mapped[str]
    html: Mapped[str]
    # For search: see `text.unsplit_letters`.
    letters: Mapped[str] = mapped_column(default=_letters_of_row)
    # Each as [kind, text, weight, spans]: see `blog.judging`.
    clues: Mapped[list[Any] | None]

    post: Mapped[Post] = relationship()
    parent: Mapped["Comment | None"] = relationship(remote_side=[id])

    @classmethod
    def is_from(cls, email: str) -> ColumnElement[bool]:
        """Spelt so that both databases can use the index that migration 0002 makes."""
        return (func.lower(cls.email) == func.lower(email)) & (cls.email != literal_column("''"))


class Decision(Base):
    """An entry in the moderation log. Never edited: an undo is a further entry."""

    __tablename__ = "decisions"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    actor: Mapped[str]
    action: Mapped[str]
    count: Mapped[int]
    undoes_id: Mapped[int | None] = mapped_column(ForeignKey("decisions.id"), index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)


class DecisionItem(Base):
    """One comment as it stood before a decision."""

    __tablename__ = "decision_items"

    decision_id: Mapped[int] = mapped_column(ForeignKey("decisions.id"), primary_key=True)
    comment_id: Mapped[int] = mapped_column(
        ForeignKey("comments.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    status: Mapped[str]
    label: Mapped[str | None]
    spot_checked: Mapped[bool]
    earlier_decision_id: Mapped[int | None]
