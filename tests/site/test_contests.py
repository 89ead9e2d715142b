import json
from itertools import combinations
from pathlib import Path

import pytest

from tests.records import COMPLETE, result_text, write_registry
from whichk.registry import load
from whichk.registry.comparing import gap_between
from whichk.schema.names import slug
from whichk.site.contents import Settings, Site
from whichk.site.contests import contests
from whichk.site.groups import grouped
from whichk.site.pages import benchmarks
from whichk.site.timeline import timeline


@pytest.fixture(scope="module")
def real():
    return Site(load(Path(__file__).parents[2]), Settings("Sample", ""))


def views_of(root, **claims):
    texts = {id_: result_text(**COMPLETE | fields) for id_, fields in claims.items()}
    titled = {id_: text.replace("kind:", "title: A report\n  kind:") for id_, text in texts.items()}
    write_registry(root, **titled)
    registry = load(root)
    [group], _ = grouped(registry.claims.values())
    return group, contests(registry, group)


def link(first, second):
    return f"compare/?a={first}&amp;b={second}"


def test_no_page_contradicts_compare_without_saying_why(real):
    pages, seen = dict(benchmarks.contents(real)), set()
    for id_, claims in real.by_benchmark.items():
        shown = pages[f"benchmarks/{id_}/"]().body.split("<div data-view=")[1:]
        views = [view for group in grouped(claims)[0] for view in contests(real.registry, group)]
        for view, html in zip(views, shown, strict=True):
            ids, tier = list(view.shown), view.ranking.tier_of if view.ranking else {}
            assert len(ids) < 2 or link(*ids[:2]) in html
            kinds = set()
            for first, second in combinations(ids, 2):
                gap = gap_between(real.registry, first, second)
                assert bool(gap) == (first in tier and second in tier)
                if gap and (tier[first] == tier[second]) == (gap.p < 0.05):
                    kinds.add("wk-stricter" if gap.p < 0.05 else "wk-boundary")
            assert kinds == {kind for kind in ("wk-stricter", "wk-boundary") if kind in html}
            seen |= kinds
    assert len(seen) == 2


def test_the_tiers_use_compares_own_test_of_each_pair(real):
    for group in grouped(real.results)[0]:
        if ranking := contests(real.registry, group)[0].ranking:
            ids = [system.name for system in ranking.systems]
            for (a, b), gap in ranking.differences.items():
                assert gap == gap_between(real.registry, ids[a], ids[b])


def test_kept_counts_rank_swe_bench_verified_as_its_outcomes_do(real, shared, whichk):
    matrix = shared / "data/results/task-matrices/swebench_verified.responses.jsonl"
    logs = json.loads(whichk("rank", matrix, "--top", 30, "--format", "json").stdout)
    tiers = [{f"swe-bench-verified-{slug(name)}" for name in tier} for tier in logs["tiers"]]
    [group], _ = grouped(real.registry.claims[id_] for tier in tiers for id_ in tier)
    ranking = contests(real.registry, group)[0].ranking
    assert list(map(set, ranking.names)) == tiers
    assert ranking.significant_pairs == logs["significant_pairs"] == 41


def test_the_registrys_counts_are_fresh(real):
    assert real.registry.pairs.claims
    assert not real.registry.pairs.stale


def test_hiding_several_attempts_ranks_the_rest_anew(tmp_path):
    _, (everything, single) = views_of(
        tmp_path,
        a={"value": "90.0%", "attempts": "2+"},
        b={"value": "60.0%", "attempts": "1"},
        c={"value": "59.0%"},
    )
    assert everything.ranking.names == [["a"], ["b", "c"]]
    assert single.ranking.names == [["b", "c"]]
    assert (everything.lead.beyond_noise, single.lead.beyond_noise) == (True, False)


def test_repeats_share_a_row_under_their_middle_score(tmp_path):
    _, [view] = views_of(
        tmp_path,
        a={"value": "66.0%"},
        b={"value": "62.0%"},
        c={"value": "61.0%", "subset": "{name: verified, tasks: 499}"},
        d={"value": "64.0%", "sampling": "{temperature: 1}"},
        e={"value": '"<25%"'},
    )
    rows = {id_: [each.id for each in row.repeats] for id_, row in view.shown.items()}
    assert list(rows.items()) == [("d", ["d"]), ("b", ["a", "b", "c"]), ("e", ["e"])]
    assert view.namesakes == {"b", "d", "e"}


def test_scores_with_no_subset_on_record_are_tested_as_compare_tests_them(tmp_path):
    unnamed = {"subset": "{tasks: 80}"}
    group, [view] = views_of(tmp_path, a=unnamed, b=unnamed | {"models": "[n]", "value": "10%"})
    assert group.unknowns == ["subset"]
    assert view.ranking.names == [["a"], ["b"]]


def test_a_timeline_marks_each_new_high_and_leaves_out_what_has_no_date(tmp_path):
    runs = {"2024-01-01": 10, "2024-07": 30, "2024-07-20": 20, "2025-02-01": 30, "2025-12-31": 50}
    claims = {when: {"run_date": when, "value": f"{value}%"} for when, value in runs.items()}
    group, _ = views_of(tmp_path, **claims, undated={}, vague={"run_date": "2025"})
    chart = timeline(group.scores)
    assert [point.when for point in chart.points] == list(runs)
    assert [point.record for point in chart.points] == [True, True, False, False, True]
    assert chart.ticks == [(0, "2024"), (50, "2025"), (100, "2026")]
    assert timeline(group.scores[:4]) is None
