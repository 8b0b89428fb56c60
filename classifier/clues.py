"""Gather a score's terms into clues that a moderator can read."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from classifier.features import Features, Source
from classifier.reading import LINK, Link, Reading
from classifier.records import Clue, Span
from classifier.signs import MOST_SPANS, Sign
from classifier.tables import Floats
from classifier.text import PUNCTUATION

_MOST_WORDS = 8
_WEAKEST = 0.05
_LONGEST_QUOTE = 40
# Links and their markup have clues of their own.
_NOISE = PUNCTUATION | {LINK, "a", "href", "url", "rel", "br"}


def explain(source: Source, features: Features, terms: Floats, beyond: list[Clue]) -> list[Clue]:
    """The terms of each word, phrase, name, link and sign among the clues from `beyond` them, strongest
    first. The baseline and the sum of the terms too weak to list come last."""
    pairs_end = 2 * len(source.reading.words) + 1
    weights: Any = np.bincount(source.parts[features.sources], terms, pairs_end + len(source.others))
    clues = [*_of_others(source, weights[pairs_end:].tolist()), *_of_words(source, weights[:pairs_end])]
    rest = float(terms.sum()) - sum([clue.weight for clue in clues])
    ranked = sorted(beyond + clues, key=lambda clue: 0 if clue.kind == "baseline" else -abs(clue.weight))
    return [*ranked, Clue("rest", "all the weaker clues together", rest)]


def quoted(text: str) -> str:
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[: _LONGEST_QUOTE - 1]}…”"


def _of_others(source: Source, weights: list[float]) -> Iterator[Clue]:
    hosts: dict[str, tuple[float, list[Link]]] = {}
    for other, weight in zip(source.others, weights, strict=True):
        if isinstance(other, Sign):
            if abs(weight) >= _WEAKEST or other.kind in ("baseline", "disguise"):
                yield Clue(other.kind, other.text, weight, source.signs[other])
        elif isinstance(other, Link):
            before, links = hosts.get(other.address.host, (0, []))
            hosts[other.address.host] = before + weight, [*links, other]
        elif abs(weight) >= _WEAKEST:
            name = " ".join(source.reading.name.unmasked.text.split())
            yield Clue("name", f"the name {quoted(name)}", weight, (("author", 0, len(other)),))
    for host, (weight, links) in hosts.items():
        if abs(weight) >= _WEAKEST:
            kind = "website" if links[0] is source.reading.website else "link"
            yield Clue(kind, f"the address {quoted(host)}", weight, tuple(link.span for link in links))


def _of_words(source: Source, weights: Floats) -> Iterator[Clue]:
    reading, count = source.reading, len(source.reading.words)
    found: dict[str, Clue] = {}
    strongest = (-abs(weights)).argsort()[: 3 * _MOST_WORDS]
    for part, weight in zip(strongest.tolist(), weights[strongest].tolist(), strict=True):
        if abs(weight) < _WEAKEST or len(found) == _MOST_WORDS:
            break
        first, last = (part, part) if part < count else (part - count - 1, part - count)
        if first < 0 or last == count or not (said := _said(reading, first, last)):
            continue
        kind = "word" if first == last else "phrase"
        spans: tuple[Span, ...] = (reading.span(first, last),)
        if earlier := found.get(said):
            weight, spans = weight + earlier.weight, (*earlier.spans, *spans)[:MOST_SPANS]
        found[said] = Clue(kind, f"the {kind} {quoted(said)}", weight, spans)
    yield from found.values()


def _said(reading: Reading, first: int, last: int) -> str | None:
    """A word or a pair as it reads; nothing if it would mean nothing to a moderator."""
    one, other = reading.words[first], reading.words[last]
    if one in _NOISE or other in _NOISE or reading.places[last] - reading.places[first] > 1:
        return None
    if first == last:
        return one
    return one + other if reading.text.joined(reading.places[first]) else f"{one} {other}"
