"""Makes text from outside fit to store."""

import re

from hamsieve.errors import Refusal

# PostgreSQL stores no NUL, no database stores half a surrogate pair, and XML allows neither.
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Past Latin, Greek and Cyrillic, punctuation aside: an index of words cannot split what has no spaces.
_UNSPLIT = re.compile("[\u0530-\u1dff\u2070-\ufdff\ufe10-\U0010ffff]")


def storable(text: str) -> str:
    """The text without control characters, and with one kind of line ending."""
    return _UNSTORABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def one_line(text: str) -> str:
    return " ".join(storable(text).split())


def unsplit_letters(text: str) -> str:
    """A made-up word for each such letter or emoji, by which an index of words can find the text."""
    return " ".join([f"u{ord(letter):x}" for letter in sorted(set(_UNSPLIT.findall(text)))])


def within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise Refusal(f"{what} is {len(text):,} characters long; the limit is {limit:,}.")
    return text


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
