"""Lists lessons and batches, at a cost that does not grow with their number."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, or_, select

from hamsieve.models import Batch, Lesson, db
from hamsieve.training.lessons import IN_FORCE

PAGE_SIZE = 50
BATCHES_SHOWN = 10
# No index serves a search for part of a word, so one request looks through this many and links to the next.
LOOKED_THROUGH = 2000
_MOST_WORDS = 8


class Page(NamedTuple):
    lessons: Sequence[Lesson]
    # The `before_id` of the next page, if there are older lessons to look through.
    older: int | None


def _mentions(word: str) -> ColumnElement[bool]:
    everything = Lesson.author + " " + Lesson.url + " " + Lesson.text
    # SQLite ignores case in ASCII letters only.
    spellings = {word} if word.isascii() else {word, word.lower(), word.capitalize(), word.upper()}
    return or_(*(everything.icontains(spelling, autoescape=True) for spelling in sorted(spellings)))


def page(*, words: str, label: str | None, batch_id: int | None, before_id: int | None) -> Page:
    """Matching lessons in force, newest first."""
    wanted = [IN_FORCE, *map(_mentions, words.split()[:_MOST_WORDS])]
    indexed = [Lesson.id < before_id] if before_id else []
    if batch_id:
        indexed.append(Lesson.batch_id == batch_id)
        wanted += [Lesson.label + "" == label] if label else []
    elif label:
        indexed += [IN_FORCE, Lesson.label == label]
    newest_first = select(Lesson.id).where(*indexed).order_by(Lesson.id.desc())
    beyond = db.session.scalar(newest_first.offset(LOOKED_THROUGH).limit(1))
    query = select(Lesson).where(*indexed, *wanted, Lesson.id > (beyond or 0))
    found = db.session.scalars(query.order_by(Lesson.id.desc()).limit(PAGE_SIZE + 1)).all()
    if len(found) > PAGE_SIZE:
        return Page(found[:PAGE_SIZE], found[PAGE_SIZE - 1].id)
    return Page(found, beyond + 1 if beyond else None)


def batches(before_id: int | None) -> tuple[Sequence[Batch], int | None]:
    """A page of the batches that have lessons in force, and the `before_id` of the next."""
    has_lessons = select(Lesson.id).where(Lesson.batch_id == Batch.id, IN_FORCE).limit(1).scalar_subquery()
    query = select(Batch).where(has_lessons.is_not(None), *([Batch.id < before_id] if before_id else []))
    found = db.session.scalars(query.order_by(Batch.id.desc()).limit(BATCHES_SHOWN + 1)).all()
    return found[:BATCHES_SHOWN], found[BATCHES_SHOWN - 1].id if len(found) > BATCHES_SHOWN else None
