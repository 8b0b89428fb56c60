"""Score a comment, and work out what one more lesson changes."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from classifier import clues, context
from classifier.features import WORDS, Features, Source, slots_of
from classifier.reading import Reading
from classifier.records import Clue, Comment, Evidence, Lesson, Verdict
from classifier.tables import UNIT, Change, Floats, Tables, Vector

# Names the features and the tables' layout. A stored model of another format is rebuilt.
FORMAT = 8
NO_EVIDENCE = Evidence()

# Log-odds for a margin of 1. A fit puts the labels at 1 and -1 whatever their number, so this holds as
# lessons grow.
SLOPE = 4.0
# Past this a float could not tell the score from 1.
_SUREST = 25.0
# The blog's own lessons count this many times a starter lesson. At 1, a seventh more spam was missed.
OWN_LESSON = 4
_USUAL_WORDS = 25

# From a long text to one this many times as long, the verdict passes from the whole to its worst passage.
_VERY_LONG = 2.5
_PASSAGES = (10, 20, 40, 80, 160)
# Any long text has a worst passage. With no allowance, 4 in 10 long real texts with a website were held.
_PASSAGE_ALLOWANCE = 1.0


class _Weighing(NamedTuple):
    features: Features
    terms: Floats
    fixed: list[Clue]
    odds: float


class Model:
    """Scores comments. Not safe to change while another thread scores."""

    def __init__(self, tables: Tables, vocabulary: str, long: int, generation: int = 0) -> None:
        self.tables = tables
        self.vocabulary = vocabulary
        """The commoner words, with spaces between. Slots alone cannot be turned back into words."""
        self.long = long
        """The number of words that few real comments pass."""
        self.generation = generation

    def score(self, comment: Comment, evidence: Evidence = NO_EVIDENCE, *, explain: bool = True) -> Verdict:
        return self.judge(Source(Reading(comment)), evidence, explain=explain)

    def judge(self, source: Source, evidence: Evidence, *, explain: bool) -> Verdict:
        """The half of `score` that needs the model."""
        weighing = self._weigh(source)
        if len(source.worded) > self.long:
            weighing = self._unpadded(source, weighing)
        circumstances = list(context.circumstances(source, evidence))
        odds = weighing.odds + sum(clue.weight for clue in circumstances)
        found = []
        if explain:
            found = clues.explain(source, weighing.features, weighing.terms, weighing.fixed + circumstances)
        if abs(odds) > _SUREST:
            found = [replace(clue, weight=clue.weight * _SUREST / abs(odds)) for clue in found]
            odds = math.copysign(_SUREST, odds)
        return Verdict(1 / (1 + math.exp(-odds)), tuple(found), self.generation)

    def pull(self, lesson: Lesson) -> int:
        """How hard a new lesson must pull on its features' weights."""
        return round(UNIT * self.tables.pull(self._vector(lesson), lesson.label))

    def change(self, lesson: Lesson, pull: int) -> Change:
        return self.tables.change(self._vector(lesson), lesson.label, pull / UNIT, times_counted(lesson))

    def add(self, change: Change) -> None:
        self.tables.add(change)

    def strongest_clues(self, count: int) -> tuple[list[Clue], list[Clue]]:
        """The words that speak most for spam and most against, weighed as in a comment of usual length."""
        names = self.vocabulary.split()
        words = dict(sorted(zip(slots_of(WORDS, names), names, strict=True)))
        # As one text, the words would share out the weight that a usual comment gives to far fewer.
        scale = SLOPE * math.sqrt(max(1, len(words) / _USUAL_WORDS))
        terms = scale * self.tables.terms(self.tables.vector(np.array(list(words), np.int64)))
        ranked = sorted(zip(terms.tolist(), words.values(), strict=True))
        spam, ham = (
            [Clue("word", f"the word {clues.quoted(word)}", term) for term, word in side if term * sign > 0]
            for sign, side in ((1, ranked[::-1][:count]), (-1, ranked[:count]))
        )
        return spam, ham

    def to_bytes(self) -> bytes:
        return f"{self.long}\n{self.vocabulary}\n".encode() + self.tables.to_bytes()

    @classmethod
    def from_bytes(cls, packed: bytes, generation: int) -> "Model":
        long, vocabulary, tables = packed.split(b"\n", 2)
        return cls(Tables.from_bytes(tables), vocabulary.decode(), int(long), generation)

    def _vector(self, lesson: Lesson) -> Vector:
        return self.tables.vector(Source(Reading(lesson.comment)).features().slots)

    def _weigh(self, source: Source, passage: range | None = None) -> _Weighing:
        features = source.features(passage)
        terms = SLOPE * self.tables.terms(self.tables.vector(features.slots))
        fit = list(context.fit_to_post(source, self.tables, passage))
        return _Weighing(features, terms, fit, float(terms.sum()) + sum(clue.weight for clue in fit))

    def _unpadded(self, source: Source, whole: _Weighing) -> _Weighing:
        """Spam inside a long innocent text is still spam, so weigh its worst passage too."""
        count = len(source.reading.words)
        each = whole.terms[whole.features.slots.searchsorted(source.slots)]
        parts = np.bincount(source.parts, each)
        sums = np.concatenate(([0], (parts[:count] + parts[count : 2 * count]).cumsum()))
        starts = {size: int((sums[size:] - sums[:-size]).argmax()) for size in _PASSAGES if size < count}
        size = max(
            starts, key=lambda size: (sums[starts[size] + size] - sums[starts[size]]) / math.sqrt(size)
        )
        worst = self._weigh(source, range(starts[size], starts[size] + size))
        share = min(1, (len(source.worded) / self.long - 1) / (_VERY_LONG - 1))
        allowance = (1 - share) * (worst.odds - whole.odds) + _PASSAGE_ALLOWANCE
        if worst.odds - allowance <= whole.odds:
            return whole
        around = Clue("passage", "the text around its most suspect passage", -allowance)
        return worst._replace(fixed=[*worst.fixed, around], odds=worst.odds - allowance)


def times_counted(lesson: Lesson) -> int:
    return 1 if lesson.starter else OWN_LESSON
