"""The `hamsieve` command."""

import os
import pkgutil
import sys

import click

from hamsieve.errors import Refusal

# Imported on use, so that no command pays for another's libraries.
COMMANDS = {
    "serve": "hamsieve.cli.serve:serve",
    "worker": "hamsieve.cli.serve:worker",
    "status": "hamsieve.cli.status:status",
    "user": "hamsieve.cli.accounts:user",
    "key": "hamsieve.cli.accounts:key",
    "train": "hamsieve.cli.training:train",
    "classify": "hamsieve.cli.training:classify",
    "evaluate": "hamsieve.cli.evaluate:evaluate",
    "import": "hamsieve.cli.importing:import_file",
    "backup": "hamsieve.cli.backup:backup",
    "restore": "hamsieve.cli.backup:restore",
    "export-lessons": "hamsieve.cli.backup:export_lessons",
    "demo": "hamsieve.cli.demo:demo",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return pkgutil.resolve_name(COMMANDS[cmd_name]) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hamsieve")
def hamsieve() -> None:
    """A blog that publishes real comments at once and holds only likely spam.

    With no command, it serves.
    """


def main() -> None:
    # The filter's arrays are small: a pool of BLAS threads in every worker would only cost memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nor do threads that take turns at the GIL gain from a heap each. Read by glibc, in child processes.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    hamsieve(sys.argv[1:] or ["serve"], prog_name="hamsieve")
