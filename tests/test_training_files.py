"""Training files as people save them, and the commands that read them."""

import csv
import gzip
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.records import Comment
from hamsieve.errors import Refusal
from hamsieve.training import files
from tests.support.blog import REAL, spam

EXPECTED = [(Comment('Say "yes"; to loans, now'), "spam"), (Comment("The café\nexample helped"), "ham")]
CLEAN = 'text,label\n"Say ""yes""; to loans, now",spam\n"The café\nexample helped",ham\n'
LINES = "".join(json.dumps({"text": c.text, "label": label}) + "\n" for c, label in EXPECTED)
XML = '<?xml version="1.0" encoding="{}"?><comments><comment><text>{}</text></comment></comments>'


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(path, label=None):
    return files.read([(path, label)], lambda share, step: None)


SAVED = {
    "clean.csv": CLEAN,
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "utf-16.csv": CLEAN.encode("utf-16"),
    "windows.CSV": CLEAN.replace("\n", "\r\n"),
    "semicolons.csv": "sep=;\n" + CLEAN.replace('",', '";').replace("text,", "text;"),
    "tabs.txt": CLEAN.replace('",', '"\t').replace("text,", "text\t"),
    "titled.csv": "Our comments,\n\n" + CLEAN.replace("text,label", " Content ,CLASS") + ",\n\n",
    "numbers.csv": CLEAN.replace(",spam", ",1").replace(",ham", ",0"),
    "words.csv": CLEAN.replace(",spam", ", Spam ").replace(",ham", ",Not spam"),
    "headless.csv": CLEAN.removeprefix("text,label\n"),
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "clean.jsonl": LINES,
    "loose.jsonl": "\ufeff" + LINES.replace('"spam"', "true").replace('"ham"', "0").replace("\n", "\r\n\r\n"),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name):
    assert read(write(tmp_path, name, SAVED[name])).examples == EXPECTED


BAD = {
    "label.csv": (CLEAN + "Hello there,maybe\n", "label.csv, line 5: “maybe” is not a label"),
    "comma.csv": (CLEAN + "Hello, there,ham\n", "comma.csv, line 5: this row has more cells"),
    "quote.csv": (CLEAN + '"Hello,ham\nMore,spam\n', "quote.csv, line 5: a quoted cell"),
    "header.csv": ("tweet,spam\nHello,1\n", "header.csv, line 1: expected a header"),
    "twice.csv": ("body,message,label\na,b,1\n", "twice.csv, line 1: both “body” and “message”"),
    "latin.csv": (CLEAN.encode("cp1252"), "latin.csv, line 3: this is not UTF-8"),
    "cut.jsonl": (LINES + '{"text": "Hel', "cut.jsonl, line 3: this is not one JSON object"),
    "deep.jsonl": ("[" * 100_000, "deep.jsonl, line 1: this is nested too deeply"),
    "long.jsonl": (json.dumps({"text": "a" * 100_001, "label": 1}), "line 1: the text is 100,001 characters"),
    "cut.csv.gz": (gzip.compress(CLEAN.encode())[:-9], "cut.csv.gz: this is not a whole gzip file"),
    "spam.xml": ("<comments>\n<comment>\n</comments>", "spam.xml, line 3"),
    "which.xml": (XML.format("UTF-8", "Hello"), "which.xml: XML carries no labels"),
    "book.xlsx": (b"PK", "book.xlsx: this is a workbook"),
    "empty.csv": ("", "Found no comments in empty.csv"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_line_and_cause(tmp_path, name):
    content, message = BAD[name]
    with pytest.raises(Refusal, match=message):
        read(write(tmp_path, name, content))


def test_a_label_for_the_whole_file_may_not_contradict_its_rows(tmp_path):
    with pytest.raises(Refusal, match="line 3: this is labelled ham"):
        read(write(tmp_path, "mixed.csv", CLEAN), "spam")


def test_folders_label_their_files_and_say_what_was_passed_over(tmp_path):
    write(tmp_path, "set/Spam/2026/a.txt", b"Caf\xe9 loans")
    write(tmp_path, "set/Spam/.DS_Store", b"\0\1")
    write(tmp_path, "set/ham/b", "Thank you")
    write(tmp_path, "set/ham/blank.txt", "\n")
    write(tmp_path, "set/SpamComments.xml", XML.format("UTF-16", "Pills é").encode("utf-16"))
    write(tmp_path, "set/README", "About this set")
    (tmp_path / "set/ham/loop").symlink_to(tmp_path / "set")
    reading = read(tmp_path / "set")
    found = {example.comment.text: example.label for example in reading.examples}
    assert found == {"Caf\ufffd loans": "spam", "Thank you": "ham", "Pills é": "spam"}
    assert reading.notes() == [
        "Passed over 1 outside a folder named spam or ham (set/README).",
        "Passed over 1 with no text (set/ham/blank.txt).",
    ]


def test_a_text_with_both_labels_teaches_neither(tmp_path):
    reading = read(write(tmp_path, "both.csv", "text,label\nNice,1\nNice,0\nPills,1\nPills,1\n"))
    assert reading.distinct() == {Comment("Pills"): "spam"}
    assert reading.notes() == ["Passed over 1 labelled both spam and ham (“Nice”)."]


texts = st.text(' ,;|\t"\n\\aé谢\u2028', min_size=1).map(str.strip).filter(bool)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.tuples(texts, st.sampled_from(["spam", "ham"])), min_size=1), st.sampled_from(",;\t|"))
def test_any_text_survives_csv_and_json_lines(tmp_path_factory, rows, delimiter):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("text", "label"), *rows])
    lines = "\n".join(json.dumps({"text": text, "label": label}, ensure_ascii=False) for text, label in rows)
    for name, content in (("any.csv", table.getvalue()), ("any.jsonl", lines)):
        examples = read(write(tmp_path_factory.getbasetemp(), name, content)).examples
        assert examples == [(Comment(text), label) for text, label in rows]


def zorbex(folder, label="spam"):
    rows = "".join(f"zorbex quillium offer {number},{label}\n" for number in range(20))
    return write(folder, "zorbex.csv", f"text,label\n{rows}{REAL.replace(',', '')},ham\n")


def test_train_and_classify_work_on_a_new_home_and_a_second_run_adds_nothing(install, tmp_path):
    command = install()
    assert "Added 21 lessons." in command.run("train", zorbex(tmp_path)).stdout
    first = command.status()
    assert (first["lessons"], first["retraining"]) == ({"spam": 20, "ham": 1}, False)
    assert "Added no lessons; 21 taught before." in command.run("train", zorbex(tmp_path)).stdout
    assert command.status() == first
    shown = command.run("classify", "-", stdin=spam()).stdout
    assert "Verdict  held" in shown
    assert json.loads(command.run("classify", REAL, "--json").stdout)["held"] is False


def test_train_reaches_a_running_server_and_a_corrected_file_replaces_its_lessons(blog, server, tmp_path):
    server.run("train", zorbex(tmp_path))
    as_spam = blog.score("zorbex quillium offer")
    assert "Added 20 lessons; 1 taught before." in server.run("train", zorbex(tmp_path, "ham")).stdout
    assert blog.score("zorbex quillium offer") < as_spam
    assert server.status()["lessons"] == {"spam": 0, "ham": 21}


def test_one_bad_file_keeps_the_good_ones_from_teaching(command, tmp_path):
    good, bad = (
        write(tmp_path, "a.xml", XML.format("UTF-8", "Pills")),
        write(tmp_path, "b.xml", "<comments>\n<"),
    )
    refused = command.run("train", "--spam", good, "--ham", bad, check=False)
    assert (refused.returncode, refused.stderr[:20]) == (1, "Error: b.xml, line 2")
    assert command.status()["lessons"] == {"spam": 0, "ham": 0}


def test_evaluate_learns_from_its_training_file_alone_and_changes_nothing(install, tmp_path):
    # Upside down, so that any help from the starter corpus would show.
    rows = [f"buy cheap casino pills {n},ham\nthanks that fixed my build {n},spam\n" for n in range(40)]
    train = write(tmp_path, "train.csv", "text,label\n" + "".join(rows))
    test = write(
        tmp_path, "test.csv", f"text,label\n{rows[0]}buy cheap casino pills,spam\nbuy cheap pills,ham"
    )
    command = install()
    facts = json.loads(command.run("evaluate", "--train", train, "--test", test, "--json").stdout)
    assert [facts[name] for name in ("accuracy", "real_held", "spam_missed")] == [0.75, 0, 0.5]
    assert facts["also_in_training"] == 2
    assert "Accuracy 75.00%" in command.run("evaluate", "--train", train, "--test", test).stdout
    one_sided = write(tmp_path, "one.csv", "text,label\nPills,spam")
    assert "holds no ham" in command.run("evaluate", "--train", one_sided, "--test", test, check=False).stderr
    assert not command.home.exists()
