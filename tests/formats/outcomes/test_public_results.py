"""Real files against the values that come with them, which were computed without whichk."""

import json

import pytest

from whichk.formats.outcomes import read
from whichk.formats.outcomes.scores import system_under
from whichk.stats import difference, rank
from whichk.stats.measures import ONE_TRY


@pytest.fixture(scope="module")
def results(shared):
    return shared / "data" / "results"


@pytest.fixture(scope="module")
def expected(results):
    return json.loads((results / "expected.json").read_text())


@pytest.fixture(scope="module")
def verified(results):
    path = results / "task-matrices" / "swebench_verified.responses.jsonl"
    return {run.name: system_under(run, ONE_TRY) for run in read([path])}


def files_of(expected, format):
    files = {
        name: f["recomputed"] for name, f in expected["files"].items() if f["format"] == format
    }
    assert files
    return files.items()


def assert_gives(found, values):
    assert (found["tasks"], found["trials"]) == (values["tasks"], values["trials"])
    assert found["passes"] == values.get("successes", 0)
    for curve in ("pass_at_k", "pass_hat_k"):
        assert found[curve] == pytest.approx(values.get(curve, {}), abs=1e-6)
    for tau, share in values.get("cover_at_tau", {}).items():
        assert found["cover"][tau] == pytest.approx(share, abs=1e-6)
    errors = values.get("is_resolved_null", values.get("rows_with_info_error"))
    assert errors in (None, found["errors"])


@pytest.mark.parametrize(
    "format",
    [
        *("tau-bench-results", "tau2-results", "terminal-bench-results", "inspect-log"),
        *("human-eval-results", "cruxeval-results", "hal-upload"),
    ],
)
def test_logs(results, expected, reports, format):
    for name, values in files_of(expected, format):
        [found] = reports(results / name)
        values = values.get("match") or values.get("choice") or values
        if "tasks" in values:
            assert_gives(found, values)
        else:
            tasks_and_passes = (values.get("simulations", 0), values.get("successes", 0))
            assert (found["tasks"], found["passes"]) == tasks_and_passes


def test_terminal_bench_entries_as_folders(results, expected, reports):
    entries = expected["across_files"]["terminal_bench_entries"]
    found = {each["name"]: each for each in reports(results / "terminal-bench")}
    assert found.keys() == entries.keys()
    for name, values in entries.items():
        assert_gives(found[name], values)
        tests = found[name]["unit_tests"]["share"]
        assert tests == pytest.approx(values["unit_test_pass_rate"], abs=1e-6)
        assert len(found[name]["spread"]["runs"]) == 5
    assert round(found["20250911_chaterm_claude-4-sonnet"]["spread"]["standard_error"], 3) == 0.013


def test_matrices(results, expected, reports):
    for name, values in files_of(expected, "response-matrix"):
        found = {each["name"]: [each["passes"], each["tasks"]] for each in reports(results / name)}
        assert found == values["resolved"]
    for name, values in files_of(expected, "count-matrix"):
        found = {each["name"]: each for each in reports(results / name)}
        assert found.keys() == values.keys()
        for system, each in found.items():
            assert_gives(each, values[system])


def test_maps_and_samples(results, expected, reports):
    for name, values in files_of(expected, "id-to-bool"):
        [found] = reports(results / name)
        assert (found["passes"], found["tasks"]) == (values["resolved"], values["ids"])
    for name, values in files_of(expected, "lm-eval-samples"):
        [found] = reports(results / name)
        assert (found["tasks"], found["pass_at_k"]["1"]) == (values["rows"], values["mean"])


@pytest.mark.parametrize(
    ("path", "tasks", "passes", "of"),
    [
        ("swe-bench-harness/run_report.json", None, 73, 500),
        ("swe-bench-harness", 100, 73, 100),
        ("swe-bench-harness/sympy__sympy-23413/report.json", None, 1, 1),
        ("swe-bench-harness/sphinx-doc__sphinx-9711/report.json", None, 0, 1),
        ("swe-bench-submission/vorflux/results/results.json", 500, 442, 500),
        ("swe-bench-submission/vorflux/results/resolved_by_repo.json", None, 442, 500),
        ("swe-bench-submission/vorflux", None, 442, 500),
        ("harbor/result.json", None, 0, 1),
        ("harbor/configure-git-webserver__dg6SgTQ/result.json", None, 0, 1),
        ("harbor", None, 0, 1),
    ],
)
def test_reports(results, reports, path, tasks, passes, of):
    [found] = reports(results / path, tasks=tasks)
    assert (found["passes"], found["trials"]) == (passes, of)


def test_tau_bench_gives_its_published_figures(results, reports):
    [found] = reports(results / "tau-bench" / "gpt-4o-airline.json")
    assert [round(share, 3) for share in found["pass_hat_k"].values()] == [0.42, 0.273, 0.22, 0.2]


@pytest.mark.parametrize("top", [10, 20, 30, 134])
def test_swe_bench_verified_tiers(verified, expected, top):
    values = expected["across_files"]["swebench_verified_tiers"][f"top_{top}"]
    ranking = rank(verified.values(), top)
    assert [len(tier) for tier in ranking.tiers] == values["tier_sizes"]
    assert (ranking.pairs, ranking.significant_pairs) == (
        values["pairs"],
        values["significant_holm"],
    )
    assert min(ranking.adjusted.values()) == pytest.approx(values["min_holm_p"], rel=1e-5, abs=0)


def test_the_published_p_values(verified, expected):
    for pair, (ahead, behind, p) in expected["across_files"]["mcnemar"].items():
        found = difference(*map(verified.get, pair.split(" vs ")))
        assert (found.ahead, found.behind, found.p) == (ahead, behind, pytest.approx(p, abs=1e-6))
