import contextlib
import socket

import requests

from hamsieve.serving.server import THREADS_PER_WORKER
from tests.support.blog import REAL

FORM = "application/x-www-form-urlencoded"


def half_sent(server):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=90)
    head = (
        f"POST /posts/welcome/comments HTTP/1.1\r\nHost: blog\r\nContent-Type: {FORM}\r\nContent-Length: 99"
    )
    connection.sendall(f"{head}\r\n\r\nauthor=Robin&text=I+do+no".encode())
    return connection


def test_senders_that_stall_hold_up_nobody_and_their_half_comments_are_not_stored(server):
    with contextlib.ExitStack() as stalled:
        for _ in range(THREADS_PER_WORKER - 1):
            stalled.enter_context(half_sent(server))
        for _ in range(10):
            assert requests.get(server.url, timeout=90).ok
    server.stop()
    assert sum(server.status()["comments"].values()) == 0


def test_a_comment_sent_in_chunks_is_stored_whole_or_refused(server):
    def send(*chunks):
        address, headers = f"{server.url}/posts/welcome/comments", {"Content-Type": FORM}
        return requests.post(address, iter(chunks), headers=headers, allow_redirects=False).status_code

    assert send(b"author=Robin&text=", REAL.encode()) == 303
    assert send(b"author=Robin&text=Hello&padding=", b"x" * 2_200_000) == 413
    assert sum(server.status()["comments"].values()) == 1
