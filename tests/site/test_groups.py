from math import comb
from xml.etree import ElementTree

import pytest

from tests.records import COMPLETE, result, write_registry
from whichk.registry import load
from whichk.rules import assess_all
from whichk.rules.wording import short_figure
from whichk.schema import Figure
from whichk.site import charts, sitemap
from whichk.site.contents import Settings, Site
from whichk.site.groups import grouped
from whichk.site.words import share_of


@pytest.mark.parametrize(
    ("change", "together"),
    [
        ({"k": "{metric: pass^k, k: 1}"}, True),
        ({"variant": "high effort"}, True),
        ({"subset": "{name: verified, tasks: 489}"}, True),
        ({"subset": "{name: verified, tasks: 100}"}, False),
        ({"subset": "{name: lite, tasks: 300}"}, False),
        ({"k": "{metric: pass@k, k: 2}"}, False),
        ({"k": None}, False),
        ({"benchmark_version": "2"}, False),
        ({"variant": "15 steps, a11y tree"}, False),
        ({"partial_credit": "true"}, False),
        ({"badge": "retracted"}, False),
    ],
)
def test_only_scores_on_one_scale_are_grouped(change, together):
    claims = assess_all({"a": result(**COMPLETE), "b": result(**COMPLETE | change)})
    groups, alone = grouped(claims.values())
    assert (len(groups), len(alone)) == ((1, 0) if together else (0, 2))


@pytest.mark.parametrize(
    ("benchmark", "first", "second", "together"),
    [
        ("osworld", {"limits": "{steps: 15}"}, {"variant": "15 steps, high"}, True),
        ("osworld", {"limits": "{steps: 15}"}, {"limits": "{steps: 50}"}, False),
        ("osworld", {"limits": "{steps: 15}"}, {}, False),
        ("swe-bench", {"limits": "{steps: 15}"}, {"limits": "{steps: 50}"}, True),
        ("tau2-bench", {"user_simulator": "GPT-4.1"}, {"user_simulator": "gpt 4.1"}, True),
        ("tau2-bench", {"user_simulator": "gpt-4.1"}, {"user_simulator": "gpt-5"}, False),
        ("tau2-bench", {"variant": "Voice, high"}, {"variant": "high"}, False),
        ("tau2-bench", {"variant": "invoice tool"}, {}, True),
        ("aime", {"variant": "with Python"}, {"variant": "no tools"}, False),
        ("aime", {"variant": "without tools"}, {}, True),
    ],
)
def test_the_catalogue_says_what_changes_a_test(benchmark, first, second, together):
    pair = {"a": first, "b": second}
    claims = assess_all({id_: result(benchmark=benchmark, **own) for id_, own in pair.items()})
    assert bool(grouped(claims.values())[0]) == together


def test_costs_in_different_units_never_share_a_chart():
    units = ["task", "task", "task", "run", "undisclosed"]
    claims = {
        str(n): result(cost=f"{{dollars: {10**n}, per: {per}}}") for n, per in enumerate(units)
    }
    [group], _ = grouped(assess_all(claims).values())
    assert [group.costs.axis.place(point.dollars) for point in group.costs.points] == [0, 50, 100]


@pytest.mark.parametrize("trials", [2, 10, 11, 200, 5000])
def test_a_curve_has_a_few_points_from_one_try_to_all(trials):
    passes = trials // 2
    points = charts.curves({(passes, trials): 3})
    assert (points[0].x, points[-1].x, points[-1].k) == (0, 100, trials)
    assert len(points) <= 10
    for k, _, any_pass, all_pass in points:
        assert all_pass == pytest.approx(comb(passes, k) / comb(trials, k))
        assert any_pass == pytest.approx(1 - comb(trials - passes, k) / comb(trials, k))


def test_one_trial_a_task_gives_no_curve():
    assert charts.curves({(1, 1): 5, (2, 4): 1}) == []


def test_short_forms_never_mislead():
    figures = ["42.0%", "<25%", "57.99999999%", "344/489"]
    assert [short_figure(Figure(f)) for f in figures] == ["42.0%", "<25%", "58.0%", "70.3%"]
    shares = [share_of(count, 1000) for count in (0, 1, 500, 999, 1000)]
    assert shares == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_sitemap_is_split_at_the_protocols_limit(tmp_path):
    write_registry(tmp_path)
    site = Site(load(tmp_path), Settings("Sample", "", "https://example.org/"))
    files = dict(sitemap.sitemaps(site, [f"claims/{n}/" for n in range(50_001)]))
    sizes = {name: len(ElementTree.fromstring(make())) for name, make in files.items()}
    assert sizes == {"sitemap.xml": 2, "sitemap-1.xml": 50_000, "sitemap-2.xml": 1}
