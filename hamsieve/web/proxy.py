"""Finds the real client, scheme and prefix of a request, believing only configured proxies."""

import ipaddress
import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix

from hamsieve.services import Services, services

log = logging.getLogger(__name__)


@lru_cache(maxsize=4096)
def _parsed(address: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        parsed = ipaddress.ip_address(address.strip())
    except ValueError:
        return None
    return getattr(parsed, "ipv4_mapped", None) or parsed


@cache
def _warn_once_of_unknown_proxy(blog: Services) -> None:
    if blog.config.trusted_proxies:
        return
    log.warning(
        "X-Forwarded-For is ignored, so all who come through one proxy share one rate limit. "
        "If the proxy is yours, set HAMSIEVE_TRUSTED_PROXIES to its address."
    )


def client_address() -> str:
    """Who a rate limit counts. One IPv6 subscriber owns a whole /64."""
    address = _parsed(request.remote_addr or "")
    if "HTTP_X_FORWARDED_FOR" in request.environ:
        _warn_once_of_unknown_proxy(services())
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)


def install(app: Flask) -> None:
    networks = app.extensions["hamsieve"].config.trusted_proxies
    if not networks:
        return
    direct = app.wsgi_app
    forwarded = ProxyFix(direct, x_for=0, x_proto=1, x_host=1, x_prefix=1)

    def is_trusted(hop: str) -> bool:
        address = _parsed(hop)
        return address is not None and any(address in network for network in networks)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not is_trusted(environ.get("REMOTE_ADDR", "")):
            return direct(environ, start_response)
        # Each proxy appends whom it heard from. Left of the first stranger, anything may be invented.
        hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
        while hops and hops[-1].strip() and is_trusted(environ["REMOTE_ADDR"]):
            environ["REMOTE_ADDR"] = hops.pop().strip()
        return forwarded(environ, start_response)

    app.wsgi_app = dispatch  # type: ignore[method-assign]
