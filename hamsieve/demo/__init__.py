"""Fills a new blog with model-written posts and comments, each scored by the real filter."""

import tomllib
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from hamsieve.blog import comments, posts
from hamsieve.database import writing
from hamsieve.models import Comment, Post, Site, db, now
from hamsieve.moderation import decisions

ADMIN_NAME = "demo"


def furnish() -> None:
    content = tomllib.loads(Path(__file__).with_name("content.toml").read_text(encoding="utf-8"))
    with writing():
        site = Site.current()
        site.title, site.description, site.is_demo = content["title"], content["description"], True
    for written in content["posts"]:
        post = posts.save(
            Post(), posts.Manuscript(written["title"], written["body"], tags=tuple(written["tags"]))
        )
        age = timedelta(days=written["days_ago"])
        with writing():
            post.published_at = now() - age
        earlier_id = None
        for number, said in enumerate(written["comments"], 1):
            said_at = now() - age * (1 - number / len(written["comments"]))
            earlier_id = _say(post, said, earlier_id, said_at)


def _say(post: Post, said: dict[str, Any], earlier_id: int | None, said_at: datetime) -> int:
    parent_id = earlier_id if said.get("replies") else None
    draft = comments.Draft(said["text"], said["author"], url=said.get("url", ""), parent_id=parent_id)
    for copy in range(said.get("copies", 1)):
        sender = comments.Sender(f"demo-{copy}", is_staff=said["author"] == ADMIN_NAME)
        comment_id = comments.submit(post.slug, draft, sender).comment_id
        with writing():
            db.session.get_one(Comment, comment_id).created_at = said_at
    if "decided" in said:
        decisions.decide(ADMIN_NAME, said["decided"], {comment_id: None})
    return comment_id
