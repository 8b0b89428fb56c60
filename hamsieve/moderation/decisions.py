"""What moderators do to comments. The only writer of the moderation log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from classifier.records import Label
from hamsieve.blog import judging
from hamsieve.errors import Conflict, Missing, Refusal
from hamsieve.models import Comment, Decision, DecisionItem, Status, db
from hamsieve.text import counted
from hamsieve.training import lessons, model

MOST_AT_ONCE = 2000


class Action(NamedTuple):
    status: Status
    label: Label | None
    done: str


ACTIONS = {
    "approve": Action(Status.PUBLISHED, "ham", "approved"),
    "spam": Action(Status.SPAM, "spam", "marked as spam"),
    # Rude is not spam, and a comment let through by a new score has had no person's verdict.
    "delete": Action(Status.DELETED, None, "deleted"),
    "release": Action(Status.PUBLISHED, None, "released"),
}


@dataclass
class Outcome:
    decision: Decision | None = None
    changed: list[Comment] = field(default_factory=list)
    # Left alone, because someone changed them after the moderator's page was made.
    overtaken: list[Comment] = field(default_factory=list)


def _load(comment_ids: Sequence[int]) -> Sequence[Comment]:
    query = select(Comment).where(Comment.id.in_(comment_ids)).options(selectinload(Comment.post))
    return db.session.scalars(query.order_by(Comment.id)).all()


def _teaching(comment: Comment, label: Label) -> lessons.Teaching:
    return lessons.Teaching(lessons.comment_key(comment.id), judging.content_of(comment), label, comment.id)


def _record(actor: str, action: str, comments: Sequence[Comment], undoes_id: int | None = None) -> Decision:
    decision = Decision(actor=actor, action=action, count=len(comments), undoes_id=undoes_id)
    db.session.add(decision)
    db.session.flush()
    db.session.add_all(
        DecisionItem(
            decision_id=decision.id,
            comment_id=comment.id,
            status=comment.status,
            label=comment.label,
            spot_checked=comment.spot_checked,
            earlier_decision_id=comment.decision_id,
        )
        for comment in comments
    )
    return decision


def decide(actor: str, action: str, seen: Mapping[int, int | None], *, spot_check: bool = False) -> Outcome:
    """Act on the comments in `seen`, each only if it is still at the revision given (None: any)."""
    if action not in ACTIONS:
        raise Refusal("Choose Approve, Spam or Delete.")
    if len(seen) > MOST_AT_ONCE:
        raise Refusal(f"One action can cover at most {MOST_AT_ONCE:,} comments.")
    status, label, _ = ACTIONS[action]
    outcome = Outcome()
    with model.teaching():
        for comment in _load(list(seen)):
            if comment.status == status and label in (None, comment.label):
                continue
            unchanged = seen[comment.id] in (None, comment.revision)
            (outcome.changed if unchanged else outcome.overtaken).append(comment)
        if outcome.changed:
            outcome.decision = _record(actor, action, outcome.changed)
            for comment in outcome.changed:
                comment.status, comment.decision_id = status, outcome.decision.id
                comment.spot_checked = comment.spot_checked or spot_check
                comment.revision += 1
            if label:
                lessons.teach([_teaching(comment, label) for comment in outcome.changed])
    return outcome


def undo(actor: str, decision_id: int) -> Outcome:
    """Put comments and lessons back as they were, except where a later change has been made."""
    outcome = Outcome()
    with model.teaching():
        undone = db.session.get(Decision, decision_id)
        if undone is None or undone.undoes_id:
            raise Missing("There is no such decision to undo.")
        if db.session.scalar(select(Decision.id).where(Decision.undoes_id == decision_id).limit(1)):
            raise Conflict("That has been undone already.")
        items = db.session.scalars(select(DecisionItem).where(DecisionItem.decision_id == decision_id))
        before = {item.comment_id: item for item in items}
        for comment in _load(list(before)):
            (outcome.changed if comment.decision_id == decision_id else outcome.overtaken).append(comment)
        if outcome.changed:
            outcome.decision = _record(actor, "undo", outcome.changed, decision_id)
            _put_back(outcome.changed, before, with_lessons=ACTIONS[undone.action].label is not None)
    return outcome


def _put_back(comments: Sequence[Comment], before: Mapping[int, DecisionItem], *, with_lessons: bool) -> None:
    for comment in comments:
        item = before[comment.id]
        comment.status, comment.spot_checked = item.status, item.spot_checked
        comment.decision_id = item.earlier_decision_id
        comment.revision += 1
    if with_lessons:
        labels = {comment: cast(Label | None, before[comment.id].label) for comment in comments}
        lessons.forget([lessons.comment_key(comment.id) for comment, label in labels.items() if not label])
        lessons.teach([_teaching(comment, label) for comment, label in labels.items() if label])


def confirm_by_reply(actor: str, reply_id: int) -> None:
    """Staff do not answer spam, so a reply vouches for a published comment."""
    parent = db.session.get_one(Comment, reply_id).parent
    if parent and parent.status == Status.PUBLISHED and not parent.by_staff:
        decide(actor, "approve", {parent.id: parent.revision})


def done(decision: Decision) -> str:
    return "put back" if decision.undoes_id else ACTIONS[decision.action].done


def summary(outcome: Outcome) -> str:
    """What happened, in a sentence or two for the moderator."""
    sentences = []
    if decision := outcome.decision:
        sentences.append(f"{counted(decision.count, 'comment')} {done(decision)}.")
    if outcome.overtaken:
        sentences.append(
            f"{counted(len(outcome.overtaken), 'comment')} left alone: {_last_change(outcome.overtaken[0])}."
        )
    return " ".join(sentences) or "That was done already."


def _last_change(comment: Comment) -> str:
    if decision := db.session.get(Decision, comment.decision_id) if comment.decision_id else None:
        return f"{done(decision)} by {decision.actor} meanwhile"
    return "changed meanwhile, so please look again"
