"""The address that load balancers ask."""

from flask import Blueprint
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from hamsieve.models import Site, db
from hamsieve.training import model

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> ResponseReturnValue:
    db.session.scalar(select(Site.id))
    text, status = ("ok\n", 200) if model.is_ready() else ("No model is ready.\n", 503)
    return text, status, {"Content-Type": "text/plain; charset=utf-8"}
