"""Independent runs: others' results for the same model and tasks. They change no status."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

from whichk.rules.comparison import Likeness, likenesses
from whichk.rules.conditions import EFFORT, Conditions, conditions_of
from whichk.rules.parties import Party, Relation
from whichk.rules.subject import SetUp, Subject
from whichk.schema.catalogue import Catalogue
from whichk.schema.rubric import RUBRIC

MOST_RUNS = 25
"""Listing every run on every claim would take quadratic room, so the rest are only counted."""


class Other(NamedTuple):
    """Another result."""

    id: str
    subject: Subject
    party: Party


class Counterpart(NamedTuple):
    """Another party's result for the same model and tasks, with how the six items compare."""

    id: str
    subject: Subject
    party: Party
    differs: tuple[str, ...]
    cannot_tell: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        """As `list` and `show` print it."""
        return {
            "id": self.id,
            "percent": self.subject.result.value.percent,
            "differs": list(self.differs),
            "cannot_tell": list(self.cannot_tell),
        }


class _Profile(NamedTuple):
    """A set-up, with the effort taken out of sampling and read as a variant's is."""

    items: tuple[SetUp, ...]
    effort: tuple[object, ...]

    @classmethod
    def of(cls, subject: Subject) -> "_Profile":
        effort = tuple(map(conditions_of(subject).settings.get, EFFORT))
        return cls(tuple(map(_without_effort, subject.set_up)), effort)


@lru_cache(maxsize=1 << 12)
def _without_effort(item: SetUp) -> SetUp:
    return SetUp(tuple(fact for fact in item.facts if fact[0] != "reasoning_effort"), item.whole)


@cache
def _named(
    compared: tuple[Likeness, ...], same_effort: bool
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The items that differ, and those in doubt, as sampling is if one effort is not stated."""
    items = {item.name: likeness for item, likeness in zip(RUBRIC, compared, strict=True)}
    if not same_effort and items["sampling"] == "same":
        items["sampling"] = "cannot tell"
    differs = tuple(name for name in items if items[name] == "different")
    return differs, tuple(name for name in items if items[name] == "cannot tell")


class _Cell:
    """Results by their publisher, so that one's own can be left out without a search."""

    def __init__(self, results: Sequence[Other]) -> None:
        self.count = len(results)
        self.by_publisher: dict[str | None, list[Other]] = {}
        for other in results:
            publisher = other.party.publisher
            self.by_publisher.setdefault(publisher.id if publisher else None, []).append(other)


class _Pool:
    """Results that state the same settings, indexed by whichever of those a seeker states too."""

    def __init__(self) -> None:
        self.members: list[tuple[Conditions, Other]] = []
        self._indexes: dict[tuple[str, ...], dict[Hashable, _Cell]] = {}

    def agreeing(self, sought: Mapping[str, object]) -> _Cell | None:
        shared = tuple(filter(sought.__contains__, self.members[0][0].settings))
        if shared not in self._indexes:
            alike = defaultdict(list)
            for conditions, other in self.members:
                alike[tuple(map(conditions.settings.get, shared))].append(other)
            self._indexes[shared] = {key: _Cell(each) for key, each in alike.items()}
        return self._indexes[shared].get(tuple(map(sought.get, shared)))


class _Field:
    """The results for the same models, tasks and variant."""

    def __init__(self) -> None:
        self.pools: dict[Relation, dict[frozenset[str], _Pool]] = {"maker": {}, "independent": {}}

    def agreeing(self, relation: Relation, sought: Mapping[str, object]) -> list[_Cell]:
        """One side's results that are not known to have other settings."""
        strict = relation == "independent" and self._has_two_modes(sought)
        pools = self.pools[relation].items()
        cells = (
            pool.agreeing(sought) for stated, pool in pools if "thinking" in stated or not strict
        )
        return list(filter(None, cells))

    def at_other_settings(self, ours: Conditions) -> _Cell:
        """Some independent runs that differ in effort, steps or k."""
        pools = self.pools["independent"].values()
        runs = chain.from_iterable(pool.members[:MOST_RUNS] for pool in pools)
        return _Cell([other for theirs, other in runs if not ours.allow(theirs)])

    def _has_two_modes(self, settings: Mapping[str, object]) -> bool:
        """Whether the maker reports the other mode too. A run that names none may be of either."""
        sought = {"thinking": {"on": "off", "off": "on"}.get(str(settings.get("thinking")))}
        pools = self.pools["maker"].items()
        return any("thinking" in stated and pool.agreeing(sought) for stated, pool in pools)


class Beside(NamedTuple):
    """The other parties' results that stand beside one, as `Neighbours` holds them."""

    independent: tuple[Counterpart, ...] = ()
    independent_count: int = 0
    makers: tuple[Counterpart, ...] = ()
    nearby: tuple[Counterpart, ...] = ()


class Counterparts:
    """Finds, for each result, the independent runs and the maker's figures."""

    def __init__(self, results: Iterable[Other], catalogue: Catalogue) -> None:
        self._vague = catalogue.undated
        self._fields: dict[Hashable, _Field] = defaultdict(_Field)
        self._profiles: dict[str, _Profile] = {}
        self._made: dict[Hashable, Counterpart] = {}
        for other in results:
            if other.party.relation and (key := self._key(other.subject)):
                conditions = conditions_of(other.subject)
                pools = self._fields[key, conditions.extras].pools[other.party.relation]
                pool = pools.setdefault(frozenset(conditions.settings), _Pool())
                pool.members.append((conditions, other))

    def of(self, own: Other) -> Beside:
        """Those of one result."""
        conditions, relation = conditions_of(own.subject), own.party.relation
        field = self._fields.get((self._key(own.subject), conditions.extras))
        if field is None:
            return Beside()
        runs, count = self._independent(own, field.agreeing("independent", conditions.settings))
        makers = field.agreeing("maker", conditions.settings) if relation == "independent" else []
        nearby = [field.at_other_settings(conditions)] if relation == "maker" and not runs else []
        return Beside(runs, count, self._first(own, makers), self._first(own, nearby))

    def _independent(self, own: Other, cells: list[_Cell]) -> tuple[tuple[Counterpart, ...], int]:
        """The first few runs that are known to be another party's, and how many there are."""
        publisher = own.party.publisher
        first_party = own.party.relation == "maker" or own.subject.result.run_by == "first-party"
        if not (publisher or first_party):
            return (), 0
        # A run with no publisher on record could be this third party's own.
        same = {publisher.id if publisher else "", "" if first_party else None}
        count = sum(c.count - sum(len(c.by_publisher.get(s, ())) for s in same) for c in cells)
        return self._first(own, cells, same), count

    def _first(
        self, own: Other, cells: list[_Cell], but: Container[str | None] = ()
    ) -> tuple[Counterpart, ...]:
        groups = (runs for cell in cells for by, runs in cell.by_publisher.items() if by not in but)
        found = list(islice(chain.from_iterable(groups), MOST_RUNS)) if cells else []
        found.sort(key=lambda other: (-other.subject.result.value.percent, other.id))
        return tuple(self._compared(own, other) for other in found)

    def _compared(self, own: Other, other: Other) -> Counterpart:
        ours, theirs = self._profile(own), self._profile(other)
        items = _named(likenesses(ours.items, theirs.items), ours.effort == theirs.effort)
        return self._made.setdefault((other.id, items), Counterpart(*other, *items))

    def _profile(self, other: Other) -> _Profile:
        if other.id not in self._profiles:
            self._profiles[other.id] = _Profile.of(other.subject)
        return self._profiles[other.id]

    def _key(self, subject: Subject) -> Hashable:
        """Equal for the same models on the same tasks; None where that cannot be told."""
        scale, models = subject.scale, subject.model_ids
        subset = scale.subset or (None if subject.benchmark.subsets else "full")
        if not (subset and models) or models & self._vague:
            return None
        return models, scale.benchmark, scale.version, subset
