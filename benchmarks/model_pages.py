"""Times the model and lessons pages as one blog grows from 10,000 comments to 1,000,000.

Run as `python -m benchmarks.model_pages [URL of an empty database]`. A tenth of the comments are held
and three tenths are lessons. All of them fall within the 30 days of the chart.
"""

import random
import sys
import tempfile
import time
from datetime import timedelta
from itertools import islice

from flask import Flask
from sqlalchemy import insert, text

from benchmarks.texts import varied_comments
from hamsieve import accounts
from hamsieve.config import Config
from hamsieve.database import is_sqlite, writing
from hamsieve.models import Batch, Comment, Lesson, db, now
from hamsieve.serving.startup import ensure_model
from hamsieve.web import create_app

SIZES = (10_000, 1_000_000)
PAGES = ("model", "lessons", "lessons?label=ham", "lessons?q=nowhere", "lessons?batch=1&label=ham")
# Status, label and lowest score, by the last digit of a comment's number.
KINDS = [
    ("held", None, 0.9),
    *[("spam", "spam", 0.9)] * 2,
    ("published", "ham", 0),
    *[("published", None, 0)] * 6,
]
# Small, since PostgreSQL slows as one transaction keeps raising the same post's counts.
STEP = 250


def grow(start: int, end: int) -> None:
    chance, texts = random.Random(start), list(islice(varied_comments(1), 500))
    for first in range(start, end, STEP):
        comments, lessons = [], []
        for number in range(first, first + STEP):
            status, label, lowest = KINDS[number % 10]
            moment = now() - timedelta(days=29 * (1 - number / end))
            said = {**chance.choice(texts), "label": label, "created_at": moment}
            verdict = {"status": status, "score": lowest + chance.random() / 10, "was_held": lowest > 0}
            comments.append({**said, **verdict, "post_id": 1, "path": str(number), "html": ""})
            if label:
                unsaid = {"url": "", "post_title": "", "post_text": ""}
                lessons.append({**said, **unsaid, "key": f"file:{number}", "batch_id": 1})
        with writing():
            db.session.connection().execute(insert(Comment), comments)
            db.session.connection().execute(insert(Lesson), lessons)
    if not is_sqlite():
        # As autovacuum would have, over the life of such a blog.
        with db.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.execute(text("VACUUM ANALYZE"))


def milliseconds(app: Flask, session_token: str, page: str) -> float:
    """The best of 30, which leaves out other load on the machine."""
    client, times = app.test_client(), []
    with client.session_transaction() as session:
        session["_user_id"] = session_token
    for _ in range(30):
        started = time.perf_counter()
        if (reply := client.get(f"/admin/{page}")).status_code != 200:
            sys.exit(f"/admin/{page} answered {reply.status}.")
        times.append(1000 * (time.perf_counter() - started))
    return min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        app = create_app(
            Config.from_environment({"HAMSIEVE_HOME": home, "DATABASE_URL": "".join(sys.argv[1:])})
        )
        ensure_model(app, lambda _share, _step: None)
        with app.app_context(), writing():
            admin = accounts.create_user("admin", "only for this run", "admin")
            db.session.add(Batch(name="Everything"))
        timings = []
        for start, end in zip((0, *SIZES), SIZES, strict=False):
            with app.app_context():
                grow(start, end)
            timings.append([milliseconds(app, admin.session_token, page) for page in PAGES])
    for page, small, large in zip(PAGES, *timings, strict=True):
        print(f"/admin/{page:28}{small:7.1f} ms{large:7.1f} ms{large / small:6.2f} times")


if __name__ == "__main__":
    main()
