"""Trials in columns, the form in which a million of them are quick to count."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, compress, repeat
from operator import is_not
from typing import Any, Self


@dataclass(frozen=True)
class Trials:
    """Columns of one length. None stands for what was not measured.

    `task` is a name, and `reward` runs from 0 to 1, with None for a trial that ended in an error.
    The other columns are optional: `run`, `secure`, `cost`, `seconds`, `tokens`, `confidence`,
    `condition`, `actions`, `severity`, `quality`, `baseline`, `reference`, `tests_passed`, `tests`
    and `ratio`, which is a speed-up as its benchmark counts it.
    """

    columns: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    _gaps: dict[str, int] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """The trials of all the parts, in order."""
        names = dict.fromkeys(name for part in parts for name in part.columns)
        return cls({name: list(chain(*(part[name] for part in parts))) for name in names})

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def __contains__(self, name: str) -> bool:
        return name in self.columns

    def __getitem__(self, name: str) -> Sequence[Any]:
        return self.columns[name] if name in self.columns else [None] * len(self)

    @cached_property
    def passed(self) -> Sequence[bool]:
        """Only a full reward is a pass."""
        return [reward == 1.0 for reward in self["reward"]]

    @cached_property
    def passing(self) -> Self:
        """The trials that passed."""
        return self.where(self.passed)

    @cached_property
    def has_partial_rewards(self) -> bool:
        """Whether any reward is between a failure and a pass."""
        return not set(self["reward"]) <= {0, 1, None}

    def count(self, name: str) -> tuple[Counter[Any], Counter[Any]]:
        """The passes and the trials for each value of a column."""
        return Counter(compress(self[name], self.passed)), Counter(self[name])

    def where(self, keep: Iterable[object]) -> Self:
        """The trials for which `keep` is true."""
        keep = list(keep)
        return type(self)({name: list(compress(c, keep)) for name, c in self.columns.items()})

    def measured(self, name: str) -> Self:
        """The trials that have a value in this column."""
        if name not in self:
            return type(self)()
        return self.where(map(is_not, self[name], repeat(None))) if self.gaps(name) else self

    def gaps(self, name: str) -> int:
        """How many trials have no value in this column."""
        if name not in self._gaps:
            self._gaps[name] = len([None for value in self[name] if value is None])
        return self._gaps[name]

    def split(self, keys: Sequence[Hashable]) -> dict[Any, Self]:
        """The trials for each key, in one pass however many keys there are."""
        columns = {name: grouped(keys, column) for name, column in self.columns.items()}
        return {
            key: type(self)({name: groups[key] for name, groups in columns.items()})
            for key in next(iter(columns.values()), ())
        }


def grouped(keys: Iterable[Hashable], values: Iterable[Any]) -> dict[Any, list[Any]]:
    """The values for each key."""
    groups: dict[Any, list[Any]] = defaultdict(list)
    deque(map(list.append, map(groups.__getitem__, keys), values), maxlen=0)  # a loop, in C
    return groups


def cells(passes: Mapping[Any, int], trials: Mapping[Any, int]) -> Iterator[tuple[int, int]]:
    """(passes, trials) for each key of `trials`, in its order."""
    return zip(map(passes.get, trials, repeat(0)), trials.values(), strict=True)
