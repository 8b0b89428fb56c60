"""Makes a blog of any size in minutes: a few thousand comments, really scored, stored over and over."""

import random
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import Text, cast, insert, literal, select

from benchmarks.texts import varied_comments
from classifier import records
from hamsieve import accounts
from hamsieve.blog import judging, markup, posts, threads
from hamsieve.config import Config
from hamsieve.core import open_blog
from hamsieve.database import writing
from hamsieve.models import Comment, Lesson, Post, Status, db, now
from hamsieve.serving.startup import ensure_model

ADMIN = {"name": "admin", "password": "a benchmark's password"}
POSTS = 200
SHARES = {Status.PUBLISHED: 0.6, Status.HELD: 0.1, Status.SPAM: 0.28, Status.DELETED: 0.02}
HISTORY = timedelta(days=365)
# Written in one comment only, the oldest.
RARE_WORD = "xylotomous"


def _scored(spam_share: float) -> list[dict[str, Any]]:
    return [
        {**said, "html": markup.render_comment(said["text"])}
        | judging.scored_columns([judging.Case(records.Comment(**said), records.Evidence())], are_new=False)[
            0
        ]
        for said in islice(varied_comments(0, spam_share=spam_share), 1500)
    ]


def _rows(count: int) -> Iterator[dict[str, Any]]:
    chance, start = random.Random(0), now() - HISTORY
    ham, spam = _scored(0), [row for row in _scored(1) if row["score"] > records.DEFAULT_THRESHOLD]
    for number in range(count):
        [status] = chance.choices(list(SHARES), list(SHARES.values())) if number else [Status.PUBLISHED]
        written_at = start + HISTORY * number / count
        row = chance.choice(ham if status == Status.PUBLISHED else spam) | {
            # A fifth of all comments are on the first post.
            "post_id": 1 if chance.random() < 0.2 else chance.randint(2, POSTS),
            "status": status,
            "was_held": status != Status.PUBLISHED,
            "label": "spam" if status == Status.SPAM else None,
            "path": threads.new_path("", written_at),
            "created_at": written_at,
            "reader": f"{chance.randrange(count // 3):x}",
            "copy_group": f"{number:x}",
        }
        yield row if number else row | {"text": RARE_WORD}


def _teach_the_spam() -> None:
    """As lessons that wait for a retrain, which is not what is being timed."""
    content = (Comment.id, Comment.label, Comment.author, Comment.url, Comment.text)
    taught = select(cast(Comment.id, Text), *content, literal(""), literal("")).where(Comment.label == "spam")
    columns = ("key", "comment_id", "label", "author", "url", "text", "post_title", "post_text")
    with writing():
        db.session.execute(insert(Lesson).from_select(columns, taught))


def fill(home: Path, count: int) -> str:
    """Returns an API key."""
    app = open_blog(Config.from_environment({"HAMSIEVE_HOME": str(home)}))
    ensure_model(app, lambda _share, _step: None)
    with app.app_context():
        accounts.create_user(ADMIN["name"], ADMIN["password"], "admin")
        for number, said in enumerate(islice(varied_comments(1), POSTS - 1)):
            posts.save(
                Post(), posts.Manuscript(f"Post {number}", said["text"] * 10, tags=(f"tag{number % 9}",))
            )
        rows = _rows(count)
        while step := list(islice(rows, 20_000)):
            with writing():
                db.session.connection().execute(insert(Comment), step)
        _teach_the_spam()
        return accounts.create_key("benchmark")
