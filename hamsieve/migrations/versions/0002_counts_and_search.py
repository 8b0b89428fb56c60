"""Triggers that keep each post's comment counts, and the indexes for searching comments."""

from alembic import op

revision = "0002"
down_revision = "0001"

STATUSES = ("published", "held", "spam", "deleted")
COUNTED = "status, revision, post_id"


def _recount(row: str, sign: str) -> str:
    counts = ", ".join(
        f"{status}_count = {status}_count {sign} CAST({row}.status = '{status}' AS INTEGER)"
        for status in STATUSES
    )
    # A held comment is on no cached page, so a flood of spam leaves the cache warm.
    shown = f"CAST({row}.status = 'published' AS INTEGER)"
    return f"UPDATE posts SET revision = revision + {shown}, {counts} WHERE id = {row}.post_id;"


def _sqlite_counts() -> list[str]:
    return [
        f"CREATE TRIGGER comment_added AFTER INSERT ON comments BEGIN {_recount('new', '+')} END",
        f"CREATE TRIGGER comment_removed AFTER DELETE ON comments BEGIN {_recount('old', '-')} END",
        f"CREATE TRIGGER comment_changed AFTER UPDATE OF {COUNTED} ON comments "
        f"BEGIN {_recount('old', '-')} {_recount('new', '+')} END",
    ]


def _sqlite_search() -> list[str]:
    """The index holds the ids up to its reach. Adding a hundred comments costs it little more than one."""
    reach = "(SELECT id FROM comment_words_reach)"
    into = "INSERT INTO comment_words(rowid, author, url, text, letters)"
    index = f"{into} VALUES (new.id, new.author, new.url, new.text, new.letters);"
    unindex = (
        "INSERT INTO comment_words(comment_words, rowid, author, url, text, letters) "
        "VALUES ('delete', old.id, old.author, old.url, old.text, old.letters);"
    )
    return [
        "CREATE VIRTUAL TABLE comment_words USING fts5(author, url, text, letters, "
        "content='comments', content_rowid='id', columnsize=0, detail=none)",
        "CREATE TABLE comment_words_reach AS SELECT 0 AS id",
        f"CREATE TRIGGER words_added AFTER INSERT ON comments "
        f"WHEN new.id NOT BETWEEN {reach} + 1 AND {reach} + 99 "
        f"BEGIN {into} SELECT id, author, url, text, letters FROM comments "
        f"WHERE id BETWEEN min(new.id, {reach} + 1) AND new.id; "
        "UPDATE comment_words_reach SET id = max(id, new.id); END",
        f"CREATE TRIGGER words_removed AFTER DELETE ON comments WHEN old.id <= {reach} BEGIN {unindex} END",
        f"CREATE TRIGGER words_changed AFTER UPDATE OF author, url, text, letters ON comments "
        f"WHEN old.id <= {reach} BEGIN {unindex} {index} END",
    ]


def _postgresql() -> list[str]:
    return [
        "CREATE FUNCTION recount_comments() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        f"IF TG_OP <> 'INSERT' THEN {_recount('old', '-')} END IF; "
        f"IF TG_OP <> 'DELETE' THEN {_recount('new', '+')} END IF; RETURN NULL; END $$",
        f"CREATE TRIGGER comment_changed AFTER INSERT OR DELETE OR UPDATE OF {COUNTED} ON comments "
        "FOR EACH ROW EXECUTE FUNCTION recount_comments()",
        # Punctuation becomes spaces so that addresses split into words, as they do in SQLite.
        "CREATE FUNCTION comment_words(author text, url text, body text, letters text) RETURNS tsvector "
        "LANGUAGE sql IMMUTABLE AS $$ SELECT to_tsvector('simple', "
        "regexp_replace(author || ' ' || url || ' ' || body || ' ' || letters, '[[:punct:]]', ' ', 'g')) $$",
        "CREATE INDEX ix_comments_words ON comments USING gin (comment_words(author, url, text, letters))",
    ]


def upgrade() -> None:
    connection = op.get_bind()
    connection.exec_driver_sql("CREATE INDEX ix_comments_email ON comments (lower(email)) WHERE email <> ''")
    for statement in (
        _sqlite_counts() + _sqlite_search() if connection.dialect.name == "sqlite" else _postgresql()
    ):
        connection.exec_driver_sql(statement)
