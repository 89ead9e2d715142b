"""What a run's trials give beyond their tally: a score under any measure, reliability and cost."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from statistics import fmean, harmonic_mean

from whichk.formats.outcomes.run import Run
from whichk.schema.problems import WhichkError
from whichk.stats.differences import Rows, System
from whichk.stats.estimators import Tally, fewest_trials
from whichk.stats.graded import graded_by_task
from whichk.stats.measures import ONE_TRY, SECURE, TaskMeasure
from whichk.stats.reliability import Profile, profile
from whichk.stats.trials import grouped

RESOURCES = {"dollars": "cost", "tokens": "tokens", "seconds": "seconds"}
"""What is spent, with its column of `Trials`."""

EVERY_K = 20
"""Up to this many trials of a task, every k is shown, and has an interval."""


def system_under(run: Run, measure: TaskMeasure) -> System:
    """A run that has trials, as the tests take it. Raises if its data cannot give the measure."""
    if run.shares and measure != ONE_TRY:
        cause = f"the number of trials of {run.name} is not stated, so it has no {measure}"
        raise _cannot(run, cause, "give it with --trials")
    if run.shares:
        return System.from_values(run.name, run.shares)
    if run.collapsed and measure != ONE_TRY:
        cause = f"each verdict of {run.name} stands for several trials, so it has no {measure}"
        raise _cannot(run, cause, "give the single trials")
    if measure.kind == SECURE:
        return _secure(run, measure)
    if measure.kind in ("graded", "capped"):
        return _graded(run, measure)
    by_passes = measure if measure.counts_passes else ONE_TRY
    system = by_passes.system(run.name, run.tally, None if run.anonymous else run.rows)
    if measure.counts_passes or not run.trials.has_partial_rewards:
        return system
    values = {**system.by_task, **rewards_by_task(run)}
    return System.from_values(run.name, values, unnamed=run.unlisted_tasks)


def rewards_by_task(run: Run) -> dict[str, float]:
    """The mean reward of each task that has single trials. One that errored earns nothing."""
    rewards = grouped(run.trials["task"], (reward or 0.0 for reward in run.trials["reward"]))
    return {task: fmean(each) for task, each in rewards.items()}


def secure_tally(run: Run) -> Tally | None:
    """The tally of passes known to be secure, if security was judged."""
    if "secure" not in run.trials or run.counts:
        return None
    unlisted = Counter({(0, run.usual_trials): run.unlisted_tasks})
    return dict(Counter(_secure_rows(run).values()) + unlisted)


def _secure_rows(run: Run) -> Rows:
    passing = run.trials.passing
    secure = Counter(passing.where(passing["secure"])["task"])
    return {task: (secure[task], n) for task, (_, n) in run.rows.items()}


def _secure(run: Run, measure: TaskMeasure) -> System:
    tally = secure_tally(run)
    if tally is None or _no_pass_has(run, "secure"):
        cause = f"no pass of {run.name} was judged for security"
        raise _cannot(run, cause, 'add a "secure" column of yes and no, or choose another metric')
    return measure.system(run.name, tally, _secure_rows(run))


def _no_pass_has(run: Run, column: str) -> bool:
    return 0 < len(run.trials.passing) == run.trials.passing.gaps(column)


def _graded(run: Run, measure: TaskMeasure) -> System:
    values = graded_by_task(run.trials, measure.ceiling)
    if not values or _no_pass_has(run, "quality"):
        fix = 'add the columns "quality", "baseline" and "reference", or choose another metric'
        raise _cannot(run, f"{run.name} has no measured quality, so no {measure} score", fix)
    return System.from_values(run.name, values, measure.ceiling, run.unlisted_tasks)


def _cannot(run: Run, cause: str, fix: str) -> WhichkError:
    return WhichkError(cause, fix, next(iter(run.files), None))


def intervals(run: Run, ks: Sequence[int]) -> dict[str, dict[str, tuple[float, float]]]:
    """Those of pass@k and pass^k, at k = 1 and these k or, without any, the usual ones."""
    most = fewest_trials(run.tally)
    usual = range(1, most + 1) if most <= EVERY_K else [most]
    chosen = sorted({1, *(ks or usual)}) if most else []
    TaskMeasure(k=max(chosen, default=0)).check(run.name, run.tally)
    return {
        key: {str(k): TaskMeasure(kind, k).interval(run.tally) for k in chosen}
        for key, kind in (("pass_at_k_interval", "pass@k"), ("pass_hat_k_interval", "pass^k"))
    }


def run_shares(run: Run) -> list[float]:
    """The share passed in each run that covers every task, if there are two or more."""
    trials, held = run.trials, run.unperturbed
    if "run" not in trials or run.counts or len(held) < 2 * run.listed_tasks:
        return []
    runs = grouped(trials["run"], trials.passed)
    runs.pop(None, None)
    sizes = {r: len(runs[r]) for r in runs} if trials is held else Counter(held["run"])
    whole = [passed for label, passed in runs.items() if sizes[label] == run.listed_tasks]
    shares = [sum(passed) / (len(passed) + run.unlisted_tasks) for passed in whole]
    return shares if len(shares) >= 2 else []


def reliability_of(run: Run) -> Profile:
    """The reliability profile."""
    return profile(run.tally, run.trials, run.counted(run.recorded.measured("condition")))


def spent(run: Run) -> dict[str, dict[str, float] | None]:
    """Each resource, over every trial that records it: one that errored was paid for too."""
    found: dict[str, dict[str, float] | None] = dict.fromkeys(RESOURCES)
    for name, column in RESOURCES.items():
        if amounts := run.recorded.measured(column)[column]:
            total = fsum(amounts)
            found[name] = {
                "total": total,
                "per_trial": total / len(amounts),
                "trials": len(amounts),
            }
    return found


def own_score(run: Run) -> float | None:
    """For a benchmark of speed-ups, the figure that it publishes: their harmonic mean."""
    ratios = run.trials.measured("ratio")["ratio"]
    return harmonic_mean(ratios) if ratios else None
