"""95% intervals. The task is the unit: more trials of the same tasks are not more tasks."""

from collections.abc import Iterable
from math import fsum, hypot, sqrt

from whichk.stats.estimators import Tally

Z = 1.959963984540054
"""The 97.5th percentile of the normal distribution."""

# A few tasks give a poor estimate of how much tasks differ. It is pulled toward the worst case,
# in which every task always passes or always fails, with the weight of this many tasks.
_PRIOR_TASKS = 2


def wilson(share: float, tasks: float) -> tuple[float, float]:
    """Wilson's score interval for a share of tasks. With no tasks it is 0 to 1."""
    if tasks <= 0:
        return 0.0, 1.0
    weight = Z * Z / tasks
    centre = (share + weight / 2) / (1 + weight)
    half = sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    return (
        max(0.0, centre - half) if share > 0 else 0.0,
        min(1.0, centre + half) if share < 1 else 1.0,
    )


def effective_tasks(tally: Tally) -> tuple[float, float]:
    """The one-try rate, and the number of one-trial tasks that would measure it as precisely.

    That is the number of tasks at one trial each, and never more than the number of trials.
    """
    return effective_size((passes / n, 1 / n, tasks) for (passes, n), tasks in tally.items() if n)


def effective_size(cells: Iterable[tuple[float, float, int]]) -> tuple[float, float]:
    """The mean of values from 0 to 1, and how many passes and failures would be as precise.

    A cell is a task's value, the least ratio of its variance to that of one pass or failure,
    and how many tasks are like it.
    """
    cells = [cell for cell in cells if cell[2]]
    count = sum(tasks for _, _, tasks in cells)
    if not count:
        return 0.0, 0.0
    share = fsum(value * tasks for value, _, tasks in cells) / count
    if all(value in (0, 1) for value, _, _ in cells) or not 0 < share < 1:
        return share, count
    variance = fsum((value - share) ** 2 * tasks for value, _, tasks in cells) / count
    if_tasks_were_alike = fsum(least * tasks for _, least, tasks in cells) / count
    ratio = max(variance / (share * (1 - share)), if_tasks_were_alike)
    return share, count * (count + _PRIOR_TASKS) / (count * ratio + _PRIOR_TASKS)


def tally_interval(tally: Tally) -> tuple[float, float]:
    """The interval for the one-try rate: Wilson's, at the effective number of tasks."""
    return wilson(*effective_tasks(tally))


def gap_interval(
    share_a: float, tasks_a: float, share_b: float, tasks_b: float
) -> tuple[float, float]:
    """The interval for a - b when the two are not paired (Newcombe 1998, method 10)."""
    low_a, high_a = wilson(share_a, tasks_a)
    low_b, high_b = wilson(share_b, tasks_b)
    gap = share_a - share_b
    return (
        gap - hypot(share_a - low_a, high_b - share_b),
        gap + hypot(high_a - share_a, share_b - low_b),
    )
