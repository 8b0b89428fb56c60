import io

import pytest

from hamsieve.models import db
from hamsieve.serving.worker import Worker


class Mover:
    """An admin on the import page."""

    def __init__(self, blog, admin):
        self.blog, self.admin = blog, admin

    def finish(self, reply):
        """Run the job that a button started, and return its report."""
        assert reply.status_code == 303, reply.text
        self.report_page = reply.location
        job_id = int(reply.location.rpartition("/")[2])
        return Worker(self.blog.app).see_through(job_id, lambda share, step: None).result

    def bring(self, content, name="export.xml", **form):
        return self.finish(self.admin.post("/admin/import", {"file": (io.BytesIO(content), name), **form}))

    def tally(self, content, kind="Comments", **options):
        """Imported, already there and skipped, which must add up to what was found."""
        section = next(part for part in self.bring(content, **options)["records"] if part["kind"] == kind)
        counts = (section["imported"], section["already_there"], section["skipped"])
        assert sum(counts) == section["found"]
        return counts

    def rows(self, query):
        with self.blog.app.app_context():
            return [tuple(row) for row in db.session.execute(db.text(query))]

    def thread(self, slug="tides"):
        """The depth and words of each comment on a post's page."""
        page = self.admin.page(f"/posts/{slug}")
        return [
            (int(shown.get("class").rpartition("depth-")[2]), " ".join(shown.xpath("string(div)").split()))
            for shown in page.xpath("//article[starts-with(@id, 'c')]")
        ]


@pytest.fixture
def mover(blog, admin):
    return Mover(blog, admin)
