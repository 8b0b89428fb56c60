"""Walks every route. One that is not listed as public has to turn strangers away."""

import re

import pytest

from hamsieve import accounts
from hamsieve.models import db
from tests.support.blog import spam

PUBLIC = {
    "GET /",
    "GET /api/v1/openapi.json",
    "GET /feed.xml",
    "GET /healthz",
    "GET /login",
    "GET /posts/<slug>",
    "GET /robots.txt",
    "GET /search",
    "GET /sitemap.xml",
    "GET /static/<path:filename>",
    "GET /tags/<path:name>",
    "GET /uploads/<name>",
    "POST /login",
    "POST /posts/<slug>/comments",
    "POST /posts/<slug>/preview",
}
# The rest by the start of their path, with who may call them.
GUARDED = {
    "/account": "staff",
    "/logout": "staff",
    "/moderate": "staff",
    "/admin": "admin",
    "/api/v1/": "key",
    "/metrics": "key",
    "/1.1/": "akismet key",
    "/<key>/1.1/": "akismet key",
    "/comments/": "writer",
    "/setup/": "link",
}


def calls(blog):
    """Each method of each route: who may call it, and an address that names things that exist."""
    for rule in blog.app.url_map.iter_rules():
        path = re.sub(r"<any\(['\"]?([\w-]+).*?>", r"\1", rule.rule).replace("<slug>", "welcome")
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            call = f"{method} {rule.rule}"
            guards = [who for start, who in GUARDED.items() if rule.rule.startswith(start)]
            assert call in PUBLIC or guards, f"Say who may call {call}."
            yield "anyone" if call in PUBLIC else guards[0], method, re.sub(r"<.*?>", "1", path)


def calls_for(blog, *whom):
    found = [(method, path) for who, method, path in calls(blog) if who in whom]
    assert found
    return found


def everything_stored(blog):
    with blog.app.app_context():
        rows = {name: db.session.execute(table.select()).all() for name, table in db.metadata.tables.items()}
    client = blog.services.redis
    return rows, {key: client.hgetall(key) for key in client.scan_iter("*:spam:*", _type="hash")}


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.fixture
def writer(blog, admin, moderator):
    """The reader who wrote comment 1, on a blog where the other ids of 1 exist too."""
    reader = blog.reader()
    assert reader.comment() == 1
    moderator.decide("spam", blog.comment(spam()))
    blog.comment(spam("two"))
    blog.api("PUT", "/lessons/1", {"text": "cheap zorbex", "label": "spam"})
    blog.api("POST", "/classifiers/1/learn", {"text": "meow", "category": "Cats"})
    blog.api("POST", "/retrain")
    return reader


@pytest.fixture
def unchanged(blog, writer):
    before = everything_stored(blog)
    yield
    assert everything_stored(blog) == before


def test_no_get_changes_anything_or_fails_whoever_sends_it(blog, writer, admin, moderator, unchanged):
    orders = "?act=spam+1:0&do=publish&threshold=0.1&label=spam&confirm=1"
    for who, method, path in calls(blog):
        if method == "GET":
            for visitor in (blog.reader(), writer, moderator, admin):
                assert visitor.get(path + orders, headers=bearing(blog.key)).status_code < 500, path
            allowed = {"staff": moderator, "admin": admin, "writer": writer}.get(who, blog.reader())
            reply = allowed.get(path, headers=bearing(blog.key) if who == "key" else {})
            assert reply.status_code not in (401, 403), path
            assert "/login" not in (reply.location or ""), path


def test_staff_pages_send_everyone_else_to_sign_in(blog, writer, unchanged):
    for method, path in calls_for(blog, "staff", "admin"):
        reply = writer.http.open(path, method=method, headers=bearing(blog.key))
        assert (reply.status_code, reply.location.partition("?")[0]) == (302, "/login"), path


def test_a_moderator_can_call_nothing_under_admin(blog, moderator, unchanged):
    for method, path in calls_for(blog, "admin"):
        reply = moderator.http.open(path, method=method, headers={"X-CSRF-Token": moderator.token})
        assert reply.status_code == 403, path


def test_staff_change_nothing_without_their_own_csrf_token(blog, admin, moderator, unchanged):
    for method, path in calls_for(blog, "staff", "admin"):
        for form in () if method == "GET" else ({}, {"csrf_token": moderator.token}):
            reply = admin.http.open(path, method=method, data=form)
            assert (reply.status_code, "form has expired" in reply.text) == (400, True), path


def test_the_api_takes_a_live_key_and_no_session(blog, admin, writer):
    with blog.app.app_context():
        revoked = accounts.create_key("old")
        accounts.revoke_key(accounts.live_keys()[-1])
    before = everything_stored(blog)
    for number, (method, path) in enumerate(calls_for(blog, "key")):
        # Wrong keys are counted by address.
        admin.http.environ_base["REMOTE_ADDR"] = f"192.0.2.{number}"
        for headers in ({"X-CSRF-Token": admin.token}, bearing(""), bearing("guess"), bearing(revoked)):
            reply = admin.http.open(path, method=method, headers=headers, json={"text": "a", "label": "ham"})
            assert reply.status_code == 401, path
    assert everything_stored(blog) == before


def test_akismet_calls_take_a_key_and_no_session(blog, admin, unchanged):
    form = {
        "api_key": "guess",
        "blog": "https://blog.example",
        "user_ip": "192.0.2.1",
        "comment_content": "a",
    }
    for method, path in calls_for(blog, "akismet key"):
        assert admin.http.open(path, method=method, data=form).text == "invalid", path


def test_a_check_only_key_changes_nothing(blog, writer):
    with blog.app.app_context():
        key = accounts.create_key("checks", check_only=True)
    before = everything_stored(blog)
    lesson = {"text": "a", "label": "ham", "category": "Cats"}
    form = {"api_key": key, "blog": "https://blog.example", "user_ip": "192.0.2.1", "comment_content": "a"}
    for method, path in calls_for(blog, "key"):
        assert writer.http.open(path, method=method, headers=bearing(key), json=lesson).status_code < 500
    for method, path in calls_for(blog, "akismet key"):
        assert writer.http.open(path, method=method, data=form).status_code < 500
    assert everything_stored(blog) == before


def test_only_its_writer_reaches_a_comment_and_only_the_printed_link_makes_an_admin(
    blog, moderator, unchanged
):
    for method, path in calls_for(blog, "writer", "link"):
        for visitor in (blog.reader(), moderator):
            form = {"text": "Changed", "name": "me", "password": "long enough", "csrf_token": moderator.token}
            assert visitor.http.open(path, method=method, data=form).status_code in (403, 404), path
