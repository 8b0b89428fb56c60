"""Fit a model to lessons, in memory."""

import random
from collections.abc import Callable, Iterable, Sequence

from classifier.model import Model
from classifier.records import Lesson

Progress = Callable[[float], None]


def fit(lessons: Iterable[Lesson], progress: Progress | None = None) -> Model:
    """The same lessons in the same order give the same model. `progress` hears shares from 0 to 1."""
    return fit_with_pulls(distinct(lessons), progress)[0]


def distinct(lessons: Iterable[Lesson]) -> list[Lesson]:
    """A lesson given twice counts once."""
    return list({lesson.id: lesson for lesson in lessons}.values())


def fit_with_pulls(lessons: Sequence[Lesson], progress: Progress | None) -> tuple[Model, list[int]]:
    """The model, and each lesson's share in it, which is all that forgetting the lesson needs."""
    for label in ("spam", "ham"):
        if not any(lesson.label == label for lesson in lessons):
            raise ValueError(f"There is no {label} to learn from: a filter needs a lesson of each label.")
    model, pulls = Model(), [0] * len(lessons)
    for done, place in enumerate(random.Random(0).sample(range(len(lessons)), len(lessons)), 1):
        pulls[place] = model.pull(lessons[place])
        model.add(model.change(lessons[place], pulls[place]))
        if progress and (done % 500 == 0 or done == len(lessons)):
            progress(done / len(lessons))
    return model, pulls
