"""Replaces the blog with an archive's, in one transaction, whether or not a server is running on it."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, delete, exists, func, insert, select, text, update
from sqlalchemy.exc import DataError, IntegrityError

from hamsieve import database, jobs
from hamsieve.backup import saving, tables
from hamsieve.backup.archive import Archive
from hamsieve.backup.upgrading import Source, current_rows
from hamsieve.blog import welcome
from hamsieve.errors import Conflict
from hamsieve.jobs import Progress
from hamsieve.models import Base, Comment, Job, JobFile, Post, Site, db, now
from hamsieve.services import services

# A blog has rows in these before anyone has put anything into it.
_FURNISHED = ("site", "posts", "generations")


@dataclass(frozen=True)
class Restored:
    retrain: Job
    # A backup of what was replaced, if there was anything.
    set_aside: Path | None
    has_new_secret: bool


def restore(archive: Archive, progress: Progress, *, replace: bool) -> Restored:
    """`archive` has been verified. The model is rebuilt by the job that this asks for."""
    with current_rows(archive) as source:
        try:
            with database.writing():
                connection = db.session.connection()
                if not database.is_sqlite():
                    # Comments are stored without the writers' lock, and one could slip past the safety copy.
                    names = ", ".join(table.name for table in tables.backed_up(Base.metadata))
                    connection.execute(text(f"LOCK TABLE {names} IN EXCLUSIVE MODE"))
                set_aside = _set_aside(progress, replace) if _holds_anything(connection) else None
                old_secret = Site.current().secret
                _replace_rows(connection, archive, source, progress)
                _end_jobs(connection)
                # Before the commit, so that no crash leaves the old model serving the new rows.
                _empty_redis()
                return Restored(jobs.enqueue("retrain"), set_aside, Site.current().secret != old_secret)
        except (IntegrityError, DataError) as error:
            raise archive.damaged(database.cause(error)) from error


def _holds_anything(connection: Connection) -> bool:
    others = (table for table in tables.backed_up(Base.metadata) if table.name not in _FURNISHED)
    written = exists().where((Post.body != welcome.BODY) | (Post.id != 1))
    return any(
        connection.scalar(select(rows)) for rows in (written, *(exists().select_from(t) for t in others))
    )


def _set_aside(progress: Progress, replace: bool) -> Path:
    home = services().config.home
    if not replace:
        raise Conflict(
            "This blog is not empty, and a restore would replace all of it. Restore into a new HAMSIEVE_HOME "
            f"and database, or add --replace, which first saves this blog in {home / 'backups'}."
        )
    path = home / "backups" / saving.dated_name(f"before-restore-{secrets.token_hex(2)}")
    saving.save(path, progress)
    return path


def _replace_rows(connection: Connection, archive: Archive, source: Source, progress: Progress) -> None:
    blog_id, site_revision = connection.execute(select(Site.blog_id, Site.revision)).one()
    # Running workers cache pages by id and revision, so the restored revisions start above all of theirs.
    revision_floor = connection.execute(select(func.coalesce(func.max(Comment.revision) + 1, 0))).scalar_one()
    given_out = tables.last_ids(connection)
    wanted = tables.backed_up(Base.metadata)
    for table in reversed(wanted):
        connection.execute(delete(table))
    done, total = 0, sum(archive.manifest.rows.values())
    for table in wanted:
        for rows in source(table):
            if table.name == Comment.__tablename__:
                rows = [row | {"revision": row["revision"] + revision_floor} for row in rows]
            connection.execute(insert(table), tables.before_triggers(table, rows))
            done += len(rows)
            progress(min(1, done / total), "Restoring")
        if last := max(given_out.get(table.name, 0), archive.manifest.last_ids.get(table.name, 0)):
            tables.set_last_id(connection, table.name, last)
    # The blog keeps its own keys in Redis: its server still uses them, and the original may share that Redis.
    own = update(Site).values(
        blog_id=blog_id, revision=Site.revision + site_revision + 1, generation=None, previous_generation=None
    )
    connection.execute(own)


def _end_jobs(connection: Connection) -> None:
    """A worker kills a job whose row no longer says that it is running."""
    connection.execute(delete(JobFile))
    connection.execute(delete(Job).where(Job.finished_at.is_not(None)))
    connection.execute(update(Job).values(state="failed", message="A restore ended it.", finished_at=now()))


def _empty_redis() -> None:
    redis = services().redis
    for key in redis.scan_iter(f"{services().namespace}:*", count=1000):
        redis.unlink(key)
