"""The wording of a notice. It has one link, to the queue, and opening that changes nothing."""

import re
import unicodedata
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import selectinload

from hamsieve.models import Comment, Site, db
from hamsieve.moderation import queue
from hamsieve.text import counted, one_line

MOST_QUOTED = 10
_QUOTE_LENGTH = 160
_NAME_LENGTH = 60

# Services read HTML, Markdown, their own mentions and bare addresses, and no escape holds in all of
# them. So each character that any of them acts on gives way to its full-width twin.
_TWINS = {ord(mark): ord(mark) + 0xFEE0 for mark in "<>[]{}&*_~`|\\/@#$^"}
_JOINT_OF_AN_ADDRESS = re.compile(r"([.:。．｡])(?=[^\s.])")


class Digest(NamedTuple):
    title: str
    body: str


def inert(typed: str, length: int) -> str:
    """Readable, but in no notice's format a link, a mention or markup."""
    line = one_line(typed)
    shown = "".join(letter for letter in line[:length] if unicodedata.category(letter) not in ("Cc", "Cf"))
    return _JOINT_OF_AN_ADDRESS.sub(r"\1 ", shown).translate(_TWINS) + ("…" if len(line) > length else "")


def is_doubtful(site: Site) -> ColumnElement[bool]:
    return Comment.score.is_(None) | (Comment.score <= queue.near_certain(site.threshold))


def _signed(site: Site, news: str, paragraphs: list[str]) -> Digest:
    where = f"Open the queue: {site.public_url}/moderate" if site.public_url else "Sign in to see the queue."
    return Digest(f"{inert(site.title, _NAME_LENGTH)}: {news}", "\n\n".join([*paragraphs, where]))


def _quoted(comment: Comment) -> str:
    return (
        f"From {inert(comment.author, _NAME_LENGTH)}, on “{inert(comment.post.title, _NAME_LENGTH)}”:\n"
        f"“{inert(comment.text, _QUOTE_LENGTH)}”"
    )


def of_held(site: Site, *conditions: ColumnElement[bool]) -> Digest | None:
    """Quotes the most doubtful of these held comments and counts the rest. None if there are none."""
    held = (queue.IS_HELD, *conditions)
    tally = select(func.count(), func.count().filter(is_doubtful(site))).where(*held)
    total, doubtful = db.session.execute(tally).one()
    if not total:
        return None
    query = select(Comment).where(*held, is_doubtful(site)).options(selectinload(Comment.post))
    first = query.order_by(Comment.score.nulls_first(), Comment.id).limit(MOST_QUOTED)
    paragraphs = list(map(_quoted, db.session.scalars(first)))
    if doubtful > len(paragraphs):
        paragraphs.append(f"And {doubtful - len(paragraphs):,} more to look at.")
    if total > doubtful:
        paragraphs.append(f"Held as near-certain spam: {counted(total - doubtful, 'comment')}.")
    return _signed(site, f"{counted(total, 'comment')} held", paragraphs)


def as_test(site: Site) -> Digest:
    return _signed(site, "test notice", ["Notices of held comments will arrive here."])
