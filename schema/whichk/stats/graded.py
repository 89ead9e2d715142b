"""The graded log score of arXiv 2611.13541: 0 at a task's baseline, 1 at its reference."""

from math import fsum, log

from whichk.stats.trials import Trials, grouped

CEILING = 3.0


def graded_score(quality: float | None, baseline: float, reference: float) -> float:
    """One trial's score. An invalid trial has no quality and scores 0."""
    if quality is None or quality <= 0:
        return 0.0
    span = log(reference) - log(baseline)
    return min(CEILING, max(0.0, (log(quality) - log(baseline)) / span))


def graded_by_task(trials: Trials, ceiling: float = CEILING) -> dict[str, float]:
    """The mean score of each task that has a baseline and a reference. A failed trial is invalid.

    A ceiling of 1 gives the capped score, in which beating the reference earns nothing more.
    """
    if "quality" not in trials:
        return {}
    anchored = trials.measured("baseline").measured("reference")
    qualities = (
        q if ok else None for q, ok in zip(anchored["quality"], anchored.passed, strict=True)
    )
    scores = map(graded_score, qualities, anchored["baseline"], anchored["reference"])
    by_task = grouped(anchored["task"], (min(score, ceiling) for score in scores))
    return {task: fsum(each) / len(each) for task, each in by_task.items()}


def mean_graded_score(trials: Trials, unlisted: int = 0) -> float | None:
    """The mean over the tasks that have a graded score, and the unlisted ones, which failed."""
    scores = graded_by_task(trials).values()
    return fsum(scores) / (len(scores) + unlisted) if scores else None
