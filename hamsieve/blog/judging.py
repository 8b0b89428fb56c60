"""The one rule: a comment that scores above the threshold is held, and any other is published."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import select

from classifier import records
from hamsieve.models import Comment, Status, db
from hamsieve.services import services
from hamsieve.text import counted
from hamsieve.training import model

log = logging.getLogger(__name__)

_RECORD_LOOKED_AT = 20

Columns = dict[str, Any]


class Case(NamedTuple):
    content: records.Comment
    evidence: records.Evidence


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


def case_of(comment: Comment) -> Case:
    evidence = records.Evidence(comment.honeypot, comment.repeats, approved_before(comment.reader))
    return Case(content_of(comment), evidence)


def scored_columns(cases: Sequence[Case], *, are_new: bool) -> list[Columns]:
    """What each comment's row keeps of its verdict. New texts are also counted among the repeats."""
    found: list[Columns] = [{} for _ in cases]
    with services().unless_redis_hangs():
        if are_new:
            sightings = services().repeats.observe(*(case.content.text for case in cases))
            found = [{"copy_group": seen.group, "repeats": seen.repeats} for seen in sightings]
            cases = [
                Case(content, replace(evidence, repeats=seen.repeats))
                for (content, evidence), seen in zip(cases, sightings, strict=True)
            ]
        verdicts = services().spam_filter.score_all(cases)
    for columns, verdict in zip(found, verdicts, strict=True):
        clues = [(clue.kind, clue.text, round(clue.weight, 3), clue.spans) for clue in verdict.clues]
        columns.update(score=verdict.score, generation=verdict.generation, clues=clues)
    return found


def judged_columns(cases: Sequence[Case], threshold: float, *, are_new: bool) -> list[Columns]:
    """Score and status for each comment's row. With no score to be had they are held, and scored later."""
    found: list[Columns] = [dict.fromkeys(("score", "generation", "clues", "copy_group")) for _ in cases]
    try:
        found = scored_columns(cases, are_new=are_new)
    except model.NO_SCORE as error:
        log.warning(
            "Holding %s for want of a score: %s.", counted(len(cases), "comment"), model.describe(error)
        )
    except Exception:
        # Even a fault in the filter must not cost a reader their comment.
        log.exception("Holding %s, since the filter failed.", counted(len(cases), "comment"))
    for columns in found:
        held = is_held(columns["score"], threshold)
        columns.update(status=Status.HELD if held else Status.PUBLISHED, was_held=held)
    return found


def clues_of(comment: Comment) -> list[records.Clue]:
    return [
        records.Clue(kind, text, weight, tuple(map(tuple, spans)))
        for kind, text, weight, spans in comment.clues or ()
    ]
