import pytest

from tests.moving.exports import wp_comment, wp_item, wxr
from tests.support.blog import spam

ZEROS = "0000-00-00 00:00:00"


def test_posts_and_pages_arrive_with_their_dates_tags_and_threads(mover, reader):
    tags = (
        '<category domain="post_tag">Sea &amp;amp; sky</category><category domain="category">Notes</category>'
        '<category domain="category">Uncategorized</category><category domain="post_format">Aside</category>'
    )
    comments = [wp_comment(1), wp_comment(2), wp_comment(3, parent=1), wp_comment(4, parent=3)]
    assert reader.page().xpath("//a[@href='/posts/about']") == []
    mover.bring(
        wxr(
            wp_item(7, tags, *comments, title="Tides &amp; <em>times</em> of List<int>"),
            wp_item(8, slug="about", title="About", post_type="page", comment_status="closed"),
        )
    )
    page = reader.page("/posts/tides")
    assert page.xpath("string(//h1)") == "Tides & times of List<int>"
    assert set(page.xpath("//time/@datetime")) == {"2015-03-04T10:00:00+00:00"}
    assert mover.rows("SELECT name FROM post_tags ORDER BY name") == [("notes",), ("sea & sky",)]
    assert mover.thread() == [(0, "Remark 1"), (1, "Remark 3"), (2, "Remark 4"), (0, "Remark 2")]
    assert len(page.xpath("//a[contains(., 'in reply')]")) == 2
    assert reader.page().xpath("//a[@href='/posts/about']")
    assert reader.send("Hello", slug="about").status_code == 403
    assert reader.comment(slug="tides") > max(reader.sees("/posts/tides")[:4])


def test_what_was_not_public_does_not_become_public(mover, reader):
    hidden = [
        {"status": "private"},
        {"status": "future"},
        {"status": "draft"},
        {"status": "pending"},
        {"status": "trash"},
        {"status": "members-only"},
        {"status": ""},
        {"post_password": "sesame"},
        {"post_date_gmt": "2999-01-01 00:00:00"},
        {"post_type": "shop_order"},
    ]
    items = [
        wp_item(number, wp_comment(number), slug=f"s{number}", title="Zorbex", body="Zorbex", **fields)
        for number, fields in enumerate(hidden, 1)
    ]
    assert mover.tally(wxr(*items)) == (len(hidden), 0, 0)
    for number in range(1, len(hidden) + 1):
        assert reader.get(f"/posts/s{number}").status_code == 404
        assert reader.get(f"/2015/03/s{number}/").status_code == 404
    for path in ("/", "/feed.xml", "/search?q=orbex"):
        assert "Zorbex" not in reader.get(path).text
    assert "Zorbex" not in mover.admin.get("/admin/import/lessons/ham").text


def test_old_permalinks_redirect(mover, reader):
    former = (
        "<wp:postmeta><wp:meta_key>_wp_old_slug</wp:meta_key><wp:meta_value>ebb</wp:meta_value></wp:postmeta>"
    )
    mover.bring(
        wxr(
            wp_item(7, former),
            wp_item(8, slug="%ce%b1%ce%b2"),
            wp_item(9, slug="welcome", post_type="page", link="https://old.example/index.php?page_id=9"),
        )
    )
    for old, new in {
        "/2015/03/tides/": "tides",
        "/2015/03/tides?utm_source=feed": "tides",
        "/2015/03/ebb/": "tides",
        "/?p=7": "tides",
        "/2015/03/%CE%B1%CE%B2/": "%CE%B1%CE%B2",
        "/?page_id=9": "welcome-2",
        "/index.php?page_id=9": "welcome-2",
    }.items():
        reply = reader.get(old)
        assert (reply.status_code, reply.location) == (301, f"/posts/{new}"), old


def test_approved_and_spam_teach_as_one_batch_and_pending_is_only_scored(mover, blog):
    report = mover.bring(
        wxr(
            wp_item(
                7,
                wp_comment(1),
                wp_comment(2, "zorbex quintal deals", approved="spam"),
                wp_comment(3, "The spring tide came an hour later than the table said.", approved=0),
                wp_comment(4, spam(), approved=0),
                wp_comment(5, approved="trash"),
            )
        )
    )
    before = blog.score("zorbex quintal")
    blog.run_jobs()
    assert report["lessons"] == {"ham": 1, "spam": 1}
    assert blog.counts() == {"published": 1, "held": 2, "spam": 1, "deleted": 1}
    assert mover.rows("SELECT count(*), count(DISTINCT batch_id) FROM lessons") == [(2, 1)]
    (real,), (junk,) = mover.rows("SELECT score FROM comments WHERE status = 'held' ORDER BY id")
    assert real < junk
    assert blog.score("zorbex quintal") > before

    mover.admin.post("/admin/lessons/batches/1", {"remove": "1"})
    blog.run_jobs()
    assert blog.score("zorbex quintal") == before
    assert blog.counts()["published"] == 1


def test_the_report_accounts_for_what_is_skipped(mover):
    others = [wp_comment(2, type="pingback"), wp_comment(3, type="trackback"), wp_comment(4, type="note")]
    export = wxr(
        wp_item(7, wp_comment(1), *others, wp_comment(5, ""), wp_comment(1)),
        wp_item(8, post_type="attachment", status="inherit"),
    )
    reasons = {
        row["reason"]: row["count"]
        for section in mover.bring(export)["records"]
        for row in section["reasons"]
        if row["outcome"] == "skipped"
    }
    assert reasons == {
        "pingbacks and trackbacks": 2,
        "of the type “note”, which readers do not write": 1,
        "without text": 1,
        "repeats within the file": 1,
        "attachments (an export holds no files)": 1,
    }
    assert mover.thread() == [(0, "Remark 1")]


def test_a_second_run_adds_and_teaches_nothing_and_a_newer_export_only_its_news(mover, moderator):
    export = wxr(wp_item(7, wp_comment(1), wp_comment(2)))
    mover.bring(export)
    moderator.decide("spam", 2)
    tables = ("posts", "comments", "lessons", "batches", "redirects", "jobs WHERE kind = 'retrain'")
    mover.blog.run_jobs()
    before = [mover.rows(f"SELECT * FROM {table}") for table in tables]
    assert mover.tally(export) == (0, 2, 0)
    assert [mover.rows(f"SELECT * FROM {table}") for table in tables] == before

    assert mover.tally(wxr(wp_item(7, wp_comment(1), wp_comment(2), wp_comment(3, parent=1)))) == (1, 2, 0)
    assert mover.thread() == [(0, "Remark 1"), (1, "Remark 3")]


def test_ids_that_two_blogs_or_two_comments_share_do_not_collide(mover):
    mover.bring(wxr(wp_item(7, wp_comment(1, "First blog"))))
    other = wxr(
        wp_item(7, wp_comment(1, "Second blog"), wp_comment(1, "Same id")), home="https://two.example"
    )
    assert mover.tally(other) == (2, 0, 0)
    assert mover.tally(other) == (0, 2, 0)
    assert mover.thread() == [(0, "First blog")]
    assert mover.thread("tides-2") == [(0, "Second blog"), (0, "Same id")]


@pytest.mark.parametrize("version", ["1.0", "1.1", "1.2", "undeclared"])
def test_every_version_and_an_undeclared_prefix_give_the_same_result(mover, reader, version):
    export = wxr(wp_item(7, wp_comment(1), wp_comment(2, parent=1)), version=version)
    if version == "undeclared":
        export = export.replace(b" xmlns:", b" was-")
    assert mover.tally(export) == (2, 0, 0)
    assert reader.page("/posts/tides").xpath("normalize-space(//article[h1]/div)") == "High water."
    assert mover.thread() == [(0, "Remark 1"), (1, "Remark 2")]


def test_control_bytes_cost_a_comment_none_of_its_words(mover):
    mover.bring(wxr(wp_item(7, wp_comment(1), wp_comment(2, "Low\x10 tide\x0bat six"), wp_comment(3))))
    assert mover.thread() == [(0, "Remark 1"), (0, "Low tide at six"), (0, "Remark 3")]


def test_the_local_date_stands_in_for_a_gmt_date_of_zeros(mover, blog, reader):
    blog.configure(time_zone="Asia/Tokyo")
    mover.bring(wxr(wp_item(7, wp_comment(1, date_gmt=ZEROS), post_date_gmt=ZEROS)))
    assert set(reader.page("/posts/tides").xpath("//time/@datetime")) == {"2015-03-04T10:00:00+09:00"}


def test_a_line_break_stays_one_and_html_is_cleaned(mover, reader):
    hostile = '<script>alert(1)</script><a href="javascript:alert(2)" onclick="alert(3)">here</a>'
    comment = wp_comment(1, f"one\r\ntwo\n\n{hostile}", author="<b>Ada</b>", author_url="javascript:alert(4)")
    mover.bring(wxr(wp_item(7, comment, body=f"one\ntwo\n\n{hostile}")))
    page = reader.page("/posts/tides")
    for prose in page.xpath("//article/div[@class='prose']"):
        assert [list(part.itertext()) for part in prose] == [["one", "\ntwo"], ["here"]]
        assert len(prose.xpath("p/br")) == 1
    assert "alert(" not in reader.get("/posts/tides").text
    assert page.xpath("//article/header//bdi/text()")[-1] == "<b>Ada</b>"


def test_comments_by_the_blogs_authors_are_marked_as_staff(mover):
    author = "<wp:author><wp:author_id>3</wp:author_id></wp:author>"
    mover.bring(wxr(author, wp_item(7, wp_comment(1, user_id=3), wp_comment(2, user_id=4), wp_comment(3))))
    assert mover.rows("SELECT id FROM comments WHERE by_staff") == [(1,)]
