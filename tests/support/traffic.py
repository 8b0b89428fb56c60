"""Readers and a moderator who keep a real server busy, and the audit of what it acknowledged."""

import contextlib
import itertools
import random
import re
import string
import threading
from collections import Counter

import lxml.html
import redis
import requests
import sqlalchemy

from classifier.spam_filter import SpamFilter
from hamsieve.config import Config
from hamsieve.database import url_of
from hamsieve.embedded.lease import socket_path_in
from tests.support.servers import PASSWORD, eventually

STATUS_AFTER = {"approve": "published", "spam": "spam"}
_PATIENCE = 120


def query(installation, statement):
    engine = sqlalchemy.create_engine(
        url_of(Config.from_environment(installation.settings)), poolclass=sqlalchemy.NullPool
    )
    with engine.connect() as connection:
        return connection.exec_driver_sql(statement).all()


def redis_of(installation):
    if url := installation.settings.get("REDIS_URL"):
        return redis.Redis.from_url(url)
    return redis.Redis(unix_socket_path=socket_path_in(installation.home / "redis"))


def model_state(installation):
    [(blog_id,)] = query(installation, "SELECT blog_id FROM site")
    with contextlib.suppress(redis.RedisError), redis_of(installation) as client:
        return SpamFilter(client, f"hamsieve:{blog_id}:spam").state()


def signed_in(url, name, session=None):
    """A session whose every request carries its CSRF token."""
    session = session or requests.Session()

    def token(path):
        return lxml.html.fromstring(session.get(url + path).text).xpath("//*[@name='csrf_token']/@value")[0]

    form = {"name": name, "password": PASSWORD, "csrf_token": token("/login")}
    assert session.post(f"{url}/login", form, allow_redirects=False).status_code == 303
    session.headers["X-CSRF-Token"] = token("/account")
    return session


def api(installation, key, method, path, payload=None):
    headers = {"Authorization": f"Bearer {key}"}
    reply = requests.request(method, f"{installation.url}/api/v1{path}", json=payload, headers=headers)
    assert reply.ok, reply.text
    return reply.json()


class Traffic:
    """Runs inside a `with` block. Comments are spread over the servers, which share one blog."""

    def __init__(self, *servers, readers=3):
        self.server = servers[0]
        self.acknowledged, self.decided, self.refused, self.unanswered = {}, {}, [], []
        self._to_decide, self._stopping, self._faults = [], threading.Event(), []
        state = model_state(self.server)
        self._starter_lessons = state.spam + state.ham
        self.server.create_user("traffic", "moderator")
        self.moderator = signed_in(self.server.url, "traffic")
        steps = [self._decide, *[self._comment] * readers]
        self._threads = [
            threading.Thread(target=self._repeat, args=(step, server.url, random.Random(seed)))
            for seed, (step, server) in enumerate(zip(steps, itertools.cycle(servers)))
        ]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        try:
            self.flows()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        assert self._faults == []

    def flows(self, comments=8, decisions=2):
        """Wait until so many more of each have been acknowledged."""
        comments, decisions = len(self.acknowledged) + comments, len(self.decided) + decisions
        eventually(lambda: len(self.acknowledged) >= comments and len(self.decided) >= decisions)

    def _repeat(self, step, url, chance):
        while not self._stopping.wait(0.05):
            try:
                step(url, chance)
            except requests.RequestException as error:
                self.unanswered.append(error)
            except Exception as error:
                self._faults.append(error)

    def _comment(self, url, chance):
        text = " ".join("".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(8))
        form = {"author": "Robin", "text": text}
        reply = requests.post(f"{url}/posts/welcome/comments", form, allow_redirects=False, timeout=_PATIENCE)
        if reply.status_code != 303:
            self.refused.append((text, reply))
            return
        comment_id = int(re.search(r"#c(\d+)$", reply.headers["Location"])[1])
        self.acknowledged[text] = comment_id
        # The others are left for the filter alone.
        if comment_id % 3 == 0:
            self._to_decide.append(comment_id)

    def _decide(self, url, chance):
        if not self._to_decide:
            return
        comment_id, action = self._to_decide.pop(), chance.choice(list(STATUS_AFTER))
        reply = self.moderator.post(
            f"{url}/moderate/decisions",
            {"act": f"{action} {comment_id}:0"},
            headers={"Accept": "application/json"},
            timeout=_PATIENCE,
        )
        if not reply.ok:
            self.refused.append((None, reply))
        elif reply.json()["changed"]:
            self.decided[comment_id] = action

    def audit(self):
        """Nothing acknowledged is lost or doubled, and the blog comes back to full health by itself."""
        eventually(self._settled)
        stored = query(
            self.server, "SELECT id, text, status, score, label FROM comments WHERE author = 'Robin'"
        )
        assert max(Counter(row.text for row in stored).values()) == 1
        assert self.acknowledged.items() <= {row.text: row.id for row in stored}.items()

        logged = query(
            self.server, "SELECT comment_id, action FROM decision_items JOIN decisions ON id = decision_id"
        )
        assert len(logged) == len(dict(logged))
        assert self.decided.items() <= dict(logged).items()
        [(threshold,)] = query(self.server, "SELECT threshold FROM site")
        actions = dict(logged)
        for row in stored:
            if row.id in actions:
                assert (row.status, bool(row.label)) == (STATUS_AFTER[actions[row.id]], True)
            else:
                assert row.score is not None
                assert row.status == "held" or row.score <= threshold

        [(taught,)] = query(self.server, "SELECT count(*) FROM lessons WHERE key IS NOT NULL")
        state = model_state(self.server)
        assert state.spam + state.ham == self._starter_lessons + taught

    def _settled(self):
        [site] = query(self.server, "SELECT generation, lesson_position FROM site")
        state = model_state(self.server)
        return (
            state
            and (state.generation, state.position) == tuple(site)
            and not query(self.server, "SELECT id FROM comments WHERE status = 'held' AND score IS NULL")
            and not query(self.server, "SELECT id FROM jobs WHERE finished_at IS NULL")
        )
