"""Hands a digest to Apprise. Addresses hold passwords and tokens, so none of this reaches a log."""

import logging
import re

from hamsieve.errors import Refusal
from hamsieve.moderation.digest import Digest
from hamsieve.text import one_line, storable, within

MOST_ADDRESSES = 10
PATIENCE_SECONDS = 45
_LONGEST_ADDRESS = 2000
_LONGEST_CAUSE = 400
_ADDRESS = re.compile(r"[A-Za-z][A-Za-z0-9+]*://.*")
# Apprise tells the network's or the mail server's own words only in debug lines that start so.
_DETAIL = "Socket Exception: "


def checked_addresses(typed: str) -> list[str]:
    """Only their outline: Apprise is too large to load into a web worker."""
    addresses = [line.strip() for line in storable(typed).split("\n") if line.strip()]
    if len(addresses) > MOST_ADDRESSES:
        raise Refusal(f"Notices can go to at most {MOST_ADDRESSES} addresses.")
    for number, address in enumerate(addresses, 1):
        if not _ADDRESS.fullmatch(within(address, _LONGEST_ADDRESS, f"Notice address {number}")):
            raise Refusal(
                f"Notice address {number} must begin with its service, such as mailtos:// or ntfy://."
            )
    return list(dict.fromkeys(addresses))


def deliver(address: str, digest: Digest) -> str | None:
    """None if it was sent, or else the cause, which may quote the address."""
    import apprise

    for library in ("apprise", "urllib3"):
        logging.getLogger(library).propagate = False
    logging.getLogger("apprise").setLevel(logging.DEBUG)
    # As one service: given the string, Apprise would split it at commas and spaces.
    service = apprise.Apprise.instantiate(address)
    if service is None:
        return "Apprise knows no such service, or the address lacks something that the service needs."
    # A digest reads the same as Markdown, and converting it would break its link with backslashes.
    text, markdown = apprise.NotifyFormat.TEXT, apprise.NotifyFormat.MARKDOWN
    result = apprise.Apprise(service).notify(
        digest.body,
        digest.title,
        body_format=markdown if service.resolve_format(text) == markdown else text,
        timeout=PATIENCE_SECONDS,
        log_level=logging.DEBUG,
    )
    if result:
        return None
    told = [
        entry.message.removeprefix(_DETAIL).rstrip(".") + "."
        for entry in result.logs()
        if entry.level in ("WARNING", "ERROR") or entry.message.startswith(_DETAIL)
    ]
    return (
        one_line(" ".join(dict.fromkeys(told)))[:_LONGEST_CAUSE] or "The service did not accept the notice."
    )
