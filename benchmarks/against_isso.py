"""Hamsieve and Isso, back to back under the same load: `python -m benchmarks.against_isso ISSO_VENV`."""

import contextlib
import json
import tempfile
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import click
import psutil

from benchmarks import load
from benchmarks.texts import varied_comments

COMMENTS_ON_THE_POST = 200
ARRIVALS_PER_SECOND = 10
WORK = ("Post a comment", "Read 200 comments", "Read while comments arrive")


class _StayPut(urllib.request.HTTPRedirectHandler):
    def http_error_303(self, _request: object, reply: object, *_: object) -> object:
        return reply


@dataclass(frozen=True)
class Product:
    serve: Callable[[Path], contextlib.AbstractContextManager[load.Server]]
    read_path: str
    post_path: str
    content_type: str
    encode: Callable[[dict[str, str]], str]

    def post(self, server: load.Server, comment: dict[str, str]) -> None:
        request = urllib.request.Request(
            server.url + self.post_path, self.encode(comment).encode(), {"Content-Type": self.content_type}
        )
        urllib.request.build_opener(_StayPut).open(request).close()


HAMSIEVE = Product(
    load.hamsieve, "/posts/welcome", "/posts/welcome/comments", "application/x-www-form-urlencoded", urlencode
)


def isso(environment: Path) -> Product:
    def serve(folder: Path) -> contextlib.AbstractContextManager[load.Server]:
        port, settings = load.free_port(), folder / "isso.cfg"
        settings.write_text(
            f"[general]\ndbpath = {folder}/isso.db\nhost = http://127.0.0.1:{port}/\n"
            "[guard]\nenabled = false\n"
        )
        command = [f"{environment}/bin/gunicorn", "-w2", f"-b127.0.0.1:{port}", "--preload", "isso.run"]
        return load.running(command, {"ISSO_SETTINGS": str(settings)}, port, "/info")

    # Without a title Isso would fetch the page to find one.
    return Product(
        serve,
        "/?uri=/welcome",
        "/new?uri=/welcome",
        "application/json",
        lambda comment: json.dumps({**comment, "title": "Welcome"}),
    )


@contextlib.contextmanager
def _comments_arriving(post_one: Callable[[], None]) -> Iterator[None]:
    stop = threading.Event()

    def keep_posting() -> None:
        due = time.monotonic()
        while not stop.wait(max(0, due - time.monotonic())):
            post_one()
            due += 1 / ARRIVALS_PER_SECOND

    poster = threading.Thread(target=keep_posting)
    poster.start()
    try:
        yield
    finally:
        stop.set()
        poster.join()


def _megabytes(server: load.Server) -> tuple[float, float]:
    """Proportional and resident size. The second counts shared libraries once for each process."""
    parent = psutil.Process(server.process_id)
    members = {parent, *parent.children(recursive=True)}
    sizes = [member.memory_full_info() for member in members]
    return sum(size.pss for size in sizes) / 1e6, sum(size.rss for size in sizes) / 1e6


def measure(product: Product, seconds: int, seed: int) -> tuple[list[load.Load], tuple[float, float]]:
    comments = varied_comments(seed)
    with tempfile.TemporaryDirectory() as folder, product.serve(Path(folder)) as server:
        bodies = Path(folder, "bodies")
        mixed = islice(varied_comments(seed + 1000, spam_share=0.3), 3000 * seconds)
        bodies.write_text("".join(f"{product.encode(comment)}\n" for comment in mixed))
        for comment in islice(comments, COMMENTS_ON_THE_POST):
            product.post(server, comment)
        memory = _megabytes(server)
        reading = load.wrk(server.url + product.read_path, seconds)
        with _comments_arriving(lambda: product.post(server, next(comments))):
            reading_busy = load.wrk(server.url + product.read_path, seconds)
        # Isso is still answering the readers who left.
        urllib.request.urlopen(server.url + product.read_path).close()
        posting = load.wrk(server.url + product.post_path, seconds, bodies, product.content_type)
    return [posting, reading, reading_busy], memory


def _cells(loads: list[load.Load]) -> str:
    return f"{median(one.per_second for one in loads):,.0f} | {median(one.p99_ms for one in loads):,.0f} ms"


@click.command()
@click.argument("isso_venv", type=click.Path(exists=True, path_type=Path))
@click.option("--seconds", default=5, show_default=True)
@click.option("--rounds", default=3, show_default=True)
def main(isso_venv: Path, seconds: int, rounds: int) -> None:
    """ISSO_VENV is a virtual environment with isso and gunicorn. Prints the median of the rounds."""
    results = [
        (measure(HAMSIEVE, seconds, seed), measure(isso(isso_venv), seconds, seed)) for seed in range(rounds)
    ]
    print("| Work | Hamsieve, a second | p99 | Isso, a second | p99 | Ratio (range) |\n" + "|---" * 6 + "|")
    for row, work in enumerate(WORK):
        ours, theirs = ([result[side][0][row] for result in results] for side in (0, 1))
        ratios = [mine.per_second / other.per_second for mine, other in zip(ours, theirs, strict=True)]
        spread = f"{median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"| {work} | {_cells(ours)} | {_cells(theirs)} | {spread} |")
    failed = [sum(one.failed for result in results for one in result[side][0]) for side in (0, 1)]
    print(f"\nFailed requests, which are not counted above: Hamsieve {failed[0]}, Isso {failed[1]}")
    proportional, resident = max(result[0][1] for result in results)
    print(f"Idle memory of all Hamsieve processes: {proportional:.0f} MB PSS, {resident:.0f} MB RSS summed")


if __name__ == "__main__":
    main()
