"""Unbiased estimators over a tally, in exact fractions. Every task has the same weight."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb

Tally = Mapping[tuple[int, int], int]
"""The number of tasks for each (passes, trials)."""


def fewest_trials(tally: Tally) -> int:
    """The smallest n, which is the largest k that can be estimated; 0 if there are no tasks."""
    return min((trials for (_, trials), tasks in tally.items() if tasks), default=0)


def passes_and_trials(tally: Tally) -> tuple[int, int]:
    """The sums of each over all tasks."""
    cells = tally.items()
    return sum(c * tasks for (c, _), tasks in cells), sum(n * tasks for (_, n), tasks in cells)


def pass_hat_k(tally: Tally, k: int) -> Fraction | None:
    """The chance that all of k tries pass (Yao et al. 2024); None if a task has fewer trials."""
    if not 1 <= k <= fewest_trials(tally):
        return None
    ways: Counter[int] = Counter()
    for (passes, trials), tasks in tally.items():
        if tasks:
            ways[trials] += tasks * comb(passes, k)
    total = sum(Fraction(count, comb(trials, k)) for trials, count in ways.items())
    return Fraction(total, sum(tally.values()))


def pass_at_k(tally: Tally, k: int) -> Fraction | None:
    """The chance that any of k tries passes (Chen et al. 2021); None if a task has fewer trials."""
    all_fail = pass_hat_k(_failures(tally), k)
    return None if all_fail is None else 1 - all_fail


def cover(tally: Tally, tau: Fraction) -> Fraction | None:
    """The share of tasks that pass at least tau of their trials; None without trials."""
    if not fewest_trials(tally):
        return None
    tau = Fraction(str(tau))  # so that a float 0.8 means 4/5, not the binary number above it
    covered = sum(tasks for (passes, trials), tasks in tally.items() if passes >= tau * trials)
    return Fraction(covered, sum(tally.values()))


def _failures(tally: Tally) -> Tally:
    """The same tasks, counted by (failures, trials)."""
    return {(trials - passes, trials): tasks for (passes, trials), tasks in tally.items()}


def pass_hat_curve(tally: Tally) -> dict[int, float]:
    """pass^k for every k up to the smallest n."""
    whole = _ONE * sum(tally.values())
    return {k: part / whole for k, part in enumerate(_all_pass(tally), 1)}


def pass_at_curve(tally: Tally) -> dict[int, float]:
    """pass@k for every k up to the smallest n."""
    whole = _ONE * sum(tally.values())
    return {k: (whole - part) / whole for k, part in enumerate(_all_pass(_failures(tally)), 1)}


# Fractions for thousands of k are slow and floats drift, so curves use integers at this scale.
_ONE = 1 << 256


def _all_pass(tally: Tally) -> list[int]:
    """For each k, the sum over tasks of C(c, k) / C(n, k), times `_ONE`."""
    sums = [0] * fewest_trials(tally)
    for (passes, trials), tasks in tally.items():
        part = tasks * _ONE
        for drawn in range(len(sums)):
            if not (part := part and part * (passes - drawn) // (trials - drawn)):
                break
            sums[drawn] += part
    return sums
