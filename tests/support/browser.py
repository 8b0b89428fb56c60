"""Helpers for tests in Chromium."""

from axe_playwright_python.sync_playwright import Axe

from tests.support.servers import PASSWORD


def sign_in(page, server, name):
    page.goto(f"{server.url}/login")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/moderate")


def accessibility_faults(page):
    """What axe rates serious or critical on the open page, in the light theme and the dark."""
    faults = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        faults += [
            (scheme, page.url, violation["id"], violation["nodes"][0]["html"])
            for violation in Axe().run(page).response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    return faults


def post_comment(page, server, text):
    page.goto(f"{server.url}/posts/welcome")
    page.get_by_role("textbox", name="Comment").fill(text)
    page.get_by_label("Name").fill("Robin")
    page.get_by_role("button", name="Post comment").click()
