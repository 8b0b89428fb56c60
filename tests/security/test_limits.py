"""What is past a limit is refused by web workers that have little memory to spare."""

import contextlib
import http.client
import io
import resource
import zlib

import psutil
import pytest
import requests

from tests.support.blog import REAL
from tests.support.servers import eventually
from tests.support.traffic import signed_in

SPARE_MEMORY = 120 * 1024 * 1024
FORM = "application/x-www-form-urlencoded"
COMMENTS = "/posts/welcome/comments"


@pytest.fixture
def capped(server):
    if not hasattr(psutil.Process, "rlimit"):
        pytest.skip("this system cannot limit the memory of a running process")
    eventually(lambda: len(server.web_workers()) == 2)
    workers = server.web_workers()
    for worker in workers:
        worker.rlimit(resource.RLIMIT_DATA, (worker.memory_info().data + SPARE_MEMORY,) * 2)
    yield server
    assert server.comment(REAL).status_code == 303
    assert server.web_workers() == workers
    assert "Traceback" not in server.log.read_text()


def announce(server, path, size, **headers):
    """The status of a request whose body is never sent: a server that waited for it would hang."""
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=90)) as connection:
        connection.request("POST", path, headers={"Content-Type": FORM, "Content-Length": size, **headers})
        return connection.getresponse().status


def png_of_a_billion_pixels():
    def chunk(content):
        return (len(content) - 4).to_bytes(4) + content + zlib.crc32(content).to_bytes(4)

    header = b"IHDR" + (32_000).to_bytes(4) * 2 + bytes([8, 2, 0, 0, 0])
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(bytes(10**6))) + chunk(b"IEND")
    )


def test_a_body_that_is_too_large_is_refused_unread(blog, admin, capped):
    as_program = {"Authorization": f"Bearer {blog.key}", "Content-Type": "application/json"}
    for path in (COMMENTS, "/posts/welcome/preview", "/login"):
        assert announce(capped, path, 2**21 + 1) == 413, path
    assert announce(capped, "/api/v1/classify", 10**10, **as_program) == 413
    assert announce(capped, "/admin/import", 10**9) == 302

    cookie = f"hamsieve_session={signed_in(capped.url, 'boss').cookies['hamsieve_session']}"
    for path, size in (("/admin/posts/new", 10**8), ("/admin/import", 10**10)):
        assert announce(capped, path, size, Cookie=cookie) == 413, path


def test_what_would_swell_in_memory_is_refused(blog, admin, capped):
    for text in ("> " * 4000 + "a", "- " * 4000 + "a", "*a " * 1500 + "a* " * 1500, "x" * 2_000_000):
        assert capped.comment(text).status_code == 400
    assert requests.post(capped.url + COMMENTS, files=[("text", (None, "a"))] * 5000).status_code == 413

    as_program = {"Authorization": f"Bearer {blog.key}", "Content-Type": "application/json"}
    nested = requests.post(f"{capped.url}/api/v1/classify", "[" * 10**6, headers=as_program)
    assert nested.status_code in (400, 422)

    image = {"image": ("photo.png", io.BytesIO(png_of_a_billion_pixels()))}
    reply = signed_in(capped.url, "boss").post(f"{capped.url}/admin/posts/new", {"do": "image"}, files=image)
    assert reply.status_code == 400
