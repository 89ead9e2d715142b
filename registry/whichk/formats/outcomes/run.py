"""The one type that every outcomes format is read into."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import Literal, NamedTuple

from whichk.schema.facts import Facts
from whichk.schema.metrics import label_of
from whichk.stats.differences import Rows
from whichk.stats.estimators import Tally
from whichk.stats.trials import Trials, cells

Policy = Literal["fail", "drop"]


class Headline(NamedTuple):
    """The figure that a log leads with. Its metric is None if whichk has no name for it."""

    share: float
    metric: str | None = None
    k: int | None = None
    tau: float | None = None

    @property
    def label(self) -> str | None:
        """The metric with its number, as in pass^2."""
        return self.metric and label_of(self.metric, self.k, self.tau)


@dataclass(frozen=True)
class Run:
    """One system's outcomes on one benchmark. A reader gives `recorded`, `counts` or `shares`."""

    name: str
    format: str
    recorded: Trials = field(default_factory=Trials, repr=False)
    """Every trial in the files, with the errored and the perturbed ones."""

    counts: Rows = field(default_factory=dict, repr=False)
    """(passes, trials) by task, from files that do not list single trials."""

    total: int | None = None
    """The denominator, if one is given. Tasks short of it failed, and have no names."""

    errors: Policy = "fail"
    facts: Facts = field(default_factory=Facts)
    published: Mapping[int, float] = field(default_factory=dict)
    """The pass@k figures that the log itself gives, by k."""

    headline: Headline | None = None
    """The log's leading figure, where that is not one of `published`, or not the first."""

    totals_only: bool = False
    """True if the run ended and its file keeps figures and no trials."""

    shares: Mapping[str, float] = field(default_factory=dict, repr=False)
    """Each task's share of passes, where n is unknown. Such a run has pass@1 and no trials."""

    given_trials: bool = False
    """True if n is the user's word, which the file is no evidence for."""

    filed_as: str | None = None
    """Set where claims filed from such a file have no model in their key, which must stay so.

    It is the name in the key, or empty for the run's own.
    """

    planned_tasks: int | None = None
    planned_repeats: int | None = None
    """Trials for each task, as the harness was told."""

    missing_trials: int = 0
    """Trials that were planned and are not in the files."""

    unit_tests: tuple[int, int] | None = None
    """Unit tests passed and run, where they are known apart from `recorded`."""

    anonymous: bool = False
    """True if the file does not name its tasks, so the names here only tell them apart."""

    collapsed: bool = False
    """True if each verdict stands for several trials."""

    fragment: bool = False
    """True if it was read from files of one trial each, which a run's own report also counts."""

    setting: str = ""
    """What tells it from other runs of the same system in its file, such as a temperature."""

    retry_key: str | None = None
    """Equal for a log that broke off and the later log that took it up."""

    notes: tuple[str, ...] = ()
    files: Mapping[Path, str] = field(default_factory=dict)
    """The SHA-256 of each file that was read."""

    @property
    def own_figure(self) -> Headline | None:
        """The figure that the log leads with, if it gives any."""
        k = min(self.published, default=0)
        return self.headline or (Headline(self.published[k], "pass@k", k) if k else None)

    @cached_property
    def unperturbed(self) -> Trials:
        """The trials under no fault or other condition, with those that errored."""
        trials = self.recorded
        return trials.where(not c for c in trials["condition"]) if "condition" in trials else trials

    def counted(self, trials: Trials) -> Trials:
        """Those of these trials that the policy on errors keeps."""
        return trials.measured("reward") if self.errors == "drop" else trials

    @cached_property
    def trials(self) -> Trials:
        """The trials that the figures are over."""
        return self.counted(self.unperturbed)

    @cached_property
    def errored(self) -> int:
        """How many trials ended in an error, with no verdict."""
        return self.unperturbed.gaps("reward")

    @cached_property
    def _tried(self) -> Counter[str]:
        tried = Counter(self.trials["task"])
        tried.update({task: trials for task, (_, trials) in self.counts.items() if trials})
        return tried

    @cached_property
    def _passes(self) -> Counter[str]:
        passes = Counter(compress(self.trials["task"], self.trials.passed))
        passes.update({task: passed for task, (passed, _) in self.counts.items()})
        return passes

    @cached_property
    def rows(self) -> Rows:
        """(passes, trials) for each task that the files list."""
        return dict(zip(self._tried, cells(self._passes, self._tried), strict=True))

    @cached_property
    def listed_tasks(self) -> int:
        """How many tasks the files list, before any is dropped for its errors."""
        if self.trials is self.unperturbed:
            return len(self._tried)
        return len({*self.unperturbed["task"], *self._tried})

    @property
    def unlisted_tasks(self) -> int:
        """How many tasks count as failed because the denominator has them and the files do not."""
        return max(0, (self.total or 0) - self.listed_tasks)

    @cached_property
    def usual_trials(self) -> int:
        """The commonest n, which is what an unlisted task is taken to have failed."""
        commonest = Counter(self._tried.values()).most_common(1)
        return commonest[0][0] if commonest else 1

    @cached_property
    def tally(self) -> Tally:
        """The number of tasks for each (passes, trials)."""
        if len(self._tried) == len(self.trials) and not self.counts:  # one trial each
            passes = sum(self.trials.passed)
            tally = Counter({(1, 1): passes, (0, 1): len(self.trials) - passes})
        else:
            tally = Counter(cells(self._passes, self._tried))
        if self.unlisted_tasks:
            tally[0, self.usual_trials] += self.unlisted_tasks
        return dict(sorted((+tally).items(), reverse=True))

    @property
    def tasks(self) -> int:
        """How many tasks the figures are over."""
        return sum(self.tally.values())

    @property
    def dropped_tasks(self) -> int:
        """How many tasks left the denominator because every trial of theirs was dropped."""
        return self.listed_tasks - len(self._tried)

    @property
    def missing_tasks(self) -> int:
        """How many tasks were planned and have no place in the figures."""
        if self.totals_only:
            return 0
        return max(0, (self.planned_tasks or 0) - self.listed_tasks - self.unlisted_tasks)
