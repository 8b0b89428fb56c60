"""Properties of the renderer, on made-up input."""

import lxml.html
from hypothesis import given, settings
from hypothesis import strategies as st

from hamsieve.blog import markup
from hamsieve.text import storable

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)
PIECES = [
    *"ab é谢1.,!?\"'()[]<>&*_~`:/@#-+=|\\\n\t\u00a0", "http", "://", "www.", "a.example",
    "mailto:", "javascript:", "<script>", "<img src=x onerror=a>", "](", "![", "&amp;",
]  # fmt: skip
typed = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20).map(storable)


@seeded
@given(typed)
def test_the_shortcut_for_plain_words_changes_nothing(text):
    # A closing line break means nothing to Markdown, but takes the long way.
    assert markup.render_comment(f"A{text}").strip() == markup.render_comment(f"A{text}\n").strip()


@seeded
@given(typed)
def test_no_comment_gets_more_than_text_and_marked_web_links(text):
    page = lxml.html.fragment_fromstring(markup.render_comment(text), create_parent="p")
    assert not page.xpath(".//script | .//img | .//@*[starts-with(name(), 'on')]")
    for link in page.xpath(".//a[@href]"):
        assert link.get("href").lower().startswith(("http:", "https:", "mailto:"))
        assert link.get("rel") == "nofollow ugc"


def test_absurd_nesting_in_a_post_loses_its_tags_and_keeps_its_text():
    cleaned = markup.render_post("<div>" * 100_000 + "deep")
    assert cleaned.count("<div>") == 1000 and "deep" in cleaned


def test_a_posts_footnotes_keep_their_ids_but_cannot_take_the_pages():
    page = lxml.html.fromstring(
        markup.render_post('<p id="note-1">A</p><p id="c1">B</p><p id="comments">C</p>')
    )
    assert page.xpath("//@id") == ["note-1"]
