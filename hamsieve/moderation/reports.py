"""How the filter has done on this blog. Each figure comes from a bounded number of recent comments."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, func, select

from hamsieve.models import Comment, db, in_zone, now

DAYS = 30
MOST_CHARTED = 10_000
LATEST = 3000
# With fewer spot checks than this, the range of the estimate is too wide to be of use.
FEWEST_SPOT_CHECKS = 20
BANDS = 20
PERCENTS = range(1, 100)

_OF_DAY = (
    select(Comment.status)
    .where(Comment.created_at >= bindparam("start"), Comment.created_at < bindparam("end"))
    .order_by(Comment.created_at.desc())
    .limit(bindparam("most"))
    .subquery()
)
_OUTCOMES = select(_OF_DAY.c.status, func.count()).group_by(_OF_DAY.c.status)


def outcomes_by_day(time_zone: str) -> dict[date, dict[str, int]]:
    """Each recent day's comments by status, oldest day first. Stops at `MOST_CHARTED` comments."""
    zone, left = ZoneInfo(time_zone), MOST_CHARTED
    days: dict[date, dict[str, int]] = {}
    today = in_zone(now(), time_zone).date()

    def start(day: date) -> datetime:
        return datetime.combine(day, time(), zone).astimezone(UTC).replace(tzinfo=None)

    for day in (today - timedelta(days=back) for back in range(DAYS)):
        span = {"start": start(day), "end": start(day + timedelta(days=1)), "most": left}
        counts = dict(db.session.connection().execute(_OUTCOMES, span).all())
        left -= sum(counts.values())
        # Part of a day would look like a quiet one.
        if left or not days:
            days[day] = counts
        if not left:
            break
    return dict(reversed(days.items()))


class Preview(NamedTuple):
    """What one threshold would have done."""

    held: int
    real_held: int
    unlabelled_held: int
    spam_published: int


class Estimate(NamedTuple):
    likely: int
    low: int
    high: int


def _wilson(found: int, among: int) -> tuple[float, float]:
    """The 95% range of a share, which stays honest when none or all were found."""
    z = 1.96
    spread = z * math.sqrt(found * (among - found) / among + z * z / 4)
    return (found + z * z / 2 - spread) / (among + z * z), (found + z * z / 2 + spread) / (among + z * z)


@dataclass(frozen=True)
class Record:
    """The latest scored comments. Only held ones are scored again, so no score has seen its label."""

    # Sorted, by label; None is for the comments that no person has labelled.
    scores: dict[str | None, list[float]]
    # By label, too.
    held: Counter[str | None]
    published: Counter[str | None]
    spot_checked: Counter[str | None]

    @property
    def size(self) -> int:
        return self.held.total() + self.published.total()

    @property
    def held_and_labelled(self) -> int:
        return self.held["ham"] + self.held["spam"]

    def missed_spam(self) -> Estimate | None:
        """The spam that was found, plus the spot check's rate over the comments that nobody looked at.

        What a moderator came across is no random sample, so it is counted but never scaled up.
        """
        found, unseen, checked = self.published["spam"], self.published[None], self.spot_checked.total()
        if not unseen:
            return Estimate(found, found, found)
        if checked < FEWEST_SPOT_CHECKS:
            return None
        shares = (self.spot_checked["spam"] / checked, *_wilson(self.spot_checked["spam"], checked))
        return Estimate(*(found + round(share * unseen) for share in shares))

    def _at_or_below(self, threshold: float) -> dict[str | None, int]:
        return {label: bisect_right(scores, threshold) for label, scores in self.scores.items()}

    def preview(self, threshold: float) -> Preview:
        published = self._at_or_below(threshold)
        held = {label: len(scores) - published[label] for label, scores in self.scores.items()}
        return Preview(sum(held.values()), held["ham"], held[None], published["spam"])

    def spread(self) -> Sequence[dict[str | None, int]]:
        """Counts by label in equal bands of score, from low to high."""
        edges = [self._at_or_below(band / BANDS if band else -1) for band in range(BANDS + 1)]
        return [{label: high[label] - low[label] for label in high} for low, high in pairwise(edges)]


def record() -> Record:
    # By time and not by id, so that an import of old comments does not push the real record out.
    latest = select(Comment.score, Comment.label, Comment.was_held, Comment.spot_checked)
    rows = db.session.connection().execute(latest.order_by(Comment.created_at.desc()).limit(LATEST))
    found = Record({"spam": [], "ham": [], None: []}, Counter(), Counter(), Counter())
    for score, label, was_held, spot_checked in rows.all():
        if score is not None:
            found.scores[label].append(score)
            (found.held if was_held else found.published)[label] += 1
            if spot_checked and label and not was_held:
                found.spot_checked[label] += 1
    for scores in found.scores.values():
        scores.sort()
    return found
