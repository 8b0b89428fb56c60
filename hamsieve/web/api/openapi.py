"""The OpenAPI description, made from the calls as they are declared."""

import re
from typing import Any

from flask import Blueprint, request
from pydantic.json_schema import models_json_schema

from hamsieve.web.api import classifiers, spam
from hamsieve.web.api.calls import PREFIX, Call
from hamsieve.web.api.shapes import Failure

_SCHEMAS = "#/components/schemas/"
_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_REFUSALS = {
    400: "The request is not valid. The message names the field.",
    401: "The key is missing, unknown or revoked.",
    403: "The key can only check text.",
    404: "There is no such classifier, copy or address.",
    409: "The classifier has all the categories that it can have.",
    413: "The body is too large.",
    429: "Too many wrong keys have come from this address.",
    503: "The database or the model is away. Try again.",
}

blueprint = Blueprint("openapi", __name__, url_prefix=PREFIX)


def _json(shape: type) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _SCHEMAS + shape.__name__}}}


def _operation(call: Call) -> dict[str, Any]:
    in_path, body = _PARAMETER.findall(call.rule), call.hints.get("body")
    possible = {400: call.inputs, 403: call.changes, 404: in_path, 413: body}
    refusals = sorted([401, 429, 503, *call.refusals, *filter(possible.get, possible)])
    operation: dict[str, Any] = {
        "operationId": call.view.__name__,
        "summary": call.view.__doc__,
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": call.inputs[name].json_schema()}
            for name in in_path
        ],
        "responses": {
            str(call.status): {"description": "Success.", "content": _json(call.hints["return"])},
            **{
                str(status): {"description": _REFUSALS[status], "content": _json(Failure)}
                for status in refusals
            },
        },
    }
    if body:
        required = any(field.is_required() for field in body.model_fields.values())
        operation["requestBody"] = {"required": required, "content": _json(body)}
    return operation


@blueprint.get("/openapi.json")
def description() -> dict[str, Any]:
    """Open to all: it is the same on every blog, and tools fetch it before they have a key."""
    paths: dict[str, dict[str, Any]] = {}
    shapes: list[Any] = [(Failure, "serialization")]
    for call in (*spam.blueprint.calls, *classifiers.blueprint.calls):
        paths.setdefault(_PARAMETER.sub(r"{\1}", call.rule), {})[call.method.lower()] = _operation(call)
        shapes.append((call.hints["return"], "serialization"))
        if "body" in call.hints:
            shapes.append((call.hints["body"], "validation"))
    _, schemas = models_json_schema(shapes, ref_template=_SCHEMAS + "{model}")
    return {
        "openapi": "3.1.0",
        "info": {"title": "Hamsieve", "version": "1"},
        "servers": [{"url": request.script_root + PREFIX}],
        "security": [{"key": []}],
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }
