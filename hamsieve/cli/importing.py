"""The command that brings another blog in."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from flask import Flask

from hamsieve import jobs
from hamsieve.cli.common import blog, progress_bar, see_through
from hamsieve.errors import Refusal
from hamsieve.moderation import rescoring


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Report what would happen, and change nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
def import_file(file: Path, dry_run: bool, as_json: bool) -> None:
    """Import a WordPress or Disqus export, or an Isso database.

    The format is recognised from the file, which may be zipped or gzipped XML.
    Running it again adds only what is missing.
    """
    from hamsieve.importers.loader import import_export

    with blog() as app:
        with progress_bar("Importing") as progress:
            report = import_export(file, progress, dry_run=dry_run)
        click.echo(json.dumps(report) if as_json else "\n".join(_lines(report)))
        if not dry_run:
            try:
                _bring_the_filter_up_to_date(app)
            except Refusal as refusal:
                raise Refusal(f"The import is complete, but the filter is behind. {refusal}") from refusal


def _bring_the_filter_up_to_date(app: Flask) -> None:
    from hamsieve.serving.startup import ensure_model

    if (retrain := jobs.latest("retrain")) and retrain.is_open:
        see_through(app, retrain, "Retraining")
    if rescoring.any_unscored():
        with progress_bar("Training") as progress:
            ensure_model(app, progress)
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
