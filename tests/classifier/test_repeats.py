import pytest

from classifier.repeats import RepeatCounter

PITCH = "Our team cleans gutters and roofs all over the county, so ask us for a free quote today"


@pytest.fixture
def counter(redis):
    return RepeatCounter(redis, "test")


def test_copies_with_a_changed_word_number_or_link_share_a_group(counter):
    [first] = counter.observe(PITCH)
    words = PITCH.split()
    copies = [" ".join([*words[:at], "zorbex", *words[at + 1 :]]) for at in range(len(words))]
    copies += [f"{PITCH} {n} http://site{n}.biz/{n}" for n in range(50)] + [PITCH.upper()]
    sightings = counter.observe(*copies)
    assert {sighting.group for sighting in sightings} == {first.group}
    assert [sighting.repeats for sighting in sightings] == list(range(1, len(copies) + 1))
    assert len(first.group) <= 32


def test_real_comments_do_not_share_a_group(counter, starter):
    texts = {lesson.comment.text for lesson in starter if lesson.label == "ham"}
    texts = [text for text in sorted(texts) if len(text) > 40]
    assert len({sighting.group for sighting in counter.observe(*texts)}) == len(texts)


def test_texts_with_few_words_or_none_are_told_apart(counter):
    texts = ["", "👍", "!!!", "???", "http://a.org/1", "http://b.org/2", "see http://c.org", "42", "\ud800"]
    assert [sighting.repeats for sighting in counter.observe(*texts)] == [0] * len(texts)


def test_every_key_expires(counter, redis):
    counter.observe(PITCH)
    assert min(redis.ttl(key) for key in redis.keys("test:*")) > 0
