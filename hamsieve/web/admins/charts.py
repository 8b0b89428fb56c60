"""Lays out stacked bar charts in percentages, so that they fit any width and their text keeps its size."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from hamsieve.moderation import reports

# One comment beside a thousand must still show.
_LOWEST_PART = 1.2
_OUTCOMES = {"published": ("ham", "Published"), "held": ("open", "Waiting")}
_OUTCOMES |= {"spam": ("spam", "Spam"), "deleted": ("gone", "Deleted")}
_LABELS = {"ham": ("ham", "Not spam"), None: ("open", "Not reviewed"), "spam": ("spam", "Spam")}


class Part(NamedTuple):
    style: str
    top: float
    height: float


class Bar(NamedTuple):
    name: str
    counts: list[int]
    parts: list[Part]


class Chart(NamedTuple):
    # The style and the name of each series, bottom first.
    series: list[tuple[str, str]]
    bars: list[Bar]
    ceiling: int


def _chart(series: Sequence[tuple[str, str]], columns: Mapping[str, list[int]]) -> Chart:
    tallest = max(map(sum, columns.values()))
    round_numbers = (step * 10**power for power in count() for step in (2, 4, 6, 8, 10))
    ceiling = next(number for number in round_numbers if number >= tallest)
    bars = []
    for name, counts in columns.items():
        parts, top = [], 100.0
        for (style, _), amount in zip(series, counts, strict=True):
            if amount:
                height = max(_LOWEST_PART, 100 * amount / ceiling)
                top -= height
                parts.append(Part(style, round(top, 2), round(height, 2)))
        bars.append(Bar(name, counts, parts))
    return Chart(list(series), bars, ceiling)


def of_days(days: Mapping[date, Mapping[str, int]]) -> Chart:
    columns = {
        f"{day.day} {day:%b}": [counts.get(status, 0) for status in _OUTCOMES] for day, counts in days.items()
    }
    return _chart(list(_OUTCOMES.values()), columns)


def of_scores(record: reports.Record) -> Chart:
    step = 100 // reports.BANDS
    columns = {
        f"{band * step} to {(band + 1) * step}%": [counts[label] for label in _LABELS]
        for band, counts in enumerate(record.spread())
    }
    return _chart(list(_LABELS.values()), columns)
