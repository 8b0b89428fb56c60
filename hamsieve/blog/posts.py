"""Writing and finding posts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from slugify import slugify
from sqlalchemy import Select, delete, inspect, select
from sqlalchemy.orm import selectinload

from hamsieve.blog import markup
from hamsieve.database import writing
from hamsieve.errors import Conflict, Refusal
from hamsieve.models import Post, PostTag, Redirect, Site, db, now
from hamsieve.text import one_line, storable, within

LONGEST_TITLE = 300
LONGEST_BODY = 1_000_000
LONGEST_SLUG = 190
LONGEST_TAG = 60
OPENING_LENGTH = 3000
_CODE_OR_TABLE = re.compile(r"<(pre|table)\b.*?</\1>", re.DOTALL)


@dataclass(frozen=True)
class Manuscript:
    """A post as its author typed it."""

    title: str
    body: str
    slug: str = ""
    tags: tuple[str, ...] = ()
    publish: bool = True
    is_page: bool = False
    comments_open: bool = True


def make_slug(words: str) -> str:
    return str(slugify(words, allow_unicode=True, max_length=LONGEST_SLUG))


def free_slug(words: str) -> str:
    """A slug for these words that no post has yet."""
    stem = slug = make_slug(words) or "post"
    number = 1
    while db.session.scalar(select(Post.id).where(Post.slug == slug)):
        number += 1
        slug = f"{stem}-{number}"
    return slug


def render_body(body: str, *, is_html: bool) -> str:
    return markup.clean_post_html(body) if is_html else markup.render_post(body)


def set_content(post: Post, title: str, body: str) -> None:
    """Set the title and body, and all that is derived from them."""
    post.title, post.body = title, body
    post.html = render_body(body, is_html=bool(post.body_is_html))
    # Code and tables go last, since the opening is also the teaser in lists.
    aside = "".join(found[0] for found in _CODE_OR_TABLE.finditer(post.html))
    text = markup.plain_text(_CODE_OR_TABLE.sub(" ", post.html) + aside)
    post.opening = text[:OPENING_LENGTH]
    post.search_text = f"{title} {text}".casefold()


def set_tags(post: Post, names: Iterable[str]) -> None:
    wanted = {one_line(name).lower().replace(",", "").strip("/. ")[:LONGEST_TAG] for name in names} - {""}
    kept = {tag.name: tag for tag in post.tags}
    post.tags = [kept.get(name) or PostTag(name=name) for name in sorted(wanted)]


def save(post: Post, manuscript: Manuscript) -> Post:
    """Store a new post, or a new version of one."""
    title = within(one_line(manuscript.title), LONGEST_TITLE, "The title")
    if not title:
        raise Refusal("Please give the post a title.")
    body = within(storable(manuscript.body), LONGEST_BODY, "The post")
    with writing(), db.session.no_autoflush:
        _set_slug(post, make_slug(manuscript.slug) or post.slug or free_slug(title))
        set_content(post, title, body)
        set_tags(post, manuscript.tags)
        post.is_page, post.comments_open = manuscript.is_page, manuscript.comments_open
        db.session.add(post)
        set_state(post, "published" if manuscript.publish else "draft")
    return post


def _set_slug(post: Post, slug: str) -> None:
    if slug == post.slug:
        return
    if db.session.scalar(select(Post.id).where(Post.slug == slug)):
        raise Conflict(f"Another post already has the address /posts/{slug}.")
    db.session.execute(delete(Redirect).where(Redirect.path == f"/posts/{slug}"))
    if post.published_at:
        db.session.merge(Redirect(path=f"/posts/{post.slug}", post_id=post.id))
    post.slug = slug


def set_state(post: Post, state: str) -> None:
    with writing(), db.session.no_autoflush:
        post.state, post.updated_at = state, now()
        if state == "published":
            post.published_at = min(post.published_at or now(), now())
        if post.is_page or inspect(post).attrs.is_page.history.deleted:
            # Standing pages are named at the foot of every page.
            Site.current().revision += 1
        if post.id:
            # In SQL, because a comment's trigger may be raising it at the same moment.
            post.revision = Post.revision + 1


def published() -> Select[Post]:
    """The posts that lists and the feed show, newest first."""
    return (
        select(Post)
        .where(Post.state == "published", Post.is_page == False)  # noqa: E712
        .order_by(Post.published_at.desc(), Post.id.desc())
        .options(selectinload(Post.tags))
    )


def pages() -> list[Post]:
    """Standing pages, such as About."""
    query = select(Post).where(Post.state == "published", Post.is_page == True)  # noqa: E712
    return list(db.session.scalars(query.order_by(Post.title)))


def tagged(name: str) -> Select[Post]:
    return published().join(PostTag).where(PostTag.name == name)


def matching(words: str) -> Select[Post]:
    found = (Post.search_text.contains(word, autoescape=True) for word in words.casefold().split()[:12])
    return published().where(*found)


def moved_to(paths: Iterable[str]) -> str | None:
    """The slug of the published post that used to be at one of these addresses; the longest decides."""
    query = select(Post.slug).join(Redirect).where(Redirect.path.in_(list(paths)), Post.state == "published")
    return db.session.scalar(query.order_by(Redirect.path.desc()).limit(1))
