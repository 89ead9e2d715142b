"""Whether two systems differ by more than noise: paired by task where the data allows it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from math import fsum, sqrt
from operator import gt, sub
from typing import Literal, NamedTuple, Self

from whichk.stats.distributions import fair_coin_p, normal_p, student_critical, student_p
from whichk.stats.estimators import Tally, pass_hat_k
from whichk.stats.intervals import Z, effective_size, effective_tasks, gap_interval, wilson
from whichk.stats.moments import deviation

Rows = Mapping[str, tuple[int, int]]
"""The (passes, trials) of each task, by the task's name."""

Test = Literal["mcnemar", "paired-t", "unpaired"]

TEST_NAMES: Mapping[Test, str] = {
    "mcnemar": "exact McNemar test",
    "paired-t": "paired t-test on task means",
    "unpaired": "unpaired test of two shares",
}


@dataclass(frozen=True)
class System:
    """A score, with as much of the data behind it as is known. Use a `from_` method."""

    name: str
    share: Fraction
    tasks: int
    effective_tasks: float
    rows: Rows = field(default_factory=dict, repr=False)
    """Empty if tasks cannot be paired. Any tasks beyond the rows failed, and have no names."""

    values: Mapping[str, float] = field(default_factory=dict, repr=False)
    """In place of rows, for a score that is no one-try rate: the value of each task."""

    ceiling: float = 1.0
    """The most that a task can score."""

    @classmethod
    def from_share(cls, name: str, share: Fraction | float, tasks: int) -> Self:
        """A system known by its score alone, taken as one trial of each task."""
        return cls(name, Fraction(share), tasks, tasks)

    @classmethod
    def from_tally(cls, name: str, tally: Tally, rows: Rows | None = None) -> Self:
        """A system known by its tally, and by the rows of those tasks that have names."""
        share = pass_hat_k(tally, 1)
        if share is None:
            raise ValueError(f"{name} has no trials, so it has no score")
        unnamed = Counter(tally)
        unnamed.subtract(Counter((rows or {}).values()))
        fits = all(tasks == 0 or (tasks > 0 and not cell[0]) for cell, tasks in unnamed.items())
        size = effective_tasks(tally)[1]
        return cls(name, share, sum(tally.values()), size, rows if rows and fits else {})

    @classmethod
    def from_rows(cls, name: str, rows: Rows) -> Self:
        """A system known task by task."""
        return cls.from_tally(name, Counter(rows.values()), rows)

    @classmethod
    def from_values(
        cls, name: str, values: Mapping[str, float], ceiling: float = 1.0, unnamed: int = 0
    ) -> Self:
        """A system known by each task's score, from 0 to `ceiling`. Unnamed tasks scored 0."""
        if not values or not all(0 <= value <= ceiling for value in values.values()):
            raise ValueError(f"{name} needs a score from 0 to {ceiling:g} for each task")
        tasks, counts = len(values) + unnamed, Counter(values.values()) + Counter({0.0: unnamed})
        share = Fraction(fsum(values.values())) / tasks
        # Rare tasks at the far end of the scale may have been missed, so allow for one of them.
        near, far = sorted((float(share), ceiling - float(share)))
        least = 1.0 if near * tasks <= far else far / (near * tasks)
        size = effective_size((value / ceiling, least, n) for value, n in counts.items())[1]
        return cls(name, share, tasks, size, values=values, ceiling=ceiling)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of its score."""
        low, high = wilson(float(self.share) / self.ceiling, self.effective_tasks)
        return low * self.ceiling, high * self.ceiling

    @cached_property
    def by_task(self) -> Mapping[str, float]:
        """The score of each task that has a name."""
        return self.values or {task: c / n for task, (c, n) in self.rows.items()}

    @cached_property
    def _named(self) -> frozenset[str]:
        return frozenset(self.by_task)

    @cached_property
    def _in_order(self) -> list[float]:
        return [self.by_task[task] for task in sorted(self.by_task)]

    def _scores_on(self, tasks: frozenset[str]) -> list[float]:
        """In the order of their names. A task that it does not list, it failed."""
        if tasks is self._named or tasks == self._named:
            return self._in_order
        return list(map(self.by_task.get, sorted(tasks), repeat(0.0)))

    @cached_property
    def _passed(self) -> frozenset[str] | None:
        """The tasks that it passed, if each has one verdict."""
        if any(n != 1 for _, n in self.rows.values()) or not set(self.by_task.values()) <= {0, 1}:
            return None
        return frozenset(task for task, value in self.by_task.items() if value)


class PairCounts(NamedTuple):
    """All that a paired test needs. It names no task, so it can be kept where rows may not."""

    tasks: int
    """How many tasks both systems ran."""

    ahead: int
    """On how many of them the first did better."""

    behind: int
    """On how many of them it did worse."""

    mean: float | None = None
    """The mean of the first's score minus the second's. None if each task has one verdict."""

    deviation: float = 0.0
    """The sample standard deviation of those gaps."""

    def swapped(self) -> Self:
        """The same counts, with the second system first."""
        return self._replace(ahead=self.behind, behind=self.ahead, mean=self.mean and -self.mean)


@dataclass(frozen=True, slots=True)
class Difference:
    """The first system's share minus the second's, over the tasks that the test used."""

    test: Test
    gap: float
    interval: tuple[float, float]
    p: float
    shared_tasks: int | None = None
    """How many tasks were paired."""

    ahead: int | None = None
    """On how many of them the first system did better."""

    behind: int | None = None
    """On how many of them it did worse."""


def mcnemar(only_first: int, only_second: int) -> float:
    """The exact two-sided p-value, from the numbers of tasks that just one system passed."""
    return fair_coin_p(only_first, only_second)


def difference(first: System, second: System, counts: PairCounts | None = None) -> Difference:
    """The test that suits the data. `counts` stand in for rows that are not at hand."""
    counts = pair_counts(first, second) or counts
    if counts is None:
        return _unpaired(first, second)
    if counts.mean is None:
        return _one_verdict_each(counts.tasks, counts.ahead, counts.behind)
    return _task_means(counts, counts.mean, first.ceiling)


def pair_counts(first: System, second: System) -> PairCounts | None:
    """How two systems compare on the tasks that both ran; None if no task can be paired."""
    named, tasks = _shared_tasks(first, second)
    if not named:
        return None
    if first._passed is not None and second._passed is not None:
        ahead = len((first._passed - second._passed) & named)
        return PairCounts(tasks, ahead, len((second._passed - first._passed) & named))
    a, b = first._scores_on(named), second._scores_on(named)
    gaps = [*map(sub, a, b), *repeat(0.0, tasks - len(named))]
    ahead, mean = sum(map(gt, a, b)), fsum(gaps) / tasks
    alike = gaps.count(gaps[0]) == tasks
    spread = 0.0 if alike else deviation(gaps, mean)
    return PairCounts(tasks, ahead, tasks - ahead - gaps.count(0.0), mean, spread)


def _shared_tasks(first: System, second: System) -> tuple[frozenset[str], int]:
    """The named tasks that both ran, and their number with those that both failed unnamed."""
    if not (first._named and second._named):
        return frozenset(), 0
    if first.tasks == second.tasks:
        # A list of passes names no failures, but the other system's names can supply them.
        either = first._named if second._named <= first._named else first._named | second._named
        if len(either) <= first.tasks:
            return either, first.tasks
    both = first._named & second._named
    return both, len(both)


def _one_verdict_each(tasks: int, ahead: int, behind: int) -> Difference:
    up, down = (ahead + 1) / (tasks + 2), (behind + 1) / (tasks + 2)  # Bonett and Price 2012
    interval = _around(up - down, Z * sqrt((up + down - (up - down) ** 2) / (tasks + 2)), 1.0)
    gap, p = (ahead - behind) / tasks, mcnemar(ahead, behind)
    return Difference("mcnemar", gap, interval, p, tasks, ahead, behind)


def _task_means(counts: PairCounts, gap: float, ceiling: float) -> Difference:
    tasks, ahead, behind = counts[:3]
    # No way of flipping the signs of m gaps is rarer than 2 in 2^m, whatever t says.
    p = min(1.0, 0.5 ** (ahead + behind - 1))
    if error := counts.deviation / sqrt(tasks):
        half = student_critical(tasks - 1) * error
        p = max(p, student_p(gap / error, tasks - 1))
    else:  # no spread to measure, so only the signs are evidence
        half = (ceiling + abs(gap)) * wilson(0, tasks)[1]
    return Difference("paired-t", gap, _around(gap, half, ceiling), p, tasks, ahead, behind)


def _unpaired(first: System, second: System) -> Difference:
    """The "N - 1" chi-squared test (Campbell 2007), at each system's effective number of tasks."""
    top = first.ceiling
    a, size_a = float(first.share) / top, first.effective_tasks
    b, size_b = float(second.share) / top, second.effective_tasks
    pooled = (a * size_a + b * size_b) / (size_a + size_b)
    variance = pooled * (1 - pooled) * (size_a + size_b) ** 2 / (size_a * size_b)
    p = normal_p((a - b) * sqrt((size_a + size_b - 1) / variance)) if variance > 0 else 1.0
    low, high = gap_interval(a, size_a, b, size_b)
    return Difference("unpaired", (a - b) * top, (low * top, high * top), p)


def _around(centre: float, half: float, ceiling: float) -> tuple[float, float]:
    return max(-ceiling, centre - half), min(ceiling, centre + half)
