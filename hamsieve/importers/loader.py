"""An import from start to end. All is read before the first write, so a bad file changes nothing."""

import contextlib
import sqlite3
import time
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from hamsieve.database import writing
from hamsieve.errors import Refusal, Unavailable
from hamsieve.importers.formats import Export
from hamsieve.importers.load_comments import CommentLoader
from hamsieve.importers.load_posts import PostLoader
from hamsieve.importers.report import Report
from hamsieve.importers.stage import Stage
from hamsieve.jobs import Progress
from hamsieve.models import Site
from hamsieve.text import one_line
from hamsieve.training import lessons

# The share of the progress bar that reading takes.
_READING = 0.4
_SECONDS_BETWEEN_REPORTS = 0.1


def import_export(path: Path, progress: Progress, *, dry_run: bool = False) -> dict[str, Any]:
    """Returns the report. The retrain that it asks for, and the scoring of pending comments, are jobs."""
    report = Report(one_line(path.name), dry_run)
    try:
        with contextlib.closing(Stage(report)) as stage:
            _read(path, stage, report, progress)
            _write(stage, report, progress)
    except sqlite3.OperationalError as error:
        raise Unavailable(
            f"The import's scratch file failed: {error}. Point TMPDIR at more room, and run it again."
        ) from error
    return report.as_json()


def _read(path: Path, stage: Stage, report: Report, progress: Progress) -> None:
    due = 0.0

    def on_record(share: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            progress(_READING * share, "Reading the file")

    export = Export(path, ZoneInfo(Site.current().time_zone), on_record)
    try:
        stage.fill(export)
    except Refusal as refusal:
        raise Refusal(f"{report.file}: {refusal} Nothing was imported.") from refusal
    report.format = export.format
    progress(_READING, "Putting replies in order")
    stage.arrange()


def _write(stage: Stage, report: Report, progress: Progress) -> None:
    """In batches that each stand alone, so that readers can post and a killed import can be run again."""
    transaction = contextlib.nullcontext if report.dry_run else writing
    verb = "Checking" if report.dry_run else "Importing"
    done, share = 0, (1 - _READING) / max(1, stage.post_count + stage.comment_count)
    post_loader = PostLoader(report)
    for posts in stage.posts():
        progress(_READING + done * share, f"{verb} posts")
        with transaction():
            post_ids = post_loader.load(posts)
        stage.place_posts(post_ids)
        done += len(posts)
    comment_loader = CommentLoader(report, stage.comment_count)
    for comments in stage.comments():
        progress(_READING + done * share, f"{verb} comments")
        parents = stage.places_of([c.parent_number for c in comments if c.parent_number is not None])
        with transaction():
            places = comment_loader.load(comments, parents)
        stage.place_comments(places)
        done += len(comments)
    if not report.dry_run and (report.lessons or comment_loader.needs_retrain()):
        lessons.retrain_for_bulk()
