"""Commands that run until they are stopped."""

import click

host_option = click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
port_option = click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))


@click.command()
@host_option
@port_option
@click.option("--workers", default=2, show_default=True, type=click.IntRange(1), help="Web processes.")
def serve(host: str, port: int, workers: int) -> None:
    """Serve the blog and run its background jobs."""
    from hamsieve.serving import server

    server.serve(host, port, workers)


@click.command()
def worker() -> None:
    """Run background jobs alone, beside servers on the same database and Redis."""
    from hamsieve.serving.lifeline import until_terminated
    from hamsieve.serving.startup import prepare
    from hamsieve.serving.worker import Worker

    with until_terminated():
        app, _token = prepare()
        click.echo("Waiting for jobs.")
        Worker(app).run_forever()
