"""The Retrain job: fits a new generation beside the serving one, then switches to it."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import chain
from typing import Any

from sqlalchemy import delete, func, select

from classifier import records
from classifier.corpus import CorpusError, read_comments
from hamsieve import jobs
from hamsieve.database import writing
from hamsieve.errors import Refusal
from hamsieve.jobs import Progress
from hamsieve.models import Generation, Job, Lesson, LessonChange, Site, db, now
from hamsieve.services import services
from hamsieve.training import comparison, lessons, model
from hamsieve.training.files import STARTER_FILES

# A program that retrains every few minutes should not wait for reports that nobody reads.
_COMPARE_UNASKED_AFTER = timedelta(hours=1)


def request_with_report() -> Job:
    """What the Retrain button asks for. A second press joins the first one's run."""
    with writing():
        job = jobs.request("retrain")
        job.payload = {"compare": True}
    return job


def starter_lessons() -> Iterator[records.Lesson]:
    for label, name in STARTER_FILES.items():
        path = services().config.starter_folder / name
        try:
            for number, comment in enumerate(read_comments(path)):
                yield records.Lesson(f"{label}-{number}", comment, label, starter=True)
        except CorpusError as error:
            raise Refusal(str(error)) from error
        except OSError as error:
            raise Refusal(f"Cannot read {path}: {error.strerror}.") from error


def run(job: Job, progress: Progress) -> dict[str, Any]:
    progress(0.02, "Reading the starter corpus")
    starter = list(starter_lessons())
    lesson_count = sum(lessons.counts().values())
    with writing():
        site = Site.current()
        earlier = db.session.get(Generation, site.generation) if site.generation else None
        generation = Generation(
            position=site.lesson_position, starter_count=len(starter), lesson_count=lesson_count
        )
        db.session.add(generation)
    spam_filter = services().spam_filter
    # A run that was killed may have left half a generation behind.
    _drop_unused_generations()
    # Lessons taught from here on may be read below as well; catching up then passes over them.
    spam_filter.build(
        chain(starter, lessons.stream(lessons.IN_FORCE)),
        generation=generation.id,
        position=generation.position,
        progress=lambda share: progress(0.05 + 0.9 * share, "Fitting"),
    )
    progress(0.95, "Switching to the new model")
    model.serve_generation(generation.id)
    _drop_unused_generations()
    _drop_forgotten_lessons()
    if earlier and (job.payload.get("compare") or now() - earlier.created_at > _COMPARE_UNASKED_AFTER):
        step = "The new model is serving. Comparing it with the old"
        report = comparison.compare(starter, earlier, lambda share: progress(0.95 + 0.05 * share, step))
        with writing():
            generation.report = report
    return {"generation": generation.id}


def _kept_generations() -> list[int]:
    site = Site.current()
    return [number for number in (site.generation, site.previous_generation) if number]


def _drop_unused_generations() -> None:
    services().spam_filter.keep_only(_kept_generations())


def _drop_forgotten_lessons() -> None:
    """Drop the changes that both kept generations were fitted after, and the text that only they needed."""
    with writing():
        oldest = select(func.min(Generation.position)).where(Generation.id.in_(_kept_generations()))
        db.session.execute(delete(LessonChange).where(LessonChange.position <= oldest.scalar_subquery()))
        needed = select(LessonChange.forgotten_id).where(LessonChange.forgotten_id.is_not(None))
        db.session.execute(delete(Lesson).where(Lesson.key.is_(None), Lesson.id.not_in(needed)))
