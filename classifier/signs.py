"""Facts about a comment's form. Unlike its words, they mean the same on a blog of any subject."""

import re
from collections.abc import Iterator
from enum import Enum

from classifier.reading import STEM, Reading
from classifier.records import Span
from classifier.text import is_address, is_word


class Sign(Enum):
    """Its kind, its wording, and the margin that it is worth before any lesson moves it."""

    BASELINE = "baseline", "where every comment starts", 0.0
    NOTHING_TO_GAIN = "shape", "it promotes nothing: no outside link, website or contact", 0.0
    LINK = "link", "a link in the text", 0.0
    LINKS = "link", "three links or more", 0.2
    FRONT_PAGE = "link", "a link to a site's front page", 0.0
    MARKED_UP = "link", "a link written in HTML or BBCode", 0.0
    CITATION = "link", "its links go to well-known references, or to sites that the post names", -0.5
    INNER_PAGE = "website", "the website is a page inside a site", 0.0
    KEYWORDS = "name", "the name is written like search words", 0.0
    ADDRESS_AS_NAME = "name", "the name is a web address", 0.0
    PHONE = "contact", "a phone number", 0.0
    EMAIL = "contact", "an e-mail address", 0.0
    BROKEN_LINES = "shape", "lines broken in mid-sentence, as posting programs do", 0.0
    # Too few lessons show these for their weight to be learned from nothing.
    COPIED = "post", "nearly all of it is copied from the post", 0.5
    LOOK_ALIKES = "disguise", "look-alike letters from another alphabet", 0.6
    STYLED = "disguise", "letters in a decorative style", 0.6
    INVISIBLE = "disguise", "invisible characters inside words", 0.6
    ENCODED = "disguise", "plain letters written as HTML codes", 0.6
    SPACED = "disguise", "a word spelt out with gaps", 0.4

    def __init__(self, kind: str, text: str, prior: float) -> None:
        self.kind, self.text, self.prior = kind, text, prior
        self.slot = len(type(self).__members__)


Found = tuple[Sign, tuple[Span, ...]]

_DISGUISES = {
    "look-alike": Sign.LOOK_ALIKES,
    "styled": Sign.STYLED,
    "invisible": Sign.INVISIBLE,
    "encoded": Sign.ENCODED,
    "spaced": Sign.SPACED,
}
_PROMOTING = {Sign.ADDRESS_AS_NAME, Sign.PHONE, Sign.EMAIL, *_DISGUISES.values()}
# Every repeat is bounded, so that no text makes a search slow.
_EMAIL = re.compile(
    r"@(?<=\w@)[\w-]{1,40}\.[a-z]{2,12}\b|(?:gmail|yahoo|outlook|hotmail|protonmail)\W{0,3}(?:dot\W{1,3})?com\b"
)
_PHONE = re.compile(r"[+\d](?:(?<=\+) ?\(?\d[\d ()-]{8,16}\d|(?<!\w\d)\d\d\)?[ -]\d{3}[ -]\d{4}\b)")
_MARKED_UP = re.compile(r"<a\s[^<>]{0,200}href|\[(?:url|link)[=\]]")
_ENDINGS = ("com", "net", "org", "info", "biz", "ru", "xyz", "top", "co", "in", "online", "site", "shop")
_BARE_DOMAIN = re.compile(rf"\.(?<=[a-z0-9]{{3}}\.)(?:{'|'.join(_ENDINGS)})\b")
_BROKEN_LINE = re.compile(r" (?<=[a-z,] )\r?\n[a-zA-Z]")
MOST_SPANS = 6


def signs_of(reading: Reading) -> dict[Sign, tuple[Span, ...]]:
    """The signs that a comment shows, each with where it stands."""
    found = dict((*_of_links(reading), *_of_name(reading), *_of_text(reading), *_of_disguises(reading)))
    if not _PROMOTING.isdisjoint(found) or _names_a_site(reading):
        # Or any spam could buy trust by adding a link to Wikipedia.
        found.pop(Sign.CITATION, None)
    elif not reading.website and (Sign.CITATION in found or not reading.links):
        found[Sign.NOTHING_TO_GAIN] = ()
    return found | {Sign.BASELINE: ()}


def _names_a_site(reading: Reading) -> bool:
    """Whether the text has an address that is no link, other than the post's subject, such as ASP.NET."""
    words, stems = reading.words, reading.post.stems
    return bool(_BARE_DOMAIN.search(reading.text.plain)) and any(
        dot == "." and ending in _ENDINGS and reading.text.joined(place) and name[:STEM] not in stems
        for name, dot, ending, place in zip(words, words[1:], words[2:], reading.places[1:], strict=False)
    )


def _of_links(reading: Reading) -> Iterator[Found]:
    links, website = reading.links, reading.website
    if website and website.address.path:
        yield Sign.INNER_PAGE, (website.span,)
    if not links:
        return
    spans = tuple(link.span for link in links[:MOST_SPANS])
    yield Sign.LINK, spans
    if len(links) >= 3:
        yield Sign.LINKS, spans
    if front_pages := [link.span for link in links if not link.address.path]:
        yield Sign.FRONT_PAGE, tuple(front_pages[:MOST_SPANS])
    if _MARKED_UP.search(reading.text.plain):
        yield Sign.MARKED_UP, spans
    if all(link.address.is_reference or link.address.host in reading.post.hosts for link in links):
        yield Sign.CITATION, spans


def _of_name(reading: Reading) -> Iterator[Found]:
    name = reading.name.unmasked.text.strip()
    whole = (("author", 0, len(reading.comment.author)),)
    if name.islower() and " " in name:
        yield Sign.KEYWORDS, whole
    if _BARE_DOMAIN.search(reading.name.plain) or any(map(is_address, reading.name.items)):
        yield Sign.ADDRESS_AS_NAME, whole


def _of_text(reading: Reading) -> Iterator[Found]:
    text = reading.text.unmasked
    for sign, pattern in ((Sign.EMAIL, _EMAIL), (Sign.PHONE, _PHONE)):
        if found := pattern.search(reading.text.plain):
            yield sign, (("text", *text.origin(*found.span())),)
    if _BROKEN_LINE.search(text.text):
        yield Sign.BROKEN_LINES, ()
    if len(reading.words) < len(reading.text.items) and sum(map(is_word, reading.words)) < 3:
        yield Sign.COPIED, ()


def _of_disguises(reading: Reading) -> Iterator[Found]:
    fields = {"text": reading.text.unmasked.disguises, "author": reading.name.unmasked.disguises}
    for kind in sorted({*fields["text"], *fields["author"]}):
        spans = [(field, *span) for field, found in fields.items() for span in found.get(kind, ())]
        yield _DISGUISES[kind], tuple(spans[:MOST_SPANS])
