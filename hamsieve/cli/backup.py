"""Commands that take the blog, or its lessons, out and put it back."""

import contextlib
from pathlib import Path

import click

from hamsieve.backup import files, lesson_files, saving
from hamsieve.backup.archive import Archive, Manifest
from hamsieve.cli.common import blog, progress_bar, see_through
from hamsieve.errors import Refusal
from hamsieve.text import counted
from hamsieve.training import lessons
from hamsieve.training.files import STARTER_FILES

force_option = click.option("--force", is_flag=True, help="Replace a file that is already there.")


def _contents(manifest: Manifest) -> str:
    return f"{counted(manifest.rows['posts'], 'post')} and {counted(manifest.rows['comments'], 'comment')}"


@click.command()
@click.argument("path", type=click.Path(path_type=Path), default=".")
@force_option
def backup(path: Path, force: bool) -> None:
    """Save the whole blog as one archive.

    PATH is a file, or a folder to put a dated file in. The server may be running.
    """
    if path.is_dir():
        path /= saving.dated_name("hamsieve")
    if not force:
        files.require_unused(path)
    with blog(), progress_bar("Backing up") as progress:
        manifest = saving.save(path, progress)
    click.echo(f"Saved the blog, with {_contents(manifest)}, as {path}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Replace a blog that is not empty, after saving a copy of it.")
def restore(file: Path, replace: bool) -> None:
    """Restore a backup, and retrain the filter."""
    from hamsieve.backup import restoring
    from hamsieve.serving.startup import require_redis

    with contextlib.closing(Archive(file)) as archive:
        archive.verify()
        with blog() as app:
            require_redis(app)
            with progress_bar("Restoring") as progress:
                restored = restoring.restore(archive, progress, replace=replace)
            click.echo(
                f"Restored the blog of {archive.manifest.made_at}, with {_contents(archive.manifest)}."
            )
            if restored.set_aside:
                click.echo(f"What was here before is saved as {restored.set_aside}")
            if restored.has_new_secret:
                click.echo(
                    "If a server is running on this blog, restart it to take up the restored sign-ins."
                )
            try:
                see_through(app, restored.retrain, "Retraining")
            except Refusal as refusal:
                raise Refusal(f"The restore is complete, but retraining failed. {refusal}") from refusal


@click.command("export-lessons")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@force_option
def export_lessons(folder: Path, force: bool) -> None:
    """Write lessons as comments.xml and SpamComments.xml.

    They hold no e-mail or IP addresses, and `hamsieve train FOLDER` reads them.
    """
    for name in () if force else STARTER_FILES.values():
        files.require_unused(folder / name)
    with blog():
        counts = lessons.counts()
        for label, name in STARTER_FILES.items():
            with files.private_file(folder / name) as file:
                lesson_files.write(file, label)
            click.echo(f"Wrote {counted(counts[label], f'{label} lesson')} to {folder / name}")
