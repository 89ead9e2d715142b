"""Rows for `Run.counts`, from files that count their trials and do not list them."""

from whichk.formats.outcomes.source import LogSource
from whichk.schema.limits import MAX_TRIALS, MAX_UNLISTED_TASKS
from whichk.stats.differences import Rows
from whichk.stats.estimators import Tally


def checked_counts(
    source: LogSource, where: str | None, task: str, passes: int | None, trials: int | None
) -> tuple[int, int]:
    """A task's passes and trials, once they are known to be possible."""
    if passes is None or trials is None or passes > trials:
        cause = f'the passes and trials of "{task}" are not a count out of a total'
        raise source.error(where, cause, "give whole numbers, with no more passes than trials")
    if trials > MAX_TRIALS:
        cause = f'"{task}" has more trials than the limit of {MAX_TRIALS:,}'
        raise source.error(where, cause, "check that the count is of trials of one task")
    return passes, trials


def check_counted_tasks(source: LogSource, tasks: int) -> None:
    """Refuse more tasks than can be given a row each."""
    if tasks > MAX_UNLISTED_TASKS:
        cause = f"this counts more tasks than the limit of {MAX_UNLISTED_TASKS:,}"
        raise source.error(None, cause, "check that the counts are of tasks")


def unnamed_counts(source: LogSource, tally: Tally) -> Rows:
    """Rows for the tasks of a tally, under numbers in place of names."""
    check_counted_tasks(source, sum(tally.values()))
    checked = {checked_counts(source, None, f"{c}/{n}", c, n): t for (c, n), t in tally.items()}
    rows = (cell for cell, tasks in checked.items() for _ in range(tasks))
    return {str(index): cell for index, cell in enumerate(rows)}


def passed_of(source: LogSource, passes: int, tasks: int) -> Rows:
    """Rows for so many unnamed tasks of one trial each."""
    return unnamed_counts(source, {(1, 1): passes, (0, 1): tasks - passes})
