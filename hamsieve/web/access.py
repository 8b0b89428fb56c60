"""Who is signed in, and which pages they may call."""

from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar, cast

from flask import Blueprint, Flask, current_app, redirect, request, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask.wrappers import Request
from flask_login import LoginManager, current_user
from flask_wtf.csrf import generate_csrf, validate_csrf
from sqlalchemy import select
from wtforms import ValidationError

from hamsieve.errors import Forbidden, Refusal
from hamsieve.models import User, db

SESSION_COOKIE = "hamsieve_session"
# Files are spooled to disk, but a text field is held in memory.
_LARGEST_FIELD = 16 * 1024 * 1024
View = TypeVar("View", bound=Callable[..., object])


def cookie_path() -> str:
    return request.script_root or "/"


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return cookie_path()

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # Most requests are from readers, who should not pay for building a signer.
        return (
            super().open_session(app, request) if "HTTP_COOKIE" in request.environ else self.session_class()
        )


def staff_user() -> User | None:
    if SESSION_COOKIE not in request.cookies or not current_user.is_authenticated:
        return None
    return cast(User, current_user._get_current_object())


def signed_in() -> User:
    """The user of a page on a `staff_blueprint`."""
    if user := staff_user():
        return user
    raise Forbidden("Please sign in.")


def has_csrf_token() -> bool:
    try:
        validate_csrf(request.headers.get("X-CSRF-Token") or request.form.get("csrf_token"))
    except ValidationError:
        return False
    return True


def require_csrf_token() -> None:
    if not has_csrf_token():
        raise Refusal("This form has expired, or cookies are off. Go back, reload the page and try again.")


def accepts_body(size: int) -> Callable[[View], View]:
    """Lets one staff view take a body larger than the site's limit."""

    def mark(view: View) -> View:
        view.largest_body = size  # type: ignore[attr-defined]
        return view

    return mark


def staff_blueprint(name: str, url_prefix: str, *, admins_only: bool) -> Blueprint:
    """A blueprint whose every page needs a session, and whose every POST needs a CSRF token."""
    blueprint = Blueprint(name, __name__, url_prefix=url_prefix)

    @blueprint.before_request
    def guard() -> ResponseReturnValue | None:
        user, reading = staff_user(), request.method in ("GET", "HEAD")
        if user is None:
            return redirect(
                url_for("accounts.login", next=request.full_path.rstrip("?") if reading else None)
            )
        if admins_only and not user.is_admin:
            raise Forbidden("Only an admin can do this.")
        if size := getattr(current_app.view_functions[request.endpoint or ""], "largest_body", None):
            request.max_content_length = size
            request.max_form_memory_size = min(size, _LARGEST_FIELD)
        if not reading:
            require_csrf_token()
        return None

    return blueprint


def install(app: Flask) -> None:
    app.config.update(
        SESSION_COOKIE_NAME=SESSION_COOKIE,
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        # A queue left open overnight should still work.
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.session_interface = _Sessions()
    app.add_template_global(generate_csrf, "csrf_token")
    logins = LoginManager(app, add_context_processor=False)
    logins.session_protection = None
    logins.user_loader(lambda token: db.session.scalar(select(User).where(User.session_token == token)))
