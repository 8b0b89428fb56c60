"""Read and write comments in the XML format of the starter corpus."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

from lxml import etree

from classifier.records import Comment

_FIELDS = ("author", "url", "text", "post_title", "post_text")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class CorpusError(ValueError):
    """A file that cannot be read as comments; the message names the file and the line."""


def read_comments(path: str | Path) -> Iterator[Comment]:
    """Yield the file's comments in order, holding one at a time in memory."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            events = etree.iterparse(
                file, events=("start", "end"), resolve_entities=False, remove_comments=True, remove_pis=True
            )
            _, root = next(events)
            _expect(path, root, "comments")
            for event, element in events:
                if event == "end" and element.getparent() is root:
                    yield _comment(path, element)
                    element.clear()
                    del root[: root.index(element)]
    except etree.XMLSyntaxError as error:
        raise CorpusError(f"{path.name}, line {error.lineno or 1}: {error.msg}") from error
    except OSError as error:
        raise CorpusError(f"{path.name}: {error.strerror or error}") from error


def write_comments(file: BinaryIO, comments: Iterable[Comment]) -> None:
    """Write UTF-8 XML. Control characters that XML cannot hold become spaces."""
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<comments>\n')
    for comment in comments:
        element = etree.Element("comment")
        values = asdict(comment)
        for field in _FIELDS:
            if values[field] or field == "text":
                etree.SubElement(element, field).text = _NOT_IN_XML.sub(" ", values[field])
        file.write(b"  " + etree.tostring(element, encoding="utf-8") + b"\n")
    file.write(b"</comments>\n")


def _fault(path: Path, element: etree._Element, problem: str) -> CorpusError:
    return CorpusError(f"{path.name}, line {element.sourceline}: {problem}")


def _expect(path: Path, element: etree._Element, tag: str) -> None:
    if (found := etree.QName(element).localname) != tag:
        raise _fault(path, element, f"expected <{tag}>, found <{found}>")


def _comment(path: Path, element: etree._Element) -> Comment:
    _expect(path, element, "comment")
    if (entity := next(element.iter(etree.Entity), None)) is not None:
        raise _fault(path, element, f"the entity {entity.text} is not read; write the text itself")
    values = {}
    for child in element:
        if (field := etree.QName(child).localname) not in _FIELDS:
            continue
        if field in values:
            raise _fault(path, child, f"this comment has a second <{field}>")
        if len(child):
            raise _fault(path, child, f"<{field}> holds markup; write < as &lt; or wrap the text in CDATA")
        values[field] = (child.text or "").strip()
    if not values.get("text"):
        raise _fault(path, element, "this comment has no <text>")
    return Comment(**values)
