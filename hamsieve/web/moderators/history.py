"""The tabs, the spot check and the log."""

from collections.abc import Sequence

from flask import render_template, request

from hamsieve.models import Comment, Decision, Status
from hamsieve.moderation import decisions, history, queue
from hamsieve.web.access import staff_blueprint
from hamsieve.web.moderators import reasons
from hamsieve.web.parameters import as_id, row_or_404, search_words

blueprint = staff_blueprint("history", "/moderate", admins_only=False)
blueprint.add_app_template_filter(decisions.done)


def _rows(template: str, comments: Sequence[Comment], **context: object) -> str:
    rows = [queue.Row(comment, {comment.id: comment.revision}) for comment in comments]
    return render_template(f"moderators/{template}", rows=rows, **reasons.context(comments), **context)


@blueprint.get("/<any(held, published, spam, deleted):status>")
def tab(status: str) -> str:
    comments, older = history.tab(Status(status), search_words(), as_id(request.args.get("before")))
    return _rows("tab.html", comments, tab=status, words=search_words(), older=older)


@blueprint.get("/copies/<int:comment_id>")
def copies(comment_id: int) -> str:
    return _rows("copies.html", history.held_copies(row_or_404(Comment, comment_id)))


@blueprint.get("/spot-check")
def spot_check() -> str:
    return _rows("spot_check.html", history.spot_check())


@blueprint.get("/log")
def log() -> str:
    entries, older = history.log(as_id(request.args.get("before")))
    return render_template("moderators/log.html", entries=entries, older=older, counts=queue.counts())


@blueprint.get("/log/<int:decision_id>")
def decision(decision_id: int) -> str:
    found = row_or_404(Decision, decision_id)
    return _rows("decision.html", history.comments_of(found.id), decision=found)
