"""Systems side by side under one or more measures, with what each of them cost."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from whichk.formats.notes import Notes
from whichk.formats.outcomes import Run
from whichk.formats.outcomes.remarks import remarks_on, remarks_under
from whichk.formats.outcomes.scores import RESOURCES, own_score, spent, system_under
from whichk.schema.problems import WhichkError
from whichk.stats.differences import System
from whichk.stats.measures import ONE_TRY, TaskMeasure
from whichk.stats.separation import Separation, separation
from whichk.stats.tiers import Ranking, StoredCounts, best_first, rank, unbeaten

MAX_SYSTEMS = 1000


@dataclass(frozen=True)
class Entrant:
    """One system under each measure."""

    name: str
    scores: Mapping[TaskMeasure, System]
    """Empty if it has no score, which its notes explain."""

    notes: Sequence[str] = ()
    trials: tuple[int, int] | None = None
    """The fewest and the most of any task."""

    cost: Mapping[str, float] = field(default_factory=dict)
    own_score: float | None = None


def entrant_of(run: Run, measures: Sequence[TaskMeasure]) -> Entrant:
    """Raises if the run's data cannot give one of the measures."""
    if not (run.tasks or run.shares):
        return Entrant(run.name, {}, ["It has no trials, so it has no score and is not ranked."])
    scores = {measure: system_under(run, measure) for measure in measures}
    sizes, notes = [n for _, n in run.tally], [*remarks_on(run), *remarks_under(run, measures)]
    # Rounded, so that equal costs tie however many trials they were summed over.
    cost = {name: float(f"{x['per_trial']:.12g}") for name, x in spent(run).items() if x}
    trials = (min(sizes), max(sizes)) if sizes else None
    return Entrant(run.name, scores, notes, trials, cost, own_score(run))


def one_scale(scales: Sequence[Sequence[object]]) -> None:
    """Refuse results that are known to be on different scales, whose task ids may yet match."""
    for column in zip(*scales, strict=True):
        if len(stated := sorted({str(name) for name in column if name})) > 1:
            cause = f'these results are not on one scale: "{stated[0]}" and "{stated[1]}"'
            raise WhichkError(cause, "give one benchmark, subset and metric at a time")


def check_size(systems: int, fix: str) -> None:
    """Refuse more systems than can have every pair tested."""
    if systems > MAX_SYSTEMS:
        raise WhichkError(f"{systems:,} systems are more than the limit of {MAX_SYSTEMS:,}", fix)


def scale_of(run: Run) -> list[object]:
    """The benchmark and the subset, where the log states them."""
    facts = map(run.facts.get, ("benchmark", "subset"))
    return [fact and not fact.loose and fact.value for fact in facts]


@dataclass(frozen=True)
class Standings:
    """The best `top` entrants by the first measure, which every other measure ranks again."""

    entrants: Sequence[Entrant]
    measures: Sequence[TaskMeasure]
    top: int | None = None
    counts: Mapping[TaskMeasure, StoredCounts] = field(default_factory=dict)
    """What stands in for rows that are not at hand."""

    @cached_property
    def placed(self) -> list[Entrant]:
        """Best first."""
        scored = (each for each in self.entrants if each.scores)
        return sorted(scored, key=lambda each: best_first(each.scores[self.measures[0]]))[
            : self.top
        ]

    @cached_property
    def rankings(self) -> dict[TaskMeasure, Ranking]:
        """The tiers under each measure."""
        check_size(len(self.placed), "test the best of them, with whichk rank --top 100")
        return {
            m: rank((each.scores[m] for each in self.placed), counts=self.counts.get(m))
            for m in self.measures
        }

    @property
    def notes(self) -> Notes:
        """The remarks on each entrant that is placed or has no score."""
        shown = {each.name for each in self.placed}
        return [(e.name, e.notes) for e in self.entrants if e.name in shown or not e.scores]

    @property
    def cautions(self) -> list[str]:
        """What limits the tests."""
        return list(dict.fromkeys(x for each in self.rankings.values() for x in cautions_on(each)))

    def separation(self, measure: TaskMeasure) -> Separation | None:
        """Whether this measure can still tell its leaders apart."""
        return separation(self.rankings[measure].systems, counts=self.counts.get(measure))

    def unbeaten(self, measure: TaskMeasure) -> dict[str, list[str]]:
        """For each resource that two systems record, those that nobody beats on it and on score."""
        scores = {each.name: each.scores[measure].share for each in self.placed}
        costs = {r: {e.name: e.cost[r] for e in self.placed if r in e.cost} for r in RESOURCES}
        return {name: unbeaten(scores, each) for name, each in costs.items() if len(each) > 1}

    def to_json(self) -> dict[str, Any]:
        """The first measure in full, then each measure in brief."""
        first = self.rankings[self.measures[0]]
        names, brief = [each.name for each in first.systems], [*map(self._brief, self.measures)]
        tiers = [ranking.tier_of for ranking in self.rankings.values()]
        return {
            **brief[0],
            "comparisons": [
                {
                    "systems": [names[a], names[b]],
                    "test": each.test,
                    "gap": each.gap,
                    "shared_tasks": each.shared_tasks,
                    "ahead": each.ahead,
                    "behind": each.behind,
                    "p": each.p,
                    "adjusted_p": first.adjusted[a, b],
                }
                for (a, b), each in first.differences.items()
            ],
            "metrics": brief,
            "moves": [
                {"name": name, "tiers": [each[name] for each in tiers]}
                for name in names
                if len({each[name] for each in tiers}) > 1
            ],
            "notes": [*self.cautions, *(f"{who}: {x}" for who, lines in self.notes for x in lines)],
        }

    def _brief(self, measure: TaskMeasure) -> dict[str, Any]:
        ranking, found = self.rankings[measure], self.separation(measure)
        entrants = {each.name: each for each in self.placed}
        return {
            "metric": str(measure),
            "pairs": ranking.pairs,
            "significant_pairs": ranking.significant_pairs,
            "tiers": ranking.names,
            "tests": ranking.tests,
            "different_tasks": ranking.different_tasks,
            "systems": [
                {
                    "name": each.name,
                    "share": float(each.share),
                    "tasks": each.tasks,
                    "interval": each.interval,
                    "cost": {name: entrants[each.name].cost.get(name) for name in RESOURCES},
                    "own_score": entrants[each.name].own_score,
                }
                for each in ranking.systems
            ],
            "unbeaten": self.unbeaten(measure),
            "separation": found and asdict(found),
        }


def standings_of(
    runs: Sequence[Run], measures: Sequence[TaskMeasure], top: int | None = None
) -> Standings:
    """Runs that are on one scale, by these measures or else by pass@1."""
    one_scale([scale_of(run) for run in runs])
    measures = measures or [ONE_TRY]
    return Standings([entrant_of(run, measures) for run in runs], measures, top)


def cautions_on(ranking: Ranking) -> Iterator[str]:
    """What limits one ranking's tests."""
    if ranking.different_tasks:
        sizes = sorted(system.tasks for system in ranking.systems)
        yield (
            f"The systems ran different tasks ({sizes[0]:,} to {sizes[-1]:,} each). Each score is "
            "over its own tasks, and a paired test uses only the tasks that both systems ran."
        )
    if "unpaired" in ranking.tests:
        yield (
            "An unpaired test was used where only counts are known or no task is shared. It "
            "misses differences that per-task outcomes would show."
        )
