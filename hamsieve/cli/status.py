"""The command that says what a blog holds."""

import json

import click
from sqlalchemy import func, select

from hamsieve import jobs
from hamsieve.cli.common import blog
from hamsieve.models import Post, Site, db
from hamsieve.moderation import queue
from hamsieve.services import services
from hamsieve.training import lessons


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def status(as_json: bool) -> None:
    """Count the blog's posts, comments and lessons."""
    with blog():
        site = Site.current()
        facts = {
            "home": str(services().config.home),
            "posts": db.session.scalar(select(func.count()).where(Post.state != "deleted")),
            "comments": queue.counts(),
            "lessons": lessons.counts(),
            "threshold": site.threshold,
            "generation": site.generation,
            "retraining": jobs.is_open("retrain"),
        }
    if as_json:
        click.echo(json.dumps(facts))
        return
    for name, fact in facts.items():
        if isinstance(fact, dict):
            fact = ", ".join(f"{count:,} {kind}" for kind, count in fact.items())
        click.echo(f"{name.capitalize():12}{'none yet' if fact is None else fact}")
