"""Erases one commenter's comments and lessons. `traces` then removes what they left behind."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, delete, false, select, update

from hamsieve import jobs
from hamsieve.database import in_steps, writing
from hamsieve.models import Comment, Lesson, Site, db
from hamsieve.training import lessons, model

log = logging.getLogger(__name__)


@dataclass
class Identity:
    """One name and e-mail address that comments were signed with."""

    author: str
    email: str
    comment_ids: list[int] = field(default_factory=list)
    # False if it has only a browser in common with the commenter.
    is_commenter: bool = False


def find(email: str, comment: Comment | None = None) -> list[Identity]:
    """This comment, those with this e-mail address, and all others from the same browsers."""
    is_theirs: ColumnElement[bool] = Comment.id == comment.id if comment else false()
    if email:
        is_theirs |= Comment.is_from(email)
    columns = select(Comment.id, Comment.author, Comment.email, Comment.reader)
    theirs = db.session.execute(columns.where(is_theirs)).all()
    found = set(theirs)
    for readers in in_steps(list({row.reader for row in theirs if row.reader})):
        found.update(db.session.execute(columns.where(Comment.reader.in_(readers))))
    names = {row.author for row in theirs}
    identities: dict[tuple[str, str], Identity] = {}
    for row in sorted(found, key=lambda row: (row.author not in names, -row.id)):
        identity = Identity(row.author, row.email, is_commenter=row.author in names)
        identities.setdefault((row.author, row.email.lower()), identity).comment_ids.append(row.id)
    return list(identities.values())


def _lessons_of(comment_ids: Sequence[int]) -> ColumnElement[bool]:
    """With those of the same name and words that came through an API or a training file."""
    said = set(db.session.execute(select(Comment.author, Comment.text).where(Comment.id.in_(comment_ids))))
    named = select(Lesson.id, Lesson.author, Lesson.text).where(
        Lesson.comment_id.is_(None), Lesson.author.in_({author for author, _ in said})
    )
    copies = [row.id for row in db.session.execute(named) if (row.author, row.text) in said]
    return Lesson.comment_id.in_(comment_ids) | Lesson.id.in_(copies)


def lesson_count(comment_ids: Sequence[int]) -> int:
    found: set[int] = set()
    for step in in_steps(comment_ids):
        found.update(db.session.scalars(select(Lesson.id).where(_lessons_of(step), lessons.IN_FORCE)))
    return len(found)


def erase(actor: str, comment_ids: Sequence[int]) -> int:
    """Returns how many comments went. Replies to them keep their place in the thread."""
    erased = 0
    for step in in_steps(comment_ids):
        theirs = _lessons_of(step)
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
