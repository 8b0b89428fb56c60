"""Tells each failure in plain words: as a page, or to programs in one JSON shape."""

import logging
from http import HTTPStatus

from flask import Flask, Response, jsonify, make_response, render_template, request
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from werkzeug.exceptions import HTTPException

from hamsieve import database
from hamsieve.errors import Refusal, TooFrequent
from hamsieve.models import db
from hamsieve.training import model

log = logging.getLogger(__name__)

_PLAINER = {404: "There is nothing at this address.", 413: "That is larger than this blog accepts."}


def explain(error: Exception) -> tuple[int, str, dict[str, str]]:
    """The status, sentence and headers that a failure deserves. Unforeseen ones are logged."""
    db.session.rollback()
    # Flask wraps a failure that happens in another error handler.
    error = getattr(error, "original_exception", None) or error
    if isinstance(error, TooFrequent):
        return error.status, str(error), {"Retry-After": str(error.wait_seconds)}
    if isinstance(error, Refusal):
        return error.status, str(error), {}
    if isinstance(error, HTTPException):
        status = error.code or 500
        headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        return status, _PLAINER.get(status) or error.description or error.name, headers
    if isinstance(error, DBAPIError | PoolTimeoutError | OSError):
        log.error("Storage failed: %s", database.cause(error) if isinstance(error, DBAPIError) else error)
        return 503, "The blog cannot use its database just now. Please try again in a few minutes.", {}
    if isinstance(error, model.NO_SCORE):
        return 503, f"{model.describe(error)}. Please try again in a moment.", {"Retry-After": "5"}
    # The rule and not the path, which may hold a key or a token.
    log.error("%s %s failed.", request.method, request.url_rule, exc_info=error)
    return 500, "Something went wrong on our side. Please try again.", {}


def wants_json() -> bool:
    return request.path.startswith("/api/") or request.headers.get("Accept") == "application/json"


def tell(error: Exception) -> Response:
    status, message, headers = explain(error)
    if wants_json():
        return make_response(jsonify(error={"status": status, "message": message}), status, headers)
    page = render_template("error.html", heading=HTTPStatus(status).phrase.capitalize(), message=message)
    return make_response(page, status, headers)


def install(app: Flask) -> None:
    app.register_error_handler(Exception, tell)
