"""Teaching and forgetting, as recorded in SQL. `training.model` carries the changes to Redis."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from sqlalchemy import ColumnElement, func, insert, select, update

from classifier import records
from hamsieve import jobs
from hamsieve.database import in_steps, writing
from hamsieve.models import Batch, Comment, Job, Lesson, LessonChange, Site, db

IN_FORCE = Lesson.key.is_not(None)
CONTENT = (Lesson.text, Lesson.author, Lesson.url, Lesson.post_title, Lesson.post_text)


@dataclass(frozen=True)
class Teaching:
    """A lesson to be, under the key that is its identity."""

    key: str
    comment: records.Comment
    label: records.Label
    comment_id: int | None = None

    def row(self, batch_id: int | None) -> dict[str, object]:
        content = {column.key: getattr(self.comment, column.key) for column in CONTENT}
        return {
            "key": self.key,
            "label": self.label,
            "comment_id": self.comment_id,
            "batch_id": batch_id,
            **content,
        }


def comment_key(comment_id: int) -> str:
    return f"comment:{comment_id}"


def content_of(lesson: Lesson) -> records.Comment:
    return records.Comment(**{column.key: getattr(lesson, column.key) for column in CONTENT})


def stream(*conditions: ColumnElement[bool]) -> Iterator[records.Lesson]:
    """Matching lessons as the classifier takes them, oldest first, a page in memory at a time."""
    last_id = 0
    query = select(Lesson.id, Lesson.label, *CONTENT).where(*conditions).order_by(Lesson.id).limit(2000)
    while rows := db.session.execute(query.where(Lesson.id > last_id)).all():
        for last_id, label, *content in rows:
            yield records.Lesson(str(last_id), records.Comment(*content), cast(records.Label, label))


def counts() -> dict[str, int]:
    """The lessons in force, by label."""
    found = db.session.execute(select(Lesson.label, func.count()).where(IN_FORCE).group_by(Lesson.label))
    return {"spam": 0, "ham": 0} | dict(found.all())


def _in_force(keys: Sequence[str]) -> dict[str | None, Lesson]:
    return {
        lesson.key: lesson
        for step in in_steps(keys)
        for lesson in db.session.scalars(select(Lesson).where(Lesson.key.in_(step)))
    }


def _log(changes: Sequence[tuple[int | None, int | None]]) -> None:
    site = Site.current()
    for forgotten_id, learned_id in changes:
        site.lesson_position += 1
        db.session.add(
            LessonChange(position=site.lesson_position, forgotten_id=forgotten_id, learned_id=learned_id)
        )
    db.session.flush()


def _label_comments(label: str | None, comment_ids: Sequence[int | None]) -> None:
    if known := [comment_id for comment_id in comment_ids if comment_id]:
        db.session.execute(update(Comment).where(Comment.id.in_(known)).values(label=label))


def _store(teachings: Sequence[Teaching], batch_id: int | None) -> list[tuple[int | None, int | None]]:
    """Write the lessons that say something new; for each, the row it replaces and its own."""
    wanted = {teaching.key: teaching for teaching in teachings}
    earlier = _in_force(list(wanted))
    for key, lesson in earlier.items():
        teaching = wanted[cast(str, key)]
        if (lesson.label, content_of(lesson)) == (teaching.label, teaching.comment):
            del wanted[teaching.key]
        else:
            lesson.key = None
    if not wanted:
        return []
    db.session.flush()
    rows = [teaching.row(batch_id) for teaching in wanted.values()]
    added = db.session.execute(insert(Lesson).returning(Lesson.id, Lesson.key), rows).all()
    for label in ("spam", "ham"):
        _label_comments(
            label, [teaching.comment_id for teaching in wanted.values() if teaching.label == label]
        )
    return [(earlier[key].id if key in earlier else None, lesson_id) for lesson_id, key in added]


def teach(teachings: Sequence[Teaching]) -> int:
    """Record lessons, replacing any under the same keys. Returns how many were news."""
    with writing():
        changes = _store(teachings, None)
        _log(changes)
    return len(changes)


def forget(keys: Sequence[str]) -> int:
    """Take back the lessons under these keys. Returns how many there were."""
    with writing():
        found = list(_in_force(keys).values())
        for lesson in found:
            lesson.key = None
        _label_comments(None, [lesson.comment_id for lesson in found])
        _log([(lesson.id, None) for lesson in found])
    return len(found)


def teach_in_bulk(teachings: Sequence[Teaching], batch_id: int) -> int:
    """Like `teach`, for up to a few thousand a call; they take effect after `retrain_for_bulk`."""
    with writing():
        added = len(_store(teachings, batch_id))
        db.session.execute(update(Batch).where(Batch.id == batch_id).values(added=Batch.added + added))
    return added


def _as_teaching(lesson: Lesson, key: str, label: str) -> Teaching:
    return Teaching(key, content_of(lesson), cast(records.Label, label), lesson.comment_id)


def teach_again(lesson: Lesson, key: str, label: str) -> None:
    """Give a lesson another label, or bring a forgotten one back. It stays in its batch."""
    with writing():
        _log(_store([_as_teaching(lesson, key, label)], lesson.batch_id))


def relabel_batch(batch_id: int, label: records.Label) -> int:
    """Give a whole upload or import one label, in effect after the retrain that this asks for."""
    query = select(Lesson).where(Lesson.batch_id == batch_id, IN_FORCE, Lesson.label != label)
    changed = last_id = 0
    while True:
        with writing():
            found = db.session.scalars(query.where(Lesson.id > last_id).order_by(Lesson.id).limit(500)).all()
            if not found:
                if changed:
                    retrain_for_bulk()
                return changed
            last_id = found[-1].id
            changed += len(_store([_as_teaching(one, cast(str, one.key), label) for one in found], batch_id))


def forget_batch(batch_id: int) -> None:
    """Take back a whole upload or import, in effect after the retrain that this asks for."""
    in_batch = (Lesson.batch_id == batch_id, IN_FORCE)
    while True:
        # In steps, so that comments can be posted in between.
        with writing():
            rows = db.session.execute(select(Lesson.id, Lesson.comment_id).where(*in_batch).limit(2000)).all()
            if not rows:
                retrain_for_bulk()
                return
            _label_comments(None, [row.comment_id for row in rows])
            forgotten = update(Lesson).where(Lesson.id.in_([row.id for row in rows]))
            db.session.execute(forgotten.values(key=None, batch_id=None))


def retrain_for_bulk() -> Job:
    """Thousands of lessons are fitted, not nudged in one by one."""
    with writing():
        _log([(None, None)])
        return jobs.request("retrain", fresh=True)
