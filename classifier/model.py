"""The tables that score a comment, and the reversible change that a lesson makes to them."""

import io
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from classifier.features import SLOTS, extract
from classifier.records import Clue, Comment, Evidence, Lesson, Verdict

# Weights are integers, so that taking a lesson away leaves no rounding behind.
UNIT = 1 << 22
FORMAT = 1
NO_EVIDENCE = Evidence()


@dataclass(frozen=True)
class Change:
    """Amounts to add to some cells of a model's table; no cell is named twice."""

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


class Model:
    """Scores comments. Not safe to change while another thread scores."""

    def __init__(self, generation: int = 0) -> None:
        self.generation = generation
        self.table = np.zeros(SLOTS, np.int32)

    def score(self, comment: Comment, evidence: Evidence = NO_EVIDENCE, *, explain: bool = True) -> Verdict:
        features = extract(comment)
        terms = self.table[features.slots] * (4 / UNIT / math.sqrt(len(features.slots) or 1))
        clues = []
        if evidence.honeypot:
            clues.append(Clue("honeypot", "a hidden field was filled in", 2.5))
        if evidence.repeats:
            clues.append(Clue("repeats", "the same text came before", min(evidence.repeats, 12) * 1.0))
        if evidence.approved_before:
            clues.append(Clue("reader", "a moderator approved this reader before", -2.5))
        odds = float(terms.sum()) + sum(clue.weight for clue in clues)
        for place in np.argsort(-abs(terms))[:12]:
            kind, text, spans = features.names[place]
            clues.append(Clue(kind, text, float(terms[place]), spans))
        clues.append(Clue("rest", "everything else", odds - sum(clue.weight for clue in clues)))
        return Verdict(1 / (1 + math.exp(-odds)), tuple(clues) if explain else (), self.generation)

    def pull(self, lesson: Lesson) -> int:
        """How hard a new lesson must pull on its features' weights."""
        slots = extract(lesson.comment).slots
        margin = float(self.table[slots].sum()) / UNIT / math.sqrt(len(slots) or 1)
        return round(UNIT * max(0.05, (1 - (margin if lesson.label == "spam" else -margin)) / 1.5))

    def change(self, lesson: Lesson, pull: int) -> Change:
        slots = extract(lesson.comment).slots
        amount = round(pull / math.sqrt(len(slots) or 1)) * (1 if lesson.label == "spam" else -1)
        return Change(slots, np.full(len(slots), amount, np.int32))

    def add(self, change: Change) -> None:
        self.table[change.cells] += change.amounts

    def strongest_clues(self, count: int) -> tuple[list[Clue], list[Clue]]:
        return [], []

    def to_bytes(self) -> bytes:
        packed = io.BytesIO()
        np.savez_compressed(packed, table=self.table)
        return packed.getvalue()

    @classmethod
    def from_bytes(cls, packed: bytes, generation: int) -> "Model":
        model = cls(generation)
        model.table = np.load(io.BytesIO(packed))["table"]
        return model
