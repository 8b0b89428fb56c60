"""The kinds of value that calls share."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from hamsieve.text import storable

LONGEST_NAME = 200
# Spelled out, because `\S` means something else in each language that reads the OpenAPI description.
NOT_BLANK = "[^\\u0000-\\u0020\\ufffe\\uffff]"

# Comes last in an annotation, and so runs first.
STORABLE = BeforeValidator(lambda value: storable(value) if isinstance(value, str) else value)

Name = Annotated[str, Field(max_length=LONGEST_NAME, pattern="^[^\\u0000-\\u001f]+$")]


class Shape(BaseModel):
    """Fields that it does not name are ignored."""

    # Built on first use, so that a worker that serves only pages does not pay for it.
    model_config = ConfigDict(strict=True, defer_build=True, use_attribute_docstrings=True)


def example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Problem(Shape):
    status: int
    message: str


class Failure(Shape):
    error: Problem
