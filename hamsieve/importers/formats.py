"""Recognises a file by what it holds, unpacks it, and hands it to its parser."""

import gzip
import zipfile
import zlib
from collections.abc import Callable, Iterator
from datetime import tzinfo
from pathlib import Path
from typing import IO, cast

from hamsieve.errors import Refusal
from hamsieve.importers import disqus, isso, wordpress
from hamsieve.importers.records import OldComment, OldPost, Record
from hamsieve.importers.xml_stream import Document

LARGEST_EXPORT = 4 * 1024**3

_NOT_AN_EXPORT = {
    "comments": "This is a file of lessons. `hamsieve train` reads those.",
    "html": "This is a web page, not an export. The download may have led to a sign-in page.",
    "feed": "This is an Atom feed, not a WordPress or Disqus export.",
}


class Export:
    """The records of one file. `format` is known once they have been read."""

    def __init__(self, path: Path, zone: tzinfo, progress: Callable[[float], None]) -> None:
        self.format = ""
        self._path, self._zone, self._progress = path, zone, progress

    def __iter__(self) -> Iterator[Record]:
        try:
            yield from self._records()
        except (EOFError, NotImplementedError, gzip.BadGzipFile, zipfile.BadZipFile, zlib.error) as error:
            raise Refusal("The archive is cut off or damaged. Download it again.") from error
        except UnicodeDecodeError as error:
            raise Refusal(f"The file is cut off, or is not the {error.encoding} that it claims.") from error
        except OSError as error:
            raise Refusal(f"The file cannot be read: {error.strerror or error}.") from error

    def _records(self) -> Iterator[Record]:
        with self._path.open("rb") as file:
            start, size = file.read(16), file.seek(0, 2)
            file.seek(0)
            if start == b"SQLite format 3\0":
                self.format = "Isso"
                yield from isso.read(self._path, self._progress)
                return
            for number, member in enumerate(_members(file, start)):
                for record in self._from_xml(member):
                    self._progress(file.tell() / size)
                    if member.tell() > LARGEST_EXPORT:
                        raise Refusal(
                            f"The export is larger than {LARGEST_EXPORT >> 30} GB. Export it in parts."
                        )
                    yield _within_member(record, number) if number else record

    def _from_xml(self, file: IO[bytes]) -> Iterator[Record]:
        document = Document(file)
        if document.root == "rss":
            self.format = "WordPress"
            return wordpress.read(document, self._zone)
        if document.root == "disqus":
            self.format = "Disqus"
            return disqus.read(document)
        root = document.root.rpartition("}")[2][:40]
        raise Refusal(
            _NOT_AN_EXPORT.get(root.lower())
            or f"This XML is not a WordPress or Disqus export: it starts with <{root}>."
        )


def _members(file: IO[bytes], start: bytes) -> Iterator[IO[bytes]]:
    """Disqus sends its export gzipped, and WordPress.com a zip of one or more parts."""
    if start.startswith(b"\x1f\x8b"):
        yield cast(IO[bytes], gzip.GzipFile(fileobj=file))
    elif start.startswith(b"PK"):
        archive = zipfile.ZipFile(file)
        names = [name for name in sorted(archive.namelist()) if not name.startswith("__MACOSX/")]
        parts = [name for name in names if name.lower().endswith((".xml", ".wxr"))]
        if not parts:
            raise Refusal("This zip holds no XML export. If it is a backup, `hamsieve restore` reads it.")
        for name in parts:
            try:
                member = archive.open(name)
            except RuntimeError as error:
                raise Refusal("This zip is encrypted or packed in a rare way. Unpack it first.") from error
            yield member
    else:
        yield file


def _within_member(record: Record, number: int) -> Record:
    """Each part of a zip numbers its posts afresh."""
    if isinstance(record, OldPost):
        return record._replace(ref=f"{number}/{record.ref}")
    if isinstance(record, OldComment):
        return record._replace(post_ref=f"{number}/{record.post_ref}")
    return record
