"""Accounts for every record of a file: imported, already there, or skipped, and why."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from hamsieve.importers.records import KINDS
from hamsieve.text import counted

IMPORTED, ALREADY_THERE, SKIPPED = OUTCOMES = ("imported", "already_there", "skipped")


@dataclass
class Report:
    file: str
    dry_run: bool
    format: str = ""
    lessons: Counter[str] = field(default_factory=Counter)
    # Posts with images that the export only points to.
    with_remote_images: int = 0
    past_lesson_limit: int = 0
    _counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    def add(self, kind: str, outcome: str, reason: str = "", count: int = 1) -> None:
        if count:
            self._counts[kind, outcome, reason] += count

    def as_json(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "format": self.format,
            "dry_run": self.dry_run,
            "records": [section for kind in KINDS if (section := self._section(kind))["found"]],
            "lessons": {label: self.lessons[label] for label in ("ham", "spam")},
            "notes": list(self._notes()),
        }

    def _section(self, kind: str) -> dict[str, Any]:
        rows = [
            {"outcome": outcome, "reason": reason, "count": count}
            for wanted in OUTCOMES
            for (of_kind, outcome, reason), count in self._counts.most_common()
            if (of_kind, outcome) == (kind, wanted)
        ]
        totals = {
            outcome: sum(count for key, count in self._counts.items() if key[:2] == (kind, outcome))
            for outcome in OUTCOMES
        }
        reasons = [row for row in rows if row["reason"]]
        return {"kind": kind, "found": sum(totals.values()), **totals, "reasons": reasons}

    def _notes(self) -> Iterator[str]:
        if self.past_lesson_limit:
            yield (
                "The filter learns from the newest comments of a large import, which leaves "
                f"{counted(self.past_lesson_limit, 'older comment')} imported without a lesson."
            )
        if self.with_remote_images:
            yield (
                f"Images in {counted(self.with_remote_images, 'post')} load from where they always were. "
                "Keep that address alive, or upload them in the editor."
            )
