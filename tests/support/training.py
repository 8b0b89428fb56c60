"""Lessons and comment histories for tests of training."""

import io

from sqlalchemy import insert

from hamsieve.database import writing
from hamsieve.models import Comment, Site, db, now
from hamsieve.training import lessons


def site(blog):
    with blog.app.app_context():
        return Site.current()


def lesson_counts(blog):
    with blog.app.app_context():
        return lessons.counts()


def words(element):
    return " ".join(element.text_content().split())


def section(admin, name, path="/admin/model"):
    return words(admin.page(path).get_element_by_id(name))


def as_csv(rows):
    return "text,label\n" + "".join(f'"{text}",{label}\n' for text, label in rows)


def upload(admin, content, name="lessons.csv", **fields):
    """Send a training file, and return the address of the page that tells how it went."""
    reply = admin.post("/admin/lessons/uploads", {"files": (io.BytesIO(content.encode()), name), **fields})
    assert reply.status_code == 303, reply.text
    return reply.location


def add_history(blog, count, score, label=None, **columns):
    """Comments as the filter and the moderators have left them, with scores that no retuning moves."""
    held = score > 0.8
    status = {"spam": "spam", "ham": "published", None: "held" if held else "published"}[label]
    row = {"post_id": 1, "path": "", "author": "Robin", "text": "Words", "html": "Words", "created_at": now()}
    row |= {"score": score, "label": label, "was_held": held, "status": status, **columns}
    with blog.app.app_context(), writing():
        db.session.execute(insert(Comment), [row] * count)
