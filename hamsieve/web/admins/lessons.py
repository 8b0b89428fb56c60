"""The lessons page: upload training files, and browse, relabel or remove what the filter was taught."""

from flask import flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from classifier.records import Label
from hamsieve import job_files, jobs
from hamsieve.errors import Conflict, Refusal
from hamsieve.models import Batch, Comment, Job, Lesson, db
from hamsieve.text import counted, storable
from hamsieve.training import browsing, files, lessons, model, uploads
from hamsieve.web.access import accepts_body, staff_blueprint
from hamsieve.web.parameters import as_id, return_address, row_or_404, search_words

blueprint = staff_blueprint("admin_lessons", "/admin/lessons", admins_only=True)

_LABELS: dict[str, Label] = {"spam": "spam", "ham": "ham"}
_IN_WORDS = {"spam": "spam", "ham": "not spam"}
_OVERTAKEN = "That lesson has been changed or removed meanwhile."


def _back() -> ResponseReturnValue:
    return redirect(return_address(url_for(".index")), 303)


def _chosen_label() -> Label:
    if label := _LABELS.get(request.form.get("label", "")):
        return label
    raise Refusal("Choose Spam or Not spam.")


def _upload_to_show() -> Job | None:
    """The one that this page was sent to watch, or else any that is under way."""
    if job_id := as_id(request.args.get("upload")):
        return db.session.scalar(select(Job).where(Job.id == job_id, Job.kind == uploads.KIND))
    return jobs.latest(uploads.KIND) if jobs.is_open(uploads.KIND) else None


@blueprint.get("")
def index() -> str:
    batch_id, before_id = as_id(request.args.get("batch")), as_id(request.args.get("before"))
    label, words = _LABELS.get(request.args.get("label", "")), search_words()
    batches, older_batches = browsing.batches(as_id(request.args.get("batches_before")))
    return render_template(
        "admins/lessons.html",
        page=browsing.page(words=words, label=label, batch_id=batch_id, before_id=before_id),
        page_size=browsing.PAGE_SIZE,
        filters={"q": words or None, "label": label, "batch": batch_id},
        before_id=before_id,
        batch=row_or_404(Batch, batch_id) if batch_id else None,
        batches=batches,
        older_batches=older_batches,
        upload=_upload_to_show(),
        retraining=jobs.latest("retrain"),
        removed=session.pop("removed_lesson", None),
        largest_megabytes=files.LARGEST_FILE >> 20,
    )


@blueprint.post("/uploads")
@accepts_body(files.LARGEST_FILE)
def upload() -> ResponseReturnValue:
    sent = [(file.filename, file.stream) for file in request.files.getlist("files") if file.filename]
    if not sent:
        raise Refusal("Choose a file to upload.")
    label = _chosen_label() if request.form.get("label") else None
    job = job_files.enqueue(uploads.KIND, {"label": label}, sent)
    return redirect(url_for(".index", upload=job.id), 303)


@blueprint.post("/<int:lesson_id>")
def change(lesson_id: int) -> ResponseReturnValue:
    """Relabel one lesson or, with `remove`, take it back."""
    with model.teaching():
        lesson = row_or_404(Lesson, lesson_id)
        if lesson.key is None:
            flash(_OVERTAKEN, "problem")
        elif "remove" in request.form:
            session["removed_lesson"] = {"id": lesson.id, "key": lesson.key}
            lessons.forget([lesson.key])
        else:
            label = _chosen_label()
            lessons.teach_again(lesson, lesson.key, label)
            comment = db.session.get(Comment, lesson.comment_id) if lesson.comment_id else None
            standing = f" The comment itself is still under {comment.status.capitalize()}." if comment else ""
            flash(f"The lesson now says {_IN_WORDS[label]}.{standing}")
    return _back()


@blueprint.post("/<int:lesson_id>/restore")
def restore(lesson_id: int) -> ResponseReturnValue:
    key = storable(request.form["key"])
    with model.teaching():
        lesson = row_or_404(Lesson, lesson_id)
        if lesson.key or db.session.scalar(select(Lesson.id).where(Lesson.key == key)):
            raise Conflict("That lesson has been taught again already.")
        lessons.teach_again(lesson, key, lesson.label)
    flash("The lesson is back.")
    return _back()


@blueprint.post("/batches/<int:batch_id>")
def change_batch(batch_id: int) -> ResponseReturnValue:
    batch = row_or_404(Batch, batch_id)
    if "remove" in request.form:
        lessons.forget_batch(batch.id)
        flash(f"The lessons from {batch.name} are removed.")
        return redirect(url_for(".index"), 303)
    label = _chosen_label()
    flash(f"{counted(lessons.relabel_batch(batch.id, label), 'lesson')} changed to {_IN_WORDS[label]}.")
    return redirect(url_for(".index", batch=batch.id), 303)
