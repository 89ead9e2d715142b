"""A group's scores tested against each other, with Compare's own tests."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from whichk.registry.comparing import counts_among, gap_between, system_of
from whichk.registry.loading import Registry
from whichk.rules.assessment import Assessment
from whichk.rules.subject import Subject
from whichk.schema.fields import known
from whichk.schema.figures import bounds
from whichk.site.groups import MOST_SHOWN, Group, ListedResult
from whichk.site.words import dates
from whichk.stats.differences import TEST_NAMES, Difference, System
from whichk.stats.separation import LEADERS, Separation, separation
from whichk.stats.tiers import ALPHA, Ranking, StoredCounts, rank

_VARY_BY_RUN = {"value", "count", "outcomes", "cost", "uncertainty", "also", "failures", "regraded"}
_NOT_COMPARED = {*_VARY_BY_RUN, "disclosure"}  # the latter is compared as a set-up


class Duel(NamedTuple):
    """Two rows, and what Compare says of them."""

    first: ListedResult
    second: ListedResult
    gap: Difference | None

    @property
    def points(self) -> float:
        """How far apart their figures are."""
        return self.first.subject.result.value.percent - self.second.subject.result.value.percent

    @property
    def beyond_noise(self) -> bool:
        """Compare's answer."""
        return bool(self.gap and self.gap.p < ALPHA)

    @property
    def test(self) -> str | None:
        """The test's name."""
        return TEST_NAMES[self.gap.test] if self.gap else None


@dataclass(frozen=True)
class Contest:
    """Some or all of a group's rows, highest first. Only those that are shown are tested."""

    registry: Registry
    title: str
    rows: Sequence[ListedResult]

    @cached_property
    def shown(self) -> dict[str, ListedResult]:
        """The top rows, by id."""
        return {row.each.id: row for row in self.rows[:MOST_SHOWN]}

    @cached_property
    def _systems(self) -> list[System]:
        return [system for id_ in self.shown if (system := system_of(self.registry, id_))]

    @cached_property
    def _counts(self) -> StoredCounts:
        return counts_among(self.registry, list(self.shown))

    @cached_property
    def ranking(self) -> Ranking | None:
        """The tiers, if two rows can be tested."""
        return rank(self._systems, counts=self._counts) if len(self._systems) > 1 else None

    @cached_property
    def separation(self) -> Separation | None:
        """Whether the leaders can still be told apart."""
        return separation(self._systems, counts=self._counts)

    @property
    def leaders_unpaired(self) -> bool:
        """Whether some pair of the leaders has only the unpaired test."""
        pairs = self.ranking.differences.items() if self.ranking else ()
        return any(gap.test == "unpaired" for pair, gap in pairs if max(pair) < LEADERS)

    @property
    def sections(self) -> list[tuple[str, list[ListedResult]]]:
        """The rows under their tiers. One whose noise cannot be told comes after them."""
        rest = dict(self.shown)
        if not self.ranking:
            return [("", list(rest.values()))]
        tiers = enumerate(self.ranking.names, 1)
        sections = [(f"Tier {number}", list(map(rest.pop, ids))) for number, ids in tiers]
        heading = "In no tier: an inexact figure, or no task count"
        return [*sections, (heading, list(rest.values()))] if rest else sections

    @property
    def untested_above(self) -> int:
        """How many rows are higher than the best that could be tested."""
        tested = {system.name for system in self._systems}
        return next((place for place, id_ in enumerate(self.shown) if id_ in tested), 0)

    @cached_property
    def lead(self) -> Duel:
        """First against second."""
        first, second = self.rows[:2]
        return Duel(first, second, gap_between(self.registry, first.each.id, second.each.id))

    @property
    def tests(self) -> list[tuple[str, int]]:
        """How many pairs had each test, the commonest first."""
        gaps = self.ranking.differences.values() if self.ranking else ()
        return Counter(TEST_NAMES[gap.test] for gap in gaps).most_common()

    @property
    def apart_within_tiers(self) -> list[Duel]:
        """The pairs that share a tier although Compare tells them apart."""
        return self._duels(one_tier=True, beyond_noise=True)

    @property
    def level_across_tiers(self) -> list[Duel]:
        """The pairs in different tiers that Compare does not tell apart."""
        return self._duels(one_tier=False, beyond_noise=False)

    def _duels(self, *, one_tier: bool, beyond_noise: bool) -> list[Duel]:
        if not (ranking := self.ranking):
            return []
        ids, tier = [system.name for system in ranking.systems], ranking.tier_of
        return [
            Duel(self.shown[ids[a]], self.shown[ids[b]], gap)
            for (a, b), gap in ranking.differences.items()
            if (gap.p < ALPHA) == beyond_noise and (tier[ids[a]] == tier[ids[b]]) == one_tier
        ]

    @cached_property
    def namesakes(self) -> set[str]:
        """The rows whose labels alone would not tell them from another."""
        labels = {id_: _label(row.each, row.subject) for id_, row in self.shown.items()}
        counts = Counter(labels.values())
        return {id_ for id_, label in labels.items() if counts[label] > 1}

    @property
    def stale(self) -> int:
        """How many rows have counts for each pair that no longer hold."""
        return len(self.shown.keys() & self.registry.pairs.stale.keys())


def contests(registry: Registry, group: Group) -> list[Contest]:
    """The whole group, then each narrower view that would show other rows. Each is tested anew."""
    rows = _folded(group.scores)
    views = {
        "All scores": rows,
        "Hide 2+ attempts": [row for row in rows if not several_attempts(row.subject)],
        "Only with per-task outcomes": [row for row in rows if row.subject.result.outcomes],
    }
    return [
        Contest(registry, title, chosen)
        for title, chosen in views.items()
        if chosen is rows or (len(chosen) > 1 and chosen[:MOST_SHOWN] != rows[:MOST_SHOWN])
    ]


def several_attempts(subject: Subject) -> bool:
    """Whether a submission is known to hold more than one try of a task."""
    attempts = known(subject.result.attempts)
    return attempts is not None and bounds(attempts)[0] > 1


def _folded(scores: Sequence[ListedResult]) -> list[ListedResult]:
    """The best of many runs is partly luck, so the middle one, or the lower of two, stands."""
    alike: dict[Hashable, list[ListedResult]] = defaultdict(list)
    listings = [_listing(score.each, score.subject) for score in scores]
    listed = Counter(listings)
    for score, listing in zip(scores, listings, strict=True):
        alike[listing, listed[listing] > 1 and _set_up(score.subject)].append(score)
    rows = [
        runs[len(runs) // 2]._replace(repeats=[run.each for run in runs]) for runs in alike.values()
    ]
    return sorted(rows, key=lambda row: (-row.subject.result.value.percent, row.each.id))


def _listing(each: Assessment, subject: Subject) -> Hashable:
    """Equal for one named system in one source."""
    result, source = subject.result, next(iter(each.claim.sources), None)
    system = known(result.system)
    if source is None or result.value.qualifier:
        return each.id
    if not ((source.url or source.title) and (system or result.model_names)):
        return each.id
    return system, result.models, source.url, source.title, source.published


def _set_up(subject: Subject) -> str:
    """Equal for results with one date and set-up."""
    result = subject.result
    stated = [fact for name, fact in vars(result).items() if name not in _NOT_COMPARED]
    set_up = [fact for item in subject.set_up for fact in item.facts if fact[0] != "tasks"]
    notes = [getattr(item, "note", None) for item in vars(result.disclosure).values()]
    return repr((stated, set_up, notes))


def _label(each: Assessment, subject: Subject) -> Hashable:
    return subject.who, dates(each)
