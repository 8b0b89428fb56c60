"""The plain values that go into the filter and come out of it."""

from dataclasses import dataclass
from typing import Literal

Label = Literal["spam", "ham"]
Span = tuple[str, int, int]

# Holding a real reader is the costlier mistake, so the odds must be nine to one.
DEFAULT_THRESHOLD = 0.9
NEAR_CERTAIN = 0.99


class NoModelError(Exception):
    """Redis holds no whole model to score with."""


@dataclass(frozen=True)
class Comment:
    """What a reader wrote, and the post that they wrote it under."""

    text: str
    author: str = ""
    url: str = ""
    post_title: str = ""
    post_text: str = ""


@dataclass(frozen=True)
class Evidence:
    """What is known of a comment beyond its words."""

    honeypot: bool = False
    repeats: int = 0
    """Earlier near-copies of its text."""
    approved_before: int = 0
    """This reader's comments that a moderator approved."""


@dataclass(frozen=True)
class Lesson:
    """A comment that a person labelled. An id stands for one content for good."""

    id: str
    comment: Comment
    label: Label
    starter: bool = False


@dataclass(frozen=True, slots=True)
class Clue:
    """One term of the score's log-odds; a positive weight speaks for spam."""

    kind: str
    text: str
    weight: float
    spans: tuple[Span, ...] = ()
    """Where it stands: ("text", "author" or "url", start, end) in the string as it was given."""


@dataclass(frozen=True)
class Verdict:
    """A score between 0 and 1, and clues whose weights sum to its log-odds."""

    score: float
    clues: tuple[Clue, ...]
    generation: int


@dataclass(frozen=True)
class State:
    """How far a generation has come. The position is the caller's own bookmark."""

    generation: int
    position: int
    spam: int
    ham: int

    @property
    def lessons(self) -> int:
        return self.spam + self.ham


@dataclass(frozen=True)
class Sighting:
    """The group of near-identical texts that a text belongs to, and how many of them came before."""

    group: str
    repeats: int
