"""Turns the shortcodes that come with WordPress into HTML. A plugin's own stay in the text as they are."""

import html
import re

from hamsieve.importers.old_markup import link_to


def _enclosing(names: str) -> re.Pattern[str]:
    return re.compile(rf"\[({names})(\s[^\[\]]*)?\]((?:(?!\[/?\1[\s\]]).)*+)\[/\1\]", re.S)


_CODE = _enclosing("sourcecode|code")
_CAPTION = _enclosing("caption|wp_caption")
_EMBED = _enclosing("embed")
_PLAYER = re.compile(r"\[(audio|video|youtube|vimeo|soundcloud|gist|tweet)[\s=]([^\[\]]*)\](?:\[/\1\])?")
_ADDRESS = re.compile(r"""https?://[^\s"'<>]+""")


def _code(found: re.Match[str]) -> str:
    code = html.escape(html.unescape(found[3]).strip("\n"), quote=False)
    return f"<pre><code>{code}</code></pre>"


def _figure(found: re.Match[str]) -> str:
    image = re.match(r"\s*(?:<a\b[^<>]*>\s*)?<img\b[^<>]*>(?:\s*</a>)?", found[3])
    picture = image[0] if image else ""
    # Before WordPress 3.4 the words were an attribute.
    attribute = re.search(r'caption="([^"]*)"', found[2] or "")
    words = found[3][len(picture) :].strip() or (attribute[1] if attribute else "")
    return f"<figure>{picture.strip()}<figcaption>{words}</figcaption></figure>"


def _player(found: re.Match[str]) -> str:
    address = _ADDRESS.search(found[0].removesuffix(f"[/{found[1]}]").removesuffix("]"))
    return link_to(address[0]) if address else found[0]


def expand(source: str) -> str:
    source = _CAPTION.sub(_figure, _CODE.sub(_code, source))
    return _PLAYER.sub(_player, _EMBED.sub(_player, source))
