"""Threaded order, and reading a post's comments a page at a time.

A comment's path is its parent's path plus one step that sorts by time. Sorting by path therefore
puts each reply under its parent, and a page is one range of an index however long the thread is.
"""

import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select

from hamsieve.models import Comment, Status, db

PAGE_SIZE = 250
# A reply to a comment this deep stands beside it instead of under it.
DEEPEST_REPLY = 5
STEP = 20


class Entry(NamedTuple):
    """Enough of a comment to place it on the page and to find its cached HTML."""

    path: str
    id: int
    revision: int


def new_path(parent_path: str, written_at: datetime, tie_break: int | None = None) -> str:
    """`tie_break` orders comments of the same instant, as imported ones often are."""
    microseconds = (written_at - datetime.min) // timedelta(microseconds=1)
    last_digits = secrets.randbits(20) if tie_break is None else tie_break % 2**20
    return f"{parent_path[: DEEPEST_REPLY * STEP]}{microseconds:015x}{last_digits:05x}"


def has_pages(published_count: int) -> bool:
    """Whether a new comment may fall past the first page. With a margin: others are posting too."""
    return published_count >= PAGE_SIZE - 30


def depth(path: str) -> int:
    return len(path) // STEP - 1


def ancestors(path: str) -> list[str]:
    return [path[:end] for end in range(STEP, len(path), STEP)]


_SHOWN = (Comment.post_id == bindparam("post_id"), Comment.status == Status.PUBLISHED)
_PAGE = (
    select(Comment.path, Comment.id, Comment.revision)
    .where(*_SHOWN, Comment.path >= bindparam("start"))
    .order_by(Comment.path)
    .limit(PAGE_SIZE + 1)
)
_EARLIER = (
    select(Comment.id)
    .where(*_SHOWN, Comment.path < bindparam("start"))
    .order_by(Comment.path.desc())
    .limit(PAGE_SIZE)
)


def path_of(post_id: int, comment_id: int) -> str:
    """Empty, which is the start of the first page, if the post has no such comment."""
    return (
        db.session.scalar(select(Comment.path).where(Comment.id == comment_id, Comment.post_id == post_id))
        or ""
    )


def page(post_id: int, start: str) -> tuple[list[Entry], Entry | None]:
    """The published comments from `start` on, and the first one of the next page."""
    rows = db.session.connection().execute(_PAGE, {"post_id": post_id, "start": start}).all()
    entries = list(map(Entry._make, rows))
    return entries[:PAGE_SIZE], entries[PAGE_SIZE] if len(entries) > PAGE_SIZE else None


def earlier_page(post_id: int, start: str) -> int | None:
    """The id that starts the page before this one."""
    ids = db.session.scalars(_EARLIER, {"post_id": post_id, "start": start}).all() if start else []
    return ids[-1] if ids else None


def own_comments(post_id: int, reader: str) -> list[Comment]:
    """This reader's latest comments on the post, with the held ones that only they may see."""
    query = select(Comment).where(Comment.reader == reader, Comment.post_id == post_id)
    latest = db.session.scalars(query.order_by(Comment.id.desc()).limit(50))
    return [comment for comment in latest if comment.status in (Status.PUBLISHED, Status.HELD)]
