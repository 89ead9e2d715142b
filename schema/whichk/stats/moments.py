"""The mean and the standard deviation of plain numbers."""

from collections.abc import Iterable, Sequence
from math import dist, fsum, sqrt


def mean(values: Iterable[float]) -> float | None:
    """The mean, or None of nothing."""
    listed = list(values)
    return fsum(listed) / len(listed) if listed else None


def deviation(values: Sequence[float], centre: float) -> float:
    """The sample standard deviation about their mean. `statistics.stdev` is exact, and slow."""
    return dist(values, [centre] * len(values)) / sqrt(len(values) - 1)
