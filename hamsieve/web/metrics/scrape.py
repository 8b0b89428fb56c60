"""Serves /metrics to any API key, and times every request."""

import contextlib
from collections.abc import Iterator, Mapping
from time import perf_counter
from typing import Any

from flask import Blueprint, Response, current_app, request
from flask.blueprints import BlueprintSetupState
from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from redis import RedisError
from sqlalchemy import func, select

from hamsieve.models import Job, Site, db
from hamsieve.moderation import notices, queue
from hamsieve.services import services
from hamsieve.web import keys
from hamsieve.web.metrics.timings import Timings

blueprint = Blueprint("metrics", __name__)


@blueprint.record_once
def time_requests(setup: BlueprintSetupState) -> None:
    app: Any = setup.app
    timings = app.extensions["timings"] = Timings(app.extensions["hamsieve"].config.home / "metrics")
    dispatch = app.full_dispatch_request

    # Around the dispatch and not as a pair of hooks, which an earlier hook's refusal would skip.
    def timed(*context: object) -> Response:
        started = perf_counter()
        response: Response = dispatch(*context)
        timings.observe(request.endpoint or "none", response.status_code, perf_counter() - started)
        return response

    app.full_dispatch_request = timed


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"hamsieve_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, int]) -> Metric:
    family = GaugeMetricFamily(f"hamsieve_{name}", meaning, labels=[label])
    for label_value, value in values.items():
        family.add_metric([label_value], value)
    return family


def _of_database(site: Site) -> Iterator[Metric]:
    counts = {status.value: count for status, count in queue.counts().items()}
    yield _gauges("comments", "Comments stored.", "status", counts)
    states = dict.fromkeys(("queued", "running", "failed"), 0)
    found = select(Job.state, func.count()).where(Job.state.in_(states)).group_by(Job.state)
    yield _gauges(
        "jobs", "Background jobs on record.", "state", states | dict(db.session.execute(found).all())
    )
    yield _gauge("threshold", "The score above which a comment is held.", site.threshold)
    yield _gauge(
        "notice_addresses_failing", "Addresses that a digest did not reach.", len(notices.failures(site))
    )


def _of_model(site: Site) -> Iterator[Metric]:
    redis_up, state = False, None
    with contextlib.suppress(RedisError), services().unless_redis_hangs():
        redis_up, state = True, services().spam_filter.state()
    yield _gauge("redis_up", "1 if Redis answers.", redis_up)
    yield _gauge("model_ready", "1 if comments can be scored.", state is not None)
    if state:
        yield _gauge("model_generation", "The serving generation.", state.generation)
        learned = {"spam": state.spam, "ham": state.ham}
        yield _gauges("model_lessons", "Lessons in the model, with the starter corpus.", "label", learned)
        behind = max(0, site.lesson_position - state.position)
        yield _gauge("model_changes_behind", "Changes to lessons that Redis has yet to take in.", behind)


class _Blog:
    def collect(self) -> Iterator[Metric]:
        site = Site.current()
        yield from _of_database(site)
        yield from _of_model(site)
        yield from current_app.extensions["timings"].collect()


@blueprint.get("/metrics")
def scrape() -> Response:
    keys.admit(keys.bearer_key(), to_change=False)
    return Response(generate_latest(_Blog()), content_type="text/plain; version=0.0.4; charset=utf-8")
