"""Turns a function into a call of the API. Its annotations both validate a request and describe it."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from flask import Blueprint, Response, request
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from hamsieve.errors import Refusal
from hamsieve.web import keys

PREFIX = "/api/v1"
# JSON may spend six bytes on a character.
LARGEST_BODY = 10 * 1024 * 1024
_MOST_PROBLEMS_TOLD = 5

View = TypeVar("View", bound=Callable[..., BaseModel])


@dataclass
class Call:
    """The view takes its path's parameters and, if it names them, the `body` and the key's `grant`."""

    view: Callable[..., BaseModel]
    method: str
    rule: str
    status: int
    changes: bool
    refusals: tuple[int, ...]

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.view, include_extras=True)

    @cached_property
    def inputs(self) -> dict[str, TypeAdapter[Any]]:
        return {
            name: TypeAdapter(hint) for name, hint in self.hints.items() if name not in ("grant", "return")
        }

    def answer(self, **given: object) -> Response:
        grant = keys.admit(keys.bearer_key(), to_change=self.changes)
        if "body" in self.inputs:
            given["body"] = _json_body()
        arguments = {name: _validated(name, shape, given[name]) for name, shape in self.inputs.items()}
        if "grant" in self.hints:
            arguments["grant"] = grant
        return Response(
            self.view(**arguments).model_dump_json(), self.status, content_type="application/json"
        )


class Calls(Blueprint):
    def __init__(self, name: str) -> None:
        super().__init__(name, __name__, url_prefix=PREFIX)
        self.calls: list[Call] = []

    def call(
        self, method: str, rule: str, *, changes: bool, status: int = 200, refusals: tuple[int, ...] = ()
    ) -> Callable[[View], View]:
        """A call that `changes` anything is closed to check-only keys."""

        def declare(view: View) -> View:
            call = Call(view, method, rule, status, changes, refusals)
            self.calls.append(call)
            self.add_url_rule(rule, view.__name__, call.answer, methods=[method], merge_slashes=False)
            return view

        return declare


def _json_body() -> object:
    """Whatever its Content-Type, so that a bare `curl -d` works."""
    request.max_content_length = LARGEST_BODY
    try:
        # Not pydantic's parser, which refuses the half emoji that a client leaves by cutting a string short.
        return json.loads(request.get_data() or "{}")
    except RecursionError as error:
        raise Refusal("The body is nested too deeply.") from error
    except ValueError as error:
        raise Refusal(f"The body is not JSON in UTF-8: {error}.") from error


def _validated(name: str, shape: TypeAdapter[Any], value: object) -> Any:
    try:
        return shape.validate_python(value)
    except ValidationError as error:
        raise Refusal(" ".join(_problems(name, error.errors()[:_MOST_PROBLEMS_TOLD]))) from error


def _problems(name: str, errors: list[ErrorDetails]) -> Iterator[str]:
    for error in errors:
        field = error["loc"][0] if error["loc"] else name
        if error["type"] == "model_type":
            yield "The body must be a JSON object."
        elif error["type"] == "string_pattern_mismatch":
            blank = not str(error["input"]).strip()
            yield f"{field}: Must not {'be empty' if blank else 'hold control characters'}."
        else:
            yield f"{field}: {error['msg']}."
