"""Report how far a long piece of work has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Progress = Callable[[float], None]
"""Hears shares from 0 to 1."""
Item = TypeVar("Item")

_ITEMS_A_REPORT = 2000


def part(progress: Progress | None, start: float, end: float) -> Progress:
    """For a step that takes the whole from `start` to `end`."""

    def report(share: float) -> None:
        if progress:
            progress(end - (end - start) * (1 - share))

    return report


def reporting(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    for start in range(0, len(items), _ITEMS_A_REPORT):
        yield from items[start : start + _ITEMS_A_REPORT]
        progress(min(1, (start + _ITEMS_A_REPORT) / len(items)))
