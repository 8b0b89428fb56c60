"""Writes a file that only its owner can read, and that is whole or absent."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, cast

from hamsieve.errors import Conflict, Refusal


def require_unused(path: Path) -> None:
    if path.exists() and path.stat().st_size:
        raise Conflict(f"{path} already exists. Choose another name, or add --force to replace it.")


@contextlib.contextmanager
def private_file(path: Path) -> Iterator[BinaryIO]:
    try:
        path = path.resolve()
        if path.exists() and not path.is_file():
            raise Refusal(f"{path} is not an ordinary file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, unfinished = tempfile.mkstemp(prefix=".unfinished-", dir=path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                yield cast(BinaryIO, file)
                file.flush()
                os.fsync(handle)
            Path(unfinished).replace(path)
        finally:
            Path(unfinished).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from error
