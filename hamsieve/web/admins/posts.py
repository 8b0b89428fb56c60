"""The list of posts and the editor."""

from dataclasses import replace

from flask import flash, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from hamsieve.blog import images, posts, tag_suggestions
from hamsieve.errors import Conflict, Refusal
from hamsieve.models import Post, db
from hamsieve.text import storable, within
from hamsieve.web import headers
from hamsieve.web.access import accepts_body, staff_blueprint
from hamsieve.web.error_pages import explain
from hamsieve.web.parameters import page_number, row_or_404

POSTS_PER_PAGE = 50

blueprint = staff_blueprint("admin_posts", "/admin/posts", admins_only=True)


@blueprint.get("")
def index() -> str:
    page, deleted = page_number(), "deleted" in request.args
    query = select(Post).where(Post.state == "deleted" if deleted else Post.state != "deleted")
    query = query.order_by(func.coalesce(Post.published_at, Post.updated_at).desc(), Post.id.desc())
    found = db.session.scalars(query.limit(POSTS_PER_PAGE + 1).offset((page - 1) * POSTS_PER_PAGE)).all()
    more = len(found) > POSTS_PER_PAGE
    return render_template(
        "admins/posts.html", posts=found[:POSTS_PER_PAGE], page=page, more=more, deleted=deleted
    )


def _typed() -> posts.Manuscript:
    form = request.form
    return posts.Manuscript(
        title=form.get("title", ""),
        body=form.get("body", ""),
        slug=form.get("slug", ""),
        tags=tuple(filter(None, (tag.strip() for tag in form.get("tags", "").split(",")))),
        publish=form.get("do") != "draft",
        is_page="is_page" in form,
        comments_open="comments_open" in form,
    )


def _editor(post: Post, manuscript: posts.Manuscript, version: str, **context: object) -> str:
    return render_template("admins/editor.html", post=post, manuscript=manuscript, version=version, **context)


def _version(post: Post) -> str:
    return post.updated_at.isoformat() if post.id else ""


def _with_image(post: Post, manuscript: posts.Manuscript) -> posts.Manuscript:
    file = request.files.get("image")
    if not file:
        raise Refusal("Choose an image first.")
    address = f"/uploads/{images.store(file.stream)}"
    embed = f'<img src="{address}" alt="">' if post.body_is_html else f"![Describe the image]({address})"
    return replace(manuscript, body=f"{manuscript.body.rstrip()}\n\n{embed}\n".lstrip("\n"))


def _submit(post: Post) -> ResponseReturnValue:
    """Every button of the editor comes here, so that each works without JavaScript and keeps the text."""
    manuscript, button, version = _typed(), request.form.get("do"), request.form.get("version", "")
    try:
        if button == "image":
            return _editor(post, _with_image(post, manuscript), version)
        if button == "tags":
            chosen = [tag.lower() for tag in manuscript.tags]
            return _editor(
                post,
                manuscript,
                version,
                suggested=tag_suggestions.suggest(manuscript.title, manuscript.body, chosen),
            )
        if button == "preview":
            body = within(storable(manuscript.body), posts.LONGEST_BODY, "The post")
            html = posts.render_body(body, is_html=bool(post.body_is_html))
            policy = {"Content-Security-Policy": headers.policy_for_post(html)}
            return make_response(_editor(post, manuscript, version, preview=html), policy)
        if version and version != _version(post):
            version = _version(post)
            raise Conflict(
                "This post was saved elsewhere after you opened it. Save again to replace that version."
            )
        posts.save(post, manuscript)
    except Exception as error:
        status, problem, extra_headers = explain(error)
        return _editor(post, manuscript, version, problem=problem), status, extra_headers
    flash("The post is published." if manuscript.publish else "The draft is saved. Only admins can see it.")
    return redirect(url_for(".edit", post_id=post.id), 303)


@blueprint.route("/new", methods=["GET", "POST"])
@accepts_body(images.LARGEST_FILE)
def new() -> ResponseReturnValue:
    return _submit(Post()) if request.method == "POST" else _editor(Post(), posts.Manuscript("", ""), "")


@blueprint.route("/<int:post_id>", methods=["GET", "POST"])
@accepts_body(images.LARGEST_FILE)
def edit(post_id: int) -> ResponseReturnValue:
    post = row_or_404(Post, post_id)
    if request.method == "POST":
        return _submit(post)
    tags = tuple(tag.name for tag in post.tags)
    stored = posts.Manuscript(
        post.title, post.body, post.slug, tags, is_page=post.is_page, comments_open=post.comments_open
    )
    return _editor(post, stored, _version(post))


@blueprint.post("/<int:post_id>/delete")
def delete(post_id: int) -> ResponseReturnValue:
    posts.set_state(row_or_404(Post, post_id), "deleted")
    flash("The post is deleted. It can be restored, with its comments, from Deleted.")
    return redirect(url_for(".index"), 303)


@blueprint.post("/<int:post_id>/restore")
def restore(post_id: int) -> ResponseReturnValue:
    posts.set_state(row_or_404(Post, post_id), "draft")
    flash("The post is back, as a draft.")
    return redirect(url_for(".edit", post_id=post_id), 303)
