"""What readers may do to their own comment in its first minutes."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from sqlalchemy import update

from hamsieve.blog import judging, markup
from hamsieve.blog.comments import Sender, checked_text, spend_allowance
from hamsieve.database import writing
from hamsieve.errors import Forbidden
from hamsieve.models import Comment, Site, Status, db, now
from hamsieve.text import unsplit_letters

EDIT_WINDOW = timedelta(minutes=15)


def is_editable(comment: Comment) -> bool:
    return comment.status in (Status.PUBLISHED, Status.HELD) and now() < comment.created_at + EDIT_WINDOW


def require_editable(comment: Comment) -> None:
    if not is_editable(comment):
        raise Forbidden(
            "This comment can no longer be changed: that is possible for 15 minutes after posting."
        )


def edit(comment: Comment, text: str, sender: Sender) -> None:
    """Replace the text, and judge it as if it were new."""
    require_editable(comment)
    text = checked_text(text)
    if text == comment.text:
        return
    spend_allowance(sender, "edits in a short time")
    columns: dict[str, Any] = {"text": text, "html": markup.render_comment(text), "edited_at": now()}
    columns["letters"] = unsplit_letters(f"{comment.author} {comment.url} {text}")
    if not comment.by_staff:
        content, evidence = judging.case_of(comment)
        edited = judging.Case(replace(content, text=text), evidence)
        # Mending a typo is not one more arrival of the text, so the count of repeats stands.
        [judged] = judging.judged_columns([edited], Site.current().threshold, are_new=False)
        # A moderator's label was for the old words, and so were its copies.
        columns |= judged | {"label": None, "copy_group": None, "noticed": False}
    _change(comment, columns)


def withdraw(comment: Comment) -> None:
    _change(comment, {"status": Status.DELETED})


def _change(comment: Comment, columns: dict[str, Any]) -> None:
    with writing():
        # Asked again under the lock: a moderator may have removed it meanwhile.
        require_editable(comment)
        change = update(Comment).where(Comment.id == comment.id)
        db.session.execute(
            change.values(**columns, revision=comment.revision + 1, decision_id=None, submission_key=None)
        )
