import random

import pytest

from classifier.bayes import NaiveBayes

CATS = "cat kitten meow barf furry hairball playful"
DOGS = "dog puppy bark woof drool smell stink wretch hairy loyal loud stupid"


@pytest.fixture
def pets(redis):
    pets = NaiveBayes(redis, "pets")
    pets.learn(CATS, "Cats")
    pets.learn(DOGS, "Dogs")
    return pets


def test_known_words_pick_a_category_and_unknown_ones_none(pets):
    assert [pets.classify(text) for text in ("meow", "loyal", "Turtle", "")] == ["Cats", "Dogs", None, None]


def test_a_text_can_belong_to_several_categories(pets):
    pets.learn("vet", "Cats", "Health")
    assert [category for category, _ in pets.rank("vet")][-1] == "Dogs"


def test_a_long_text_does_not_underflow(pets):
    assert pets.rank("woof " * 3000 + "meow " * 1000) == [("Dogs", 1.0), ("Cats", 0.0)]


def test_scripts_without_spaces_are_classified(pets):
    pets.learn("小猫喜欢吃鱼", "Cats")
    assert pets.classify("我的猫") == "Cats"


def test_forgetting_what_was_never_learned_changes_nothing(pets):
    before = pets.rank("meow woof")
    pets.forget("meow turtle", "Cats")
    pets.forget("meow", "Birds")
    assert pets.rank("meow woof") == before


@pytest.mark.parametrize("seed", range(5))
def test_learning_and_forgetting_equal_a_rebuild(redis, seed):
    chance, words = random.Random(seed), f"{CATS} {DOGS}".split()
    examples = [(" ".join(chance.choices(words, k=6)), chance.sample("ABCD", 2)) for _ in range(20)]
    stepwise, whole = NaiveBayes(redis, "stepwise"), NaiveBayes(redis, "whole")
    for text, categories in examples:
        stepwise.learn(text, *categories)
    for text, categories in examples[2:]:
        stepwise.forget(text, *categories)
    whole.rebuild(examples[:2], 0)
    for word in words:
        assert dict(stepwise.rank(word)) == pytest.approx(dict(whole.rank(word)))


def test_a_step_is_taken_only_from_the_right_position(pets):
    assert pets.position() is None
    assert not pets.apply(learn=[("tweet", ["Birds"])], since=0, until=1)
    pets.rebuild([(CATS, ["Cats"])], 3)
    assert not pets.apply(learn=[("quack", ["Birds"])], since=2, until=3)
    assert pets.apply(learn=[("tweet", ["Birds"])], since=3, until=4)
    assert [pets.classify(text) for text in ("tweet", "quack", "woof")] == ["Birds", None, None]
    assert pets.position() == 4


def test_clearing_leaves_nothing_in_redis(pets, redis):
    pets.clear()
    assert (pets.classify("meow"), redis.keys()) == (None, [])
