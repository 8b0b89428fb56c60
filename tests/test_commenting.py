"""What a reader can count on when they comment."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from hamsieve.blog import comments, editing, threads
from tests.support.blog import REAL, html, spam


def box(reply):
    return html(reply).forms[0].fields["text"].removeprefix("\n")


def test_a_real_comment_appears_at_once_and_the_reader_lands_on_it(blog, reader):
    assert blog.reader().sees() == []
    reply = reader.send(REAL, email="robin@mail.example")
    assert (reply.status_code, reply.location) == (303, "/posts/welcome#c1")
    assert blog.reader().sees() == [1]
    assert "robin@mail.example" not in reader.get("/posts/welcome").text


def test_a_held_comment_and_a_remembered_name_are_shown_to_their_writer_alone(blog, reader):
    held = reader.comment(spam(), author="Zanzibar")
    other = blog.reader()
    published = other.comment()
    assert "Awaiting review" in reader.page().get_element_by_id(f"c{held}").text_content()
    assert reader.page().get_element_by_id("comment-form").fields["author"] == "Zanzibar"
    for visitor in (other, blog.reader()):
        assert visitor.sees() == [published]
        assert "Zanzibar" not in visitor.get(f"/posts/welcome?reply={held}&from={held}").text


@pytest.mark.parametrize(
    ("text", "author", "reason"),
    [
        ("  ", "Robin", "write a comment"),
        ("x" * 10_001, "Robin", "the limit is 10,000"),
        ("</textarea><b>mine", " ", "give a name"),
        (">" * 40 + " deep", "Robin", "nested at most 20"),
    ],
    ids=["empty", "long", "nameless", "nested"],
)
def test_a_refusal_says_why_and_keeps_the_text(blog, reader, text, author, reason):
    reply = reader.send(text, author=author)
    assert (reply.status_code, box(reply)) == (400, text)
    assert reason in reply.text
    assert sum(blog.counts().values()) == 0


def test_a_browsers_line_endings_do_not_count_against_the_limit(blog, reader):
    assert len(blog.stored(reader.comment("abc\r\n" * 2500)).text) == 9999


def test_passing_the_rate_limit_names_the_wait_and_keeps_the_text(make_blog):
    blog = make_blog(HAMSIEVE_RATE_LIMIT="2/hour")
    reader = blog.reader()
    reader.comment("One thought.")
    second = reader.comment("Another thought.")
    reply = reader.send("A third thought.")
    assert (reply.status_code, box(reply)) == (429, "A third thought.")
    assert "try again in 60 minutes" in reply.text
    assert int(reply.headers["Retry-After"]) > 3000
    assert reader.comment("Another thought.") == second
    assert blog.reader().send("From elsewhere.").status_code == 303


def test_a_double_click_makes_one_comment_that_its_writer_can_see(blog):
    browsers = [blog.reader() for _ in range(4)]
    for browser in browsers:
        browser.http.environ_base["REMOTE_ADDR"] = "192.0.2.1"
    with ThreadPoolExecutor() as pool:
        (only,) = set(pool.map(lambda browser: browser.comment(spam()), browsers))
    assert blog.counts()["held"] == 1
    assert all(browser.sees() == [only] for browser in browsers)


def test_a_second_click_that_already_carries_the_cookie_is_still_the_same_comment(reader):
    assert reader.comment() == reader.comment()


def test_the_same_words_later_or_from_someone_else_are_a_new_comment(blog, reader, monkeypatch):
    first = reader.comment("Thanks!")
    assert blog.comment("Thanks!") != first
    monkeypatch.setattr(comments, "RESEND_WINDOW", timedelta(0))
    reader.comment("Thanks!")
    assert blog.counts()["published"] == 3


@pytest.mark.parametrize("text", ["谢谢", "👍🏽", "شكرا"])
def test_any_script_is_stored_unchanged_and_shown_in_its_own_direction(blog, reader, text):
    number = reader.comment(text)
    assert (blog.stored(number).text, blog.stored(number).status) == (text, "published")
    (paragraph,) = reader.page().xpath(f"//*[@id='c{number}']/div/p")
    assert (paragraph.text, paragraph.get("dir")) == (text, "auto")


def test_markdown_is_rendered_safely(reader):
    text = (
        "**bold** https://a.example/x ![pic](https://b.example/i.png) <img src=x> [no](javascript:alert(1))"
    )
    number = reader.comment(text, url="robin.example")
    shown = reader.page().get_element_by_id(f"c{number}")
    assert shown.xpath(".//strong/text()") == ["bold"]
    assert not shown.xpath(".//img")
    assert "<img src=x>" in shown.text_content()
    outward = shown.xpath(".//a[@rel='nofollow ugc']/@href")
    assert outward == ["https://robin.example", "https://a.example/x", "https://b.example/i.png"]


def test_markup_in_any_field_is_inert_on_the_page_and_in_the_queue(blog, reader, moderator):
    evil = '"><script>alert(1)</script>'
    reader.comment(f"{spam()} {evil} [a](javascript:alert(1))", author=evil, url="javascript:alert(1)//a.b")
    for page in (reader.page(), moderator.page("/moderate"), moderator.page("/moderate/held?q=script")):
        assert evil in page.text_content()
        assert not page.xpath("//script[not(@src)] | //a[contains(@href, 'javascript')]")


def test_spam_with_no_user_agent_or_referer_is_scored_like_any_other(blog, reader):
    del reader.http.environ_base["HTTP_USER_AGENT"]
    bare, usual = reader.comment(spam()), blog.comment(spam())
    assert blog.stored(bare).status == "held"
    assert blog.stored(bare).score == pytest.approx(blog.stored(usual).score, abs=0.01)


def test_a_filled_honeypot_under_a_good_comment_is_kept_with_the_reason_shown(blog, moderator):
    filled = blog.stored(blog.comment(REAL, subject="Robin Hale"))
    assert filled.text == REAL
    assert filled.score > blog.stored(blog.comment(REAL)).score
    assert "hidden field" in moderator.page(f"/moderate/{filled.status}").text_content()


def test_600_distinct_words_get_a_finite_score_and_a_disguise_is_held(blog):
    assert 0 < blog.score(" ".join(f"word{number}x" for number in range(600))) < 1
    disguised = "Buy cheap viagra online, best casino bonus, payday loans".translate(
        str.maketrans("aeoc", "аеос")
    )
    assert blog.stored(blog.comment(disguised)).status == "held"


def test_an_edited_typo_stays_up_and_an_edit_into_spam_is_held(blog, reader):
    number = reader.comment(REAL.replace("second", "secnod"))
    assert blog.reader().sees() == [number]
    assert reader.post(f"/comments/{number}/edit", {"text": REAL}).status_code == 303
    assert REAL in blog.reader().page().text_content()
    reader.post(f"/comments/{number}/edit", {"text": spam()})
    assert (blog.reader().sees(), reader.sees()) == ([], [number])


def test_the_source_is_intact_when_editing(reader):
    text = "Use `List<int>` & friends:\n\n    indented &amp; <kept>"
    assert box(reader.get(f"/comments/{reader.comment(text)}/edit")) == text


def test_only_the_writer_can_edit_or_delete_and_only_for_15_minutes(blog, reader, monkeypatch):
    number, stranger = reader.comment(), blog.reader()
    stranger.comment("I have a cookie of my own.")
    assert stranger.post(f"/comments/{number}/edit", {"text": "Mine now"}).status_code == 403
    assert stranger.post(f"/comments/{number}/delete").status_code == 403
    later = comments.now() + timedelta(minutes=16)
    monkeypatch.setattr(editing, "now", lambda: later)
    late = reader.post(f"/comments/{number}/edit", {"text": "Second thoughts"})
    assert (late.status_code, box(late)) == (403, "Second thoughts")
    assert reader.post(f"/comments/{number}/delete").status_code == 403
    assert blog.stored(number).text == REAL


def test_an_edit_cannot_bring_back_what_a_moderator_removed(blog, reader, moderator):
    number = reader.comment(spam())
    moderator.decide("spam", number)
    assert reader.post(f"/comments/{number}/edit", {"text": REAL}).status_code == 403
    assert blog.stored(number).status == "spam"


def test_replies_stand_under_their_parent_even_after_it_is_removed(blog, reader):
    parent = reader.comment()
    later = blog.comment("I had the same error on Windows.")
    answer = blog.comment("Which version did you use?", parent=parent)
    assert blog.reader().sees() == [parent, answer, later]
    reader.post(f"/comments/{parent}/delete")
    assert blog.reader().sees() == [answer, later]
    assert "This comment is not shown" in blog.reader().page().text_content()


def test_a_reply_past_the_deepest_level_stands_beside_its_parent(blog, moderator):
    chain = [moderator.comment("Level 0")]
    for level in range(1, 9):
        chain.append(moderator.comment(f"Level {level}", parent=chain[-1]))
    assert blog.reader().sees() == chain
    assert blog.reader().page().get_element_by_id(f"c{chain[-1]}").get("class") == "comment depth-5"


def test_a_long_thread_is_paged_and_a_new_comment_is_still_landed_on(blog, moderator, reader):
    posted = [moderator.comment(f"Note {number}") for number in range(threads.PAGE_SIZE + 5)]
    assert len(reader.sees()) >= 200
    onward = reader.page().xpath("//a[@rel='next']/@href")[0]
    assert reader.sees() + reader.sees(onward) == posted
    assert reader.sees(reader.page(onward).xpath("//a[@rel='prev']/@href")[0]) == reader.sees()
    assert reader.sees(reader.send(REAL).location) == [posted[-1] + 1]


def test_staff_comments_are_marked_and_published_but_not_from_a_forged_form(blog, moderator):
    number = moderator.comment(spam())
    assert "Staff" in blog.reader().page().get_element_by_id(f"c{number}").text_content()
    forged = blog.stored(moderator.comment(spam("two"), csrf_token="guess"))
    assert (forged.status, forged.by_staff) == ("held", False)


def test_a_preview_stores_nothing(blog, reader):
    reply = reader.post("/posts/welcome/preview", {"text": "*soon*"})
    assert html(reply).xpath("//*[@id='preview']//em/text()") == ["soon"]
    assert (box(reply), sum(blog.counts().values())) == ("*soon*", 0)


def test_a_closed_or_missing_post_gives_the_text_back(admin, reader):
    admin.post("/admin/posts/new", {"title": "Shut", "do": "publish"})
    for slug, status in (("shut", 403), ("nowhere", 404)):
        reply = reader.send(REAL, slug=slug)
        assert (reply.status_code, box(reply)) == (status, REAL)


def test_comments_that_arrive_together_each_get_their_own_answer(blog):
    def send(number):
        slug, text = ("missing" if number % 5 == 0 else "welcome"), "> " * (30 * (number % 7 == 0))
        return blog.reader().send(f"{text}Remark {number}", slug=slug)

    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(send, range(70)))
    for number, reply in enumerate(replies):
        assert reply.status_code == (404 if number % 5 == 0 else 400 if number % 7 == 0 else 303)
        if reply.status_code == 303:
            assert blog.stored(int(reply.location.rpartition("#c")[2])).text == f"Remark {number}"
