"""Looking back: the tabs and their search, the log, a reader's record, and the spot check."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Select, column, func, literal_column, or_, select, table

from hamsieve.database import is_sqlite
from hamsieve.models import Comment, Decision, DecisionItem, Status, db
from hamsieve.moderation.queue import WITH_CONTEXT
from hamsieve.throttle import keyed_hash

PAGE_SIZE = 50
SPOT_CHECK_SIZE = 5
SPOT_CHECK_AMONG_LATEST = 500
_RECORD_ROWS = 5000
# Latin, Greek and Cyrillic end here. The word index cannot split scripts without spaces, or emoji.
_LAST_INDEXED_LETTER = "\u052f"
_WORD = re.compile(r"[^\W_]+")
_WORD_INDEX = table("comment_words", column("rowid"), column("comment_words"))


class LogEntry(NamedTuple):
    decision: Decision
    first_comment: Comment | None
    is_undone: bool


def _searching(words: str, before_id: int | None) -> Select[Comment]:
    query, order, terms = select(Comment), Comment.id.expression, _WORD.findall(words)[:12]
    if "@" in words[1:] and " " not in words:
        query = query.where(
            or_(func.lower(Comment.email) == words.lower(), Comment.text.icontains(words, autoescape=True))
        )
    elif words and (not terms or max("".join(terms)) > _LAST_INDEXED_LETTER):
        everything = Comment.author + " " + Comment.url + " " + Comment.text
        query = query.where(*(everything.icontains(word, autoescape=True) for word in words.split()[:12]))
    elif terms and is_sqlite():
        # Ordered by the index's own key, so that it stops after one page.
        order = _WORD_INDEX.c.rowid
        matches = _WORD_INDEX.c.comment_words.op("MATCH")(" ".join(f'"{term}"' for term in terms))
        query = query.join(_WORD_INDEX, order == Comment.id).where(matches)
    elif terms:
        wanted = func.plainto_tsquery(literal_column("'simple'"), " ".join(terms))
        query = query.where(func.comment_words(Comment.author, Comment.url, Comment.text).op("@@")(wanted))
    return (query.where(order < before_id) if before_id else query).order_by(order.desc())


def tab(status: Status, words: str, before_id: int | None) -> tuple[Sequence[Comment], int | None]:
    """A page of comments, newest first, and the `before_id` of the next one."""
    # In a search, the concatenation keeps the planner from walking a whole tab by its index.
    in_tab = (Comment.status + "" if words and is_sqlite() else Comment.status) == status.value
    query = _searching(words, before_id).where(in_tab).options(*WITH_CONTEXT)
    found = db.session.scalars(query.limit(PAGE_SIZE + 1)).all()
    return found[:PAGE_SIZE], found[PAGE_SIZE - 1].id if len(found) > PAGE_SIZE else None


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
