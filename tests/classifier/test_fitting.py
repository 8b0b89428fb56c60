import random
from statistics import mean

import pytest

from classifier.fitting import fit
from classifier.records import DEFAULT_THRESHOLD, Comment, Lesson


@pytest.fixture(scope="module")
def parts(starter):
    """Lessons to fit, by label, and others to judge."""
    shuffled = random.Random(0).sample(starter, len(starter))
    return {
        label: [one for one in shuffled[800:] if one.label == label] for label in ("spam", "ham")
    }, shuffled[:800]


def share_above(model, lessons, label, threshold):
    return mean(model.score(one.comment).score > threshold for one in lessons if one.label == label)


@pytest.mark.parametrize(("spam", "ham"), [(50, 50), (30, 1500), (1500, 30), (1400, 1400)])
def test_the_threshold_keeps_its_meaning_whatever_the_number_of_lessons(parts, spam, ham):
    taught, unseen = parts
    model = fit(taught["spam"][:spam] + taught["ham"][:ham])
    assert share_above(model, unseen, "ham", DEFAULT_THRESHOLD) < 0.05
    assert share_above(model, unseen, "ham", 0.5) < 0.3
    assert share_above(model, unseen, "spam", 0.5) > 0.6


def test_the_order_of_lessons_has_no_say(few):
    one, other = fit(few), fit(reversed(few))
    assert [one.score(lesson.comment) for lesson in few] == [other.score(lesson.comment) for lesson in few]


def test_one_lesson_of_each_label_is_enough():
    model = fit([Lesson("1", Comment("cheap zorbex"), "spam"), Lesson("2", Comment("lovely bread"), "ham")])
    assert model.score(Comment("zorbex")).score > 0.5 > model.score(Comment("bread")).score


def test_progress_only_rises_and_reaches_the_end(few):
    shares = []
    fit(few, shares.append)
    assert [round(share, 9) for share in shares] == sorted(round(share, 9) for share in shares)
    assert shares[0] >= 0 and shares[-1] == 1
