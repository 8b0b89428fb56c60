"""Reads the SQLite database of Isso."""

import contextlib
import html
import re
import sqlite3
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from markdown_it import MarkdownIt

from hamsieve.blog import markup
from hamsieve.errors import Refusal
from hamsieve.importers import addresses, old_markup
from hamsieve.importers.records import OldComment, Record, moment
from hamsieve.models import Status
from hamsieve.text import one_line, storable

# Isso itself takes no longer comment.
_LONGEST_MARKDOWN = 65_535
_STATUSES = {"1": Status.PUBLISHED, "4": Status.DELETED}
_COMMENT_COLUMNS = (
    "tid",
    "id",
    "parent",
    "created",
    "modified",
    "mode",
    "text",
    "author",
    "email",
    "website",
)
# Isso keeps the HTML of comments that it took over from Disqus or WordPress, and once let readers type it.
_HOLDS_HTML = re.compile(r"</(?:p|a|b|i|em|strong|code|pre|blockquote|li)>|<br\s*/?>", re.I)
_markdown_with_html = MarkdownIt("commonmark", {"breaks": True}).enable("strikethrough")


def read(path: Path, progress: Callable[[float], None]) -> Iterator[Record]:
    try:
        with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            # One snapshot, as Isso may still be running.
            database.execute("BEGIN")
            _check(database, path)
            for thread_id, uri, title in _rows(database, "threads", ("id", "uri", "title")):
                yield addresses.thread(thread_id, uri, one_line(html.unescape(title)))
            (total,) = database.execute("SELECT count(*) FROM comments").fetchone()
            for done, row in enumerate(_rows(database, "comments", _COMMENT_COLUMNS)):
                progress(done / total)
                yield _comment(dict(zip(_COMMENT_COLUMNS, row, strict=True)))
    except sqlite3.DatabaseError as error:
        if "no such column" in str(error):
            raise Refusal(f"This SQLite database is not Isso's: {error}.") from error
        raise Refusal(
            f"The database is cut off or damaged: {str(error).partition(' with text')[0]}."
        ) from error


def _check(database: sqlite3.Connection, path: Path) -> None:
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not {"threads", "comments"} <= tables:
        raise Refusal("This SQLite database is not Isso's: it lacks the table of threads or of comments.")
    # SQLite would read the missing end of a last page as zeros.
    if path.stat().st_size % database.execute("PRAGMA page_size").fetchone()[0]:
        raise sqlite3.DatabaseError("it ends in the middle of a page")


def _rows(database: sqlite3.Connection, table: str, columns: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    # SQLite lets any column hold any type.
    as_text = ", ".join(f"coalesce(CAST({column} AS TEXT), '')" for column in columns)
    return database.execute(f"SELECT {as_text} FROM {table} ORDER BY id")


def _time(seconds: str) -> datetime | None:
    try:
        return moment(datetime.fromtimestamp(float(seconds), UTC).isoformat())
    except (ValueError, OverflowError, OSError):
        return None


def _text_and_html(source: str) -> tuple[str, str]:
    if len(source) <= _LONGEST_MARKDOWN:
        # Our own renderer refuses what is nested too deeply, where any other would drop it.
        with contextlib.suppress(Refusal):
            shown = markup.render_comment(source)
            if _HOLDS_HTML.search(re.sub(r"(?s)```.*?```|`[^`]*`", "", source)):
                return old_markup.as_typed(source), old_markup.comment_html(
                    _markdown_with_html.render(source)
                )
            return source, shown
    return source, old_markup.comment_html(old_markup.paragraphs(html.escape(source)))


def _comment(row: dict[str, str]) -> OldComment:
    text, shown = _text_and_html(storable(row["text"]).rstrip())
    written_at = _time(row["created"])
    return OldComment(
        post_ref=row["tid"],
        id=row["id"],
        parent_id=row["parent"],
        stamp=f"{written_at:%F %T}" if written_at else "",
        written_at=written_at,
        edited_at=_time(row["modified"]),
        status=_STATUSES.get(row["mode"], Status.HELD),
        author=html.unescape(row["author"]),
        email=row["email"],
        url=row["website"].replace("&amp;", "&"),
        text=text,
        html=shown,
    )
