"""Turn a comment into numbered features."""

import re
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from classifier.records import Comment
from classifier.text import Tokens

SLOTS = 1 << 20
_LINK = re.compile(r"https?://|www\.")


@dataclass(frozen=True)
class Features:
    """Each distinct feature's slot in the model's tables, and its name."""

    slots: NDArray[np.int32]
    names: list[tuple[str, str, tuple[tuple[str, int, int], ...]]]


def slot_of(kind: str, text: str) -> int:
    return crc32(f"{kind} {text}".encode()) % SLOTS


def extract(comment: Comment) -> Features:
    named: dict[int, tuple[str, str, tuple[tuple[str, int, int], ...]]] = {}
    for field, kind in (("text", "word"), ("author", "name"), ("url", "website")):
        tokens = Tokens(getattr(comment, field))
        for place, token in enumerate(tokens.items):
            text = f"the {kind} “{token}”"
            named.setdefault(slot_of(kind, text), (kind, text, ((field, *tokens.span(place, place)),)))
    if _LINK.search(comment.text):
        named[slot_of("link", "a link")] = ("link", "a link", ())
    return Features(np.array(list(named), np.int32), list(named.values()))
