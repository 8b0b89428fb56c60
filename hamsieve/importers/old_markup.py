"""Makes the HTML that other blogs stored look here as it did there.

This only rearranges. `blog.markup` cleans whatever comes out.
"""

import html
import re

from hamsieve.blog import markup
from hamsieve.text import one_line, storable

_BLOCKS = (
    "p|div|h[1-6]|ul|ol|li|dl|dt|dd|blockquote|table|thead|tbody|tfoot|tr|td|th|caption|col|colgroup|hr|"
    "address|figure|figcaption|section|article|aside|header|footer|nav|details|summary|form|fieldset|center"
)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b[^<>]*>.*?(?:</\1>|\Z)", re.I | re.S)
_BLOCK = re.compile(rf"(<pre\b.*?(?:</pre>|\Z)|</?(?:{_BLOCKS})(?:[\s/][^<>]*)?>)", re.I | re.S)
_OPENING = re.compile(r"<(?!pre|hr|blockquote)(\w+)", re.I)
_BLANK_LINE = re.compile(r"\n\s*\n")
_LINE_END = re.compile(r"(?:<br\s*/?>[ \t]*)?\n", re.I)
_BARE_ADDRESS = re.compile(
    r"<(a|code|pre)\b.*?(?:</\1>|\Z)|</?[a-z][^<>]*>"
    r"|\b(?P<address>https?://(?:(?!&[gl]t;|&quot;)[^\s<>\"()\[\]]|\([^\s<>\"()]*\))+(?<![.,;:!?']))",
    re.I | re.S,
)
_PLAYER = re.compile(r"<(iframe|video|audio|embed|source)\b([^<>]*)>(?:[^<]*</\1>)?", re.I)
_IMAGE = re.compile(r"<(img)\b([^<>]*)>", re.I)
_SOURCE = re.compile(r"""\ssrc=["']?((?:https?:)?//[^\s"']+)""", re.I)
_ANCHOR = re.compile(r"""<a\s(?:[^<>]*?\s)?href=["']([^"'<>]*)["'][^<>]*>(https?://[^<]*</a>)?""", re.I)
# Comments have few tags. The others give way to the nearest, or their words would run together.
_NEAREST = {
    **dict.fromkeys(("div", "dt", "dd", "tr", "caption", "address", *(f"h{n}" for n in range(1, 7))), "p"),
    **dict.fromkeys(("tt", "kbd"), "code"),
    "strike": "s",
}
_FOREIGN = re.compile(rf"<(/?)({'|'.join(_NEAREST)}|td|th|table|tbody|thead)(?:\s[^<>]*)?>", re.I)


def paragraphs(source: str) -> str:
    """As WordPress shows text: a blank line starts a paragraph, and a single line break stays one."""
    source = _TAG.sub(lambda tag: tag[0].replace("\n", " "), _HIDDEN.sub("", source))
    pieces = _BLOCK.split(source)
    for place in range(0, len(pieces), 2):
        parts = [_LINE_END.sub("<br>\n", part.strip()) for part in _BLANK_LINE.split(pieces[place].strip())]
        opening = _OPENING.match(pieces[place - 1]) if place else None
        if opening and (len(parts) == 1 or opening[1].lower() == "p"):
            pieces[place] = "</p>\n<p>".join(parts)
        else:
            pieces[place] = "".join(f"<p>{part}</p>\n" for part in parts if part)
    return "".join(pieces)


def link_to(address: str) -> str:
    return f'<a href="{address}">{address}</a>'


def with_links(source: str) -> str:
    """Bare addresses become links, and so do players, which the blog's pages may not load."""
    source = _PLAYER.sub(_link_to_source, source)
    if "://" not in source:
        return source
    return _BARE_ADDRESS.sub(
        lambda found: link_to(found["address"]) if found["address"] else found[0], source
    )


def _link_to_source(tag: re.Match[str]) -> str:
    source = _SOURCE.search(tag[2])
    return f"{link_to(re.sub('^//', 'https://', source[1]))} " if source else ""


def _nearest_tag(tag: re.Match[str]) -> str:
    name = _NEAREST.get(tag[2].lower())
    return f"<{tag[1]}{name}>" if name else " "


def comment_html(source: str) -> str:
    """Safe HTML for a comment whose paragraphs are already marked."""
    source = _FOREIGN.sub(_nearest_tag, with_links(_IMAGE.sub(_link_to_source, source)))
    return storable(markup.clean_comment_html(source)).replace('<p dir="auto"></p>', "")


def post_html(source: str) -> str:
    """The body of a post whose paragraphs are already marked. Pages load images over HTTPS only."""
    secure = _IMAGE.sub(lambda tag: re.sub(r"""(?i)(\ssrc=["']?)http:""", r"\1https:", tag[0]), source)
    return storable(with_links(secure))


def as_typed(source: str) -> str:
    """Undo what the old blog added to a comment, or the filter would learn that for a mark of ham."""
    text = re.sub(r"(?i)</p>\s*", "\n\n", re.sub(r"(?i)<br\s*/?>\n?", "\n", source))
    text = re.sub(r"(?i)<p(\s[^<>]*)?>", "", text)
    text = _ANCHOR.sub(lambda found: found[1] if found[2] else f'<a href="{found[1]}">', text)
    return storable(html.unescape(text)).strip()


def plain_line(source: str) -> str:
    """A title or name that was stored as HTML. What only looks like a tag, as in `List<int>`, stays."""
    formatting = (
        r"(?i)</?(?:a|b|i|u|em|strong|span|sup|sub|code|br|small|del|cite|abbr|font)(?:[\s/][^<>]*)?>"
    )
    return one_line(html.unescape(re.sub(formatting, "", source)))
