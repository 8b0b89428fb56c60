import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hamsieve.importers import old_markup
from tests.moving.exports import wp_item, wxr

LINK = '<a href="https://v.example/1">https://v.example/1</a>'
IMAGE = '<img src="https://old.example/a.png">'
AS_SHOWN = {
    "a\nb\n\n\nc": "<p>a<br>b</p><p>c</p>",
    "a<br />\nb": "<p>a<br>b</p>",
    "<p>a\n\nb</p>\n<h2>c</h2>\nd": "<p>a</p><p>b</p><h2>c</h2><p>d</p>",
    "a\n<ul>\n<li>b\nc</li>\n<li>d</li>\n</ul>": "<p>a</p><ul><li>b<br>c</li><li>d</li></ul>",
    "<blockquote>a\n\nb</blockquote>": "<blockquote><p>a</p><p>b</p></blockquote>",
    "<pre>a\n\n  b</pre>": '<pre tabindex="0">a  b</pre>',
    '<a\nhref="/b">a</a>\n\n<!--more-->\n\nb': '<p><a href="/b">a</a></p><p>b</p>',
    "<!-- wp:paragraph -->\n<p>a\nb</p>\n<!-- /wp:paragraph -->": "<p>ab</p>",
    f'[caption width="9"]{IMAGE} a[/caption]': f"<figure>{IMAGE}<figcaption>a</figcaption></figure>",
    f'[caption caption="a"]{IMAGE}[/caption]': f"<figure>{IMAGE}<figcaption>a</figcaption></figure>",
    '[code lang="c"]\nx[0] <b\n[/code]': '<pre tabindex="0"><code>x[0] &lt;b</code></pre>',
    "[embed]https://v.example/1[/embed]": f"<p>{LINK}</p>",
    '[video src="https://v.example/1"][/video]': f"<p>{LINK}</p>",
    '<iframe src="//v.example/1"></iframe>': f"<p>{LINK} </p>",
    '<img src="http://old.example/a.png">': f"<p>{IMAGE}</p>",
    "(https://v.example/1).": f"<p>({LINK}).</p>",
    "[a_plugin id=1] a < b": "<p>[a_plugin id=1] a &lt; b</p>",
    "<b>" * 3000 + "deep": f"<p>{'<b>' * 1000}deep{'</b>' * 1000}</p>{'<b>' * 3}{'</b>' * 3}",
}


def test_posts_look_as_they_did_in_wordpress(mover):
    mover.bring(wxr(*(wp_item(number, slug=f"s{number}", body=body) for number, body in enumerate(AS_SHOWN))))
    shown = [
        html.replace("\n", "") for (html,) in mover.rows("SELECT html FROM posts WHERE id > 1 ORDER BY id")
    ]
    assert shown == list(AS_SHOWN.values())


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("<h1>a</h1><table><tr><td>b</td><td>c</td></tr></table>", ["a", "b", "c"]),
        (IMAGE, ["https://old.example/a.png"]),
        ("<blockquote>" * 20_000 + "a", ["a"]),
    ],
    ids=["blocks", "image", "too deep"],
)
def test_a_comment_keeps_its_words_apart_when_it_loses_its_tags(source, words):
    assert " ".join(re.split("<[^>]*>", old_markup.comment_html(source))).split() == words


PIECES = [
    "\n",
    "\n\n",
    " word ",
    " http://a.example ",
    "<p>",
    "</p>",
    "<pre>",
    "</pre>",
    "<li>",
    "<b>",
    "<br>",
]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, '<a onclick="x" href="javascript:x">', "<script>x</script>"])))
def test_no_mix_of_markup_loses_a_word_or_keeps_a_script(pieces):
    shown = old_markup.comment_html(old_markup.paragraphs("".join(pieces)))
    assert shown.count("word") == pieces.count(" word ")
    assert not re.search("script|onclick", shown)
