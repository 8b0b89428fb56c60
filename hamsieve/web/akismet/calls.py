"""The four calls. Replies are plain text with no newline, which clients compare exactly."""

import secrets
from collections.abc import Callable, Mapping
from urllib.parse import parse_qsl

from flask import Blueprint, Response, request

from classifier import records
from hamsieve.accounts import Grant
from hamsieve.blog import judging
from hamsieve.errors import Refusal
from hamsieve.training import lessons, model
from hamsieve.web import keys
from hamsieve.web.akismet import submission
from hamsieve.web.error_pages import explain

THANKS = "Thanks for making the web a better place."

blueprint = Blueprint("akismet", __name__)

View = Callable[[str], Response]


def _call(name: str) -> Callable[[View], View]:
    """Also under the key, for clients that can send it only as part of the address."""

    def declare(view: View) -> View:
        blueprint.add_url_rule(f"/1.1/{name}", view_func=view, methods=["POST"], defaults={"key": ""})
        blueprint.add_url_rule(f"/<key>/1.1/{name}", view_func=view, methods=["POST"])
        return view

    return declare


def _reply(text: str, headers: Mapping[str, str] | None = None, status: int = 200) -> Response:
    return Response(text, status, headers, content_type="text/plain; charset=utf-8")


@blueprint.errorhandler(Exception)
def refuse(error: Exception) -> Response:
    """Never `false`, on which a site would publish the comment."""
    status, message, headers = explain(error)
    headers = {name: value for name, value in headers.items() if name == "Retry-After"}
    headers["X-akismet-debug-help"] = " ".join(message.encode("ascii", "replace").decode().split())
    is_invalid = status in (401, 429) or (status == 400 and request.endpoint == "akismet.verify_key")
    # The protocol tells of a wrong key or field with 200, and clients read the reason only then.
    return _reply("invalid" if is_invalid else message, headers, 200 if status in (400, 401) else status)


def _admit(key_in_path: str, *, to_change: bool) -> tuple[Grant, Mapping[str, str]]:
    # Before the form, which would use the body up.
    body, form = request.get_data(), request.form
    key = form.get("api_key") or form.get("key") or key_in_path or request.host.partition(".")[0]
    grant = keys.admit(key.strip(), to_change=to_change)
    charset = form.get("blog_charset") or "utf-8"
    if charset.lower() == "utf-8" or request.mimetype == "multipart/form-data":
        return grant, form
    try:
        return grant, dict(
            parse_qsl(body.decode(charset, "replace"), keep_blank_values=True, encoding=charset)
        )
    except (LookupError, ValueError) as error:
        raise Refusal("blog_charset does not name a known character set.") from error


@_call("verify-key")
def verify_key(key: str) -> Response:
    _, form = _admit(key, to_change=False)
    submission.require_blog(form)
    return _reply("valid")


@_call("comment-check")
def comment_check(key: str) -> Response:
    grant, form = _admit(key, to_change=False)
    sent = submission.read(form)
    # Never `X-akismet-pro-tip: discard`, on which WordPress may drop the comment unseen.
    headers, is_spam = {"X-akismet-guid": secrets.token_hex(16)}, sent.fixed_verdict
    if is_spam is None:
        score = judging.score(sent.content, sent.evidence).score
        headers["X-Hamsieve-Score"], is_spam = str(score), judging.is_held(score, grant.threshold)
    return _reply("true" if is_spam else "false", headers)


def _submit(key: str, label: records.Label) -> Response:
    _, form = _admit(key, to_change=True)
    sent = submission.read(form)
    if not sent.is_test and sent.content != records.Comment(""):
        with model.teaching():
            lessons.teach([lessons.Teaching(sent.lesson_key, sent.content, label)])
    return _reply(THANKS)


@_call("submit-spam")
def submit_spam(key: str) -> Response:
    return _submit(key, "spam")


@_call("submit-ham")
def submit_ham(key: str) -> Response:
    return _submit(key, "ham")
