"""Carries uploaded files to a job through the database, since the job may run on another machine."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path
from typing import IO, Any

from sqlalchemy import delete, func, insert, select, update

from hamsieve.database import writing
from hamsieve.errors import Missing
from hamsieve.models import Job, JobFile, db, now
from hamsieve.services import services
from hamsieve.text import one_line

KEPT_FOR = timedelta(hours=1)
_PIECE_BYTES = 2 * 1024 * 1024
_LONGEST_NAME_BYTES = 200


def _plain_name(sent: str) -> str:
    name = one_line(sent).replace("\\", "/").rpartition("/")[2].lstrip(".")
    return name.encode()[-_LONGEST_NAME_BYTES:].decode(errors="ignore") or "upload"


def enqueue(kind: str, payload: dict[str, Any], files: Sequence[tuple[str, IO[bytes]]]) -> Job:
    """Queue a job once its files are stored, a piece to a transaction so that comments get their turn."""
    job = Job(kind=kind, state="receiving")
    with writing():
        db.session.add(job)
    listed, piece = [], 0
    for name, stream in files:
        first = piece
        while content := stream.read(_PIECE_BYTES):
            with writing(alone=False):
                db.session.execute(insert(JobFile).values(job_id=job.id, piece=piece, content=content))
            piece += 1
        listed.append({"name": _plain_name(name), "pieces": [first, piece]})
    with writing():
        job.payload, job.state = {**payload, "files": listed}, "queued"
    return job


def enqueue_again(earlier: Job, payload: dict[str, Any]) -> Job:
    """Queue a job on the files of a finished one, as when a dry run is followed by the real thing."""
    with writing():
        if earlier.is_open or not db.session.scalar(select(func.count()).where(JobFile.job_id == earlier.id)):
            raise Missing("That upload is no longer kept. Please upload the file again.")
        job = Job(kind=earlier.kind, payload={**earlier.payload, **payload})
        db.session.add(job)
        db.session.flush()
        db.session.execute(update(JobFile).where(JobFile.job_id == earlier.id).values(job_id=job.id))
    return job


@contextlib.contextmanager
def unpacked(job: Job) -> Iterator[list[Path]]:
    """The job's files on disk, in order and under the names that they were sent with."""
    with tempfile.TemporaryDirectory(prefix=f"upload-{job.id}-", dir=services().config.home) as folder:
        paths = []
        for number, file in enumerate(job.payload["files"]):
            path = Path(folder, str(number), file["name"])
            path.parent.mkdir()
            with path.open("wb") as copy:
                for piece in range(*file["pieces"]):
                    stored = select(JobFile.content).where(JobFile.job_id == job.id, JobFile.piece == piece)
                    copy.write(db.session.execute(stored).scalar_one())
            paths.append(path)
        yield paths


def drop_expired() -> None:
    """Exports hold e-mail and IP addresses, so no upload outlives its job for long."""
    cutoff = now() - KEPT_FOR
    abandoned = (Job.state == "receiving") & (Job.created_at < cutoff)
    expired = select(JobFile.job_id, JobFile.piece).join(Job).where((Job.finished_at < cutoff) | abandoned)
    for job_id, piece in db.session.execute(expired.limit(50)).all():
        with writing(alone=False):
            db.session.execute(delete(JobFile).where(JobFile.job_id == job_id, JobFile.piece == piece))
    if db.session.scalar(select(Job.id).where(abandoned).limit(1)):
        with writing():
            cut_off = {"state": "failed", "message": "The upload was cut off.", "finished_at": cutoff}
            db.session.execute(update(Job).where(abandoned).values(cut_off))
    # What a killed job had unpacked.
    for folder in services().config.home.glob("upload-[0-9]*-*"):
        job = db.session.get(Job, int(folder.name.split("-")[1]))
        if job is None or not job.is_open:
            shutil.rmtree(folder, ignore_errors=True)
