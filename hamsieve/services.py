"""What one process holds on to for a blog: its configuration, Redis and the spam filter."""

import contextlib
import time
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, cast
from urllib.parse import quote

import redis
from flask import current_app
from redis.backoff import NoBackoff
from redis.retry import Retry

from hamsieve.config import Config
from hamsieve.embedded.lease import RedisLease
from hamsieve.errors import Refusal

if TYPE_CHECKING:
    from classifier.repeats import RepeatCounter
    from classifier.spam_filter import SpamFilter

REDIS_TIMEOUT_SECONDS = 2
REST_AFTER_TIMEOUT_SECONDS = 3


class Services:
    """Each part is made on first use, so that a command pays only for what it needs."""

    def __init__(self, config: Config, blog_id: str) -> None:
        self.config = config
        self.namespace = f"hamsieve:{blog_id}"
        self.lease: RedisLease | None = None
        self._resting_until = 0.0

    @cached_property
    def redis(self) -> redis.Redis:
        url = self.config.redis_url
        if url is None:
            self.lease = self.lease or RedisLease(self.config.home)
            self.lease.ensure_running()
            url = f"unix://{quote(self.lease.socket_path)}"
        try:
            return redis.Redis.from_url(
                url,
                socket_timeout=REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
                # Once, for a connection that a restart has closed. A timeout is never retried.
                retry=Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,)),
            )
        except ValueError as error:
            raise Refusal("REDIS_URL must be redis://…, rediss://… or unix://….") from error

    @cached_property
    def spam_filter(self) -> "SpamFilter":
        from classifier.spam_filter import SpamFilter

        return SpamFilter(self.redis, f"{self.namespace}:spam")

    @cached_property
    def repeats(self) -> "RepeatCounter":
        from classifier.repeats import RepeatCounter

        return RepeatCounter(self.redis, f"{self.namespace}:repeats")

    @contextlib.contextmanager
    def unless_redis_hangs(self) -> Iterator[None]:
        """After one timeout, fail at once for a while, so that waiting cannot use up every thread."""
        if time.monotonic() < self._resting_until:
            raise redis.TimeoutError("Redis is not answering")
        try:
            yield
        except redis.TimeoutError:
            self._resting_until = time.monotonic() + REST_AFTER_TIMEOUT_SECONDS
            raise


def services() -> Services:
    return cast(Services, current_app.extensions["hamsieve"])
