"""The security headers of every reply."""

import re

from flask import Flask, Response, request

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; img-src 'self'"
)
_REMOTE_IMAGE = re.compile(r'\ssrc="(?:https?:)?//')

_DEFAULTS = (
    ("Content-Security-Policy", POLICY),
    # Pages differ by reader, and a removed comment must be gone from the next read.
    ("Cache-Control", "private, no-cache"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    ("Referrer-Policy", "same-origin"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
)


def policy_for_post(html: str) -> str:
    """Remote images load only where the post's own author put one. Comments never hold images."""
    return f"{POLICY} https:" if _REMOTE_IMAGE.search(html) else POLICY


def _secure(response: Response) -> Response:
    headers = response.headers
    present = {name for name, _ in headers}
    for name, value in _DEFAULTS:
        if name not in present:
            headers.add(name, value)
    if request.is_secure:
        headers.add("Strict-Transport-Security", "max-age=15552000")
    return response


def install(app: Flask) -> None:
    app.after_request(_secure)
