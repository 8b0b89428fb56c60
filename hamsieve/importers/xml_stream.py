"""Reads XML of any size one record at a time."""

import codecs
import html
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain
from typing import IO, Any

from lxml import etree

from hamsieve.errors import Refusal
from hamsieve.importers import xml_repair

Element = etree._Element

CHUNK_BYTES = 64 * 1024
LARGEST_RECORD_BYTES = 24 * 1024 * 1024
MOST_ELEMENTS_IN_A_RECORD = 100_000


@lru_cache(maxsize=1024)
def name_of(tag: str) -> str:
    """The usual prefix and name, whichever version of a namespace the file declares, or none."""
    namespace, _, name = tag.rpartition("}")
    if "wordpress.org/export/" in namespace:
        return f"excerpt:{name}" if "excerpt" in namespace else f"wp:{name}"
    if "purl.org/rss/1.0/modules/content" in namespace:
        return f"content:{name}"
    return name if "disqus.com" in namespace else tag


def text_of(element: Element) -> str:
    """Markup that a writer forgot to escape counts as text."""
    if len(element) == 0:
        return (element.text or "").strip()
    children = (etree.tostring(child, encoding="unicode") for child in element)
    return "".join([html.escape(element.text or "", quote=False), *children]).strip()


class Fields(dict[str, str]):
    """The text of an element's children by name; empty for one that is absent."""

    def __init__(self, element: Element | None) -> None:
        if element is not None:
            super().__init__({name_of(str(child.tag)): text_of(child) for child in element})

    def __missing__(self, name: str) -> str:
        return ""


class Document:
    def __init__(self, file: IO[bytes]) -> None:
        self._chunks_in_record = 0
        self._events = self._parse(file)
        self.root = name_of(next(self._events)[1].tag)

    def records(self, depth: int, nested: tuple[str, ...] = ()) -> Iterator[tuple[str, Element]]:
        """Each element this far below the root, and before it its `nested` children, which it then lacks."""
        level, elements, spent = 0, 0, None
        for event, element in self._events:
            if event == "start":
                level, elements = level + 1, elements + 1
                if elements > MOST_ELEMENTS_IN_A_RECORD:
                    raise Refusal(
                        f"The record at line {element.sourceline} has more than "
                        f"{MOST_ELEMENTS_IN_A_RECORD:,} parts."
                    )
                continue
            if level == depth or (level == depth + 1 and name_of(element.tag) in nested):
                # One behind, as the parser may still be writing next to the newest.
                if spent is not None:
                    spent.clear()
                    spent.getparent().remove(spent)
                yield name_of(element.tag), element
                spent, elements, self._chunks_in_record = element, 0, 0
            level -= 1

    def _parse(self, file: IO[bytes]) -> Iterator[Any]:
        first = file.read(CHUNK_BYTES)
        if not first.strip():
            raise Refusal("The file is empty.")
        chunks: Iterator[bytes] = chain([first], iter(partial(file.read, CHUNK_BYTES), b""))
        # The repairs work on bytes, and take those below 128 for ASCII.
        is_wide = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if is_wide:
            chunks = map(str.encode, codecs.iterdecode(chunks, "utf-16"))
        # Recovering lets an undeclared prefix pass. Every graver error is looked for below.
        parser = etree.XMLPullParser(
            ("start", "end"),
            encoding="utf-8" if is_wide else None,
            recover=True,
            resolve_entities=False,
            huge_tree=True,
            remove_comments=True,
            remove_pis=True,
        )
        begun = ended = False
        for chunk in xml_repair.mended(chunks):
            self._chunks_in_record += 1
            if self._chunks_in_record * CHUNK_BYTES > LARGEST_RECORD_BYTES:
                raise Refusal(f"One post or comment is larger than {LARGEST_RECORD_BYTES >> 20} MB.")
            parser.feed(chunk)
            events: list[Any] = list(parser.read_events())
            if events and not begun:
                # The root first: an HTML page should be called one, not malformed.
                begun = True
                yield events.pop(0)
            _refuse_faults(parser, begun)
            if events:
                ended = events[-1][0] == "end" and events[-1][1].getparent() is None
                yield from events
        if begun and not ended:
            raise Refusal("The file is cut off: it ends before its closing tag. Export or download it again.")
        if not begun:
            raise Refusal(
                _NOT_XML if b"<?xml" not in first else "The file is cut off before its first record."
            )
        parser.close()
        _refuse_faults(parser, begun)


_NOT_XML = "This is not a WordPress export, a Disqus export or an Isso database: it is not XML or SQLite."


def _refuse_faults(parser: Any, begun: bool) -> None:
    for error in parser.feed_error_log.filter_from_fatals():
        if error.type_name == "ERR_INVALID_ENCODING":
            raise Refusal(
                f"Line {error.line} is not in the encoding that the file declares. Save the file as UTF-8."
            )
        if not begun and error.type_name == "ERR_DOCUMENT_EMPTY":
            raise Refusal(_NOT_XML)
        raise Refusal(f"The XML is broken at line {error.line}: {error.message.strip().splitlines()[0]}.")
