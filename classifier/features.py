"""Turn a comment into numbered features."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from classifier.reading import Link, Reading
from classifier.signs import Sign, signs_of
from classifier.text import is_word

Integers = NDArray[np.signedinteger[Any]]


class Block(NamedTuple):
    """A kind of feature, with a range of slots to itself."""

    start: int
    size: int
    length: float
    """Of its part of a comment's vector, which keeps a long text from drowning out the name."""
    counted: bool
    """Whether naive Bayes hears it. Letter groups would only repeat their words."""


# Pairs lead, since single words mostly tell the subject, which differs from blog to blog.
SIGNS = Block(0, 64, 0.3, False)
WORDS = Block(64, 200_000, 0.6, True)
PAIRS = Block(200_064, 500_000, 1.0, True)
LETTERS = Block(700_064, 130_000, 0.8, False)
NAME = Block(830_064, 60_000, 0.4, True)
ADDRESS = Block(890_064, 60_000, 0.6, True)
ADDRESS_LETTERS = Block(950_064, 90_000, 0.6, False)
BLOCKS = (SIGNS, WORDS, PAIRS, LETTERS, NAME, ADDRESS, ADDRESS_LETTERS)
SLOTS = BLOCKS[-1].start + BLOCKS[-1].size

# More links than this add cost and no news.
_MOST_LINKS = 8
_PLACE_BITS = 32
# Arbitrary odd numbers, to mix two words' codes or four characters into one.
_MIXER = 1_000_003
_GROUP = np.array([0x1F3D5B79, 0x2545F491, 0x0B5297A5, 0x3C6EF35F])


class Features(NamedTuple):
    """The distinct features of a comment, or of a passage of it, in order of slot."""

    slots: Integers
    sources: Integers
    """Where each one first came from, as a place in `Source.slots`."""


def slots_of(block: Block, names: Iterable[str]) -> list[int]:
    start, size = block.start, block.size
    return [start + code % size for code in map(crc32, map(str.encode, names))]


class Source:
    """Every occurrence of a feature in a comment, and the part of the comment that it belongs to.

    With n words, parts 0 to n - 1 are the words, n to 2n the pairs (the text's start and end make
    a pair too), and the rest are `others`.
    """

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.signs = signs_of(reading)
        words = reading.words
        count = len(words)
        codes = np.array([0, *map(crc32, map(str.encode, words)), 0], np.int64)
        self.word_slots: Integers = WORDS.start + codes[1:-1] % WORDS.size
        self.worded = np.fromiter(map(is_word, words), bool, count).nonzero()[0]
        """The places of the words that are not punctuation, which counts only in pairs."""
        pairs = PAIRS.start + (codes[:-1] * _MIXER + codes[1:]) % PAIRS.size
        groups, group_parts = _letter_groups(words)
        self.others: list[Sign | Link | str] = []
        other_slots: list[int] = []
        other_parts: list[int] = []
        for part, (other, slots) in enumerate(self._other_features(), 2 * count + 1):
            self.others.append(other)
            other_slots += slots
            other_parts += [part] * len(slots)
        self.slots: Integers = np.concatenate((self.word_slots[self.worded], pairs, groups, other_slots))
        self.parts: Integers = np.concatenate(
            (self.worded, np.arange(count, 2 * count + 1), group_parts, other_parts)
        )

    def features(self, passage: range | None = None) -> Features:
        """With `passage`, as if its words were the only ones."""
        # Sorting each slot together with its place is quicker than np.unique.
        keys = self.slots << _PLACE_BITS | np.arange(len(self.slots))
        if passage:
            count = len(self.reading.words)
            places = np.where(self.parts < count, self.parts, self.parts - count)
            keys = keys[(places >= passage.start) & (places < passage.stop) | (places > count)]
        keys.sort()
        slots = keys >> _PLACE_BITS
        first = np.concatenate(([True], slots[1:] != slots[:-1]))
        return Features(slots[first], keys[first] & (1 << _PLACE_BITS) - 1)

    def _other_features(self) -> Iterable[tuple[Sign | Link | str, list[int]]]:
        reading = self.reading
        for sign in self.signs:
            yield sign, [sign.slot]
        yield reading.comment.author, slots_of(NAME, reading.name.items)
        for link in (*reading.links[:_MOST_LINKS], reading.website):
            if link:
                parts = slots_of(ADDRESS, link.address.parts())
                yield link, parts + slots_of(ADDRESS_LETTERS, link.address.letter_groups())


def _letter_groups(words: list[str]) -> tuple[Integers, Integers]:
    """The slot of each run of four characters, and the word that it starts in or just before."""
    letters = np.frombuffer(f" {' '.join(words)} ".encode("utf-32-le"), "<u4").astype(np.int64)
    if len(letters) < len(_GROUP):
        return letters[:0], letters[:0]
    codes = np.correlate(letters, _GROUP)
    return LETTERS.start + codes % LETTERS.size, (letters[: len(codes)] == ord(" ")).cumsum() - 1
