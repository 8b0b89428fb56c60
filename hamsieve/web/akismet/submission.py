"""Reads a comment from the protocol's form. Fields not named here are neither used nor stored."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from classifier import records
from hamsieve.blog import outside
from hamsieve.errors import Refusal

_SPAM_AUTHORS = ("akismet-guaranteed-spam", "viagra-test-123")
_SPAM_EMAIL = "akismet-guaranteed-spam@example.com"


@dataclass(frozen=True)
class Submission:
    content: records.Comment
    evidence: records.Evidence
    is_test: bool
    # The answer that the protocol prescribes for its test values and for a site's own administrator.
    fixed_verdict: bool | None

    @property
    def lesson_key(self) -> str:
        """The protocol has no ids. Name and words stand for one, so that the opposite submit relabels."""
        said = " ".join((self.content.text or self.content.url).split())
        return "akismet:" + hashlib.sha256(f"{self.content.author}\n{said}".encode()).hexdigest()[:32]


def require_blog(form: Mapping[str, str]) -> None:
    if not form.get("blog", "").strip():
        raise Refusal("Missing required field: blog.")


def read(form: Mapping[str, str]) -> Submission:
    require_blog(form)
    # It may be empty, as it is for a comment that a site imported.
    if "user_ip" not in form:
        raise Refusal("Missing required field: user_ip.")
    content = outside.content(
        form.get("comment_content", ""), form.get("comment_author", ""), form.get("comment_author_url", "")
    )
    fixed_verdict = None
    if "administrator" in form.get("user_role", "").split(","):
        fixed_verdict = False
    elif content.author in _SPAM_AUTHORS or form.get("comment_author_email") == _SPAM_EMAIL:
        fixed_verdict = True
    honeypot_name = form.get("honeypot_field_name")
    return Submission(
        content,
        records.Evidence(honeypot=bool(honeypot_name and form.get(honeypot_name))),
        is_test=form.get("is_test", "").lower() in ("1", "true"),
        fixed_verdict=fixed_verdict,
    )
