"""The before-and-after report of a retrain.

The real models have seen every lesson, so neither can be tested on one. Two trial models stand in:
one fitted to what the earlier model was, and one to the lessons since as well. The newest lessons
are kept from both, and both are tested on those.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, func, select

from classifier import records
from hamsieve.models import Generation, Lesson, Site, db
from hamsieve.training import lessons

# Of each label. With fewer than this, one comment would move a rate by more than ten points.
FEWEST_TESTED = 10
_MOST_TESTED = 200
# Of each label, old and new alike, so that the report costs a large blog no more than a small one.
_MOST_FITTED = 500
_LABELS = ("spam", "ham")


def _newest(label: str, condition: ColumnElement[bool], count: int) -> list[records.Lesson]:
    newest = select(Lesson.id).where(lessons.IN_FORCE, Lesson.label == label, condition)
    ids = db.session.scalars(newest.order_by(Lesson.id.desc()).limit(count)).all()
    return list(lessons.stream(Lesson.id.in_(ids)))


def compare(
    starter: Sequence[records.Lesson], earlier: Generation, progress: Callable[[float], None]
) -> dict[str, Any]:
    """Counts of new lessons by label and, if they are enough to test on, each model's mistakes."""
    from classifier.fitting import fit

    last_old = (
        db.session.scalar(select(func.max(Lesson.id)).where(Lesson.created_at <= earlier.created_at)) or 0
    )
    old: list[records.Lesson] = []
    added: list[records.Lesson] = []
    tested: list[records.Lesson] = []
    report: dict[str, Any] = {"new": {}, "tested": {}}
    for label in _LABELS:
        new = _newest(label, Lesson.id > last_old, _MOST_FITTED + _MOST_TESTED)
        cut = len(new) - min(len(new) // 2, _MOST_TESTED)
        old += _newest(label, Lesson.id <= last_old, _MOST_FITTED)
        added += new[:cut]
        tested += new[cut:]
        report["new"][label], report["tested"][label] = len(new), len(new) - cut
    if min(report["tested"].values()) < FEWEST_TESTED:
        return report

    threshold, wrong = Site.current().threshold, {}
    for done, (name, taught) in enumerate((("before", old), ("after", old + added))):
        progress(done / 2)
        trial = fit([*starter, *taught])
        wrong[name] = {
            lesson
            for lesson in tested
            if (trial.score(lesson.comment, explain=False).score > threshold) != (lesson.label == "spam")
        }
        report[name] = {label: sum(lesson.label == label for lesson in wrong[name]) for label in _LABELS}
    mended, broken = len(wrong["before"] - wrong["after"]), len(wrong["after"] - wrong["before"])
    return report | {"threshold": threshold, "verdict": _verdict(mended, broken)}


def _verdict(mended: int, broken: int) -> str:
    """McNemar's test at about 95%: only comments on which the two disagree say anything."""
    if abs(mended - broken) - 1 <= 1.96 * math.sqrt(mended + broken):
        return "same"
    return "better" if mended > broken else "worse"
