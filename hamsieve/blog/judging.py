"""The one rule: a comment that scores above the threshold is held, and any other is published."""

import logging
from dataclasses import replace
from typing import Any

from sqlalchemy import select

from classifier import records
from hamsieve.models import Comment, Status, db
from hamsieve.services import services
from hamsieve.training import model

log = logging.getLogger(__name__)

_RECORD_LOOKED_AT = 20


def is_held(score: float | None, threshold: float) -> bool:
    return score is None or score > threshold


def score(content: records.Comment, evidence: records.Evidence | None = None) -> records.Verdict:
    """Raises one of `model.NO_SCORE` if Redis cannot answer."""
    with services().unless_redis_hangs():
        return services().spam_filter.score(content, evidence or records.Evidence())


def content_of(comment: Comment) -> records.Comment:
    return records.Comment(
        comment.text, comment.author, comment.url, comment.post.title, comment.post.opening
    )


def approved_before(reader: str | None) -> int:
    """How often a moderator has vouched for this cookie's holder. Any spam of theirs voids it."""
    if reader is None:
        return 0
    labelled = select(Comment.label).where(Comment.reader == reader, Comment.label.is_not(None))
    labels = db.session.scalars(labelled.limit(_RECORD_LOOKED_AT)).all()
    return 0 if "spam" in labels else len(labels)


def evidence_of(comment: Comment) -> records.Evidence:
    return records.Evidence(comment.honeypot, comment.repeats, approved_before(comment.reader))


def scored_columns(content: records.Comment, evidence: records.Evidence, *, new_text: bool) -> dict[str, Any]:
    """What a comment's row keeps of its verdict. A new text is also counted among the repeats."""
    columns: dict[str, Any] = {}
    if new_text:
        with services().unless_redis_hangs():
            sighting = services().repeats.observe(content.text)
        evidence = replace(evidence, repeats=sighting.repeats)
        columns = {"copy_group": sighting.group, "repeats": sighting.repeats}
    verdict = score(content, evidence)
    clues = [(clue.kind, clue.text, round(clue.weight, 3), clue.spans) for clue in verdict.clues]
    return {**columns, "score": verdict.score, "generation": verdict.generation, "clues": clues}


def judged_columns(
    content: records.Comment, evidence: records.Evidence, threshold: float, *, new_text: bool = True
) -> dict[str, Any]:
    """Score and status for a comment's row. With no score to be had it is held, and scored later."""
    columns: dict[str, Any] = {"score": None, "generation": None, "clues": None, "copy_group": None}
    try:
        columns = scored_columns(content, evidence, new_text=new_text)
    except model.NO_SCORE as error:
        log.warning("Holding a comment until it can be scored: %s.", model.describe(error))
    except Exception:
        # Even a fault in the filter must not cost a reader their comment.
        log.exception("Holding a comment that the filter failed on.")
    held = is_held(columns["score"], threshold)
    return {**columns, "status": Status.HELD if held else Status.PUBLISHED, "was_held": held}


def clues_of(comment: Comment) -> list[records.Clue]:
    return [
        records.Clue(kind, text, weight, tuple(map(tuple, spans)))
        for kind, text, weight, spans in comment.clues or ()
    ]
