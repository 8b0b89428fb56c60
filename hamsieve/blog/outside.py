"""Comments that other sites send to be scored or learned from. They are never stored as comments."""

import re
from functools import lru_cache

from classifier import records
from hamsieve.blog import posts
from hamsieve.errors import Refusal
from hamsieve.models import Post
from hamsieve.text import one_line, storable, within

# Far above the comment form's limits: another site has accepted this text already.
LONGEST_TEXT = 500_000
LONGEST_LINE = 20_000
# Enough source for a whole opening, even where most of it is markup.
_POST_SOURCE_READ = 4 * posts.OPENING_LENGTH
# Highlighting code would change no word of it, and would load a lexer for every language named.
_LANGUAGE_OF_CODE = re.compile(r"^( *(?:`{3,}+|~{3,}+))[^`\n]+$", re.MULTILINE)


@lru_cache(maxsize=256)
def _opening(source: str) -> str:
    unsaved = Post()
    try:
        posts.set_content(unsaved, "", _LANGUAGE_OF_CODE.sub(r"\1", source))
    except Refusal:
        # A post that this blog would not render is no reason to leave its comment unjudged.
        return one_line(source)[: posts.OPENING_LENGTH]
    return unsaved.opening


def content(text: str, author: str, url: str, post_title: str = "", post_text: str = "") -> records.Comment:
    """What the filter would be shown if this were typed into the form, under such a post."""
    return records.Comment(
        within(storable(text).rstrip().lstrip("\n"), LONGEST_TEXT, "The comment"),
        within(one_line(author), LONGEST_LINE, "The author's name"),
        within(one_line(url), LONGEST_LINE, "The website's address"),
        one_line(post_title),
        _opening(storable(post_text[:_POST_SOURCE_READ])),
    )
