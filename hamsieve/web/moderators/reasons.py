"""Shows why a comment got its score: highlights in its text, and where its links really lead."""

import contextlib
import html
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from flask import Blueprint
from markupsafe import Markup

from classifier.records import Clue
from hamsieve.blog import judging
from hamsieve.models import Comment
from hamsieve.moderation import history, queue

# Below this a mark would say more than the clue does.
_WEAKEST_MARKED = 0.15
_STRONG = 0.5
_BOOKKEEPING = ("baseline", "rest")
_BEYOND_THE_TEXT = ("honeypot", "repeats", "reader")
_WRITTEN_ADDRESS = re.compile(r"""(?:https?://|\bwww\.)[^\s<>"'\[\]()]+""", re.IGNORECASE)
_RENDERED_ADDRESS = re.compile(r'<a href="([^"]+)"')
# These would reorder or hide what the moderator reads.
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad\u202a-\u202e\u2066-\u2069]")
# Spammers use these to push a link out of sight.
_BLANK_LINES = re.compile(r"\n(?:[^\S\n]*\n){2,}")

blueprint = Blueprint("reasons", __name__)
blueprint.add_app_template_global(judging.clues_of, "clues_of")


class Link(NamedTuple):
    host: str
    address: str


@blueprint.app_template_filter()
def highlighted(text: str, clues: Sequence[Clue], field: str = "text") -> Markup:
    """The text as it was typed, with what counted for and against it marked."""
    changes: dict[int, float] = defaultdict(float, {0: 0, len(text): 0})
    for clue in clues:
        for name, start, end in clue.spans:
            if name == field:
                changes[start] += clue.weight
                changes[end] -= clue.weight
    edges, visible = sorted(changes), _INVISIBLE.sub("␣", text)
    stretches = zip(edges, edges[1:], accumulate(changes[edge] for edge in edges), strict=False)
    pieces = []
    for style, run in groupby(stretches, lambda stretch: _style(stretch[2])):
        piece = html.escape("".join(visible[start:end] for start, end, _ in run))
        meaning = "Points to spam" if style.startswith("spam") else "Points to a real reader"
        pieces.append(f'<mark class="{style}" title="{meaning}">{piece}</mark>' if style else piece)
    return Markup(_BLANK_LINES.sub("\n\n", "".join(pieces)))


@blueprint.app_template_filter()
def leading_clues(clues: Sequence[Clue]) -> list[Clue]:
    """The few that say most, from both sides, with every fact that the text itself cannot show."""
    telling = sorted((clue for clue in clues if clue.kind not in _BOOKKEEPING), key=lambda clue: -clue.weight)
    strongest = [c for c in telling[:4] if c.weight > 0] + [c for c in telling[-2:] if c.weight < 0]
    return [
        clue
        for clue in telling
        if clue.kind in _BEYOND_THE_TEXT or (clue in strongest and abs(clue.weight) >= _WEAKEST_MARKED)
    ]


def _style(weight: float) -> str:
    if abs(weight) < _WEAKEST_MARKED:
        return ""
    return ("spam" if weight > 0 else "ham") + (" strong" if abs(weight) >= _STRONG else "")


@blueprint.app_template_global()
def links_of(comment: Comment) -> list[Link]:
    """Each address once, its host spelt in ASCII so that look-alike letters show."""
    rendered = map(html.unescape, _RENDERED_ADDRESS.findall(comment.html))
    written = (address.rstrip(".,;:!?") for address in _WRITTEN_ADDRESS.findall(comment.text))
    links = {}
    for address in (*rendered, *written):
        host = ""
        with contextlib.suppress(ValueError):
            # Browsers read a backslash as a slash.
            host = urlsplit((address if ":" in address else f"//{address}").replace("\\", "/")).hostname or ""
            host = host.encode("idna").decode()
        shown = quote(address, safe="%/:=&?~#+!$,;'@()*[]")
        links[shown] = Link(host, shown)
    return list(links.values())


def context(comments: Sequence[Comment]) -> dict[str, object]:
    """What every page of comment rows needs besides the rows."""
    return {"counts": queue.counts(), "records": history.reader_records(comments)}
