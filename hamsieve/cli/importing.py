"""The command that brings another blog in."""

import json
import os
import signal
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click
from flask import Flask

from hamsieve import jobs
from hamsieve.cli.common import blog, have_model, progress_bar, see_through
from hamsieve.errors import Refusal
from hamsieve.moderation import rescoring
from hamsieve.serving.lifeline import end_with_parent


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Report what would happen, and change nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
def import_file(file: Path, dry_run: bool, as_json: bool) -> None:
    """Import a WordPress or Disqus export, or an Isso database.

    The format is recognised from the file, which may be zipped or gzipped XML.
    Running it again adds only what is missing.
    """
    # In a process of its own, so that its memory is returned before the retrain needs it.
    with ProcessPoolExecutor(1, get_context("fork"), end_with_parent, (os.getpid(),)) as apart:
        try:
            report = apart.submit(_import, file, dry_run).result()
        except BrokenProcessPool as error:
            raise Refusal("The import was killed. Run it again to complete it.") from error
    click.echo(json.dumps(report) if as_json else "\n".join(_lines(report)))
    if not dry_run:
        try:
            with blog() as app:
                _bring_the_filter_up_to_date(app)
        except Refusal as refusal:
            raise Refusal(f"The import is complete, but the filter is behind. {refusal}") from refusal


def _import(file: Path, dry_run: bool) -> dict[str, Any]:
    from hamsieve.importers.loader import import_export

    signal.signal(signal.SIGINT, signal.default_int_handler)
    with blog(), progress_bar("Importing") as progress:
        return import_export(file, progress, dry_run=dry_run)


def _bring_the_filter_up_to_date(app: Flask) -> None:
    if (retrain := jobs.latest("retrain")) and retrain.is_open:
        see_through(app, retrain, "Retraining")
    if rescoring.any_unscored():
        have_model(app)
        see_through(app, jobs.request("score-waiting", fresh=True), "Scoring pending comments")


def _lines(report: dict[str, Any]) -> Iterator[str]:
    yield f"{report['file']}: an export from {report['format']}."
    for section in report["records"]:
        yield (
            "{kind}: {found:,} found, {imported:,} imported, "
            "{already_there:,} already there, {skipped:,} skipped"
        ).format(**section)
        for row in section["reasons"]:
            yield f"{row['count']:>9,} {row['outcome'].replace('_', ' ')}: {row['reason']}"
    yield "Lessons: {ham:,} ham, {spam:,} spam".format(**report["lessons"])
    yield from report["notes"]
    if report["dry_run"]:
        yield "This was a dry run: nothing was changed."
