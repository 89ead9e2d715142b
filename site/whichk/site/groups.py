"""Scores that may be set side by side, because they are on one scale."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from whichk.rules.assessment import Assessment
from whichk.rules.sittings import terms_of
from whichk.rules.subject import Subject
from whichk.schema.fields import known
from whichk.schema.names import slug
from whichk.site.charts import DollarAxis

MOST_SHOWN = 30

_COST_UNITS = {
    "task": "dollars a task",
    "trial": "dollars a try",
    "run": "dollars a run",
    "total": "dollars in all",
}
_NEARLY_ALL = 0.9
_FEWEST_COSTS, _MOST_COSTS = 3, 300


class ListedResult(NamedTuple):
    """A result, with its subject at hand."""

    each: Assessment
    subject: Subject
    repeats: Sequence[Assessment] = ()
    """Where it stands for several that the record does not tell apart, all, highest first."""


class CostPoint(NamedTuple):
    """A score with its cost."""

    each: Assessment
    dollars: float
    share: float
    unbeaten: bool


class CostChart(NamedTuple):
    """Scores against costs in one unit, cheapest first."""

    unit: str
    points: list[CostPoint]
    axis: DollarAxis


@dataclass(frozen=True)
class Group:
    """Results with the same benchmark, version, subset, terms and metric, highest first."""

    scores: Sequence[ListedResult]

    @property
    def title(self) -> str:
        """What they have in common."""
        subject = self.scores[0].subject
        parts = (
            subject.place,
            _is_unplaced(subject) and "subset not known",
            _sample(subject),
            *(term.words for term in terms_of(subject)),
            subject.scale.metric or "k not known",
            subject.result.partial_credit and "partial credit",
        )
        return " · ".join(part for part in parts if isinstance(part, str) and part)

    @property
    def metric_is_known(self) -> bool:
        """Whether the metric and its k are on record, so that the figures measure one thing."""
        headline = self.scores[0].subject.headline
        return bool(headline.metric and (isinstance(headline.k, int) or headline.tau))

    @property
    def unknowns(self) -> list[str]:
        """What changes the test and is not on record, so that these may not have sat the same."""
        subject = self.scores[0].subject
        terms = [term.name for term in terms_of(subject) if term.key is None]
        return ["subset", *terms] if _is_unplaced(subject) else terms

    @property
    def anchor(self) -> str:
        """Its place on a page."""
        return slug(self.title.replace("^", " hat ").replace("@", " at "), limit=400)

    @property
    def costs(self) -> CostChart | None:
        """Score against cost, in the unit that most give. Units are never converted."""
        priced = [
            (cost.per, dollars, -score.subject.result.value.percent / 100, score.each.id, score)
            for score in self.scores
            if (cost := known(score.subject.result.cost))
            and cost.per in _COST_UNITS
            and (dollars := known(cost.dollars))
        ]
        units = Counter(per for per, *_ in priced).most_common(1)
        if not units or units[0][1] < _FEWEST_COSTS:
            return None
        unit, points, best = units[0][0], list[CostPoint](), -1.0
        for _, dollars, lack, _, score in sorted(entry for entry in priced if entry[0] == unit):
            points.append(CostPoint(score.each, dollars, -lack, -lack > best))
            best = max(best, -lack)
        step = -(-len(points) // _MOST_COSTS)
        shown = [point for n, point in enumerate(points) if point.unbeaten or n % step == 0]
        axis = DollarAxis.around([point.dollars for point in shown])
        return CostChart(_COST_UNITS[str(unit)], shown, axis)


def grouped(claims: Iterable[Assessment]) -> tuple[list[Group], list[Assessment]]:
    """The groups of two or more, largest first, and what stands alone or is retracted."""
    scales: dict[Hashable, list[ListedResult]] = defaultdict(list)
    for each in claims:
        if subject := each.subject:
            partial = bool(subject.result.partial_credit)
            terms = tuple(term.key for term in terms_of(subject))
            scale = subject.scale, _sample(subject), terms, partial
            scales[each.id if each.badge == "retracted" else scale].append(
                ListedResult(each, subject)
            )
    groups = [
        Group(sorted(scores, key=lambda s: (-s.subject.result.value.percent, s.each.id)))
        for scores in sorted(scales.values(), key=len, reverse=True)
        if len(scores) > 1
    ]
    return groups, [scores[0].each for scores in scales.values() if len(scores) == 1]


def _sample(subject: Subject) -> str:
    """A run that lacks a few tasks still compares with the others. A sample of them does not."""
    tasks, whole = subject.tasks, min(subject.accepted, default=0)
    if tasks and whole and tasks * _NEARLY_ALL > max(subject.accepted):
        return f"{tasks:,} tasks"
    return f"{tasks:,} of its tasks" if tasks and tasks < _NEARLY_ALL * whole else ""


def _is_unplaced(subject: Subject) -> bool:
    return bool(subject.benchmark.subsets and not subject.scale.subset)
