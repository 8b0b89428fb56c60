"""Erasing one commenter's data: first what would go, then the erasure."""

from itertools import chain, islice

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from hamsieve import jobs
from hamsieve.errors import Missing
from hamsieve.models import Comment, db
from hamsieve.moderation import erasure
from hamsieve.text import counted, one_line
from hamsieve.web.access import signed_in, staff_blueprint
from hamsieve.web.parameters import as_id

QUOTED_PER_NAME = 20
MOST_QUOTED = 200

blueprint = staff_blueprint("admin_erase", "/admin/erase", admins_only=True)


def _identities(email: str) -> list[erasure.Identity]:
    if "comment" not in request.args:
        return erasure.find(email)
    comment = db.session.get(Comment, as_id(request.args["comment"]) or 0)
    if comment is None:
        raise Missing("There is no such comment. It may have been erased already.")
    return erasure.find(comment.email, comment)


# The form posts its address, which keeps it out of proxies' logs and the browser's history.
@blueprint.route("", methods=["GET", "POST"])
def preview() -> str:
    email = one_line(request.values.get("email", ""))
    identities = _identities(email)
    latest = chain.from_iterable(identity.comment_ids[:QUOTED_PER_NAME] for identity in identities)
    quoted = select(Comment).where(Comment.id.in_(list(islice(latest, MOST_QUOTED))))
    return render_template(
        "admins/erase.html",
        email=email,
        identities=identities,
        quoted={
            comment.id: comment for comment in db.session.scalars(quoted.options(selectinload(Comment.post)))
        },
        lesson_count=erasure.lesson_count([number for found in identities for number in found.comment_ids]),
        follow_ups=[
            job for job in map(jobs.latest, ("retrain", "erase-traces")) if job and job.state != "done"
        ],
    )


@blueprint.post("/confirm")
def confirm() -> ResponseReturnValue:
    """Takes the ids that the preview listed, so that nothing goes unseen."""
    listed = ",".join(request.form.getlist("comments")).split(",")
    if comment_ids := sorted(set(filter(None, map(as_id, listed)))):
        flash(f"{counted(erasure.erase(signed_in().name, comment_ids), 'comment')} erased.")
    else:
        flash("No name was ticked, so nothing was erased.", "problem")
    return redirect(url_for(".preview"), 303)
