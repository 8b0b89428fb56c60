"""Count features and find their weights.

The weights are those of a linear support vector machine with squared hinge loss, found by coordinate
descent on its dual. That form gives each lesson's own pull on the weights, which forgetting it needs.
"""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifier.features import SIGNS, SLOTS, Integers
from classifier.progress import Progress, part, reporting
from classifier.records import Label
from classifier.signs import Sign
from classifier.tables import SIDES, SLACK, UNIT, WEIGHT, Tables

# A fixed number, so that the time grows in step with the lessons.
_PASSES = 6


class Example(NamedTuple):
    slots: Integers
    label: Label
    times: int


class _Row(NamedTuple):
    slots: Integers
    values: NDArray[np.float32]
    """Negated for ham, so that every lesson wants a margin of 1."""
    slack: float
    stiffness: float


def solve(examples: Sequence[Example], progress: Progress) -> tuple[Tables, list[float]]:
    """The tables, and each example's pull."""
    counts = {label: np.zeros(SLOTS + 1, np.int32) for label in SIDES}
    taught: Counter[Label] = Counter()
    for slots, label, times in examples:
        counts[label][slots] += times
        taught[label] += times
    tables = Tables.from_counts(counts["spam"], counts["ham"], taught.total())
    rows = []
    for slots, label, times in reporting(examples, part(progress, 0, 0.5)):
        values = tables.vector(slots).values.astype(np.float32) * SIDES[label]
        # Each label has the same say in all, however few its lessons.
        slack = SLACK * 2 * taught[label] / taught.total() / times
        rows.append(_Row(slots, values, slack, slack + float(np.square(values).sum())))
    chance = random.Random(0)
    order = [place for _ in range(_PASSES) for place in chance.sample(range(len(rows)), len(rows))]
    weights, pulls = _descend(rows, reporting(order, part(progress, 0.5, 1)))
    tables.rows[:, WEIGHT] = (weights * UNIT).round()
    return tables, pulls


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
