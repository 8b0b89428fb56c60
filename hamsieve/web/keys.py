"""Checks the key of a program that calls: the JSON API, the Akismet protocol and the metrics share it."""

from flask import request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from hamsieve import accounts
from hamsieve.errors import Forbidden
from hamsieve.throttle import Throttle
from hamsieve.web.proxy import client_address

WRONG_KEY_RATE = "15/minute"


def admit(key: str, *, to_change: bool) -> accounts.Grant:
    """What the key allows, or Unauthorized, Forbidden or TooFrequent."""
    # The key comes before the throttle: one misconfigured site must not shut out its neighbours.
    grant = accounts.find_key(key)
    if grant is None:
        if key:
            Throttle("wrong keys", WRONG_KEY_RATE, client_address()).spend()
        problem = "That key is not known, or has been revoked." if key else "This call needs an API key."
        raise Unauthorized(problem, www_authenticate=WWWAuthenticate("bearer"))
    if to_change and grant.check_only:
        raise Forbidden("This key can only check text. This call needs a full key.")
    return grant


def bearer_key() -> str:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""
