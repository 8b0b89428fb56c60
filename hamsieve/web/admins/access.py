"""Staff accounts and API keys."""

from flask import Response, flash, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hamsieve import accounts
from hamsieve.errors import Refusal
from hamsieve.models import ApiKey, User
from hamsieve.web.access import signed_in, staff_blueprint
from hamsieve.web.error_pages import explain, tell
from hamsieve.web.parameters import row_or_404

blueprint = staff_blueprint("admin_access", "/admin/access", admins_only=True)


def _page(**context: object) -> str:
    return render_template("admins/access.html", users=accounts.users(), keys=accounts.live_keys(), **context)


def _done(message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for(".show"), 303)


def _another_user(user_id: int) -> User:
    user = row_or_404(User, user_id)
    # Under Your account the current password is asked for, which a borrowed session does not know.
    if user.id == signed_in().id:
        raise Refusal("Another admin must do that. Your own password is changed under your name, at the top.")
    return user


@blueprint.errorhandler(Refusal)
def page_again(refusal: Refusal) -> ResponseReturnValue:
    # The guard's refusal of a moderator comes here too.
    if not signed_in().is_admin:
        return tell(refusal)
    status, problem, headers = explain(refusal)
    return _page(problem=problem), status, headers


@blueprint.get("")
def show() -> str:
    return _page()


@blueprint.post("/users")
def create_user() -> ResponseReturnValue:
    form = request.form
    user = accounts.create_user(form.get("name", ""), form.get("password", ""), form.get("role", ""))
    return _done(f"{user.name} can now sign in as {'an' if user.is_admin else 'a'} {user.role}.")


@blueprint.post("/users/<int:user_id>/role")
def set_role(user_id: int) -> ResponseReturnValue:
    user = _another_user(user_id)
    accounts.set_role(user, request.form.get("role", ""))
    return _done(f"{user.name} is now {'an' if user.is_admin else 'a'} {user.role}.")


@blueprint.post("/users/<int:user_id>/password")
def reset_password(user_id: int) -> ResponseReturnValue:
    user = _another_user(user_id)
    accounts.set_password(user, request.form.get("password", ""))
    return _done(f"{user.name} has a new password, and is signed out everywhere.")


@blueprint.post("/users/<int:user_id>/remove")
def remove_user(user_id: int) -> ResponseReturnValue:
    user = _another_user(user_id)
    accounts.remove_user(user)
    return _done(f"{user.name} is removed. Their decisions stay in the log.")


@blueprint.post("/keys")
def create_key() -> Response:
    key = accounts.create_key(request.form.get("name", ""), check_only="check_only" in request.form)
    # In the reply itself: a flashed message would put the key in the session's cookie.
    return make_response(_page(new_key=key), {"Cache-Control": "no-store"})


@blueprint.post("/keys/<int:key_id>/revoke")
def revoke_key(key_id: int) -> ResponseReturnValue:
    key = row_or_404(ApiKey, key_id)
    accounts.revoke_key(key)
    return _done(f"The key {key.name} is revoked.")
