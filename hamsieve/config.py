"""Settings that come from the environment. Those an admin edits are in `models.Site`."""

import ipaddress
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from hamsieve.errors import Refusal, Unavailable

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static and data inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEFAULT_RATE_LIMIT = "6/minute;60/hour"

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


@dataclass(frozen=True)
class Config:
    home: Path
    database_url: str | None
    redis_url: str | None
    starter_folder: Path
    rate_limit: str | None
    trusted_proxies: tuple[Network, ...]

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Config":
        home = Path(environment.get("HAMSIEVE_HOME") or platformdirs.user_data_dir("hamsieve"))
        home = home.expanduser().resolve()
        rate_limit = (environment.get("HAMSIEVE_RATE_LIMIT") or DEFAULT_RATE_LIMIT).strip()
        return cls(
            home=home,
            database_url=environment.get("DATABASE_URL") or None,
            redis_url=environment.get("REDIS_URL") or None,
            starter_folder=Path(environment.get("HAMSIEVE_STARTER") or ASSETS / "data").resolve(),
            rate_limit=None if rate_limit.lower() == "off" else rate_limit,
            trusted_proxies=_networks(environment.get("HAMSIEVE_TRUSTED_PROXIES", "")),
        )

    def make_home(self) -> None:
        """Also keeps every file that this process goes on to make private to its owner."""
        os.umask(0o077)
        try:
            self.home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Unavailable(f"Cannot use {self.home} as HAMSIEVE_HOME: {error.strerror}.") from error
        if not os.access(self.home, os.R_OK | os.W_OK | os.X_OK):
            raise Unavailable(f"Cannot use {self.home} as HAMSIEVE_HOME: this user may not write there.")


def _networks(listed: str) -> tuple[Network, ...]:
    try:
        return tuple(ipaddress.ip_network(part, strict=False) for part in listed.replace(",", " ").split())
    except ValueError as error:
        raise Refusal(f"HAMSIEVE_TRUSTED_PROXIES must list addresses or networks: {error}.") from error
