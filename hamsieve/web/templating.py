"""What every template can use."""

import hashlib
import math
from datetime import datetime
from functools import cache

from flask import Flask, g, request, url_for
from markupsafe import Markup, escape
from sqlalchemy.exc import DBAPIError

from hamsieve.blog import comments, markup, posts
from hamsieve.config import ASSETS
from hamsieve.models import Site, db, in_zone
from hamsieve.text import counted
from hamsieve.training import model
from hamsieve.web.access import staff_user

_YEAR_IN_SECONDS = 365 * 24 * 3600


def site() -> Site:
    """The blog's settings, or plain ones if the database is away and a page has to say so."""
    if "site" not in g:
        try:
            g.site = Site.current()
        except DBAPIError:
            db.session.rollback()
            g.site = Site(title="Blog", description="", time_zone="UTC")
    found: Site = g.site
    return found


@cache
def _digest(name: str) -> str:
    return hashlib.sha256((ASSETS / "static" / name).read_bytes()).hexdigest()[:10]


def asset(name: str) -> str:
    return url_for("static", filename=name, v=_digest(name))


def time_tag(moment: datetime, with_time: bool = True) -> Markup:
    there = in_zone(moment, site().time_zone)
    shown = f"{there.day} {there:%b %Y, %H:%M}" if with_time else f"{there.day} {there:%B %Y}"
    return Markup('<time datetime="{}">{}</time>').format(there.isoformat(timespec="seconds"), shown)


def percent(share: float) -> str:
    """Never rounds to a certainty that the filter does not have."""
    if 0.99 < share < 1:
        return f"{math.floor(share * 1000) / 10}%"
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def post_body(html: str) -> Markup:
    """A post's cleaned HTML, with its own links moved under the prefix that the blog is served at."""
    if request.script_root:
        for start in ('src="/uploads/', 'href="/uploads/', 'href="/posts/', 'href="/tags/'):
            html = html.replace(start, start.replace('"', f'"{escape(request.script_root)}'))
    return Markup(html)


def install(app: Flask) -> None:
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = _YEAR_IN_SECONDS
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        site=site,
        asset=asset,
        staff_user=staff_user,
        standing_pages=posts.pages,
        filter_trouble=model.trouble,
        longest_text=comments.LONGEST_TEXT,
    )
    app.jinja_env.filters.update(
        time_tag=time_tag,
        percent=percent,
        counted=counted,
        post_body=post_body,
        website=markup.website_address,
    )
