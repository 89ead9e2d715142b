"""What the scripts compute is what the Python computes."""

import random
from fractions import Fraction
from itertools import product

import pytest

from whichk.rules.wording import short_figure
from whichk.schema.figures import Figure, percent
from whichk.stats import System, difference, pair_counts, pass_at_k, pass_hat_k, wilson
from whichk.stats.selection import best_run_gain, one_try_range

SHARES = [0, 0.0005, 0.0625, 0.4125, 0.5, 0.6, 0.994, 1]
FIGURES = ["42.0%", "42,5 %", "<25%", "≥ 7%", "344/489", "~1,024/2,294", "57.99999999999999%"]


def close_to(expected):
    return [pytest.approx(each, abs=1e-9) for each in expected]


@pytest.mark.parametrize(("name", "estimator"), [("passAtK", pass_at_k), ("passHatK", pass_hat_k)])
def test_estimators(run, name, estimator):
    calls = [(n, c, k) for n in (1, 4, 9) for c in range(n + 1) for k in range(1, n + 2)]
    calls += [(200, 37, 100), (10**6, 999_900, 2000), (10**6, 3, 2000)]
    exact = [estimator({(c, n): 1}, k) for n, c, k in calls]
    assert run(f"stats.{name}", calls) == close_to(each and float(each) for each in exact)


@pytest.mark.parametrize(
    ("name", "function", "counts"),
    [
        ("wilson", wilson, [[1, 30, 500, 10**7]]),
        ("oneTryRange", one_try_range, [[1, 2, 100, 10**6]]),
        ("bestRunGain", best_run_gain, [[1, 50, 300, 10**7], [1, 2, 5, 10**4]]),
    ],
)
def test_margins_and_gains(run, name, function, counts):
    calls = list(product(SHARES, *counts))
    assert run(f"stats.{name}", calls) == close_to(function(*call) for call in calls)


def test_figures_are_read_and_shown_alike(run):
    calls, figures = [[text] for text in FIGURES], list(map(Figure, FIGURES))
    assert run("numbers.shareOf", calls) == close_to(float(each.share) for each in figures)
    assert run("numbers.shortFigure", calls) == list(map(short_figure, figures))
    assert run("numbers.percent", [[share] for share in SHARES]) == list(map(percent, SHARES))


def systems(chance):
    for tasks, trials in [(1, 1), (2, 3), (3, 3), (12, 1), (12, 4), (13, 4), (300, 1), (300, 2)]:
        for rate in (0, 0.3, 0.4, 1):
            passes = [sum(chance.random() < rate for _ in range(trials)) for _ in range(tasks)]
            rows = {f"task-{task}": (count, trials) for task, count in enumerate(passes)}
            yield System.from_rows("every task named", rows)
        yield System.from_share("a score alone", Fraction(chance.randint(0, tasks), tasks), tasks)
    for passed in (range(100), range(20, 140)):
        tally = {(1, 1): len(passed), (0, 1): 300 - len(passed)}
        yield System.from_tally("passes named", tally, {f"task-{n}": (1, 1) for n in passed})


def as_result(system):
    sizes = {"tasks": system.tasks, "effective": system.effective_tasks}
    data = {"share": float(system.share), "rows": list(system.rows.items()), **sizes}
    return {"scale": {}, "system": data}


@pytest.mark.parametrize("kept", ["rows", "counts"])
def test_every_test_of_a_gap(run, kept):
    chance = random.Random(1)
    pairs = chance.sample(list(product(systems(chance), repeat=2)), 400)
    calls = [list(map(as_result, pair)) for pair in pairs]
    for (first, second), pair in zip(calls, pairs, strict=True) if kept == "counts" else ():
        first["system"] |= {"rows": [], "pairs": [["other", pair_counts(*pair)]]}
        second["system"] |= {"rows": [], "id": "other"}
    found = run("gaps.gapBetween", calls)
    for got, pair in zip(found, pairs, strict=True):
        gap = difference(*pair)
        counts = [got.get(name) for name in ("test", "tasks", "ahead", "behind")]
        assert counts == [gap.test, gap.shared_tasks, gap.ahead, gap.behind]
        assert [got["p"], *got["interval"]] == close_to([gap.p, *gap.interval])
    assert {got["test"] for got in found} == {"mcnemar", "paired-t", "unpaired"}
