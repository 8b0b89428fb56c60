"""The queue of background jobs. `serving.worker` runs them."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from sqlalchemy import or_, select, update

from hamsieve.database import writing
from hamsieve.models import Job, db, now

# A worker renews its lease every second. One that has not for this long is taken for dead.
LEASE = timedelta(seconds=10)
MOST_ATTEMPTS = 3
_OPEN = ("queued", "running")

# Takes the share done, 0 to 1, and a few words on the step under way.
Progress = Callable[[float, str], None]


def enqueue(kind: str, payload: dict[str, Any] | None = None) -> Job:
    job = Job(kind=kind, payload=payload or {})
    with writing():
        db.session.add(job)
    return job


def request(kind: str, *, fresh: bool = False) -> Job:
    """Join the open job of this kind, or queue one. With `fresh`, one that has begun will not do."""
    states = ("queued",) if fresh else _OPEN
    with writing():
        joined = db.session.scalar(select(Job).where(Job.kind == kind, Job.state.in_(states)).limit(1))
        return joined or enqueue(kind)


def latest(kind: str) -> Job | None:
    newest = select(Job).where(Job.kind == kind).order_by(Job.id.desc()).limit(1)
    return db.session.scalar(newest.execution_options(populate_existing=True))


def is_open(kind: str) -> bool:
    return (
        db.session.scalar(select(Job.id).where(Job.kind == kind, Job.state.in_(_OPEN)).limit(1)) is not None
    )


def _claimable(kind: str | None) -> Job | None:
    busy = select(Job.kind).where(Job.state == "running", Job.leased_until >= now())
    waiting = select(Job).where(
        Job.state.in_(_OPEN),
        or_(Job.state == "queued", Job.leased_until < now()),
        Job.kind.not_in(busy),
    )
    if kind:
        waiting = waiting.where(Job.kind == kind)
    return db.session.scalar(waiting.order_by(Job.id).limit(1))


def claim(kind: str | None = None) -> Job | None:
    """Take the oldest job whose kind is not running anywhere, or whose worker has died."""
    if _claimable(kind) is None:
        return None
    with writing():
        job = _claimable(kind)
        if job is None:
            return None
        if job.attempts >= MOST_ATTEMPTS:
            job.state, job.finished_at = "failed", now()
            job.message = f"It was cut off {job.attempts} times. The machine may be short of memory."
            return None
        job.state, job.attempts, job.leased_until = "running", job.attempts + 1, now() + LEASE
        return job


class Attempt:
    """One worker's run of a job. It writes nothing once another has taken the job over."""

    def __init__(self, job: Job) -> None:
        self.job_id, self.kind, self._number = job.id, job.kind, job.attempts
        self._reported = (0.0, "")

    def _set(self, **values: object) -> bool:
        still_mine = (Job.id == self.job_id, Job.attempts == self._number, Job.state == "running")
        change = update(Job).where(*still_mine).values(**values).returning(Job.id)
        with writing(alone=False):
            return db.session.scalar(change.execution_options(synchronize_session=False)) is not None

    def renew(self) -> bool:
        return self._set(leased_until=now() + LEASE)

    def give_up(self) -> None:
        self._set(leased_until=now() - LEASE)

    def report(self, share: float, step: str) -> None:
        reported_at, reported_step = self._reported
        if step != reported_step or time.monotonic() - reported_at > 0.25:
            self._reported = (time.monotonic(), step)
            self._set(progress=share, message=step)

    def finish(self, result: dict[str, Any] | None) -> None:
        self._set(state="done", progress=1.0, message="", result=result, finished_at=now())

    def fail(self, cause: str) -> None:
        self._set(state="failed", message=cause, finished_at=now())
