"""Rate limits, counted in Redis so that they hold across workers and machines."""

import hmac
import math
import time
from collections.abc import Callable
from functools import cache, cached_property
from typing import TypeVar

from flask import current_app
from limits import RateLimitItem, parse_many
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter
from redis import RedisError

from hamsieve.errors import Refusal, TooFrequent
from hamsieve.services import Services, services

T = TypeVar("T")


def keyed_hash(*parts: object) -> str:
    """Stands in for an address, and cannot be traced back without the blog's secret."""
    secret = str(current_app.secret_key).encode()
    return hmac.digest(secret, repr(parts).encode(), "sha256").hex()[:32]


@cache
def parse_rates(rates: str) -> list[RateLimitItem]:
    try:
        return parse_many(rates)
    except ValueError as error:
        raise Refusal(f"“{rates}” is not a rate limit. Write it like 6/minute;60/hour, or off.") from error


class _Limiters:
    def __init__(self, blog: Services) -> None:
        self._blog = blog
        self._local = MovingWindowRateLimiter(MemoryStorage())

    @cached_property
    def _shared(self) -> MovingWindowRateLimiter:
        pool, prefix = self._blog.redis.connection_pool, f"{self._blog.namespace}:limits"
        return MovingWindowRateLimiter(RedisStorage("redis://", connection_pool=pool, key_prefix=prefix))

    def ask(self, question: Callable[[MovingWindowRateLimiter], T]) -> T:
        try:
            with self._blog.unless_redis_hangs():
                return question(self._shared)
        except RedisError:
            # Without Redis each worker counts for itself: looser, but neither open nor shut.
            return question(self._local)


_limiters = cache(_Limiters)


class Throttle:
    """A limit on one kind of act by one client. `what` completes "Too many …"."""

    def __init__(self, what: str, rates: str, client: str) -> None:
        self._what, self._rates, self._key = what, parse_rates(rates), keyed_hash(what, client)

    def spend(self) -> None:
        """Count one act, or raise TooFrequent."""
        _limiters(services()).ask(self._enforce)

    def clear(self) -> None:
        _limiters(services()).ask(self._clear)

    def _clear(self, limiter: MovingWindowRateLimiter) -> None:
        for rate in self._rates:
            limiter.clear(rate, self._key)

    def _enforce(self, limiter: MovingWindowRateLimiter) -> None:
        for rate in self._rates:
            if not limiter.hit(rate, self._key):
                wait = limiter.get_window_stats(rate, self._key).reset_time - time.time()
                raise TooFrequent(self._what, max(1, math.ceil(wait)))
