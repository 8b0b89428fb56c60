"""The spam filter through the JSON API."""

import json

import pytest

from hamsieve import accounts
from hamsieve.models import Lesson, db
from tests.support.blog import REAL, spam


def send(blog, body, path="/classify", method="POST", **headers):
    headers = {"Authorization": f"Bearer {blog.key}", **headers}
    return blog.app.test_client().open(f"/api/v1{path}", method=method, data=body, headers=headers)


def refusal(reply):
    assert list(reply.json) == ["error"]
    assert reply.json["error"]["status"] == reply.status_code
    return reply.status_code, reply.json["error"]["message"]


def test_a_verdict_has_its_score_threshold_and_clues(blog):
    real, junk = (blog.api("POST", "/classify", {"text": text}).json for text in (REAL, spam()))
    assert (real["held"], junk["held"]) == (False, True)
    assert real["score"] <= real["threshold"] < junk["score"]
    assert any(clue["weight"] > 0 and clue["text"] for clue in junk["clues"])
    blog.configure(threshold=0.0)
    assert blog.api("POST", "/classify", {"text": REAL}).json["held"]


def test_the_api_scores_a_comment_as_the_form_does(blog, admin):
    body = (
        "# Pruning\n\nCut **plum trees** in [summer](https://orchard.example/when).\n\n```c\ncut(a<b);\n```\n"
        + "Saw slowly. " * 900
    )
    admin.write_post("Plum trees", body)
    typed = {"text": "\r\nMy plum trees\r\nbled in summer. ", "author": " Ada  Lind ", "url": "ada.example "}
    stored = blog.stored(blog.comment(**typed, slug="plum-trees"))
    assert blog.score(**typed, post_title="Plum trees", post_text=body) == stored.score

    blog.api("PUT", "/lessons/1", {**typed, "post_text": body, "label": "ham"})
    with blog.app.app_context():
        opening = db.session.merge(stored).post.opening
        assert db.session.scalar(db.select(Lesson.post_text)) == opening


def test_classifying_stores_nothing_and_counts_no_repeat(blog):
    keys = blog.services.redis.keys()
    assert len({blog.score(REAL) for _ in range(15)}) == 1
    assert sorted(blog.services.redis.keys()) == sorted(keys)
    assert sum(blog.counts().values()) == 0
    assert blog.stored(blog.comment(REAL)).repeats == 0


@pytest.mark.parametrize("nothing", [None, ""])
def test_optional_fields_may_be_empty_or_null(blog, nothing):
    optional = dict.fromkeys(("author", "url", "post_title", "post_text"), nothing)
    assert blog.score(REAL, **optional, colour="ignored") == blog.score(REAL)


def test_what_other_sites_really_send_is_accepted(blog):
    long = {"text": "谢谢 word " * 20_000, "author": "A" * 1500, "post_text": "> " * 50 + "é" * 600_000}
    for comment in (long, {"text": "cut short \ud83d", "author": "nul\x00"}):
        assert blog.api("POST", "/classify", comment).status_code == 200
        assert blog.api("PUT", "/lessons/post/7/é", {**comment, "label": "ham"}).json["changed"]
    with_mark = b"\xef\xbb\xbf" + json.dumps({"text": REAL}).encode()
    assert send(blog, with_mark).json["score"] == blog.score(REAL)


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("", "text"),
        ("{text", "not JSON"),
        (b'{"text": "caf\xe9"}', "UTF-8"),
        ("[]", "object"),
        ("[" * 100_000, "nested"),
        ('{"text": " \\n\\u0000"}', "empty"),
        ('{"text": 5}', "text"),
        ('{"text": "hi", "author": ["Ada"]}', "author"),
        (json.dumps({"text": "x" * 500_001}), "500000"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_bad_body_is_told_what_is_wrong(blog, body, named):
    status, message = refusal(send(blog, body))
    assert status == 400
    assert named in message
    assert len(message) < 200


def test_every_failure_has_the_same_shape(blog):
    assert refusal(blog.api("GET", "/nothing"))[0] == 404
    assert refusal(blog.api("GET", "/classify"))[0] == 405
    assert refusal(send(blog, b" " * 11_000_000))[0] == 413
    assert "label" in refusal(blog.api("PUT", "/lessons/1", {"text": REAL, "label": "eggs"}))[1]
    assert "id" in refusal(blog.api("PUT", f"/lessons/{'x' * 201}", {"text": REAL, "label": "ham"}))[1]
    blog.services.redis.flushall()
    assert refusal(blog.api("POST", "/classify", {"text": REAL}))[0] == 503
    assert blog.api("GET", "/model").json["ready"] is False


def test_a_lesson_is_in_effect_at_once_and_can_be_replaced_and_forgotten(blog):
    def teach(label):
        return blog.api("PUT", "/lessons/z", {"text": "cheap zorbex", "label": label}).json["changed"]

    before = blog.score("zorbex deals")
    assert teach("spam")
    as_spam = blog.score("zorbex deals")
    assert not teach("spam")
    assert blog.score("zorbex deals") == as_spam > before
    assert teach("ham")
    assert blog.score("zorbex deals") < as_spam
    assert [blog.api("DELETE", "/lessons/z").json["changed"] for _ in range(2)] == [True, False]
    assert blog.score("zorbex deals") == before


def test_an_id_cannot_reach_a_moderators_lesson(blog, moderator):
    comment = blog.comment(spam())
    moderator.decide("spam", comment)
    assert not blog.api("DELETE", f"/lessons/comment:{comment}").json["changed"]
    assert blog.stored(comment).label == "spam"


def test_retraining_is_true_until_the_new_model_serves(blog):
    before = blog.api("GET", "/model").json
    reply = blog.api("POST", "/retrain")
    assert (reply.status_code, reply.json["retraining"], before["retraining"]) == (202, True, False)
    blog.run_jobs()
    after = blog.api("GET", "/model").json
    assert not after["retraining"]
    assert after["generation"] > before["generation"]


def test_a_check_only_key_changes_nothing(blog):
    with blog.app.app_context():
        key = accounts.create_key("shop", check_only=True)
    body = {"text": "meow", "label": "spam", "category": "Cats"}
    blog.api("POST", "/classifiers/pets/learn", body)
    allowed = set()
    for path, methods in blog.api("GET", "/openapi.json").json["paths"].items():
        for method in methods:
            status = blog.api(method, path.format(id=1, name="pets"), body, key=key).status_code
            assert status in (200, 403)
            if status == 200 and method != "get":
                allowed.add(path)
    assert allowed == {"/classify", "/classifiers/{name}/classify"}


def test_wrong_keys_are_throttled_and_a_right_one_still_works(blog):
    missing = blog.app.test_client().get("/api/v1/model")
    assert (refusal(missing)[0], missing.headers["WWW-Authenticate"]) == (401, "Bearer")
    replies = [blog.api("GET", "/model", key=f"wrong{number}") for number in range(17)]
    assert [refusal(reply)[0] for reply in replies] == [401] * 15 + [429] * 2
    assert int(replies[-1].headers["Retry-After"]) <= 60
    assert blog.api("GET", "/model").status_code == 200


def test_calls_with_a_key_are_not_under_the_comment_rate_limit(make_blog):
    blog = make_blog(HAMSIEVE_RATE_LIMIT="1/hour")
    assert {blog.api("POST", "/classify", {"text": REAL}).status_code for _ in range(20)} == {200}
