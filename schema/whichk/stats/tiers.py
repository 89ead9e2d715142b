"""Tiers in place of ranks: systems are put in order only where the data tells them apart."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from whichk.stats.differences import Difference, PairCounts, System, Test, difference

ALPHA = 0.05
"""The chance of calling any pair different when none is."""

StoredCounts = Mapping[tuple[str, str], PairCounts]
"""The counts of pairs of systems, by their two names in either order."""


@dataclass(frozen=True)
class Ranking:
    """Systems in tiers, best first, with the tests that put them there."""

    tiers: list[list[System]]
    differences: Mapping[tuple[int, int], Difference]
    """Every pair, by the two positions in `systems`."""

    adjusted: Mapping[tuple[int, int], float]
    """Every pair's p-value after Holm's correction."""

    @property
    def systems(self) -> list[System]:
        """All of them, by score and then by name."""
        return [system for tier in self.tiers for system in tier]

    @property
    def names(self) -> list[list[str]]:
        """The names in each tier."""
        return [[system.name for system in tier] for tier in self.tiers]

    @property
    def tier_of(self) -> dict[str, int]:
        """Each name's tier, from 1."""
        return {name: number for number, tier in enumerate(self.names, 1) for name in tier}

    @property
    def pairs(self) -> int:
        """How many pairs were tested."""
        return len(self.adjusted)

    @property
    def significant_pairs(self) -> int:
        """How many of them differ after the correction."""
        return sum(p < ALPHA for p in self.adjusted.values())

    @property
    def tests(self) -> list[Test]:
        """The tests that were used."""
        return sorted({each.test for each in self.differences.values()})

    @property
    def different_tasks(self) -> bool:
        """Whether some systems are known not to have run the same tasks."""
        systems = self.systems
        return len({system.tasks for system in systems}) > 1 or any(
            systems[a].by_task and systems[b].by_task and each.shared_tasks != systems[a].tasks
            for (a, b), each in self.differences.items()
        )


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values after Holm's step-down correction, in the order given."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for done, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = adjusted[index] = max(highest, min(1.0, (len(p_values) - done) * p_values[index]))
    return adjusted


def best_first(system: System) -> tuple[Fraction, str]:
    """A key that sorts by score and then by name."""
    return -system.share, system.name


def rank(
    systems: Iterable[System], top: int | None = None, counts: StoredCounts | None = None
) -> Ranking:
    """The best `top` systems in tiers. Every pair is tested, so the time grows as top squared.

    A tier starts at its best system and ends before the first that is significantly worse.
    """
    ordered = sorted(systems, key=best_first)[:top]
    pairs = combinations(range(len(ordered)), 2)
    differences = {
        (a, b): difference(ordered[a], ordered[b], stored(counts, ordered[a], ordered[b]))
        for a, b in pairs
    }
    adjusted = dict(zip(differences, holm([each.p for each in differences.values()]), strict=True))
    tiers: list[list[System]] = []
    leader = 0
    for index, system in enumerate(ordered):
        pair = (leader, index)
        if not tiers or (adjusted[pair] < ALPHA and differences[pair].gap > 0):
            leader = index
            tiers.append([])
        tiers[-1].append(system)
    return Ranking(tiers, differences, adjusted)


def stored(counts: StoredCounts | None, first: System, second: System) -> PairCounts | None:
    """The counts of this pair in this order, whichever way round they were kept."""
    if not counts:
        return None
    other_way = counts.get((second.name, first.name))
    return counts.get((first.name, second.name)) or (other_way and other_way.swapped())


def unbeaten(scores: Mapping[str, Fraction], costs: Mapping[str, float]) -> list[str]:
    """The Pareto frontier, cheapest first: no other is as good on both counts and better on one."""
    frontier: list[str] = []
    for name in sorted(costs, key=lambda name: (costs[name], -scores[name], name)):
        last = frontier[-1] if frontier else name
        ties = scores[name] == scores[last] and costs[name] == costs[last]
        if ties or scores[name] > scores[last]:
            frontier.append(name)
    return frontier
