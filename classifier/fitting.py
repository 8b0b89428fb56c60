"""Fit a model to lessons, in memory.

The weights are those of a linear support vector machine with squared hinge loss, found by coordinate
descent on its dual. That form gives each lesson's own share in the weights, which forgetting it needs.
"""

import math
import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from classifier.features import SIGNS, SLOTS, Source
from classifier.model import SLOPE, Model, times_counted
from classifier.reading import Reading
from classifier.records import Label, Lesson
from classifier.signs import Sign
from classifier.tables import COUNTS, SIDES, SLACK, UNIT, WEIGHT, Tables

Progress = Callable[[float], None]
Item = TypeVar("Item")

# More passes changed no figure.
_PASSES = 6
# Trial fits each leave out a fifth of the lessons, until so many of the rarer label have been left out.
_FOLDS, _ENOUGH_UNSEEN = 5, 300
# A correction that holds more comments is made only in part: in full, after 20,000 imported real
# comments, it caught more spam than before and held more readers.
_CAUTION = 0.65
_TILTS = [step / 100 for step in range(-200, 201)]
# Only a text longer than this share of the real ones is searched for padding. Where long texts are usual,
# as in mail, searching them all held a fifth of the real ones.
_USUAL_LENGTHS, _SHORTEST_LONG = 0.97, 60
_NAMED_WORDS = 5000
_FEWEST_LESSONS_A_NAMED_WORD = 3


class Example(NamedTuple):
    slots: NDArray[np.int32]
    label: Label
    times: int


class _Row(NamedTuple):
    slots: NDArray[np.int32]
    values: NDArray[np.float32]
    """Negated for ham, so that every lesson wants a margin of 1."""
    slack: float
    stiffness: float


def fit(lessons: Iterable[Lesson], progress: Progress | None = None) -> Model:
    """The same lessons, in any order, give the same model. `progress` hears shares from 0 to 1."""
    return fit_with_pulls(distinct(lessons), progress)[0]


def distinct(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Each lesson once, in an order that depends only on what they say."""
    posts: dict[str, str] = {}
    by_id = {}
    for lesson in lessons:
        # Lessons under one post each bring a copy of it; one will do.
        post = posts.setdefault(lesson.comment.post_text, lesson.comment.post_text)
        by_id[lesson.id] = (
            replace(lesson, comment=replace(lesson.comment, post_text=post)) if post else lesson
        )
    return sorted(by_id.values(), key=_content)


def fit_with_pulls(lessons: Sequence[Lesson], progress: Progress | None) -> tuple[Model, list[int]]:
    """The model, and each lesson's share in it, which is all that forgetting the lesson needs."""
    for label in ("spam", "ham"):
        if not any(lesson.label == label for lesson in lessons):
            raise ValueError(f"There is no {label} to learn from: a filter needs a lesson of each label.")
    examples, words, real_lengths = [], Counter[str](), []
    for lesson in _reporting(lessons, _part(progress, 0, 0.4)):
        source = Source(Reading(lesson.comment))
        examples.append(
            Example(source.features().slots.astype(np.int32), lesson.label, times_counted(lesson))
        )
        words.update(set(source.reading.words))
        if lesson.label == "ham":
            real_lengths.append(len(source.worded))
    tilt = _tilt(examples, _part(progress, 0.4, 0.7))
    tables, pulls = solve(examples, _part(progress, 0.7, 1))
    tables.rows[Sign.BASELINE.slot, WEIGHT] -= round(tilt / SIGNS.length * UNIT)
    long = max(_SHORTEST_LONG, int(np.quantile(real_lengths, _USUAL_LENGTHS)))
    return Model(tables, _vocabulary(words), long), [round(pull * UNIT) for pull in pulls]


def _tilt(examples: Sequence[Example], progress: Progress) -> float:
    """The margin at which trial fits are as often wrong about unseen spam as about unseen ham.

    A fit leans to the label that it has seen more kinds of, however the lessons are weighted.
    """
    by_label = [[example for example in examples if example.label == label] for label in ("spam", "ham")]
    fewest = min(map(len, by_label))
    if fewest < _FOLDS:
        return 0.0
    folds = min(_FOLDS, math.ceil(_FOLDS * _ENOUGH_UNSEEN / fewest))
    spam: list[float] = []
    ham: list[float] = []
    for fold in range(folds):
        seen = [example for group in by_label for at, example in enumerate(group) if at % _FOLDS != fold]
        tables, _ = solve(seen, _part(progress, fold / folds, (fold + 1) / folds))
        for margins, group in zip((spam, ham), by_label, strict=True):
            margins += [tables.terms(tables.vector(example.slots)).sum() for example in group[fold::_FOLDS]]

    def excess(tilt: float) -> float:
        missed, held = (np.tanh(SLOPE / 2 * (np.array(margins) - tilt)).mean() for margins in (spam, ham))
        return -float(missed + held)

    tilt = _TILTS[bisect_left(_TILTS, 0, key=excess, hi=len(_TILTS) - 1)]
    return tilt if tilt > 0 else tilt * _CAUTION


def solve(examples: Sequence[Example], progress: Progress) -> tuple[Tables, list[float]]:
    counts = {label: np.zeros(SLOTS + 1, np.int32) for label in COUNTS}
    taught: Counter[str] = Counter()
    for slots, label, times in examples:
        counts[label][slots] += times
        taught[label] += times
    tables = Tables.from_counts(counts["spam"], counts["ham"], taught.total())
    rows = []
    for slots, label, times in _reporting(examples, _part(progress, 0, 0.5)):
        values = tables.vector(slots).values.astype(np.float32) * SIDES[label]
        # Each label has the same say in all, however few its lessons.
        slack = SLACK * 2 * taught[label] / taught.total() / times
        rows.append(_Row(slots, values, slack, slack + float(np.square(values).sum())))
    chance = random.Random(0)
    order = [place for _ in range(_PASSES) for place in chance.sample(range(len(rows)), len(rows))]
    weights, pulls = _descend(rows, _reporting(order, _part(progress, 0.5, 1)))
    tables.rows[:, WEIGHT] = (weights * UNIT).round()
    return tables, pulls


def _part(progress: Progress | None, start: float, end: float) -> Progress:
    def report(share: float) -> None:
        if progress:
            progress(end - (end - start) * (1 - share))

    return report


def _reporting(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    for start in range(0, len(items), 2000):
        yield from items[start : start + 2000]
        progress(min(1, (start + 2000) / len(items)))


def _content(lesson: Lesson) -> tuple[str | bool, ...]:
    said = lesson.comment
    return said.post_title, said.post_text, said.text, said.author, said.url, lesson.label, lesson.starter


def _descend(rows: Sequence[_Row], order: Iterable[int]) -> tuple[NDArray[np.float32], list[float]]:
    weights, pulls = np.zeros(SLOTS + 1, np.float32), [0.0] * len(rows)
    for sign in Sign:
        weights[sign.slot] = sign.prior / SIGNS.length
    for place in order:
        slots, values, slack, stiffness = rows[place]
        held = weights.take(slots)
        step = max(-pulls[place], (1 - float((held * values).sum()) - slack * pulls[place]) / stiffness)
        if step:
            pulls[place] += step
            weights.put(slots, held + step * values)
    return weights, pulls


def _vocabulary(words: Counter[str]) -> str:
    named = [word for word, seen in words.items() if seen >= _FEWEST_LESSONS_A_NAMED_WORD and word.isalpha()]
    return " ".join(sorted(named, key=lambda word: (-words[word], word))[:_NAMED_WORDS])
