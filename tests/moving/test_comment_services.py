"""Disqus and Isso, which hold comments but no posts."""

import random

from tests.moving.exports import disqus, dq_post, dq_thread, isso, wp_comment, wp_item, wxr


def test_a_thread_joins_the_post_that_it_matches(mover, admin):
    mover.bring(wxr(wp_item(7)))
    admin.write_post("Knots")
    admin.write_post("It's a buoy")
    threads = [
        dq_thread(1, "http://www.old.example/2015/03/tides/?utm_source=feed"),
        dq_thread(2, "https://cache.example/copy?of=x", name="7 https://old.example/?p=7"),
        dq_thread(3, "https://old.example/blog/knots/index.html"),
        dq_thread(4, "https://old.example/node/4", "It’s a Buoy"),
    ]
    mover.bring(disqus(*threads, *(dq_post(10 + number, number) for number in range(1, 5))))
    assert mover.thread() == [(0, "Remark 11"), (0, "Remark 12")]
    assert mover.thread("knots") == [(0, "Remark 13")]
    assert mover.thread("it-s-a-buoy") == [(0, "Remark 14")]
    assert mover.rows("SELECT id FROM posts WHERE state = 'draft'") == []


def test_a_thread_without_a_post_gets_a_draft_of_its_own(mover, reader):
    export = disqus(
        dq_thread(1, "http://old.example/2014/notes/", "Notes"),
        dq_thread(2, "https://old.example/2014/notes", "Notes"),
        dq_thread(3, "https://old.example/2015/notes/", "Notes"),
        dq_thread(4, "https://old.example/view?id=1", "One"),
        dq_thread(5, "https://old.example/view?id=2", "Two"),
        dq_thread(6, "https://old.example/unvisited", "Unvisited"),
        *(dq_post(10 + number, number) for number in range(1, 6)),
    )
    assert mover.tally(export, "Threads") == (4, 0, 2)
    drafts = mover.rows("SELECT title, published_count FROM posts WHERE state = 'draft' ORDER BY id")
    assert drafts == [("Notes", 2), ("Notes", 1), ("One", 1), ("Two", 1)]
    assert reader.get("/posts/notes").status_code == 404
    assert mover.tally(export, "Threads") == (0, 4, 2)


def test_every_disqus_row_is_accounted_for(mover, blog):
    export = disqus(
        '<thread dsq:id="3"><id/></thread>',
        dq_post(1, 3, author="<isAnonymous>true</isAnonymous>"),
        dq_post(2, 3, message=""),
        dq_post(3, 404),
        dq_post(4, 3, isSpam="true", isDeleted="true"),
        dq_post(5, 3, isDeleted="true"),
        dq_post(6, 3, isApproved="false"),
    )
    assert mover.tally(export) == (5, 0, 1)
    assert blog.counts() == {"published": 2, "held": 1, "spam": 1, "deleted": 1}
    assert mover.rows("SELECT author FROM comments WHERE id = 1") == [("Anonymous",)]
    assert mover.tally(export) == (0, 5, 1)


def test_a_reply_shows_though_its_parent_is_deleted_missing_or_later(mover):
    mover.bring(
        disqus(
            dq_post(1, 1, "", isDeleted="true"),
            dq_post(2, 1, parent=1),
            dq_post(3, 1, parent=404),
            dq_post(4, 1, parent=5),
            dq_post(5, 1, at="11:00:00"),
            dq_thread(1, "https://old.example/posts/welcome"),
        )
    )
    assert mover.thread("welcome") == [(1, "Remark 2"), (0, "Remark 3"), (0, "Remark 5"), (1, "Remark 4")]


def test_no_tangle_of_parents_loses_a_comment(mover, blog):
    chance = random.Random(1)
    parents = {number: chance.randint(1, 1300) for number in range(1, 1200)} | {1: 1, 2: 3, 3: 2}
    posts = [dq_post(number, 1, parent=parent) for number, parent in parents.items()]
    mover.bring(disqus(dq_thread(1, "https://old.example/welcome"), *posts))
    stored = mover.rows("SELECT id, parent_id, text, path FROM comments")
    numbers = {row[0]: int(row[2].split()[1]) for row in stored}
    assert sorted(numbers.values()) == sorted(parents)
    assert len({row[3] for row in stored}) == len(parents)
    replies = {numbers[reply]: numbers[parent] for reply, parent, *_ in stored if parent}
    assert replies.items() <= parents.items()
    assert len(replies) > len(parents) / 2


def test_the_filter_learns_what_a_reader_typed_and_not_what_disqus_added(mover):
    link = '<a href="https://a.example/long/path" rel="nofollow noopener">https://a.example/lo...</a>'
    mover.bring(
        disqus(dq_thread(1, "https://old.example/a"), dq_post(1, 1, f"<p>A &amp; B</p><p>{link}</p>"))
    )
    assert mover.rows("SELECT text FROM lessons") == [("A & B\n\nhttps://a.example/long/path",)]


def test_a_post_takes_over_the_draft_of_its_comments_and_copies_are_not_doubled(mover, reader):
    comments = disqus(
        dq_thread(1, "https://old.example/2015/03/tides/", "Tides | Old blog"),
        dq_post(1, 1),
        dq_post(2, 1, at="11:00:00"),
    )
    mover.bring(comments)
    reply = wp_comment(3, parent=1)
    assert mover.tally(wxr(wp_item(7, wp_comment(1), reply))) == (1, 1, 0)
    assert reader.page("/posts/tides").xpath("string(//h1)") == "Tides"
    assert mover.thread() == [(0, "Remark 1"), (1, "Remark 3"), (0, "Remark 2")]
    assert mover.tally(comments) == (0, 2, 0)
    assert mover.rows("SELECT count(*) FROM posts") == [(2,)]


def test_an_isso_database_arrives_as_isso_showed_it(mover, blog, reader, tmp_path):
    comments = [
        {
            "text": "**Bold** and `List<int>`",
            "author": "Ada &amp; Bo",
            "website": "https://a.example/?a&amp;b",
        },
        {"text": "", "mode": 4},
        {"text": "<p>From <i>Disqus</i></p><script>alert(1)</script>", "parent": 2, "modified": 1425463300},
        {"text": "> " * 50 + "deep"},
        {"mode": 2},
        {"tid": 2},
    ]
    database = isso(tmp_path / "isso.db", [("/posts/welcome/", "Hello"), ("/gone/", None)], comments)
    assert mover.tally(database, name="comments.db") == (6, 0, 0)
    assert mover.thread("welcome") == [
        (0, "Bold and List<int>"),
        (1, "From Disqus"),
        (0, "> " * 50 + "deep"),
    ]
    assert reader.page().xpath("//a[bdi='Ada & Bo']/@href") == ["https://a.example/?a&b"]
    assert mover.thread("gone") == [(0, "Remark")]
    assert blog.counts() == {"published": 4, "held": 1, "spam": 0, "deleted": 1}
    assert mover.tally(database) == (0, 6, 0)
