"""Turns training files into one batch of lessons, for the upload page and for `hamsieve train`."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from classifier.records import Comment
from hamsieve import job_files
from hamsieve.database import writing
from hamsieve.jobs import Progress
from hamsieve.models import Batch, Job, db
from hamsieve.text import counted, one_line
from hamsieve.training import files, lessons

KIND = "teach-files"
_STEP = 500
_LONGEST_BATCH_NAME = 200


def _key(comment: Comment) -> str:
    """By content and not by label, so that a corrected file replaces its lessons."""
    return "file:" + hashlib.sha256(json.dumps(astuple(comment)).encode()).hexdigest()[:32]


def teach_files(sources: Sequence[files.Source], progress: Progress) -> list[str]:
    """Store the lessons that are new and ask for a retrain. Returns what happened, in sentences."""
    reading = files.read(sources, lambda share, step: progress(share / 3, step))
    teachings = [
        lessons.Teaching(_key(comment), comment, label) for comment, label in reading.distinct().items()
    ]
    batch = Batch(name=one_line(", ".join(path.resolve().name for path, _ in sources))[:_LONGEST_BATCH_NAME])
    with writing():
        db.session.add(batch)
    added = 0
    for start in range(0, len(teachings), _STEP):
        progress((1 + 2 * start / len(teachings)) / 3, "Saving lessons")
        with writing():
            added += lessons.teach_in_bulk(teachings[start : start + _STEP], batch.id)
            # With the last step, so that no crash can leave every lesson saved and none in effect.
            if added and start + _STEP >= len(teachings):
                lessons.retrain_for_bulk()
    if not added:
        with writing():
            db.session.delete(batch)
    labels = Counter(example.label for example in reading.examples)
    news = f"Added {counted(added, 'lesson')}" if added else "Added no lessons"
    known = f"; {len(teachings) - added:,} taught before" if added < len(teachings) else ""
    repeated = len(reading.examples) - len(set(reading.examples))
    return [
        f"Read {labels['spam']:,} spam and {labels['ham']:,} not spam.",
        f"{news}{known}{f'; {repeated:,} repeated' if repeated else ''}.",
        *reading.notes(),
    ]


def run(job: Job, progress: Progress) -> dict[str, Any]:
    with job_files.unpacked(job) as paths:
        return {"summary": teach_files([(path, job.payload.get("label")) for path in paths], progress)}
