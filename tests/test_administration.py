"""The pages for access and settings."""

import pytest

from hamsieve import accounts
from tests.support.blog import Staff, html
from tests.support.servers import PASSWORD


def user_path(blog, name):
    with blog.app.app_context():
        return f"/admin/access/users/{accounts.require_user(name).id}"


def problem(reply):
    return html(reply).xpath("string(//*[@role='alert'])")


@pytest.mark.parametrize("path", ["/admin/access", "/admin/settings", "/admin/erase"])
def test_only_admins_see_these_pages(blog, admin, moderator, path):
    refused = moderator.get(path)
    assert (refused.status_code, "boss" in refused.text) == (403, False)
    assert blog.reader().get(path).location.startswith("/login")
    assert admin.get(path).status_code == 200


def test_an_admin_adds_promotes_and_removes_a_user(blog, admin):
    admin.post("/admin/access/users", {"name": "Kim", "password": PASSWORD, "role": "moderator"})
    kim = Staff(blog, "Kim")
    assert kim.post(f"{user_path(blog, 'Kim')}/role", {"role": "admin"}).status_code == 403
    admin.post(f"{user_path(blog, 'Kim')}/role", {"role": "admin"})
    assert kim.get("/admin/access").status_code == 200
    assert "Kim is removed" in admin.post(f"{user_path(blog, 'Kim')}/remove", follow_redirects=True).text
    assert kim.get("/moderate").status_code == 302


@pytest.mark.parametrize(
    ("fields", "named"),
    [({"name": "BOSS"}, "already"), ({"password": "short"}, "at least 8"), ({"role": "king"}, "role")],
)
def test_a_refused_user_is_explained_and_the_name_kept(admin, fields, named):
    form = {"name": "Kim", "password": PASSWORD, "role": "admin", **fields}
    reply = admin.post("/admin/access/users", form)
    assert named in problem(reply)
    assert form["name"] in html(reply).xpath("//input[@name='name']/@value")
    assert form["password"] not in reply.text


def test_resetting_a_password_ends_that_users_sessions(blog, admin, moderator):
    admin.post(f"{user_path(blog, 'mod')}/password", {"password": "a brand new one"})
    assert moderator.get("/moderate").status_code == 302
    with blog.app.app_context():
        assert accounts.authenticate("mod", "a brand new one")
        assert not accounts.authenticate("mod", PASSWORD)


@pytest.mark.parametrize("act", ["role", "password", "remove"])
def test_an_admin_cannot_lock_themselves_out(blog, admin, act):
    reply = admin.post(
        f"{user_path(blog, 'boss')}/{act}", {"role": "moderator", "password": "a brand new one"}
    )
    assert (reply.status_code, admin.get("/admin/access").status_code) == (400, 200)


def test_a_key_is_shown_once_and_stops_working_when_revoked(blog, admin):
    reply = admin.post("/admin/access/keys", {"name": "<i>shop</i>", "check_only": "on"})
    key = html(reply).xpath("string(//code)")
    assert reply.headers["Cache-Control"] == "no-store"
    assert blog.api("GET", "/model", key=key).status_code == 200
    assert blog.api("POST", "/retrain", key=key).status_code == 403
    page = admin.page("/admin/access")
    assert key not in page.text_content()
    admin.post(page.xpath("//li[contains(., '<i>shop</i>')]/form/@action")[0])
    assert blog.api("GET", "/model", key=key).status_code == 401
    assert blog.api("GET", "/model").status_code == 200


def test_a_new_title_and_time_zone_show_on_cached_pages_at_once(blog, admin):
    blog.configure(threshold=1.0)
    blog.comment()
    assert "+00:00" in blog.reader().get("/posts/welcome").text
    admin.post(
        "/admin/settings", {"title": "Pears & <plums>", "description": "Fruit", "time_zone": "Asia/Kolkata"}
    )
    page = blog.reader().page()
    assert page.xpath("string(//title)").endswith("Pears & <plums>")
    assert {moment[-6:] for moment in page.xpath("//time/@datetime")} == {"+05:30"}
    assert "Fruit" in blog.reader().get("/feed.xml").text


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"title": " "}, "title"),
        ({"title": "x" * 201}, "limit"),
        ({"time_zone": "../../etc/passwd"}, "time zone"),
        ({"public_url": "javascript:alert(1)"}, "public address"),
        ({"public_url": "blog.example"}, "https://"),
        ({"notice_minutes": "0"}, "minutes"),
        ({"notice_urls": "me@example.org"}, "mailtos://"),
    ],
)
def test_a_bad_setting_is_named_saves_nothing_and_keeps_what_was_typed(blog, admin, fields, named):
    reply = admin.post("/admin/settings", {"description": "Typed with care", **fields})
    assert (reply.status_code, named in problem(reply)) == (400, True)
    assert "Typed with care" in reply.text
    assert "Typed with care" not in admin.get("/admin/settings").text
