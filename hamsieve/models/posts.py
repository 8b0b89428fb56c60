from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from hamsieve.models.base import NEVER_REUSE_IDS, Base, now


class Post(Base):
    __tablename__ = "posts"
    __table_args__ = (Index("ix_posts_listed", "state", "is_page", "published_at"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(unique=True)
    title: Mapped[str]
    # "draft", "published" or "deleted". A deleted post keeps its comments and can be restored.
    state: Mapped[str] = mapped_column(default="draft")
    is_page: Mapped[bool] = mapped_column(default=False)
    comments_open: Mapped[bool] = mapped_column(default=True)
    published_at: Mapped[datetime | None]
    updated_at: Mapped[datetime] = mapped_column(default=now)
    import_key: Mapped[str | None] = mapped_column(unique=True)

    # Triggers on `comments` keep these five, so that no page has to count a million rows.
    revision: Mapped[int] = mapped_column(default=0)
    published_count: Mapped[int] = mapped_column(default=0)
    held_count: Mapped[int] = mapped_column(default=0)
    spam_count: Mapped[int] = mapped_column(default=0)
    deleted_count: Mapped[int] = mapped_column(default=0)

    # The start of the post as plain text: what the filter compares a comment with.
    opening: Mapped[str] = mapped_column(default="")
    body_is_html: Mapped[bool] = mapped_column(default=False)
    body: Mapped[str] = mapped_column(default="", deferred=True)
    html: Mapped[str] = mapped_column(default="", deferred=True)
    search_text: Mapped[str] = mapped_column(default="", deferred=True)

    tags: Mapped[list["PostTag"]] = relationship(cascade="all, delete-orphan", order_by="PostTag.name")


class PostTag(Base):
    __tablename__ = "post_tags"

    post_id: Mapped[int] = mapped_column(ForeignKey("posts.id", ondelete="CASCADE"), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True, index=True)


class Redirect(Base):
    """An address at which a post used to be."""

    __tablename__ = "redirects"

    # Percent-decoded, without a trailing slash; with its query if that names the post: `/?p=12`.
    path: Mapped[str] = mapped_column(primary_key=True)
    post_id: Mapped[int] = mapped_column(ForeignKey("posts.id", ondelete="CASCADE"), index=True)


class Upload(Base):
    """An image of a post. Kept in SQL so that every machine, and every backup, has it."""

    __tablename__ = "uploads"

    name: Mapped[str] = mapped_column(primary_key=True)
    media_type: Mapped[str]
    content: Mapped[bytes]
    created_at: Mapped[datetime] = mapped_column(default=now)
