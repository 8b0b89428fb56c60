"""Reads training files and folders whole, so that a fault anywhere is found before anything is taught."""

import gzip
import json
import os
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from classifier.corpus import CorpusError, read_comments
from classifier.records import Comment, Label
from hamsieve.errors import Refusal
from hamsieve.jobs import Progress
from hamsieve.training import tables
from hamsieve.training.examples import BadFile, Example, example_of, label_named

LARGEST_FILE = 256 * 1024 * 1024
STARTER_FILES: dict[Label, str] = {"ham": "comments.xml", "spam": "SpamComments.xml"}

# A file or folder, and the label of all that is in it, if it has one.
Source = tuple[Path, Label | None]

_JSON = (".jsonl", ".ndjson", ".json")
_TABLES = (".csv", ".tsv")
_STRUCTURED = (".xml", *_JSON, *_TABLES)
_ARCHIVES = (".zip", ".tar", ".tgz", ".xz", ".bz2", ".7z", ".rar")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx")


@dataclass
class Reading:
    examples: list[Example] = field(default_factory=list)
    # For each reason to pass something over, the places where it applied.
    passed_over: dict[str, list[str]] = field(default_factory=dict)

    def pass_over(self, reason: str, place: str) -> None:
        self.passed_over.setdefault(reason, []).append(place)

    def notes(self) -> list[str]:
        return [
            f"Passed over {len(places):,} {reason} ({'first: ' * (len(places) > 1)}{places[0]})."
            for reason, places in self.passed_over.items()
        ]

    def distinct(self) -> dict[Comment, Label]:
        """Each comment once. One that is given both labels teaches neither."""
        labels: dict[Comment, set[Label]] = {}
        for comment, label in self.examples:
            labels.setdefault(comment, set()).add(label)
        if disputed := [f"“{comment.text[:40]}”" for comment, both in labels.items() if len(both) > 1]:
            self.passed_over["labelled both spam and ham"] = disputed
        return {comment: given.pop() for comment, given in labels.items() if len(given) == 1}


def read(sources: Sequence[Source], progress: Progress) -> Reading:
    """Raises a Refusal that names the file and line of the first fault."""
    reading = Reading()
    try:
        found = [file for path, label in sources for file in _files(path, label, reading)]
        for done, (path, name, label) in enumerate(found):
            if done % 200 == 0 or _suffix(path) in _STRUCTURED:
                progress(done / len(found), "Reading")
            _read_file(path, name, label, reading)
    except CorpusError as error:
        raise Refusal(str(error)) from error
    except OSError as error:
        raise Refusal(f"Cannot read {error.filename}: {error.strerror}.") from error
    if not reading.examples:
        raise Refusal(
            f"Found no comments in {', '.join(path.name or str(path) for path, _ in sources)}. Give XML, CSV "
            "or JSON Lines files, or a folder with spam/ and ham/ in it."
        )
    return reading


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _files(path: Path, label: Label | None, reading: Reading) -> Iterator[tuple[Path, str, Label | None]]:
    """Each file, the name to call it by, and the label given to it or to the nearest folder around it."""
    if not path.is_dir():
        yield path, path.name, label
        return

    def walk(folder: Path, name: str, outer: Label | None) -> Iterator[tuple[Path, str, Label | None]]:
        for entry in sorted(folder.iterdir()):
            if entry.name.startswith((".", "~$")) or entry.name.lower() in _CLUTTER:
                continue
            inner_name = f"{name}/{entry.name}"
            if not entry.is_dir():
                if outer or _suffix(entry) in _STRUCTURED:
                    yield entry, inner_name, outer
                else:
                    reading.pass_over("outside a folder named spam or ham", inner_name)
            elif not folder.resolve().is_relative_to(entry.resolve()):
                inner = label_named(entry.name) or outer
                if label and inner != label:
                    raise BadFile(inner_name, None, f"this holds {inner}, but was given as {label}")
                yield from walk(entry, inner_name, inner)

    own_name = Path(os.path.normpath(path.absolute())).name
    yield from walk(path, own_name, label or label_named(own_name))


def _read_file(path: Path, name: str, label: Label | None, reading: Reading) -> None:
    if _suffix(path) == ".xml":
        label = label or _label_of_xml(path, name)
    for line, fields in _rows(path, name, label):
        try:
            example = example_of(fields, label)
        except ValueError as error:
            raise BadFile(name, line, str(error)) from error
        if example.comment.text:
            reading.examples.append(example)
        else:
            reading.pass_over("with no text", f"{name}, line {line}" if line else name)


def _label_of_xml(path: Path, name: str) -> Label:
    path.stat()
    for label, starter_name in STARTER_FILES.items():
        if path.name.lower() == starter_name.lower() or label_named(path.stem) == label:
            return label
    problem = "XML carries no labels; say whether it is spam or ham, or name it spam.xml or ham.xml"
    raise BadFile(name, None, problem)


def _rows(path: Path, name: str, label: Label | None) -> tables.Rows:
    suffix = _suffix(path)
    if suffix in _ARCHIVES or path.name.lower().endswith(".xml.gz"):
        raise BadFile(name, None, "this is an archive; unpack it first")
    if suffix in _WORKBOOKS:
        raise BadFile(name, None, "this is a workbook; save it as “CSV UTF-8” first")
    if suffix == ".xml":
        yield from ((0, asdict(comment)) for comment in read_comments(path))
    elif label and suffix not in _STRUCTURED:
        # One message. Mail comes in many encodings, and a lost accent is no reason to refuse a corpus.
        yield 0, {"text": _text(path, name, errors="replace")}
    elif (text := _text(path, name)).strip():
        is_json = suffix in _JSON or (suffix not in _TABLES and text.lstrip().startswith("{"))
        yield from (
            tables.json_rows(name, text) if is_json else tables.csv_rows(name, text, labelled=bool(label))
        )


def _text(path: Path, name: str, errors: str = "strict") -> str:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise BadFile(name, None, "this is not a whole gzip file") from error
    if len(content) > LARGEST_FILE:
        raise BadFile(name, None, f"this is over {LARGEST_FILE >> 20} MB; split it into smaller files")
    try:
        return content.decode(json.detect_encoding(content), errors)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        problem = "this is not UTF-8; save the file as UTF-8 (in a spreadsheet, as “CSV UTF-8”)"
        raise BadFile(name, line, problem) from error
