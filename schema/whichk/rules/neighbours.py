"""What the rest of a registry has to do with each result.

Everything is grouped once and then looked up, so the cost stays near linear even when every claim
has the same benchmark and model.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from whichk.rules.independence import Counterpart, Counterparts, Other
from whichk.rules.parties import party_of
from whichk.rules.subject import Subject
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.names import slug
from whichk.stats.intervals import wilson

MOST_SHOWN = 5


class Notice(NamedTuple):
    """A finding that affects a benchmark."""

    id: str
    statement: str


@dataclass(frozen=True, slots=True)
class Neighbours:
    """The claims that bear on one result."""

    notices: tuple[Notice, ...] = ()
    replications: tuple[Other, ...] = ()
    """Those that count: third-party, reviewed, not retracted, and measuring the same thing."""
    differing: tuple[Other, ...] = ()
    """The furthest few of the scores for the same model that differ beyond noise."""
    differing_count: int = 0
    independent: tuple[Counterpart, ...] = ()
    """The first few independent runs, highest first."""
    independent_count: int = 0
    makers: tuple[Counterpart, ...] = ()
    """For an independent run, the maker's own figures."""
    nearby: tuple[Counterpart, ...] = ()
    """Where there is no independent run, other parties' runs at other settings."""

    @property
    def shown(self) -> tuple[Counterpart, ...]:
        """The other parties' figures that stand beside this one."""
        return *self.makers, *self.independent, *self.nearby


def affected(name: str, catalogue: Catalogue) -> tuple[str, str | None]:
    """The ids of the benchmark and the subset that an entry of `affects` names."""
    if match := catalogue.find(name):
        return match.benchmark.id, match.subset.id if match.subset else None
    benchmark, _, subset = name.partition("/")
    return slug(benchmark), slug(subset) if subset else None


def neighbours_of(
    claims: Mapping[str, Claim], subjects: Mapping[str, Subject], catalogue: Catalogue
) -> Iterator[tuple[Other, Neighbours]]:
    """Each result, with its neighbours among these claims.

    All but findings have the same models and benchmark, so only such a group is indexed at a time.
    """
    notices, kin = _notices(claims, catalogue), defaultdict(list)
    for id_ in sorted(subjects):
        kin[subjects[id_].model_ids, subjects[id_].scale.benchmark].append(id_)
    for ids in kin.values():
        results = [Other(i, subjects[i], party_of(claims[i], subjects[i], catalogue)) for i in ids]
        standing = [each for each in results if claims[each.id].badge != "retracted"]
        reruns, groups = _reruns(claims, standing), _groups(standing)
        counterparts = Counterparts(standing, catalogue)
        for own in results:
            scale, group = own.subject.scale, groups.get(_same_model(own.subject))
            differing, count = group.apart_from(own.subject) if group else ((), 0)
            found, rerun = notices(scale.benchmark, scale.subset), reruns.get(own.id, ())
            yield (
                own,
                Neighbours(found, _alike(own, rerun), differing, count, *counterparts.of(own)),
            )


def _alike(own: Other, reruns: Sequence[Other]) -> tuple[Other, ...]:
    measured = reruns and _measurement(own.subject)
    return tuple(run for run in reruns if measured and _measurement(run.subject) == measured)


def _notices(
    claims: Mapping[str, Claim], catalogue: Catalogue
) -> Callable[[str, str | None], tuple[Notice, ...]]:
    """Gives the findings on a benchmark as a whole, and then those on one of its subsets."""
    filed = defaultdict(list)
    for id_ in sorted(id_ for id_, claim in claims.items() if claim.affects):
        if (claim := claims[id_]).badge != "retracted":
            for place in {affected(name, catalogue) for name in claim.affects}:
                filed[place].append(Notice(id_, claim.statement or ""))

    @cache
    def on(benchmark: str, subset: str | None) -> tuple[Notice, ...]:
        return tuple(dict.fromkeys([*filed[benchmark, None], *filed[benchmark, subset]]))

    return on


def _reruns(claims: Mapping[str, Claim], results: Iterable[Other]) -> Mapping[str, list[Other]]:
    """Others' reviewed reruns, by the id of the original."""
    reruns = defaultdict(list)
    for each in results:
        original, by_others = each.subject.result.replicates, each.party.relation == "independent"
        if original and original != each.id and by_others and claims[each.id].badge != "unreviewed":
            reruns[original].append(each)
    return reruns


def _groups(results: Iterable[Other]) -> dict[Hashable, "_Group"]:
    alike = defaultdict(list)
    for each in results:
        if key := _same_model(each.subject):
            alike[key].append(each)
    return {key: _Group(others) for key, others in alike.items() if len(others) > 1}


def _measurement(subject: Subject) -> Hashable:
    """Equal for results that measure the same thing; None where that cannot be told."""
    headline = subject.headline
    pinned = headline.metric and (isinstance(headline.k, int) or headline.tau)
    if not (pinned and subject.models) or headline.value.qualifier:
        return None
    return subject.scale, subject.model_ids


def _same_model(subject: Subject) -> Hashable:
    placed = subject.scale.subset or not subject.benchmark.subsets
    if not (placed and subject.tasks and (measured := _measurement(subject))):
        return None
    return measured, slug(subject.variant or "")


def _noise(subject: Subject) -> tuple[float, float]:
    """The 83% Wilson interval: z divided by √2 is the same as twice the tasks."""
    return wilson(float(subject.result.value.share), 2 * (subject.tasks or 0))


class _Group:
    """Scores for one model, sorted from each end so that a bisection counts those beyond noise."""

    def __init__(self, others: list[Other]) -> None:
        noise = {other.id: _noise(other.subject) for other in others}
        self._lowest = sorted(others, key=lambda other: noise[other.id][1])
        self._highest = sorted(others, key=lambda other: -noise[other.id][0])
        self._tops = [noise[other.id][1] for other in self._lowest]
        self._bottoms = [-noise[other.id][0] for other in self._highest]

    def apart_from(self, subject: Subject) -> tuple[tuple[Other, ...], int]:
        low, high = _noise(subject)
        below, above = bisect_left(self._tops, low), bisect_left(self._bottoms, -high)
        ends = self._lowest[: min(below, MOST_SHOWN)] + self._highest[: min(above, MOST_SHOWN)]
        own = subject.result.value.percent
        ends.sort(key=lambda other: -abs(other.subject.result.value.percent - own))
        return tuple(ends[:MOST_SHOWN]), below + above
