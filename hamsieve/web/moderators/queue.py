"""The queue of held comments, and the two addresses through which every decision is made."""

from collections.abc import Iterable

from flask import flash, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hamsieve.errors import Refusal
from hamsieve.models import Decision
from hamsieve.moderation import decisions, queue
from hamsieve.web.access import signed_in, staff_blueprint
from hamsieve.web.error_pages import wants_json
from hamsieve.web.moderators import reasons
from hamsieve.web.parameters import as_id, page_number, return_address, row_or_404, search_words
from hamsieve.web.templating import site

blueprint = staff_blueprint("queue", "/moderate", admins_only=False)


@blueprint.app_template_filter()
def as_targets(revisions: dict[int, int]) -> str:
    """Names comments as a page showed them, for a button to send back."""
    return ",".join(f"{comment_id}:{revision}" for comment_id, revision in revisions.items())


def _read_targets(listed: Iterable[str]) -> dict[int, int]:
    targets = {}
    for target in filter(None, ",".join(listed).split(",")):
        typed_id, _, revision = target.partition(":")
        comment_id = as_id(typed_id)
        if comment_id is None or not (revision == "0" or as_id(revision)):
            raise Refusal("That is not a list of comments. Reload the page and try again.")
        targets[comment_id] = int(revision)
    return targets


@blueprint.get("", strict_slashes=False)
def held() -> ResponseReturnValue:
    if search_words():
        return redirect(url_for("history.tab", status="held", q=search_words()))
    threshold = site().threshold
    shown = queue.load(threshold, page_number())
    if page_number() > 1 and not shown.doubtful:
        return redirect(url_for(".held"))
    return render_template(
        "moderators/queue.html",
        shown=shown,
        page=page_number(),
        certain={
            comment_id: revision for row in shown.certain for comment_id, revision in row.covers.items()
        },
        releasable=queue.releasable(threshold),
        **reasons.context([row.comment for row in shown.doubtful + shown.certain]),
    )


def _report(outcome: decisions.Outcome) -> ResponseReturnValue:
    message, decision = decisions.summary(outcome), outcome.decision
    undo_id = decision.id if decision and not decision.undoes_id else None
    if wants_json():
        return jsonify(
            message=message,
            undo=undo_id and url_for(".undo", decision_id=undo_id),
            changed=[comment.id for comment in outcome.changed],
            overtaken=len(outcome.overtaken),
            counts=queue.counts(),
        )
    flash(message, f"undo:{undo_id}" if undo_id else "message")
    return redirect(return_address(url_for(".held")), 303)


@blueprint.post("/decisions")
def decide() -> ResponseReturnValue:
    """`act` is an action and its comments, or an action alone for the comments in `selected`."""
    action, _, own_targets = request.form.get("act", "").partition(" ")
    targets = _read_targets([own_targets] if own_targets else request.form.getlist("selected"))
    if not targets:
        raise Refusal("Select some comments first.")
    return _report(
        decisions.decide(signed_in().name, action, targets, spot_check="spot_check" in request.form)
    )


@blueprint.post("/decisions/<int:decision_id>/undo")
def undo(decision_id: int) -> ResponseReturnValue:
    return _report(decisions.undo(signed_in().name, row_or_404(Decision, decision_id).id))
