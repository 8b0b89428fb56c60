"""Accuracy on two public collections, beside Leifer's baseline: `python -m benchmarks.accuracy CORPORA`.

CORPORA holds enron.tar.xz (corpus, corpus2 and corpus3, each with spam/ and ham/) and youtube/*.csv.
Each filter sees only that collection's training part, and cuts at even odds.
"""

import csv
import tarfile
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from statistics import mean

import click
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from classifier.fitting import fit
from classifier.records import Comment, Label, Lesson

Labelled = Sequence[tuple[bytes, Label]]
IsSpam = Callable[[bytes], bool]
LABELS: tuple[Label, Label] = ("spam", "ham")


def hamsieve(training: Labelled) -> IsSpam:
    model = fit(Lesson(str(n), Comment(_text(raw)), label) for n, (raw, label) in enumerate(training))
    return lambda raw: model.score(Comment(_text(raw)), explain=False).score > 0.5


def tfidf_svm(training: Labelled) -> IsSpam:
    peer = make_pipeline(TfidfVectorizer(sublinear_tf=True), LinearSVC(class_weight="balanced"))
    peer.fit([_text(raw) for raw, _ in training], [label == "spam" for _, label in training])
    return lambda raw: bool(peer.predict([_text(raw)])[0])


def leifer(training: Labelled) -> IsSpam:
    """Charles Leifer's naive Bayes, with the underflow that causes most of its errors left in."""

    def words(raw: bytes) -> list[bytes]:
        return [word for word in raw.lower().split() if 3 <= len(word) <= 19]

    documents = Counter(label for _, label in training)
    counts = {label: Counter[bytes]() for label in LABELS}
    for raw, label in training:
        counts[label].update(words(raw))

    def probability(raw: bytes, label: Label) -> float:
        product = 1.0
        for word in words(raw):
            seen = counts["spam"][word] + counts["ham"][word]
            product *= (0.5 + seen * (counts[label][word] / documents[label])) / (1 + seen)
        return product * (documents[label] / documents.total())

    return lambda raw: probability(raw, "spam") > probability(raw, "ham")


def _text(raw: bytes) -> str:
    return raw.decode(errors="replace")


def read_enron(path: Path) -> dict[str, Labelled]:
    parts = defaultdict(list)
    with tarfile.open(path) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                *_, part, folder, _ = PurePosixPath(member.name).parts
                parts[part].append((file.read(), LABELS[folder != "spam"]))
    return dict(parts)


def split_youtube(path: Path) -> tuple[Labelled, Labelled]:
    """Its authors' split: the first 70% of each class trains."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = [(row["CONTENT"].encode(), LABELS[row["CLASS"] != "1"]) for row in csv.DictReader(file)]
    training, test = [], []
    for label in LABELS:
        alike = [row for row in rows if row[1] == label]
        training += alike[: int(0.7 * len(alike))]
        test += alike[int(0.7 * len(alike)) :]
    return training, test


def accuracy(is_spam: IsSpam, test: Labelled) -> float:
    return mean(is_spam(raw) == (label == "spam") for raw, label in test)


@click.command(help=__doc__)
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(corpora: Path) -> None:
    videos = [split_youtube(path) for path in sorted(corpora.glob("youtube/*.csv"))]
    if not videos or not (corpora / "enron.tar.xz").is_file():
        raise click.ClickException(f"{corpora} must hold enron.tar.xz and youtube/*.csv.")
    enron = read_enron(corpora / "enron.tar.xz")
    click.echo(f"{'':12}{'corpus2':>14}{'corpus3':>14}{'YouTube mean':>14}")
    for train in (leifer, tfidf_svm, hamsieve):
        is_spam = train(enron["corpus"])
        figures = [accuracy(is_spam, enron[part]) for part in ("corpus2", "corpus3")]
        figures.append(mean(accuracy(train(training), test) for training, test in videos))
        click.echo(f"{train.__name__:12}" + "".join(f"{figure:14.6%}" for figure in figures))


if __name__ == "__main__":
    main()
