"""The commands that teach the filter from files and try it on a text."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from classifier.records import Comment
from hamsieve import jobs
from hamsieve.cli.common import blog, have_model, progress_bar, see_through
from hamsieve.errors import Refusal
from hamsieve.models import Site
from hamsieve.text import one_line, storable, within
from hamsieve.training import files, model, uploads
from hamsieve.training.examples import LONGEST_FIELD

READABLE = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("paths", nargs=-1, type=READABLE)
@click.option("--spam", multiple=True, type=READABLE, help="A file or folder that is all spam.")
@click.option("--ham", multiple=True, type=READABLE, help="A file or folder with no spam in it.")
def train(paths: tuple[Path, ...], spam: tuple[Path, ...], ham: tuple[Path, ...]) -> None:
    """Add lessons from files, and retrain.

    PATHS are CSV or JSON Lines files with a text and a label column, or folders with spam/ and ham/
    in them, or with comments.xml and SpamComments.xml. A bad file teaches nothing.
    """
    sources: list[files.Source] = [(path, None) for path in paths]
    sources += [(path, "spam") for path in spam]
    sources += [(path, "ham") for path in ham]
    if not sources:
        raise click.UsageError("Name a file or folder, or use --spam and --ham.")
    with blog() as app:
        with progress_bar("Reading") as progress:
            summary = uploads.teach_files(sources, progress)
        click.echo("\n".join(summary))
        if not model.changes_since_fit():
            have_model(app)
            click.echo("The model is up to date.")
            return
        try:
            # The retrain that the lessons asked for, unless a server has finished it already.
            last = jobs.latest("retrain")
            see_through(app, last if last and last.is_open else jobs.request("retrain"), "Retraining")
        except Refusal as refusal:
            raise Refusal(f"The lessons are saved, but retraining failed. {refusal}") from refusal
        click.echo(f"Retrained: generation {Site.current().generation} is serving.")


@click.command()
@click.argument("text")
@click.option("--author", default="", help="The commenter's name.")
@click.option("--url", default="", help="The commenter's website.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def classify(text: str, author: str, url: str, as_json: bool) -> None:
    """Score a text and show the clues. Stores nothing.

    With - as TEXT, it is read from standard input.
    """
    from hamsieve.blog import judging

    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    if not (text := within(storable(text).strip(), LONGEST_FIELD, "The text")):
        raise Refusal("There is no text to score.")
    with blog() as app:
        have_model(app)
        verdict = judging.score(Comment(text, one_line(author), one_line(url)))
        threshold = Site.current().threshold
    held = judging.is_held(verdict.score, threshold)
    if as_json:
        clues = [asdict(clue) for clue in verdict.clues]
        click.echo(json.dumps({"score": verdict.score, "held": held, "threshold": threshold, "clues": clues}))
        return
    click.echo(f"Score    {verdict.score:.4f}")
    outcome = "held as likely spam: above" if held else "published: at or below"
    click.echo(f"Verdict  {outcome} the threshold of {threshold:g}")
    click.echo("Clues    + points to spam, - to a real reader")
    for clue in sorted(verdict.clues, key=lambda clue: -clue.weight):
        click.echo(f"{clue.weight:+7.2f}  {clue.text}")
