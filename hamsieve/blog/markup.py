"""Turns what people write into HTML that is safe to show."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from urllib.parse import urlsplit

import nh3
from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from hamsieve.errors import Refusal

# Quotes count one level each and lists two.
DEEPEST_NESTING = 20
LINK_REL = "nofollow ugc"
_SCHEMES = {"http", "https", "mailto"}
_INLINE_TAGS = {"a", "em", "i", "strong", "b", "s", "del", "code"}
# A post's own ids serve its footnotes, but must not shadow those of the page around it.
_ID_OF_THE_PAGE = re.compile(r"c\d+|comments?(-.*)?|main|preview|decide|editor|problem|suggested")
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)[^<>]*+>")
_NEEDS_NO_END = {"a", "p", "br", "hr", "img", "li", "dd", "dt", "tr", "td", "th", "col", "wbr", "option"}
_DEEPEST_HTML = 1000
# One line with nothing in it that Markdown or HTML would read.
_PLAIN_WORDS = re.compile(r"[^\W\d_](?:[^\s\x00\\`*_~<>&\[:/]| (?=\S)|:(?= )|/(?!/))*+")

_comment_cleaner = nh3.Cleaner(
    tags={"p", "br", "hr", "blockquote", "pre", "ul", "ol", "li"} | _INLINE_TAGS,
    attributes={"a": {"href"}, "ol": {"start"}, "*": set()},
    set_tag_attribute_values={"p": {"dir": "auto"}, "li": {"dir": "auto"}},
    url_schemes=_SCHEMES,
    url_relative="deny",
    link_rel=LINK_REL,
)
_post_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"address", "tfoot"},
    attributes={**nh3.ALLOWED_ATTRIBUTES, "span": {"class"}, "*": {"id", "lang", "title", "dir"}},
    attribute_filter=lambda _tag, name, value: (
        None if name == "id" and _ID_OF_THE_PAGE.fullmatch(value) else value
    ),
    # A block that scrolls sideways must be reachable from the keyboard.
    set_tag_attribute_values={"pre": {"tabindex": "0"}},
    url_schemes=_SCHEMES,
    link_rel=None,
)
_tag_stripper = nh3.Cleaner(tags=set())
_BLOCK_END = re.compile(r"(</(?:p|div|li|h\d|td|th|pre|blockquote|figcaption)>|<br\b)")


def _image_as_link(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: object) -> str:
    address = html.escape(str(tokens[index].attrs["src"]))
    return f'<a href="{address}">{html.escape(tokens[index].content) or address}</a>'


def _highlight(code: str, language: str, _attributes: str) -> str:
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True, classprefix="hl-"))
    except ClassNotFound:
        return ""


def _markdown(**options: object) -> MarkdownIt:
    # The parser drops what lies past its own limit, so that is set beyond the one that refuses.
    parser = MarkdownIt("commonmark", {"linkify": True, "maxNesting": DEEPEST_NESTING + 4, **options})
    parser.enable(["linkify", "strikethrough"])
    # Otherwise `setup.py` and `ASP.NET` would become links.
    parser.linkify = LinkifyIt(options={"fuzzy_link": False, "fuzzy_email": False})
    return parser


# Headings would break the page's outline, and an unused link definition would vanish from the text.
_comment_markdown = _markdown(html=False, breaks=True).disable(["heading", "lheading", "reference"])
_comment_markdown.add_render_rule("image", _image_as_link)
_post_markdown = _markdown(html=True, highlight=_highlight).enable("table")


def _render(parser: MarkdownIt, source: str) -> str:
    tokens = parser.parse(source)
    if any(part.level > DEEPEST_NESTING + 1 for token in tokens for part in (token, *(token.children or ()))):
        raise Refusal(f"Quotes, lists and emphasis can be nested at most {DEEPEST_NESTING} deep.")
    return str(parser.renderer.render(tokens, parser.options, {}))


def _shallow(untrusted: str) -> str:
    """Without the tags that open absurdly deep, since cleaning takes time in the square of the depth."""
    still_open: Counter[str] = Counter()
    depth = 0

    def kept(tag: re.Match[str]) -> str:
        nonlocal depth
        name = tag[2].lower()
        step = -min(1, still_open[name]) if tag[1] else int(name not in _NEEDS_NO_END)
        if depth + step > _DEEPEST_HTML:
            return ""
        still_open[name] += step
        depth += step
        return tag[0]

    return _TAG.sub(kept, untrusted) if untrusted.count("<") > _DEEPEST_HTML else untrusted


def clean_comment_html(untrusted: str) -> str:
    return _comment_cleaner.clean(_shallow(untrusted))


def clean_post_html(untrusted: str) -> str:
    return _post_cleaner.clean(_shallow(untrusted))


def render_comment(source: str) -> str:
    # Most comments are plain, and parsing them would be a tenth of the cost of posting.
    if _PLAIN_WORDS.fullmatch(source):
        return f'<p dir="auto">{source}</p>'
    return clean_comment_html(_render(_comment_markdown, source))


def render_post(source: str) -> str:
    return clean_post_html(_render(_post_markdown, source))


def plain_text(clean_html: str) -> str:
    return " ".join(html.unescape(_tag_stripper.clean(_BLOCK_END.sub(r" \1", clean_html))).split())


def website_address(typed: str) -> str | None:
    """Where a commenter's website leads, or None if it is not a web address."""
    address = typed if re.match(r"[a-zA-Z][a-zA-Z+-]*:", typed) else f"https://{typed}"
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    is_web = parts.scheme in ("http", "https") and "." in parts.netloc and " " not in parts.netloc
    return address if is_web else None
