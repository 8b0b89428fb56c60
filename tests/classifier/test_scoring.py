"""What a reader or a moderator can count on, with the filter as it is on a blog's first day."""

import math
import random
from dataclasses import replace

import pytest

from classifier.records import DEFAULT_THRESHOLD, Comment, Evidence

POST = (
    "My sourdough starter lives on the kitchen counter and is fed rye flour every morning. The dough "
    "ferments overnight in the fridge, and I bake it in a cast iron pot with the lid on for twenty minutes. "
    "A wetter dough gives a more open crumb but is harder to shape, so begin with less water than you think."
)
REAL = Comment("Mine came out flat twice until I let the dough rest longer. Does the fridge matter?", "Ines")
SPAMS = [
    Comment("Buy cheap viagra online, best casino bonus, payday loans"),
    Comment('Nice post. <a href="http://roofers-r-us.biz">best roof repair services</a>', "roof repair"),
    Comment("Dr Zaki brought my husband back with a love spell, contact him on WhatsApp +2348055500011"),
]
DISGUISES = {
    "look-alike": lambda text: text.translate(str.maketrans("aeoc", "аеос")),
    "bold": lambda text: "".join(chr(ord(c) - ord("a") + 0x1D41A) if c.islower() else c for c in text),
    "wide": lambda text: "".join(chr(ord(c) + 0xFEE0) if c.isalpha() else c for c in text),
    "invisible": lambda text: " ".join("\u200b".join(word) for word in text.split()),
    "spaced": lambda text: text.replace("viagra", "v i a g r a").replace("casino", "c.a.s.i.n.o"),
    "entities": lambda text: text.replace("i", "&#105;"),
}


def held(model, comment, **evidence):
    return model.score(comment, Evidence(**evidence)).score > DEFAULT_THRESHOLD


def kinds(model, comment):
    return {clue.kind for clue in model.score(comment).clues}


@pytest.fixture(scope="module")
def innocent(starter):
    texts = [one.comment.text for one in starter if one.label == "ham" and one.comment.text.isascii()]
    words = " ".join(text for text in texts[::7] if "http" not in text and "@" not in text).split()
    return " ".join(words[:500])


@pytest.mark.parametrize("seed", range(3))
def test_clues_add_up_to_the_score_and_point_into_the_comment(model, starter, innocent, seed):
    chance = random.Random(seed)
    for lesson in chance.sample(starter, 150):
        text = chance.choice([str, *DISGUISES.values()])(lesson.comment.text) + chance.choice(["", innocent])
        comment = replace(lesson.comment, text=text, post_text=chance.choice(["", POST, text[:90]]))
        evidence = Evidence(chance.random() < 0.3, chance.choice([0, 1, 50]), chance.randrange(2))
        verdict = model.score(comment, evidence)
        odds = math.log(verdict.score / (1 - verdict.score))
        assert sum(clue.weight for clue in verdict.clues) == pytest.approx(odds, abs=1e-3)
        assert verdict.score == model.score(comment, evidence, explain=False).score
        assert len(verdict.clues) <= 30
        for field, start, end in (span for clue in verdict.clues for span in clue.spans):
            assert 0 <= start < end <= len(getattr(comment, field))


def test_clues_name_words_and_never_punctuation(model):
    comment = Comment("Cheap VIAGRA!!! // <b>casino</b> http://pills.biz/buy?now=1")
    clues = [clue for clue in model.score(comment).clues if clue.kind in ("word", "phrase")]
    marked = {comment.text[start:end] for clue in clues for _, start, end in clue.spans}
    assert "VIAGRA" in marked
    assert all(text.replace(" ", "").isalnum() for text in marked)


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_disguise_is_undone_and_is_itself_a_clue(model, disguise):
    plain = model.score(SPAMS[0])
    disguised = model.score(Comment(DISGUISES[disguise](SPAMS[0].text)))
    assert disguised.score > plain.score
    assert [clue for clue in disguised.clues if clue.kind == "disguise" and clue.weight > 0 and clue.spans]
    assert "the word “viagra”" in [clue.text for clue in disguised.clues]


@pytest.mark.parametrize(
    "text",
    [
        "Спасибо, настроил всё на Linux за вечер",
        "Let 𝑥 and 𝑦 be less than 𝑛, and Δt about 5 μs",
        "ＰＣで試しました",
        "👨‍👩‍👧 we loved it, as did J.R.R. Tolkien",
        "می‌خواهم بدانم",
        "Fish &amp; chips, it&#39;s a classic",
    ],
)
def test_honest_writing_is_no_disguise(model, text):
    assert "disguise" not in kinds(model, Comment(text))


@pytest.mark.parametrize("spam", SPAMS)
def test_padding_does_not_free_spam(model, innocent, spam):
    for padded in ("{spam}", "{spam} {words}", "{words} {spam}", "{spam} {post}", "{post} {spam} {post}"):
        text = padded.format(spam=spam.text, words=innocent, post=POST)
        assert held(model, replace(spam, text=text, post_text=POST)), padded


def test_a_long_real_comment_is_published(model, innocent):
    assert not held(model, Comment(innocent, "Ines"))


def test_taking_up_the_posts_subject_counts_for_a_comment(model):
    assert model.score(replace(REAL, post_text=POST)).score < model.score(REAL).score


def test_a_reader_may_quote_the_post(model):
    text = "> begin with less water than you think\n\nHow much less, roughly?"
    assert not held(model, Comment(text, "Ines", post_text=POST))


@pytest.mark.parametrize("website", ["", "https://ines-at-home.net"])
@pytest.mark.parametrize(
    "text",
    [
        "Thanks!",
        "Lovely post, thank you for sharing",
        "👍🏽",
        "谢谢，明天试试看",
        "Завтра попробую испечь такой же",
        "شكرا",
        "Takk fyrir, þetta tókst loksins hjá mér",
        "Diolch yn fawr, bydda i'n trio hwn yfory",
        "በጣም አመሰግናለሁ",
    ],
)
def test_brevity_or_a_language_is_no_reason_to_hold(model, text, website):
    assert not held(model, Comment(text, "Ines", website, "Sourdough", POST))


def test_a_flood_is_held_but_many_thanks_are_not(model):
    assert not held(model, REAL, repeats=1)
    assert held(model, REAL, repeats=8)
    assert not held(model, Comment("Thanks!", "Ines"), repeats=200)
    assert not held(model, Comment("Thank you for sharing this", "Ines"), repeats=200)


def test_a_filled_honeypot_alone_does_not_hold_a_good_comment(model):
    assert not held(model, REAL, honeypot=True)
    assert model.score(REAL, Evidence(honeypot=True)).score > model.score(REAL).score


@pytest.mark.parametrize("spam", SPAMS)
def test_an_approved_readers_plain_spam_is_still_held(model, spam):
    assert held(model, spam, approved_before=20)


@pytest.mark.parametrize(
    "unit",
    ["", " ", "!", "a ", "www.", "http://", "<a ", "@a", "+1 ", "&#0;", "a\u200b", "ﷺ", "\ud800", "İ", "\0"],
)
def test_any_text_in_any_field_gets_a_score(model, unit):
    for times in (1, 5000):
        assert 0 < model.score(Comment(*[unit * times] * 5)).score < 1
        assert 0 < model.score(Comment(*[unit * times] * 3)).score < 1
