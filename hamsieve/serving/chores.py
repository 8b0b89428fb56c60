"""Upkeep that needs nobody to ask for it."""

from datetime import UTC, datetime, time, timedelta

from sqlalchemy import delete

from hamsieve import jobs
from hamsieve.database import writing
from hamsieve.models import Job, Site, db, in_zone, now
from hamsieve.moderation import rescoring
from hamsieve.services import services
from hamsieve.training import model

NIGHTLY_AT = time(3, 30)
_SHORTEST_PAUSE = timedelta(seconds=5)
_LONGEST_PAUSE = timedelta(minutes=1)
_JOBS_KEPT_FOR = timedelta(days=30)


def _pause_after(job: Job, finished_at: datetime) -> timedelta:
    """Longer after a long run that failed, which would otherwise keep a processor busy."""
    took = finished_at - job.created_at if job.state == "failed" else timedelta(0)
    return min(_SHORTEST_PAUSE + 2 * took, _LONGEST_PAUSE)


def _request_unless_just_tried(kind: str) -> None:
    last = jobs.latest(kind)
    if last is None or (last.finished_at and now() - last.finished_at > _pause_after(last, last.finished_at)):
        jobs.request(kind)


def mend_model() -> None:
    """Bring back Redis, then its model, then the verdicts that waited for both."""
    if lease := services().lease:
        lease.ensure_running()
    if not model.repair():
        _request_unless_just_tried("retrain")
    elif rescoring.any_unscored():
        _request_unless_just_tried("score-waiting")


def retrain_nightly() -> None:
    """Retrain once in the hour after 03:30, blog time, if there are new lessons."""
    site, last = Site.current(), jobs.latest("retrain")
    if site.generation is None or model.changes_since_fit() <= 0:
        return
    local = in_zone(now(), site.time_zone)
    night = datetime.combine(local.date(), NIGHTLY_AT, local.tzinfo)
    in_the_hour = timedelta(0) <= local - night < timedelta(hours=1)
    if in_the_hour and (last is None or last.created_at.replace(tzinfo=UTC) < night):
        jobs.request("retrain")


def drop_old_jobs() -> None:
    with writing():
        db.session.execute(delete(Job).where(Job.finished_at < now() - _JOBS_KEPT_FOR))
