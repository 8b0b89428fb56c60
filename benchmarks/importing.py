"""Imports generated WordPress exports of growing size, for peak memory and for time per megabyte.

    python -m benchmarks.importing [MEGABYTES]...

Each run is the whole command on a new blog, retrain included, and then a backup and a restore of it.
"""

import contextlib
import itertools
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

import click
import psutil

from benchmarks.load import ROOT
from benchmarks.texts import varied_comments

_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/"
 xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><link>https://blog.example</link>
"""


def _fields(**values: object) -> str:
    return "".join(f"<wp:{name}><![CDATA[{value}]]></wp:{name}>\n" for name, value in values.items())


def write_export(path: Path, megabytes: int, comments_per_post: int) -> int:
    """A third of the comments are replies. Returns how many comments there are."""
    chance, texts = random.Random(0), varied_comments(0)
    number, written_at = 0, datetime(2005, 1, 1)
    with path.open("w", encoding="utf-8") as file:
        file.write(_HEAD)
        for post in itertools.count(1):
            body = "\n\n".join(next(texts)["text"] for _ in range(15))
            file.write(
                f"<item><title>Post {post}</title><link>https://blog.example/archive/post-{post}/</link>"
                f"<category domain='post_tag'>tag {post % 40}</category>"
                f"<content:encoded><![CDATA[{body}]]></content:encoded>"
                + _fields(post_id=post, post_date_gmt=written_at, status="publish", post_type="post")
            )
            for place in range(comments_per_post):
                number, written_at, said = number + 1, written_at + timedelta(minutes=9), next(texts)
                fields = _fields(
                    comment_id=number,
                    comment_author=said["author"],
                    comment_author_email=f"reader{number}@example.com",
                    comment_author_url="",
                    comment_author_IP="192.0.2.1",
                    comment_date=written_at,
                    comment_date_gmt=written_at,
                    comment_content=said["text"],
                    comment_approved=1,
                    comment_type="comment",
                    comment_parent=number - chance.randint(1, place) if place % 3 == 1 else 0,
                    comment_user_id=0,
                )
                file.write(f"<wp:comment>{fields}</wp:comment>\n")
                if number % 1000 == 0 and file.tell() >= megabytes * 1_000_000:
                    break
            file.write("</item>\n")
            if file.tell() >= megabytes * 1_000_000:
                break
        file.write("</channel></rss>\n")
    return number


def _memory(process: psutil.Process) -> int:
    """Of the command, its jobs and its Redis together, with pages that they share counted once."""
    total = 0
    with contextlib.suppress(psutil.NoSuchProcess):
        for member in (process, *process.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                usage = member.memory_full_info()
                total += getattr(usage, "pss", usage.rss)
    return total


def measure(home: Path, *arguments: object) -> tuple[float, float]:
    """Seconds of processor time, and peak megabytes."""
    settings = {
        name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")
    }
    before, peak = resource.getrusage(resource.RUSAGE_CHILDREN), 0
    process = psutil.Popen(
        [sys.executable, str(ROOT / "app.py"), *map(str, arguments)],
        env=settings | {"HAMSIEVE_HOME": str(home)},
        stdout=subprocess.DEVNULL,
    )
    while process.poll() is None:
        peak = max(peak, _memory(process))
        time.sleep(0.1)
    if process.returncode:
        sys.exit(f"hamsieve {arguments[0]} failed.")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, peak / 1e6


@click.command(help=__doc__)
@click.argument("sizes", type=int, nargs=-1)
@click.option("--comments-per-post", default=25, show_default=True)
def main(sizes: tuple[int, ...], comments_per_post: int) -> None:
    first_rates: dict[str, float] = {}
    for megabytes in sizes or (50, 500):
        with tempfile.TemporaryDirectory(prefix="importing-") as scratch:
            export, home, archive = (Path(scratch, name) for name in ("export.xml", "home", "backup.zip"))
            print(f"{megabytes} MB, {write_export(export, megabytes, comments_per_post):,} comments")
            for command, file in (("import", export), ("backup", archive), ("restore", archive)):
                if command == "restore":
                    export.unlink()
                    shutil.rmtree(home)
                seconds, peak = measure(home, command, file)
                ratio = seconds / megabytes / first_rates.setdefault(command, seconds / megabytes)
                print(
                    f"  {command:8}{seconds:7.1f} s of processor time, {ratio:.2f} of the first size's "
                    f"per MB; peak memory {peak:.0f} MB",
                    flush=True,
                )


if __name__ == "__main__":
    main()
