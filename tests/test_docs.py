"""The manual keeps up with the code."""

import re

import click
import pytest

from hamsieve import accounts
from hamsieve.blog import comments, editing, images, markup, posts, threads
from hamsieve.cli import hamsieve
from hamsieve.config import DEFAULT_RATE_LIMIT
from hamsieve.importers import formats, xml_stream
from hamsieve.moderation import decisions
from hamsieve.serving import intake
from hamsieve.training import files
from hamsieve.web import LARGEST_BODY
from hamsieve.web.accounts import SIGN_IN_RATE, SIGN_IN_RATE_PER_NAME
from hamsieve.web.admins import importing
from hamsieve.web.keys import WRONG_KEY_RATE
from tests.support.servers import ROOT

REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
ROWS = dict(re.findall(r"^\| (.+?) \|(.+)\|$", REFERENCE, re.MULTILINE))
LIMITS = {
    "A request's body": f"{LARGEST_BODY >> 20} MB",
    "Any body sent in chunks, without a length": f"{intake.LARGEST_CHUNKED_BODY >> 20} MB",
    "A comment": f"{comments.LONGEST_TEXT:,} characters",
    "A commenter's name": f"{comments.LONGEST_AUTHOR} characters",
    "A commenter's e-mail address": f"{comments.LONGEST_EMAIL} characters",
    "A commenter's website": f"{comments.LONGEST_URL:,} characters",
    "Previews, from one client": comments.PREVIEW_RATE,
    "Nesting in Markdown": f"{markup.DEEPEST_NESTING} levels",
    "Depth of replies": f"{threads.DEEPEST_REPLY} levels",
    "Editing or deleting one's own comment": f"{editing.EDIT_WINDOW.seconds // 60} minutes",
    "Comments on a page": f"{threads.PAGE_SIZE}.",
    "Comments in one moderation action": f"{decisions.MOST_AT_ONCE:,}",
    "A post": f"{posts.LONGEST_BODY:,} characters",
    "A post's title": f"{posts.LONGEST_TITLE} characters",
    "An image file": f"{images.LARGEST_FILE >> 20} MB",
    "An image's pixels": f"{images.MOST_PIXELS:,}",
    "An image's longer side": f"{images.LONGEST_SIDE:,} pixels",
    "A training file": f"{files.LARGEST_FILE >> 20} MB",
    "An export uploaded in the browser": f"{importing.LARGEST_UPLOAD >> 30} GB",
    "An export, unpacked": f"{formats.LARGEST_EXPORT >> 30} GB",
    "One post or comment in an export": f"{xml_stream.LARGEST_RECORD_BYTES >> 20} MB",
    "The shortest password": f"{accounts.SHORTEST_PASSWORD} characters",
    "Tries at signing in, from one client": SIGN_IN_RATE,
    "Tries at signing in, to one account": SIGN_IN_RATE_PER_NAME,
    "Wrong API keys, from one client": WRONG_KEY_RATE,
    "`HAMSIEVE_RATE_LIMIT`": f"`{DEFAULT_RATE_LIMIT}`",
}


def commands(command=hamsieve, name="hamsieve"):
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from commands(command.get_command(context, word), f"{name} {word}")
    else:
        yield name, {option for found in command.params for option in found.opts if option.startswith("--")}


def test_the_reference_lists_exactly_the_settings_that_are_read():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "hamsieve").rglob("*.py"))
    read = set(re.findall(r'"(HAMSIEVE_\w+|[A-Z]+_URL)"', source))
    assert read == {name.strip("`") for name in ROWS if re.fullmatch(r"`[A-Z_]+`", name)}


def test_the_reference_lists_exactly_the_commands_and_their_options():
    listed = {
        re.match(r"`([a-z -]+)", usage)[1].strip(): set(re.findall(r"--[a-z-]+", rest))
        for usage, rest in ROWS.items()
        if usage.startswith("`hamsieve ")
    }
    assert listed == dict(commands())


def test_the_stated_limits_are_those_in_force():
    assert {what: ROWS[what].strip()[: len(limit)] for what, limit in LIMITS.items()} == LIMITS


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"`+[^`]*`+", "", page.read_text(encoding="utf-8"))
    for target in re.findall(r"\]\((?!\w+:)([^)#]+)", prose):
        assert (page.parent / target).exists(), target
