"""Fit a model to lessons, in memory.

The weights are those of a linear support vector machine with squared hinge loss, found by coordinate
descent on its dual. That form gives each lesson's own share in the weights, which forgetting it needs.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifier.features import SIGNS, SLOTS, Source
from classifier.model import SLACK, Model, times_counted
from classifier.reading import Reading
from classifier.records import Lesson
from classifier.signs import Sign
from classifier.tables import UNIT, WEIGHT, Tables

Progress = Callable[[float], None]

# More passes changed no figure.
_PASSES = 6
# Only a text longer than this share of the real ones is searched for padding. Where long texts are usual,
# as in mail, searching them all held a fifth of the real ones.
_USUAL_LENGTHS, _SHORTEST_LONG = 0.97, 60
_NAMED_WORDS = 5000
_FEWEST_LESSONS_A_NAMED_WORD = 3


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
    taught: Counter[str] = Counter()
    for lesson in lessons:
        taught[lesson.label] += times_counted(lesson)
    for label in ("spam", "ham"):
        if not taught[label]:
            raise ValueError(f"There is no {label} to learn from: a filter needs a lesson of each label.")

    def stage(places: Sequence[int], start: float, end: float) -> Iterator[int]:
        for done, place in enumerate(places, 1):
            yield place
            if progress and (done % 1000 == 0 or done == len(places)):
                progress(end - (end - start) * (1 - done / len(places)))

    places = range(len(lessons))
    slots, words, lessons_with = [], Counter[str](), np.zeros(SLOTS + 1, np.int32)
    real_lengths = []
    for place in stage(places, 0, 0.5):
        source = Source(Reading(lessons[place].comment))
        slots.append(source.features().slots.astype(np.int32))
        lessons_with[slots[-1]] += 1
        words.update(set(source.reading.words))
        if lessons[place].label == "ham":
            real_lengths.append(len(source.worded))
    tables = Tables.untaught(lessons_with, len(lessons))

    rows = []
    for place in stage(places, 0.5, 0.7):
        lesson, vector = lessons[place], tables.vector(slots[place].astype(np.int64))
        tables.add(tables.change(vector, lesson.label, 0, times_counted(lesson)))
        # Each label has the same say in all, however few its lessons.
        slack = SLACK * 2 * taught[lesson.label] / taught.total() / times_counted(lesson)
        values = (vector.values if lesson.label == "spam" else -vector.values).astype(np.float32)
        rows.append(_Row(slots[place], values, slack, slack + float(np.square(values).sum())))

    chance = random.Random(0)
    order = [place for _ in range(_PASSES) for place in chance.sample(places, len(places))]
    weights, pulls = _descend(rows, stage(order, 0.7, 1))
    tables.rows[:, WEIGHT] = (weights * UNIT).round()
    long = max(_SHORTEST_LONG, int(np.quantile(real_lengths, _USUAL_LENGTHS)))
    return Model(tables, _vocabulary(words), long), [round(pull * UNIT) for pull in pulls]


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
