"""Change a Redis hash so that readers see all of the change or none of it."""

import contextlib
import secrets
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from redis import Redis, RedisError

_BYTES_A_WRITE = 1 << 19
_BYTES_A_FIELD = 100
_ABANDONED_AFTER_SECONDS = 600

_FINISH = """
if redis.call('HLEN', KEYS[1]) ~= tonumber(ARGV[1]) then
  return redis.error_reply('Redis lost part of the new model while it was being written')
end
redis.call('RENAME', KEYS[1], KEYS[2])
redis.call('PERSIST', KEYS[2])
"""


def update(redis: Redis, key: str, attempt: Callable[[Any], Any]) -> bool:
    """Run `attempt` in a transaction, again if the key changes under it, and return its answer."""
    return bool(redis.transaction(attempt, key, value_from_callable=True))


def publish(redis: Redis, key: str, fields: Mapping[Any, bytes | str | int]) -> None:
    """Write in small steps under a draft name, which expires if this process dies, then rename."""
    draft = f"{key}:draft:{secrets.token_hex(8)}"
    try:
        for batch in _batches(fields):
            step = redis.pipeline()
            step.hset(draft, mapping=batch)
            step.expire(draft, _ABANDONED_AFTER_SECONDS)
            step.execute()
        redis.eval(_FINISH, 2, draft, key, len(fields))
    except BaseException as error:
        with contextlib.suppress(RedisError):
            redis.delete(draft)
        if isinstance(error, RedisError) and "of pipeline caused error: " in str(error):
            # redis-py quotes the whole command, megabytes of it, before the cause.
            error.args = (str(error).rpartition("of pipeline caused error: ")[2],)
        raise


def _batches(fields: Mapping[Any, bytes | str | int]) -> Iterator[dict[Any, bytes | str | int]]:
    batch, size = {}, 0
    for name, value in fields.items():
        batch[name] = value
        size += _BYTES_A_FIELD + (0 if isinstance(value, int) else len(value))
        if size >= _BYTES_A_WRITE:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch
