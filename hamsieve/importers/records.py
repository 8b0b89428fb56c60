"""What every parser yields, whatever the format."""

import hashlib
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from classifier.records import Label
from hamsieve.models import Status

_LABELS: dict[Status, Label] = {Status.PUBLISHED: "ham", Status.SPAM: "spam"}


class OldPost(NamedTuple):
    """A post, a page, or a thread that only carries comments."""

    # What its comments call it in this file.
    ref: str
    # Its identity in every export of the same blog.
    key: str
    # The report's heading for it, and why it takes its state.
    kind: str
    reason: str
    title: str
    slug: str = ""
    # The old paths that should lead to it.
    addresses: tuple[str, ...] = ()
    state: str = "draft"
    html: str = ""
    written_at: datetime | None = None
    tags: tuple[str, ...] = ()
    is_page: bool = False
    comments_open: bool = True
    # Set on what is wanted only as a home for comments: the reason to skip it if it has none.
    if_uncommented: str = ""
    # The blog within which its comments' ids are unique, where the key does not say.
    site: str = ""


class OldComment(NamedTuple):
    post_ref: str
    id: str
    parent_id: str
    # The date as the file spells it. With the id it identifies the comment, since ids get reused.
    stamp: str
    written_at: datetime | None
    status: Status
    author: str
    email: str
    url: str
    # As the reader typed it, which is what the filter learns from; and cleaned for the page.
    text: str
    html: str
    by_staff: bool = False
    edited_at: datetime | None = None

    @property
    def label(self) -> Label | None:
        """What the old blog's verdict teaches. A pending or deleted comment teaches nothing."""
        return _LABELS.get(self.status)


class Skipped(NamedTuple):
    kind: str
    reason: str


Record = OldPost | OldComment | Skipped

KINDS = ("Posts", "Pages", "Threads", "Comments", "Other items", "Drafts made")
POSTS, PAGES, THREADS, COMMENTS, OTHER, MADE = KINDS


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()[:32]


def moment(spelled: str, zone: tzinfo = UTC) -> datetime | None:
    """An ISO date as UTC, or None for the zeros and blanks that stand for no date."""
    try:
        found = datetime.fromisoformat(spelled)
        found = (found if found.tzinfo else found.replace(tzinfo=zone)).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
    return found.replace(tzinfo=None) if 1000 < found.year < 9000 else None
