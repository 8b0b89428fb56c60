import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from redis import Redis, RedisError

from classifier.fitting import fit
from classifier.records import Comment, Lesson, NoModelError
from classifier.spam_filter import SpamFilter

PROBES = [
    Comment("zorbex deals"),
    Comment("Thanks, the second step fixed it for me.", "Ines"),
    Comment("cheap loans http://zorbex.biz/now", "fast loans", "http://zorbex.biz"),
]
ZORBEX = Lesson("zorbex", Comment("cheap zorbex"), "spam")


def scores(spam_filter):
    return [spam_filter.score(probe).score for probe in PROBES]


def test_redis_and_memory_give_the_same_scores(spam_filter, few):
    assert scores(spam_filter) == scores(fit(few))


def test_ids_have_no_say_in_a_build(spam_filter, few):
    before = scores(spam_filter)
    spam_filter.activate(spam_filter.build(replace(lesson, id=f"other {lesson.id}") for lesson in few))
    assert scores(spam_filter) == before


@pytest.mark.parametrize(
    "text",
    ["cheap zorbex", 'cheap zorbex casino <a href="http://a.biz">slots</a> [url=http://b.ru]loans[/url]'],
)
def test_a_new_word_counts_at_once_in_every_process(spam_filter, redis, text):
    other = SpamFilter(redis, "test")
    before = other.score(PROBES[0]).score
    spam_filter.learn(Lesson("1", Comment(text), "spam"))
    assert other.score(PROBES[0]).score > before


def test_a_sentence_without_spaces_teaches_its_halves(spam_filter):
    half = Comment("专业办理各类证件，欢迎咨询")
    before = spam_filter.score(half).score
    spam_filter.learn(Lesson("1", Comment("专业办理各类证件，价格优惠当天发货"), "spam"))
    assert spam_filter.score(half).score > before


@pytest.mark.parametrize(("comment", "label"), [(PROBES[1], "spam"), (PROBES[2], "ham")])
def test_one_correction_turns_the_verdict_on_that_comment(spam_filter, comment, label):
    assert (spam_filter.score(comment).score > 0.5) != (label == "spam")
    spam_filter.learn(Lesson("1", comment, label))
    assert (spam_filter.score(comment).score > 0.5) == (label == "spam")


def test_a_closed_connection_is_opened_again(spam_filter, redis, library_socket):
    before = scores(spam_filter)
    with Redis(unix_socket_path=library_socket) as other:
        other.client_kill_filter(_type="normal")
    assert scores(spam_filter) == before


def test_teaching_twice_or_forgetting_a_stranger_changes_nothing(spam_filter):
    spam_filter.learn(ZORBEX)
    before = scores(spam_filter), spam_filter.state()
    spam_filter.learn(ZORBEX)
    spam_filter.forget(replace(ZORBEX, id="never taught"))
    assert (scores(spam_filter), spam_filter.state()) == before


def test_spam_then_ham_equals_ham_alone(spam_filter):
    ham = replace(ZORBEX, id="relabelled", label="ham")
    spam_filter.learn(ham)
    alone = scores(spam_filter)
    spam_filter.forget(ham)
    spam_filter.learn(ZORBEX)
    assert spam_filter.apply(forget=[ZORBEX], learn=[ham], since=0, until=1)
    assert scores(spam_filter) == alone


@pytest.mark.parametrize("seed", range(3))
def test_forgetting_in_any_order_restores_scores_exactly(spam_filter, starter, seed):
    before, chance = (scores(spam_filter), spam_filter.state()), random.Random(seed)
    lessons = [
        Lesson(f"new {number}", replace(lesson.comment, post_text="loans"), chance.choice(["spam", "ham"]))
        for number, lesson in enumerate(chance.sample(starter, 25))
    ]
    for lesson in lessons:
        spam_filter.learn(lesson)
    assert scores(spam_filter) != before[0]
    for lesson in chance.sample(lessons, len(lessons)):
        spam_filter.forget(lesson)
    assert (scores(spam_filter), spam_filter.state()) == before


def test_a_fitted_lesson_can_be_forgotten(spam_filter, few):
    without = spam_filter.score(PROBES[0]).score
    spam_filter.activate(spam_filter.build([*few, ZORBEX]))
    taught = spam_filter.score(PROBES[0]).score
    spam_filter.forget(ZORBEX)
    assert abs(spam_filter.score(PROBES[0]).score - without) < (taught - without) / 3


def test_a_step_from_the_wrong_position_does_nothing(spam_filter):
    before = scores(spam_filter)
    assert not spam_filter.apply(forget=[], learn=[ZORBEX], since=4, until=5)
    assert not spam_filter.apply(forget=[], learn=[ZORBEX], since=0, until=1, generation=99)
    assert (scores(spam_filter), spam_filter.state().position) == (before, 0)


def test_of_racing_steps_exactly_one_is_taken(spam_filter, few):
    def step(number):
        spam_filter.score(PROBES[0])
        return spam_filter.apply(forget=[], learn=[replace(ZORBEX, id=str(number))], since=0, until=1)

    with ThreadPoolExecutor(6) as threads:
        assert sum(threads.map(step, range(12))) == 1
    assert spam_filter.state().lessons == len(few) + 1


def test_threads_that_teach_and_score_leave_every_copy_alike(spam_filter, redis, few):
    def work(number):
        spam_filter.learn(Lesson(f"new {number}", Comment(f"zorbex {number}"), "spam"))
        return scores(spam_filter)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(24)))
    assert scores(spam_filter) == scores(SpamFilter(redis, "test"))
    assert spam_filter.state().lessons == len(few) + 24


def test_a_long_run_of_lessons_is_folded_into_the_model(spam_filter, redis):
    behind = SpamFilter(redis, "test")
    before = scores(behind)
    batches = [[Lesson(f"{b} {n}", Comment(f"zorbex {b} {n}"), "spam") for n in range(300)] for b in range(4)]
    for position, batch in enumerate(batches):
        assert spam_filter.apply(forget=[], learn=batch, since=position, until=position + 1)
    assert not [name for name in redis.hkeys("test:generation:1") if name.startswith(b"change:")]
    assert scores(behind) == scores(spam_filter) != before
    for position, batch in enumerate(batches, 4):
        assert spam_filter.apply(forget=batch, learn=[], since=position, until=position + 1)
    assert scores(behind) == before


def test_a_new_generation_waits_for_activation(spam_filter, few):
    before = scores(spam_filter)
    generation = spam_filter.build(few, position=7)
    assert spam_filter.apply(forget=[], learn=[ZORBEX], since=7, until=8, generation=generation)
    assert scores(spam_filter) == before
    spam_filter.activate(generation)
    spam_filter.keep_only([generation])
    assert spam_filter.score(PROBES[0]).generation == generation
    assert scores(spam_filter)[0] > before[0]
    assert spam_filter.state(1) is None


def test_an_emptied_redis_is_noticed_despite_the_copy(spam_filter, redis):
    scores(spam_filter)
    redis.flushall()
    assert spam_filter.state() is None
    with pytest.raises(NoModelError):
        scores(spam_filter)


def test_a_restored_snapshot_is_noticed_even_after_other_lessons(spam_filter, redis):
    before, snapshot = scores(spam_filter), redis.dump("test:generation:1")
    spam_filter.learn(ZORBEX)
    scores(spam_filter)
    redis.restore("test:generation:1", 0, snapshot, replace=True)
    SpamFilter(redis, "test").learn(replace(ZORBEX, label="ham"))
    assert scores(spam_filter)[0] < before[0]


def test_a_build_that_runs_out_of_memory_leaves_nothing_behind(spam_filter, redis, starter):
    before, keys = scores(spam_filter), set(redis.keys())
    redis.config_set("maxmemory", redis.info("memory")["used_memory"] + 200_000)
    try:
        with pytest.raises(RedisError, match="maxmemory") as failure:
            spam_filter.build(starter)
    finally:
        redis.config_set("maxmemory", 0)
    assert len(str(failure.value)) < 200
    assert (scores(spam_filter), set(redis.keys())) == (before, keys)


def test_a_usual_score_takes_one_round_trip(spam_filter, redis):
    scores(spam_filter)
    SpamFilter(redis, "test").learn(ZORBEX)
    before = redis.info("stats")["total_reads_processed"]
    spam_filter.score(PROBES[0])
    assert redis.info("stats")["total_reads_processed"] - before == 2  # the score, and INFO itself


def test_every_key_is_in_the_namespace(spam_filter, redis):
    spam_filter.learn(ZORBEX)
    assert all(key.startswith(b"test:") for key in redis.scan_iter())


def test_the_strongest_clues_come_strongest_first(spam_filter):
    spam, ham = ([clue.weight for clue in side] for side in spam_filter.strongest_clues(5))
    assert len(spam) == len(ham) == 5
    assert spam == sorted(spam, reverse=True)
    assert ham == sorted(ham)
    assert max(ham) < 0 < min(spam)


def test_one_label_alone_cannot_be_fitted():
    with pytest.raises(ValueError, match="no ham"):
        fit([ZORBEX])


@pytest.mark.parametrize(
    ("module", "unwanted"), [("records", "numpy"), ("spam_filter", "scipy"), ("spam_filter", "flask")]
)
def test_imports_stay_light(module, unwanted, pytestconfig):
    code = f"import sys, classifier.{module}; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath).returncode == 0
