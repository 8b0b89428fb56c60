import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from redis import Redis

from classifier.corpus import read_comments
from classifier.fitting import fit
from classifier.records import Lesson
from classifier.spam_filter import SpamFilter
from hamsieve.embedded.binary import find_redis_server


@pytest.fixture(scope="session")
def library_socket():
    # A socket's path may not pass about 100 bytes, which pytest's own folders can.
    with tempfile.TemporaryDirectory(prefix="hs") as folder:
        socket = Path(folder) / "redis.sock"
        command = [str(find_redis_server()), "--port", "0", "--unixsocket", str(socket), "--save", ""]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
            while not socket.exists():
                assert server.poll() is None, "Redis did not start"
                time.sleep(0.01)
            yield str(socket)
            server.terminate()


@pytest.fixture
def redis(library_socket):
    with Redis(unix_socket_path=library_socket) as client:
        client.flushall()
        yield client


@pytest.fixture(scope="session")
def starter():
    data = Path(__file__).parents[2] / "data"
    return [
        Lesson(f"{label}-{number}", comment, label, starter=True)
        for label, name in (("ham", "comments.xml"), ("spam", "SpamComments.xml"))
        for number, comment in enumerate(read_comments(data / name))
    ]


@pytest.fixture(scope="session")
def model(starter):
    """Fitted to the whole starter corpus. Only score with it."""
    return fit(starter)


@pytest.fixture(scope="session")
def few(starter):
    return starter[::20]


@pytest.fixture
def spam_filter(redis, few):
    spam_filter = SpamFilter(redis, "test")
    spam_filter.activate(spam_filter.build(few))
    return spam_filter
