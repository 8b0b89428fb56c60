"""Looking back: the tabs, the log, a reader's record, and the spot check."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from hamsieve.database import LARGEST_ID
from hamsieve.models import Comment, Decision, DecisionItem, Status, db
from hamsieve.moderation import search
from hamsieve.moderation.queue import WITH_CONTEXT
from hamsieve.throttle import keyed_hash

PAGE_SIZE = 50
SPOT_CHECK_SIZE = 5
SPOT_CHECK_AMONG_LATEST = 500
_RECORD_ROWS = 5000


class LogEntry(NamedTuple):
    decision: Decision
    first_comment: Comment | None
    is_undone: bool


def tab(status: Status, words: str, before_id: int | None) -> tuple[Sequence[Comment], int | None]:
    """A page of comments, newest first, and the `before_id` of the next one."""
    ids = search.newest(status, words, before_id or LARGEST_ID, PAGE_SIZE + 1)
    page = select(Comment).where(Comment.id.in_(ids[:PAGE_SIZE])).options(*WITH_CONTEXT)
    older = ids[PAGE_SIZE - 1] if len(ids) > PAGE_SIZE else None
    return db.session.scalars(page.order_by(Comment.id.desc())).all(), older


def log(before_id: int | None) -> tuple[list[LogEntry], int | None]:
    first_id = select(func.min(DecisionItem.comment_id)).where(DecisionItem.decision_id == Decision.id)
    query = select(Decision, first_id.scalar_subquery()).order_by(Decision.id.desc()).limit(PAGE_SIZE + 1)
    rows = db.session.execute(query.where(Decision.id < before_id) if before_id else query).all()
    page = rows[:PAGE_SIZE]
    named = select(Comment).where(Comment.id.in_([comment_id for _, comment_id in page]))
    comments = {comment.id: comment for comment in db.session.scalars(named)}
    undoing = select(Decision.undoes_id).where(Decision.undoes_id.in_([decision.id for decision, _ in page]))
    undone = set(db.session.scalars(undoing))
    entries = [
        LogEntry(decision, comments.get(comment_id), decision.id in undone) for decision, comment_id in page
    ]
    return entries, entries[-1].decision.id if len(rows) > PAGE_SIZE else None


def comments_of(decision_id: int) -> Sequence[Comment]:
    query = select(Comment).join(DecisionItem).where(DecisionItem.decision_id == decision_id)
    return db.session.scalars(query.options(*WITH_CONTEXT).order_by(Comment.id).limit(4 * PAGE_SIZE)).all()


def held_copies(comment: Comment) -> Sequence[Comment]:
    alike = Comment.copy_group == comment.copy_group if comment.copy_group else Comment.id == comment.id
    query = select(Comment).where(alike, Comment.status == Status.HELD).options(*WITH_CONTEXT)
    return db.session.scalars(query.order_by(Comment.id).limit(PAGE_SIZE)).all()


def reader_records(comments: Sequence[Comment]) -> dict[int, Counter[str]]:
    """For each comment, how its reader's other comments stand. A reader is a cookie, never a name."""
    readers = {comment.reader for comment in comments if comment.reader}
    query = select(Comment.reader, Comment.id, Comment.status).where(Comment.reader.in_(readers))
    standing: dict[str | None, dict[int, str]] = defaultdict(dict)
    for reader, comment_id, status in db.session.execute(query.limit(_RECORD_ROWS)):
        standing[reader][comment_id] = status
    totals = {reader: Counter(statuses.values()) for reader, statuses in standing.items()}
    return {
        comment.id: totals.get(comment.reader, Counter()) - Counter([comment.status]) for comment in comments
    }


def spot_check() -> Sequence[Comment]:
    """A random few of the comments that the filter published and no person has labelled.

    Ordered by a keyed hash, so that reloading does not deal another hand to pick from.
    """
    recent = select(Comment.id, Comment.label, Comment.score, Comment.was_held).where(
        Comment.status == Status.PUBLISHED
    )
    rows = db.session.execute(recent.order_by(Comment.id.desc()).limit(SPOT_CHECK_AMONG_LATEST))
    unchecked = [row.id for row in rows if row.label is None and row.score is not None and not row.was_held]
    drawn = sorted(unchecked, key=keyed_hash)[:SPOT_CHECK_SIZE]
    return db.session.scalars(select(Comment).where(Comment.id.in_(drawn)).options(*WITH_CONTEXT)).all()
