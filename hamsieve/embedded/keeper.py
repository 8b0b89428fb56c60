"""Keeps one Redis server running for as long as any Hamsieve process holds a lease on it.

Run as a script, with the standard library alone, so that it stays small. Leases are shared file
locks, which the kernel drops however their holder ends: that is what survives `kill -9`.
"""

import contextlib
import ctypes
import fcntl
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

LEASE_FILE = "lease.lock"
KEEPER_FILE = "keeper.lock"
SNAPSHOT_FILE = "dump.rdb"
_PR_SET_PDEATHSIG = 1


def _die_with_keeper() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _start(program: str, folder: Path, socket_path: str) -> subprocess.Popen[bytes]:
    options = {
        "port": "0",
        "unixsocket": socket_path,
        "unixsocketperm": "600",
        "dir": str(folder),
        "dbfilename": SNAPSHOT_FILE,
        # The snapshot only spares a retrain at the next start, so failing to write it must stop nothing.
        "save": "900 1",
        "stop-writes-on-bgsave-error": "no",
        "shutdown-on-sigterm": "force",
        "loglevel": "warning",
    }
    arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
    return subprocess.Popen([program, *arguments], preexec_fn=_die_with_keeper)


def keep(program: str, folder: Path, socket_path: str) -> None:
    keeper_lock = os.open(folder / KEEPER_FILE, os.O_CREAT | os.O_RDWR, 0o600)
    try:
        fcntl.flock(keeper_lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return
    lease = os.open(folder / LEASE_FILE, os.O_CREAT | os.O_RDWR, 0o600)
    last_lease_ends = threading.Thread(target=fcntl.flock, args=(lease, fcntl.LOCK_EX), daemon=True)
    server = _start(program, folder, socket_path)
    last_lease_ends.start()
    while last_lease_ends.is_alive():
        last_lease_ends.join(0.2)
        if server.poll() is not None:
            if server.returncode > 0:
                # Most likely a snapshot that this server cannot read. SQL can rebuild all of it.
                (folder / SNAPSHOT_FILE).unlink(missing_ok=True)
                time.sleep(0.5)
            server = _start(program, folder, socket_path)
    server.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired):
        server.wait(5)
    server.kill()
    server.wait()
    # Before the lease lock, so that a process waiting for a lease finds the keeper's place free.
    os.close(keeper_lock)


if __name__ == "__main__":
    keep(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
