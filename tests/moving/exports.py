"""Builds exports as WordPress, Disqus and Isso write them. All their content is made up."""

import contextlib
import sqlite3
from xml.sax.saxutils import escape

DATE = "2015-03-04 10:00:00"


def _wp(fields):
    return "".join(f"<wp:{name}><![CDATA[{value}]]></wp:{name}>\n" for name, value in fields.items())


def wp_comment(number, content=None, **fields):
    fields = {
        "id": number,
        "author": "Ada",
        "author_email": "ada@example.org",
        "author_IP": "203.0.113.9",
        "date": DATE,
        "date_gmt": DATE,
        "content": f"Remark {number}" if content is None else content,
        "approved": 1,
        "parent": 0,
        **fields,
    }
    return f"<wp:comment>{_wp({f'comment_{name}': value for name, value in fields.items()})}</wp:comment>"


def wp_item(number, *inside, slug="tides", title="Tides", body="High water.", link=None, **fields):
    fields = {
        "post_id": number,
        "post_date": DATE,
        "post_date_gmt": DATE,
        "post_name": slug,
        "status": "publish",
        "post_type": "post",
        **fields,
    }
    return (
        f"<item><title>{escape(title)}</title><link>{link or f'https://old.example/2015/03/{slug}/'}</link>"
        f"<content:encoded><![CDATA[{body}]]></content:encoded><excerpt:encoded>Short.</excerpt:encoded>"
        f"{_wp(fields)}{''.join(inside)}</item>\n"
    )


def wxr(*items, version="1.2", home="https://old.example"):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"'
        f' xmlns:excerpt="http://wordpress.org/export/{version}/excerpt/"'
        f' xmlns:wp="http://wordpress.org/export/{version}/">\n'
        f"<channel><link>{home}</link><wp:wxr_version>{version}</wp:wxr_version>\n"
        f"{''.join(items)}</channel></rss>\n"
    ).encode()


def dq_thread(number, link, title="", name=""):
    return (
        f'<thread dsq:id="{number}"><id>{name}</id><forum>old</forum><link>{escape(link)}</link>'
        f"<title>{escape(title)}</title><createdAt>2015-03-04T09:00:00Z</createdAt></thread>\n"
    )


def dq_post(number, thread, message=None, parent=None, author="<name>Ada</name>", at="10:00:00", **flags):
    message = f"<p>Remark {number}</p>" if message is None else message
    flags = {"isDeleted": "false", "isSpam": "false", **flags}
    return (
        f'<post dsq:id="{number}"><id/><message><![CDATA[{message}]]></message>'
        f"<createdAt>2015-03-04T{at}Z</createdAt><author>{author}</author>"
        + "".join(f"<{name}>{value}</{name}>" for name, value in flags.items())
        + f'<thread dsq:id="{thread}"/>'
        + (f'<parent dsq:id="{parent}"/>' if parent else "")
        + "</post>\n"
    )


def disqus(*parts):
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        '<disqus xmlns="http://disqus.com" xmlns:dsq="http://disqus.com/disqus-internals">\n'
        f"{''.join(parts)}</disqus>\n"
    ).encode()


def isso(path, threads, comments):
    """`threads` are (uri, title), numbered from 1. `comments` are the columns that differ from the usual."""
    usual = dict.fromkeys(("parent", "modified", "author", "email", "website"))
    usual |= {"tid": 1, "created": 1425463200.25, "mode": 1, "remote_addr": "203.0.113.0", "text": "Remark"}
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE threads (id INTEGER PRIMARY KEY, uri, title)")
        database.execute(f"CREATE TABLE comments (id INTEGER PRIMARY KEY, {', '.join(usual)})")
        database.executemany("INSERT INTO threads (uri, title) VALUES (?, ?)", threads)
        insert = f"INSERT INTO comments ({', '.join(usual)}) VALUES (:{', :'.join(usual)})"
        database.executemany(insert, [usual | comment for comment in comments])
    return path.read_bytes()
