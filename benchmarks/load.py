"""Servers under test, and wrk to load them."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONNECTIONS = 16


@dataclass(frozen=True)
class Server:
    url: str
    process_id: int


@dataclass(frozen=True)
class Load:
    per_second: float
    p99_ms: float
    failed: int


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextlib.contextmanager
def running(command: Sequence[str], settings: dict[str, str], port: int, ready_path: str) -> Iterator[Server]:
    process = subprocess.Popen(
        command,
        env=os.environ | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    server = Server(f"http://127.0.0.1:{port}", process.pid)
    try:
        while process.poll() is None:
            with contextlib.suppress(OSError), urllib.request.urlopen(server.url + ready_path):
                break
            time.sleep(0.1)
        else:
            sys.exit(f"{command[0]} did not start.")
        yield server
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def hamsieve(home: Path) -> contextlib.AbstractContextManager[Server]:
    port = free_port()
    command = [sys.executable, str(ROOT / "app.py"), "serve", "--port", str(port)]
    return running(command, {"HAMSIEVE_HOME": str(home), "HAMSIEVE_RATE_LIMIT": "off"}, port, "/healthz")


def wrk(url: str, seconds: int, bodies: Path | None = None, content_type: str = "") -> Load:
    """GET the address or, given a file with a body on each line, POST those in turn."""
    script = str(Path(__file__).with_name("load.lua"))
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=30s", "-s", script, url]
    posting = ["--", str(bodies), content_type] if bodies else []
    report = subprocess.run(command + posting, capture_output=True, text=True, check=True).stdout
    figures = json.loads(report.splitlines()[-1])
    answered = figures["requests"] - figures["failed"]
    return Load(answered / figures["seconds"], figures["p99_ms"], figures["failed"])
