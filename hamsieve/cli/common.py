"""What commands share: an open blog, and a progress bar."""

import contextlib
from collections.abc import Iterator

from flask import Flask
from redis import RedisError
from sqlalchemy.exc import DBAPIError

from hamsieve import database
from hamsieve.core import open_blog
from hamsieve.errors import Unavailable
from hamsieve.jobs import Progress
from hamsieve.models import Job, db
from hamsieve.training import model


@contextlib.contextmanager
def blog() -> Iterator[Flask]:
    """The blog that the environment names, with a failing server told in one sentence."""
    app = open_blog()
    try:
        with app.app_context():
            yield app
    except DBAPIError as error:
        raise Unavailable(f"The database failed: {database.cause(error)}.") from error
    except RedisError as error:
        raise Unavailable(f"{model.describe(error)}.") from error


@contextlib.contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """Drawn on standard error, and only on a terminal."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    # Redrawn on each report and not by a thread, since jobs fork while the bar is up.
    with progress.Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share, step: bar.update(task, completed=share, description=step or title, refresh=True)


def see_through(app: Flask, job: Job, title: str) -> Job:
    """Wait for a job behind a progress bar, running it here if no server takes it first."""
    from hamsieve.serving.startup import require_redis
    from hamsieve.serving.worker import Worker

    require_redis(app)
    job_id = job.id
    db.session.close()
    with progress_bar(title) as progress:
        return Worker(app).see_through(job_id, progress)


def have_model(app: Flask) -> None:
    """Return once a current model serves, training one behind a progress bar if need be."""
    from hamsieve.serving.startup import ensure_model

    db.session.close()
    with progress_bar("Training the filter") as progress:
        ensure_model(app, progress)
