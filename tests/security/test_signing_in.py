from hamsieve.web.access import SESSION_COOKIE
from tests.support.blog import Staff
from tests.support.servers import PASSWORD


def try_signing_in(visitor, name="mod", password=PASSWORD, **fields):
    token = visitor.page("/login").xpath("//input[@name='csrf_token']/@value")[0]
    return visitor.post("/login", {"name": name, "password": password, "csrf_token": token, **fields})


def copy_of_session(blog, staff):
    thief = blog.reader()
    thief.http.set_cookie(SESSION_COOKIE, staff.http.get_cookie(SESSION_COOKIE).value)
    assert is_signed_in(thief)
    return thief


def is_signed_in(visitor):
    return visitor.get("/account").status_code == 200


def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(moderator, reader):
    for reply in (try_signing_in(reader, password="wrong"), try_signing_in(reader, name="nobody")):
        assert (reply.status_code, "do not match" in reply.text) == (400, True)
    assert not is_signed_in(reader)


def test_another_site_cannot_sign_a_visitor_in(moderator, reader):
    assert reader.post("/login", {"name": "mod", "password": PASSWORD}).status_code == 400
    assert not is_signed_in(reader)


def test_a_guesser_is_stopped_and_the_owner_is_not(blog, moderator, reader):
    assert [try_signing_in(reader, password="guess").status_code for _ in range(11)] == [400] * 10 + [429]
    assert try_signing_in(reader).status_code == 429
    assert try_signing_in(blog.reader()).status_code == 303


def test_guesses_from_many_addresses_are_counted_however_the_name_is_spelled(blog, moderator, monkeypatch):
    monkeypatch.setattr("hamsieve.web.accounts.SIGN_IN_RATE_PER_NAME", "3/hour")
    spellings = ["mod", " MOD ", "m\x01od", "mo\x02d"]
    replies = [try_signing_in(blog.reader(), name, "guess").status_code for name in spellings]
    assert replies == [400, 400, 400, 429]


def test_signing_out_ends_the_session_even_for_a_copy_of_its_cookie(blog, moderator):
    copy = copy_of_session(blog, moderator)
    assert moderator.post("/logout").status_code == 303
    assert not is_signed_in(moderator)
    assert not is_signed_in(copy)


def test_a_password_change_ends_every_other_session(blog, moderator):
    copy, elsewhere = copy_of_session(blog, moderator), Staff(blog, "mod")
    assert (
        moderator.post("/account", {"current_password": "wrong", "password": "a new one"}).status_code == 400
    )
    assert (
        moderator.post("/account", {"current_password": PASSWORD, "password": "a new one"}).status_code == 303
    )
    assert list(map(is_signed_in, (moderator, copy, elsewhere))) == [True, False, False]
    assert try_signing_in(elsewhere).status_code == 400
    assert try_signing_in(elsewhere, password="a new one").status_code == 303


def test_a_reset_from_the_command_line_ends_every_session(blog, moderator, command):
    command.run("user", "reset-password", "mod", "--password-stdin", stdin="a new one\r\n")
    assert not is_signed_in(moderator)
    assert try_signing_in(blog.reader(), password="a new one").status_code == 303


def test_the_session_cookie_is_kept_from_scripts_and_other_sites(moderator):
    cookie = moderator.http.get_cookie(SESSION_COOKIE)
    assert (cookie.http_only, cookie.same_site) == (True, "Lax")


def test_signing_in_leads_back_to_a_page_of_this_blog_and_nowhere_else(moderator, reader):
    assert try_signing_in(reader, next="/moderate/log?page=2").location == "/moderate/log?page=2"
    for start in ("https://", "//", "/\\", "/\t/", "/\n/", " //", "javascript:", ""):
        assert try_signing_in(reader, next=f"{start}elsewhere.example").location == "/moderate"
