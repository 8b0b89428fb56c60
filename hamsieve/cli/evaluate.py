"""The command that measures the filter on labelled files."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from classifier.records import DEFAULT_THRESHOLD, Lesson
from hamsieve.cli.common import progress_bar
from hamsieve.cli.training import READABLE
from hamsieve.errors import Refusal
from hamsieve.jobs import Progress
from hamsieve.training import files
from hamsieve.training.evaluation import Confusion, Scores

EVEN_ODDS = 0.5
THRESHOLDS = sorted({0.1, 0.3, EVEN_ODDS, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, DEFAULT_THRESHOLD})


@click.command()
@click.option("--train", multiple=True, required=True, type=READABLE, help="What to learn from.")
@click.option("--test", multiple=True, required=True, type=READABLE, help="What to measure on.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def evaluate(train: tuple[Path, ...], test: tuple[Path, ...], as_json: bool) -> None:
    """Measure a scratch filter on labelled files.

    It learns from --train alone, without the starter corpus, and is cut at even odds. The blog is
    neither read nor changed. Both options take what `train` does, and may be repeated.
    """
    with progress_bar("Reading") as progress:
        training, testing = (
            files.read([(path, None) for path in paths], progress) for paths in (train, test)
        )
        taught = training.distinct()
        lessons = [Lesson(str(number), *example) for number, example in enumerate(taught.items())]
        scores = _scores(lessons, testing, progress)
    for note in training.notes() + testing.notes():
        click.echo(note, err=True)
    facts = {
        **_figures(scores, EVEN_ODDS),
        "auc": scores.auc(),
        "trained_on": len(lessons),
        "tested_on": len(testing.examples),
        "also_in_training": sum(example.comment in taught for example in testing.examples),
        "thresholds": [_figures(scores, threshold) for threshold in THRESHOLDS],
    }
    click.echo(json.dumps(facts) if as_json else _in_words(facts, scores.at(EVEN_ODDS)))


def _scores(lessons: list[Lesson], testing: files.Reading, progress: Progress) -> Scores:
    from classifier.fitting import fit

    for missing in sorted({"spam", "ham"} - {lesson.label for lesson in lessons}):
        raise Refusal(f"--train holds no {missing}; a filter needs some of each label.")
    model = fit(lessons, lambda share: progress(0.6 * share, "Fitting"))
    scored = []
    for done, (comment, label) in enumerate(testing.examples):
        if done % 100 == 0:
            progress(0.6 + 0.4 * done / len(testing.examples), "Scoring")
        scored.append((model.score(comment, explain=False).score, label))
    return Scores(scored)


def _figures(scores: Scores, threshold: float) -> dict[str, Any]:
    confusion = scores.at(threshold)
    return {
        "accuracy": confusion.accuracy,
        "real_held": confusion.real_held,
        "spam_missed": confusion.spam_missed,
        "threshold": threshold,
        "confusion": asdict(confusion),
    }


def _in_words(facts: dict[str, Any], confusion: Confusion) -> str:
    lines = [f"Trained on {facts['trained_on']:,} comments, tested on {facts['tested_on']:,}."]
    if seen := facts["also_in_training"]:
        lines.append(f"{seen:,} of those tested were also trained on, which flatters the figures.")
    lines += [
        "",
        f"{'At even odds':14}{'Held':>10}{'Published':>13}",
        f"{'Spam':14}{confusion.spam_held:10,}{confusion.spam_published:13,}",
        f"{'Ham':14}{confusion.ham_held:10,}{confusion.ham_published:13,}",
        "",
        f"Accuracy {confusion.accuracy:.2%}" + ("" if facts["auc"] is None else f", AUC {facts['auc']:.4f}"),
        "",
        f"{'Threshold':14}{'Real held':>10}{'Spam missed':>13}{'Accuracy':>10}",
    ]
    for row in facts["thresholds"]:
        name = f"{row['threshold']:.2f}{' default' if row['threshold'] == DEFAULT_THRESHOLD else ''}"
        lines.append(f"{name:14}{row['real_held']:10.2%}{row['spam_missed']:13.2%}{row['accuracy']:10.2%}")
    return "\n".join(lines)
