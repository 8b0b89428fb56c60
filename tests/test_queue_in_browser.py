"""The moderator's day, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.blog import REAL, spam
from tests.support.browser import accessibility_faults, post_comment, sign_in
from tests.support.servers import eventually

QUESTIONS = (
    "How do types work here? I get an error in step two.",
    "Is the second command meant to be run as root?",
    "My loaf came out flat, so was the oven too cold?",
    "Which version did you measure that on?",
)


@pytest.fixture
def held(blog):
    """Four doubtful comments, in the order of the queue."""
    blog.configure(threshold=0.0)
    numbers = [blog.comment(question) for question in QUESTIONS]
    return sorted(numbers, key=lambda number: blog.stored(number).score)


@pytest.fixture
def queue(page, server, moderator, held):
    sign_in(page, server, "mod")
    page.evaluate("window.sameLoad = true")
    return page


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)
    settled(page)


def settled(page):
    expect(page.locator("#list")).not_to_have_attribute("aria-busy", "true")


def statuses(blog, numbers):
    return [blog.stored(number).status for number in numbers]


def test_from_the_first_start_to_a_retrain(install, page):
    blog = install().start()
    page.goto(blog.log.read_text().partition("one-time link: ")[2].split()[0])
    page.get_by_label("Name").fill("Owner")
    page.get_by_label("Password").fill("a long password")
    page.get_by_role("button").click()
    with page.context.browser.new_context() as elsewhere:
        reader = elsewhere.new_page()
        post_comment(reader, blog, REAL)
        expect(reader.locator(".comment:target")).not_to_contain_text("Awaiting review")
        post_comment(reader, blog, spam())
        expect(reader.locator(".comment:target")).to_contain_text("Awaiting review")
    page.goto(f"{blog.url}/moderate")
    expect(page.locator(".row")).to_have_count(1)
    press(page, "js")
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    page.goto(f"{blog.url}/admin")
    page.get_by_role("button", name="Retrain").click()
    eventually(lambda: blog.status()["generation"] == 2)
    assert blog.status()["comments"] == {"published": 1, "held": 0, "spam": 1, "deleted": 0}


def test_keys_decide_without_a_reload_and_undo_takes_each_back(blog, queue, held):
    before = blog.score("How do types work?")
    press(queue, "ajsk")
    press(queue, "d")
    assert statuses(blog, held) == ["published", "deleted", "spam", "held"]
    expect(queue.locator("[data-count=held]")).to_have_text("1")
    press(queue, "uuu")
    assert statuses(blog, held) == ["held"] * 4
    assert blog.score("How do types work?") == before
    expect(queue.locator(".row")).to_have_count(4)
    expect(queue.locator(".row.current")).to_have_id(f"c{held[0]}")
    assert queue.evaluate("window.sameLoad")


def test_a_selection_is_decided_in_one_action(blog, queue, held):
    press(queue, "xjjxs")
    assert statuses(blog, held) == ["spam", "held", "spam", "held"]
    press(queue, "*a")
    assert statuses(blog, held) == ["spam", "published", "spam", "published"]
    expect(queue.get_by_role("status")).to_contain_text("2 comments approved")


def test_the_keys_are_explained_and_do_nothing_while_typing(blog, queue, held):
    press(queue, "?")
    expect(queue.get_by_role("dialog")).to_contain_text("Undo")
    press(queue, ["s", "Escape", "/", "s", "a"])
    expect(queue.get_by_role("searchbox")).to_have_value("sa")
    assert statuses(blog, held) == ["held"] * 4


def test_near_certain_spam_is_folded_and_one_key_clears_it(blog, queue, held):
    certain = blog.comment(spam(), author="cheap pills")
    queue.reload()
    expect(queue.locator(f"#c{certain}")).to_be_hidden()
    expect(queue.locator(".row a[href*='pills']")).to_have_count(0)
    press(queue, ["Shift+S"])
    assert statuses(blog, [certain, *held]) == ["spam", *["held"] * 4]


def test_a_decision_that_does_not_arrive_puts_the_comment_back(queue, server):
    server.stop()
    press(queue, "s")
    expect(queue.get_by_role("status")).to_contain_text("Not saved")
    expect(queue.locator(".row")).to_have_count(4)


def test_a_phone_without_javascript_can_decide_and_undo(blog, browser, server, moderator, held):
    with browser.new_context(java_script_enabled=False, viewport={"width": 360, "height": 700}) as phone:
        page = phone.new_page()
        sign_in(page, server, "mod")
        page.locator(f"#c{held[1]}").get_by_role("button", name="Spam").click()
        page.get_by_role("button", name="Undo").wait_for()
        assert statuses(blog, held) == ["held", "spam", "held", "held"]
        page.get_by_role("button", name="Undo").click()
        for number in held[:2]:
            page.get_by_label(f"Select comment {number}").check()
        page.locator(".bulk").get_by_role("button", name="Approve").click()
        page.get_by_text("2 comments approved").wait_for()
        assert statuses(blog, held) == ["published", "published", "held", "held"]


def test_the_moderators_pages_pass_axe_and_fit_a_phone(blog, queue, server, moderator, held):
    blog.comment(spam("x" * 200), author="y" * 150, url=f"https://{'z' * 200}.example")
    moderator.decide("approve", held[0])
    moderator.decide("spam", held[1])
    queue.set_viewport_size({"width": 360, "height": 700})
    for path in ("", "/published", "/spam", "/deleted", "/spot-check", "/log", "/log/1"):
        queue.goto(f"{server.url}/moderate{path}")
        queue.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
        assert accessibility_faults(queue) == []
        assert queue.evaluate("document.documentElement.scrollWidth") <= 360, path
