"""Uploading, finding, relabelling and removing lessons."""

import pytest

from hamsieve.errors import Refusal
from hamsieve.training import browsing
from tests.support.training import as_csv, lesson_counts, upload, words

ZORBEX = as_csv([(f"zorbex quillium offer {number}", "spam") for number in range(10)])


def listed(admin, query=""):
    return [words(text) for text in admin.page(f"/admin/lessons{query}").xpath("//*[@class='words']")]


def newest_lesson(admin):
    return admin.page("/admin/lessons").xpath("//button/@formaction")[0]


def test_an_upload_teaches_once_and_can_be_relabelled_and_removed_as_a_whole(blog, admin):
    untaught = blog.score("zorbex quillium")
    first, second = upload(admin, ZORBEX), upload(admin, ZORBEX)
    blog.run_jobs()
    assert "Added 10 lessons." in words(admin.page(first))
    assert "Added no lessons" in words(admin.page(second))
    assert blog.score("zorbex quillium") > untaught
    [batch] = admin.page("/admin/lessons").xpath("//*[@id='batches']//a/@href")
    [address] = admin.page(batch).xpath("//details/form/@action")

    admin.post(address, {"label": "ham"})
    assert lesson_counts(blog) == {"spam": 0, "ham": 10}
    admin.post(address, {"remove": "1"})
    blog.run_jobs()
    assert (listed(admin), blog.score("zorbex quillium")) == ([], untaught)
    assert not admin.page("/admin/lessons").xpath("//*[@id='batches']//a")


def test_a_bad_upload_names_its_line_and_teaches_nothing(blog, admin):
    address = upload(admin, ZORBEX + "Hello,<b>maybe</b>\n", "mine.csv")
    with pytest.raises(Refusal):
        blog.run_jobs()
    assert "mine.csv, line 12: “<b>maybe</b>” is not a label" in words(admin.page(address))
    assert listed(admin) == []


def test_relabelling_and_removing_take_effect_at_once_and_removing_can_be_undone(blog, admin):
    untaught = blog.score("zorbex offers")
    comment_id = blog.comment("zorbex deals")
    admin.decide("spam", comment_id)
    stale = newest_lesson(admin)
    admin.post(stale, {"label": "ham"})
    as_ham = blog.score("zorbex offers")
    assert as_ham < untaught
    assert (blog.stored(comment_id).label, blog.stored(comment_id).status) == ("ham", "spam")
    assert "changed or removed meanwhile" in admin.post(stale, {"remove": "1"}, follow_redirects=True).text

    admin.post(newest_lesson(admin), {"remove": "1"})
    assert blog.score("zorbex offers") == untaught
    [undo] = admin.page("/admin/lessons").xpath("//form[button='Undo']")
    admin.post(undo.action, dict(undo.fields))
    assert (blog.score("zorbex offers"), blog.stored(comment_id).label) == (as_ham, "ham")
    assert admin.post(undo.action, dict(undo.fields)).status_code == 409


def test_following_the_older_link_finds_every_match_once(blog, admin):
    texts = [f"{'Привет 50%' if number % 37 == 0 else 'filler'} <i>{number}</i>" for number in range(2500)]
    assert len(texts) > browsing.LOOKED_THROUGH
    upload(admin, as_csv((text, "ham") for text in texts))
    blog.run_jobs()
    for filters in ("", "&label=ham", "&batch=1&label=ham"):
        found, older = [], [f"/admin/lessons?q=привет+%25{filters}"]
        while older:
            page = admin.page(older[0])
            found += map(words, page.xpath("//*[@class='words']"))
            older = page.xpath("//*[@id='onward']//a[@rel='next']/@href")
        assert found == texts[::37][::-1]
    assert listed(admin, "?label=spam") == []
