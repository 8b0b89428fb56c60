"""Writes staged comments, each with its lesson in the same transaction."""

import re
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import bindparam, func, insert, select, update

from classifier.records import Comment as Content
from hamsieve.blog import comments, threads
from hamsieve.importers.records import COMMENTS, digest
from hamsieve.importers.report import ALREADY_THERE, IMPORTED, Report
from hamsieve.importers.stage import Place, StagedComment
from hamsieve.models import Batch, Comment, Generation, Lesson, Post, db, now
from hamsieve.text import one_line
from hamsieve.training import lessons

_SET_PARENT = update(Comment).where(Comment.id == bindparam("reply")).values(parent_id=bindparam("parent"))


def _author(staged: StagedComment) -> str:
    return one_line(staged.record.author)[: comments.LONGEST_AUTHOR] or "Anonymous"


def _website(staged: StagedComment) -> str:
    return one_line(staged.record.url)[: comments.LONGEST_URL]


def _likeness(post_id: int | None, written_at: datetime | None, author: str, text: str) -> str:
    """Each service has its own tags and spacing for the same comment."""
    return digest(post_id, written_at, author, re.sub(r"<[^<>]*>|\s", "", text))


class CommentLoader:
    def __init__(self, report: Report, comment_count: int) -> None:
        self._report = report
        self._prefix = f"{report.format.lower()}:"
        # The same file gives the same name, so a run that completes a killed one joins its batch.
        self._batch_name = f"Import of {report.file} ({comment_count:,} in the file)"

    def load(self, batch: list[StagedComment], parents: dict[int, Place]) -> dict[int, Place]:
        """Returns where each comment now is. Call it inside `writing()`, unless the run is dry."""
        known, twins = self._known(batch), self._twins(batch)
        places, new = {}, []
        for staged in batch:
            old = staged.record
            if place := known.get(self._prefix + staged.key):
                places[staged.number] = place
                self._report.add(COMMENTS, ALREADY_THERE)
            elif twins and (
                place := twins.get(_likeness(staged.post_id, old.written_at, _author(staged), old.text))
            ):
                places[staged.number] = place
                self._report.add(COMMENTS, ALREADY_THERE, "from the export of another service")
            else:
                new.append(staged)
                self._report.add(COMMENTS, IMPORTED, f"as {old.status}")
                if old.label and staged.teaches:
                    self._report.lessons[old.label] += 1
                elif old.label:
                    self._report.past_lesson_limit += 1
        return places | (self._add(new, parents | places) if new and not self._report.dry_run else {})

    def _known(self, batch: list[StagedComment]) -> dict[str | None, Place]:
        keys = [self._prefix + staged.key for staged in batch]
        query = select(Comment.import_key, Comment.id, Comment.path).where(Comment.import_key.in_(keys))
        return {key: Place(comment_id, path) for key, comment_id, path in db.session.execute(query)}

    @cached_property
    def _follows_another_format(self) -> bool:
        # If any key starts otherwise, the first or the last does, and the index has those at hand.
        imported = Comment.import_key.is_not(None)
        ends = (
            db.session.scalar(select(end(Comment.import_key)).where(imported)) for end in (func.min, func.max)
        )
        return any(key and not key.startswith(self._prefix) for key in ends)

    def _twins(self, batch: list[StagedComment]) -> dict[str, Place]:
        """Disqus copies comments into WordPress, and Isso takes them over, so two exports may overlap."""
        if not self._follows_another_format:
            return {}
        told_by = (Comment.post_id, Comment.created_at, Comment.author, Comment.text)
        query = select(Comment.id, Comment.path, *told_by).where(
            Comment.created_at.in_({staged.record.written_at for staged in batch}),
            ~Comment.import_key.startswith(self._prefix),
        )
        return {_likeness(*row[2:]): Place(row.id, row.path) for row in db.session.execute(query)}

    def _add(self, new: list[StagedComment], earlier: dict[int, Place]) -> dict[int, Place]:
        wanted = select(Post.id, Post.title, Post.opening, Post.published_at)
        posts = {
            row.id: row for row in db.session.execute(wanted.where(Post.id.in_({c.post_id for c in new})))
        }
        # Counting on from the last id, no two comments of one instant can get the same path.
        last_id = db.session.scalar(select(func.max(Comment.id))) or 0
        paths = {number: place.path for number, place in earlier.items()}
        rows = []
        for serial, staged in enumerate(new, last_id + 1):
            written_at = staged.record.written_at or posts[staged.post_id].published_at or now()
            parent_path = "" if staged.parent_number is None else paths[staged.parent_number]
            paths[staged.number] = threads.new_path(parent_path, written_at, serial)
            rows.append(self._row(staged, written_at, paths[staged.number]))
        connection = db.session.connection()
        ids = dict(connection.execute(insert(Comment).returning(Comment.import_key, Comment.id), rows).all())
        added = {c.number: Place(ids[self._prefix + c.key], paths[c.number]) for c in new}
        places = earlier | added
        replies = [
            {"reply": places[staged.number].comment_id, "parent": places[staged.parent_number].comment_id}
            for staged in new
            if staged.parent_number is not None
        ]
        if replies:
            connection.execute(_SET_PARENT, replies)
        self._teach([staged for staged in new if staged.teaches], added, posts)
        return added

    def _row(self, staged: StagedComment, written_at: datetime, path: str) -> dict[str, Any]:
        old = staged.record
        return {
            "import_key": self._prefix + staged.key,
            "post_id": staged.post_id,
            "path": path,
            "created_at": written_at,
            "edited_at": old.edited_at,
            "status": old.status,
            "by_staff": old.by_staff,
            # The owner has just brought these in, and needs no notice of them.
            "noticed": True,
            "author": _author(staged),
            "email": one_line(old.email)[: comments.LONGEST_EMAIL],
            "url": _website(staged),
            "text": old.text,
            "html": old.html,
        }

    def _teach(
        self, chosen: list[StagedComment], places: dict[int, Place], posts: dict[int | None, Any]
    ) -> None:
        teachings = []
        for staged in chosen:
            old, post, comment_id = staged.record, posts[staged.post_id], places[staged.number].comment_id
            content = Content(old.text, _author(staged), _website(staged), post.title, post.opening)
            if old.label:
                teachings.append(
                    lessons.Teaching(lessons.comment_key(comment_id), content, old.label, comment_id)
                )
        if teachings:
            lessons.teach_in_bulk(teachings, self._batch_id() or self._new_batch())

    def _batch_id(self) -> int | None:
        return db.session.scalar(select(func.max(Batch.id)).where(Batch.name == self._batch_name))

    def _new_batch(self) -> int:
        return db.session.execute(
            insert(Batch).values(name=self._batch_name).returning(Batch.id)
        ).scalar_one()

    def needs_retrain(self) -> bool:
        """Whether this run, or one that was killed, left lessons that no model has been fitted to."""
        if (batch_id := self._batch_id()) is None:
            return False
        newest = select(Lesson.created_at).where(Lesson.batch_id == batch_id).order_by(Lesson.id.desc())
        taught_at = db.session.scalar(newest.limit(1))
        fitted_at = db.session.scalar(select(func.max(Generation.created_at)))
        return taught_at is not None and (fitted_at is None or fitted_at < taught_at)
