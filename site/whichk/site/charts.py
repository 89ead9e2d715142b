"""The geometry of charts: inline SVG, placed in percentages so that text keeps its size."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log, log10
from typing import NamedTuple

from whichk.rules.assessment import Assessment
from whichk.rules.independence import Counterpart
from whichk.rules.parties import Party
from whichk.rules.subject import Subject
from whichk.stats.estimators import Tally, fewest_trials, pass_at_curve, pass_hat_curve

_EVERY_K_UP_TO = 10


class Point(NamedTuple):
    """pass@k and pass^k at one k."""

    k: int
    x: float
    any_pass: float
    all_pass: float


def curves(tally: Tally) -> list[Point]:
    """Both curves at each k or, with many trials, on a log scale. Empty with one trial a task."""
    most = fewest_trials(tally)
    if most < 2:
        return []
    any_pass, all_pass = pass_at_curve(tally), pass_hat_curve(tally)
    if most <= _EVERY_K_UP_TO:
        places = {k: (k - 1) / (most - 1) for k in range(1, most + 1)}
    else:
        base = max(2, ceil(most ** (1 / 8)))
        ks = [k for power in range(9) if (k := base**power) * 1.4 < most]
        places = {k: log(k) / log(most) for k in (*ks, most)}
    return [Point(k, round(100 * x, 1), any_pass[k], all_pass[k]) for k, x in places.items()]


@dataclass(frozen=True)
class DollarAxis:
    """A log scale between powers of ten."""

    low: int
    high: int

    @classmethod
    def around(cls, amounts: Sequence[float]) -> "DollarAxis":
        """The shortest that holds these positive amounts."""
        low = floor(log10(min(amounts)))
        return cls(low, max(low + 1, ceil(log10(max(amounts)))))

    def place(self, dollars: float) -> float:
        """How far along an amount lies, in percent."""
        return round(100 * (log10(dollars) - self.low) / (self.high - self.low), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The place and label of each power of ten, or of every few where there are many."""
        span = self.high - self.low
        powers = range(self.low, self.high + 1, ceil(span / 5))
        return [(100 * (p - self.low) / span, f"${float(f'1e{p}'):,.10g}") for p in powers]


class RunMark(NamedTuple):
    """One figure among the runs. The claim's own has no `run`."""

    subject: Subject
    party: Party
    run: Counterpart | None
    x: float
    span: list[float]
    """The places of its interval's ends; empty if it has none."""


class RunPlot(NamedTuple):
    """A figure among other parties', highest first, on an axis between whole tens of percent."""

    marks: list[RunMark]
    low: int
    high: int
    claimed: float
    """The place of the claim's own figure."""


def run_plot(each: Assessment, subject: Subject) -> RunPlot | None:
    """None if there is nobody else's figure."""
    runs = each.neighbours.shown
    if not runs:
        return None
    figures = [(subject, each.party, None), *((run.subject, run.party, run) for run in runs)]
    shares = [(float(s.result.value.share), *(s.interval or ())) for s, _, _ in figures]
    low = min(90, 10 * floor(10 * min(map(min, shares))))
    high = max(low + 10, 10 * ceil(10 * max(map(max, shares))))
    marks = []
    for figure, ends in zip(figures, shares, strict=True):
        x, *span = [round(100 * (100 * share - low) / (high - low), 1) for share in ends]
        marks.append(RunMark(*figure, x, span))
    highest_first = sorted(marks, key=lambda mark: -mark.subject.result.value.percent)
    return RunPlot(highest_first, low, high, marks[0].x)
