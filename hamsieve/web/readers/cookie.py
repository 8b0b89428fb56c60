"""The signed cookie by which a reader, who has no account, is known again."""

from datetime import timedelta
from functools import cache
from typing import NamedTuple

from flask import Response, current_app, request
from itsdangerous import BadData, URLSafeSerializer

from hamsieve.web.access import cookie_path

READER_COOKIE = "hamsieve_reader"
_LIFETIME = timedelta(days=365)
# A browser drops a cookie of over 4 kB, and the reader's identity with it.
_LONGEST_REMEMBERED_URL = 200


class Reader(NamedTuple):
    """The e-mail address is left out: it is never put on a page."""

    id: str
    author: str
    url: str


@cache
def _signer(secret: str) -> URLSafeSerializer:
    return URLSafeSerializer(secret, salt="reader")


def current_reader() -> Reader | None:
    if signed := request.cookies.get(READER_COOKIE):
        try:
            return Reader(*_signer(current_app.secret_key).loads(signed))
        except BadData:
            return None
    return None


def remember(response: Response, reader: Reader) -> None:
    url = reader.url if len(reader.url.encode()) <= _LONGEST_REMEMBERED_URL else ""
    response.set_cookie(
        READER_COOKIE,
        _signer(current_app.secret_key).dumps(reader._replace(url=url)),
        max_age=_LIFETIME,
        path=cookie_path(),
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
