"""Runs queued jobs, each in a process of its own so that its memory is returned when it ends."""

import contextlib
import logging
import multiprocessing
import os
import pkgutil
import signal
import sys
import time
from collections.abc import Callable, Iterator
from multiprocessing.process import BaseProcess

from flask import Flask
from redis import RedisError
from sqlalchemy.exc import DBAPIError

from hamsieve import database, jobs
from hamsieve.config import Config
from hamsieve.core import open_blog
from hamsieve.errors import Refusal
from hamsieve.models import Job, db
from hamsieve.services import services
from hamsieve.serving import schedule
from hamsieve.serving.lifeline import end_with_parent
from hamsieve.serving.logs import start_logging
from hamsieve.training import model

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1
_FORESEEN = (Refusal, DBAPIError, *model.NO_SCORE)


def _cause(error: Exception) -> str:
    if isinstance(error, DBAPIError):
        return f"The database failed: {database.cause(error)}."
    if isinstance(error, model.NO_SCORE):
        return f"{model.describe(error)}."
    return str(error) if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"


def _perform(config: Config, attempt: jobs.Attempt, parent_id: int, log_level: int) -> None:
    end_with_parent(parent_id)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    start_logging(log_level)
    try:
        app = open_blog(config)
    except Refusal as refusal:
        sys.exit(str(refusal))
    with app.app_context():
        try:
            run = pkgutil.resolve_name(schedule.JOBS[attempt.kind])
            attempt.finish(run(db.session.get_one(Job, attempt.job_id), attempt.report))
            log.info("Job %s (%s) is done.", attempt.job_id, attempt.kind)
        except Exception as error:
            foreseen = isinstance(error, _FORESEEN)
            log.error(
                "Job %s (%s) failed: %s", attempt.job_id, attempt.kind, _cause(error), exc_info=not foreseen
            )
            db.session.rollback()
            # A database that is away takes no report. The lease runs out and the job is tried again.
            with contextlib.suppress(DBAPIError):
                attempt.fail(_cause(error))


class Worker:
    def __init__(self, app: Flask, *, among_threads: bool = False) -> None:
        self._app = app
        # Forking starts a job half a second sooner, but would copy the locks that other threads hold.
        self._forks = not among_threads
        self._running: dict[jobs.Attempt, BaseProcess] = {}
        self._due: dict[str, float] = {}
        self._troubles: dict[str, str] = {}

    def run_forever(self) -> None:
        chores = [(seconds, name, pkgutil.resolve_name(name)) for name, seconds in schedule.CHORES.items()]
        with self._stopping_jobs():
            while True:
                self._tend_jobs(None)
                for chore in chores:
                    self._every(*chore)
                time.sleep(_POLL_SECONDS)

    def see_through(self, job_id: int, progress: jobs.Progress) -> Job:
        """Wait for one job, running it here unless another worker takes it. Raises if it fails."""
        with self._stopping_jobs():
            while True:
                with self._app.app_context():
                    job = db.session.get_one(Job, job_id)
                if job.state == "failed":
                    raise Refusal(job.message)
                progress(job.progress, job.message)
                if job.state == "done":
                    return job
                self._tend_jobs(job.kind)
                time.sleep(_POLL_SECONDS)

    @contextlib.contextmanager
    def _stopping_jobs(self) -> Iterator[None]:
        try:
            yield
        finally:
            for process in self._running.values():
                process.kill()
                process.join()
            self._every(0, "renew", self._renew_leases)

    def _tend_jobs(self, kind: str | None) -> None:
        self._every(1, "renew", self._renew_leases)
        self._every(0, "claim", lambda: self._start_next(kind))

    def _every(self, seconds: float, name: str, task: Callable[[], object]) -> None:
        if seconds and time.monotonic() < self._due.get(name, 0):
            return
        try:
            with self._app.app_context():
                task()
            if self._troubles.pop(name, None):
                log.info("The worker's task “%s” works again.", name.rpartition(":")[2])
        except Exception as error:
            # Told once, not every second of an outage.
            if self._troubles.get(name) != _cause(error):
                self._troubles[name] = _cause(error)
                log.error(
                    "%s The worker keeps trying.", _cause(error), exc_info=not isinstance(error, _FORESEEN)
                )
            if isinstance(error, RedisError):
                seconds = max(seconds, 2)
        self._due[name] = time.monotonic() + seconds

    def _renew_leases(self) -> None:
        for attempt, process in list(self._running.items()):
            if not (process.is_alive() and attempt.renew()):
                process.kill()
                process.join()
                attempt.give_up()
                del self._running[attempt]

    def _start_next(self, kind: str | None) -> None:
        if job := jobs.claim(kind):
            attempt = jobs.Attempt(job)
            if self._forks:
                # An open connection must not cross a fork.
                db.session.remove()
                db.engine.dispose()
            starter = (
                multiprocessing.get_context("fork") if self._forks else multiprocessing.get_context("spawn")
            )
            arguments = (services().config, attempt, os.getpid(), log.getEffectiveLevel())
            process = starter.Process(target=_perform, args=arguments, daemon=True)
            process.start()
            self._running[attempt] = process
