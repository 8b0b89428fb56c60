"""Files as they really arrive: packed, re-saved, cut off or plain wrong."""

import gzip
import io
import zipfile
from datetime import UTC

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hamsieve.errors import Refusal
from hamsieve.importers import xml_repair
from hamsieve.importers.formats import Export
from tests.moving.exports import disqus, dq_post, dq_thread, isso, wp_comment, wp_item, wxr

GOOD = wxr(wp_item(7, wp_comment(1, "Café & <b>tea</b> &amp;"), wp_comment(2), title="Ebb & flow"))


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(f"export/{name}.xml", content)
    return packed.getvalue()


@pytest.fixture
def read(tmp_path):
    def records(content):
        (tmp_path / "export").write_bytes(content)
        return list(Export(tmp_path / "export", UTC, lambda share: None))

    return records


SAME = {
    "gzip": gzip.compress(GOOD),
    "zip": zipped(only=GOOD),
    "byte-order mark": b"\xef\xbb\xbf" + GOOD,
    "UTF-16": GOOD.decode().encode("utf-16"),
    "Latin-1, declared": GOOD.decode().replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "Windows line ends": GOOD.replace(b"\n", b"\r\n"),
    "a plugin's warning first": b"\n\n<b>Warning</b>: headers already sent\n" + GOOD,
    "bare ampersand": GOOD.replace(b"Ebb &amp; flow", b"Ebb & flow"),
    "HTML's entity": GOOD.replace(b"Ebb &amp; flow", b"Ebb&nbsp;&amp; flow"),
    "forbidden references": GOOD.replace(b"Ebb &amp; flow", b"Ebb&#11;&amp; fl&#x0;ow"),
    "another prefix": GOOD.replace(b"wp:", b"w:").replace(b"xmlns:wp", b"xmlns:w"),
}


@pytest.mark.parametrize("form", SAME)
def test_another_form_of_the_same_export_reads_the_same(read, form):
    assert read(SAME[form]) == read(GOOD)


def test_each_part_of_a_zip_keeps_its_own_comments(mover):
    mover.bring(zipped(one=wxr(wp_item(7, wp_comment(1))), two=wxr(wp_item(8, wp_comment(2), slug="knots"))))
    assert (mover.thread(), mover.thread("knots")) == ([(0, "Remark 1")], [(0, "Remark 2")])


WRONG = {
    "is empty": b"",
    "not XML": b"author,text\nAda,Hello\n",
    "web page": b"<!DOCTYPE html><html><head><meta charset=utf-8></head><body>Sign in<br></body></html>",
    "RSS feed": b"<rss><channel><item><title>Hello</title></item></channel></rss>",
    "hamsieve train": b"<comments><comment><text>Hello</text></comment></comments>",
    "starts with <svg>": b"<svg/>",
    "broken at line 4: .*mismatch": GOOD.replace(b"</title>", b"</titel>"),
    "broken at line 30": GOOD + GOOD,
    "not in the encoding": GOOD.decode().encode("latin-1"),
    "archive is cut off": gzip.compress(GOOD)[:-4],
    "holds no XML": zipped(),
    "larger than 24 MB": wxr(wp_item(7, body="a" * 26_000_000)),
    "more than 100,000 parts": wxr(wp_item(7, "<a/>" * 100_001)),
}


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_file_is_refused_with_its_cause(read, cause):
    with pytest.raises(Refusal, match=cause):
        read(WRONG[cause])


@pytest.mark.parametrize("whole", [GOOD, disqus(dq_thread(1, "https://old.example/a"), dq_post(1, 1))])
def test_xml_that_ends_anywhere_too_soon_is_called_cut_off(read, whole):
    for length in range(5, len(whole.rstrip())):
        with pytest.raises(Refusal, match="cut off"):
            read(whole[:length])


def test_a_database_that_is_cut_off_or_not_issos_is_refused(read, tmp_path):
    whole = isso(tmp_path / "isso.db", [("/a", "A")], [{"text": "words " * 200}] * 40)
    for length in (50, 4096, len(whole) - 4096, len(whole) - 1):
        with pytest.raises(Refusal, match="cut off"):
            read(whole[:length])
    with pytest.raises(Refusal, match="not Isso's"):
        read(whole.replace(b"threads", b"threats"))


def test_a_cut_off_file_leaves_no_half_import(mover, admin):
    whole = wxr(*(wp_item(n, *map(wp_comment, range(1, 11)), slug=f"s{n}") for n in range(120)))
    with pytest.raises(Refusal):
        mover.bring(whole[:-20])
    assert "cut off" in admin.page(mover.report_page).xpath("string(//*[@role='alert'])")
    for table, count in {"posts": 1, "comments": 0, "lessons": 0, "batches": 0}.items():
        assert mover.rows(f"SELECT count(*) FROM {table}") == [(count,)]


def test_entities_are_never_resolved(read, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("zorbex")
    doctype = f'<!DOCTYPE rss [<!ENTITY file SYSTEM "{secret.as_uri()}"><!ENTITY own "zorbex">]><rss '
    export = GOOD.replace(b"<rss ", doctype.encode()).replace(b"Ebb &amp; flow", b"&file; &own;")
    assert read(export)[-1].title == "&file; &own;"


TOKENS = [
    b"<![CDATA[",
    b"]]>",
    b"<!--",
    b"-->",
    b"&",
    b"amp;",
    b"#11;",
    b"#65;",
    b"\xef\xbf\xbe",
    b"<a>",
    b"]",
]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(TOKENS)).map(b"".join), st.integers(1, 12))
def test_repairs_do_not_depend_on_where_the_file_is_cut_into_chunks(content, size):
    chunks = [content[start : start + size] for start in range(0, len(content), size)]
    assert b"".join(xml_repair.mended(chunks)) == b"".join(xml_repair.mended([content]))
