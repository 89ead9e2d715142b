"""What systems can be ranked by. Each measure is a mean over tasks, so each can be paired."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb
from typing import Self

from whichk.schema.figures import percent
from whichk.schema.metrics import label_of, read_metric
from whichk.schema.problems import WhichkError, plural
from whichk.stats.differences import Rows, System
from whichk.stats.estimators import Tally, fewest_trials
from whichk.stats.graded import CEILING
from whichk.stats.intervals import effective_size, wilson

SECURE = "secure-reliability@k"
CHOICES = "pass@K, pass^K, cover@TAU, secure, reward, capped or graded"

_CEILINGS = {"reward": 1.0, "capped": 1.0, "graded": CEILING}
"""The measures that are no share of passes, with the most that a task can score."""


@dataclass(frozen=True)
class TaskMeasure:
    """A metric with its number. `kind` is spelt as in a claim, or is reward, capped or graded."""

    kind: str = "pass@k"
    k: int = 1
    tau: Fraction = Fraction(1)

    @classmethod
    def parse(cls, label: str) -> Self:
        """The measure that a label such as `pass^4` names."""
        word = label.strip().lower()
        if word in (*_CEILINGS, "secure"):
            return cls(SECURE if word == "secure" else word)
        facts = read_metric(word) or {}
        kind = {"reliability@k": "pass@k"}.get(facts.get("metric", ""), facts.get("metric"))
        k, tau = facts.get("k", ""), facts.get("tau", "")
        if kind in ("pass@k", "pass^k", SECURE) and "n_unit" not in facts and k.isdecimal():
            if int(k):
                return cls(kind, int(k))
        elif len(tau) < 20 and tau.replace(".", "").isdecimal() and 0 < Fraction(tau) <= 1:
            return cls("cover@tau", tau=Fraction(tau))
        fix = f"choose {CHOICES}, with K from 1 and TAU above 0 and up to 1"
        raise WhichkError(f'systems cannot be ranked by "{label}"', fix)

    def __str__(self) -> str:
        if self.kind == SECURE and self.k == 1:
            return "secure"
        return label_of(self.kind, self.k, float(self.tau)) if self.counts_passes else self.kind

    @property
    def counts_passes(self) -> bool:
        """Whether a task's passes and trials are all that it needs."""
        return self.kind not in _CEILINGS

    @property
    def ceiling(self) -> float:
        """The most that a task can score."""
        return _CEILINGS.get(self.kind, 1.0)

    def written(self, score: float | Fraction) -> str:
        """A score as it is printed. Only a share of passes is a percentage."""
        return percent(score) if self.counts_passes else f"{float(score):.3f}"

    def of_task(self, passes: int, trials: int) -> Fraction:
        """The value of a task that has at least k trials."""
        if self.kind == "cover@tau":
            return Fraction(passes >= self.tau * trials)
        if self.kind == "pass^k":
            return Fraction(comb(passes, self.k), comb(trials, self.k))
        return 1 - Fraction(comb(trials - passes, self.k), comb(trials, self.k))

    def check(self, name: str, tally: Tally) -> None:
        """Refuse a k that some task has too few trials for."""
        if (fewest := fewest_trials(tally)) < self.k:
            cause = f"{self} needs {self.k:,} trials of every task, and {name} has a task with"
            fix = f"run more trials, or choose a k of {fewest:,} or less"
            raise WhichkError(f"{cause} {plural(fewest, 'trial')}", fix)

    def interval(self, tally: Tally) -> tuple[float, float]:
        """The 95% interval of its mean over these tasks."""
        return wilson(*self._effective(tally, self._of_cells(tally)))

    def system(self, name: str, tally: Tally, rows: Rows | None = None) -> System:
        """A system under this measure, from its tally and the rows of the tasks that have names."""
        self.check(name, tally)
        one_try = System.from_tally(name, tally, rows)
        if self.k == 1 and self.kind != "cover@tau":
            return one_try
        exact = self._of_cells(tally)
        rounded = {cell: float(value) for cell, value in exact.items()}
        return replace(
            one_try,
            share=Fraction(
                sum(value * tally[cell] for cell, value in exact.items()), one_try.tasks
            ),
            effective_tasks=self._effective(tally, exact)[1],
            rows={},
            values={task: rounded[cell] for task, cell in one_try.rows.items()},
        )

    def _of_cells(self, tally: Tally) -> dict[tuple[int, int], Fraction]:
        return {cell: self.of_task(*cell) for cell, tasks in tally.items() if tasks}

    def _effective(
        self, tally: Tally, values: dict[tuple[int, int], Fraction]
    ) -> tuple[float, float]:
        """A task's n trials are credited with no more than n / k independent tries at k."""
        return effective_size((float(v), self.k / n, tally[c, n]) for (c, n), v in values.items())


ONE_TRY = TaskMeasure()

AS_PUBLISHED = TaskMeasure("score", k=0)
"""Stands for the figures of claims, whichever metric they share."""


def at_each(ks: Iterable[int]) -> list[TaskMeasure]:
    """pass@1, then pass@k and pass^k for each k above 1."""
    more = (TaskMeasure(kind, k) for k in sorted(set(ks) - {1}) for kind in ("pass@k", "pass^k"))
    return [ONE_TRY, *more]


def asked_for(labels: Sequence[str], ks: Sequence[int]) -> list[TaskMeasure]:
    """The measures named, then those at each k. These include pass@1 only if none is named."""
    at_k = at_each(ks)[bool(labels) :] if ks else ()
    return list(dict.fromkeys((*map(TaskMeasure.parse, labels), *at_k)))
