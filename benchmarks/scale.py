"""Each page, API call and command on a small blog and a large one: `python -m benchmarks.scale`."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import click
import lxml.html
import requests

from benchmarks import filling, load
from benchmarks.texts import varied_comments

STAFF_PAGES = {
    "Queue": "/moderate",
    "Published tab": "/moderate/published",
    "Search, common word": "/moderate/published?q=the",
    "Search, rare word": f"/moderate/published?q={filling.RARE_WORD}",
    "Search, common word in a small tab": "/moderate/deleted?q=the",
    "Search, two words never together": f"/moderate/published?q=the+{filling.RARE_WORD}",
    "Search, e-mail address": "/moderate/published?q=nobody@mail.example",
    "Search, Chinese": "/moderate/published?q=蓝鲸暖气",
    "Spot check": "/moderate/spot-check",
    "Log": "/moderate/log",
    "Model page": "/admin/model",
    "Lessons": "/admin/lessons",
    "Lessons, searching": "/admin/lessons?q=nowhere",
    "Import page": "/admin/import",
    "Admin's posts": "/admin/posts",
    "Post page, uncached": "/posts/welcome",
}
PUBLIC_PAGES = {
    "Post page": "/posts/welcome",
    "Front page": "/",
    "Post search": "/search?q=thanks",
    "Feed": "/feed.xml",
    "Sitemap": "/sitemap.xml",
}
Task = Callable[[], object]


def _call(session: requests.Session, method: str, url: str, **options: object) -> requests.Response:
    reply = session.request(method, url, allow_redirects=False, **options)  # type: ignore[arg-type]
    reply.raise_for_status()
    return reply


def _token(staff: requests.Session, url: str) -> str:
    return str(lxml.html.fromstring(staff.get(url).text).xpath("//input[@name='csrf_token']/@value")[0])


def _tasks(url: str, key: str, home: Path) -> dict[str, Task]:
    staff, reader, program = requests.Session(), requests.Session(), requests.Session()
    staff.post(f"{url}/login", {**filling.ADMIN, "csrf_token": _token(staff, f"{url}/login")})
    staff.headers["X-CSRF-Token"] = _token(staff, f"{url}/account")
    program.headers["Authorization"] = f"Bearer {key}"
    said = varied_comments(2, spam_share=0.3)
    undecided = lxml.html.fromstring(staff.get(f"{url}/moderate/held").text).xpath(
        "//input[@name='selected']/@value"
    )

    def command(*arguments: str) -> None:
        settings = os.environ | {"HAMSIEVE_HOME": str(home)}
        subprocess.run(
            [sys.executable, load.ROOT / "app.py", *arguments], env=settings, check=True, capture_output=True
        )

    return {
        **{name: partial(_call, staff, "GET", url + path) for name, path in STAFF_PAGES.items()},
        **{name: partial(_call, reader, "GET", url + path) for name, path in PUBLIC_PAGES.items()},
        "Post a comment": lambda: _call(reader, "POST", f"{url}/posts/welcome/comments", data=next(said)),
        "Mark as spam": lambda: _call(
            staff, "POST", f"{url}/moderate/decisions", data={"act": f"spam {undecided.pop()}"}
        ),
        "API: classify": lambda: _call(program, "POST", f"{url}/api/v1/classify", json=next(said)),
        "API: lesson": lambda: _call(
            program, "PUT", f"{url}/api/v1/lessons/a", json=next(said) | {"label": "ham"}
        ),
        "API: model": partial(_call, program, "GET", f"{url}/api/v1/model"),
        "Metrics": partial(_call, program, "GET", f"{url}/metrics"),
        "`hamsieve status`": partial(command, "status"),
        "`hamsieve classify`": partial(command, "classify", "Thanks, that fixed it."),
    }


@contextlib.contextmanager
def _blog(folder: Path, count: int) -> Iterator[dict[str, Task]]:
    home, key_file = folder / str(count), folder / f"{count}.key"
    if not key_file.exists():
        key_file.write_text(filling.fill(home, count))
    with load.hamsieve(home) as server:
        yield _tasks(server.url, key_file.read_text(), home)


def _milliseconds(task: Task) -> float:
    start = time.perf_counter()
    task()
    return (time.perf_counter() - start) * 1000


@click.command()
@click.option("--small", default=10_000, show_default=True)
@click.option("--large", default=1_000_000, show_default=True)
@click.option(
    "--keep", type=click.Path(exists=True, path_type=Path), help="A folder in which to reuse the blogs."
)
def main(small: int, large: int, keep: Path | None) -> None:
    """Prints the median of 15 calls, made to the two blogs in turn."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        _blog(keep or Path(scratch), small) as on_small,
        _blog(keep or Path(scratch), large) as on_large,
    ):
        print(f"| Work | {small:,} comments | {large:,} | Ratio |\n|---|---|---|---|")
        for name in on_small:
            pairs = [(_milliseconds(on_small[name]), _milliseconds(on_large[name])) for _ in range(15)]
            few, many = map(median, zip(*pairs, strict=True))
            print(f"| {name} | {few:.1f} ms | {many:.1f} ms | {many / few:.1f} |", flush=True)


if __name__ == "__main__":
    main()
