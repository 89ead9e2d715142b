"""Whether a benchmark can still tell its leaders apart and, if it cannot, why not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import inf, sqrt
from statistics import median_high
from typing import Literal

from whichk.stats.differences import PairCounts, System, pair_counts
from whichk.stats.distributions import student_critical
from whichk.stats.intervals import Z
from whichk.stats.tiers import StoredCounts, rank, stored

LEADERS = 10
"""How many of the best systems the question is asked of."""

_POWER = 0.8416212335729143
"""The 80th percentile of the normal distribution."""

_EDGE = 0.1
"""The share of the scale, at either end, in which a whole interval must lie to be at that end."""

_FEWEST_TASKS = 6
"""With fewer, even a clean sweep has a p-value above 0.05."""

Answer = Literal["tells them apart", "too few tasks to tell", "no room left", "too hard to tell"]


@dataclass(frozen=True)
class Separation:
    """How well a benchmark separates its leaders. Gaps are on the scale of the scores."""

    answer: Answer
    leaders: int
    tiers: int
    """How many the leaders form when only their own pairs are tested."""

    top_tier: int
    """How many leaders cannot be told from the best, which is one of them."""

    spread: float
    """From the best to the last of the leaders."""

    detectable_gap: float | None
    """The least that a test of one typical pair would find 4 times in 5; None if no gap is."""

    headroom: float
    """From the best to a perfect score."""

    shared_tasks: int | None = None
    """How many tasks every leader ran. This and the next two need each leader's rows."""

    all_pass: int | None = None
    """On how many of them every leader has a perfect score."""

    all_fail: int | None = None
    """On how many every leader scores 0."""


def separation(systems: Iterable[System], counts: StoredCounts | None = None) -> Separation | None:
    """The answer for one group, from rows, stored counts or bare scores. None without a pair."""
    ranking = rank(systems, LEADERS, counts)
    if len(top := ranking.systems) < 2:
        return None
    best, ceiling = top[0], top[0].ceiling
    gap = median_high(
        _detectable(a, b, pair_counts(a, b) or stored(counts, a, b))
        for a, b in combinations(top, 2)
    )
    headroom, (low, high) = ceiling - float(best.share), best.interval
    answer: Answer = "too few tasks to tell"
    if len(ranking.tiers[0]) > 1 and headroom < gap and low >= (1 - _EDGE) * ceiling:
        answer = "no room left"
    elif len(ranking.tiers) > 1:
        answer = "tells them apart"
    elif best.share < gap and high <= _EDGE * ceiling:
        answer = "too hard to tell"
    return Separation(
        answer,
        len(top),
        len(ranking.tiers),
        len(ranking.tiers[0]),
        float(best.share - top[-1].share),
        gap if gap <= ceiling else None,
        headroom,
        *_unanimous(top),
    )


def _detectable(first: System, second: System, counts: PairCounts | None) -> float:
    """The gap that this pair's test would find at 5% with a power of 80%, by the normal curve."""
    tasks, ceiling = counts.tasks if counts else min(first.tasks, second.tasks), first.ceiling
    if tasks < _FEWEST_TASKS:
        return inf
    if counts and counts.deviation:
        return (student_critical(tasks - 1) + _POWER) * counts.deviation / sqrt(tasks)
    least = ceiling * (Z + _POWER) ** 2 / tasks  # a gap makes noise even where there was none
    if counts is None:
        variance = sum(s.share * (ceiling - s.share) / s.effective_tasks for s in (first, second))
        return max(least, (Z + _POWER) * sqrt(variance))
    if counts.mean is not None:  # every task has the same gap, so there is no noise to go by
        return least
    # The exact test needs about one task more than the normal curve says.
    return (max(least * tasks, (Z + _POWER) * sqrt(counts.ahead + counts.behind)) + 1) / tasks


def _unanimous(systems: Sequence[System]) -> tuple[int, ...]:
    """The tasks that all ran, all passed and all failed; nothing if tasks cannot be matched."""
    if not all(system.by_task for system in systems):
        return ()
    names = [set(system.by_task) for system in systems]
    named, tasks = set.union(*names), systems[0].tasks
    if len(named) > tasks or any(system.tasks != tasks for system in systems):
        named = set.intersection(*names)
        tasks = len(named)
    scores = [{system.by_task.get(task, 0.0) for system in systems} for task in named]
    unnamed = tasks - len(named)
    return (tasks, scores.count({systems[0].ceiling}), scores.count({0}) + unnamed) if tasks else ()
