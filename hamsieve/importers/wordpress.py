"""Reads a WordPress export: WXR 1.0 to 1.2."""

import contextlib
import html
from collections.abc import Iterator
from datetime import datetime, tzinfo
from email.utils import parsedate_to_datetime
from urllib.parse import unquote

from hamsieve.errors import Refusal
from hamsieve.importers import addresses, old_markup, records, shortcodes
from hamsieve.importers.records import OldComment, OldPost, Record, Skipped, digest, moment
from hamsieve.importers.xml_stream import Document, Element, Fields, name_of, text_of
from hamsieve.models import Status, now

_STATUSES = {
    "1": Status.PUBLISHED,
    "spam": Status.SPAM,
    "trash": Status.DELETED,
    "post-trashed": Status.DELETED,
}
# Plugins keep order notes and editors' remarks among the comments, and those were never public.
_WRITTEN_BY_READERS = ("", "comment", "review")
_OTHER_TYPES = {
    "attachment": "attachments (an export holds no files)",
    "nav_menu_item": "menu entries",
    "": "items of no type",
}
_WAS = {"private": "private", "future": "scheduled", "pending": "awaiting review"}


def read(document: Document, zone: tzinfo) -> Iterator[Record]:
    """`zone` is for dates that the file gives in local time only."""
    links: dict[str, str] = {}
    authors: set[str] = set()
    old_slugs: list[str] = []
    number, is_export = 0, False
    for name, element in document.records(depth=2, nested=("wp:comment", "wp:postmeta")):
        is_export = is_export or name.startswith("wp:")
        if name == "wp:comment":
            yield _comment(Fields(element), str(number), authors, zone)
        elif name == "wp:postmeta":
            meta = Fields(element)
            if meta["wp:meta_key"] == "_wp_old_slug":
                old_slugs.append(meta["wp:meta_value"])
        elif name == "item":
            item = Fields(element)
            is_export = is_export or "wp:post_id" in item or "wp:post_type" in item
            home = links.get("wp:base_blog_url") or links.get("link", "")
            yield _post(item, str(number), home, zone)._replace(
                addresses=_addresses(item, home, old_slugs), tags=_tags(element)
            )
            number, old_slugs = number + 1, []
        elif name == "wp:author":
            authors |= {Fields(element)["wp:author_id"]} - {"", "0"}
        elif name in ("link", "wp:base_blog_url"):
            links[name] = text_of(element)
    if not is_export:
        raise Refusal("This is an RSS feed, not a WordPress export. Make one under Tools > Export.")


def _comment(fields: Fields, post_ref: str, authors: set[str], zone: tzinfo) -> Record:
    kind = fields["wp:comment_type"]
    if kind in ("pingback", "trackback", "pings"):
        return Skipped(records.COMMENTS, "pingbacks and trackbacks")
    if kind not in _WRITTEN_BY_READERS:
        return Skipped(records.COMMENTS, f"of the type “{kind[:40]}”, which readers do not write")
    source, universal, local = (fields[f"wp:comment_{name}"] for name in ("content", "date_gmt", "date"))
    return OldComment(
        post_ref=post_ref,
        id=fields["wp:comment_id"],
        parent_id=fields["wp:comment_parent"].lstrip("0"),
        stamp=local or universal,
        written_at=moment(universal) or moment(local, zone),
        status=_STATUSES.get(fields["wp:comment_approved"], Status.HELD),
        author=html.unescape(fields["wp:comment_author"]),
        email=fields["wp:comment_author_email"],
        url=_website(fields["wp:comment_author_url"]),
        text=old_markup.as_typed(source),
        html=old_markup.comment_html(old_markup.paragraphs(source)),
        by_staff=fields["wp:comment_user_id"] in authors,
    )


def _website(stored: str) -> str:
    # Early versions stored the bare scheme for a field that was left empty.
    return "" if stored == "http://" else stored.replace("&#038;", "&").replace("&amp;", "&")


def _post(item: Fields, ref: str, home: str, zone: tzinfo) -> OldPost:
    post_type = item["wp:post_type"] or ("post" if item["wp:status"] else "")
    written_at = _date(item, zone)
    state, reason = _state(item, written_at)
    title = old_markup.plain_line(item["title"])
    blog = addresses.host_of(home) + addresses.path_of(home)
    # Neither the id nor the guid will do alone: real exports repeat both.
    identity = digest(blog, item["wp:post_id"], item["guid"] or item["link"] or (title, item["wp:post_date"]))
    post = OldPost(
        ref=ref,
        key=f"wordpress:{identity}",
        kind=records.PAGES if post_type == "page" else records.POSTS,
        reason=reason,
        title=title,
        slug=unquote(item["wp:post_name"]).removesuffix("__trashed"),
        state=state,
        html=_body(item["content:encoded"]),
        written_at=written_at,
        is_page=post_type == "page",
        comments_open=item["wp:comment_status"] != "closed",
    )
    if item["wp:status"] == "auto-draft":
        unwanted = "drafts that were never saved"
    elif post_type not in ("post", "page"):
        unwanted = _OTHER_TYPES.get(post_type, f"of the type “{post_type[:40]}”")
    else:
        return post
    return post._replace(
        kind=records.OTHER, state="draft", reason="as drafts, to keep their comments", if_uncommented=unwanted
    )


def _date(item: Fields, zone: tzinfo) -> datetime | None:
    if found := moment(item["wp:post_date_gmt"]) or moment(item["wp:post_date"], zone):
        return found
    # A draft has the year -0001 here.
    with contextlib.suppress(ValueError, OverflowError):
        return (
            None if "-0001" in item["pubDate"] else moment(parsedate_to_datetime(item["pubDate"]).isoformat())
        )
    return None


def _state(item: Fields, written_at: datetime | None) -> tuple[str, str]:
    """Only what the file plainly calls public is published."""
    status = item["wp:status"]
    if status == "trash":
        return "deleted", "as deleted, from the trash"
    if status != "publish":
        return "draft", f"as drafts, having been {_WAS[status]}" if status in _WAS else "as drafts"
    if item["wp:post_password"]:
        return "draft", "as drafts, having been password-protected"
    if written_at and written_at > now():
        return "draft", "as drafts, having been scheduled"
    return "published", "as published"


def _body(source: str) -> str:
    expanded = shortcodes.expand(source)
    # The block editor stores finished paragraphs, in which a line break means nothing.
    marked = expanded if "<!-- wp:" in source else old_markup.paragraphs(expanded)
    return old_markup.post_html(marked)


def _tags(item: Element) -> tuple[str, ...]:
    """Categories become tags too, but for the one that means none."""
    names = (
        old_markup.plain_line(text_of(child))
        for child in item
        if name_of(str(child.tag)) == "category"
        and child.get("domain") in (None, "category", "tag", "post_tag")
    )
    return tuple(name for name in names if name != "Uncategorized")


def _addresses(item: Fields, home: str, old_slugs: list[str]) -> tuple[str, ...]:
    link, number, slug = item["link"], item["wp:post_id"], item["wp:post_name"]
    links = [link]
    if number.isdigit():
        names = ("p", "page_id") if item["wp:post_type"] == "page" else ("p",)
        links += [f"{home.rstrip('/')}/?{name}={number}" for name in names]
    before, found, after = link.rpartition(f"/{slug}")
    if slug and found:
        links += [f"{before}/{old}{after}" for old in old_slugs if old]
    return addresses.redirects_for(*links)
