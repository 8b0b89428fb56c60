"""Makes a labelled comment of one row of a training file, however its columns and labels are spelt."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from classifier.records import Comment, Label
from hamsieve.errors import Refusal
from hamsieve.text import one_line, storable

# Ten times the longest comment, since public training sets are often mail.
LONGEST_FIELD = 100_000

# The first name of each field wins over the others.
_COLUMNS = {
    "text": ("text", "content", "comment", "body", "message", "commenttext", "commentcontent"),
    "label": ("label", "class", "spam", "isspam", "category"),
    "author": ("author", "commentauthor", "name"),
    "url": ("url", "commentauthorurl", "authorurl", "website"),
    "post_title": ("posttitle",),
    "post_text": ("posttext",),
}
_NAMED: dict[str, Label] = {"spam": "spam", "junk": "spam"}
_NAMED |= dict.fromkeys(("ham", "notspam", "nonspam", "nospam", "legit", "legitimate"), "ham")
_ANSWERED: dict[str, Label] = dict.fromkeys(("1", "1.0", "true", "yes", "y"), "spam")
_ANSWERED |= dict.fromkeys(("0", "0.0", "false", "no", "n"), "ham")


class Example(NamedTuple):
    comment: Comment
    label: Label


class BadFile(Refusal):
    def __init__(self, file: str, line: int | None, problem: str) -> None:
        super().__init__(f"{file}{f', line {line}' if line else ''}: {problem}.")


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def label_named(name: str) -> Label | None:
    """The label that a word such as `Spam` or `not_spam` stands for."""
    return _NAMED.get(_bare(name))


def label_in(cell: str) -> Label | None:
    return _ANSWERED.get(cell.strip().lower()) or label_named(cell)


def find_columns(names: Sequence[str]) -> dict[str, int]:
    """Where each field stands among these names. Raises ValueError if two could be the text or label."""
    bare, columns = [_bare(name) for name in names], {}
    for field, spellings in _COLUMNS.items():
        wanted = spellings[:1] if spellings[0] in bare else spellings
        found = [place for place, name in enumerate(bare) if name in wanted]
        if len(found) > 1 and field in ("text", "label"):
            both = " and ".join(f"“{names[place]}”" for place in found[:2])
            raise ValueError(f"both {both} could be the {field}; name only one of them “{field}”")
        if found:
            columns[field] = found[0]
    return columns


def example_of(fields: Mapping[str, str], given: Label | None) -> Example:
    """`given` is the label of the whole file, if it has one. Raises ValueError, in words for a person."""
    if "text" not in fields:
        raise ValueError("there is no text here")
    cell = fields.get("label", "").strip()
    label = label_in(cell) if cell else given
    if label is None:
        found = f"“{one_line(cell)[:40]}” is not a label" if cell else "the label is missing"
        raise ValueError(f"{found}; write spam or ham, or 1 or 0")
    if given and label != given:
        raise ValueError(f"this is labelled {label}, but the whole file was given as {given}")
    content = {field: storable(value).strip() for field, value in fields.items() if field != "label"}
    for field, value in content.items():
        if len(value) > LONGEST_FIELD:
            raise ValueError(f"the {field} is {len(value):,} characters long; the limit is {LONGEST_FIELD:,}")
    return Example(Comment(**content), label)
