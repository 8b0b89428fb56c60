"""Finds each staged post its place: the post that it already is, one that it matches, or a new one."""

from collections import Counter
from functools import cached_property

from sqlalchemy import ColumnElement, or_, select

from hamsieve.blog import posts
from hamsieve.importers import records
from hamsieve.importers.addresses import THREAD_KEY
from hamsieve.importers.records import OldPost
from hamsieve.importers.report import ALREADY_THERE, IMPORTED, SKIPPED, Report
from hamsieve.importers.stage import StagedPost
from hamsieve.models import Comment, Post, Redirect, Site, db, now

_STRAIGHTENED = str.maketrans("‘’“”–—", "''\"\"--")
_IS_LIVE = Post.state != "deleted"
_IS_MADE_FOR_A_THREAD: ColumnElement[bool] = Post.import_key.startswith(THREAD_KEY) & (Post.state == "draft")
# A slug or title that a draft was given for one thread says nothing about another.
_IS_REAL = _IS_LIVE & or_(Post.import_key.is_(None), ~_IS_MADE_FOR_A_THREAD)


class PostLoader:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._slug_numbers: Counter[str] = Counter()

    def load(self, batch: list[StagedPost]) -> dict[str, int]:
        """Returns the id of each post by its key. Call it inside `writing()`, unless the run is dry."""
        keys = [staged.record.key for staged in batch]
        known = select(Post.import_key, Post.id).where(Post.import_key.in_(keys))
        post_ids = {str(key): post_id for key, post_id in db.session.execute(known)}
        new = []
        for old, comment_key in batch:
            if old.if_uncommented and not comment_key:
                self._report.add(old.kind, SKIPPED, old.if_uncommented)
            elif post_id := post_ids.get(old.key) or self._home_of(old, comment_key):
                post_ids[old.key] = post_id
                self._report.add(old.kind, ALREADY_THERE)
            elif old.kind == records.THREADS and (post_id := self._match(old)):
                post_ids[old.key] = post_id
                self._report.add(old.kind, IMPORTED, "into the posts that they match")
            else:
                new.append(old)
                self._report.add(old.kind, IMPORTED, old.reason)
                self._report.with_remote_images += "<img" in old.html
        return post_ids | (self._add(new) if new and not self._report.dry_run else {})

    def _home_of(self, old: OldPost, comment_key: str | None) -> int | None:
        """Where an earlier import put this thread, though the post may have been renamed since."""
        if old.kind != records.THREADS:
            return None
        key = f"{self._report.format.lower()}:{comment_key}"
        return db.session.scalar(select(Comment.post_id).where(Comment.import_key == key))

    def _match(self, thread: OldPost) -> int | None:
        """By old address, then by the last part of the address, then by a title that only one post has."""
        moved = select(Post.id).join(Redirect).where(Redirect.path.in_(thread.addresses), _IS_LIVE)
        named = select(Post.id).where(Post.slug == posts.make_slug(thread.slug), _IS_REAL)
        return (
            db.session.scalar(moved.order_by(Redirect.path.desc()).limit(1))
            or db.session.scalar(named)
            or self._by_title.get(_comparable(thread.title))
        )

    @cached_property
    def _by_title(self) -> dict[str, int | None]:
        found: dict[str, int | None] = {"": None}
        for title, post_id in db.session.execute(select(Post.title, Post.id).where(_IS_REAL)):
            words = _comparable(title)
            found[words] = None if words in found else post_id
        return found

    def _add(self, new: list[OldPost]) -> dict[str, int]:
        paths = [path for old in new for path in old.addresses]
        redirects = select(Redirect.path, Redirect.post_id).where(Redirect.path.in_(paths))
        taken_paths = dict(db.session.execute(redirects).all())
        slugs = [posts.make_slug(old.slug) or posts.make_slug(old.title) or "untitled" for old in new]
        taken_slugs = set(db.session.scalars(select(Post.slug).where(Post.slug.in_(slugs))))
        added = {}
        with db.session.no_autoflush:
            for old, slug in zip(new, slugs, strict=True):
                post = _waiting_draft(old, taken_paths) or Post()
                if post.slug != slug:
                    post.slug = self._free_slug(slug, taken_slugs)
                _fill(post, old)
                db.session.add(post)
                added[old.key] = post
        db.session.flush()
        for old in new:
            for path in old.addresses:
                if path not in taken_paths:
                    taken_paths[path] = added[old.key].id
                    db.session.add(Redirect(path=path, post_id=added[old.key].id))
        if any(old.is_page for old in new):
            # Standing pages are named at the foot of every page.
            Site.current().revision += 1
        return {key: post.id for key, post in added.items()}

    def _free_slug(self, stem: str, taken: set[str]) -> str:
        """Unlike `posts.free_slug` it remembers how far it counted, as thousands may share a title."""
        slug = stem
        while slug in taken:
            self._slug_numbers[stem] += 1
            slug = f"{stem}-{self._slug_numbers[stem] + 1}"
            taken.update(db.session.scalars(select(Post.slug).where(Post.slug == slug)))
        taken.add(slug)
        return slug


def _comparable(title: str) -> str:
    """A comment service saw the title after the blog had curled its quotes and dashes."""
    return title.casefold().translate(_STRAIGHTENED)


def _waiting_draft(old: OldPost, taken_paths: dict[str, int]) -> Post | None:
    """The still empty draft that was made for this post's comments, if those came first."""
    post_ids = [taken_paths[path] for path in old.addresses if path in taken_paths]
    if not post_ids or old.if_uncommented:
        return None
    draft = db.session.scalar(
        select(Post).where(Post.id.in_(post_ids), _IS_MADE_FOR_A_THREAD, Post.body == "")
    )
    # Another post of this batch may have filled it just now.
    return draft if draft and str(draft.import_key).startswith(THREAD_KEY) else None


def _fill(post: Post, old: OldPost) -> None:
    post.import_key, post.state = old.key, old.state
    post.is_page, post.comments_open = old.is_page, old.comments_open
    post.published_at = old.written_at or (now() if old.state == "published" else None)
    post.updated_at = min(old.written_at or now(), now())
    # The draft of a thread has yet to be written, and that is done in Markdown.
    post.body_is_html = old.kind != records.THREADS
    posts.set_content(post, old.title[: posts.LONGEST_TITLE] or "Untitled", old.html)
    posts.set_tags(post, old.tags)
