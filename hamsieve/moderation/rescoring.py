"""Scores held comments again: after Redis was away, and after the model has changed."""

import logging
from typing import Any

from sqlalchemy import ColumnElement, Select, select, update
from sqlalchemy.orm import selectinload

from hamsieve.blog import judging
from hamsieve.database import writing
from hamsieve.jobs import Progress
from hamsieve.models import Comment, Job, Site, Status, db
from hamsieve.moderation import queue
from hamsieve.training import model

log = logging.getLogger(__name__)

_STEP = 100


def _held(*conditions: ColumnElement[bool]) -> Select[Comment]:
    query = select(Comment).where(queue.IS_HELD, *conditions).options(selectinload(Comment.post))
    return query.order_by(Comment.id).limit(_STEP).execution_options(populate_existing=True)


def any_unscored() -> bool:
    return (
        db.session.scalar(select(Comment.id).where(queue.IS_HELD, Comment.score.is_(None)).limit(1))
        is not None
    )


def _new_columns(comment: Comment, threshold: float) -> dict[str, Any]:
    # An imported comment was held by a person or another filter, so only a person releases it.
    held_for_want_of_score = comment.score is None and comment.import_key is None
    new_text = held_for_want_of_score and comment.edited_at is None
    [columns] = judging.scored_columns([judging.case_of(comment)], are_new=new_text)
    if held_for_want_of_score and not judging.is_held(columns["score"], threshold):
        columns |= {"status": Status.PUBLISHED, "was_held": False, "revision": comment.revision + 1}
    return columns


def _rescore(progress: Progress, *conditions: ColumnElement[bool]) -> int:
    last_id = done = 0
    total = max(1, queue.counts()[Status.HELD])
    while comments := db.session.scalars(_held(Comment.id > last_id, *conditions)).all():
        threshold, last_id = Site.current().threshold, comments[-1].id
        changes = []
        for comment in comments:
            try:
                changes.append((comment.id, comment.revision, _new_columns(comment, threshold)))
            except model.NO_SCORE:
                raise
            except Exception:
                log.exception("Comment %s could not be scored, and stays held.", comment.id)
        with writing():
            for comment_id, revision, columns in changes:
                untouched = update(Comment).where(Comment.id == comment_id, Comment.revision == revision)
                db.session.connection().execute(untouched.values(**columns))
        done += len(changes)
        progress(min(1, done / total), "Scoring held comments")
    return done


def score_waiting(_job: Job, progress: Progress) -> dict[str, Any]:
    """The job that judges, by the threshold, what was held only because no score could be had."""
    return {"scored": _rescore(progress, Comment.score.is_(None))}


def rescore_queue(_job: Job, progress: Progress) -> dict[str, Any]:
    """The job that follows a change of model. What falls below the threshold waits to be released."""
    return {"scored": _rescore(progress, Comment.generation != Site.current().generation)}
