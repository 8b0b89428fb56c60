"""The model page: how the filter is doing, its threshold, Retrain, and a box to try it."""

import contextlib
from typing import Any

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from classifier import records
from hamsieve import jobs
from hamsieve.blog import comments, judging
from hamsieve.database import writing
from hamsieve.errors import Conflict, Refusal
from hamsieve.models import Generation, Site, db
from hamsieve.moderation import queue, reports
from hamsieve.services import services
from hamsieve.text import one_line, storable, within
from hamsieve.training import comparison, model, retrain
from hamsieve.web.access import staff_blueprint
from hamsieve.web.admins import charts
from hamsieve.web.error_pages import explain
from hamsieve.web.parameters import as_id
from hamsieve.web.templating import site

blueprint = staff_blueprint("admin_model", "/admin/model", admins_only=True)

_STRONGEST_CLUES = 12


def _back(anchor: str | None = None, **query: Any) -> ResponseReturnValue:
    return redirect(url_for(".show", _anchor=anchor, **query), 303)


def _from_redis() -> dict[str, Any]:
    """Empty with Redis away; the frame of the page then says what is wrong."""
    with contextlib.suppress(*model.NO_SCORE), services().unless_redis_hangs():
        spam_filter, previous = services().spam_filter, site().previous_generation
        restorable = previous and spam_filter.state(previous)
        return {
            "strongest": spam_filter.strongest_clues(_STRONGEST_CLUES),
            "previous": db.session.get(Generation, previous) if restorable else None,
        }
    return {}


@blueprint.get("")
def show() -> str:
    record, saved = reports.record(), round(site().threshold * 100)
    tried = as_id(request.args.get("preview"))
    percent = tried if tried and tried in reports.PERCENTS else saved
    return render_template(
        "admins/model.html",
        record=record,
        fewest_spot_checks=reports.FEWEST_SPOT_CHECKS,
        days=charts.of_days(reports.outcomes_by_day(site().time_zone)),
        all_days=reports.DAYS,
        most_charted=reports.MOST_CHARTED,
        spread=charts.of_scores(record),
        saved=saved,
        percent=percent,
        preview=record.preview(percent / 100),
        previews={each: record.preview(each / 100) for each in reports.PERCENTS},
        releasable=queue.releasable(site().threshold),
        serving=db.session.get(Generation, site().generation) if site().generation else None,
        has_new_lessons=model.changes_since_fit() > 0,
        fewest_new=2 * comparison.FEWEST_TESTED,
        retraining=jobs.latest("retrain"),
        rescoring=jobs.latest("rescore"),
        **_from_redis(),
    )


@blueprint.post("/threshold")
def set_threshold() -> ResponseReturnValue:
    percent = as_id(request.form.get("percent"))
    if percent is None or percent not in reports.PERCENTS:
        raise Refusal("The threshold must be a whole percentage from 1 to 99.")
    if "preview" in request.form:
        return _back("threshold", preview=percent)
    with writing():
        Site.current().threshold = percent / 100
    flash(f"From now on, comments that score above {percent}% are held.")
    return _back()


@blueprint.post("/retrain")
def start_retrain() -> ResponseReturnValue:
    retrain.request_with_report()
    return _back()


@blueprint.post("/restore")
def restore() -> ResponseReturnValue:
    # The button names its model, or a double click would restore twice and change nothing.
    wanted = as_id(request.form.get("generation"))
    if wanted != site().generation:
        if wanted != site().previous_generation:
            raise Conflict("That model is no longer kept. Go back and reload the page.")
        model.restore_previous()
    flash(f"Generation {wanted} is scoring comments again.")
    return _back()


@blueprint.route("/try", methods=["GET", "POST"])
def try_text() -> ResponseReturnValue:
    form = request.form
    comment = records.Comment(
        storable(form.get("text", "")).strip(),
        one_line(form.get("author", "")),
        one_line(form.get("url", "")),
    )
    verdict, problem, status = None, None, 200
    if request.method == "POST":
        try:
            comments.checked_text(comment.text)
            within(comment.author, comments.LONGEST_AUTHOR, "The name")
            within(comment.url, comments.LONGEST_URL, "The website's address")
            verdict = judging.score(comment)
        except (Refusal, *model.NO_SCORE) as error:
            status, problem, _ = explain(error)
    held = verdict and judging.is_held(verdict.score, site().threshold)
    return render_template(
        "admins/try.html", comment=comment, verdict=verdict, held=held, problem=problem
    ), status
