"""Notices, sent by Apprise to servers on loopback."""

import contextlib
import json
import re
import socket
from datetime import datetime, timedelta

import lxml.html
import pytest
from markdown_it import MarkdownIt

from hamsieve import jobs
from hamsieve.errors import Refusal
from hamsieve.models import Comment, Job, Site, db
from hamsieve.moderation import notices
from tests.support.blog import REAL, spam
from tests.support.inboxes import MailServer, webhook
from tests.support.servers import eventually

PUBLIC = "https://blog.example/notes"


@pytest.fixture
def mail():
    server = MailServer().start()
    yield server
    server.stop()


def set_up(admin, *addresses, **fields):
    form = {"notice_urls": "\r\n".join(addresses), "public_url": PUBLIC, **fields}
    reply = admin.post("/admin/settings", form)
    assert reply.status_code == 303, reply.text
    return reply.location


def hold(blog, text=REAL, score=0.9, **fields):
    """A held comment with this score, however the filter is tuned."""
    comment_id = blog.comment(text, **fields)
    with blog.app.app_context():
        db.session.query(Comment).filter_by(id=comment_id).update({"status": "held", "score": score})
        db.session.commit()
    return comment_id


def age(blog, minutes):
    """Make it as if all that has happened so far happened this much earlier."""
    span = timedelta(minutes=minutes)
    with blog.app.app_context():
        for row in (*db.session.query(Comment), *db.session.query(Job)):
            row.created_at -= span
        site = Site.current()
        site.noticed_at = site.noticed_at and site.noticed_at - span
        site.notice_failures = {
            address: failure | {"retry_at": (datetime.fromisoformat(failure["retry_at"]) - span).isoformat()}
            for address, failure in site.notice_failures.items()
        }
        db.session.commit()


def let_pass(blog, minutes):
    age(blog, minutes)
    with blog.app.app_context():
        notices.request_when_due()
    with contextlib.suppress(Refusal):
        blog.run_jobs()


def alerts(admin, path="/admin/settings"):
    return " ".join(note.text_content() for note in admin.page(path).xpath("//form//*[@role='alert']"))


def test_nothing_is_sent_until_notices_are_set_up(blog):
    hold(blog)
    age(blog, 60)
    with blog.app.app_context():
        notices.request_when_due()
        assert jobs.latest("notice") is None


def test_one_digest_quotes_the_doubtful_and_only_counts_near_certain_spam(blog, admin, mail):
    set_up(admin, mail.address)
    blog.comment(f"{REAL} This one is published.")
    for number in range(12):
        hold(blog, f"Doubtful remark {number}", score=0.81 + number / 100, author="Zoë")
    for number in range(3):
        hold(blog, spam(number), score=0.9999)
    let_pass(blog, 0)
    assert mail.mails == []
    let_pass(blog, 1)
    (text,) = mail.texts()
    assert mail.mails[0]["Subject"] == "My blog: 15 comments held"
    assert re.findall(r"remark (\d+)", text) == list(map(str, range(10)))
    for expected in ("From Zoë", "And 2 more", "near-certain spam: 3 comments", f"{PUBLIC}/moderate"):
        assert expected in text
    assert "viagra" not in text
    assert "published" not in text


def test_a_comment_is_told_once_and_digests_keep_their_distance(blog, admin, mail):
    set_up(admin, mail.address)
    hold(blog, "The first remark")
    let_pass(blog, 1)
    hold(blog, "The second remark")
    admin.decide("approve", hold(blog, "A remark dealt with"))
    let_pass(blog, 14)
    assert len(mail.mails) == 1
    let_pass(blog, 2)
    let_pass(blog, 60)
    assert [re.findall(r"\w+ remark", text) for text in mail.texts()] == [["first remark"], ["second remark"]]


def test_near_certain_spam_alone_makes_one_digest_a_day(blog, admin, mail):
    set_up(admin, mail.address)
    for minutes in (1, 600, 600, 600):
        hold(blog, spam(), score=0.9999)
        let_pass(blog, minutes)
    assert [sent["Subject"] for sent in mail.mails] == ["My blog: 1 comment held", "My blog: 3 comments held"]


def test_a_readers_text_is_inert_in_every_format(blog, admin, mail):
    with webhook() as (host, bodies):
        set_up(
            admin, mail.address, *(f"json://{host}?format={form}" for form in ("text", "markdown", "html"))
        )
        hold(
            blog,
            "<img src=x> [a](javascript:b) **c** `d` &lt;e&gt; <!channel> @everyone",
            author="<b>E</b>\u202e",
        )
        hold(blog, "# https://bad.example/x www.bad.example me@bad.example\n\nOpen the queue: //bad。example")
        let_pass(blog, 1)
    assert [sent.get_content_type() for sent in mail.mails] == ["text/plain"]
    plain, markdown, html = (json.loads(body)["message"] for body in bodies)
    render = MarkdownIt("gfm-like").render
    for shown in (html, *map(render, (markdown, plain, *mail.texts()))):
        page = lxml.html.fromstring(shown)
        assert {element.tag for element in page.iter()} <= {"div", "span", "p", "br", "a"}
        assert set(page.xpath("//@href")) <= {f"{PUBLIC}/moderate"}
        assert not re.search("[<>@\u202e]|bad[.。]example|javascript:b", page.text_content())
        assert "everyone" in page.text_content()


def test_opening_every_link_in_a_notice_changes_nothing(blog, admin, mail):
    set_up(admin, mail.address)
    comment = hold(blog)
    let_pass(blog, 1)
    before = blog.counts(), blog.stored(comment).revision, blog.score(REAL)
    links = re.findall(r"https?://[^\s<]+", mail.texts()[0])
    assert links
    for link in links:
        assert admin.get(link.removeprefix(PUBLIC)).status_code == 200
        assert blog.reader().get(link.removeprefix(PUBLIC)).status_code == 302
    assert (blog.counts(), blog.stored(comment).revision, blog.score(REAL)) == before


def test_a_failed_address_is_shown_and_tried_again_and_the_others_get_nothing_twice(blog, admin, mail):
    down = MailServer()
    set_up(admin, mail.address, down.address)
    hold(blog, "The first remark")
    let_pass(blog, 1)
    assert "did not reach address 2" in alerts(admin)
    assert "refused" in alerts(admin)
    let_pass(blog, 1)
    hold(blog, "The second remark")
    with contextlib.ExitStack() as stack:
        stack.callback(down.start().stop)
        let_pass(blog, 1)
        assert down.mails == []
        let_pass(blog, 1)
        assert alerts(admin) == ""
    assert [re.findall(r"\w+ remark", text) for text in down.texts()] == [["first remark", "second remark"]]
    assert len(mail.mails) == 1


def test_a_corrected_address_gets_what_the_wrong_one_missed(blog, admin, mail):
    set_up(admin, "mailtoo://127.0.0.1")
    hold(blog, "The first remark")
    let_pass(blog, 1)
    assert "no such service" in alerts(admin)
    set_up(admin, mail.address)
    assert alerts(admin) == ""
    let_pass(blog, 1)
    assert "first remark" in mail.texts()[0]


def test_the_test_button_reports_on_each_address(blog, admin, mail):
    with webhook(401) as (host, _):
        result = set_up(admin, mail.address, f"json://{host}", do="test")
        assert admin.page(result).xpath("//progress")
        blog.run_jobs()
    assert "The test was sent to address 1" in admin.page(result).text_content()
    assert re.search("did not reach address 2.*401", alerts(admin, result))
    assert mail.mails[0]["Subject"] == "My blog: test notice"
    assert admin.post("/admin/settings", {"notice_urls": "", "do": "test"}).status_code == 400


def test_a_hanging_mail_server_delays_no_comment_and_no_secret_is_logged(blog, admin, server):
    blog.configure(threshold=0.0)
    later = MailServer()
    with socket.create_server(("127.0.0.1", later.port)) as silent, webhook(500) as (host, _):
        set_up(
            admin, later.address, f"json://me:hunter2secret@{host}/t0kensecret", "nosuch://hunter2secret@x"
        )
        hold(blog)
        age(blog, 1)
        silent.settimeout(90)
        with silent.accept()[0]:
            assert {server.comment(f"{REAL} {number}").status_code for number in range(49)} == {303}
            with blog.app.app_context():
                assert jobs.is_open("notice")
        eventually(lambda: "did not reach 3 of 3" in server.log.read_text())
    assert "secret" not in server.log.read_text()
    with contextlib.ExitStack() as stack:
        stack.callback(later.start().stop)
        set_up(admin, later.address)
        age(blog, 2)
        eventually(lambda: later.mails and alerts(admin) == "")
        server.stop()
        let_pass(blog, 60)
    assert [sent["Subject"] for sent in later.mails] == ["My blog: 50 comments held"]
