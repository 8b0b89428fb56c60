"""Holds a whole export on disk until it is known to be sound, and gives it back in the order to write it.

It is a nameless SQLite file, which the system removes however the process ends.
"""

import pickle
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from hamsieve.importers import addresses, records
from hamsieve.importers.records import OldComment, OldPost, Record, Skipped, digest
from hamsieve.importers.report import SKIPPED, Report
from hamsieve.models import Status

# A batch is one write, which every reader who posts has to wait for.
POSTS_PER_BATCH = 50
COMMENTS_PER_BATCH = 400
_BYTES_PER_BATCH = 1_000_000

# A retrain holds every lesson in memory. At these limits an import of any size stays under 300 MB.
MOST_LESSONS = 22_000
MOST_LESSON_CHARACTERS = 6_000_000

_LOST = addresses.thread("", "", "Comments whose page is not in the export")._replace(
    kind=records.MADE, reason="for comments whose thread the file lacks"
)

_TABLES = """
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -8000;
CREATE TABLE posts (key TEXT PRIMARY KEY, kind, copies, is_public, record);
CREATE TABLE refs (ref TEXT PRIMARY KEY, post_key, site);
CREATE TABLE comments (
    number INTEGER PRIMARY KEY, ref TEXT, id, parent_id, stamp, checksum, written, label, length
);
CREATE TABLE lessons (number INTEGER PRIMARY KEY);
CREATE TABLE bodies (number INTEGER PRIMARY KEY, record);
CREATE TABLE tree (
    number INTEGER PRIMARY KEY, key UNIQUE, post_key TEXT, id TEXT, parent_id TEXT, written, parent INTEGER
);
CREATE TABLE turns (turn INTEGER PRIMARY KEY, number INTEGER UNIQUE);
CREATE TABLE placed_posts (key TEXT PRIMARY KEY, post_id);
CREATE TABLE placed_comments (number INTEGER PRIMARY KEY, comment_id, path);
"""
# Comments that share an id and a date but differ in their words each get a key; true repeats share one.
_GROW_TREE = """
INSERT OR IGNORE INTO tree SELECT * FROM (
    SELECT number, digest(post_key, site, id, stamp, dense_rank() OVER same), post_key, id, parent_id,
        written, NULL
    FROM comments JOIN refs USING (ref) WINDOW same AS (PARTITION BY post_key, id, stamp ORDER BY checksum)
) ORDER BY number;
CREATE INDEX tree_ids ON tree (post_key, id);
UPDATE tree SET parent = (
    SELECT min(number) FROM tree AS other WHERE other.post_key = tree.post_key AND other.id = tree.parent_id
) WHERE parent_id != '';
CREATE INDEX tree_replies ON tree (parent);
"""
# Oldest first, but no reply before its parent.
_TAKE_TURNS = """
WITH RECURSIVE ready (number, written) AS (
    SELECT number, written FROM tree WHERE parent IS NULL AND number NOT IN (SELECT number FROM turns)
    UNION ALL
    SELECT tree.number, tree.written FROM ready JOIN tree ON tree.parent = ready.number
    ORDER BY 2, 1
) INSERT INTO turns (number) SELECT number FROM ready
"""
# What has no turn yet descends from a ring of replies, and a ring has a step that points forward.
_BREAK_RINGS = (
    "UPDATE tree SET parent = NULL WHERE parent >= number AND number NOT IN (SELECT number FROM turns)"
)
# The newest of each label in turn, so that a little spam is not crowded out by much ham.
_CHOOSE_LESSONS = f"""
INSERT INTO lessons SELECT number FROM (
    SELECT number, count(*) OVER so_far AS taken, sum(length) OVER so_far AS characters FROM (
        SELECT number, length, row_number() OVER (PARTITION BY label ORDER BY written DESC, number) AS age
        FROM comments WHERE label IS NOT NULL
    ) WINDOW so_far AS (ORDER BY age, number)
) WHERE taken <= {MOST_LESSONS} AND characters <= {MOST_LESSON_CHARACTERS}
"""


class StagedPost(NamedTuple):
    record: OldPost
    # The key of one of its comments, if it has any.
    comment_key: str | None


class StagedComment(NamedTuple):
    record: OldComment
    number: int
    key: str
    parent_number: int | None
    # None in a dry run, for a post that would be new.
    post_id: int | None
    teaches: bool


class Place(NamedTuple):
    comment_id: int
    path: str


class Stage:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._db = sqlite3.connect("")
        self._db.executescript(_TABLES)
        self._db.create_function("digest", -1, digest, deterministic=True)
        self.post_count = self.comment_count = 0

    def close(self) -> None:
        self._db.close()

    def fill(self, found: Iterable[Record]) -> None:
        for number, record in enumerate(found):
            if isinstance(record, OldPost):
                self._add_post(record)
            elif isinstance(record, Skipped):
                self._report.add(record.kind, SKIPPED, record.reason)
            # An emptied, deleted comment still marks the place of its replies.
            elif record.text or record.status == Status.DELETED:
                self._add_comment(number, record)
            else:
                self._report.add(records.COMMENTS, SKIPPED, "without text")

    def _add_post(self, post: OldPost) -> None:
        self._db.execute(
            "INSERT INTO posts VALUES (?, ?, 0, ?, ?) ON CONFLICT DO UPDATE SET copies = copies + 1",
            (post.key, post.kind, post.state == "published", pickle.dumps(post)),
        )
        self._db.execute("INSERT OR IGNORE INTO refs VALUES (?, ?, ?)", (post.ref, post.key, post.site))

    def _add_comment(self, number: int, comment: OldComment) -> None:
        checksum = zlib.crc32(f"{comment.author}\0{comment.text}".encode())
        # Without an id, only its place in the file tells a comment from its like.
        identity = (comment.id or f"#{number}", comment.parent_id, comment.stamp, checksum)
        row = (number, comment.post_ref, *identity, str(comment.written_at or ""))
        lesson = (comment.label, len(comment.text))
        self._db.execute("INSERT INTO comments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row + lesson)
        self._db.execute("INSERT INTO bodies VALUES (?, ?)", (number, pickle.dumps(comment)))

    def arrange(self) -> None:
        """Tie comments to their posts and parents, wherever in the file those stood."""
        lost = "INSERT OR IGNORE INTO refs SELECT ref, ?, '' FROM comments"
        if self._db.execute(lost, (_LOST.key,)).rowcount:
            self._add_post(_LOST)
        self._db.executescript(
            ";".join((_GROW_TREE, _TAKE_TURNS, _BREAK_RINGS, _TAKE_TURNS, _CHOOSE_LESSONS))
        )
        self.post_count, self.comment_count = self._count("posts"), self._count("turns")
        repeats = self._count("comments") - self.comment_count
        self._report.add(records.COMMENTS, SKIPPED, "repeats within the file", repeats)
        for kind, copies in self._db.execute("SELECT kind, sum(copies) FROM posts GROUP BY kind"):
            self._report.add(kind, SKIPPED, "repeats of another, which gets their comments", copies)

    def _count(self, table: str) -> int:
        return int(self._db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])

    def _batches(self, query: str, size: int) -> Iterator[list[tuple[Any, ...]]]:
        batch, weight = [], 0
        for pickled, *rest in self._db.execute(query):
            batch.append((pickle.loads(pickled), *rest))
            weight += len(pickled)
            if len(batch) == size or weight > _BYTES_PER_BATCH:
                yield batch
                batch, weight = [], 0
        if batch:
            yield batch

    def posts(self) -> Iterator[list[StagedPost]]:
        """Public ones first, so that no draft takes the slug of one."""
        query = "SELECT record, (SELECT key FROM tree WHERE post_key = posts.key LIMIT 1) FROM posts WHERE {}"
        for condition in ("is_public", "NOT is_public"):
            for batch in self._batches(query.format(condition), POSTS_PER_BATCH):
                yield list(map(StagedPost._make, batch))

    def comments(self) -> Iterator[list[StagedComment]]:
        query = """
            SELECT record, number, tree.key, parent, (SELECT post_id FROM placed_posts WHERE key = post_key),
                number IN lessons
            FROM turns CROSS JOIN tree USING (number) CROSS JOIN bodies USING (number) ORDER BY turn
        """
        for batch in self._batches(query, COMMENTS_PER_BATCH):
            yield list(map(StagedComment._make, batch))

    def place_posts(self, post_ids: dict[str, int]) -> None:
        self._db.executemany("INSERT INTO placed_posts VALUES (?, ?)", post_ids.items())

    def place_comments(self, places: dict[int, Place]) -> None:
        rows = ((number, *place) for number, place in places.items())
        self._db.executemany("INSERT OR IGNORE INTO placed_comments VALUES (?, ?, ?)", rows)

    def places_of(self, numbers: list[int]) -> dict[int, Place]:
        query = f"SELECT * FROM placed_comments WHERE number IN ({', '.join('?' * len(numbers))})"
        return {number: Place(*place) for number, *place in self._db.execute(query, numbers)}
