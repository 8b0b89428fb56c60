"""Serves a blog with an installed `hamsieve` program, from an empty folder, and comments on it."""

import contextlib
import sys
import tempfile
from pathlib import Path

import requests

from tests.support.blog import REAL, spam
from tests.support.servers import Installation


def try_blog(program, **settings):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        blog = Installation(Path(folder), program=[program], **settings)
        try:
            blog.start()
            assert [blog.comment(text).status_code for text in (REAL, spam())] == [303, 303]
            assert REAL in requests.get(f"{blog.url}/posts/welcome").text
            assert requests.get(f"{blog.url}/static/base.css").ok
            assert blog.status()["comments"] == {"published": 1, "held": 1, "spam": 0, "deleted": 0}
        finally:
            blog.stop()


if __name__ == "__main__":
    try_blog(sys.argv[1])
    print("It serves on the system's Redis.")
    try_blog(sys.argv[1], PATH="/nowhere")
    print("It serves with no Redis installed.")
