"""What the moderator's queue shows, in an order that puts the doubtful comments first."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, func, literal_column, select
from sqlalchemy.orm import selectinload

from classifier.records import NEAR_CERTAIN
from hamsieve.models import Comment, Post, Status, db
from hamsieve.moderation.decisions import MOST_AT_ONCE

# A literal, because a database uses a partial index only when it can see that the condition holds.
IS_HELD = Comment.status == literal_column("'held'")
DOUBTFUL_ROWS = 50
CERTAIN_ROWS = 200
WITH_CONTEXT = (selectinload(Comment.post), selectinload(Comment.parent))


@dataclass
class Row:
    """One comment, standing also for its held near-copies."""

    comment: Comment
    # Revisions by id, of this comment and its copies: exactly what a decision on the row covers.
    covers: dict[int, int] = field(default_factory=dict)
    published_copies: dict[int, int] = field(default_factory=dict)


@dataclass
class Queue:
    doubtful: list[Row]
    certain: list[Row]
    has_more_doubtful: bool


def counts() -> dict[Status, int]:
    totals = (func.coalesce(func.sum(getattr(Post, f"{status}_count")), 0) for status in Status)
    return dict(zip(Status, map(int, db.session.execute(select(*totals)).one()), strict=True))


def near_certain(threshold: float) -> float:
    return max(NEAR_CERTAIN, threshold)


def _lowest_scores(
    condition: ColumnElement[bool], limit: int, skip: int = 0
) -> Sequence[tuple[int, int, str | None]]:
    query = select(Comment.id, Comment.revision, Comment.copy_group).where(IS_HELD, condition)
    rows = db.session.execute(query.order_by(Comment.score, Comment.id).limit(limit).offset(skip))
    return [(comment_id, revision, group) for comment_id, revision, group in rows]


def _folded(found: Sequence[tuple[int, int, str | None]], most_rows: int) -> dict[str | int, dict[int, int]]:
    groups: dict[str | int, dict[int, int]] = {}
    for comment_id, revision, group in found:
        if len(groups) < most_rows or group in groups:
            groups.setdefault(group or comment_id, {})[comment_id] = revision
    return groups


def _copies(groups: Sequence[str | int], status: Status) -> Sequence[tuple[int, int, str]]:
    names = [group for group in groups if isinstance(group, str)]
    query = select(Comment.id, Comment.revision, Comment.copy_group)
    # What a person has vouched for is never offered for taking down.
    found = query.where(
        Comment.copy_group.in_(names), Comment.status == status, Comment.label.is_distinct_from("ham")
    )
    return [
        (row.id, row.revision, row.copy_group) for row in db.session.execute(found.limit(MOST_AT_ONCE // 4))
    ]


def load(threshold: float, page: int = 1) -> Queue:
    cut, looked_at = near_certain(threshold), MOST_AT_ONCE // 4
    skip = (page - 1) * DOUBTFUL_ROWS
    unscored = _lowest_scores(Comment.score.is_(None), looked_at + skip)
    found = [*unscored, *_lowest_scores(Comment.score <= cut, looked_at + skip)]
    up_to_page = _folded(found, skip + DOUBTFUL_ROWS + 1)
    doubtful = dict(list(up_to_page.items())[skip : skip + DOUBTFUL_ROWS])
    # A group with one doubtful member is doubtful as a whole.
    in_doubt = {group for _, _, group in found if group}
    sure = [entry for entry in _lowest_scores(Comment.score > cut, looked_at) if entry[2] not in in_doubt]
    groups = doubtful | _folded(sure, CERTAIN_ROWS)

    leaders = {next(iter(members)): group for group, members in groups.items()}
    comments = db.session.scalars(select(Comment).where(Comment.id.in_(leaders)).options(*WITH_CONTEXT))
    by_group = {leaders[comment.id]: comment for comment in comments}
    rows = {group: Row(by_group[group], members) for group, members in groups.items() if group in by_group}
    for comment_id, revision, group in _copies(list(rows), Status.HELD):
        rows[group].covers.setdefault(comment_id, revision)
    for comment_id, revision, group in _copies(list(rows), Status.PUBLISHED):
        rows[group].published_copies[comment_id] = revision
    return Queue(
        doubtful=[row for group, row in rows.items() if group in doubtful],
        certain=[row for group, row in rows.items() if group not in doubtful],
        has_more_doubtful=len(up_to_page) > skip + DOUBTFUL_ROWS,
    )


def releasable(threshold: float) -> dict[int, int]:
    """Held comments that a new model or threshold no longer holds, as revisions by id."""
    found = _lowest_scores(Comment.score <= threshold, MOST_AT_ONCE // 4)
    return {comment_id: revision for comment_id, revision, _ in found}
