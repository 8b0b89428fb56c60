"""Commands for staff accounts and API keys."""

import sys

import click

from hamsieve import accounts
from hamsieve.cli.common import blog
from hamsieve.errors import Missing

password_option = click.option(
    "--password-stdin", is_flag=True, help="Read the password from standard input."
)


def _password(from_stdin: bool) -> str:
    if from_stdin:
        return sys.stdin.readline().rstrip("\r\n")
    return str(click.prompt("Password", hide_input=True, confirmation_prompt=True))


@click.group()
def user() -> None:
    """Create staff accounts and reset their passwords."""


@user.command("create")
@click.argument("name")
@click.option("--role", type=click.Choice(accounts.ROLES), default="moderator", show_default=True)
@password_option
def create_user(name: str, role: str, password_stdin: bool) -> None:
    """Create an account."""
    with blog():
        created = accounts.create_user(name, _password(password_stdin), role)
        click.echo(f"Created the {role} {created.name}.")


@user.command("reset-password")
@click.argument("name")
@password_option
def reset_password(name: str, password_stdin: bool) -> None:
    """Set a new password, and end the user's sessions."""
    with blog():
        accounts.set_password(accounts.require_user(name), _password(password_stdin))
        click.echo(f"Changed the password of {name}.")


@click.group()
def key() -> None:
    """Create, list and revoke API keys."""


@key.command("create")
@click.argument("name")
@click.option("--check-only", is_flag=True, help="The key can have text classified, but cannot teach.")
def create_key(name: str, check_only: bool) -> None:
    """Create a key. It is shown only this once."""
    with blog():
        click.echo(f"The new key, shown only this once: {accounts.create_key(name, check_only=check_only)}")


@key.command("list")
def list_keys() -> None:
    """Name the keys in force."""
    with blog():
        for found in accounts.live_keys():
            click.echo(
                f"{found.name}\t{'check only' if found.check_only else 'full'}\t{found.created_at:%Y-%m-%d}"
            )


@key.command("revoke")
@click.argument("name")
def revoke_key(name: str) -> None:
    """Revoke every key of this name."""
    with blog():
        named = [found for found in accounts.live_keys() if found.name == name]
        if not named:
            raise Missing(f"There is no key named {name}.")
        for found in named:
            accounts.revoke_key(found)
        click.echo(f"Revoked {name}.")
