"""Mends, on the way to the parser, the faults that blogs are known to write into their exports.

None of them leaves doubt about what was meant. Whatever else is wrong, the parser reports.
"""

import re
from collections.abc import Iterable, Iterator

# Word processors leave the vertical tab and the form feed between words.
_BREAKS = b"\x0b\x0c"
_TO_SPACES = bytes.maketrans(_BREAKS, b"  ")
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r" + _BREAKS))
_NONCHARACTERS = ("\ufffe".encode(), "\uffff".encode())

_BEFORE_DECLARATION = re.compile(rb"\A((?:(?!<rss|<disqus).)+?)(<\?xml\s[^>]*>)", re.S)
_CLOSER = {b"<![CDATA[": b"]]>", b"<!--": b"-->"}
_NOTABLE = re.compile(
    rb"<!\[CDATA\[|<!--|&(?!(?:amp|lt|gt|quot|apos);)(?:#([0-9]{1,8});|#x([0-9a-fA-F]{1,8});)?"
)


def mended(chunks: Iterable[bytes]) -> Iterator[bytes]:
    closer = b""
    for number, chunk in enumerate(_between_tokens(chunks)):
        if number == 0 and not chunk.startswith(b"<?xml"):
            # Plugins print blank lines and warnings ahead of an export. Line numbers stay true.
            chunk = _BEFORE_DECLARATION.sub(lambda found: found[2] + b"\n" * found[1].count(b"\n"), chunk)
        chunk = chunk.translate(_TO_SPACES, _CONTROLS)
        for noncharacter in _NONCHARACTERS:
            chunk = chunk.replace(noncharacter, b"")
        chunk, closer = _without_entities(chunk, closer)
        yield chunk


def _between_tokens(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, cut only after a `>`, where no reference or delimiter can be split."""
    waiting: list[bytes] = []
    for chunk in chunks:
        head, mark, rest = chunk.rpartition(b">")
        # Empty while a long value lasts, so that the reader can count what is piling up.
        yield b"".join([*waiting, head, mark]) if mark else b""
        waiting = [rest] if mark else [*waiting, rest]
    yield b"".join(waiting)


def _without_entities(chunk: bytes, closer: bytes) -> tuple[bytes, bytes]:
    """`closer` ends the CDATA section or comment that is open, before this chunk and after it."""
    pieces, kept, position = [], 0, 0
    while True:
        if closer:
            if (end := chunk.find(closer, position)) < 0:
                break
            position, closer = end + len(closer), b""
        if not (found := _NOTABLE.search(chunk, position)):
            break
        position, closer = found.end(), _CLOSER.get(found[0], b"")
        if not closer:
            pieces += [chunk[kept : found.start()], _reference(found)]
            kept = position
    return b"".join([*pieces, chunk[kept:]]), closer


def _reference(found: re.Match[bytes]) -> bytes:
    if found[0] == b"&":
        # A bare ampersand or a named entity. As text, no entity can be resolved; HTML's own still show.
        return b"&amp;"
    code = int(found[1]) if found[1] else int(found[2], 16)
    if code < 32:
        return found[0] if code in b"\t\n\r" else bytes([code]).translate(_TO_SPACES, _CONTROLS)
    allowed = code < 0xD800 or 0xE000 <= code <= 0xFFFD or 0x10000 <= code <= 0x10FFFF
    return found[0] if allowed else b"&#xFFFD;"
