"""What a model knows of each feature, and the reversible change that a lesson makes to it."""

import math
import zlib
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifier.features import BLOCKS, SIGNS, SLOTS, Integers
from classifier.records import Label

Floats = NDArray[np.float64]
Counts = NDArray[np.int32]

# Weights are integers, so that taking a lesson away leaves no rounding behind.
UNIT = 1 << 22
WEIGHT = 0
COUNTS: dict[Label, int] = {"spam": 1, "ham": 2}
_COLUMNS = 3
# The row after the features holds each label's total count.
TOTALS = SLOTS
_STEPS = 16
SIDES: dict[Label, int] = {"spam": 1, "ham": -1}

# How far a lesson may fall short of its margin, since some labels are wrong. 0.1 to 2 did about as well.
SLACK = 0.5

# Rare features say more than usual TF-IDF lets them: a power of 1.5 made a tenth fewer ranking errors.
_FOR_RARITY = (1 + np.arange(256) / _STEPS) ** 1.5
# Spam is known by what it holds, and real comments are about anything, so only a lean to spam adds
# emphasis. It lets “subscribe” be heard in a long friendly text.
_FOR_LEAN = 1 + 1.5 * np.arange(256) / _STEPS
# One lesson is too little to lean on.
_LEAN_SMOOTHING = 4
# Features that no lesson had should not water down those that are known, but for this share.
_UNKNOWN_SHARE = 0.05
# Added to both counts. At 1 a word seen once or twice said too little.
_SMOOTHING = 0.3
# Naive Bayes is far too sure of itself. At 0 twice as much spam was missed; at 0.12 more readers were held.
_BAYES_SHARE = 0.08

_STARTS = np.array([block.start for block in BLOCKS[1:]])
_LENGTHS = np.array([block.length for block in BLOCKS])
_COUNTED = np.array([block.counted for block in BLOCKS])


@dataclass(frozen=True)
class Change:
    """Amounts to add to some cells of the table; no cell is named twice."""

    cells: NDArray[np.int32]
    amounts: NDArray[np.int32]

    def __neg__(self) -> "Change":
        return Change(self.cells, -self.amounts)

    def to_bytes(self) -> bytes:
        return np.concatenate((self.cells, self.amounts)).astype("<i4").tobytes()

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Change":
        cells, amounts = np.frombuffer(packed, "<i4").reshape(2, -1)
        return cls(cells, amounts)


class Vector(NamedTuple):
    """How much each of a comment's features counts in each layer."""

    slots: Integers
    values: Floats
    shares: Floats


class Tables:
    """For each slot, a weight and two counts, which lessons change, and two traits, which only a fit sets.

    The traits are logarithms in sixteenths: how rare the feature is, and how far it leans to spam.
    """

    def __init__(self, traits: NDArray[np.uint8], rows: NDArray[np.int32]) -> None:
        self.traits = traits
        self.rows = rows
        self._unknown = int(traits[TOTALS, 0])

    @classmethod
    def from_counts(cls, spam: Counts, ham: Counts, lessons: int) -> "Tables":
        """Tables without weights, for features that so many lessons of each label have."""
        used = np.append(np.flatnonzero(spam + ham), TOTALS)
        spam, ham = spam[used], ham[used]
        counted = _COUNTED[_STARTS.searchsorted(used, "right")]
        rows = np.zeros((SLOTS + 1, _COLUMNS), np.int32)
        rows[used, COUNTS["spam"]], rows[used, COUNTS["ham"]] = spam * counted, ham * counted
        rows[TOTALS] = rows[used].sum(axis=0)
        rarity = np.log((1 + lessons) / (1 + spam + ham))
        lean = _log_ratios(spam, ham, rows[TOTALS], _LEAN_SMOOTHING)
        steps = (np.column_stack((rarity, lean)) * _STEPS).round().clip(0, 255)
        return cls(_spread(steps.astype(np.uint8), used), rows)

    def rarity(self, slots: Integers) -> Floats:
        """Minus the logarithm of the share of lessons that have each feature."""
        rarities: Floats = self.traits[slots, 0] / _STEPS
        return rarities

    def vector(self, slots: Integers) -> Vector:
        blocks = _STARTS.searchsorted(slots, "right")
        rarity, lean = self.traits.take(slots, axis=0).T
        values = _FOR_RARITY.take(rarity) * _FOR_LEAN.take(lean)
        present = np.where(rarity < self._unknown, 1, _UNKNOWN_SHARE)
        squares = np.bincount(blocks, values * values * present, len(BLOCKS))
        values *= (_LENGTHS / np.sqrt(np.maximum(squares, _FOR_RARITY[self._unknown] ** 2)))[blocks]
        values[: blocks.searchsorted(1)] = SIGNS.length
        # Spammers pad with innocent words, so length must not add up to trust.
        shares = _BAYES_SHARE * _COUNTED / np.sqrt(np.maximum(np.bincount(blocks, present, len(BLOCKS)), 1))
        return Vector(slots, values, shares[blocks])

    def terms(self, vector: Vector) -> Floats:
        """Each feature's part of the margin: its learned weight plus its Bayes evidence."""
        weights, spam, ham = self.rows.take(vector.slots, axis=0).T
        ratios = _log_ratios(spam, ham, self.rows[TOTALS], _SMOOTHING)
        terms: Floats = weights * vector.values / UNIT + ratios * vector.shares
        return terms

    def pull(self, vector: Vector, label: Label) -> float:
        """How hard a lesson must pull to bring its own margin near to 1 for spam, or -1 for ham."""
        margin = float(self.terms(vector).sum()) * SIDES[label]
        return max(0, 1 - margin) / (float((vector.values * self._direction(vector)).sum()) + SLACK)

    def change(self, vector: Vector, label: Label, pull: float, times: int) -> Change:
        """Move the weights by `pull` towards the label, and count the features `times` under it."""
        steps = (self._direction(vector) * (pull * UNIT * SIDES[label])).round()
        moved, counted = steps != 0, np.append(vector.slots[vector.shares > 0], TOTALS)
        cells = (vector.slots[moved] * _COLUMNS + WEIGHT, counted * _COLUMNS + COUNTS[label])
        amounts = (steps[moved], np.full(len(counted) - 1, times), [(len(counted) - 1) * times])
        return Change(np.concatenate(cells).astype(np.int32), np.concatenate(amounts).astype(np.int32))

    def _direction(self, vector: Vector) -> Floats:
        # Signs and common words wait for the next fit, or a run of one label would tilt every score.
        novelty = np.square(self.traits[vector.slots, 0] / max(1, self._unknown))
        direction: Floats = vector.values * novelty * (vector.slots >= SIGNS.size)
        return direction

    def add(self, change: Change) -> None:
        self.rows.reshape(-1)[change.cells] += change.amounts

    def to_bytes(self) -> bytes:
        """Only the rows in use, which at first are few."""
        used = self.rows.any(axis=1) | (self.traits != self.traits[TOTALS]).any(axis=1)
        used[TOTALS] = True
        parts = np.packbits(used), self.traits[used], self.rows[used].astype("<i4")
        return zlib.compress(b"".join(part.tobytes() for part in parts), 1)

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Tables":
        flags, rest = np.split(np.frombuffer(zlib.decompress(packed), np.uint8), [SLOTS // 8 + 1])
        used = np.flatnonzero(np.unpackbits(flags))
        traits, cells = np.split(rest, [2 * len(used)])
        rows = np.zeros((SLOTS + 1, _COLUMNS), np.int32)
        rows[used] = cells.view("<i4").reshape(-1, _COLUMNS)
        return cls(_spread(traits.reshape(-1, 2), used), rows)


def _spread(traits: NDArray[np.uint8], used: Integers) -> NDArray[np.uint8]:
    """Every other slot gets the last row's traits, which are those of a feature never seen."""
    whole = np.tile(traits[-1], (SLOTS + 1, 1))
    whole[used] = traits
    return whole


def _log_ratios(spam: Counts, ham: Counts, totals: Counts, smoothing: float) -> Floats:
    """Counts are scaled as if both labels had been taught equally often."""
    _, all_spam, all_ham = totals.tolist()
    balance = math.sqrt(max(1, all_ham) / max(1, all_spam))
    return np.log((spam * balance + smoothing) / (ham / balance + smoothing))
