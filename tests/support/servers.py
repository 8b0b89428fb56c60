"""Real processes for tests: Redis, databases, and Hamsieve itself."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

import psutil
import psycopg
import pytest
import redis
import requests

from hamsieve.embedded.binary import find_redis_server

ROOT = Path(__file__).resolve().parents[2]
# The address of a PostgreSQL server on which tests may create databases. Unset, they use SQLite.
POSTGRES = os.environ.get("HAMSIEVE_TEST_POSTGRES")
PASSWORD = "correct horse battery"


def eventually(condition, seconds=90):
    """Wait for something that happens in the background, and return it. The limit only ends a hang."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def needed_program(name, *folders):
    """The program's path. Without it the test is skipped, except in CI."""
    if found := shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)])):
        return Path(found)
    assert not os.environ.get("CI"), f"CI must run the tests that need {name}"
    pytest.skip(f"{name} is not installed")


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="redis")
        self.folder = Path(self._folder.name)
        self.url = f"unix://{self.folder}/socket"
        self.client = redis.Redis.from_url(self.url)
        self.start()

    def start(self):
        options = ["--port", "0", "--unixsocket", f"{self.folder}/socket", "--dir", self.folder, "--save", ""]
        self.process = subprocess.Popen([find_redis_server(), *options], stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def _answers(self):
        with contextlib.suppress(redis.RedisError):
            return self.client.ping()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.kill()
        self._folder.cleanup()


class PostgresServer:
    """A server of the test's own, which it may stop."""

    def __init__(self):
        self._programs = needed_program("initdb", *Path("/usr/lib/postgresql").glob("*/bin")).resolve().parent
        self._folder = tempfile.TemporaryDirectory(prefix="postgres")
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder.name, self._user)
        self._port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        self._run("initdb", "--username", "postgres", "--auth", "trust", "--encoding", "UTF8", "--no-sync")
        self.start()

    def _run(self, name, *arguments, check=True):
        command = [self._programs / name, "-D", self._folder.name, *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=check, stdout=subprocess.DEVNULL)

    def start(self):
        self._run(
            "pg_ctl", "start", "-o", f"-p {self._port} -k '' -c fsync=off", "-l", f"{self._folder.name}/log"
        )

    def crash(self):
        self._run("pg_ctl", "stop", "--mode", "immediate", check=False)

    def close(self):
        self.crash()
        self._folder.cleanup()


@contextlib.contextmanager
def new_database():
    """Settings that name an empty database of the kind under test."""
    if not POSTGRES:
        yield {}
        return
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield {"DATABASE_URL": f"{POSTGRES.rpartition('/')[0]}/{name}"}
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _as_in_a_terminal():
    """Tests that run in the background, or under nohup, would pass on signals as ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Installation:
    """The `hamsieve` command on one set of settings, and the server that it starts."""

    def __init__(self, folder, program=(sys.executable, str(ROOT / "app.py")), **settings):
        ours = ("HAMSIEVE_", "REDIS_URL", "DATABASE_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.settings = {"HAMSIEVE_HOME": str(folder / "home"), "HAMSIEVE_RATE_LIMIT": "off", **settings}
        self._program, self._inherited = program, inherited
        self.home = Path(self.settings["HAMSIEVE_HOME"])
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self.process = None

    def _command(self, *arguments):
        return {"args": [*self._program, *map(str, arguments)], "env": {**self._inherited, **self.settings}}

    def run(self, *arguments, stdin="", check=True):
        done = subprocess.run(**self._command(*arguments), input=stdin, capture_output=True, text=True)
        assert not check or done.returncode == 0, done.stderr
        return done

    def status(self):
        return json.loads(self.run("status", "--json").stdout)

    def create_user(self, name, role):
        self.run("user", "create", name, "--role", role, "--password-stdin", stdin=PASSWORD)

    def launch(self, *arguments):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                **self._command(*arguments),
                stdout=log,
                stderr=log,
                start_new_session=True,
                preexec_fn=_as_in_a_terminal,
            )

    def start(self, command="serve", wait=True):
        self.launch(command, "--port", self.port)
        if wait:
            eventually(self.is_healthy)
        return self

    def processes(self):
        """The living descendants of the server, and the server itself."""
        parent = psutil.Process(self.process.pid)
        return [process for process in (parent, *parent.children(recursive=True)) if is_alive(process)]

    def web_workers(self):
        def listens(process):
            with contextlib.suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                return any(found.status == psutil.CONN_LISTEN for found in process.net_connections())

        return list(filter(listens, self.processes()[1:]))

    def is_healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        with contextlib.suppress(requests.ConnectionError):
            return requests.get(f"{self.url}/healthz").ok

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(60)

    def comment(self, text, author="Robin", slug="welcome", **fields):
        form = {"text": text, "author": author, **fields}
        return requests.post(f"{self.url}/posts/{slug}/comments", form, allow_redirects=False)
