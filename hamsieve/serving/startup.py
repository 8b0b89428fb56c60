"""Gets a blog ready: Redis reachable, and a model in it."""

import contextlib
import logging
import time
from collections.abc import Callable

from flask import Flask
from redis import RedisError
from sqlalchemy.exc import DBAPIError

from classifier.records import Comment
from hamsieve import accounts, database, jobs
from hamsieve.blog import judging
from hamsieve.core import open_blog
from hamsieve.errors import Refusal, Unavailable
from hamsieve.services import services
from hamsieve.serving.lifeline import until_terminated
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


def _outwaiting_outage(open_app: Callable[[], Flask]) -> Flask:
    """For a worker of a running server, which has to come back even while the database is away."""
    told = False
    while True:
        try:
            return open_app()
        except Unavailable as outage:
            if not told:
                log.error("%s A new worker waits for it.", outage)
            told = True
            time.sleep(1)


def open_web_app() -> Flask:
    from hamsieve.web import create_app

    start_logging()
    app = _outwaiting_outage(create_app)
    # Loads the model, so that the first reader does not wait for it.
    with app.app_context(), contextlib.suppress(*model.NO_SCORE):
        judging.score(Comment("Hello"))
    return app


@until_terminated()
def run_job_worker(on_ready: Callable[[str | None], None] | None = None) -> None:
    """Work until told to stop. `on_ready` gets the admin's set-up token once pages can be served."""
    start_logging()
    app = open_blog() if on_ready else _outwaiting_outage(open_blog)
    if on_ready:
        require_redis(app)
        with app.app_context():
            if rates := services().config.rate_limit:
                parse_rates(rates)
            try:
                token = accounts.setup_token()
            except DBAPIError as error:
                raise Unavailable(f"The database failed: {database.cause(error)}.") from error
        # Pages can be read and comments kept without a model; the failure is in the log and on the dashboard.
        with contextlib.suppress(Refusal, RedisError, DBAPIError):
            ensure_model(app, lambda _share, _step: None)
        on_ready(token)
    Worker(app).run_forever()
