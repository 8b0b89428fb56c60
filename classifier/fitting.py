"""Fit a calibrated model to lessons, in memory."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from classifier.features import SIGNS, Source
from classifier.model import SLOPE, Model, times_counted
from classifier.progress import Progress, part, reporting
from classifier.reading import Reading
from classifier.records import Lesson
from classifier.signs import Sign
from classifier.solver import Example, solve
from classifier.tables import SIDES, UNIT, WEIGHT

# Trial fits each leave out a fifth of the lessons, until so many of the rarer label have been left out.
_FOLDS, _ENOUGH_UNSEEN = 5, 300
_TILTS = np.linspace(-2, 2, 201)
# A correction that holds more comments stops this much short. Made in full after 20,000 imported
# real comments, it caught more spam than before and held more readers.
_CAUTION = 0.15
# Only a text longer than this share of the real ones is searched for padding. Where long texts are usual,
# as in mail, searching them all held a fifth of the real ones.
_USUAL_LENGTHS, _SHORTEST_LONG = 0.97, 60
_NAMED_WORDS = 5000
_FEWEST_LESSONS_A_NAMED_WORD = 3


def fit(lessons: Iterable[Lesson], progress: Progress | None = None) -> Model:
    """The same lessons, in any order, give the same model."""
    return fit_with_pulls(distinct(lessons), progress)[0]


def distinct(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Each lesson once, in an order that depends only on what they say."""
    posts: dict[str, str] = {}
    by_id = {}
    for lesson in lessons:
        # Lessons under one post each bring a copy of it; one will do.
        post = posts.setdefault(lesson.comment.post_text, lesson.comment.post_text)
        by_id[lesson.id] = replace(lesson, comment=replace(lesson.comment, post_text=post))
    return sorted(by_id.values(), key=_content)


def fit_with_pulls(lessons: Sequence[Lesson], progress: Progress | None) -> tuple[Model, list[int]]:
    """The model, and each lesson's share in it, which is all that forgetting the lesson needs."""
    for label in SIDES:
        if not any(lesson.label == label for lesson in lessons):
            raise ValueError(f"There is no {label} to learn from: a filter needs a lesson of each label.")
    examples, words, real_lengths = [], Counter[str](), []
    for lesson in reporting(lessons, part(progress, 0, 0.4)):
        source = Source(Reading(lesson.comment))
        examples.append(
            Example(source.features().slots.astype(np.int32), lesson.label, times_counted(lesson))
        )
        words.update(set(source.reading.words))
        if lesson.label == "ham":
            real_lengths.append(len(source.worded))
    tilt = _tilt(examples, part(progress, 0.4, 0.7))
    tables, pulls = solve(examples, part(progress, 0.7, 1))
    tables.rows[Sign.BASELINE.slot, WEIGHT] -= round(tilt / SIGNS.length * UNIT)
    long = max(_SHORTEST_LONG, int(np.quantile(real_lengths, _USUAL_LENGTHS)))
    return Model(tables, _vocabulary(words), long), [round(pull * UNIT) for pull in pulls]


def _content(lesson: Lesson) -> tuple[str | bool, ...]:
    said = lesson.comment
    return said.post_title, said.post_text, said.text, said.author, said.url, lesson.label, lesson.starter


def _tilt(examples: Sequence[Example], progress: Progress) -> float:
    """The margin at which trial fits are as wrong about unseen spam as about unseen ham.

    A fit leans to the label that it has seen more kinds of, however the lessons are weighted.
    """
    groups = [[example for example in examples if example.label == label] for label in SIDES]
    fewest = min(map(len, groups))
    if fewest < _FOLDS:
        return 0.0
    folds = min(_FOLDS, math.ceil(_FOLDS * _ENOUGH_UNSEEN / fewest))
    unseen: list[list[float]] = [[] for _ in groups]
    for fold in range(folds):
        seen = [example for group in groups for at, example in enumerate(group) if at % _FOLDS != fold]
        tables, _ = solve(seen, part(progress, fold / folds, (fold + 1) / folds))
        for margins, group in zip(unseen, groups, strict=True):
            margins += [tables.terms(tables.vector(example.slots)).sum() for example in group[fold::_FOLDS]]
    # tanh is the score, stretched to run from -1 to 1. The two labels' mean scores should cancel.
    arrays = [np.array(margins) for margins in unseen]
    leans = [sum(np.tanh(SLOPE / 2 * (margins - tilt)).mean() for margins in arrays) for tilt in _TILTS]
    tilt = float(_TILTS[np.abs(leans).argmin()])
    return tilt if tilt > 0 else min(0, tilt + _CAUTION)


def _vocabulary(words: Counter[str]) -> str:
    named = [word for word, seen in words.items() if seen >= _FEWEST_LESSONS_A_NAMED_WORD and word.isalpha()]
    return " ".join(sorted(named, key=lambda word: (-words[word], word))[:_NAMED_WORDS])
