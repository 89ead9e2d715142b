"""What a reader must know to take a run's figures rightly."""

from collections.abc import Iterator, Sequence

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.scores import RESOURCES
from whichk.schema.problems import plural
from whichk.stats.graded import graded_by_task
from whichk.stats.measures import TaskMeasure


def remarks_on(run: Run, *, errors: bool = True) -> list[str]:
    """How its trials were counted, then its reader's notes. `errors` is for the errored trials."""
    return [*(_on_errors(run) if errors else ()), *_on_gaps(run), *run.notes]


def _on_errors(run: Run) -> Iterator[str]:
    errored = plural(run.errored, "errored trial")
    if run.errored and run.errors == "fail":
        yield f"{errored} counted as failed; --errors drop leaves them out."
    elif run.errored:
        kept = f"{run.tasks:,} of {plural(run.tasks + run.dropped_tasks, 'task')}"
        yield f"{errored} dropped: the figures are over {kept}."


def _on_gaps(run: Run) -> Iterator[str]:
    missing = (
        (run.missing_trials, len(run.unperturbed), "trial"),
        (run.missing_tasks, run.listed_tasks + run.unlisted_tasks, "task"),
    )
    if gaps := [f"{gap:,} of {plural(gap + there, noun)}" for gap, there, noun in missing if gap]:
        yield f"The run is incomplete. Missing: {' and '.join(gaps)}."
    if run.unlisted_tasks:
        unlisted = f"{run.unlisted_tasks:,} of {plural(run.total or 0, 'task')}"
        yield f"Not listed in the file, and counted as failed: {unlisted}."
    elif untried := sum(not trials for _, trials in run.counts.values()):
        yield f"Left out of the figures: {plural(untried, 'task')} with no trials."
    if "secure" in run.trials and (unjudged := run.trials.passing.gaps("secure")):
        yield f"Not judged for security, so not secure: {unjudged:,} of the passes."
    if run.totals_only:
        yield "The file has the run's totals, and no per-task outcomes."
    if run.collapsed:
        yield "Each verdict stands for several trials, so this is no one-try rate."


def remarks_under(run: Run, measures: Sequence[TaskMeasure]) -> Iterator[str]:
    """Further remarks, for a run that is set beside others under these measures."""
    kinds, trials = {measure.kind for measure in measures}, run.trials
    if kinds & {"graded", "capped"}:
        if left_out := len(run.rows) - len(graded_by_task(trials)):
            yield f"Not graded, for want of a baseline or a reference: {plural(left_out, 'task')}."
        if unmeasured := trials.passing.gaps("quality"):
            yield f"Without a quality, and so graded 0: {unmeasured:,} of the passes."
    if "reward" not in kinds and trials.has_partial_rewards:
        yield "Some rewards are partial, and only a full one passes; see --metric reward."
    for name, column in RESOURCES.items():
        whole = len(run.recorded)
        if 0 < (known := whole - run.recorded.gaps(column)) < whole:
            yield f"The {name} are over the {known:,} of {whole:,} trials that record them."
