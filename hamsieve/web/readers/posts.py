"""Lists of posts, a post with its comments, and the addresses that posts used to have."""

import threading
from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Select, bindparam, select

from hamsieve.blog import comments, posts
from hamsieve.models import Comment, Post, Site, Status, Upload, db
from hamsieve.text import storable
from hamsieve.web import headers
from hamsieve.web.access import SESSION_COOKIE, staff_user
from hamsieve.web.error_pages import tell
from hamsieve.web.parameters import as_id, page_number, search_words
from hamsieve.web.readers import thread
from hamsieve.web.readers.cache import SizedCache
from hamsieve.web.readers.cookie import READER_COOKIE, current_reader

POSTS_PER_PAGE = 10

blueprint = Blueprint("posts", __name__)


class _Page(NamedTuple):
    html: bytes
    policy: str


_pages: SizedCache[_Page] = SizedCache(16_000_000, lambda page: len(page.html))
_rendering = threading.Lock()
_VERSION = (
    select(Site.blog_id, Site.revision, Post.id, Post.revision)
    .join_from(Post, Site, Site.id == 1)
    .where(Post.slug == bindparam("slug"), Post.state == "published")
)


@blueprint.before_app_request
def refuse_unstorable_paths() -> None:
    if "\x00" in request.path:
        abort(404)


def _listing(query: Select[Post], **context: object) -> str:
    number = page_number()
    found = db.session.scalars(query.limit(POSTS_PER_PAGE + 1).offset((number - 1) * POSTS_PER_PAGE)).all()
    if not found and (number > 1 or "tag" in context):
        abort(404)
    more = len(found) > POSTS_PER_PAGE
    return render_template(
        "readers/list.html", posts=found[:POSTS_PER_PAGE], page=number, more=more, **context
    )


def _redirect_if_moved() -> ResponseReturnValue | None:
    path = request.path.rstrip("/")
    # Old permalinks include the folder that the blog was in, which may be this blog's prefix too.
    paths = {path, request.script_root + path}
    queries = [f"?{name}={request.args[name]}" for name in ("p", "page_id") if as_id(request.args.get(name))]
    slug = posts.moved_to([f"{found}/{query}" for found in paths for query in queries] or paths - {""})
    return redirect(url_for("posts.show", slug=slug), 301) if slug else None


@blueprint.get("/")
def index() -> ResponseReturnValue:
    return (_redirect_if_moved() if request.args else None) or _listing(posts.published())


@blueprint.get("/tags/<path:name>")
def tag(name: str) -> ResponseReturnValue:
    return _listing(posts.tagged(name), tag=name)


@blueprint.get("/search")
def search() -> ResponseReturnValue:
    return _listing(posts.matching(search_words()), words=search_words())


@blueprint.app_errorhandler(404)
def moved_or_missing(error: Exception) -> ResponseReturnValue:
    looks_old = request.method in ("GET", "HEAD") and request.path == storable(request.path)
    return (_redirect_if_moved() if looks_old else None) or tell(error)


def reply_target(post_id: int, comment_id: int | None) -> Comment | None:
    parent = db.session.get(Comment, comment_id) if comment_id else None
    return parent if parent and parent.post_id == post_id and parent.status == Status.PUBLISHED else None


def _render_post(slug: str, from_id: int | None, reply_id: int | None) -> _Page:
    post, staff, reader = (
        db.session.scalar(select(Post).where(Post.slug == slug)),
        staff_user(),
        current_reader(),
    )
    if post is None or not (post.state == "published" or (staff and staff.is_admin)):
        abort(404)
    parent = reply_target(post.id, reply_id)
    draft = comments.Draft(
        author=reader.author if reader else staff.name if staff else "",
        url=reader.url if reader else "",
        parent_id=parent.id if parent else None,
    )
    shown = thread.assemble(post, from_id, reader and reader.id, for_staff=staff is not None)
    html = render_template(
        "readers/post.html", post=post, thread=shown, draft=draft, parent=parent, staff=staff
    )
    return _Page(html.encode(), headers.policy_for_post(post.html))


@blueprint.get("/posts/<slug>")
def show(slug: str) -> ResponseReturnValue:
    from_id, reply_id = as_id(request.args.get("from")), as_id(request.args.get("reply"))
    if reply_id or READER_COOKIE in request.cookies or SESSION_COOKIE in request.cookies:
        page = _render_post(slug, from_id, reply_id)
    else:
        # Read before rendering: a page may be newer than its key says, but never older.
        with db.engine.connect() as connection:
            version = connection.execute(_VERSION, {"slug": slug}).first() or abort(404)
        key = (*version, from_id, request.script_root)
        page = _pages.get(key) or _render_once(key, slug, from_id)
    return Response(page.html, headers=[("Content-Security-Policy", page.policy)])


def _render_once(key: object, slug: str, from_id: int | None) -> _Page:
    """Of the readers who come right after a new comment, all but the first wait for its page."""
    with _rendering:
        page = _pages.get(key) or _render_post(slug, from_id, None)
        _pages.put(key, page)
    return page


@blueprint.get("/uploads/<name>")
def upload(name: str) -> ResponseReturnValue:
    image = db.session.get(Upload, name) or abort(404)
    # The name is a hash of the content.
    return Response(
        image.content, mimetype=image.media_type, headers={"Cache-Control": "max-age=31536000, immutable"}
    )
