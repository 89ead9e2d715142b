import random
from collections import Counter
from fractions import Fraction
from itertools import combinations
from statistics import fmean

import pytest
from scipy import stats

from tests.stats.simulation import coverage
from whichk.schema import WhichkError
from whichk.stats import System, difference, tally_interval
from whichk.stats.measures import TaskMeasure


def drawn(seed, tasks=40):
    draw = random.Random(seed)
    sizes = (draw.randint(4, 6) for _ in range(tasks))
    return {f"t{task}": (draw.randint(0, n), n) for task, n in enumerate(sizes)}


def under(label, rows, name="a"):
    return TaskMeasure.parse(label).system(name, Counter(rows.values()), rows)


def enumerated(rows, k, passes):
    trials = ([True] * c + [False] * (n - c) for c, n in rows.values())
    return [fmean(map(passes, combinations(each, k))) for each in trials]


@pytest.mark.parametrize(
    ("label", "spelt"),
    [
        ("Pass^4", "pass^4"),
        ("pass_at_10", "pass@10"),
        ("reliability@2", "pass@2"),
        ("cover@0.75", "cover@0.75"),
        ("secure", "secure"),
        ("secure-reliability@3", "secure-reliability@3"),
        ("Capped", "capped"),
    ],
)
def test_a_label_names_a_measure(label, spelt):
    assert str(TaskMeasure.parse(label)) == spelt


@pytest.mark.parametrize(
    "label",
    [
        *("", "pass@0", "pass@k", "pass@1.5", "pass@2+", "cover@0", "cover@80", "maj@8", "avg@8"),
        pytest.param(f"cover@0.{'9' * 5000}", id="endless tau"),
    ],
)
def test_what_outcomes_cannot_give_is_refused(label):
    with pytest.raises(WhichkError, match="cannot be ranked"):
        TaskMeasure.parse(label)


def test_k_above_the_fewest_trials_is_refused():
    with pytest.raises(WhichkError, match="a task with 3 trials"):
        under("pass^4", {"x": (8, 8), "y": (3, 3)})


@pytest.mark.parametrize(("label", "passes"), [("pass@3", any), ("pass^3", all)])
def test_the_test_is_scipys_on_enumerated_values(label, passes):
    a, b = drawn(1), drawn(2)
    left, right = enumerated(a, 3, passes), enumerated(b, 3, passes)
    found, expected = difference(under(label, a), under(label, b)), stats.ttest_rel(left, right)
    assert under(label, a).share == pytest.approx(fmean(left))
    assert found.p == pytest.approx(expected.pvalue)
    assert found.interval == pytest.approx(tuple(expected.confidence_interval()))


def test_cover_has_one_verdict_a_task_and_so_an_exact_test():
    a, b = drawn(3), drawn(4)
    left, right = ([2 * c >= n for c, n in rows.values()] for rows in (a, b))
    split = Counter(zip(left, right, strict=True))
    up, down = split[True, False], split[False, True]
    found = difference(under("cover@0.5", a), under("cover@0.5", b))
    assert (found.test, found.gap) == ("mcnemar", (up - down) / 40)
    assert found.p == pytest.approx(stats.binomtest(up, up + down).pvalue)


def test_graded_values_are_tested_on_their_own_scale():
    draw = random.Random(5)
    a, b = ([draw.uniform(low, low + 1) for _ in range(30)] for low in (2, 0))
    first, second = (System.from_values("s", dict(enumerate(v)), ceiling=3) for v in (a, b))
    expected = stats.ttest_rel(a, b).confidence_interval()
    assert difference(first, second).interval == pytest.approx(tuple(expected))
    assert 2 < first.interval[0] < fmean(a) < first.interval[1] < 3


def test_unnamed_tasks_score_nothing():
    assert System.from_values("a", {"x": 0.5}, unnamed=3).share == Fraction(1, 8)


def test_the_interval_is_wilsons_where_k_is_n_and_the_one_try_interval_where_it_is_one():
    tally = {(4, 4): 11, (2, 4): 20, (0, 4): 9}
    wilson = stats.binomtest(11, 40).proportion_ci(method="wilson")
    assert TaskMeasure("pass^k", 4).interval(tally) == pytest.approx(tuple(wilson))
    assert TaskMeasure("pass^k", 1).interval(tally) == pytest.approx(tally_interval(tally))


@pytest.mark.parametrize("label", ["pass@4", "pass^4", "reward"])
@pytest.mark.parametrize("spread", ["all or nothing", "mixed"])
def test_the_interval_covers_about_95_in_100(label, spread):
    assert 0.92 <= coverage(0.5, spread, 50, 8, 400, measure=TaskMeasure.parse(label)) <= 0.98


def test_the_interval_of_a_reward_allows_for_rare_high_scores():
    assert coverage(0.05, "all or nothing", 30, 1, 400, measure=TaskMeasure("reward")) >= 0.92
