"""The pages for access, settings and erasure, in Chromium."""

from playwright.sync_api import expect

from tests.support.blog import REAL
from tests.support.browser import accessibility_faults, sign_in
from tests.support.inboxes import MailServer
from tests.support.servers import PASSWORD

PATIENCE = 90_000


def faults(page):
    """What axe finds, and any sideways scrolling on a phone."""
    found = accessibility_faults(page)
    page.set_viewport_size({"width": 360, "height": 740})
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append(("too wide", page.url))
    page.set_viewport_size({"width": 1280, "height": 800})
    return found


def test_an_admin_manages_users_and_keys(blog, admin, server, page):
    sign_in(page, server, "boss")
    page.get_by_role("link", name="Access").click()
    page.get_by_label("Name", exact=True).fill("Kim")
    page.get_by_label("Password 8 characters").fill(PASSWORD)
    page.get_by_role("button", name="Add the user").click()
    page.get_by_text("Manage Kim").click()
    assert faults(page) == []
    page.get_by_role("button", name="Make admin").click()
    expect(page.get_by_role("status")).to_contain_text("Kim is now an admin")

    page.get_by_label("What it is for").fill("shop")
    page.get_by_role("button", name="Create the key").click()
    key = page.locator(".new-key").inner_text()
    assert faults(page) == []
    assert blog.api("GET", "/model", key=key).status_code == 200
    page.get_by_role("button", name="Revoke shop").click()
    expect(page.get_by_role("status")).to_contain_text("revoked")
    assert blog.api("GET", "/model", key=key).status_code == 401


def test_an_admin_names_the_blog_and_tests_notices(admin, server, page, request):
    mail = MailServer().start()
    request.addfinalizer(mail.stop)
    sign_in(page, server, "boss")
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Title").fill("Orchard notes")
    page.get_by_label("Time zone").select_option("Europe/Berlin")
    page.get_by_label("Send to").fill(f"{mail.address}\n{MailServer().address}")
    page.get_by_role("button", name="Save and send a test").click()
    expect(page.get_by_text("The test was sent to address 1")).to_be_visible(timeout=PATIENCE)
    expect(page.get_by_role("alert")).to_contain_text("did not reach address 2")
    assert faults(page) == []
    assert [sent["Subject"] for sent in mail.mails] == ["Orchard notes: test notice"]
    assert f"{server.url}/moderate" in mail.texts()[0]


def test_an_admin_erases_a_commenter_from_the_queue(blog, admin, reader, server, page):
    blog.configure(threshold=0.0)
    reader.comment("Please forget " + "m" * 300, author="Erin", email=f"{'e' * 60}@mail.example")
    kept = reader.comment(REAL, author="Sam")
    sign_in(page, server, "boss")
    row = page.locator("article", has_text="Please forget")
    row.get_by_text("More", exact=True).click()
    row.get_by_role("link", name="Erase").click()
    page.wait_for_url("**/admin/erase?*")
    expect(page.get_by_text("Please forget")).to_be_visible()
    assert faults(page) == []
    expect(page.get_by_label("Sam")).not_to_be_checked()
    page.get_by_role("button", name="Erase for good").click()
    page.wait_for_url("**/admin/erase")
    expect(page.locator("progress")).to_have_count(0, timeout=PATIENCE)
    page.get_by_label("E-mail address").fill(f"{'e' * 60}@mail.example")
    page.get_by_role("button", name="Show what would go").click()
    expect(page.get_by_text("No comment carries")).to_be_visible()
    assert faults(page) == []
    assert reader.sees() == [kept]
