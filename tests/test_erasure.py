"""Erasing one commenter's data."""

import shutil
import subprocess
from pathlib import Path

import pytest

from hamsieve.config import ASSETS
from hamsieve.database import is_sqlite
from hamsieve.errors import Refusal
from hamsieve.models import Base, Site, db
from hamsieve.moderation import traces
from tests.support.blog import REAL, html
from tests.support.servers import eventually

PRIVATE = "I live at Quillonbrack Lane and this fixed my build."
ERIN = {"author": "Erin Vantablix", "email": "Erin@Mizzlewort.example", "url": "https://mizzlewort.example"}
MARKS = (b"quillonbrack", b"vantablix", b"mizzlewort")


@pytest.fixture(autouse=True)
def publish_everything(blog):
    blog.configure(threshold=1.0)


def offered(page):
    return page.xpath("//input[@name='comments']/@value")


def ids(page):
    return sorted(int(number) for value in offered(page) for number in value.split(","))


def erase(admin, comment):
    ticked = offered(admin.page(f"/admin/erase?comment={comment}"))
    assert admin.post("/admin/erase/confirm", {"comments": ticked}).status_code == 303


def site(blog):
    with blog.app.app_context():
        return Site.current()


def finish(blog):
    blog.run_jobs()
    with blog.app.app_context():
        traces.finish_erasure()


def marks_in_sql(blog):
    """In any row and, with SQLite, in any byte of the database's files."""
    with blog.app.app_context():
        rows = [db.session.execute(table.select()).all() for table in Base.metadata.tables.values()]
        held = repr([list(map(tuple, found)) for found in rows]).encode()
        if is_sqlite():
            file = Path(db.engine.url.database)
            # Read by another process: closing a file here would drop this one's locks on it.
            held += subprocess.run(["cat", file, f"{file}-wal"], capture_output=True).stdout
    # The search index leaves out letters that a word shares with the one before it.
    return [mark for mark in MARKS if mark[3:] in held.lower()]


def test_the_preview_finds_a_commenter_by_browser_and_address_and_changes_nothing(blog, admin):
    laptop = blog.reader()
    theirs = [
        laptop.comment(PRIVATE, **ERIN),
        laptop.comment("<b>Unsigned</b> afterthought", author="E."),
        blog.comment("From my phone", author="Erin", email="erin@mizzlewort.example"),
    ]
    namesake = blog.comment(REAL, author=ERIN["author"])
    blog.comment(REAL)
    admin.decide("approve", theirs[0])
    page = admin.page(f"/admin/erase?comment={theirs[0]}")
    assert (
        ids(page) == ids(html(admin.post("/admin/erase", {"email": " ERIN@mizzlewort.example "}))) == theirs
    )
    for expected in ("3 comments and 1 lesson", PRIVATE, "<b>Unsigned</b>"):
        assert expected in page.text_content()
    assert ids(admin.page(f"/admin/erase?comment={namesake}")) == [namesake]
    assert "No comment carries" in admin.post("/admin/erase", {"email": "%"}).text
    assert offered(html(admin.post("/admin/erase", {"email": ""}))) == []
    assert admin.get("/admin/erase?comment=99999999999").status_code == 404
    assert blog.counts()["published"] == 5


def test_only_what_was_shown_and_ticked_goes(blog, admin, reader):
    first, partner = reader.comment(PRIVATE, **ERIN), reader.comment(REAL, author="Sam")
    page = admin.page(f"/admin/erase?comment={first}")
    assert (offered(page), page.xpath("//input[@checked]/@value")) == (
        [str(first), str(partner)],
        [str(first)],
    )
    later = reader.comment("One more thing", **ERIN)
    admin.post("/admin/erase/confirm", {})
    admin.post("/admin/erase/confirm", {"comments": str(first)})
    assert blog.reader().sees() == [partner, later]


def test_other_peoples_replies_and_decisions_stay(blog, admin, reader):
    parent = blog.comment(PRIVATE, **ERIN)
    reply = blog.comment(REAL, parent=parent)
    decided = admin.decide("approve", parent, reply)
    assert reader.sees() == [parent, reply]
    erase(admin, parent)
    page = reader.page()
    assert reader.sees() == [reply]
    assert "This comment is not shown" in page.text_content()
    assert not page.xpath(f"//a[contains(@href, '#c{parent}')]")
    assert (blog.counts()["published"], blog.stored(reply).label) == (1, "ham")
    admin.undo(decided)
    assert (blog.stored(reply).label, reader.sees()) == (None, [reply])
    assert admin.get("/moderate/log").status_code == 200


def test_the_text_is_gone_from_sql_the_search_index_and_both_generations(blog, admin, reader):
    untaught = blog.score(PRIVATE)
    comment = reader.comment(PRIVATE, **ERIN)
    for number in range(110):
        blog.comment(f"Filler {number} to have the search index written")
    admin.decide("spam", comment)
    admin.decide("approve", comment)
    blog.api("PUT", "/lessons/copy", {"text": PRIVATE, **ERIN, "label": "ham"})
    blog.retrain()
    blog.retrain()
    tainted = site(blog)
    assert marks_in_sql(blog) == list(MARKS)
    assert blog.score(PRIVATE) < untaught

    erase(admin, comment)
    assert "Quillonbrack" not in admin.get("/moderate/published?q=lane").text
    finish(blog)
    assert marks_in_sql(blog) == []
    for generation in (tainted.generation, tainted.previous_generation):
        assert blog.services.spam_filter.state(generation) is None
    assert (site(blog).previous_generation, site(blog).erased_position) == (None, None)
    assert blog.score(PRIVATE) == pytest.approx(untaught)
    assert "Filler" in admin.get("/moderate/published?q=filler+7").text


def test_an_erasure_waits_out_a_failed_retrain(make_blog, tmp_path):
    starter = shutil.copytree(ASSETS / "data", tmp_path / "starter")
    blog = make_blog(HAMSIEVE_STARTER=str(starter))
    admin, comment = blog.staff("boss", "admin"), blog.comment(PRIVATE, **ERIN)
    (starter / "comments.xml").rename(starter / "away")
    erase(admin, comment)
    with pytest.raises(Refusal):
        blog.run_jobs()
    finish(blog)
    assert marks_in_sql(blog) == []
    assert "comments.xml" in admin.page("/admin/erase").xpath("string(//*[@role='alert'])")
    assert blog.api("GET", "/model").json["ready"]

    (starter / "away").rename(starter / "comments.xml")
    blog.retrain()
    finish(blog)
    assert (site(blog).erased_position, blog.services.spam_filter.state(1)) == (None, None)


def test_a_running_server_sees_an_erasure_through_by_itself(blog, admin, server):
    comment = blog.comment(PRIVATE, **ERIN)
    admin.decide("approve", comment)
    erase(admin, comment)
    eventually(lambda: site(blog).erased_position is None)
    assert (marks_in_sql(blog), blog.services.spam_filter.state(1)) == ([], None)
    assert server.comment(REAL).status_code == 303
