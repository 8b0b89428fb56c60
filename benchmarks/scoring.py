"""How fast the filter scores and retrains: `python -m benchmarks.scoring`."""

import math
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import click
from redis import Redis
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from benchmarks.load import ROOT
from benchmarks.texts import varied_comments
from classifier.corpus import read_comments
from classifier.records import Comment, Label, Lesson
from classifier.spam_filter import SpamFilter
from hamsieve.embedded.lease import RedisLease

FILES: dict[Label, str] = {"ham": "comments.xml", "spam": "SpamComments.xml"}
ROUNDS = 30
Work = tuple[Callable[[Comment], object], Sequence[Comment]]


def seconds_each(works: dict[str, Work]) -> dict[str, float]:
    """The works take turns, and each call's best time counts, so that other load falls on none of them."""
    best = {name: [math.inf] * len(comments) for name, (_, comments) in works.items()}
    for _ in range(ROUNDS):
        for name, (call, comments) in works.items():
            for place, comment in enumerate(comments):
                start = time.perf_counter()
                call(comment)
                best[name][place] = min(best[name][place], time.perf_counter() - start)
    return {name: sum(times) / len(times) for name, times in best.items()}


def time_scoring(spam_filter: SpamFilter, redis: Any) -> None:
    starter = [
        Lesson(f"{label}-{number}", comment, label, starter=True)
        for label, name in FILES.items()
        for number, comment in enumerate(read_comments(ROOT / "data" / name))
    ]
    spam_filter.activate(spam_filter.build(starter))
    texts = [lesson.comment.text for lesson in starter]
    peer = make_pipeline(TfidfVectorizer(sublinear_tf=True), LinearSVC(class_weight="balanced"))
    peer.fit(texts, [lesson.label for lesson in starter])
    post = " ".join(texts[1::40])[:3000]
    usual = [
        Comment(one.comment.text, one.comment.author, one.comment.url, "", post) for one in starter[::40]
    ]
    long = [Comment(" ".join(texts[start::20])[:10_000], post_text=post) for start in range(5)]
    times = seconds_each(
        {
            "TF-IDF + SVM predict": (
                lambda one: peer.predict([f"{one.author}\n{one.url}\n{one.text}"]),
                usual,
            ),
            "Score": (lambda one: spam_filter.score(one, explain=False), usual),
            "Score with clues": (spam_filter.score, usual),
            "10,000 characters, with clues": (spam_filter.score, long),
        }
    )
    for name, seconds in times.items():
        click.echo(
            f"{name:32}{seconds * 1000:7.3f} ms{times['TF-IDF + SVM predict'] / seconds:7.2f} x the peer"
        )
    click.echo(f"A usual comment has {sum(len(one.text) for one in usual) // len(usual)} characters.")
    before = redis.info("stats")["total_reads_processed"]
    spam_filter.score(usual[0])
    click.echo(f"Round trips a score: {redis.info('stats')['total_reads_processed'] - before - 1}")


def lessons(count: int) -> Iterator[Lesson]:
    for label in FILES:
        comments = varied_comments(seed=1, spam_share=float(label == "spam"))
        for number, fields in enumerate(islice(comments, count // 2)):
            yield Lesson(f"{label}-{number}", Comment(**fields), label)


def time_retraining(spam_filter: SpamFilter, redis: Any, count: int) -> float:
    taught = list(lessons(count))
    start = time.process_time()
    generation = spam_filter.build(taught)
    seconds = time.process_time() - start
    spam_filter.keep_only([generation])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    stored = redis.info("memory")["used_memory"] / 1e6
    click.echo(f"{count:7,} lessons: {seconds:.1f} s of CPU, {peak:.0f} MB at most, {stored:.0f} MB in Redis")
    return seconds


@click.command(help=__doc__)
@click.option("--retrain/--no-retrain", default=True, help="Also retrain on 10,000 and 100,000 lessons.")
def main(retrain: bool) -> None:
    with tempfile.TemporaryDirectory() as home:
        lease = RedisLease(Path(home))
        try:
            lease.ensure_running()
            redis = Redis(unix_socket_path=lease.socket_path)
            spam_filter = SpamFilter(redis, "benchmark")
            time_scoring(spam_filter, redis)
            if retrain:
                small, large = (time_retraining(spam_filter, redis, count) for count in (10_000, 100_000))
                click.echo(f"Ten times the lessons took {large / small:.1f} times as long.")
        finally:
            lease.release()


if __name__ == "__main__":
    main()
