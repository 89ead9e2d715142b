"""Score against date, with makers' figures and independent runs marked apart."""

from collections.abc import Sequence
from datetime import date
from math import ceil
from typing import NamedTuple

from whichk.rules.assessment import Assessment
from whichk.schema.fields import known
from whichk.site.groups import ListedResult

_FEWEST_POINTS, _MOST_POINTS, _MOST_TICKS = 5, 400, 4
_MONTHS_APART = (1, 2, 3, 6, 12)


class DatedScore(NamedTuple):
    """A score at its date."""

    each: Assessment
    when: str
    x: float
    share: float
    record: bool
    """True if no earlier score, and none of the same date, is higher."""


class Timeline(NamedTuple):
    """The scores that have a date, oldest first, and the place and label of each tick."""

    points: list[DatedScore]
    ticks: list[tuple[float, str]]


def date_of(each: Assessment) -> str | None:
    """The month or day of the run, or else of the listing, or else of the report."""
    result, source = each.claim.result, next(iter(each.claim.sources), None)
    assert result
    # A leaderboard's own date is that of our copy, which says nothing of an entry.
    reported = source.published if source and source.kind != "leaderboard" else None
    stated = (known(result.run_date), result.listed_date, reported)
    return next((when for when in stated if when and len(when) > len("2026")), None)


def timeline(scores: Sequence[ListedResult]) -> Timeline | None:
    """None if too few have a date. Of very many, the records and a sample of the rest are drawn."""
    dated = sorted(
        (_months(when), -subject.result.value.percent, each.id, when, each)
        for each, subject, _ in scores
        if (when := date_of(each)) and not subject.result.value.qualifier
    )
    if len(dated) < _FEWEST_POINTS or dated[0][0] == dated[-1][0]:
        return None
    low, high = int(dated[0][0]), int(dated[-1][0]) + 1
    points, best, stride = [], -1.0, ceil(len(dated) / _MOST_POINTS)
    for number, (months, lack, _, when, each) in enumerate(dated):
        if -lack > best or number % stride == 0:
            x = round(100 * (months - low) / (high - low), 1)
            points.append(DatedScore(each, when, x, -lack / 100, -lack > best))
        best = max(best, -lack)
    least = (high - low + 1) / _MOST_TICKS
    step = next((step for step in _MONTHS_APART if step >= least), 12 * ceil(least / 12))
    ticks = [
        (round(100 * (month - low) / (high - low), 1), _label(month, step))
        for month in range(ceil(low / step) * step, high + 1, step)
    ]
    return Timeline(points, ticks)


def _months(when: str) -> float:
    """Since the year 0. A month without a day stands at its middle."""
    day = date.fromisoformat(f"{when}-15"[:10])
    return day.year * 12 + day.month - 1 + (day.day - 1) / 31


def _label(month: int, step: int) -> str:
    year, within = divmod(month, 12)
    return str(year) if step >= 12 else f"{year}-{within + 1:02}"
