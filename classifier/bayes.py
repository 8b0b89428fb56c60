"""Multinomial naive Bayes for any number of categories, with its counts in Redis.

A classifier is one hash, so that Redis holds all of it or none:

    position               the caller's bookmark
    categories             JSON: each category's examples and words
    vocabulary             the number of distinct words
    word:WORD              JSON: the word's count in each category
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from redis import Redis

from classifier.atomic import publish, update
from classifier.text import words

Example = tuple[str, Sequence[str]]
"""A text and the categories that it belongs to."""

# Added to every count, so that one unseen word does not rule a category out.
_SMOOTHING = 0.1


class NaiveBayes:
    """Safe to share between threads and processes. Errors from Redis are passed on."""

    def __init__(self, redis: Redis, namespace: str) -> None:
        self._redis = redis
        self._key = f"{namespace}:bayes"

    def learn(self, text: str, *categories: str) -> None:
        """Count the text's words under each of the categories."""
        self._teach([], [(text, categories)], None)

    def forget(self, text: str, *categories: str) -> None:
        """Undo `learn`. A category that cannot have learned this text is left as it is."""
        self._teach([(text, categories)], [], None)

    def apply(
        self, *, forget: Sequence[Example] = (), learn: Sequence[Example] = (), since: int, until: int
    ) -> bool:
        """Forget, then learn, and move the position from `since` to `until`, in one atomic step.

        Does nothing and returns False if the classifier is at another position, or has none.
        """
        return self._teach(forget, learn, (since, until))

    def rebuild(self, examples: Iterable[Example], position: int = 0) -> None:
        """Replace all that is known with these examples. Readers see the old counts or the new."""
        counts = _Counts()
        for text, categories in examples:
            counts.add(_count_words(text), categories, 1)
        publish(self._redis, self._key, {**counts.fields(), "position": position})

    def position(self) -> int | None:
        """Where `rebuild` or `apply` left off; None if neither has, or if Redis has lost the counts."""
        position: Any = self._redis.hget(self._key, "position")
        return None if position is None else int(position)

    def clear(self) -> None:
        """Forget everything, the position too."""
        self._redis.delete(self._key)

    def rank(self, text: str) -> list[tuple[str, float]]:
        """Every category with its probability, likeliest first; empty if no word of the text is known."""
        found = _count_words(text)
        counts = _Counts.read(self._redis, self._key, found)
        known = {word: times for word, times in found.items() if counts.words.get(word)}
        if not known:
            return []
        # Logarithms, since a product of a few hundred probabilities underflows to zero.
        logs = {
            category: math.log(examples)
            - sum(known.values()) * math.log(total + _SMOOTHING * counts.vocabulary)
            for category, (examples, total) in counts.categories.items()
        }
        for word, times in known.items():
            for category, count in counts.words[word].items():
                logs[category] += times * math.log1p(count / _SMOOTHING)
        best = max(logs.values())
        odds = {category: math.exp(log - best) for category, log in logs.items()}
        whole = sum(odds.values())
        return [(name, odds[name] / whole) for name in sorted(logs, key=lambda name: (-logs[name], name))]

    def classify(self, text: str) -> str | None:
        """The likeliest category, or None for neutral."""
        return next((category for category, _ in self.rank(text)), None)

    def _teach(
        self, forget: Sequence[Example], learn: Sequence[Example], move: tuple[int, int] | None
    ) -> bool:
        steps = [(_count_words(text), categories, -1) for text, categories in forget]
        steps += [(_count_words(text), categories, 1) for text, categories in learn]

        def attempt(step: Any) -> bool:
            if move and step.hget(self._key, "position") != b"%d" % move[0]:
                return False
            counts = _Counts.read(step, self._key, {word for found, _, _ in steps for word in found})
            for found, categories, sign in steps:
                counts.add(found, categories, sign)
            step.multi()
            step.hset(self._key, mapping=counts.fields() | ({"position": move[1]} if move else {}))
            if gone := [f"word:{word}" for word, seen in counts.words.items() if not seen]:
                step.hdel(self._key, *gone)
            return True

        return update(self._redis, self._key, attempt)


def _count_words(text: str) -> Counter[str]:
    return Counter(words(text))


class _Counts:
    """A classifier's totals, and its counts for some of the words."""

    def __init__(self) -> None:
        self.categories: dict[str, tuple[int, int]] = {}
        self.vocabulary = 0
        self.words: defaultdict[str, dict[str, int]] = defaultdict(dict)

    @classmethod
    def read(cls, redis: Any, key: str, wanted: Iterable[str]) -> "_Counts":
        counts, wanted = cls(), list(wanted)
        held = redis.hmget(key, ["categories", "vocabulary", *(f"word:{word}" for word in wanted)])
        counts.categories, counts.vocabulary = json.loads(held[0] or "{}"), int(held[1] or 0)
        counts.words.update(
            (word, json.loads(seen)) for word, seen in zip(wanted, held[2:], strict=True) if seen
        )
        return counts

    def fields(self) -> dict[str, str | int]:
        seen = {f"word:{word}": json.dumps(counts) for word, counts in self.words.items() if counts}
        return {"categories": json.dumps(self.categories), "vocabulary": self.vocabulary, **seen}

    def add(self, found: Counter[str], categories: Sequence[str], sign: int) -> None:
        for category in dict.fromkeys(categories) if found else ():
            if sign < 0 and any(self.words[word].get(category, 0) < times for word, times in found.items()):
                continue
            for word, times in found.items():
                seen = self.words[word]
                self.vocabulary -= bool(seen)
                seen[category] = seen.get(category, 0) + sign * times
                if not seen[category]:
                    del seen[category]
                self.vocabulary += bool(seen)
            examples, total = self.categories.pop(category, (0, 0))
            if total := total + sign * found.total():
                self.categories[category] = (max(1, examples + sign), total)
