"""The comment form: posting, previewing, editing and deleting. A refusal always returns the text."""

import logging
from urllib.parse import quote

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DBAPIError

from hamsieve.blog import comments, editing, threads
from hamsieve.models import Comment
from hamsieve.moderation import decisions
from hamsieve.web.access import has_csrf_token, staff_user
from hamsieve.web.error_pages import explain
from hamsieve.web.parameters import as_id, row_or_404
from hamsieve.web.proxy import client_address
from hamsieve.web.readers.cookie import Reader, current_reader, remember

log = logging.getLogger(__name__)

# Hidden from people. Programs fill in every field, and browsers have no reason to autofill this name.
HONEYPOT_FIELD = "subject"

blueprint = Blueprint("comments", __name__)


def _typed() -> comments.Draft:
    form = request.form
    return comments.Draft(
        text=form.get("text", ""),
        author=form.get("author", ""),
        email=form.get("email", ""),
        url=form.get("url", ""),
        parent_id=as_id(form.get("parent")),
        honeypot=bool(form.get(HONEYPOT_FIELD)),
    )


def _sender(reader: Reader | None, *, is_staff: bool = False) -> comments.Sender:
    browser = request.headers.get("User-Agent", "")
    return comments.Sender(client_address(), browser, reader and reader.id, is_staff)


def _landing(slug: str, comment_id: int, *, may_be_past_first_page: bool) -> Response:
    query = f"?from={comment_id}" if may_be_past_first_page else ""
    address = f"{quote(request.script_root)}/posts/{quote(slug)}{query}#c{comment_id}"
    return Response(status=303, headers=[("Location", address)])


def _form_page(slug: str, draft: comments.Draft, **context: object) -> str:
    # The token is handed back, not made anew, so that this page needs no database.
    token = request.form.get("csrf_token")
    return render_template("readers/compose.html", slug=slug, draft=draft, token=token, **context)


@blueprint.post("/posts/<slug>/comments")
def create(slug: str) -> ResponseReturnValue:
    draft, reader = _typed(), current_reader()
    try:
        # Without the token, another site could be posting in a moderator's name: treat it as a reader's.
        staff = staff_user() if "csrf_token" in request.form and has_csrf_token() else None
        if staff and not draft.author.strip():
            draft = draft._replace(author=staff.name)
        receipt = comments.submit(slug, draft, _sender(reader, is_staff=staff is not None))
    except Exception as error:
        status, problem, headers = explain(error)
        return _form_page(slug, draft, problem=problem), status, headers
    if staff and receipt.draft.parent_id:
        try:
            decisions.confirm_by_reply(staff.name, receipt.comment_id)
        except DBAPIError:
            log.exception("A reply is stored, but its parent could not be confirmed.")
    response = _landing(slug, receipt.comment_id, may_be_past_first_page=receipt.may_be_past_first_page)
    remember(response, Reader(receipt.reader, receipt.draft.author, receipt.draft.url))
    return response


@blueprint.post("/posts/<slug>/preview")
def preview(slug: str) -> ResponseReturnValue:
    draft = _typed()
    try:
        html = comments.preview(draft.text, _sender(None))
    except Exception as error:
        status, problem, headers = explain(error)
        return _form_page(slug, draft, problem=problem), status, headers
    return _form_page(slug, draft, preview=html)


def _own_comment(comment_id: int) -> Comment:
    comment, reader = row_or_404(Comment, comment_id), current_reader()
    if reader is None or comment.reader != reader.id:
        abort(403, "Only the browser that wrote a comment can change it.")
    editing.require_editable(comment)
    return comment


@blueprint.get("/comments/<int:comment_id>/edit")
def edit_form(comment_id: int) -> ResponseReturnValue:
    return render_template("readers/edit.html", comment_id=comment_id, text=_own_comment(comment_id).text)


@blueprint.post("/comments/<int:comment_id>/edit")
def edit(comment_id: int) -> ResponseReturnValue:
    text = request.form.get("text", "")
    try:
        comment = _own_comment(comment_id)
        editing.edit(comment, text, _sender(current_reader(), is_staff=comment.by_staff))
    except Exception as error:
        status, problem, headers = explain(error)
        return (
            render_template("readers/edit.html", comment_id=comment_id, text=text, problem=problem),
            status,
            headers,
        )
    post = comment.post
    return _landing(post.slug, comment.id, may_be_past_first_page=threads.has_pages(post.published_count))


@blueprint.post("/comments/<int:comment_id>/delete")
def delete(comment_id: int) -> ResponseReturnValue:
    comment = _own_comment(comment_id)
    editing.withdraw(comment)
    return redirect(url_for("posts.show", slug=comment.post.slug, _anchor="comments"), 303)
