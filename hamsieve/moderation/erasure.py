"""Erases one commenter's comments and lessons. `traces` then removes what they left behind."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sqlalchemy import delete, func, or_, select, update

from hamsieve import jobs
from hamsieve.database import writing
from hamsieve.models import Comment, Lesson, Site, db
from hamsieve.training import lessons, model

log = logging.getLogger(__name__)

_STEP = 500


@dataclass
class Identity:
    """One name and address that the commenter, or someone with their browser or e-mail address, used."""

    author: str
    email: str
    comment_ids: list[int] = field(default_factory=list)


def find(*, email: str, reader: str | None = None, comment_id: int | None = None) -> list[Identity]:
    """Comments with this address, from this browser or with this id, and others from their browsers."""
    matches = [Comment.id == comment_id]
    if reader:
        matches.append(Comment.reader == reader)
    if email:
        has_address = func.lower(Comment.email) == func.lower(email)
        matches += [
            has_address,
            Comment.reader.in_(select(Comment.reader).where(has_address).correlate(None)),
        ]
    found = select(Comment.id, Comment.author, Comment.email).where(or_(*matches)).order_by(Comment.id.desc())
    identities: dict[tuple[str, str], Identity] = {}
    for found_id, author, address in db.session.execute(found):
        identities.setdefault((author, address.lower()), Identity(author, address)).comment_ids.append(
            found_id
        )
    return list(identities.values())


def _steps(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[start : start + _STEP] for start in range(0, len(ids), _STEP))


def _copies_taught_elsewhere(comment_ids: Sequence[int]) -> Sequence[int]:
    """Lessons with the same name and words that came through an API or a training file."""
    same = (Lesson.author == Comment.author) & (Lesson.text == Comment.text) & Comment.id.in_(comment_ids)
    # The first condition lets one pass over the lessons do, where the join alone might take one a comment.
    named = Lesson.author.in_(select(Comment.author).where(Comment.id.in_(comment_ids)).correlate(None))
    query = select(Lesson.id).where(
        Lesson.comment_id.is_(None), named, select(Comment.id).where(same).exists()
    )
    return db.session.scalars(query).all()


def lesson_count(comment_ids: Sequence[int]) -> int:
    found: set[int] = set()
    for step in _steps(comment_ids):
        theirs = Lesson.comment_id.in_(step) | Lesson.id.in_(_copies_taught_elsewhere(step))
        found.update(db.session.scalars(select(Lesson.id).where(theirs, lessons.IN_FORCE)))
    return len(found)


def erase(actor: str, comment_ids: Sequence[int]) -> int:
    """Returns how many comments went. Replies to them keep their place in the thread."""
    erased = 0
    for step in _steps(comment_ids):
        theirs = Lesson.comment_id.in_(step) | Lesson.id.in_(_copies_taught_elsewhere(step))
        # First and by itself: the model needs a lesson's text in order to forget it at once.
        with model.teaching():
            lessons.forget([key for key in db.session.scalars(select(Lesson.key).where(theirs)) if key])
        with writing():
            run = db.session.connection().execute
            run(delete(Lesson).where(theirs))
            orphans = update(Comment).where(Comment.parent_id.in_(step))
            run(orphans.values(parent_id=None, revision=Comment.revision + 1))
            if gone := run(delete(Comment).where(Comment.id.in_(step))).rowcount:
                lessons.retrain_for_bulk()
                site = Site.current()
                site.erased_position = site.lesson_position
                jobs.request("erase-traces", fresh=True)
        erased += gone
    log.info("%s erased a commenter's data: %s comments.", actor, erased)
    return erased
