"""The one way in: every comment, new or edited, is checked, scored and stored here."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from classifier import records
from hamsieve.blog import judging, markup, threads
from hamsieve.database import writing
from hamsieve.errors import Forbidden, Missing, Refusal, TooFrequent
from hamsieve.models import Comment, Post, Site, Status, db, now
from hamsieve.services import services
from hamsieve.text import one_line, storable, within
from hamsieve.throttle import Throttle, keyed_hash

LONGEST_TEXT = 10_000
LONGEST_AUTHOR = 200
LONGEST_EMAIL = 254
LONGEST_URL = 2000
EDIT_WINDOW = timedelta(minutes=15)
# The same form from the same client within this time is a double click or a retry.
RESEND_WINDOW = timedelta(seconds=60)


@dataclass(frozen=True)
class Draft:
    """A comment as it was typed."""

    text: str = ""
    author: str = ""
    email: str = ""
    url: str = ""
    parent_id: int | None = None
    honeypot: bool = False


@dataclass(frozen=True)
class Sender:
    address: str
    browser: str = ""
    reader: str | None = None
    is_staff: bool = False


class Receipt(NamedTuple):
    comment_id: int
    reader: str
    draft: Draft
    may_be_past_first_page: bool


_TARGET = (
    select(Post.id, Post.title, Post.opening, Post.comments_open, Post.published_count, Site.threshold)
    .join(Site, Site.id == 1)
    .where(Post.slug == bindparam("slug"), Post.state == "published")
)
_INSERT = insert(Comment)


def checked_text(typed: str) -> str:
    # Leading spaces stay: they start a block of code.
    if text := within(storable(typed).rstrip().lstrip("\n"), LONGEST_TEXT, "Your comment"):
        return text
    raise Refusal("Please write a comment first.")


def _checked(draft: Draft) -> Draft:
    """The draft as it will be stored, or a Refusal that says what to change."""
    text = checked_text(draft.text)
    author = within(one_line(draft.author), LONGEST_AUTHOR, "Your name")
    if not author:
        raise Refusal("Please give a name; any will do.")
    email = within(one_line(draft.email), LONGEST_EMAIL, "Your e-mail address")
    url = within(one_line(draft.url), LONGEST_URL, "Your website's address")
    return replace(draft, text=text, author=author, email=email, url=url)


def _spend_allowance(sender: Sender, what: str) -> None:
    rates = services().config.rate_limit
    if rates and not sender.is_staff:
        Throttle(what, rates, sender.address).spend()


def submit(slug: str, typed: Draft, sender: Sender) -> Receipt:
    post = db.session.connection().execute(_TARGET, {"slug": slug}).first()
    if post is None:
        raise Missing("This post is not here any more.")
    if not post.comments_open and not sender.is_staff:
        raise Forbidden("Comments on this post are closed.")
    draft = _checked(typed)
    parent_path = threads.path_of(post.id, draft.parent_id) if draft.parent_id else ""
    if draft.parent_id and not parent_path:
        # A reply whose parent is gone is still worth keeping.
        draft = replace(draft, parent_id=None)
    html = markup.render_comment(draft.text)
    # Without the cookie: the second click may already carry the one that the first was given.
    key = keyed_hash(post.id, draft, replace(sender, reader=None))
    past_first_page = threads.has_pages(post.published_count)
    try:
        _spend_allowance(sender, "comments in a short time")
    except TooFrequent:
        if first := _first_sending(key):
            return Receipt(*first, draft, past_first_page)
        raise

    written_at = now()
    row: dict[str, Any] = {
        "post_id": post.id,
        "parent_id": draft.parent_id,
        "path": threads.new_path(parent_path, written_at),
        "created_at": written_at,
        "reader": sender.reader or secrets.token_hex(12),
        "submission_key": key,
        "author": draft.author,
        "email": draft.email,
        "url": draft.url,
        "text": draft.text,
        "html": html,
        "honeypot": draft.honeypot,
    }
    if sender.is_staff:
        row |= {"status": Status.PUBLISHED, "by_staff": True}
    else:
        content = records.Comment(draft.text, draft.author, draft.url, post.title, post.opening)
        evidence = records.Evidence(draft.honeypot, approved_before=judging.approved_before(sender.reader))
        row |= judging.judged_columns(content, evidence, post.threshold)
    return Receipt(*_store_once(row), draft, past_first_page)


def _insert(row: dict[str, Any]) -> tuple[int, str]:
    with writing(alone=False):
        added: Any = db.session.connection().execute(_INSERT, row).inserted_primary_key
    return added.id, row["reader"]


def _store_once(row: dict[str, Any]) -> tuple[int, str]:
    try:
        return _insert(row)
    except IntegrityError:
        with writing():
            if first := _first_sending(row["submission_key"]):
                return first
            expire_submission_keys()
            return _insert(row)


def _first_sending(key: str) -> tuple[int, str] | None:
    recent = Comment.created_at >= now() - RESEND_WINDOW
    first = db.session.execute(
        select(Comment.id, Comment.reader).where(Comment.submission_key == key, recent)
    ).first()
    return (first.id, first.reader) if first else None


def expire_submission_keys() -> None:
    """These keys are the only trace of a commenter's address in the database."""
    keyed = db.session.execute(
        select(Comment.id, Comment.created_at).where(Comment.submission_key >= "")
    ).all()
    expired = [row.id for row in keyed if row.created_at < now() - RESEND_WINDOW]
    for start in range(0, len(expired), 1000):
        with writing():
            expiring = update(Comment).where(Comment.id.in_(expired[start : start + 1000]))
            db.session.execute(expiring.values(submission_key=None))


def editable_until(comment: Comment) -> datetime | None:
    deadline = comment.created_at + EDIT_WINDOW
    return deadline if comment.status in (Status.PUBLISHED, Status.HELD) and now() < deadline else None


def require_editable(comment: Comment) -> None:
    if not editable_until(comment):
        raise Forbidden(
            "This comment can no longer be changed: that is possible for 15 minutes after posting."
        )


def edit(comment: Comment, text: str, sender: Sender) -> None:
    """Replace the text, and judge it as if it were new."""
    require_editable(comment)
    text = checked_text(text)
    if text == comment.text:
        return
    _spend_allowance(sender, "edits in a short time")
    columns: dict[str, Any] = {"text": text, "html": markup.render_comment(text), "edited_at": now()}
    if not comment.by_staff:
        content = replace(judging.content_of(comment), text=text)
        # Mending a typo is not one more arrival of the text, so the count of repeats stands.
        judged = judging.judged_columns(
            content, judging.evidence_of(comment), Site.current().threshold, new_text=False
        )
        # A moderator's label was for the old words, and so were its copies.
        columns |= judged | {"label": None, "copy_group": None, "noticed": False}
    _change(comment, columns)


def withdraw(comment: Comment) -> None:
    _change(comment, {"status": Status.DELETED})


def _change(comment: Comment, columns: dict[str, Any]) -> None:
    with writing():
        # Asked again under the lock: a moderator may have removed it meanwhile.
        require_editable(comment)
        change = update(Comment).where(Comment.id == comment.id)
        db.session.execute(
            change.values(**columns, revision=comment.revision + 1, decision_id=None, submission_key=None)
        )
