"""The one way in: every new comment is checked, scored and stored here."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from classifier import records
from hamsieve.batching import Batcher, Ticket
from hamsieve.blog import judging, markup, threads
from hamsieve.database import in_steps, writing
from hamsieve.errors import Forbidden, Missing, Refusal, TooFrequent
from hamsieve.models import Comment, Post, Site, Status, db, now
from hamsieve.services import Services, services
from hamsieve.text import one_line, storable, within
from hamsieve.throttle import Throttle, keyed_hash

LONGEST_TEXT = 10_000
LONGEST_AUTHOR = 200
LONGEST_EMAIL = 254
LONGEST_URL = 2000
PREVIEW_RATE = "30/minute"
# The same form from the same client within this time is a double click or a retry.
RESEND_WINDOW = timedelta(seconds=60)


class Draft(NamedTuple):
    """A comment as it was typed."""

    text: str = ""
    author: str = ""
    email: str = ""
    url: str = ""
    parent_id: int | None = None
    honeypot: bool = False


class Sender(NamedTuple):
    address: str
    browser: str = ""
    reader: str | None = None
    is_staff: bool = False


class Receipt(NamedTuple):
    comment_id: int
    reader: str
    draft: Draft
    may_be_past_first_page: bool


class _Arrival(NamedTuple):
    slug: str
    draft: Draft
    sender: Sender


_Ticket = Ticket[_Arrival, Receipt]
_Row = dict[str, Any]
# A comment's id, and its reader's.
_Stored = tuple[int, str]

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
    return draft._replace(text=text, author=author, email=email, url=url)


def spend_allowance(sender: Sender, what: str, rates: str | None = None) -> None:
    comment_rates = services().config.rate_limit
    if comment_rates and not sender.is_staff:
        Throttle(what, rates or comment_rates, sender.address).spend()


def preview(text: str, sender: Sender) -> str:
    spend_allowance(sender, "previews in a short time", PREVIEW_RATE)
    return markup.render_comment(checked_text(text))


def submit(slug: str, typed: Draft, sender: Sender) -> Receipt:
    """Returns once the comment is on disk."""
    return _batcher(services()).run(_Arrival(slug, _checked(typed), sender))


@cache
def _batcher(_blog: Services) -> Batcher[_Arrival, Receipt]:
    return Batcher(_take_in)


def _take_in(tickets: Sequence[_Ticket]) -> None:
    by_slug = defaultdict(list)
    for ticket in tickets:
        by_slug[ticket.item.slug].append(ticket)
    # A transaction for each post: one that locked several could deadlock with a moderator's.
    for slug, on_post in by_slug.items():
        _take_in_on_post(db.session.connection().execute(_TARGET, {"slug": slug}).first(), on_post)


def _take_in_on_post(post: Any, tickets: Sequence[_Ticket]) -> None:
    rows: dict[_Ticket, _Row] = {}
    stored: dict[_Ticket, _Stored] = {}
    for ticket in tickets:
        try:
            rows[ticket] = _new_row(post, ticket.item)
        except TooFrequent as refusal:
            if first := _first_sending(_submission_key(ticket.item)):
                stored[ticket] = first
            else:
                ticket.outcome = refusal
        except Exception as error:
            ticket.outcome = error
    if by_readers := [ticket for ticket in rows if not ticket.item.sender.is_staff]:
        cases = [_case(post, ticket.item) for ticket in by_readers]
        judged = judging.judged_columns(cases, post.threshold, are_new=True)
        for ticket, columns in zip(by_readers, judged, strict=True):
            rows[ticket] |= columns
    stored.update(zip(rows, _store(list(rows.values())), strict=True))
    for ticket, (comment_id, reader) in stored.items():
        ticket.outcome = Receipt(
            comment_id, reader, ticket.item.draft, threads.has_pages(post.published_count)
        )


def _submission_key(arrival: _Arrival) -> str:
    # Without the cookie: the second click may already carry the one that the first was given.
    return keyed_hash(arrival.slug, arrival.draft, arrival.sender._replace(reader=None))


def _new_row(post: Any, arrival: _Arrival) -> _Row:
    _, draft, sender = arrival
    if post is None:
        raise Missing("This post is not here any more.")
    if not post.comments_open and not sender.is_staff:
        raise Forbidden("Comments on this post are closed.")
    spend_allowance(sender, "comments in a short time")
    parent_path = threads.path_of(post.id, draft.parent_id) if draft.parent_id else ""
    written_at = now()
    row = {
        "post_id": post.id,
        # A reply whose parent is gone is still worth keeping.
        "parent_id": draft.parent_id if parent_path else None,
        "path": threads.new_path(parent_path, written_at),
        "created_at": written_at,
        "reader": sender.reader or secrets.token_hex(12),
        "submission_key": _submission_key(arrival),
        "author": draft.author,
        "email": draft.email,
        "url": draft.url,
        "text": draft.text,
        "html": markup.render_comment(draft.text),
        "honeypot": draft.honeypot,
    }
    return row | {"status": Status.PUBLISHED, "by_staff": True} if sender.is_staff else row


def _case(post: Any, arrival: _Arrival) -> judging.Case:
    _, draft, sender = arrival
    return judging.Case(
        records.Comment(draft.text, draft.author, draft.url, post.title, post.opening),
        records.Evidence(draft.honeypot, approved_before=judging.approved_before(sender.reader)),
    )


def _insert(row: _Row) -> _Stored:
    added: Any = db.session.connection().execute(_INSERT, row).inserted_primary_key
    return added.id, row["reader"]


def _store(rows: Sequence[_Row]) -> list[_Stored]:
    if not rows:
        return []
    try:
        with writing(alone=False):
            return [_insert(row) for row in rows]
    except IntegrityError:
        # One of them has been sent before: just now, or so long ago that it counts as new.
        with writing():
            _expire(Comment.submission_key.in_([row["submission_key"] for row in rows]))
            return [_first_sending(row["submission_key"]) or _insert(row) for row in rows]


def _first_sending(key: str) -> _Stored | None:
    first = db.session.execute(
        select(Comment.id, Comment.reader).where(Comment.submission_key == key)
    ).first()
    return (first.id, first.reader) if first else None


def _expire(among: ColumnElement[bool]) -> None:
    expiring = update(Comment).where(among, Comment.created_at < now() - RESEND_WINDOW)
    db.session.connection().execute(expiring.values(submission_key=None))


def expire_submission_keys() -> None:
    """These keys are the only trace of a commenter's address in the database."""
    keyed = db.session.execute(select(Comment.id, Comment.created_at).where(Comment.submission_key >= ""))
    cutoff = now() - RESEND_WINDOW
    expired = sorted(comment_id for comment_id, created_at in keyed if created_at < cutoff)
    for step in in_steps(expired):
        with writing():
            _expire(Comment.id.in_(step))
