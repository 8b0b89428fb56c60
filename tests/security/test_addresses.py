"""Whom a request is taken to come from, and that no trace of it is kept."""

import re
from datetime import timedelta

import requests

from hamsieve.blog import comments
from hamsieve.models import Site
from tests.support.blog import REAL, spam
from tests.support.servers import PASSWORD
from tests.support.traffic import signed_in

PROXY = "10.9.0.1"


def send(blog, peer, forwarded_for=""):
    reader = blog.reader()
    form = {"author": "Robin", "text": f"{REAL} {sum(blog.counts().values())}"}
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    reader.http.environ_base["REMOTE_ADDR"] = peer
    return reader.post("/posts/welcome/comments", form, headers=headers).status_code


def test_clients_behind_trusted_proxies_have_separate_limits(make_blog):
    blog = make_blog(HAMSIEVE_RATE_LIMIT="1/hour", HAMSIEVE_TRUSTED_PROXIES="10.9.0.0/24, ::1")
    assert send(blog, PROXY, "192.0.2.1") == send(blog, "::1", "192.0.2.2") == 303
    assert send(blog, PROXY, "192.0.2.1, 10.9.0.2") == 429
    assert send(blog, f"::ffff:{PROXY}", "192.0.2.2") == 429
    assert send(blog, PROXY, "198.51.100.7, 192.0.2.1") == 429, "the client made up the first address"
    assert send(blog, "192.0.2.1", "198.51.100.8") == 429, "the client is no proxy"


def test_proxy_headers_count_for_nothing_by_default(make_blog, caplog):
    blog = make_blog(HAMSIEVE_RATE_LIMIT="1/hour")
    assert [send(blog, "127.0.0.1", f"192.0.2.{number}") for number in (1, 2)] == [303, 429]
    assert caplog.text.count("HAMSIEVE_TRUSTED_PROXIES") == 1
    invented = {
        "X-Forwarded-Host": "elsewhere",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Prefix": "/elsewhere",
    }
    assert blog.reader().get("/feed.xml", headers=invented).text == blog.reader().get("/feed.xml").text


def test_one_ipv6_subscriber_is_one_client(make_blog):
    blog = make_blog(HAMSIEVE_RATE_LIMIT="1/hour")
    peers = ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1")
    assert [send(blog, peer) for peer in peers] == [303, 429, 303]


def test_the_hashes_that_stand_for_an_address_expire(make_blog, monkeypatch):
    blog = make_blog(HAMSIEVE_RATE_LIMIT="5/minute;9/hour")
    comment_id, client = blog.comment(), blog.services.redis
    limits = client.keys(f"{blog.services.namespace}:limits*")
    assert limits
    assert all(0 < client.ttl(key) <= 3600 for key in limits)
    monkeypatch.setattr(comments, "RESEND_WINDOW", timedelta(0))
    with blog.app.app_context():
        comments.expire_submission_keys()
    assert blog.stored(comment_id).submission_key is None


def test_no_address_password_or_key_is_kept_or_logged(make_blog, install, own_redis, tmp_path):
    blog = make_blog(
        DATABASE_URL=f"sqlite:///{tmp_path}/blog.sqlite3",
        REDIS_URL=own_redis.url,
        HAMSIEVE_RATE_LIMIT="2/hour",
        HAMSIEVE_TRUSTED_PROXIES="127.0.0.1",
    )
    own_redis.client.config_set("rdbcompression", "no")
    server, address, visitor = install(**blog.settings), "203.0.113.77", requests.Session()
    server.create_user("boss", "admin")
    visitor.headers.update({"X-Forwarded-For": address, "Authorization": f"Bearer {blog.key}"})

    def visit():
        for text in (REAL, spam(), "Over the limit"):
            visitor.post(f"{server.url}/posts/welcome/comments", {"author": "Robin", "text": text})
        visitor.post(f"{server.url}/api/v1/classify", json={"text": REAL})
        form = {"api_key": blog.key, "blog": server.url, "user_ip": address, "comment_content": spam()}
        for call in ("comment-check", "submit-spam"):
            visitor.post(f"{server.url}/1.1/{call}", form)
        signed_in(server.url, "boss", visitor)

    server.start()
    visit()
    own_redis.client.save()
    # Failures are what gets logged.
    own_redis.kill()
    visit()
    server.stop()

    with blog.app.app_context():
        assert Site.current().secret not in server.log.read_text()
    kept = [server.log, own_redis.folder / "dump.rdb", *tmp_path.glob("blog.sqlite3*")]
    for path in kept:
        assert not re.findall(
            "|".join(map(re.escape, (address, PASSWORD, blog.key))).encode(), path.read_bytes()
        )
