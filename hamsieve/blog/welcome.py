"""The post that a new blog starts with."""

from hamsieve.blog.posts import Manuscript, save
from hamsieve.models import Post

BODY = """\
This blog runs on Hamsieve. Leave a comment below and it appears at once, unless it looks like spam.
Then it waits for a moderator, who sees the reasons and has the last word.

Each decision teaches the filter, so it gets to know this blog and its readers. No comment is sent to
another service, and the filter never deletes one.

If this blog is yours, open the link that the server printed when it started to create your account.
Then edit this post, or write your own.
"""


def write_welcome_post() -> None:
    save(Post(), Manuscript(title="Welcome", body=BODY, slug="welcome"))
