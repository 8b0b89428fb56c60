"""The page that brings another blog in, and hands the lessons out."""

import tempfile
from typing import BinaryIO, cast

from flask import abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from classifier.records import Label
from hamsieve import job_files
from hamsieve.backup import lesson_files
from hamsieve.models import Job, db
from hamsieve.services import services
from hamsieve.training.files import STARTER_FILES
from hamsieve.web.access import accepts_body, staff_blueprint
from hamsieve.web.parameters import row_or_404

LARGEST_UPLOAD = 1024**3
_KIND = "import"
_EARLIER_SHOWN = 10

blueprint = staff_blueprint("admin_import", "/admin/import", admins_only=True)


def _page(problem: str = "") -> str:
    received = select(Job).where(Job.kind == _KIND, Job.state != "receiving")
    return render_template(
        "admins/import.html",
        problem=problem,
        earlier=[
            job
            for job in db.session.scalars(received.order_by(Job.id.desc()).limit(_EARLIER_SHOWN))
            if job.payload
        ],
        lesson_files=STARTER_FILES,
    )


def _job(job_id: int) -> Job:
    job = row_or_404(Job, job_id)
    return job if job.kind == _KIND and job.payload else abort(404)


@blueprint.get("")
def form() -> str:
    return _page()


@blueprint.post("")
@accepts_body(LARGEST_UPLOAD)
def upload() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file:
        return _page("Choose a file first."), 400
    payload = {"dry_run": "dry_run" in request.form}
    job = job_files.enqueue(_KIND, payload, [(file.filename or "", file.stream)])
    return redirect(url_for(".show", job_id=job.id), 303)


@blueprint.get("/<int:job_id>")
def show(job_id: int) -> str:
    return render_template("admins/import_report.html", job=_job(job_id))


@blueprint.post("/<int:job_id>/confirm")
def confirm(job_id: int) -> ResponseReturnValue:
    job = job_files.enqueue_again(_job(job_id), {"dry_run": False})
    return redirect(url_for(".show", job_id=job.id), 303)


@blueprint.get("/lessons/<any(ham, spam):label>")
def download_lessons(label: Label) -> ResponseReturnValue:
    # Through a file, so that a slow download holds no database connection. The reply closes it.
    file = cast(BinaryIO, tempfile.TemporaryFile(dir=services().config.home))  # noqa: SIM115
    lesson_files.write(file, label)
    file.seek(0)
    reply = send_file(file, "application/xml", as_attachment=True, download_name=STARTER_FILES[label])
    reply.headers["Cache-Control"] = "no-store"
    return reply
