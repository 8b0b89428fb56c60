"""Staff accounts and API keys."""

import hashlib
import secrets
import string
from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, func, select
from werkzeug.security import check_password_hash, generate_password_hash

from hamsieve.database import writing
from hamsieve.errors import Conflict, Missing, Refusal
from hamsieve.models import ApiKey, Site, User, db, now
from hamsieve.text import one_line, within

ROLES = ("moderator", "admin")
SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 1000
LONGEST_NAME = 100
# WordPress takes only keys of this length, and some Akismet clients put the key in a host name.
KEY_LENGTH = 12
KEY_ALPHABET = string.ascii_lowercase + string.digits


def _name(typed: str) -> str:
    if name := within(one_line(typed), LONGEST_NAME, "The name"):
        return name
    raise Refusal("Please give a name.")


def _hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Refusal(f"The password needs at least {SHORTEST_PASSWORD} characters.")
    return generate_password_hash(within(password, LONGEST_PASSWORD, "The password"))


def _known(role: str) -> str:
    if role not in ROLES:
        raise Refusal("The role must be moderator or admin.")
    return role


def find_user(name: str) -> User | None:
    return db.session.scalar(select(User).where(func.lower(User.name) == func.lower(one_line(name))))


def require_user(name: str) -> User:
    if user := find_user(name):
        return user
    raise Missing(f"There is no user named {name}.")


def create_user(name: str, password: str, role: str) -> User:
    user = User(name=_name(name), role=_known(role), password_hash=_hashed(password))
    with writing():
        if find_user(user.name):
            raise Conflict(f"There is already a user named {user.name}.")
        db.session.add(user)
        if user.is_admin:
            Site.current().setup_token = None
    return user


def set_password(user: User, password: str) -> None:
    """Also ends every session of this user."""
    password_hash = _hashed(password)
    with writing():
        user.password_hash = password_hash
        end_sessions(user)


def end_sessions(user: User) -> None:
    with writing():
        user.session_token = secrets.token_hex(16)


def users() -> list[User]:
    return list(db.session.scalars(select(User).order_by(func.lower(User.name))))


def set_role(user: User, role: str) -> None:
    with writing():
        user.role = _known(role)
        _keep_an_admin()


def remove_user(user: User) -> None:
    with writing():
        db.session.delete(user)
        _keep_an_admin()


def _has_admin() -> bool:
    return db.session.scalar(select(User.id).where(User.role == "admin").limit(1)) is not None


def _keep_an_admin() -> None:
    if not _has_admin():
        raise Conflict("The blog needs at least one admin.")


@cache
def _nobody_hash() -> str:
    return generate_password_hash(secrets.token_hex())


def authenticate(name: str, password: str) -> User | None:
    user = find_user(name)
    # An unknown name costs the same time as a wrong password, so names cannot be probed.
    matches = check_password_hash(user.password_hash if user else _nobody_hash(), password)
    return user if matches else None


def setup_token() -> str | None:
    """The secret in the link that creates the first admin; None once there is one."""
    with writing():
        site = Site.current()
        if not site.setup_token and not _has_admin():
            site.setup_token = secrets.token_urlsafe(24)
        return site.setup_token


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def create_key(name: str, *, check_only: bool = False) -> str:
    """The new key. Only its hash is kept, so it cannot be shown again."""
    key = "".join(secrets.choice(KEY_ALPHABET) for _ in range(KEY_LENGTH))
    with writing():
        db.session.add(ApiKey(name=_name(name), digest=_digest(key), check_only=check_only))
    return key


class Grant(NamedTuple):
    """What a key allows, with the threshold that its checks are judged by: one query serves a call."""

    check_only: bool
    threshold: float


_GRANT = (
    select(ApiKey.check_only, Site.threshold)
    .join_from(ApiKey, Site, Site.id == 1)
    .where(ApiKey.digest == bindparam("digest"), ApiKey.revoked_at.is_(None))
)


def find_key(key: str) -> Grant | None:
    found = db.session.connection().execute(_GRANT, {"digest": _digest(key)}).first()
    return Grant(*found) if found else None


def live_keys() -> list[ApiKey]:
    return list(db.session.scalars(select(ApiKey).where(ApiKey.revoked_at.is_(None)).order_by(ApiKey.id)))


def revoke_key(key: ApiKey) -> None:
    with writing():
        key.revoked_at = now()
