"""`kill -9` under load. `Traffic.audit` then counts every acknowledged comment and decision."""

import contextlib
import os
import signal

import psutil

from tests.support.servers import eventually, is_alive
from tests.support.traffic import Traffic, api, query, redis_of

FITTING = "SELECT id FROM jobs WHERE kind = 'retrain' AND state = 'running' AND progress BETWEEN 0.03 AND 0.9"


def test_killing_the_server_loses_nothing(install):
    server = install().start()
    with Traffic(server) as traffic:
        for send in (os.killpg, os.kill):
            started = server.processes()
            send(server.process.pid, signal.SIGKILL)
            server.process.wait()
            eventually(lambda started=started: not any(map(is_alive, started)))
            server.start()
            traffic.flows()
    traffic.audit()


def test_killed_web_workers_come_back(server):
    with Traffic(server) as traffic:
        eventually(lambda: len(server.web_workers()) == 2)
        killed = server.web_workers()
        for worker in killed:
            worker.kill()
        eventually(lambda: len(set(server.web_workers()) - set(killed)) == 2)
        traffic.flows()
    traffic.audit()


def running_job(server):
    """The process of a job: a grandchild of the server, started as its parent was."""
    with contextlib.suppress(psutil.NoSuchProcess):
        for process in server.processes()[1:]:
            if process.ppid() != server.process.pid and "--multiprocessing-fork" in process.cmdline():
                return process
    return None


def test_a_retrain_whose_worker_is_killed_is_taken_up_again(blog, server):
    def kill_in_mid_retrain():
        api(server, blog.key, "POST", "/retrain")
        if job := running_job(server):
            with contextlib.suppress(psutil.NoSuchProcess):
                job.suspend()
                if fitting := query(server, FITTING):
                    job.parent().kill()
                    job.kill()
                    return fitting[0].id
                job.resume()
        return None

    with Traffic(server) as traffic:
        job_id = eventually(kill_in_mid_retrain)
        traffic.flows()
        eventually(lambda: not api(server, blog.key, "GET", "/model")["retraining"])
        traffic.flows()
    traffic.audit()
    assert query(server, f"SELECT state, attempts FROM jobs WHERE id = {job_id}") == [("done", 2)]
    assert traffic.refused == []


def test_the_embedded_redis_comes_back_after_it_or_its_keeper_is_killed(install):
    server = install().start()
    with Traffic(server) as traffic:
        for with_keeper in (False, True):
            redis_server = psutil.Process(redis_of(server).info()["process_id"])
            if with_keeper:
                redis_server.parent().kill()
            with contextlib.suppress(psutil.NoSuchProcess):
                redis_server.kill()
            eventually(lambda killed=redis_server: not is_alive(killed))
            traffic.flows()
            eventually(server.is_healthy)
    traffic.audit()
    assert traffic.refused == traffic.unanswered == []
