"""Naive Bayes classifiers that API callers name and teach. They share nothing with the spam filter.

SQL holds their examples. Redis holds their counts, and is brought level before each use.
"""

import contextlib
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

from redis import RedisError
from sqlalchemy import bindparam, delete, insert, select

from classifier.bayes import NaiveBayes
from hamsieve import jobs
from hamsieve.database import writing
from hamsieve.errors import Conflict, Missing, Unavailable
from hamsieve.models import ClassifierExample, Job, NamedClassifier, db, now
from hamsieve.services import services

MOST_CATEGORIES = 1000
LONGEST_TEXT = 500_000
# No less than the longest text, so that every step holds an example.
_CHARACTERS_PER_STEP = LONGEST_TEXT
# Past this a call leaves the rest of a rebuild to the job worker.
_PATIENCE_SECONDS = 3

_IS_LIVE = NamedClassifier.name.is_not(None) & NamedClassifier.cleared_at.is_(None)
_LIVE = select(NamedClassifier).where(NamedClassifier.name == bindparam("name"), _IS_LIVE)
_STEP = (
    select(ClassifierExample.position, ClassifierExample.text, ClassifierExample.categories)
    .where(ClassifierExample.classifier_id == bindparam("id"))
    .where(ClassifierExample.position.between(bindparam("first"), bindparam("last")))
    .order_by(ClassifierExample.position)
)


def _find(name: str) -> NamedClassifier | None:
    return db.session.scalar(_LIVE, {"name": name})


def require(name: str) -> NamedClassifier:
    if found := _find(name):
        return found
    raise Missing(f"There is no classifier named {name}. Its first example makes one.")


def live() -> Sequence[NamedClassifier]:
    return db.session.scalars(select(NamedClassifier).where(_IS_LIVE).order_by(NamedClassifier.name)).all()


def copies(name: str) -> Sequence[NamedClassifier]:
    """Newest first."""
    query = select(NamedClassifier).where(NamedClassifier.name == name, ~_IS_LIVE)
    return db.session.scalars(query.order_by(NamedClassifier.cleared_at.desc())).all()


def _make(name: str) -> NamedClassifier:
    made = NamedClassifier(name=name)
    db.session.add(made)
    db.session.flush()
    return made


def _counts(classifier: NamedClassifier) -> NaiveBayes:
    return NaiveBayes(services().redis, f"{services().namespace}:named:{classifier.token}")


def _step_towards_level(classifier: NamedClassifier) -> bool:
    """Give Redis some of what it lacks. True if it now lacks nothing."""
    counts = _counts(classifier)
    position = counts.position()
    if position == classifier.position:
        return True
    if position is not None and position > classifier.position:
        # Another caller has just taught it, or else the database was set back.
        recorded = select(NamedClassifier.position).where(NamedClassifier.id == classifier.id)
        if position <= (db.session.scalar(recorded) or 0):
            return True
    if position is None or position > classifier.position:
        counts.rebuild([])
        return False
    span = {"id": classifier.id, "first": position + 1, "last": position + _CHARACTERS_PER_STEP}
    rows = db.session.connection().execute(_STEP, span).all()
    if not rows:
        raise Missing("This classifier has just been deleted.")
    examples, until = [(row.text, row.categories) for row in rows], rows[-1].position
    return counts.apply(learn=examples, since=position, until=until) and until >= classifier.position


def learn(name: str, text: str, categories: Sequence[str]) -> NamedClassifier:
    """Record an example. Once this returns it counts, whatever becomes of Redis."""
    categories = list(dict.fromkeys(categories))
    with writing():
        classifier = _find(name) or _make(name)
        classifier.categories = Counter(classifier.categories) + Counter(categories)
        if len(classifier.categories) > MOST_CATEGORIES:
            raise Conflict(f"A classifier can have at most {MOST_CATEGORIES:,} categories.")
        classifier.position += len(text)
        classifier.examples += 1
        example = {"position": classifier.position, "text": text, "categories": categories}
        db.session.connection().execute(
            insert(ClassifierExample), {"classifier_id": classifier.id, **example}
        )
    # Only to spare the next `rank`. A failure here must not make the caller send the example twice.
    with contextlib.suppress(RedisError, Missing), services().unless_redis_hangs():
        _step_towards_level(classifier)
    return classifier


def rank(name: str, text: str) -> list[tuple[str, float]]:
    """Each category with its probability, likeliest first; empty if no word of the text is known."""
    classifier, deadline = require(name), time.monotonic() + _PATIENCE_SECONDS
    counts = _counts(classifier)
    with services().unless_redis_hangs():
        while time.monotonic() < deadline:
            if _step_towards_level(classifier):
                ranking = counts.rank(text)
                # Counts lost just now would pass for neutral.
                if (counts.position() or 0) >= classifier.position:
                    return ranking
    jobs.request("rebuild-classifiers", fresh=True)
    raise Unavailable("This classifier is being rebuilt from its examples. Please try again in a moment.")


def rebuild_all(_job: Job, progress: jobs.Progress) -> dict[str, Any]:
    """The job that brings every classifier level."""
    classifiers = live()
    for number, classifier in enumerate(classifiers):
        progress(number / len(classifiers), "Rebuilding named classifiers")
        with contextlib.suppress(Missing):
            while not _step_towards_level(classifier):
                pass
    return {"classifiers": len(classifiers)}


def _set_aside(classifier: NamedClassifier) -> None:
    if classifier.examples:
        classifier.cleared_at = now()
    else:
        db.session.delete(classifier)
    db.session.flush()


def _free_memory(classifier: NamedClassifier) -> None:
    with contextlib.suppress(RedisError), services().unless_redis_hangs():
        _counts(classifier).clear()


def clear(name: str) -> NamedClassifier:
    """Start the classifier afresh. What it knew, if anything, is kept as a copy."""
    with writing():
        old = require(name)
        _set_aside(old)
        fresh = _make(name)
    _free_memory(old)
    return fresh


def restore(name: str, copy_id: int | None) -> NamedClassifier:
    """Bring back a copy, by default the newest. What was learned since becomes a copy in its turn."""
    with writing():
        old = require(name)
        wanted = next((copy for copy in copies(name) if copy_id in (None, copy.id)), None)
        if wanted is None:
            raise Missing(f"The classifier {name} has no {'such ' if copy_id else ''}copy to restore.")
        _set_aside(old)
        wanted.cleared_at = None
    _free_memory(old)
    return wanted


def remove(name: str) -> None:
    """Delete a classifier and its copies for good."""
    with writing():
        for classifier in (require(name), *copies(name)):
            classifier.name = None
    # Also any that a crash left half deleted.
    for classifier in db.session.scalars(select(NamedClassifier).where(NamedClassifier.name.is_(None))).all():
        _free_memory(classifier)
        _delete_rows(classifier.id, classifier.position)


def _delete_rows(classifier_id: int, last_position: int) -> None:
    examples = delete(ClassifierExample).where(ClassifierExample.classifier_id == classifier_id)
    # In steps, so that comments can be posted in between.
    for start in range(0, last_position, _CHARACTERS_PER_STEP):
        with writing(alone=False):
            db.session.execute(examples.where(ClassifierExample.position <= start + _CHARACTERS_PER_STEP))
    with writing(alone=False):
        db.session.execute(delete(NamedClassifier).where(NamedClassifier.id == classifier_id))
