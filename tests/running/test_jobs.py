"""Background jobs whose worker is elsewhere, dead or overtaken."""

import io
from datetime import timedelta

from hamsieve import job_files, jobs
from hamsieve.models import Job, JobFile, db
from tests.support.servers import eventually
from tests.support.traffic import query


def test_a_worker_on_its_own_runs_jobs_and_stops_when_told(blog, command):
    command.launch("worker")
    blog.api("POST", "/retrain")
    eventually(lambda: query(command, "SELECT generation FROM site") == [(2,)])
    command.stop()
    assert command.process.returncode == 0


def test_a_job_that_keeps_being_cut_off_fails_and_makes_way(blog):
    with blog.app.app_context():
        jobs.request("retrain")
        for _ in range(jobs.MOST_ATTEMPTS):
            jobs.Attempt(jobs.claim()).give_up()
        assert jobs.claim() is None
        assert "cut off 3 times" in jobs.latest("retrain").message
    blog.retrain()
    assert blog.api("GET", "/model").json["retraining"] is False


def test_a_worker_that_was_taken_for_dead_cannot_report_on_the_job(blog):
    with blog.app.app_context():
        jobs.request("retrain")
        first = jobs.Attempt(jobs.claim())
        first.give_up()
        second = jobs.Attempt(jobs.claim())
        first.fail("Too late.")
        assert (first.renew(), second.renew(), jobs.latest("retrain").state) == (False, True, "running")


def test_an_upload_is_kept_while_its_job_is_open_and_then_leaves_no_trace(blog, monkeypatch):
    monkeypatch.setattr(job_files, "KEPT_FOR", timedelta(0))
    with blog.app.app_context():
        job = job_files.enqueue("import", {}, [("../../export.xml", io.BytesIO(b"addresses"))])
        attempt = jobs.Attempt(jobs.claim())
        # All inside this block, since a job that is killed never gets to leave it.
        with job_files.unpacked(job) as (path,):
            assert path.resolve().is_relative_to(blog.services.config.home)
            job_files.drop_expired()
            assert path.read_bytes() == b"addresses"
            attempt.fail("Killed.")
            db.session.expire_all()
            job_files.drop_expired()
            assert not path.exists()
        assert db.session.query(JobFile).count() == 0


def test_an_upload_that_was_cut_off_does_not_stay_open(blog, monkeypatch):
    monkeypatch.setattr(job_files, "KEPT_FOR", timedelta(0))
    with blog.app.app_context():
        db.session.add(Job(kind="import", state="receiving"))
        db.session.commit()
        job_files.drop_expired()
        assert jobs.latest("import").message == "The upload was cut off."
