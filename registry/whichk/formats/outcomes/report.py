"""Every figure of one run, as the data that `whichk stats` prints."""

from collections.abc import Sequence
from fractions import Fraction
from math import fsum, sqrt
from statistics import fmean
from typing import Any

from whichk.formats.outcomes.remarks import remarks_on
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.scores import (
    intervals,
    own_score,
    reliability_of,
    rewards_by_task,
    run_shares,
    secure_tally,
    spent,
)
from whichk.stats.estimators import cover, pass_at_curve, pass_hat_curve, passes_and_trials
from whichk.stats.graded import mean_graded_score
from whichk.stats.intervals import tally_interval
from whichk.stats.moments import deviation

# Tenths, quarters and the whole, spelt as the keys that scripts read.
_TAUS = ("0.1", "0.2", "0.25", "0.3", "0.4", "0.5", "0.6", "0.7", "0.75", "0.8", "0.9", "1")

_SET_UP = {"models": "model", "max_steps": "steps"}
"""The keys under `setup` that are not the flat name of their fact."""


def reports(runs: Sequence[Run], ks: Sequence[int] = ()) -> dict[str, Any]:
    """The JSON of `whichk stats`."""
    return {"runs": [report(run, ks) for run in runs]}


def report(run: Run, ks: Sequence[int] = ()) -> dict[str, Any]:
    """None stands for what was not measured, and a curve is empty where there are no trials."""
    tally, secure, own = run.tally, secure_tally(run), run.own_figure
    any_of_k = _keyed({1: fmean(run.shares.values())} if run.shares else pass_at_curve(tally))
    passes, trials = passes_and_trials(tally)
    return {
        "name": run.name,
        "format": run.format,
        "tasks": run.tasks or len(run.shares),
        "trials": None if run.shares else trials,
        "passes": None if run.shares else passes,
        "errors": run.errored,
        "error_policy": run.errors,
        "dropped_tasks": run.dropped_tasks,
        "unlisted_tasks": run.unlisted_tasks,
        "missing": {"tasks": run.missing_tasks, "trials": run.missing_trials},
        "tally": {f"{passes}/{trials}": tasks for (passes, trials), tasks in tally.items()},
        "pass_at_k": any_of_k,
        "pass_hat_k": _keyed(pass_hat_curve(tally)),
        "cover": {tau: float(cover(tally, Fraction(tau)) or 0) for tau in _TAUS if tally},
        "interval": list(tally_interval(tally)) if tally else None,
        **intervals(run, ks),
        "reliability_at_k": any_of_k,
        "secure_reliability_at_k": None if secure is None else _keyed(pass_at_curve(secure)),
        "spread": _spread(run_shares(run)),
        "mean_reward": _mean_reward(run),
        "unit_tests": _unit_tests(run),
        "reliability": reliability_of(run),
        "graded_score": mean_graded_score(run.trials, run.unlisted_tasks),
        "own_score": own_score(run),
        "cost": spent(run),
        "setup": {_SET_UP.get(name, name): fact.value for name, fact in run.facts.items()},
        "published": _keyed(dict(run.published)),
        "headline": own and {"metric": own.label, "share": own.share},
        "notes": remarks_on(run),
    }


def _keyed(curve: dict[int, float]) -> dict[str, float]:
    return {str(k): share for k, share in curve.items()}


def _spread(shares: list[float]) -> dict[str, Any] | None:
    if not shares:
        return None
    mean = fmean(shares)
    spread = deviation(shares, mean)
    return {
        "runs": shares,
        "mean": mean,
        "standard_deviation": spread,
        "standard_error": spread / sqrt(len(shares)),
    }


def _mean_reward(run: Run) -> float | None:
    """The mean over tasks, where some rewards are partial."""
    if run.counts or not run.trials.has_partial_rewards:
        return None
    return fsum(rewards_by_task(run).values()) / run.tasks


def _unit_tests(run: Run) -> dict[str, Any] | None:
    tested = run.trials.measured("tests").measured("tests_passed")
    passed, total = run.unit_tests or (sum(tested["tests_passed"]), sum(tested["tests"]))
    return {"passed": passed, "total": total, "share": passed / total} if total else None
