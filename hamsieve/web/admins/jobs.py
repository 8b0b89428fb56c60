"""The admin's front door, and the state of a background job for its progress bar."""

from flask import Response, jsonify, redirect, url_for
from flask.typing import ResponseReturnValue

from hamsieve.models import Job
from hamsieve.web.access import staff_blueprint
from hamsieve.web.parameters import row_or_404

blueprint = staff_blueprint("admin", "/admin", admins_only=True)


@blueprint.get("", strict_slashes=False)
def front_door() -> ResponseReturnValue:
    return redirect(url_for("admin_model.show"))


@blueprint.get("/jobs/<int:job_id>")
def job_state(job_id: int) -> Response:
    job = row_or_404(Job, job_id)
    return jsonify(open=job.is_open, progress=job.progress, step=job.message)
