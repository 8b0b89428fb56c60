"""Rendered HTML kept in each worker. Keys carry revisions from SQL, so nothing is ever invalidated."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import LRUCache

Value = TypeVar("Value")


class SizedCache(Generic[Value]):
    """Drops what was used longest ago. Safe between threads."""

    def __init__(self, capacity: int, size_of: Callable[[Value], int]) -> None:
        self._entries: LRUCache[object, Value] = LRUCache(capacity, size_of)
        self._lock = threading.Lock()

    def get(self, key: object) -> Value | None:
        with self._lock:
            return self._entries.get(key)

    def put(self, key: object, value: Value) -> None:
        if self._entries.getsizeof(value) <= self._entries.maxsize:
            with self._lock:
                self._entries[key] = value
