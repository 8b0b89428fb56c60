"""Keeps the model in Redis level with the lessons in SQL, and says so when it is not."""

import contextlib
import logging
from collections.abc import Iterator

from redis import RedisError
from redis.exceptions import BusyLoadingError, OutOfMemoryError
from redis.exceptions import TimeoutError as RedisTimeoutError
from sqlalchemy import select

from classifier.records import NoModelError
from hamsieve import jobs
from hamsieve.database import writing
from hamsieve.errors import Conflict
from hamsieve.models import Comment, Generation, Lesson, LessonChange, Site, Status, db
from hamsieve.services import services
from hamsieve.training import lessons

log = logging.getLogger(__name__)

# Raised when no score can be had.
NO_SCORE = (RedisError, NoModelError)
_CHANGES_PER_STEP = 200


def catch_up(generation: int | None = None) -> None:
    """Apply the changes that a generation, by default the serving one, has not seen yet."""
    spam_filter = services().spam_filter
    while state := spam_filter.state(generation):
        unseen = select(LessonChange).where(LessonChange.position > state.position)
        changes = db.session.scalars(unseen.order_by(LessonChange.position).limit(_CHANGES_PER_STEP)).all()
        if not changes:
            return
        forgotten = Lesson.id.in_([change.forgotten_id for change in changes if change.forgotten_id])
        learned = Lesson.id.in_([change.learned_id for change in changes if change.learned_id])
        # If another process gets there first this does nothing, and the loop looks again.
        spam_filter.apply(
            forget=list(lessons.stream(forgotten)),
            learn=list(lessons.stream(learned, lessons.IN_FORCE)),
            since=state.position,
            until=changes[-1].position,
            generation=state.generation,
        )


@contextlib.contextmanager
def teaching() -> Iterator[None]:
    """A write whose lessons are in effect when it ends or, with Redis away, as soon as it is back."""
    with writing():
        yield
    try:
        with services().unless_redis_hangs():
            catch_up()
    except NO_SCORE as error:
        log.warning("A lesson is saved and waits for Redis: %s", error)


def serve_generation(generation: int) -> None:
    """Switch every process to this generation, keeping the one before for `restore_previous`."""
    spam_filter = services().spam_filter
    catch_up(generation)
    with writing():
        site = Site.current()
        site.previous_generation, site.generation = site.generation, generation
        spam_filter.activate(generation)
        if db.session.scalar(select(Comment.id).where(Comment.status == Status.HELD).limit(1)):
            jobs.request("rescore", fresh=True)
    catch_up(generation)


def restore_previous() -> None:
    previous = Site.current().previous_generation
    if jobs.is_open("retrain"):
        raise Conflict("A retrain is under way. Wait for it to finish.")
    if previous is None or services().spam_filter.state(previous) is None:
        raise Conflict("There is no previous model to restore.")
    serve_generation(previous)


def repair() -> bool:
    """Mend what a restart or an old snapshot of Redis has left. False if only a retrain can."""
    spam_filter = services().spam_filter
    # Redis first: read in this order, it can be ahead of SQL only if the database was set back.
    state, site = spam_filter.state(), Site.current()
    if state is None or state.generation != site.generation:
        with writing():
            site = Site.current()
            state = spam_filter.state(site.generation) if site.generation else None
            if state is None:
                return False
            spam_filter.activate(state.generation)
    if state.position < site.lesson_position:
        catch_up()
    return state.position <= site.lesson_position


def changes_since_fit() -> int:
    """How often the lessons have changed since the serving generation was fitted."""
    site = Site.current()
    serving = db.session.get(Generation, site.generation) if site.generation else None
    return site.lesson_position - (serving.position if serving else 0)


def is_ready() -> bool:
    with contextlib.suppress(RedisError), services().unless_redis_hangs():
        return services().spam_filter.state() is not None
    return False


def describe(error: Exception) -> str:
    """What went wrong with Redis, in a few words."""
    if isinstance(error, OutOfMemoryError) or "maxmemory" in str(error):
        return "Redis is out of memory"
    if isinstance(error, RedisTimeoutError):
        return "Redis is not answering"
    if isinstance(error, BusyLoadingError):
        return "Redis is still starting"
    if isinstance(error, NoModelError):
        return "Redis holds no model yet"
    return f"Redis cannot be used ({str(error).rstrip('.')})"


def trouble() -> str | None:
    """Why comments cannot be scored just now, for the dashboard."""
    try:
        with services().unless_redis_hangs():
            services().redis.set(f"{services().namespace}:probe", 1, ex=5)
            if services().spam_filter.state() is not None:
                return None
    except RedisError as error:
        return f"{describe(error)}."
    job = jobs.latest("retrain")
    if job and job.state == "failed":
        return f"Redis holds no model, and rebuilding it failed: {job.message}"
    return "Redis holds no model. It is being rebuilt."
