import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from scipy import stats

from whichk.stats import System, difference, rank
from whichk.stats.differences import pair_counts
from whichk.stats.separation import separation
from whichk.stats.tiers import unbeaten


def passing(name, passed, tasks):
    return System.from_rows(name, {f"t{i}": (int(i in passed), 1) for i in range(tasks)})


def field(trials, tasks=200):
    draw = random.Random(0)
    hardness = [draw.random() for _ in range(tasks)]

    def row(skill, hard):
        return sum(draw.gauss(skill, 0.2) > hard for _ in range(trials)), trials

    return [
        System.from_rows(f"s{skill}", {f"t{i}": row(skill, h) for i, h in enumerate(hardness)})
        for skill in (0.5, 0.52, 0.6, 0.7, 0.71)
    ]


@pytest.mark.parametrize(
    ("shares", "tasks", "answer"),
    [
        ((0.8, 0.6), 500, "tells them apart"),
        ((1.0, 0.6), 500, "tells them apart"),
        ((0.8, 0.6), 20, "too few tasks to tell"),
        ((1.0, 1.0), 5, "too few tasks to tell"),
        ((0.93, 0.929), 10_000, "too few tasks to tell"),
        ((0.99, 0.98), 500, "no room left"),
        ((0.99, 0.98, 0.4), 500, "no room left"),
        ((0.01, 0.0), 200, "too hard to tell"),
    ],
)
def test_too_few_tasks_is_kept_apart_from_no_room(shares, tasks, answer):
    found = separation(System.from_share(str(i), s, tasks) for i, s in enumerate(shares))
    assert (found.answer, found.all_pass) == (answer, None)
    assert found.headroom == pytest.approx(1 - shares[0])


def test_one_system_gives_no_answer_and_five_tasks_detect_no_gap():
    assert separation([passing("a", {1}, 5)]) is None
    assert separation([passing("a", range(5), 5), passing("b", (), 5)]).detectable_gap is None


def test_unanimous_tasks_are_counted_among_the_leaders_alone(monkeypatch):
    monkeypatch.setattr("whichk.stats.separation.LEADERS", 2)
    systems = [passing("a", range(7), 10), passing("b", range(2, 8), 10), passing("c", {9}, 10)]
    found = separation(systems)
    assert (found.leaders, found.shared_tasks, found.all_pass, found.all_fail) == (2, 10, 5, 2)


def test_failures_without_names_are_unanimous_too():
    tally = {(1, 1): 2, (0, 1): 8}
    systems = [System.from_tally(n, tally, {"both": (1, 1), n: (1, 1)}) for n in "ab"]
    assert (separation(systems).all_pass, separation(systems).all_fail) == (1, 7)


@pytest.mark.parametrize(("tasks", "split"), [(500, 60), (100, 30), (200, 16)])
def test_mcnemars_exact_power_at_the_detectable_gap_is_about_80_percent(tasks, split):
    pair = [passing("a", range(split // 2), tasks), passing("b", range(split // 2, split), tasks)]
    lean, power = (1 + separation(pair).detectable_gap * tasks / split) / 2, 0
    for differing in range(1, 2 * split):
        rejects = [c for c in range(differing + 1) if 2 * c > differing]
        rejects = stats.binom.pmf(rejects, differing, lean)[
            2 * stats.binom.sf([c - 1 for c in rejects], differing, 0.5) < 0.05
        ]
        power += stats.binom.pmf(differing, tasks, split / tasks) * rejects.sum()
    assert 0.78 <= power <= 0.87


def test_the_t_tests_power_at_the_detectable_gap_is_80_percent():
    a, b = field(trials=4, tasks=60)[:2]
    error = stats.sem([a.by_task[task] - b.by_task[task] for task in a.rows])
    shift = separation([a, b]).detectable_gap / error
    assert stats.nct.sf(stats.t.ppf(0.975, 59), 59, shift) == pytest.approx(0.8, abs=0.01)


def test_the_unpaired_tests_power_at_the_detectable_gap_is_about_80_percent():
    gap = separation(System.from_share(name, 0.7, 500) for name in "ab").detectable_gap
    draws = [
        stats.binom.rvs(500, 0.7 + sign * gap / 2, size=1000, random_state=sign + 1)
        for sign in (1, -1)
    ]
    pairs = (
        [System.from_share("", c / 500, 500) for c in pair] for pair in zip(*draws, strict=True)
    )
    assert sum(difference(*pair).p < 0.05 for pair in pairs) == pytest.approx(800, abs=40)


@pytest.mark.parametrize("trials", [1, 4])
def test_stored_counts_give_what_the_rows_give(trials):
    whole = field(trials)
    counts = {(a.name, b.name): pair_counts(a, b) for a, b in combinations(whole, 2)}
    bare = [System.from_tally(each.name, Counter(each.rows.values())) for each in whole]
    assert rank(bare, counts=counts).differences == rank(whole).differences
    assert rank(bare).tests == ["unpaired"]
    assert separation(bare, counts=counts).detectable_gap == separation(whole).detectable_gap


@pytest.mark.parametrize("seed", range(20))
def test_the_unbeaten_are_those_that_no_other_dominates(seed):
    draw = random.Random(seed)
    points = {str(i): (Fraction(draw.randint(0, 4)), draw.randint(0, 4)) for i in range(8)}
    expected = {
        name
        for name, (score, cost) in points.items()
        if not any(s >= score and c <= cost and (s, c) != (score, cost) for s, c in points.values())
    }
    scores, costs = ({name: point[i] for name, point in points.items()} for i in (0, 1))
    assert set(unbeaten(scores, costs)) == expected
