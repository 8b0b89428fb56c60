"""Gets a blog ready: Redis reachable, and a model in it."""

import contextlib
import logging
import signal
import sys
from collections.abc import Callable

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


def warm_up() -> None:
    """Load the model into this process, so that the first reader does not wait for it."""
    with contextlib.suppress(*model.NO_SCORE):
        judging.score(Comment("Hello"))


def run_job_worker(on_ready: Callable[[str | None], None] | None = None) -> None:
    """Work until told to stop. `on_ready` gets the admin's set-up token once pages can be served."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    start_logging()
    app = open_blog()
    if on_ready:
        require_redis(app)
        with app.app_context():
            if rates := services().config.rate_limit:
                parse_rates(rates)
            token = accounts.setup_token()
        # Pages can be read and comments kept without a model; the failure is in the log and on the dashboard.
        with contextlib.suppress(Refusal, RedisError):
            ensure_model(app, lambda _share, _step: None)
        on_ready(token)
    Worker(app).run_forever()
