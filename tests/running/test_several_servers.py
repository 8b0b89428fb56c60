import signal

import pytest

from tests.support.blog import REAL, spam
from tests.support.servers import eventually
from tests.support.traffic import Traffic, api, query, signed_in


@pytest.fixture
def shared(own_postgres, own_redis):
    """The settings of one blog on several machines, each with a home of its own."""
    return {"DATABASE_URL": own_postgres.url, "REDIS_URL": own_redis.url}


def test_two_servers_set_up_once_and_what_is_done_on_one_holds_on_the_other(shared, install):
    one, other = install(**shared).start(wait=False), install(**shared).start(wait=False)
    eventually(lambda: one.is_healthy() and other.is_healthy())
    assert [len(query(one, f"SELECT id FROM {table}")) for table in ("site", "posts", "generations")] == [
        1
    ] * 3
    key = one.run("key", "create", "tests").stdout.split()[-1]

    def scores(server):
        """Asked often enough to reach each of its workers."""
        return {api(server, key, "POST", "/classify", {"text": "zorbex deals"})["score"] for _ in range(8)}

    [untaught] = scores(other)
    api(one, key, "PUT", "/lessons/1", {"text": "cheap zorbex", "label": "spam"})
    [taught] = scores(other)
    assert taught > untaught

    api(one, key, "POST", "/retrain")
    eventually(lambda: not api(other, key, "GET", "/model")["retraining"])
    assert len(query(other, "SELECT id FROM generations")) == 2
    [retrained] = scores(one) | scores(other)

    one.create_user("boss", "admin")
    admin = signed_in(one.url, "boss")
    assert admin.post(f"{other.url}/admin/model/threshold", {"percent": 37}).ok
    assert api(one, key, "POST", "/classify", {"text": REAL})["threshold"] == 0.37

    rows = "".join(f"zorbex deals {word},spam\n" for word in ("today", "here", "for all", "and more"))
    assert admin.post(
        f"{one.url}/admin/lessons/uploads", files={"files": ("a.csv", f"text,label\n{rows}")}
    ).ok
    eventually(lambda: min(scores(other)) > retrained)
    for server in (one, other):
        assert "ERROR" not in server.log.read_text()


def test_one_server_goes_on_when_the_other_is_killed(shared, serve, install):
    one, other = serve(**shared), install(**shared).start()
    with Traffic(one, other) as traffic:
        other.stop(signal.SIGKILL)
        traffic.flows()
    traffic.audit()
    assert traffic.refused == []


def test_two_blogs_on_one_redis_keep_apart(make_blog):
    one, other = (make_blog(HAMSIEVE_RATE_LIMIT="1/hour") for _ in range(2))
    before = other.score("zorbex deals")
    one.api("PUT", "/lessons/1", {"text": "cheap zorbex", "label": "spam"})
    for _ in range(3):
        one.retrain()
    assert one.score("zorbex deals") > before == other.score("zorbex deals")

    for blog in (one, other):
        reader = blog.reader()
        reader.http.environ_base["REMOTE_ADDR"] = "192.0.2.1"
        assert blog.stored(reader.comment(spam())).repeats == 0
        assert reader.send(REAL).status_code == 429
    assert other.api("POST", "/classify", {"text": REAL}, key=one.key).status_code == 401


def wordpress_export(count):
    comments = "".join(
        f"<wp:comment><wp:comment_id>{number}</wp:comment_id><wp:comment_author>Imported</wp:comment_author>"
        "<wp:comment_date_gmt>2020-01-01 10:00:00</wp:comment_date_gmt>"
        "<wp:comment_approved>1</wp:comment_approved>"
        f"<wp:comment_content>An old remark, number {number}.</wp:comment_content></wp:comment>"
        for number in range(1, count + 1)
    )
    return (
        '<rss xmlns:wp="http://wordpress.org/export/1.2/"><channel><wp:wxr_version>1.2</wp:wxr_version><item>'
        "<title>Old</title><wp:post_id>1</wp:post_id><wp:post_type>post</wp:post_type>"
        f"<wp:status>publish</wp:status>{comments}</item></channel></rss>"
    )


def test_twenty_clients_post_during_a_retrain_and_an_import(blog, server, tmp_path):
    export = tmp_path / "export.xml"
    export.write_text(wordpress_export(3000))
    with Traffic(server, readers=20) as traffic:
        api(server, blog.key, "POST", "/retrain")
        server.run("import", export)
        eventually(lambda: not api(server, blog.key, "GET", "/model")["retraining"])
    traffic.audit()
    assert traffic.refused == traffic.unanswered == []
    assert len(query(server, "SELECT id FROM comments WHERE author = 'Imported'")) == 3000
