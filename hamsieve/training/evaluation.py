"""What any threshold does with scored comments whose labels are known."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from classifier.records import Label


@dataclass(frozen=True)
class Confusion:
    """What one threshold does with comments whose labels are known."""

    spam_held: int
    spam_published: int
    ham_held: int
    ham_published: int

    @property
    def accuracy(self) -> float:
        right = self.spam_held + self.ham_published
        return right / (right + self.spam_published + self.ham_held)

    @property
    def real_held(self) -> float:
        return self.ham_held / (self.ham_held + self.ham_published or 1)

    @property
    def spam_missed(self) -> float:
        return self.spam_published / (self.spam_held + self.spam_published or 1)


class Scores:
    """The scores that spam and ham were given."""

    def __init__(self, scored: Sequence[tuple[float, Label]]) -> None:
        self.spam = sorted(score for score, label in scored if label == "spam")
        self.ham = sorted(score for score, label in scored if label == "ham")

    def at(self, threshold: float) -> Confusion:
        spam_published, ham_published = bisect_right(self.spam, threshold), bisect_right(self.ham, threshold)
        return Confusion(
            len(self.spam) - spam_published, spam_published, len(self.ham) - ham_published, ham_published
        )

    def auc(self) -> float | None:
        """The chance that a spam scores above a real comment. None without some of each."""
        if not (self.spam and self.ham):
            return None
        above = sum(bisect_left(self.ham, score) + bisect_right(self.ham, score) for score in self.spam) / 2
        return above / (len(self.spam) * len(self.ham))
