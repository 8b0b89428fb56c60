"""The database fails under load. Readers are told so, with their text still in the box."""

import contextlib
import resource

import lxml.html
import psutil
import pytest
import requests

from tests.support.servers import eventually
from tests.support.traffic import Traffic


def assert_told_plainly(traffic):
    eventually(lambda: sum(text is not None for text, _ in traffic.refused) >= 10)
    for text, reply in traffic.refused:
        assert reply.status_code == 503, reply.text
        assert "cannot use its database just now" in reply.text
        if text:
            assert lxml.html.fromstring(reply.text).findtext(".//textarea").strip() == text


def test_the_database_down(serve, own_postgres):
    server = serve(DATABASE_URL=own_postgres.url)
    with Traffic(server) as traffic:
        own_postgres.crash()
        assert_told_plainly(traffic)
        for path in ("/", "/posts/welcome", "/healthz", "/login", "/moderate", "/no-such-page"):
            assert traffic.moderator.get(server.url + path).status_code == 503, path
        own = {"text": "A reply by staff", "csrf_token": traffic.moderator.headers["X-CSRF-Token"]}
        assert own["text"] in traffic.moderator.post(f"{server.url}/posts/welcome/comments", own).text

        # Workers that die meanwhile have to come back too.
        for worker in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(worker.cmdline()):
                worker.kill()
        eventually(lambda: server.log.read_text().count("A new worker waits") >= 2)
        own_postgres.start()
        traffic.flows()
    traffic.audit()


def limit_file_size(server, size):
    for process in server.processes():
        with contextlib.suppress(psutil.NoSuchProcess):
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_the_disk_full(serve, tmp_path):
    if not hasattr(psutil.Process, "rlimit"):
        pytest.skip("this system cannot limit the files of a running process")
    server = serve(DATABASE_URL=f"sqlite:///{tmp_path}/blog.sqlite3")
    with Traffic(server) as traffic:
        # Every write to a file now fails, the log's included.
        limit_file_size(server, 0)
        assert_told_plainly(traffic)
        assert requests.get(f"{server.url}/posts/welcome").ok
        limit_file_size(server, resource.RLIM_INFINITY)
        traffic.flows()
    traffic.audit()
    assert traffic.unanswered == []
