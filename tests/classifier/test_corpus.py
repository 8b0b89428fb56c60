import random

import pytest

from classifier.corpus import CorpusError, read_comments, write_comments
from classifier.records import Comment

BODY = "<comments>\n<comment><author>Zoë</author><text>a &lt; b\n谢谢</text></comment>\n</comments>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_as_editors_save_them_read_alike(tmp_path, encoding, newline):
    (tmp_path / "a.xml").write_text(BODY, encoding, newline=newline)
    assert list(read_comments(tmp_path / "a.xml")) == [Comment("a < b\n谢谢", "Zoë")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1"),
        ("<comments>\n<comment><text>a & b</text></comment></comments>", "line 2"),
        ("<rss/>", "line 1: expected <comments>"),
        ("<comments>\n\n<comment><author>A</author></comment></comments>", "line 3: .* no <text>"),
        ("<comments><comment>\n<text>a <b>b</b></text></comment></comments>", "line 2: .* markup"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, content, message):
    (tmp_path / "bad.xml").write_text(content)
    with pytest.raises(CorpusError, match=f"bad.xml, {message}"):
        list(read_comments(tmp_path / "bad.xml"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CorpusError, match=r"gone\.xml"):
        list(read_comments(tmp_path / "gone.xml"))


def test_entities_are_never_resolved(tmp_path):
    (tmp_path / "private").write_text("private words")
    (tmp_path / "a.xml").write_text(
        f'<!DOCTYPE comments [<!ENTITY e SYSTEM "{(tmp_path / "private").as_uri()}">]>'
        "<comments><comment><text>x &e;</text></comment></comments>"
    )
    with pytest.raises(CorpusError, match="entity &e;"):
        list(read_comments(tmp_path / "a.xml"))


def test_what_is_written_is_read_back(tmp_path):
    chance, parts = random.Random(1), ["<", "&", "]]>", "\r\n", "é", "👍🏽", '"', " ", "&amp;"]
    comments = [Comment(*(f"a{''.join(chance.choices(parts, k=8))}z" for _ in range(5))) for _ in range(50)]
    with (tmp_path / "a.xml").open("wb") as file:
        write_comments(file, [*comments, Comment("a\x10b")])
    assert list(read_comments(tmp_path / "a.xml")) == [*comments, Comment("a b")]
