"""Reads a Disqus export, in which a page is a `thread` and a comment is a `post`."""

import html
import re
from collections.abc import Iterator

from hamsieve.importers import addresses, old_markup
from hamsieve.importers.records import OldComment, OldPost, Record, moment
from hamsieve.importers.xml_stream import Document, Element, Fields, name_of
from hamsieve.models import Status


def read(document: Document) -> Iterator[Record]:
    for name, element in document.records(depth=1):
        if name == "thread":
            yield _thread(element)
        elif name == "post":
            yield _comment(element)


def _id(element: Element | None) -> str:
    """Disqus's own id, or else the site's, by which its documented format may also refer to things."""
    if element is None:
        return ""
    for name, value in element.attrib.items():
        if name_of(name) in ("id", "dsq:id"):
            return value
    return Fields(element)["id"] or (element.text or "").strip()


def _thread(element: Element) -> OldPost:
    fields = Fields(element)
    # The WordPress plugin names a thread by the post's number and its address: "12 http://blog/?p=12".
    named = re.findall(r"(?:^|\s)((?:https?:/)?/\S+)", fields["id"])
    link = fields["link"] or "".join(named[:1])
    return addresses.thread(_id(element), link, old_markup.plain_line(fields["title"]), *named)._replace(
        written_at=moment(fields["createdAt"]), comments_open=not _is(fields, "isClosed")
    )


def _is(fields: Fields, flag: str) -> bool:
    return fields[flag].lower() in ("true", "1")


def _status(fields: Fields) -> Status:
    if _is(fields, "isSpam"):
        return Status.SPAM
    if _is(fields, "isDeleted"):
        return Status.DELETED
    return Status.HELD if fields["isApproved"] and not _is(fields, "isApproved") else Status.PUBLISHED


def _comment(element: Element) -> OldComment:
    children = {name_of(str(child.tag)): child for child in element}
    fields, author = Fields(element), Fields(children.get("author"))
    source = fields["message"]
    # Some comments, such as those that Disqus took over from a blog, have bare line breaks.
    marked = source if source.startswith("<p>") else old_markup.paragraphs(source)
    return OldComment(
        post_ref=_id(children.get("thread")),
        id=_id(element),
        parent_id=_id(children.get("parent")),
        stamp=fields["createdAt"],
        written_at=moment(fields["createdAt"]),
        status=_status(fields),
        author=html.unescape(author["name"] or author["username"]),
        email=author["email"],
        url=author["link"],
        text=old_markup.as_typed(source),
        html=old_markup.comment_html(marked),
    )
