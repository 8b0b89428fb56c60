"""Take web addresses apart."""

import re
from typing import NamedTuple

_PARTS = re.compile(r"(?:https?://)?(?:www\.)?([^/?#]*)(.*)", re.DOTALL)
_PATH_WORD = re.compile("[a-z]{2,}")
# Sites that readers cite and that a spammer gains little from. Not those that host anyone's pages.
_REFERENCE = re.compile(
    r"(?:^|\.)(?:gov|gov\.uk|nhs\.uk|who\.int|europa\.eu|(?:wikipedia|wikimedia|wiktionary|archive|arxiv|doi|"
    r"gutenberg|ietf|rfc-editor|w3|mozilla|python|kernel|gnu|debian|apache)\.org|(?:github|gitlab|"
    r"stackoverflow|stackexchange|superuser|serverfault|ycombinator|microsoft|apple|xkcd|bbc|nature|nytimes|"
    r"theguardian)\.com|bbc\.co\.uk)$"
)
# Past this much, an address is tracking codes.
_LONGEST_HOST, _LONGEST_PATH = 80, 40


class Address(NamedTuple):
    host: str
    path: str

    @classmethod
    def parse(cls, written: str) -> "Address":
        """`written` is in lower case. Any string is some address."""
        _, host, path, _ = _PARTS.split(written, 1)
        return cls(host[-_LONGEST_HOST:], path.strip("/")[:_LONGEST_PATH])

    @property
    def is_reference(self) -> bool:
        return bool(_REFERENCE.search(self.host))

    def parts(self) -> list[str]:
        """The host, the domains above it, and the words of the path."""
        labels = self.host.split(".")
        return [
            f"//{self.host}",
            "." + ".".join(labels[-2:]),
            f".{labels[-1]}",
            *_PATH_WORD.findall(self.path),
        ]

    def letter_groups(self) -> list[str]:
        """Runs of four characters, which find "casino" in "bestcasino24"."""
        whole = f"{self.host}/{self.path}"
        return [whole[start : start + 4] for start in range(len(whole) - 3)]
