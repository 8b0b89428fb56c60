"""What other programs read: the Atom feed, the sitemap and robots.txt."""

from flask import Blueprint, Response, render_template, request, url_for
from sqlalchemy import select
from sqlalchemy.orm import undefer

from hamsieve.blog import posts
from hamsieve.models import Post, db, now

POSTS_IN_FEED = 20
# The most that the sitemap protocol allows in one file, less the front page.
POSTS_IN_SITEMAP = 49_999

blueprint = Blueprint("feeds", __name__)


@blueprint.get("/feed.xml")
def atom() -> Response:
    latest = db.session.scalars(posts.published().options(undefer(Post.html)).limit(POSTS_IN_FEED)).all()
    updated = max((post.updated_at for post in latest), default=now())
    response = Response(
        render_template("readers/feed.xml", posts=latest, updated=updated), mimetype="application/atom+xml"
    )
    response.add_etag()
    response.make_conditional(request)
    return response


@blueprint.get("/sitemap.xml")
def sitemap() -> Response:
    query = select(Post.slug, Post.updated_at).where(Post.state == "published").order_by(Post.id.desc())
    listed = db.session.execute(query.limit(POSTS_IN_SITEMAP))
    return Response(render_template("readers/sitemap.xml", posts=listed), mimetype="application/xml")


@blueprint.get("/robots.txt")
def robots() -> Response:
    sitemap_url = url_for(".sitemap", _external=True)
    return Response(f"User-agent: *\nDisallow: /*?reply=\nSitemap: {sitemap_url}\n", mimetype="text/plain")
