"""Reading, commenting and writing, in Chromium."""

import re

import requests
from playwright.sync_api import expect

from tests.support.blog import REAL
from tests.support.browser import accessibility_faults, post_comment, sign_in


def test_a_draft_survives_a_reload_and_the_name_outlives_the_comment(page, server):
    page.goto(f"{server.url}/posts/welcome")
    box = page.get_by_role("textbox", name="Comment")
    box.fill(f"{REAL} *Really.*")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".preview em")).to_have_text("Really.")
    page.reload()
    expect(box).to_have_value(f"{REAL} *Really.*")
    page.get_by_label("Name").fill("Robin")
    page.get_by_role("button", name="Post comment").dblclick()
    expect(page.locator(".comment:target")).to_contain_text(REAL)
    expect(page.locator(".comment")).to_have_count(1)
    expect(box).to_have_value("")
    expect(page.get_by_label("Name")).to_have_value("Robin")


def test_a_reader_replies_edits_and_deletes(blog, page, server):
    parent = blog.comment("Does this also work on older versions?")
    page.goto(f"{server.url}/posts/welcome")
    page.get_by_role("link", name="Reply").click()
    page.get_by_role("textbox", name="Comment").fill(REAL)
    page.get_by_label("Name").fill("Sam")
    page.get_by_role("button", name="Post comment").click()
    page.get_by_role("link", name="Edit or delete").click()
    page.get_by_role("textbox", name="Comment").fill(f"{REAL} Version two as well.")
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".comment.depth-1")).to_contain_text("Version two as well.")
    assert blog.stored(parent + 1).parent_id == parent
    page.get_by_role("link", name="Edit or delete").click()
    page.get_by_role("button", name="Delete comment").click()
    expect(page.locator(".comment")).to_have_count(1)


def test_a_form_from_before_a_restart_is_accepted_without_javascript_or_cookies(blog, browser, server):
    with browser.new_context(java_script_enabled=False) as plain:
        page = plain.new_page()
        post_comment(page, server, REAL)
        expect(page.locator(".comment:target")).to_contain_text(REAL)
        server.stop()
        server.start()
        plain.clear_cookies()
        page.get_by_role("textbox", name="Comment").fill("One more question: does it need root?")
        page.get_by_role("button", name="Post comment").click()
        expect(page.locator(".comment:target")).to_contain_text("need root")


def test_a_name_that_ends_in_a_direction_override_leaves_its_neighbours_in_order(moderator, page, server):
    moderator.comment(author="Robin\u202e")
    page.goto(f"{server.url}/posts/welcome")
    lefts = page.locator(".comment time").evaluate(
        """(time) => [0, time.textContent.length - 1].map((at) => {
            const letter = new Range();
            letter.setStart(time.firstChild, at);
            letter.setEnd(time.firstChild, at + 1);
            return letter.getBoundingClientRect().left;
        })"""
    )
    assert page.locator(".comment bdi").bounding_box()["x"] < lefts[0] < lefts[1]


def test_the_editor_previews_and_offers_tags_in_place(admin, page, server):
    admin.write_post("Beans", "Compost, seedlings and slugs.", tags="garden")
    sign_in(page, server, "boss")
    page.goto(f"{server.url}/admin/posts/new")
    page.get_by_role("textbox", name="Title", exact=True).fill("Pests")
    page.get_by_role("textbox", name="Text").fill("**Slugs** ate the seedlings.")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".preview strong")).to_have_text("Slugs")
    page.get_by_role("button", name="Suggest tags").click()
    page.locator("#suggested").get_by_text("garden").click()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Publish").click()
    page.get_by_role("link", name="View the post").click()
    expect(page.locator("a[rel=tag]")).to_have_text("#garden")


def test_the_blog_passes_axe_and_a_deep_thread_fits_a_phone(admin, page, server):
    admin.write_post("Code", f"```python\nprint('{'wide ' * 40}')  # A remark\n```", tags="python")
    parent = ""
    for depth in range(12):
        parent = admin.comment(f"Level {depth} https://long.example/{'a' * 120}", slug="code", parent=parent)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{server.url}/login")
    assert accessibility_faults(page) == []
    sign_in(page, server, "boss")
    for path in (
        "/",
        "/tags/python",
        "/search?q=wide",
        "/nowhere",
        "/account",
        "/admin/posts",
        "/posts/code",
    ):
        page.goto(server.url + path)
        assert accessibility_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert page.locator(".comment .prose").last.bounding_box()["width"] > 240


def test_the_demo_has_a_filled_queue_and_touches_no_real_data(install, page):
    demo = install(REDIS_URL="unix:///nowhere").start("demo")
    page.goto(f"{demo.url}/moderate")
    page.get_by_label("Name").fill("demo")
    page.get_by_label("Password").fill(re.search(r"password (\w+)", demo.log.read_text())[1])
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/moderate")
    assert page.locator(".row").count() >= 5 and page.locator(".row mark").count() >= 5
    assert "This is a demo" in requests.get(demo.url).text
    assert not demo.home.exists()
