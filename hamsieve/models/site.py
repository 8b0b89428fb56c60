import secrets
from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from classifier.records import DEFAULT_THRESHOLD
from hamsieve.models.base import Base, db


class Site(Base):
    """The one row of settings and pointers that every process of a blog shares."""

    __tablename__ = "site"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, default=1)
    # Starts every Redis key, so that blogs can share one server.
    blog_id: Mapped[str] = mapped_column(default=lambda: secrets.token_hex(6))
    secret: Mapped[str] = mapped_column(default=lambda: secrets.token_hex(32))
    setup_token: Mapped[str | None]

    title: Mapped[str] = mapped_column(default="My blog")
    description: Mapped[str] = mapped_column(default="")
    time_zone: Mapped[str] = mapped_column(default="UTC")
    is_demo: Mapped[bool] = mapped_column(default=False)
    # Raised by any change that shows on every page; cached pages carry it in their key.
    revision: Mapped[int] = mapped_column(default=0)

    threshold: Mapped[float] = mapped_column(default=DEFAULT_THRESHOLD)
    lesson_position: Mapped[int] = mapped_column(default=0)
    generation: Mapped[int | None]
    previous_generation: Mapped[int | None]
    # Generations fitted before this position hold an erased commenter's words. None once they are gone.
    erased_position: Mapped[int | None]

    public_url: Mapped[str] = mapped_column(default="")
    notice_urls: Mapped[str] = mapped_column(default="")
    notice_minutes: Mapped[int] = mapped_column(default=15)
    noticed_at: Mapped[datetime | None]
    # By address, for each that its last digest did not reach: see `moderation.notices`.
    notice_failures: Mapped[dict[str, Any]] = mapped_column(default=dict)

    @classmethod
    def current(cls) -> "Site":
        """Read afresh, since another process may have changed it."""
        return db.session.get_one(cls, 1, populate_existing=True)
