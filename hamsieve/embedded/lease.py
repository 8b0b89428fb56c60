"""One process's claim on the embedded Redis, which the server and any commands share."""

import atexit
import contextlib
import fcntl
import hashlib
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from hamsieve.embedded import keeper
from hamsieve.embedded.binary import find_redis_server
from hamsieve.errors import Unavailable

_LONGEST_SOCKET_PATH = 100
_START_SECONDS = 20


class RedisLease:
    def __init__(self, home: Path) -> None:
        self.folder = home / "redis"
        self.folder.mkdir(mode=0o700, exist_ok=True)
        self.socket_path = socket_path_in(self.folder)
        self._lease = os.open(self.folder / keeper.LEASE_FILE, os.O_CREAT | os.O_RDWR, 0o600)
        self._keeper: subprocess.Popen[bytes] | None = None
        fcntl.flock(self._lease, fcntl.LOCK_SH)
        atexit.register(self.release)

    def ensure_running(self) -> None:
        """Start the keeper if there is none, and wait until Redis is up."""
        deadline = time.monotonic() + _START_SECONDS
        while not self._is_up():
            if time.monotonic() > deadline:
                raise Unavailable(f"The embedded Redis did not start; see {self.folder / 'redis.log'}.")
            # A keeper that finds another at work leaves at once, so starting one is always safe.
            if self._keeper is None or self._keeper.poll() is not None:
                self._keeper = self._start_keeper()
            time.sleep(0.01)

    def release(self) -> None:
        """Give up the lease and, if it was the last, wait until Redis has stopped."""
        atexit.unregister(self.release)
        with contextlib.suppress(BlockingIOError, FileNotFoundError):
            try:
                fcntl.flock(self._lease, fcntl.LOCK_EX | fcntl.LOCK_NB)
            finally:
                os.close(self._lease)
            self._wait_for_keeper()

    def _wait_for_keeper(self) -> None:
        deadline = time.monotonic() + 3
        with (self.folder / keeper.KEEPER_FILE).open() as place:
            while time.monotonic() < deadline:
                with contextlib.suppress(BlockingIOError):
                    fcntl.flock(place, fcntl.LOCK_SH | fcntl.LOCK_NB)
                    return
                time.sleep(0.01)

    def _is_up(self) -> bool:
        """Listening is not enough: Redis does that before it loads its snapshot, or dies of it."""
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(2)
            try:
                probe.connect(self.socket_path)
                probe.sendall(b"PING\r\n")
                return probe.recv(8) not in (b"", b"-LOADING")
            except (TimeoutError, BlockingIOError):
                # It hangs, which a second server would not mend. Its callers know how to do without it.
                return True
            except OSError:
                return False

    def _start_keeper(self) -> subprocess.Popen[bytes]:
        script = [sys.executable, "-I", "-S", keeper.__file__]
        with (self.folder / "redis.log").open("ab") as log:
            return subprocess.Popen(
                [*script, find_redis_server(), str(self.folder), self.socket_path],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )


def socket_path_in(folder: Path) -> str:
    beside_state = folder / "redis.sock"
    if len(bytes(beside_state)) <= _LONGEST_SOCKET_PATH:
        return str(beside_state)
    # Not TMPDIR: every process of this blog must arrive at the same short path.
    private = Path("/tmp") / f"hamsieve-{os.getuid()}"
    private.mkdir(mode=0o700, exist_ok=True)
    found = private.lstat()
    if found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise Unavailable(f"{private} is not private to this user; remove it, or shorten HAMSIEVE_HOME.")
    return str(private / f"{hashlib.sha256(bytes(folder)).hexdigest()[:24]}.sock")
