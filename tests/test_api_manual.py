"""The manual's page on the JSON API, run as it stands."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.support.manual import examples
from tests.support.servers import ROOT


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not on PATH")
def test_the_examples_run_and_reply_as_their_comments_say(blog, server):
    script = "".join(examples("api.md", "sh"))
    settings = {"PATH": os.environ["PATH"], "HAMSIEVE": server.url, "KEY": blog.key}
    run = subprocess.run(["sh", "-ec", script], env=settings, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for call, reply in zip(re.findall("^api .*", script, re.M), run.stdout.splitlines(), strict=True):
        assert json.loads(reply)
        assert call.partition(" # ")[2] in reply


def test_the_error_shown_is_one_that_the_api_gives(blog):
    reply = blog.api("PUT", "/lessons/1", {"text": "Hello", "label": "eggs"})
    assert [reply.json] == list(map(json.loads, examples("api.md", "json")))


def test_every_metric_is_in_the_manual(blog, reader):
    reader.get("/")
    served = reader.get("/metrics", headers={"Authorization": f"Bearer {blog.key}"}).text
    manual = (ROOT / "docs" / "api.md").read_text()
    assert set(re.findall(r"# TYPE (\w+)", served)) == set(re.findall(r"`(hamsieve_\w+)`", manual))
