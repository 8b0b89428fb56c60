"""Triggers that keep each post's comment counts, and the index for searching comments."""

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


def _sqlite() -> list[str]:
    index = (
        "INSERT INTO comment_words(rowid, author, url, text) VALUES (new.id, new.author, new.url, new.text);"
    )
    unindex = (
        "INSERT INTO comment_words(comment_words, rowid, author, url, text) "
        "VALUES ('delete', old.id, old.author, old.url, old.text);"
    )
    return [
        "CREATE VIRTUAL TABLE comment_words USING fts5(author, url, text, "
        "content='comments', content_rowid='id', columnsize=0, detail=none)",
        f"CREATE TRIGGER comment_added AFTER INSERT ON comments BEGIN {_recount('new', '+')} {index} END",
        f"CREATE TRIGGER comment_removed AFTER DELETE ON comments BEGIN {_recount('old', '-')} {unindex} END",
        f"CREATE TRIGGER comment_changed AFTER UPDATE OF {COUNTED} ON comments "
        f"BEGIN {_recount('old', '-')} {_recount('new', '+')} END",
        "CREATE TRIGGER comment_reworded AFTER UPDATE OF author, url, text ON comments "
        f"BEGIN {unindex} {index} END",
    ]


def _postgresql() -> list[str]:
    return [
        "CREATE FUNCTION recount_comments() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        f"IF TG_OP <> 'INSERT' THEN {_recount('old', '-')} END IF; "
        f"IF TG_OP <> 'DELETE' THEN {_recount('new', '+')} END IF; RETURN NULL; END $$",
        f"CREATE TRIGGER comment_changed AFTER INSERT OR DELETE OR UPDATE OF {COUNTED} ON comments "
        "FOR EACH ROW EXECUTE FUNCTION recount_comments()",
        # Punctuation becomes spaces so that addresses split into words, as they do in SQLite.
        "CREATE FUNCTION comment_words(author text, url text, body text) RETURNS tsvector "
        "LANGUAGE sql IMMUTABLE AS $$ SELECT to_tsvector('simple', "
        "regexp_replace(author || ' ' || url || ' ' || body, '[[:punct:]]', ' ', 'g')) $$",
        "CREATE INDEX ix_comments_words ON comments USING gin (comment_words(author, url, text))",
    ]


def upgrade() -> None:
    connection = op.get_bind()
    for statement in _sqlite() if connection.dialect.name == "sqlite" else _postgresql():
        connection.exec_driver_sql(statement)
