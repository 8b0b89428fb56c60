"""Finds comments by their words, through each database's own index."""

import re
import unicodedata
from collections.abc import Iterable

from sqlalchemy import ColumnElement, column, func, literal_column, select, table

from hamsieve.database import is_sqlite
from hamsieve.models import Comment, Status, db
from hamsieve.text import unsplit_letters

_MOST_WORDS = 12
_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_EVERYTHING = Comment.author + " " + Comment.url + " " + Comment.text
_INDEX = table("comment_words", column("rowid"), column("comment_words"))
_INDEX_REACH = table("comment_words_reach", column("id"))


def newest(status: Status, words: str, before_id: int, limit: int) -> list[int]:
    """The ids of the latest comments that have all of these words, or this e-mail address."""
    found = set(_newest_with_words(status, words, before_id, limit))
    if "@" in words:
        sent = db.session.execute(select(Comment.id, Comment.status).where(Comment.is_from(words)))
        found.update(row.id for row in sent if row.status == status and row.id < before_id)
    return sorted(found, reverse=True)[:limit]


def _newest_with_words(status: Status, words: str, before_id: int, limit: int) -> Iterable[int]:
    terms, letters = _WORD.findall(words)[:_MOST_WORDS], unsplit_letters(words).split()[:_MOST_WORDS]
    matches: list[ColumnElement[bool]] = []
    if letters or not terms:
        # The index finds what has these letters, and reading tells whether they stand in this order.
        terms = letters
        matches = [_EVERYTHING.icontains(word, autoescape=True) for word in words.split()[:_MOST_WORDS]]
    if terms and is_sqlite():
        return _newest_in_sqlite(status, terms, matches, before_id, limit)
    if terms:
        wanted = func.plainto_tsquery(literal_column("'simple'"), " ".join(terms))
        indexed = func.comment_words(Comment.author, Comment.url, Comment.text, Comment.letters)
        matches.append(indexed.op("@@")(wanted))
    query = select(Comment.id).where(Comment.status == status, Comment.id < before_id, *matches)
    return db.session.scalars(query.order_by(Comment.id.desc()).limit(limit))


def _as_indexed(text: str) -> set[str]:
    return set(_WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFD", text.lower()))))


def _newest_in_sqlite(
    status: Status, terms: list[str], matches: list[ColumnElement[bool]], before_id: int, limit: int
) -> set[int]:
    """The index takes comments in a hundred at a time, so the last few are read one by one."""
    reach = db.session.scalar(select(_INDEX_REACH.c.id))
    latest = select(Comment.id, _EVERYTHING + " " + Comment.letters).where(
        Comment.status == status, Comment.id > reach, Comment.id < before_id, *matches
    )
    wanted = _as_indexed(" ".join(terms))
    found = {comment_id for comment_id, text in db.session.execute(latest) if wanted <= _as_indexed(text)}
    indexed = select(Comment.id).join(_INDEX, _INDEX.c.rowid == Comment.id)
    indexed = indexed.where(
        _INDEX.c.comment_words.op("MATCH")(" ".join(f'"{term}"' for term in terms)),
        _INDEX.c.rowid < before_id,
        # The concatenation keeps the planner from walking a whole tab by its index.
        Comment.status + "" == status.value,
        *matches,
    )
    # Ordered by the index's own key, so that it stops after one page.
    return found.union(db.session.scalars(indexed.order_by(_INDEX.c.rowid.desc()).limit(limit)))
