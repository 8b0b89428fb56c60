"""The archive: a zip of `manifest.json` and, for each table, a file of one JSON array per row."""

import base64
import contextlib
import json
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import DateTime, LargeBinary, Table

from hamsieve.errors import Refusal

# Raised when this layout changes. Changes to the tables are told by the manifest's `schema`.
FORMAT = 1
_MANIFEST = "manifest.json"
_BYTES_PER_BATCH = 2_000_000

Row = dict[str, Any]


@dataclass(frozen=True)
class Manifest:
    hamsieve_backup: int
    made_at: str
    # The migration that the tables stood at.
    schema: str
    columns: dict[str, list[str]]
    rows: dict[str, int]
    # The last id that each table gave out, which may be of a row since deleted.
    last_ids: dict[str, int]


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _spelled(value: datetime | bytes) -> str:
    return value.isoformat() if isinstance(value, datetime) else base64.b64encode(value).decode()


_encode = json.JSONEncoder(default=_spelled, ensure_ascii=False, separators=(",", ":")).encode


def write_table(archive: zipfile.ZipFile, table: str, batches: Iterable[Sequence[Iterable[object]]]) -> int:
    count = 0
    with archive.open(_member(table), "w", force_zip64=True) as member:
        for batch in batches:
            member.write("".join(f"{_encode(tuple(row))}\n" for row in batch).encode(errors="surrogatepass"))
            count += len(batch)
    return count


def write_manifest(archive: zipfile.ZipFile, manifest: Manifest) -> None:
    archive.writestr(_MANIFEST, json.dumps(asdict(manifest), indent=1))


class Archive:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        with self._telling_damage():
            with path.open("rb") as file:
                is_zip = file.read(2) == b"PK"
            if is_zip:
                self._zip = zipfile.ZipFile(path)
            if not is_zip or _MANIFEST not in self._zip.namelist():
                raise Refusal(f"{self.name} is not a Hamsieve backup. `hamsieve import` reads other blogs.")
            fields = json.loads(self._zip.read(_MANIFEST))
            if fields["hamsieve_backup"] > FORMAT:
                raise self.too_new()
            self.manifest = Manifest(**fields)

    def close(self) -> None:
        self._zip.close()

    def too_new(self) -> Refusal:
        return Refusal(f"{self.name} was made by a newer Hamsieve. Upgrade Hamsieve to restore it.")

    def damaged(self, how: object) -> Refusal:
        return Refusal(f"{self.name} is cut off or damaged ({how}). Nothing was changed.")

    @contextlib.contextmanager
    def _telling_damage(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Refusal(f"Cannot read {self.name}: {error.strerror or error}.") from error
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, TypeError) as error:
            raise self.damaged(error) from error
        except KeyError as error:
            raise self.damaged(f"a part is missing: {error.args[0]}") from error

    def verify(self) -> None:
        """Reading each part to its end checks its CRC."""
        with self._telling_damage():
            for table, promised in self.manifest.rows.items():
                with self._zip.open(_member(table)) as member:
                    found = sum(chunk.count(b"\n") for chunk in iter(lambda: member.read(1 << 20), b""))
                if found != promised:
                    raise self.damaged(f"{table} has {found:,} rows of {promised:,}")

    def batches(self, table: Table) -> Iterator[list[Row]]:
        with self._telling_damage(), self._zip.open(_member(table.name)) as member:
            names = self.manifest.columns[table.name]
            if set(names) != set(table.columns.keys()):
                raise self.damaged(f"{table.name} has other columns than its version should")
            readers: dict[str, Callable[[str], object]] = {}
            for column in table.columns:
                if isinstance(column.type, DateTime):
                    readers[column.name] = datetime.fromisoformat
                elif isinstance(column.type, LargeBinary):
                    readers[column.name] = base64.b64decode
            while lines := member.readlines(_BYTES_PER_BATCH):
                rows = [dict(zip(names, json.loads(line), strict=True)) for line in lines]
                for name, read in readers.items():
                    for row in rows:
                        row[name] = None if row[name] is None else read(row[name])
                yield rows
