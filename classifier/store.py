"""Keep generations of a model in Redis, and a copy of them in step in this process.

A generation is one hash, so that Redis holds all of it or none:

    format, position, spam, ham   its state
    pieces, piece:N               the model as it was at change number `base`
    base, head, change:N          what lessons have changed since
    stamp:N                       a random name for the model as it was after change N
    lesson:DIGEST                 each lesson's pull
"""

import hashlib
import secrets
import threading
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from redis import Redis

from classifier.atomic import publish
from classifier.model import FORMAT, Model
from classifier.records import NoModelError, State
from classifier.tables import Change

Fields = dict[Any, bytes | str | int]

_PIECE_BYTES = 1 << 20

# Replies with nothing (no model), the generation (the copy is current), or the generation, head, stamp,
# the model's pieces if the copy cannot be caught up, and the changes to add. Stamps, unlike numbers,
# also tell a copy from what a Redis restored from an old snapshot has become.
_CATCH_UP = """
local prefix, generation, format, seen, stamp = unpack(ARGV)
if generation == '' then generation = redis.call('GET', KEYS[1]) end
if not generation then return nil end
local key = prefix .. generation
local held = redis.call('HMGET', key, 'format', 'head', 'stamp:' .. seen, 'base', 'pieces')
if held[1] ~= format then return nil end
if held[3] == stamp and held[2] == seen then return generation end
local pieces, changes = {}, {}
if held[3] ~= stamp then
  seen = held[4]
  for n = 1, tonumber(held[5]) do pieces[n] = redis.call('HGET', key, 'piece:' .. n) end
end
for n = seen + 1, tonumber(held[2]) do changes[n - seen] = redis.call('HGET', key, 'change:' .. n) end
return {generation, held[2], redis.call('HGET', key, 'stamp:' .. held[2]), pieces, changes}
"""


@dataclass
class Copy:
    """This process's copy of a generation. Hold the lock while using the model."""

    model: Model
    mark: tuple[int, bytes]
    """The number and stamp of the last change in it."""
    lock: threading.Lock = field(default_factory=threading.Lock)


def lesson_field(lesson_id: str) -> bytes:
    return b"lesson:" + hashlib.blake2b(lesson_id.encode(errors="surrogatepass"), digest_size=12).digest()


def snapshot_fields(model: Model, number: int) -> Fields:
    """The fields that hold a whole model as change `number`."""
    packed = model.to_bytes()
    starts = range(0, len(packed), _PIECE_BYTES)
    pieces = {f"piece:{n}": packed[start : start + _PIECE_BYTES] for n, start in enumerate(starts, 1)}
    return {**pieces, "pieces": len(pieces), "base": number, **_head_fields(number)}


def change_fields(changes: Sequence[Change], head: int) -> Fields:
    """The fields that put these changes after change `head`."""
    numbered = {f"change:{n}": change.to_bytes() for n, change in enumerate(changes, head + 1)}
    return {**numbered, **_head_fields(head + len(changes))} if changes else {}


def _head_fields(number: int) -> Fields:
    return {"head": number, f"stamp:{number}": secrets.token_hex(8)}


class Store:
    """The generations under one namespace."""

    def __init__(self, redis: Redis, namespace: str) -> None:
        self._redis = redis
        self._namespace = namespace
        self._serving_key = f"{namespace}:serving"
        self._generations_key = f"{namespace}:generations"
        self._copy: Copy | None = None

    def key(self, generation: int | str) -> str:
        return f"{self._namespace}:generation:{generation}"

    def serving(self) -> int | None:
        generation: Any = self._redis.get(self._serving_key)
        return None if generation is None else int(generation)

    def state(self, generation: int) -> State | None:
        held: Any = self._redis.hmget(self.key(generation), ["format", "position", "spam", "ham"])
        return State(generation, *map(int, held[1:])) if held[0] == b"%d" % FORMAT else None

    def current(self, generation: int | None = None, meanwhile: Callable[[], object] = tuple) -> Copy:
        """An up-to-date copy of a generation, by default the serving one, in one round trip.

        `meanwhile` is called while Redis works on its answer, and again if Redis has to be asked again.
        """
        while True:
            copy = self._copy
            mark = copy.mark if copy else (0, b"")
            wanted = "" if generation is None else generation
            reply = self._ask(
                ("EVAL", _CATCH_UP, 1, self._serving_key, self.key(""), wanted, FORMAT, *mark), meanwhile
            )
            if reply is None:
                raise NoModelError("Redis holds no model: build one and activate it.")
            if copy and not isinstance(reply, list):
                return copy
            number, head, stamp, pieces, changes = reply
            if pieces or not copy:
                copy = Copy(Model.from_bytes(b"".join(pieces), int(number)), mark)
            with copy.lock:
                # Otherwise another thread caught up first, and these changes may be in already.
                if copy.mark == mark:
                    for change in changes:
                        copy.model.add(Change.from_bytes(change))
                    copy.mark = (int(head), stamp)
                    self._copy = copy
                    return copy

    def next_generation(self) -> int:
        number: Any = self._redis.incr(f"{self._namespace}:last-generation")
        return int(number) if int(number) not in self._generations() else self.next_generation()

    def write(self, model: Model, state: State, pulls: Iterable[tuple[str, int]]) -> None:
        fields: Fields = {"format": FORMAT, "position": state.position, "spam": state.spam, "ham": state.ham}
        fields |= snapshot_fields(model, 0)
        fields |= {lesson_field(lesson_id): pull for lesson_id, pull in pulls}
        # Listed first, so that no generation can exist that `keep_only` does not know of.
        self._redis.sadd(self._generations_key, state.generation)
        publish(self._redis, self.key(state.generation), fields)

    def activate(self, generation: int) -> None:
        if self.state(generation) is None:
            raise NoModelError(f"Redis holds no generation {generation}.")
        self._redis.set(self._serving_key, generation)

    def keep_only(self, generations: Collection[int]) -> None:
        for generation in self._generations().difference(generations):
            self._redis.delete(self.key(generation))
            self._redis.srem(self._generations_key, generation)

    def _ask(self, command: tuple[str | int | bytes, ...], meanwhile: Callable[[], object]) -> Any:
        pool: Any = self._redis.connection_pool
        connection = pool.get_connection()

        def attempt() -> Any:
            try:
                connection.send_command(*command)
                meanwhile()
                return connection.read_response()
            except BaseException:
                # An unread reply would be taken for the answer to the next command.
                connection.disconnect()
                raise

        try:
            return connection.retry.call_with_retry(attempt, lambda _error: None)
        finally:
            pool.release(connection)

    def _generations(self) -> set[int]:
        members: Any = self._redis.smembers(self._generations_key)
        return set(map(int, members))
