"""Split text into tokens, and remember where each one stood."""

import re
from collections.abc import Iterator
from itertools import accumulate

from classifier.disguises import UNSPACED, Unmasked

_ADDRESS = r"""(?:https?://|www\.)[^\s<>"'\[\]()]*[^\s<>"'\[\]().,;:!?]"""
# Vowel signs of Indic scripts are marks, which \w leaves out.
_INDIC = "\u0900-\u0963\u0966-\u0dff"
PUNCTUATION = frozenset(chr(code) for code in range(128) if not chr(code).isalnum())
_ENDING = r"(?:'[a-z]{1,2}\b)?"
# In a script without spaces each character is a token, so pairs of tokens stand in for words.
_TOKEN = re.compile(rf"({_ADDRESS}|(?:[^\W_{UNSPACED}]+|[{_INDIC}])+{_ENDING}|\S)")
_ASCII_TOKEN = re.compile(rf"({_ADDRESS}|[a-z0-9]+{_ENDING}|\S)")


class Tokens:
    """The words, web addresses and punctuation marks of a string, undisguised and in lower case."""

    def __init__(self, original: str) -> None:
        self.unmasked = Unmasked(original)
        self.plain = self.unmasked.text.lower()
        pieces = (_ASCII_TOKEN if self.plain.isascii() else _TOKEN).split(self.plain)
        self.items: list[str] = pieces[1::2]
        self._ends = list(accumulate(map(len, pieces)))

    def span(self, first: int, last: int) -> tuple[int, int]:
        """Where the tokens from `first` to `last` stand in the original string."""
        return self.unmasked.origin(self._ends[2 * first], self._ends[2 * last + 1])

    def joined(self, first: int) -> bool:
        """Whether no space stands between this token and the next."""
        return self._ends[2 * first + 1] == self._ends[2 * first + 2]


def is_address(token: str) -> bool:
    return token.startswith(("http://", "https://", "www."))


def is_word(token: str) -> bool:
    return token not in PUNCTUATION


def words(text: str) -> Iterator[str]:
    """The tokens of a text that are not punctuation."""
    return filter(is_word, Tokens(text).items)
