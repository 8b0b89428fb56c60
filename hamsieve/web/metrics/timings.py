"""A histogram of requests that is right across worker processes, and goes on while Redis is away.

Each process adds to a memory-mapped file of its own, in the format of prometheus_client's
multiprocess mode, and a scrape sums the files. That mode itself would leave one file for every
process that ever ran. Here a new process takes over the file of one that has ended.
"""

# mypy: disable-error-code="no-untyped-call"

import bisect
import contextlib
import fcntl
import itertools
import logging
import struct
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import IO

from prometheus_client.core import Metric
from prometheus_client.mmap_dict import MmapedDict, mmap_key
from prometheus_client.multiprocess import MultiProcessCollector

log = logging.getLogger(__name__)

NAME = "hamsieve_request_duration_seconds"
BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0, float("inf"))
# Written out in full at the start: on a full disk, touching a hole in a mapped file kills the process.
_FILE_BYTES = 1024 * 1024
_DAMAGED = (RuntimeError, ValueError, struct.error)


@cache
def _keys(endpoint: str, status: int) -> list[str]:
    """Those of a series' buckets, then that of its sum."""

    def key(suffix: str, **more: str) -> str:
        labels = {"endpoint": endpoint, "status": str(status), **more}
        return mmap_key(NAME, NAME + suffix, list(labels), list(labels.values()), "Time to answer a request.")

    return [*(key("_bucket", le=str(bound)) for bound in BOUNDS), key("_sum")]


class Timings:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._claim: IO[bytes] | None = None
        self._values: MmapedDict | None = None
        self._has_tried = False
        self._series: set[tuple[str, int]] = set()

    def observe(self, endpoint: str, status: int, seconds: float) -> None:
        keys = _keys(endpoint, status)
        with self._lock:
            if not self._has_tried:
                self._has_tried = True
                self._open()
            if self._values is None:
                return
            amounts = {keys[bisect.bisect_left(BOUNDS, seconds)]: 1, keys[-1]: seconds}
            if (endpoint, status) not in self._series:
                # A histogram must show its empty buckets too.
                self._series.add((endpoint, status))
                amounts = dict.fromkeys(keys, 0.0) | amounts
            for key, amount in amounts.items():
                self._values.write_value(key, self._values.read_value(key)[0] + amount, 0)

    def collect(self) -> Iterable[Metric]:
        merged: Iterable[Metric] = MultiProcessCollector.merge(map(str, self._folder.glob("histogram_*.db")))
        return merged

    def _open(self) -> None:
        try:
            self._folder.mkdir(exist_ok=True)
            path = self._claim_a_file()
            with contextlib.suppress(*_DAMAGED):
                if path.exists() and path.stat().st_size >= _FILE_BYTES:
                    self._values = MmapedDict(path)
                    return
            path.write_bytes(bytes(_FILE_BYTES))
            self._values = MmapedDict(path)
        except OSError as error:
            log.warning(
                "This process counts no requests, as it cannot write to %s: %s.", self._folder, error.strerror
            )

    def _claim_a_file(self) -> Path:
        numbers = itertools.count()
        while True:
            path = self._folder / f"histogram_{next(numbers)}.db"
            # Held open, and so locked, for as long as this process lives.
            self._claim = path.with_suffix(".lock").open("wb")
            with contextlib.suppress(BlockingIOError):
                fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return path
            self._claim.close()
