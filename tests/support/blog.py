"""A blog in the test's own process, and the people who visit it over HTTP."""

import ipaddress
import itertools

import lxml.html

from hamsieve import accounts, jobs
from hamsieve.config import Config
from hamsieve.models import Comment, Generation, Job, Site, db
from hamsieve.moderation import queue
from hamsieve.serving import chores
from hamsieve.serving.worker import Worker
from hamsieve.web import create_app
from tests.support.servers import PASSWORD

REAL = "I tried the second approach on my own project and it fixed the error, though the build is slower now."
SPAM = (
    'Buy cheap viagra online no prescription <a href="http://pills-{0}.example/buy">best casino bonus</a> '
    "http://loans-{0}.example payday loans"
)
_visitors = itertools.count()


def spam(mark="one"):
    return SPAM.format(mark)


def html(reply):
    return lxml.html.fromstring(reply.text)


class Reader:
    """One browser, with its own cookies and address."""

    def __init__(self, blog):
        self.http = blog.app.test_client()
        self.http.environ_base["REMOTE_ADDR"] = str(ipaddress.ip_address("10.0.0.1") + next(_visitors))

    def get(self, path, **options):
        return self.http.get(path, **options)

    def post(self, path, data=None, **options):
        return self.http.post(path, data=data, **options)

    def page(self, path="/posts/welcome"):
        reply = self.get(path)
        assert reply.status_code == 200, reply.text
        return html(reply)

    def send(self, text, author="Robin", slug="welcome", **fields):
        return self.post(f"/posts/{slug}/comments", {"text": text, "author": author, **fields})

    def comment(self, text=REAL, **fields):
        """Post a comment and return its id."""
        reply = self.send(text, **fields)
        assert reply.status_code == 303, reply.text
        return int(reply.location.rpartition("#c")[2])

    def sees(self, path="/posts/welcome"):
        """The ids of the comments on a page, in order."""
        return [int(name[1:]) for name in self.page(path).xpath("//article[starts-with(@id, 'c')]/@id")]


class Staff(Reader):
    def __init__(self, blog, name):
        super().__init__(blog)
        self.blog = blog
        self.token = self._token("/login")
        assert self.post("/login", {"name": name, "password": PASSWORD}).status_code == 303
        self.token = self._token("/account")

    def _token(self, path):
        return self.page(path).xpath("//input[@name='csrf_token']/@value")[0]

    def post(self, path, data=None, **options):
        return super().post(path, {"csrf_token": self.token, **(data or {})}, **options)

    def act(self, act, **fields):
        return self.post(
            "/moderate/decisions", {"act": act, **fields}, headers={"Accept": "application/json"}
        ).json

    def decide(self, action, *comment_ids, **fields):
        """Press Approve, Spam or Delete on the comments as they now stand."""
        targets = ",".join(f"{number}:{self.blog.stored(number).revision}" for number in comment_ids)
        return self.act(f"{action} {targets}", **fields)

    def undo(self, decided):
        return self.post(decided["undo"], headers={"Accept": "application/json"}).json

    def write_post(self, title, body="Some words.", **fields):
        """Publish a post and return the address of its editor."""
        form = {"title": title, "body": body, "do": "publish", "comments_open": "on", **fields}
        reply = self.post("/admin/posts/new", form)
        assert reply.status_code == 303, reply.text
        return reply.location


class Blog:
    def __init__(self, settings):
        self.settings = settings
        self.app = create_app(Config.from_environment(settings))
        self.services = self.app.extensions["hamsieve"]
        with self.app.app_context():
            self.key = accounts.create_key("tests")

    def close(self):
        with self.app.app_context():
            db.engine.dispose()
        self.services.redis.close()

    def adopt_model(self, keys):
        """Take the keys of a model trained once on the starter corpus, to spare each test a fit."""
        for suffix, dump in keys.items():
            self.services.redis.restore(self.services.namespace.encode() + suffix, 0, dump)
        with self.app.app_context():
            db.session.add(Generation(position=0))
            Site.current().generation = 1
            db.session.commit()

    def reader(self):
        return Reader(self)

    def staff(self, name, role):
        with self.app.app_context():
            accounts.create_user(name, PASSWORD, role)
        return Staff(self, name)

    def comment(self, text=REAL, **fields):
        """A comment from a reader who has never been here."""
        return self.reader().comment(text, **fields)

    def stored(self, comment_id):
        with self.app.app_context():
            return db.session.get_one(Comment, comment_id)

    def counts(self):
        with self.app.app_context():
            return queue.counts()

    def configure(self, **settings):
        with self.app.app_context():
            site = Site.current()
            for name, value in settings.items():
                setattr(site, name, value)
            site.revision += 1
            db.session.commit()

    def api(self, method, path, payload=None, key=None):
        headers = {"Authorization": f"Bearer {key or self.key}"}
        return self.app.test_client().open(f"/api/v1{path}", method=method, json=payload, headers=headers)

    def score(self, text, **fields):
        return self.api("POST", "/classify", {"text": text, **fields}).json["score"]

    def run_jobs(self):
        """Do what the job worker would, until no job is left. A failed job raises its Refusal."""
        while True:
            with self.app.app_context():
                chores.mend_model()
                job_id = db.session.scalar(
                    db.select(Job.id).where(Job.finished_at.is_(None)).order_by(Job.id)
                )
            if job_id is None:
                return
            Worker(self.app).see_through(job_id, lambda share, step: None)

    def retrain(self):
        with self.app.app_context():
            jobs.request("retrain")
        self.run_jobs()
