"""Prometheus metrics."""

from concurrent.futures import ThreadPoolExecutor

import requests
from prometheus_client.parser import text_string_to_metric_families

from hamsieve import accounts
from tests.support.blog import REAL, spam
from tests.support.servers import eventually

REQUESTS = "hamsieve_request_duration_seconds"


def samples(text):
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def scrape(blog, key=None):
    return blog.reader().get("/metrics", headers={"Authorization": f"Bearer {key or blog.key}"})


def test_metrics_need_a_key_and_a_check_only_one_will_do(blog, admin):
    with blog.app.app_context():
        key = accounts.create_key("prometheus", check_only=True)
    refused = [blog.reader().get("/metrics"), admin.get("/metrics"), scrape(blog, "wrong")]
    assert [reply.status_code for reply in (*refused, scrape(blog, key))] == [401, 401, 401, 200]


def test_metrics_tell_of_comments_and_requests_but_quote_no_address(blog, reader):
    reader.comment(REAL)
    reader.comment(spam())
    reader.get("/private-path")
    text = scrape(blog).text
    found = samples(text)
    assert (found["hamsieve_comments", "published"], found["hamsieve_comments", "held"]) == (1, 1)
    assert found[f"{REQUESTS}_count", "comments.create", "303"] == 2
    assert found[f"{REQUESTS}_bucket", "comments.create", "+Inf", "303"] == 2
    assert found[f"{REQUESTS}_count", "none", "404"] == found[("hamsieve_model_ready",)] == 1
    assert "private-path" not in text


def test_metrics_go_on_while_redis_is_away(make_blog, own_redis):
    blog = make_blog(REDIS_URL=own_redis.url)
    own_redis.kill()
    blog.comment()
    found = samples(scrape(blog).text)
    assert found[("hamsieve_redis_up",)] == found[("hamsieve_model_ready",)] == 0
    assert found[f"{REQUESTS}_count", "comments.create", "303"] == 1


def test_a_damaged_or_unwritable_file_of_counts_stops_no_request(make_blog):
    damaged, blocked = make_blog(), make_blog()
    folder = damaged.services.config.home / "metrics"
    folder.mkdir()
    (folder / "histogram_0.db").write_bytes(b"\x7f" * 2**20)
    (blocked.services.config.home / "metrics").touch()
    assert [blog.reader().get("/").status_code for blog in (damaged, blocked)] == [200, 200]
    assert samples(scrape(damaged).text)[f"{REQUESTS}_count", "posts.index", "200"] == 1


def test_counts_are_exact_across_workers_and_restarts(blog, server):
    def read(times):
        # The server is healthy as soon as its first worker is.
        eventually(lambda: len(server.web_workers()) == 2)
        with ThreadPoolExecutor(8) as pool:
            assert all(pool.map(lambda _: requests.get(f"{server.url}/feed.xml").ok, range(times)))

    def counted():
        reply = requests.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {blog.key}"})
        return samples(reply.text)[f"{REQUESTS}_count", "feeds.atom", "200"]

    read(80)
    assert {counted() for _ in range(6)} == {80}
    server.stop()
    server.start()
    read(40)
    assert counted() == 120
    assert len(list((server.home / "metrics").glob("*.db"))) == 2
