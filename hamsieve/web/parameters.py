"""Reads numbers, words and return addresses from a request, whatever it holds."""

from typing import TypeVar

from flask import abort, request

from hamsieve.database import LARGEST_ID
from hamsieve.models import Base, db
from hamsieve.text import one_line

Row = TypeVar("Row", bound=Base)


def as_id(typed: str | None) -> int | None:
    """None unless it is a number that could be a row's id."""
    if typed and typed.isascii() and typed.isdigit() and len(typed) <= 10 and 0 < int(typed) <= LARGEST_ID:
        return int(typed)
    return None


def row_or_404(table: type[Row], row_id: int) -> Row:
    return (db.session.get(table, row_id) if row_id <= LARGEST_ID else None) or abort(404)


def page_number() -> int:
    return min(as_id(request.args.get("page")) or 1, 100_000)


def search_words() -> str:
    return one_line(request.args.get("q", ""))[:200]


def return_address(fallback: str) -> str:
    """The `next` parameter, if it is a path on this blog."""
    path = request.values.get("next", "")
    is_local = path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
    return request.script_root + path if is_local else fallback
