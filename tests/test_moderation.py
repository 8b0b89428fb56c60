"""Decisions, their lessons, and the queue that they are made in."""

import random

import pytest

from tests.support.blog import REAL, spam


def button(page, label):
    return page.xpath("//button[not(../@class = 'bulk')][starts-with(., $label)]/@value", label=label)[0]


def test_the_queue_shows_only_held_comments_with_post_score_and_clues(blog, moderator):
    blog.comment()
    held = blog.comment(spam())
    assert moderator.sees("/moderate") == [held]
    row = moderator.page("/moderate").get_element_by_id(f"c{held}")
    assert "Welcome" in row.text_content()
    assert row.find_class("score")[0].text.endswith("%")
    assert row.find_class("text")[0].text_content() == spam()
    assert row.xpath(".//mark[contains(@class, 'spam')]") and row.find_class("clues")[0].xpath("li/b")
    assert row.find_class("hosts")[0].xpath("code/text()") == ["pills-one.example", "loans-one.example"]
    assert not row.xpath(".//a[contains(@href, '.example')]")


def test_a_links_real_host_is_shown(blog, moderator):
    blog.comment(f"{spam()} [bank.example](http://bank.example@trap.example/) http://аpple.example")
    hosts = moderator.page("/moderate").find_class("hosts")[0].xpath("code/text()")
    assert {"trap.example", "xn--pple-43d.example"} <= set(hosts)
    assert "bank.example" not in hosts


def test_approve_publishes_and_spam_is_gone_from_the_next_read(blog, moderator, reader):
    number = blog.comment(spam())
    moderator.decide("approve", number)
    assert reader.sees() == [number]
    moderator.act(button(moderator.page(), "Spam"))
    assert reader.sees() == []
    log = moderator.page("/moderate/log").xpath("//tbody/tr")
    assert ["mod" in row.text_content() for row in log] == [True, True]
    assert "marked as spam" in log[0].text_content()


def test_spam_spam_ham_ham_is_the_same_as_one_ham_lesson(make_blog):
    scores = []
    for actions in (["spam", "spam", "approve", "approve"], ["approve"]):
        blog = make_blog()
        moderator, number = blog.staff("mod", "moderator"), blog.comment("cheap zorbex")
        for action in actions:
            moderator.decide(action, number)
        scores.append(blog.score("zorbex deals"))
    assert scores[0] == scores[1]


@pytest.mark.parametrize("action", ["spam", "approve"])
def test_undoing_a_decision_restores_the_comment_and_the_score(blog, moderator, action):
    before, number = blog.score("zorbex deals"), blog.comment("cheap zorbex")
    status = blog.stored(number).status
    decided = moderator.decide(action, number)
    assert (
        (blog.score("zorbex deals") > before) if action == "spam" else (blog.score("zorbex deals") < before)
    )
    moderator.undo(decided)
    assert (blog.score("zorbex deals"), blog.stored(number).status) == (before, status)
    assert "undone already" in moderator.undo(decided)["error"]["message"]


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_decisions_can_be_undone_back_to_the_start(blog, moderator, seed):
    chance = random.Random(seed)
    numbers = [blog.comment(text) for text in (REAL, spam(), "cheap zorbex", "zorbex was dull")]
    before = (blog.counts(), blog.score("zorbex for my project"))
    decided = [
        moderator.decide(chance.choice(["spam", "approve", "delete"]), *chance.sample(numbers, 2))
        for _ in range(10)
    ]
    for decision in reversed(decided):
        if decision["undo"]:
            assert moderator.undo(decision)["overtaken"] == 0
    assert (blog.counts(), blog.score("zorbex for my project")) == before


def test_unreviewed_and_deleted_comments_teach_nothing(blog, moderator):
    before = blog.score("zorbex deals")
    numbers = [blog.comment(f"{text} zorbex {n}") for n in range(25) for text in (REAL, spam(n))]
    moderator.decide("delete", *numbers[:10])
    assert blog.score("zorbex deals") == before
    blog.retrain()
    assert blog.score("zorbex deals") == before


def test_a_chinese_lesson_reaches_a_sentence_that_shares_half_of_it(blog, moderator):
    before = blog.score("蓝鲸牌暖气片今天天气很好")
    moderator.decide("spam", blog.comment("蓝鲸牌暖气片厂家直销批发"))
    assert blog.score("蓝鲸牌暖气片今天天气很好") > before


def test_a_flood_is_held_after_the_first_few_and_cleared_in_one_action(blog, moderator):
    for number in range(200):
        blog.comment(f"{REAL} {number}", author=f"Robin {number}")
    assert 1 <= blog.counts()["published"] <= 8
    assert len(moderator.sees("/moderate")) == 1
    moderator.act(button(moderator.page("/moderate"), "Spam, with"))
    assert blog.counts() == {"published": 0, "held": 0, "spam": 200, "deleted": 0}


def test_doubtful_comments_come_first_and_clearing_covers_only_what_was_shown(blog, moderator):
    blog.configure(threshold=0.0)
    certain, doubtful = blog.comment(spam(), author="cheap pills"), blog.comment(REAL)
    page = moderator.page("/moderate")
    assert moderator.sees("/moderate") == [doubtful, certain]
    arrived_later = blog.comment(spam(), author="cheap loans")
    moderator.act(button(page, "Mark all"))
    assert [blog.stored(number).status for number in (certain, doubtful, arrived_later)] == [
        "spam",
        "held",
        "held",
    ]


def test_a_second_moderator_is_told_and_overwrites_nothing(blog, moderator, admin):
    number = blog.comment(spam())
    seen = admin.page("/moderate")
    approved = moderator.decide("approve", number)
    assert "approved by mod meanwhile" in admin.act(button(seen, "Spam"))["message"]
    assert blog.stored(number).status == "published"
    admin.decide("delete", number)
    assert "deleted by boss meanwhile" in moderator.undo(approved)["message"]
    assert blog.stored(number).status == "deleted"


def test_an_approval_does_not_cover_text_edited_since(blog, moderator, reader):
    number = reader.comment(spam())
    seen = moderator.page("/moderate")
    reader.post(f"/comments/{number}/edit", {"text": spam("worse")})
    assert moderator.act(button(seen, "Approve"))["overtaken"] == 1
    assert blog.stored(number).status == "held"


def test_an_approved_reader_is_known_by_cookie_and_never_by_name(blog, moderator, reader):
    moderator.decide("approve", reader.comment(email="robin@mail.example"))
    text = "My notes on this are at https://robin.example/notes"
    impostor, returning = blog.comment(text, email="robin@mail.example"), reader.comment(text)
    assert blog.stored(returning).score < blog.stored(impostor).score
    page = moderator.page(f"/moderate/{blog.stored(returning).status}")
    assert "approved" in page.get_element_by_id(f"c{returning}").find_class("clues")[0].text_content()


def test_a_staff_reply_confirms_its_parent(blog, moderator):
    number = blog.comment()
    moderator.comment("Glad it helped.", parent=number)
    assert blog.stored(number).label == "ham"


def test_a_staff_comment_confirms_no_parent_on_another_post(admin, blog):
    admin.write_post("Elsewhere")
    number = blog.comment()
    reply = admin.comment("Glad it helped.", slug="elsewhere", parent=number)
    assert (blog.stored(reply).parent_id, blog.stored(number).label) == (None, None)


def test_the_spot_check_offers_a_steady_few_and_teaches(blog, moderator):
    for topic in ("tests", "types", "imports", "logging", "caching", "threads", "sockets"):
        blog.comment(f"How do {topic} work?")
    offered = moderator.sees("/moderate/spot-check")
    assert len(offered) == 5 and offered == moderator.sees("/moderate/spot-check")
    moderator.decide("approve", offered[0], spot_check="1")
    assert (blog.stored(offered[0]).label, blog.stored(offered[0]).spot_checked) == ("ham", True)
    assert offered[0] not in moderator.sees("/moderate/spot-check")


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("GAZEBO", [1]), ("gazebo roof", [1]), ("gazebo kettle", []), ("Quentin", [2]), ("shed.example", [1]),
        ("暖气", [2]), ("气暖", []), ("暖气 kettle", [2]), ("👍", [2]),
        ("q@mail.example", [2]), ('" OR * (', []), ("%", []), ("\x00roof", [1]),
    ],
)  # fmt: skip
def test_search_takes_words_as_text(blog, moderator, words, found):
    moderator.comment("The gazebo needs a roof, see https://shed.example/plans")
    moderator.comment("A kettle 我家的暖气片👍🏽", author="Quentin", email="q@mail.example")
    page = moderator.get("/moderate/published", query_string={"q": words})
    assert [number for number in (1, 2) if f'id="c{number}"' in page.text] == found
    assert page.status_code == 200


def test_tabs_are_paged_newest_first(moderator):
    posted = [moderator.comment(f"Note {number}") for number in range(55)]
    for first in ("/moderate/published", "/moderate/published?q=note"):
        older = moderator.page(first).xpath("//a[@rel='next']/@href")[0]
        assert moderator.sees(first) + moderator.sees(older) == posted[::-1]


def test_what_falls_below_a_new_threshold_is_offered_for_release_and_teaches_nothing(blog, moderator):
    blog.configure(threshold=0.0)
    number = blog.comment()
    blog.configure(threshold=0.8)
    moderator.act(button(moderator.page("/moderate"), "Publish without teaching"))
    assert (blog.stored(number).status, blog.stored(number).label) == ("published", None)


def test_search_finds_old_and_new_comments_alike_and_follows_edits(blog, moderator, reader):
    edited = reader.comment("I tried this on my own gazebo and it fixed the leak, thanks.")
    posted = [moderator.comment(f"Über note {number}") for number in range(120)]
    assert moderator.sees("/moderate/published?q=ÜBER") == posted[::-1][:50]
    reader.post(
        f"/comments/{edited}/edit",
        {"text": "I tried this on my own shed 小屋 and it fixed the leak, thanks."},
    )
    assert moderator.sees("/moderate/published?q=gazebo") == []
    assert (
        moderator.sees("/moderate/published?q=shed") == moderator.sees("/moderate/published?q=屋") == [edited]
    )
