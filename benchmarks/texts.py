"""Comments for load: all different, since a repeated one is stored once and a near-copy is held."""

import random
from collections.abc import Iterator

from benchmarks.load import ROOT
from classifier.corpus import read_comments


def varied_comments(seed: int, *, spam_share: float = 0.0) -> Iterator[dict[str, str]]:
    """Each has the length of a starter comment, and runs of words taken from all over its file."""
    chance = random.Random(seed)
    ham, spam = (list(read_comments(ROOT / "data" / name)) for name in ("comments.xml", "SpamComments.xml"))
    ham_words, spam_words = (" ".join(comment.text for comment in kind).split(" ") for kind in (ham, spam))
    while True:
        comments, words = (spam, spam_words) if chance.random() < spam_share else (ham, ham_words)
        model = chance.choice(comments)
        starts = (chance.randrange(len(words) - 4) for _ in range(2 + len(model.text.split()) // 4))
        text = " ".join(word for start in starts for word in words[start : start + 4])
        yield {"text": text[:5000], "author": model.author[:50] or "Anonymous"}
