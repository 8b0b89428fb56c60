"""Scoring and teaching the spam filter."""

from dataclasses import asdict, fields
from typing import Any

from flask import Blueprint, abort, request

from classifier import records
from hamsieve import accounts, jobs
from hamsieve.blog import judging
from hamsieve.models import Site
from hamsieve.text import storable
from hamsieve.training import lessons, model

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")


@blueprint.before_request
def require_key() -> None:
    if not (request.authorization and accounts.find_key(request.authorization.token or "")):
        abort(401)


def _comment() -> records.Comment:
    return records.Comment(
        **{f.name: storable(request.json.get(f.name) or "") for f in fields(records.Comment)}
    )


@blueprint.post("/classify")
def classify() -> dict[str, Any]:
    verdict, threshold = judging.score(_comment()), Site.current().threshold
    return {**asdict(verdict), "held": judging.is_held(verdict.score, threshold), "threshold": threshold}


@blueprint.put("/lessons/<name>")
def teach(name: str) -> dict[str, Any]:
    with model.teaching():
        lessons.teach([lessons.Teaching(f"api:{name}", _comment(), request.json["label"])])
    return {"id": name}


@blueprint.delete("/lessons/<name>")
def forget(name: str) -> dict[str, Any]:
    with model.teaching():
        lessons.forget([f"api:{name}"])
    return {"id": name}


@blueprint.post("/retrain")
def retrain() -> tuple[dict[str, Any], int]:
    jobs.request("retrain")
    return {"retraining": True}, 202


@blueprint.get("/model")
def show_model() -> dict[str, Any]:
    return {"retraining": jobs.is_open("retrain")}
