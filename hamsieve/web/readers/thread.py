"""Puts together the HTML of one page of a post's comments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from flask import get_template_attribute
from markupsafe import Markup
from sqlalchemy import select
from sqlalchemy.orm import defer

from hamsieve.blog import editing, threads
from hamsieve.models import Comment, Post, db
from hamsieve.web.readers.cache import SizedCache
from hamsieve.web.templating import site

_TEMPLATE = "readers/comment.html"
_fragments: SizedCache[str] = SizedCache(8_000_000, len)


@dataclass(frozen=True)
class Thread:
    html: Markup
    earlier_id: int | None
    later_id: int | None


def _render(comment: Comment, *, for_staff: bool, editable: bool = False) -> str:
    macro = get_template_attribute(_TEMPLATE, "comment")
    return str(macro(comment, threads.depth(comment.path), for_staff, editable))


def _published_html(entries: Sequence[threads.Entry], *, for_staff: bool) -> dict[str, str]:
    """HTML by path. Only what is the same for every reader passes through the cache."""
    look = (site().blog_id, site().time_zone, for_staff)
    found = {entry: _fragments.get((look, entry.id, entry.revision)) for entry in entries}
    html = {entry.path: fragment for entry, fragment in found.items() if fragment}
    if missing := [entry.id for entry, fragment in found.items() if not fragment]:
        query = select(Comment).where(Comment.id.in_(missing), Comment.status == "published")
        for comment in db.session.scalars(query.options(defer(Comment.clues))):
            html[comment.path] = _render(comment, for_staff=for_staff)
            _fragments.put((look, comment.id, comment.revision), html[comment.path])
    return html


def _in_order(html: dict[str, str], start: str) -> Iterator[str]:
    """With a placeholder for each parent that is not shown, so that its replies keep their place."""
    placeholder, standing_in = get_template_attribute(_TEMPLATE, "absent"), set()
    for path in sorted(html):
        for ancestor in threads.ancestors(path):
            if ancestor >= start and ancestor not in html and ancestor not in standing_in:
                standing_in.add(ancestor)
                yield placeholder(threads.depth(ancestor))
        yield html[path]


def assemble(post: Post, from_id: int | None, reader: str | None, *, for_staff: bool) -> Thread:
    start = threads.path_of(post.id, from_id) if from_id else ""
    entries, later = threads.page(post.id, start)
    html = _published_html(entries, for_staff=for_staff)
    for own in threads.own_comments(post.id, reader) if reader else ():
        if own.path >= start and (later is None or own.path < later.path):
            html[own.path] = _render(own, for_staff=for_staff, editable=editing.is_editable(own))
    return Thread(
        Markup("".join(_in_order(html, start))), threads.earlier_page(post.id, start), later and later.id
    )
