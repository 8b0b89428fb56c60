"""Splits CSV and JSON Lines into rows of named fields."""

import contextlib
import csv
import io
import json
from collections.abc import Iterator
from itertools import islice

from hamsieve.training.examples import BadFile, find_columns, label_in

# Each row's first line, and its fields.
Rows = Iterator[tuple[int, dict[str, str]]]

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_ROWS = 20


def json_rows(name: str, text: str) -> Rows:
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    for line, written in enumerate(io.StringIO(text, newline=None), 1):
        if not (written := written.strip().removeprefix("\ufeff")):
            continue
        try:
            yield line, _json_fields(written)
        except json.JSONDecodeError as error:
            raise BadFile(name, line, f"this is not one JSON object on a line ({error.msg})") from error
        except RecursionError as error:
            raise BadFile(name, line, "this is nested too deeply") from error
        except ValueError as error:
            raise BadFile(name, line, str(error)) from error


def _json_fields(written: str) -> dict[str, str]:
    record = json.loads(written)
    if not isinstance(record, dict):
        raise ValueError('expected one object on each line, such as {"text": "…", "label": "spam"}')
    values, fields = list(record.values()), {}
    for field, place in find_columns(list(record)).items():
        if isinstance(values[place], dict | list):
            raise ValueError(f"the {field} must be a string")
        fields[field] = "" if values[place] is None else str(values[place])
    return fields


def _filled_rows(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    # Strict, or one stray quote would fold the rows after it into a single comment.
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        problem = 'a quoted cell does not end where it should; inside one, write " as ""'
        raise BadFile(name, line, problem) from error


def _layout(name: str, text: str, labelled: bool) -> tuple[str, int, list[str]]:
    """The delimiter, the header's line and the header. Titles and notes may stand above it."""
    openings = []
    for delimiter in _DELIMITERS:
        with contextlib.suppress(BadFile):
            for line, cells in islice(_filled_rows(name, text, delimiter), _HEADER_WITHIN_ROWS):
                openings.append((delimiter, line, cells))
    openings.sort(key=lambda opening: (opening[1], -len(opening[2])))
    for delimiter, line, cells in openings:
        labels = [label_in(cell) is not None for cell in cells]
        try:
            columns = find_columns(cells)
        except ValueError as error:
            raise BadFile(name, line, str(error)) from error
        if "text" in columns and (labelled or "label" in columns):
            return delimiter, line, cells
        # A label and a sentence are data, with no header above. A label and one word may be titles.
        if line == openings[0][1] and sorted(labels) == [False, True] and " " in cells[labels.index(False)]:
            return delimiter, 0, ["label" if is_label else "text" for is_label in labels]
    wanted = "a column named text" if labelled else "columns named text and label"
    raise BadFile(name, openings[0][1] if openings else 1, f"expected a header with {wanted}")


def csv_rows(name: str, text: str, *, labelled: bool) -> Rows:
    """`labelled` says that the file as a whole has a label, so that it needs no such column."""
    delimiter, header_line, header = _layout(name, text, labelled)
    columns = find_columns(header)
    width = max(place for place, title in enumerate(header, 1) if title.strip())
    for line, cells in _filled_rows(name, text, delimiter):
        if line <= header_line or cells == header:
            continue
        if any(cell.strip() for cell in cells[width:]):
            problem = f"this row has more cells than the header; put quotes around a text with {delimiter!r}"
            raise BadFile(name, line, problem)
        yield line, {field: cells[place] for field, place in columns.items() if place < len(cells)}
