"""Writes the blog's own lessons in the format of the starter corpus, fit to hand to someone else."""

import ipaddress
import re
from collections.abc import Iterator
from typing import BinaryIO

from sqlalchemy import select

from classifier import records
from classifier.corpus import write_comments
from hamsieve.models import Comment, Lesson, Post, db
from hamsieve.training import lessons

# Those fields are in no lesson, but people also type addresses into their text and name.
_EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]+(?:@|%40)(?:[\w-]+\.)+[^\W\d_]{2,}")
_IPV4 = re.compile(r"(?<!\d)(?<!\d\.)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)")
_IPV6 = re.compile(r"(?<![\w:])(?=[\da-f]{4}:)[\da-f]{4}(?::[\da-f]{0,4}){2,7}(?![\w:])", re.I)


def _unless_address(found: re.Match[str]) -> str:
    try:
        ipaddress.ip_address(found[0])
    except ValueError:
        return found[0]
    return "ip-removed"


def _anonymous(text: str) -> str:
    if "@" in text or "%40" in text:
        text = _EMAIL.sub("email-removed", text)
    return _IPV6.sub(_unless_address, _IPV4.sub(_unless_address, text))


def _comments(label: records.Label) -> Iterator[records.Comment]:
    query = (
        select(Post.state, *lessons.CONTENT)
        .select_from(Lesson)
        .outerjoin(Comment, Comment.id == Lesson.comment_id)
        .outerjoin(Post, Post.id == Comment.post_id)
        .where(lessons.IN_FORCE, Lesson.label == label)
        .order_by(Lesson.id)
    )
    for state, text, author, url, *post in db.session.execute(query.execution_options(yield_per=500)):
        # A lesson quotes its post, which may be a private one.
        quoted = post if state in (None, "published") else []
        yield records.Comment(*map(_anonymous, (text, author, url, *quoted)))


def write(file: BinaryIO, label: records.Label) -> None:
    write_comments(file, _comments(label))
