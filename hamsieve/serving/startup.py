"""Gets a blog ready: Redis reachable, and a model in it."""

import contextlib
import fcntl
import gc
import logging
import os
import threading
import time

from flask import Flask
from redis import RedisError

from classifier.records import Comment
from hamsieve import accounts, jobs
from hamsieve.blog import judging
from hamsieve.core import open_blog
from hamsieve.errors import Refusal, Unavailable
from hamsieve.services import services
from hamsieve.serving.logs import start_logging
from hamsieve.serving.worker import Worker
from hamsieve.throttle import parse_rates
from hamsieve.training import model

log = logging.getLogger(__name__)


def require_redis(app: Flask) -> None:
    with app.app_context():
        try:
            services().redis.ping()
        except RedisError as error:
            raise Unavailable(f"Cannot reach Redis: {str(error).rstrip('.')}.") from error


def ensure_model(app: Flask, progress: jobs.Progress) -> None:
    """Return once a current model serves, training one if need be."""
    require_redis(app)
    with app.app_context():
        if model.repair():
            return
        log.info("Training the filter.")
        job_id = jobs.request("retrain").id
    Worker(app).see_through(job_id, progress)


def prepare() -> tuple[Flask, str | None]:
    """Check the settings, migrate and train. Gives the admin's set-up token, if there is no admin yet."""
    start_logging()
    app = open_blog()
    require_redis(app)
    with app.app_context():
        if rates := services().config.rate_limit:
            parse_rates(rates)
        token = accounts.setup_token()
    # Pages can be read and comments kept without a model; the failure is in the log and on the dashboard.
    with contextlib.suppress(Refusal, RedisError):
        ensure_model(app, lambda _share, _step: None)
    return app, token


def _web_app_after_any_outage() -> Flask:
    """A worker of a running server has to come back even while the database is away."""
    from hamsieve.web import create_app

    told = False
    while True:
        try:
            return create_app()
        except Unavailable as outage:
            if not told:
                log.error("%s A new worker waits for it.", outage)
            told = True
            time.sleep(1)


def _tend_jobs_in_turn(app: Flask) -> None:
    """One web worker of a server does this, and another takes over if it dies."""
    fcntl.flock(os.open(app.instance_path, os.O_RDONLY), fcntl.LOCK_EX)
    Worker(app, among_threads=True).run_forever()


def open_web_app() -> Flask:
    start_logging()
    app = _web_app_after_any_outage()
    # Loads the model, so that the first reader does not wait for it.
    with app.app_context(), contextlib.suppress(*model.NO_SCORE):
        judging.score(Comment("Hello"))
    # What is loaded by now stays, so the collector need not pause requests to look through it.
    gc.freeze()
    # A thread, since a process that only waited for jobs would be a quarter of the blog's memory.
    threading.Thread(target=_tend_jobs_in_turn, args=(app,), name="jobs", daemon=True).start()
    return app
