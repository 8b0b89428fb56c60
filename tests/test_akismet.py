"""The Akismet protocol. No test here, and no client that one makes, calls the real service."""

import re
from urllib.parse import urlencode

import akismet
import httpx
import pytest

from hamsieve import accounts
from hamsieve.models import Lesson, db
from tests.support.blog import REAL, spam
from tests.support.manual import examples

THANKS = "Thanks for making the web a better place."
SITE = {"blog": "https://shop.example/", "user_ip": "203.0.113.77"}


def call(blog, name, /, **fields):
    form = {"api_key": blog.key, **SITE, **fields}
    sent = {field: value for field, value in form.items() if value is not None}
    return blog.app.test_client().post(f"/1.1/{name}", data=sent)


def lessons(blog):
    with blog.app.app_context():
        return db.session.scalars(db.select(Lesson).where(Lesson.key.is_not(None))).all()


def test_the_manuals_recipe_points_the_pypi_client_here(blog, server, monkeypatch):
    reached, send = [], httpx.HTTPTransport.handle_request

    def only_to_this_server(transport, request):
        reached.append(request.url.path)
        assert str(request.url).startswith(server.url)
        return send(transport, request)

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", only_to_this_server)
    monkeypatch.setenv("HAMSIEVE", server.url)
    monkeypatch.setenv("KEY", blog.key)
    names = {}
    exec(examples("akismet.md", "python")[0], names)
    with names["client"] as client:
        check = client.comment_check
        assert check("203.0.113.77", comment_content=REAL) == akismet.CheckResponse.HAM
        assert check("203.0.113.77", comment_content=spam()) == akismet.CheckResponse.SPAM
        assert client.submit_spam("203.0.113.77", comment_content="cheap zorbex", is_test=False)
        assert client.submit_ham("203.0.113.77", comment_content="cheap zorbex")
        assert client.submit_spam("203.0.113.77", comment_content="a trial", is_test=True)
        assert not client.verify_key("wrongwrong12", "https://shop.example/")
        with pytest.raises(akismet.APIKeyError):
            akismet.SyncClient(akismet.Config("wrong", SITE["blog"]), client._http_client).comment_check(
                "::1"
            )
    assert [(lesson.text, lesson.label) for lesson in lessons(blog)] == [("cheap zorbex", "ham")]
    assert "/1.1/verify-key" in reached
    assert blog.key not in server.log.read_text()


def test_a_check_is_scored_by_the_same_filter_and_stores_nothing(blog):
    reply = call(
        blog, "comment-check", comment_content=spam(), comment_author="Al", comment_author_url="a.example"
    )
    assert (reply.status_code, reply.mimetype, reply.text) == (200, "text/plain", "true")
    assert float(reply.headers["X-Hamsieve-Score"]) == blog.score(spam(), author="Al", url="a.example")
    assert re.fullmatch("[0-9a-f]{32}", reply.headers["X-akismet-guid"])
    assert "X-akismet-pro-tip" not in reply.headers
    assert (sum(blog.counts().values()), lessons(blog)) == (0, [])


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        ({"comment_author": "akismet-guaranteed-spam"}, "true"),
        ({"comment_author": "viagra-test-123", "comment_content": REAL}, "true"),
        ({"comment_author_email": "akismet-guaranteed-spam@example.com"}, "true"),
        ({"user_role": "administrator", "comment_content": spam()}, "false"),
    ],
)
def test_the_protocols_test_values_get_their_answers(blog, fields, answer):
    assert call(blog, "comment-check", **fields).text == answer


def test_a_filled_honeypot_is_evidence(blog):
    def score(**fields):
        return float(call(blog, "comment-check", comment_content=REAL, **fields).headers["X-Hamsieve-Score"])

    assert score(honeypot_field_name="fax", fax="1") > score(honeypot_field_name="fax", fax="") == score()


def test_the_key_may_be_in_the_form_the_path_or_the_host(blog):
    http = blog.app.test_client()
    assert http.post("/1.1/verify-key", data={**SITE, "key": blog.key}).text == "valid"
    assert http.post(f"/{blog.key}/1.1/verify-key", data=SITE).text == "valid"
    assert http.post("/1.1/verify-key", data=SITE, base_url=f"http://{blog.key}.blog.example").text == "valid"
    assert http.post("/wrongwrong12/1.1/verify-key", data=SITE).text == "invalid"


@pytest.mark.parametrize("name", ["comment-check", "submit-spam"])
def test_an_error_names_its_cause_and_is_never_false(blog, name):
    faults = {
        "key": {"api_key": "wrongwrong12"},
        "blog": {"blog": None},
        "user_ip": {"user_ip": None},
        "blog_charset": {"blog_charset": "klingon\r\nX: é"},
        "limit": {"comment_content": "x" * 500_001},
    }
    for cause, fields in faults.items():
        reply = call(blog, name, **{"comment_content": REAL, **fields})
        assert reply.status_code == 200
        assert (reply.text == "invalid") if cause == "key" else (cause in reply.text)
        assert cause in reply.headers["X-akismet-debug-help"]
    assert lessons(blog) == []


def test_with_no_model_a_check_fails_and_a_lesson_is_kept(blog):
    blog.services.redis.flushall()
    reply = call(blog, "comment-check", comment_content=spam())
    assert (reply.status_code, "no model" in reply.text) == (503, True)
    assert call(blog, "submit-spam", comment_content=spam()).text == THANKS
    assert len(lessons(blog)) == 1


def test_wrong_keys_are_throttled_here_too(blog):
    replies = [call(blog, "comment-check", api_key="wrongwrong12") for _ in range(16)]
    assert (replies[0].status_code, replies[-1].status_code, replies[-1].text) == (200, 429, "invalid")
    assert call(blog, "verify-key").text == "valid"


def test_a_repeated_or_reversed_submit_replaces_the_earlier(blog):
    comment = {
        "comment_content": "cheap\r\nzorbex",
        "comment_author": "Zed",
        "comment_author_email": "z@a.example",
    }
    before = blog.score("zorbex deals")
    assert [call(blog, "submit-spam", **comment).text for _ in range(2)] == [THANKS] * 2
    as_spam = blog.score("zorbex deals")
    call(blog, "submit-ham", **comment | {"comment_content": "cheap\nzorbex\n"}, user_ip="")
    assert blog.score("zorbex deals") < as_spam > before
    (lesson,) = lessons(blog)
    assert lesson.label == "ham"
    assert "z@a.example" not in str(vars(lesson))
    assert SITE["user_ip"] not in str(vars(lesson))


@pytest.mark.parametrize(("is_test", "learned"), [("1", 0), ("true", 0), ("True", 0), ("False", 1), ("0", 1)])
def test_a_test_is_not_learned(blog, is_test, learned):
    assert call(blog, "submit-spam", comment_content="cheap zorbex", is_test=is_test).text == THANKS
    assert len(lessons(blog)) == learned


def test_a_check_only_key_cannot_submit(blog):
    with blog.app.app_context():
        key = accounts.create_key("shop", check_only=True)
    assert call(blog, "comment-check", api_key=key, comment_content=REAL).text == "false"
    assert call(blog, "submit-ham", api_key=key, comment_content=spam()).status_code == 403
    assert lessons(blog) == []


@pytest.mark.parametrize(("charset", "text"), [("ISO-8859-1", "Grüße, café"), ("Shift_JIS", "ありがとう")])
def test_text_is_read_in_the_blogs_character_set(blog, charset, text):
    form = {**SITE, "api_key": blog.key, "blog_charset": charset, "comment_content": text}
    body = urlencode(form, encoding=charset)
    blog.app.test_client().post(
        "/1.1/submit-ham", data=body, content_type="application/x-www-form-urlencoded"
    )
    assert [lesson.text for lesson in lessons(blog)] == [text]
