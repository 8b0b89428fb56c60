"""The starter corpus teaches spam, not accidents of how it was written."""

from collections import Counter
from statistics import mean

import pytest

ACCIDENTS = {
    "a website": lambda comment: bool(comment.url),
    "short": lambda comment: len(comment.text) < 80,
    "long": lambda comment: len(comment.text) > 300,
    "several lines": lambda comment: "\n" in comment.text,
    "a closing full stop": lambda comment: comment.text.endswith("."),
    "an exclamation mark": lambda comment: "!" in comment.text,
    "a question": lambda comment: "?" in comment.text,
    "curly quotes": lambda comment: not set("’“”").isdisjoint(comment.text),
    "Cyrillic": lambda comment: "о" in comment.text,
    "Han characters": lambda comment: any("\u4e00" <= character <= "\u9fff" for character in comment.text),
}


def test_each_label_has_1500_comments_and_no_text_stands_twice(starter):
    assert min(Counter(lesson.label for lesson in starter).values()) >= 1500
    assert [text for text, times in Counter(one.comment.text for one in starter).items() if times > 1] == []


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_no_accident_gives_the_label_away(starter, accident):
    shares = [
        mean(ACCIDENTS[accident](lesson.comment) for lesson in starter if lesson.label == label)
        for label in ("spam", "ham")
    ]
    assert max(shares) < 3 * min(shares)
