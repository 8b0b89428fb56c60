"""The blog's name, time zone, address and notices."""

import re
from collections.abc import Mapping
from functools import cache
from zoneinfo import available_timezones

from flask import flash, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hamsieve.database import writing
from hamsieve.errors import Refusal
from hamsieve.models import Job, Site, db
from hamsieve.moderation import notices
from hamsieve.text import one_line, within
from hamsieve.web.access import staff_blueprint
from hamsieve.web.error_pages import explain
from hamsieve.web.parameters import as_id

LONGEST_TITLE = 200
LONGEST_DESCRIPTION = 500
LONGEST_URL = 500
MOST_NOTICE_MINUTES = 7 * 24 * 60
FIELDS = ("title", "description", "time_zone", "public_url", "notice_urls", "notice_minutes")
_PUBLIC_URL = re.compile(r"https?://[^\s/?#@<>\"]+(/[^\s?#<>\"]*)?", re.IGNORECASE)

blueprint = staff_blueprint("admin_settings", "/admin/settings", admins_only=True)


@cache
def _time_zones() -> list[str]:
    # These two are in some systems' lists, but name no place.
    return sorted(available_timezones() - {"localtime", "Factory"})


def _stored() -> dict[str, str]:
    site = Site.current()
    return {name: str(getattr(site, name)) for name in FIELDS}


def _save(typed: Mapping[str, str]) -> None:
    title = within(one_line(typed["title"]), LONGEST_TITLE, "The title")
    description = within(one_line(typed["description"]), LONGEST_DESCRIPTION, "The description")
    public_url = within(one_line(typed["public_url"]), LONGEST_URL, "The public address").rstrip("/")
    if typed["notice_urls"].strip():
        # A notice needs a link, and this is where the admin reaches the blog.
        public_url = public_url or request.url_root.rstrip("/")
    minutes = as_id(typed["notice_minutes"].strip())
    if not title:
        raise Refusal("Please give the blog a title.")
    if typed["time_zone"] not in _time_zones():
        raise Refusal("Choose a time zone from the list, such as Europe/Berlin.")
    if public_url and not _PUBLIC_URL.fullmatch(public_url):
        raise Refusal("The public address must look like https://blog.example or https://example.org/blog.")
    if minutes is None or minutes > MOST_NOTICE_MINUTES:
        raise Refusal(
            f"The minutes between digests must be a whole number from 1 to {MOST_NOTICE_MINUTES:,}."
        )
    with writing():
        site, on_pages = Site.current(), (title, description, typed["time_zone"], public_url)
        if on_pages != (site.title, site.description, site.time_zone, site.public_url):
            site.title, site.description, site.time_zone, site.public_url = on_pages
            site.revision += 1
        site.notice_minutes = minutes
        notices.set_addresses(site, typed["notice_urls"])


def _page(values: Mapping[str, str], status: int = 200, **context: object) -> ResponseReturnValue:
    failures = notices.failures(Site.current())
    page = render_template(
        "admins/settings.html", values=values, zones=_time_zones(), failures=failures, **context
    )
    # Notice addresses hold passwords.
    return make_response(page, status, {"Cache-Control": "no-store"})


@blueprint.get("")
def show() -> ResponseReturnValue:
    job = db.session.get(Job, as_id(request.args.get("test")) or 0)
    return _page(_stored(), test=job if job and job.kind == "notice" and job.payload.get("test") else None)


@blueprint.post("")
def save() -> ResponseReturnValue:
    typed = {name: request.form.get(name, stored) for name, stored in _stored().items()}
    try:
        with writing():
            _save(typed)
            test = notices.request_test() if request.form.get("do") == "test" else None
    except Refusal as refusal:
        status, problem, _ = explain(refusal)
        return _page(typed, status, problem=problem)
    flash("The settings are saved.")
    return redirect(url_for(".show", test=test.id, _anchor="notices") if test else url_for(".show"), 303)
