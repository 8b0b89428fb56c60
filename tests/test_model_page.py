"""What the model page tells an admin, and what they can set there."""

from datetime import timedelta

import pytest
import requests

from classifier.records import DEFAULT_THRESHOLD
from hamsieve.models import now
from hamsieve.moderation import reports
from tests.support.blog import REAL, html, spam
from tests.support.browser import accessibility_faults, sign_in
from tests.support.training import add_history, as_csv, lesson_counts, section, site, words


def test_a_new_blog_is_told_what_will_appear_and_a_moderator_is_kept_out(admin, moderator):
    assert "Nothing to tell yet" in section(admin, "held-real")
    assert "No comment has come" in section(admin, "days")
    for path in ("/admin/model", "/admin/lessons"):
        assert moderator.get(path).status_code == 403
    assert moderator.post("/admin/model/threshold", {"percent": 5}).status_code == 403


def test_the_share_of_real_comments_among_the_held_comes_with_its_counts(blog, admin):
    add_history(blog, 2, 0.85, "ham")
    add_history(blog, 18, 0.99, "spam")
    add_history(blog, 7, 0.9)
    add_history(blog, 5, 0.1, "ham")
    shown = section(admin, "held-real")
    assert "10% of held comments were real That is 2 of the 20" in shown
    assert "The other 7" in shown


def test_missed_spam_is_estimated_from_spot_checks_alone(blog, admin):
    add_history(blog, 200, 0.2)
    add_history(blog, 5, 0.6, "spam")
    add_history(blog, 30, 0.1, "ham")
    add_history(blog, 73, 0.95, "spam")
    assert "at least 5 of 235 published" in section(admin, "missed-spam")
    add_history(blog, 2, 0.6, "spam", spot_checked=True)
    add_history(blog, 18, 0.1, "ham", spot_checked=True)
    shown = section(admin, "missed-spam")
    # The 7 found, and a tenth of the 200 unseen; Wilson's range for 2 of 20 is 2.8% to 30.1%.
    assert "about 27 of 255 published Most likely between 13 and 67." in shown
    assert "27% of all spam" in shown


def test_the_preview_uses_the_score_from_before_the_label_and_saves_nothing(blog, admin):
    comment_id = blog.comment(REAL)
    admin.decide("spam", comment_id)
    blog.retrain()
    add_history(blog, 3, 0.93, "ham")
    add_history(blog, 4, 0.94)
    reply = admin.post("/admin/model/threshold", {"percent": 93, "preview": "1"})
    assert admin.page(reply.location).xpath("//*[@data-preview]/text()") == ["4", "0", "4", "1"]
    assert site(blog).threshold == DEFAULT_THRESHOLD


def test_days_are_the_blogs_own_and_a_flood_cuts_the_chart_short(blog, admin):
    blog.configure(time_zone="Pacific/Kiritimati")
    midnight_there = (now() + timedelta(hours=14)).replace(hour=0, minute=0, second=0) - timedelta(hours=14)
    add_history(blog, 2, 0.1, created_at=midnight_there + timedelta(seconds=1))
    add_history(blog, 3, 0.9, "spam", created_at=midnight_there - timedelta(seconds=2))

    def charted():
        return [
            row.xpath("td/text()")[1:]
            for row in admin.page("/admin/model").xpath("//*[@id='days']//tbody/tr")
        ]

    assert charted()[-2:] == [["0", "0", "3", "0"], ["2", "0", "0", "0"]]
    add_history(blog, reports.MOST_CHARTED, 0.9, created_at=midnight_there - timedelta(hours=30))
    assert len(charted()) == 2
    assert "the chart stops" in section(admin, "days")


def test_a_new_threshold_is_in_effect_at_once_in_every_worker(blog, admin, server):
    for percent in (1, 99):
        admin.post("/admin/model/threshold", {"percent": percent})
        for number in range(4):
            key = {"Authorization": f"Bearer {blog.key}"}
            reply = requests.post(f"{server.url}/api/v1/classify", json={"text": REAL}, headers=key)
            assert reply.json()["threshold"] == percent / 100
            posted = server.comment(f"Great post, visit my site {percent} {number}")
            comment = blog.stored(int(posted.headers["Location"].rpartition("#c")[2]))
            assert comment.was_held == (comment.score > percent / 100)


@pytest.mark.parametrize("typed", ["0", "100", "0.5", "nan", ""])
def test_a_threshold_out_of_range_is_refused(blog, admin, typed):
    before = site(blog).threshold
    assert admin.post("/admin/model/threshold", {"percent": typed}).status_code == 400
    assert site(blog).threshold == before


def test_a_tried_text_is_scored_and_highlighted_as_text_and_not_stored(blog, admin):
    verdict = html(admin.post("/admin/model/try", {"text": spam()})).get_element_by_id("verdict")
    assert "would be held" in words(verdict)
    assert verdict.xpath(".//*[@class='text']/mark")
    assert not verdict.xpath(".//a")
    assert sum(blog.counts().values()) == 0
    too_long = admin.post("/admin/model/try", {"text": "a" * 10_001})
    assert (too_long.status_code, html(too_long).xpath("//textarea")[0].text) == (400, "a" * 10_001)


def test_the_pages_open_with_redis_down_and_say_so(make_blog, own_redis):
    blog = make_blog(REDIS_URL=own_redis.url)
    admin = blog.staff("boss", "admin")
    admin.decide("spam", blog.comment(spam()))
    own_redis.kill()
    for path in ("/admin/model", "/admin/lessons"):
        assert "Redis cannot be used" in words(admin.page(path))
    assert "Redis cannot be used" in words(
        html(admin.post("/admin/model/try", {"text": "Hi"})).get_element_by_id("verdict")
    )
    assert admin.post("/admin/lessons/1", {"label": "ham"}).status_code == 303
    assert lesson_counts(blog) == {"spam": 0, "ham": 1}


def test_an_admin_tunes_tries_teaches_and_retrains_in_a_browser(blog, admin, server, page):
    add_history(blog, 3, 0.85, "ham")
    add_history(blog, 9, 0.97, "spam")
    sign_in(page, server, "boss")
    page.goto(f"{server.url}/admin")
    page.get_by_label("Hold above").fill("84")
    assert page.locator("[data-preview]").all_inner_texts() == ["12", "3", "0", "0"]
    page.get_by_label("Hold above").fill("91")
    assert page.locator("[data-preview]").all_inner_texts() == ["9", "0", "0", "0"]
    page.get_by_role("button", name="Save threshold").click()
    page.get_by_text("above 91% are held").wait_for()

    page.get_by_role("button", name="Retrain").click()
    page.get_by_role("button", name="Restore generation 1").wait_for()
    page.locator("progress").wait_for(state="detached")
    page.get_by_label("Text").fill(spam())
    page.get_by_role("button", name="Score it").click()
    page.get_by_text("would be held").wait_for()
    assert accessibility_faults(page) == []

    page.get_by_role("link", name="Lessons", exact=True).click()
    rows = [("needle in the first row", "ham")] + [(f"zorbex {number}", "spam") for number in range(2100)]
    sent = {"name": "mine.csv", "mimeType": "text/csv", "buffer": as_csv(rows).encode()}
    page.get_by_label("Training files").set_input_files(sent)
    page.get_by_role("button", name="Upload and retrain").click()
    page.get_by_text("Added 2,101 lessons.").wait_for()
    page.locator("progress").wait_for(state="detached")
    page.get_by_label("Search lessons").fill("needle")
    page.keyboard.press("Enter")
    page.get_by_text("needle in the first row").wait_for()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Call it spam").click()
    page.get_by_text("The lesson now says spam.").wait_for()
    assert lesson_counts(blog) == {"spam": 2101, "ham": 0}
