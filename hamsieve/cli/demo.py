"""The command that serves a throwaway blog."""

import os
import secrets
import tempfile

import click

from hamsieve import accounts
from hamsieve.cli.common import blog, have_model
from hamsieve.cli.serve import host_option, port_option
from hamsieve.demo import ADMIN_NAME, furnish


@click.command()
@host_option
@port_option
def demo(host: str, port: int) -> None:
    """Serve a throwaway blog with a filled queue."""
    from hamsieve.serving import server

    with tempfile.TemporaryDirectory(prefix="hamsieve-demo-", ignore_cleanup_errors=True) as home:
        # In the environment, so that no worker of the demo can find the real blog either.
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(HAMSIEVE_HOME=home, HAMSIEVE_RATE_LIMIT="off")
        password = secrets.token_hex(6)
        with blog() as app:
            have_model(app)
            accounts.create_user(ADMIN_NAME, password, "admin")
            furnish()
        click.echo(f"Open /moderate and sign in as {ADMIN_NAME} with the password {password}")
        server.serve(host, port, workers=1)
