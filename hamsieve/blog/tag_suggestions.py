"""Suggests tags with the naive Bayes classifier, trained on the blog's own tagged posts."""

import zlib
from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import func, select

from hamsieve.blog.posts import OPENING_LENGTH
from hamsieve.models import Post, PostTag, db
from hamsieve.services import services

MOST_SUGGESTIONS = 4


def _examples() -> list[tuple[str, list[str]]]:
    tags = defaultdict(list)
    for post_id, name in db.session.execute(select(PostTag.post_id, PostTag.name)):
        tags[post_id].append(name)
    tagged = select(Post.id, Post.title, Post.opening).where(Post.state != "deleted", Post.tags.any())
    return [(f"{title}\n{opening}", tags[post_id]) for post_id, title, opening in db.session.execute(tagged)]


def suggest(title: str, body: str, chosen: Collection[str]) -> list[str]:
    from classifier.bayes import NaiveBayes

    classifier = NaiveBayes(services().redis, f"{services().namespace}:tags")
    # Any save or import changes one of these two, and the counts in Redis are then made anew.
    newest = db.session.execute(select(func.count(), func.max(Post.updated_at))).one()
    version = zlib.crc32(repr(tuple(newest)).encode())
    if classifier.position() != version:
        classifier.rebuild(_examples(), version)
    ranking = classifier.rank(f"{title}\n{body[:OPENING_LENGTH]}")
    # The worse half is no suggestion, however few tags the blog has.
    likelier = ranking[: (len(ranking) + 1) // 2]
    return [tag for tag, _ in likelier if tag not in chosen][:MOST_SUGGESTIONS]
