import json
import signal
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from hamsieve.importers.stage import MOST_LESSON_CHARACTERS
from tests.moving.exports import wp_comment, wp_item, wxr
from tests.support.browser import accessibility_faults, sign_in
from tests.support.servers import eventually

SMALL = wxr(wp_item(7, wp_comment(1), wp_comment(2, approved=0), wp_comment(3, type="pingback")))


@pytest.fixture
def large(tmp_path):
    items = (
        wp_item(post, *(wp_comment(n, parent=n // 2) for n in range(1, 101)), slug=f"s{post}")
        for post in range(60)
    )
    (tmp_path / "large.xml").write_bytes(wxr(*items))
    return tmp_path / "large.xml"


def test_a_dry_run_changes_nothing_and_foretells_the_report(mover, blog, admin):
    foretold = mover.bring(SMALL, dry_run="1")
    assert sum(blog.counts().values()) == 0
    assert mover.rows("SELECT count(*) FROM posts") == [(1,)]
    action = admin.page(mover.report_page).xpath("//form[button='Import it']/@action")[0]
    assert mover.finish(admin.post(action)) == foretold | {"dry_run": False}
    assert admin.post(action).status_code == 404


def test_only_an_admin_imports_or_takes_lessons(admin, moderator, reader):
    for path in ("/admin/import", "/admin/import/lessons/ham"):
        assert [user.get(path).status_code for user in (admin, moderator, reader)] == [200, 403, 302]
    assert "Choose a file" in admin.post("/admin/import").text


def test_past_the_limit_only_the_newest_comments_teach_and_all_are_imported(mover, blog):
    text = "a" * (MOST_LESSON_CHARACTERS // 4)
    comments = [wp_comment(n, text, date_gmt=f"201{n}-01-01 00:00:00", author=n) for n in range(1, 6)]
    report = mover.bring(wxr(wp_item(7, wp_comment(9, approved="spam", author="spammer"), *comments)))
    assert blog.counts()["published"] == 5
    assert sorted(mover.rows("SELECT author FROM lessons")) == [("3",), ("4",), ("5",), ("spammer",)]
    assert "2 older comments" in report["notes"][0]


def test_the_command_refuses_a_wrong_file_in_one_sentence(command, tmp_path):
    (tmp_path / "half.xml").write_bytes(SMALL[:400])
    done = command.run("import", tmp_path / "half.xml", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: half.xml: The file is cut off")


def test_a_killed_import_is_completed_by_running_it_again(command, mover, blog, large):
    command.launch("import", large)
    eventually(lambda: blog.counts()["published"])
    command.stop(signal.SIGKILL)
    comments = json.loads(command.run("import", large, "--json").stdout)["records"][1]
    assert comments["already_there"] > 0
    assert comments["imported"] + comments["already_there"] == blog.counts()["published"] == 6000
    assert mover.rows("SELECT count(parent_id) FROM comments") == [(60 * 99,)]
    assert mover.rows("SELECT count(*), count(DISTINCT batch_id) FROM lessons") == [(6000, 1)]
    serving = "SELECT lesson_count FROM generations JOIN site ON generation = generations.id"
    assert mover.rows(serving) == [(6000,)]


def test_twenty_readers_post_during_an_import_and_its_retrain_and_none_is_lost(server, mover, blog, large):
    with ThreadPoolExecutor(21) as pool:
        importing = pool.submit(server.run, "import", large)

        def keep_posting(client):
            statuses = []
            eventually(lambda: importing.done() or blog.counts()["published"])
            while not (statuses and importing.done()):
                statuses.append(server.comment(f"Note {len(statuses)} of reader {client}").status_code)
                wait([importing], timeout=0.3)
            return statuses

        statuses = [status for sent in pool.map(keep_posting, range(20)) for status in sent]
    importing.result()
    assert set(statuses) == {303}
    assert sum(blog.counts().values()) == 6000 + len(statuses)


def test_an_admin_tries_a_dry_run_and_then_imports_in_a_browser(page, server, admin, blog, tmp_path):
    (tmp_path / "old.xml").write_bytes(SMALL)
    sign_in(page, server, "boss")
    page.get_by_role("link", name="Import").click()
    assert accessibility_faults(page) == []
    page.get_by_label("Export file").set_input_files(tmp_path / "old.xml")
    page.get_by_role("button", name="Try a dry run").click()
    page.get_by_text("pingbacks and trackbacks").wait_for()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Import it").click()
    page.get_by_text("The import is complete.").wait_for()
    assert blog.counts() == {"published": 1, "held": 1, "spam": 0, "deleted": 0}
