"""What a model knows of each feature, and the reversible change that a lesson makes to it."""

import math
import zlib
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifier.features import BLOCKS, SLOTS, Integers
from classifier.records import Label

Floats = NDArray[np.float64]

# Weights are integers, so that taking a lesson away leaves no rounding behind.
UNIT = 1 << 22
WEIGHT = 0
COUNTS: dict[Label, int] = {"spam": 1, "ham": 2}
_COLUMNS = 3
# The row after the features holds each label's total count.
TOTALS = SLOTS
_RARITY_STEPS = 16

# Rare features say more than usual TF-IDF lets them: a power of 1.5 made a tenth fewer ranking errors.
_EMPHASIS = (1 + np.arange(256) / _RARITY_STEPS) ** 1.5
# Features that no lesson had should not water down those that are known, but for this share.
_UNKNOWN_SHARE = 0.05
# Added to both counts. At 1 a word seen once or twice said too little.
_SMOOTHING = 0.3
# Naive Bayes is far too sure of itself. Half or twice this share ranked worse.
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
    """A weight and two counts for each slot, which lessons change, and its rarity, which only a fit sets."""

    def __init__(self, rarity: NDArray[np.uint8], rows: NDArray[np.int32]) -> None:
        self.rarity = rarity
        self.rows = rows
        self._unknown = int(rarity[TOTALS])

    @classmethod
    def untaught(cls, lessons_with: NDArray[np.int32], lessons: int) -> "Tables":
        """Empty tables for features that so many of so many lessons have."""
        rarity = np.log((1 + lessons) / (1 + np.arange(lessons + 1))) * _RARITY_STEPS
        steps = rarity.round().clip(0, 255).astype(np.uint8)
        return cls(steps[lessons_with], np.zeros((SLOTS + 1, _COLUMNS), np.int32))

    def surprise(self, slots: Integers) -> Floats:
        """Minus the logarithm of the share of lessons that have each feature."""
        return self.rarity[slots] / _RARITY_STEPS

    def vector(self, slots: Integers) -> Vector:
        blocks = _STARTS.searchsorted(slots, "right")
        rarity = self.rarity[slots]
        values = _EMPHASIS[rarity]
        present = np.where(rarity < self._unknown, 1, _UNKNOWN_SHARE)
        squares = np.bincount(blocks, values * values * present, len(BLOCKS))
        scales = _LENGTHS / np.sqrt(np.maximum(squares, _EMPHASIS[self._unknown] ** 2))
        values *= scales[blocks]
        values[: blocks.searchsorted(1)] = _LENGTHS[0]
        # Spammers pad with innocent words, so length must not add up to trust.
        shares = _BAYES_SHARE * _COUNTED / np.sqrt(np.maximum(np.bincount(blocks, present, len(BLOCKS)), 1))
        return Vector(slots, values, shares[blocks])

    def terms(self, vector: Vector) -> Floats:
        """Each feature's part of the margin: its learned weight plus its Bayes evidence."""
        weights, spam, ham = self.rows.take(vector.slots, axis=0).T
        _, all_spam, all_ham = (max(1, total) for total in self.rows[TOTALS].tolist())
        # Counts are scaled as if both labels had been taught equally often.
        balance = math.sqrt(all_ham / all_spam)
        ratios = np.log((spam * balance + _SMOOTHING) / (ham / balance + _SMOOTHING))
        terms: Floats = weights * vector.values / UNIT + ratios * vector.shares
        return terms

    def margin(self, vector: Vector) -> float:
        """The learned weights' verdict alone: 1 or more is plainly spam, -1 or less plainly ham."""
        return float((self.rows[vector.slots, WEIGHT] * vector.values).sum()) / UNIT

    def change(self, vector: Vector, label: Label, pull: float, times: int) -> Change:
        """Move the weights by `pull` towards the label, and count the features `times` under it."""
        counted = vector.slots[vector.shares > 0]
        moved = vector.slots if pull else vector.slots[:0]
        steps = vector.values[: len(moved)] * (pull * UNIT if label == "spam" else -pull * UNIT)
        cells = (moved * _COLUMNS + WEIGHT, np.append(counted, TOTALS) * _COLUMNS + COUNTS[label])
        amounts = (steps.round(), np.full(len(counted), times), [len(counted) * times])
        return Change(np.concatenate(cells).astype(np.int32), np.concatenate(amounts).astype(np.int32))

    def add(self, change: Change) -> None:
        self.rows.reshape(-1)[change.cells] += change.amounts

    def to_bytes(self) -> bytes:
        """Only the rows in use, which at first are few."""
        used = self.rows.any(axis=1) | (self.rarity != self._unknown)
        used[TOTALS] = True
        rows = self.rows[used].astype("<i4")
        return zlib.compress(np.packbits(used).tobytes() + self.rarity[used].tobytes() + rows.tobytes(), 1)

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Tables":
        flags, rest = np.split(np.frombuffer(zlib.decompress(packed), np.uint8), [SLOTS // 8 + 1])
        used = np.unpackbits(flags, count=SLOTS + 1).view(bool)
        rarities, cells = np.split(rest, [np.count_nonzero(used)])
        rarity, rows = np.full(SLOTS + 1, rarities[-1]), np.zeros((SLOTS + 1, _COLUMNS), np.int32)
        rarity[used], rows[used] = rarities, cells.view("<i4").reshape(-1, _COLUMNS)
        return cls(rarity, rows)
