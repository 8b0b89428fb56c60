"""Redis fails under load. Readers notice nothing but a wait for review, and recovery needs nobody."""

import signal

import pytest
import requests

from hamsieve import jobs
from hamsieve.errors import Refusal
from tests.support.blog import REAL, spam
from tests.support.servers import eventually
from tests.support.traffic import Traffic, query

BANNER = "New comments cannot be scored"


@pytest.fixture
def blog(make_blog, own_redis):
    # With a limit, so that the limiter meets each fault too.
    return make_blog(REDIS_URL=own_redis.url, HAMSIEVE_RATE_LIMIT="100000/minute")


@pytest.fixture
def traffic(server):
    with Traffic(server) as running:
        yield running
    running.audit()
    assert running.refused == running.unanswered == []
    assert BANNER not in dashboard(running)
    assert "Traceback" not in server.log.read_text()


def dashboard(traffic):
    reply = traffic.moderator.get(f"{traffic.server.url}/moderate")
    assert reply.ok
    return reply.text


def statuses(server):
    return [
        row.status for row in query(server, "SELECT status FROM comments WHERE author = 'Kim' ORDER BY id")
    ]


def outlast(server, traffic, said, mend):
    traffic.flows()
    assert [server.comment(text, author="Kim").status_code for text in (REAL, spam())] == [303, 303]
    assert statuses(server) == ["held", "held"]
    assert requests.get(f"{server.url}/posts/welcome").ok
    assert BANNER in dashboard(traffic)
    assert said in dashboard(traffic)
    mend()
    eventually(lambda: statuses(server) == ["published", "held"])
    traffic.flows()


def test_redis_killed(server, traffic, own_redis):
    own_redis.kill()
    assert not server.is_healthy()
    outlast(server, traffic, "Redis cannot be used", own_redis.start)


def test_redis_hanging(server, traffic, own_redis):
    own_redis.process.send_signal(signal.SIGSTOP)
    outlast(server, traffic, "Redis is not answering", lambda: own_redis.process.send_signal(signal.SIGCONT))


def test_redis_full(server, traffic, own_redis):
    own_redis.client.config_set("maxmemory", 1)
    outlast(server, traffic, "Redis is out of memory", lambda: own_redis.client.config_set("maxmemory", 0))


def test_redis_emptied(traffic, own_redis):
    own_redis.client.flushall()
    traffic.flows()


@pytest.mark.parametrize("retrained_since", [False, True])
def test_redis_restored_from_an_old_snapshot(blog, traffic, own_redis, retrained_since):
    own_redis.client.save()
    traffic.flows()
    if retrained_since:
        blog.api("POST", "/retrain")
        eventually(lambda: not blog.api("GET", "/model").json["retraining"])
    own_redis.kill()
    own_redis.start()
    traffic.flows()


def test_what_is_posted_to_an_empty_redis_is_held_and_then_judged(blog, moderator, own_redis):
    own_redis.client.flushall()
    posted = [blog.comment(text) for text in (REAL, spam())]
    assert [(blog.stored(number).status, blog.stored(number).score) for number in posted] == [
        ("held", None)
    ] * 2
    assert "It is being rebuilt" in moderator.get("/moderate").text
    blog.run_jobs()
    assert [blog.stored(number).status for number in posted] == ["published", "held"]
    assert blog.stored(posted[1]).score is not None


def test_a_retrain_that_fills_redis_fails_clearly_and_the_old_model_serves_on(blog, own_redis):
    before = blog.score(spam())
    own_redis.client.config_set("maxmemory", own_redis.client.info()["used_memory"] + 50_000)
    with pytest.raises(Refusal, match="Redis is out of memory"):
        blog.retrain()
    assert blog.score(spam()) == before
    with blog.app.app_context():
        assert jobs.latest("retrain").state == "failed"
