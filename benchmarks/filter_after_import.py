"""How the filter does before and after an import of approved comments alone.

    python -m benchmarks.filter_after_import FOLDER [--filler TEXTS.jsonl]

FOLDER holds a `.jsonl.gz` for each blog, with a comment and its `label` on each line. Every other real
comment is imported; the rest, and all spam, are scored. The import is made up to its size with the
filler's texts, and then with repeats.
"""

import gzip
import itertools
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean
from xml.sax.saxutils import escape

import click

from benchmarks.load import ROOT
from classifier.records import Comment
from hamsieve.blog import judging
from hamsieve.cli.common import blog
from hamsieve.models import Site
from hamsieve.serving.startup import ensure_model
from hamsieve.text import storable

Row = dict[str, str]


def _export(rows: list[Row]) -> str:
    def tags(**values: object) -> str:
        return "".join(f"<wp:{name}>{escape(storable(str(v)))}</wp:{name}>" for name, v in values.items())

    items = []
    by_post = itertools.groupby(enumerate(rows), lambda pair: (pair[1]["post_title"], pair[1]["post_text"]))
    for post, ((title, body), comments) in enumerate(by_post):
        items.append(f"<item><title>{escape(storable(title))}</title>{tags(post_id=post, status='publish')}")
        items.append(f"<content:encoded>{escape(storable(body))}</content:encoded>")
        for number, row in comments:
            fields = tags(
                comment_id=number,
                comment_approved=1,
                comment_content=row["text"],
                comment_author=row["author"],
                comment_author_url=row["url"],
            )
            items.append(f"<wp:comment>{fields}</wp:comment>")
        items.append("</item>")
    return f"<rss><channel>{''.join(items)}</channel></rss>"


def _share_held(rows: list[Row]) -> float:
    threshold = Site.current().threshold
    comments = (Comment(**{name: text for name, text in row.items() if name != "label"}) for row in rows)
    return mean(judging.score(comment).score > threshold for comment in comments)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--filler", type=click.Path(exists=True, path_type=Path), help="One JSON string a line.")
@click.option("--size", default=20_000, show_default=True)
def main(folder: Path, filler: Path | None, size: int) -> None:
    blogs = [
        [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
        for path in sorted(folder.glob("*.jsonl.gz"))
    ]
    spam, ham = ([[r for r in rows if r["label"] == label] for rows in blogs] for label in ("spam", "ham"))
    taught = sorted((row for rows in ham for row in rows[::2]), key=lambda row: row["post_title"])
    blank = dict.fromkeys(taught[0], "")
    taught += [
        blank | {"text": json.loads(line)} for line in (filler.read_bytes().splitlines() if filler else ())
    ]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(HAMSIEVE_HOME=scratch, DATABASE_URL="", REDIS_URL="")
        export = Path(scratch, "export.xml")
        export.write_text(_export(list(itertools.islice(itertools.cycle(taught), size))), encoding="utf-8")
        with blog() as app:
            ensure_model(app, lambda _share, _step: None)
            for moment in ("Before", "After"):
                if moment == "After":
                    subprocess.run([sys.executable, ROOT / "app.py", "import", export], check=True)
                caught, held = mean(map(_share_held, spam)), mean(_share_held(rows[1::2]) for rows in ham)
                print(f"{moment}: {caught:.1%} of spam and {held:.1%} of real comments held", flush=True)


if __name__ == "__main__":
    main()
