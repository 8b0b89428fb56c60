import signal

import pytest

from tests.support.blog import REAL, spam
from tests.support.servers import eventually
from tests.support.traffic import Traffic, api, query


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
    assert len(scores(one) | scores(other)) == 1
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
