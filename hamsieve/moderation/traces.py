"""Removes what erased text leaves behind: in the search index, the database's log, and older models."""

import time
from datetime import timedelta
from typing import Any

from sqlalchemy import func, select, text, update

from hamsieve import jobs
from hamsieve.database import is_sqlite, writing
from hamsieve.errors import Unavailable
from hamsieve.models import Generation, Job, Site, db, now
from hamsieve.services import services

_PAUSE_AFTER_FAILURE = timedelta(minutes=1)
_INDEX_PAGES_PER_STEP = 200
_CHECKPOINT_TRIES = 100
_GENERATIONS_AHEAD = 100
_MERGE = text("INSERT INTO comment_words(comment_words, rank) VALUES ('merge', :pages)")
_CHANGES = text("SELECT total_changes()")


def _merge_step(pages: int) -> bool:
    """False once there is nothing left to merge."""
    with writing():
        before = db.session.execute(_CHANGES).scalar_one()
        db.session.execute(_MERGE, {"pages": pages})
        return bool(db.session.execute(_CHANGES).scalar_one() - before > 1)


def _empty_the_log() -> bool:
    with writing():
        # Writers are kept waiting here, so this must not wait long for readers.
        connection = db.session.connection()
        patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
        connection.exec_driver_sql("PRAGMA busy_timeout=100")
        is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
        connection.exec_driver_sql(f"PRAGMA busy_timeout={patience}")
    return not is_busy


def _scrub_sqlite() -> None:
    # The index keeps deleted words until its segments are merged. A negative count starts a merge of all.
    pages = -_INDEX_PAGES_PER_STEP
    while _merge_step(pages):
        pages = _INDEX_PAGES_PER_STEP
    for _ in range(_CHECKPOINT_TRIES):
        if _empty_the_log():
            return
        time.sleep(0.3)
    raise Unavailable("A long read keeps the database's log from being emptied.")


def _scrub_postgresql() -> None:
    db.session.close()
    with db.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql("VACUUM comments, lessons")
        # A run that was cut off leaves one of these behind.
        for leftover in ("ccnew", "ccold"):
            connection.exec_driver_sql(f"DROP INDEX CONCURRENTLY IF EXISTS ix_comments_words_{leftover}")
        # Vacuuming never takes a word out of this kind of index.
        connection.exec_driver_sql("REINDEX INDEX CONCURRENTLY ix_comments_words")


def scrub_database(_job: Job, progress: jobs.Progress) -> dict[str, Any]:
    """The job."""
    progress(0.1, "Rewriting the search index")
    if is_sqlite():
        _scrub_sqlite()
    else:
        _scrub_postgresql()
    return {}


def _try_again(kind: str) -> None:
    last = jobs.latest(kind)
    if not (last and last.state == "failed" and now() - (last.finished_at or now()) < _PAUSE_AFTER_FAILURE):
        jobs.request(kind)


def _drop_generations_before(first_clean: int) -> None:
    with writing():
        site = Site.current()
        if (site.previous_generation or 0) < first_clean:
            site.previous_generation = None
    # Outside the transaction, which a hanging Redis must not hold up. A retrain may begin meanwhile.
    newest = db.session.scalar(select(func.max(Generation.id))) or first_clean
    services().spam_filter.keep_only(range(first_clean, newest + _GENERATIONS_AHEAD))


def finish_erasure() -> None:
    """The chore: sees an erasure through, whatever fails or restarts on the way."""
    site = Site.current()
    position = site.erased_position
    if position is None or jobs.is_open("retrain"):
        return
    first_clean = db.session.scalar(select(func.min(Generation.id)).where(Generation.position >= position))
    is_retrained = first_clean is not None and first_clean <= (site.generation or 0)
    if first_clean and is_retrained:
        _drop_generations_before(first_clean)
    else:
        _try_again("retrain")
    scrub = jobs.latest("erase-traces")
    if scrub and scrub.state != "done":
        _try_again("erase-traces")
    elif is_retrained:
        if services().lease:
            # The embedded server's snapshot would otherwise hold the old generations for a while.
            services().redis.bgsave()
        with writing():
            db.session.execute(
                update(Site).where(Site.erased_position == position).values(erased_position=None)
            )
