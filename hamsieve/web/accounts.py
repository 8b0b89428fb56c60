"""Signing in and out, the first admin's link, and changing one's password."""

import hmac

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user, logout_user

from hamsieve import accounts
from hamsieve.database import writing
from hamsieve.errors import Missing, Refusal
from hamsieve.models import Site, User
from hamsieve.text import one_line
from hamsieve.throttle import Throttle
from hamsieve.web.access import require_csrf_token, signed_in, staff_blueprint
from hamsieve.web.error_pages import explain
from hamsieve.web.parameters import return_address
from hamsieve.web.proxy import client_address

SIGN_IN_RATE = "10/5 minutes"
# Higher than one client's share, so that one stranger cannot lock a moderator out.
SIGN_IN_RATE_PER_NAME = "50/15 minutes"

blueprint = Blueprint("accounts", __name__)
own = staff_blueprint("own", "", admins_only=False)
blueprint.register_blueprint(own)


def _start_session(user: User) -> None:
    session.clear()
    session.permanent = True
    login_user(user)


def _verified(name: str, password: str) -> User:
    by_name = Throttle("tries at this account", SIGN_IN_RATE_PER_NAME, one_line(name).lower())
    by_client = Throttle("tries at signing in", SIGN_IN_RATE, client_address())
    # Counted before the slow check, so that tries sent all at once are counted too.
    by_client.spend()
    by_name.spend()
    user = accounts.authenticate(name, password)
    if user is None:
        raise Refusal("That name and password do not match.")
    by_client.clear()
    by_name.clear()
    return user


def _form_again(template: str, refusal: Refusal) -> ResponseReturnValue:
    status, message, headers = explain(refusal)
    return render_template(template, problem=message), status, headers


@blueprint.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("accounts/login.html", needs_admin=bool(Site.current().setup_token))
    try:
        require_csrf_token()
        _start_session(_verified(request.form.get("name", ""), request.form.get("password", "")))
    except Refusal as refusal:
        return _form_again("accounts/login.html", refusal)
    return redirect(return_address(url_for("queue.held")), 303)


def _require_setup_token(token: str) -> None:
    expected = Site.current().setup_token
    if not expected or not hmac.compare_digest(token.encode(), expected.encode()):
        raise Missing("This link has been used, or is not the one that the server printed.")


@blueprint.route("/setup/<token>", methods=["GET", "POST"])
def setup(token: str) -> ResponseReturnValue:
    _require_setup_token(token)
    if request.method != "POST":
        return render_template("accounts/setup.html")
    try:
        require_csrf_token()
        with writing():
            _require_setup_token(token)
            admin = accounts.create_user(
                request.form.get("name", ""), request.form.get("password", ""), "admin"
            )
    except Refusal as refusal:
        return _form_again("accounts/setup.html", refusal)
    _start_session(admin)
    flash("Your account is ready. Write a post here, or name the blog under Settings.")
    return redirect(url_for("admin_posts.index"), 303)


@own.post("/logout")
def logout() -> ResponseReturnValue:
    # Dropping the cookie would leave any copy of it working.
    accounts.end_sessions(signed_in())
    logout_user()
    session.clear()
    return redirect(url_for("posts.index"), 303)


@own.route("/account", methods=["GET", "POST"])
def account() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("accounts/account.html")
    try:
        user = _verified(signed_in().name, request.form.get("current_password", ""))
        accounts.set_password(user, request.form.get("password", ""))
    except Refusal as refusal:
        return _form_again("accounts/account.html", refusal)
    _start_session(user)
    flash("Your password is changed, and your other sessions have ended.")
    return redirect(url_for(".account"), 303)
