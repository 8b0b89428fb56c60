"""A comment taken apart: its own words, its links, and the name and website that came with it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from classifier.addresses import Address
from classifier.records import Comment, Span
from classifier.text import Tokens, is_address

LINK = "http://"
"""Stands for any address among the words."""

# Shorter runs are shared by chance, or are the name of the subject.
_COPIED_RUN = 6
# Enough to know the subject. Text copied from further on is dealt with as any other padding.
_POST_READ = 5000
# Crude, but it joins "bake" to "baked" and "baker" in many languages.
STEM = 5


class Post(NamedTuple):
    stems: frozenset[str]
    runs: frozenset[int]
    hosts: frozenset[str]


class Link(NamedTuple):
    address: Address
    span: Span


def _runs(tokens: Sequence[str]) -> Iterator[int]:
    return map(hash, zip(*(tokens[shift:] for shift in range(_COPIED_RUN)), strict=False))


@lru_cache(maxsize=64)
def _read_post(title: str, text: str) -> Post:
    tokens = Tokens(f"{title}\n{text}").items
    hosts = frozenset(Address.parse(token).host for token in tokens if is_address(token))
    return Post(frozenset(token[:STEM] for token in tokens), frozenset(_runs(tokens)), hosts)


class Reading:
    """`words` leaves out what was copied from the post: it says nothing of whoever copied it."""

    def __init__(self, comment: Comment) -> None:
        self.comment = comment
        self.text = Tokens(comment.text)
        self.name = Tokens(comment.author)
        self.post = _read_post(comment.post_title[:_POST_READ], comment.post_text[:_POST_READ])
        tokens = self.text.items
        self.places = self._own_places()
        """Where each of `words` stands among the text's tokens."""
        self.words = [tokens[place] for place in self.places]
        self.links: list[Link] = []
        if "://" in self.text.plain or "www." in self.text.plain:
            for at, word in enumerate(self.words):
                if is_address(word):
                    self.links.append(Link(Address.parse(word), self.span(at, at)))
                    self.words[at] = LINK
        website = Tokens(comment.url).plain.strip() if comment.url else ""
        self.website = Link(Address.parse(website), ("url", 0, len(comment.url))) if website else None

    def span(self, first: int, last: int) -> Span:
        """Where `words` from `first` to `last` stand in the text as it was given."""
        return "text", *self.text.span(self.places[first], self.places[last])

    def _own_places(self) -> Sequence[int]:
        tokens, runs = self.text.items, self.post.runs
        if not runs or runs.isdisjoint(_runs(tokens)):
            return range(len(tokens))
        starts = [start for start, run in enumerate(_runs(tokens)) if run in runs]
        copied = {place for start in starts for place in range(start, start + _COPIED_RUN)}
        return [place for place in range(len(tokens)) if place not in copied]
