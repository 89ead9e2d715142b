import json

import pytest

from tests.formats.outcomes import samples
from tests.records import result_text, write_registry


@pytest.fixture
def ranked(whichk):
    return lambda *given: json.loads(whichk("rank", *given, "--format", "json").stdout)


@pytest.fixture
def folder(tmp_path):
    for name, passes in (("best", 30), ("near", 28), ("far", 10)):
        (tmp_path / f"{name}.csv").write_text(samples.table([[i < passes] for i in range(40)]))
    return tmp_path


def test_files_and_a_lone_folder_give_the_same_tiers(ranked, folder):
    found = ranked(folder)
    assert found == ranked(*folder.iterdir())
    assert found["tiers"] == [["best", "near"], ["far"]]
    assert (found["pairs"], found["significant_pairs"], found["tests"]) == (3, 2, ["mcnemar"])


def test_a_table_that_a_lone_folder_passes_over_is_named(ranked, folder):
    (folder / "misspelt.csv").write_text("task,pased\na,1\n")
    assert "misspelt.csv" in ranked(folder)["notes"][0]


def test_top_limits_the_pairs_that_are_corrected_for(ranked, folder):
    assert ranked(folder, "--top", 2)["comparisons"][0]["adjusted_p"] == pytest.approx(0.5)


def test_different_tasks_and_empty_runs_are_named(whichk, folder):
    (folder / "short.csv").write_text(samples.table([[1]] * 5))
    (folder / "empty.csv").write_text("task,passed\n")
    text = " ".join(whichk("rank", *folder.iterdir()).output.split())
    assert "ran different tasks (5 to 40 each)" in text
    assert "empty: It has no trials" in text


@pytest.mark.parametrize(
    "content",
    ["system,passes,tasks\na,90,100\nb,50,100\n", '{"a": {"4/4": 45, "0/4": 5}, "b": {"2/4": 50}}'],
)
def test_counts_and_tallies_are_labelled_unpaired(whichk, ranked, tmp_path, content):
    (path := tmp_path / "scores").write_text(content)
    assert ranked(path)["tiers"] == [["a"], ["b"]]
    assert "unpaired" in whichk("rank", path).output


def test_claims_are_ranked_by_id(whichk, ranked, tmp_path):
    values = {"a": "70.0%", "b": "69.0%", "c": "40.0%", "bound": '"<25%"'}
    claims = {id_: result_text(value=v, subset="{tasks: 500}") for id_, v in values.items()}
    write_registry(tmp_path, **claims, other=result_text(benchmark="gaia"))
    assert ranked(*values, "--root", tmp_path)["tiers"] == [["a", "b"], ["c"]]
    assert "not on one scale" in whichk("rank", "a", "other", "--root", tmp_path).stderr


def test_logs_of_different_subsets_are_refused(whichk, tmp_path):
    for domain in ("airline", "retail"):
        log = samples.tau2_bench([[1]], domain=domain)
        (tmp_path / f"{domain}.json").write_text(json.dumps(log))
    done = whichk("rank", tmp_path)
    assert (done.exit_code, "not on one scale" in done.stderr) == (2, True)


@pytest.fixture
def write(tmp_path):
    def to_file(header, rows):
        lines = [header, *(",".join(map(str, row)) for row in rows)]
        (path := tmp_path / "trials.csv").write_text("\n".join(lines))
        return path

    return to_file


def shares(found):
    return {each["name"]: each["share"] for each in found["systems"]}


@pytest.fixture
def level(write):
    """Two systems at 50%: one passes half of each task's trials, the other half of the tasks."""
    rows = [("even", t, 4, 2) for t in range(40)] + [("split", t, 4, t % 2 * 4) for t in range(40)]
    return write("system,task,trials,passes", rows)


def test_several_metrics_stand_side_by_side_with_who_moves(ranked, level):
    found = ranked(level, "--metric", "pass@1", "--metric", "pass^4", "--metric", "cover@0.5")
    assert found["tiers"] == [["even", "split"]]
    assert [shares(each) for each in found["metrics"][1:]] == [
        {"split": 0.5, "even": 0},
        {"even": 1, "split": 0.5},
    ]
    assert found["moves"] == [
        {"name": "even", "tiers": [1, 2, 1]},
        {"name": "split", "tiers": [1, 1, 2]},
    ]
    answers = [each["separation"]["answer"] for each in found["metrics"]]
    assert answers == ["too few tasks to tell", "tells them apart", "tells them apart"]


def test_top_chooses_by_the_first_metric_and_k_adds_two_more(ranked, level):
    found = ranked(level, "--metric", "pass^4", "--k", 4, "--top", 1)
    assert {m["metric"]: m["tiers"] for m in found["metrics"]} == {
        "pass^4": [["split"]],
        "pass@4": [["split"]],
    }


@pytest.mark.parametrize("metric", ["pass@5", "secure", "graded", "capped", "speed"])
def test_a_metric_that_the_data_cannot_give_is_an_error(whichk, level, metric):
    done = whichk("rank", level, "--metric", metric)
    assert (done.exit_code, done.stdout, "fix:" in done.stderr) == (2, "", True)


def test_secure_counts_only_passes_that_are_known_to_be_secure(ranked, write):
    rows = [("a", 1, 1, "yes"), ("a", 2, 1, "no"), ("a", 3, 1, ""), ("a", 4, 0, "yes")]
    assert shares(ranked(write("system,task,passed,secure", rows), "--metric", "secure")) == {
        "a": 0.25
    }


@pytest.mark.parametrize("metric", ["secure", "graded"])
def test_one_system_left_unmeasured_is_no_zero(whichk, write, metric):
    rows = [("a", 1, 1, "yes", 2, 1, 4), ("b", 1, 1, "", "", 1, 4)]
    path = write("system,task,passed,secure,quality,baseline,reference", rows)
    assert whichk("rank", path, "--metric", metric).exit_code == 2


def test_reward_is_a_mean_over_tasks_with_errors_and_unlisted_tasks_at_zero(ranked, write):
    path = write("task,reward", [("x", 0.5), ("x", "error"), ("y", 0.75)])
    assert shares(ranked(path, "--metric", "reward", "--tasks", 4)) == {"trials": 0.25}


def test_cost_stands_beside_graded_and_capped_scores(ranked, write):
    systems = [("fast", 16, 3, 900), ("fair", 4, 1, ""), ("dear", 2, 2, 100)]
    rows = [(s, t, 1, q, 1, 4, *cost) for s, q, *cost in systems for t in range(12)]
    path = write("system,task,passed,quality,baseline,reference,cost,tokens", rows)
    graded, capped = ranked(path, "--metric", "graded", "--metric", "capped")["metrics"]
    assert shares(graded) == pytest.approx({"fast": 2, "fair": 1, "dear": 0.5})
    assert capped["tiers"] == [["fair", "fast"], ["dear"]]
    assert graded["unbeaten"] == {"dollars": ["fair", "fast"], "tokens": ["dear", "fast"]}
    assert capped["unbeaten"]["dollars"] == ["fair"]
    assert graded["systems"][1]["cost"] == {"dollars": 1, "tokens": None, "seconds": None}


def test_claims_are_ranked_by_another_metric_from_their_outcomes(whichk, ranked, tmp_path, level):
    root = tmp_path / "registry"
    write_registry(root, **{id_: result_text(value="50.0%") for id_ in ("even", "split")})
    arguments = ("even", "split", "--root", root, "--metric", "pass^4")
    assert whichk("rank", *arguments).exit_code == 2
    for id_ in ("even", "split"):
        whichk("attach", id_, level, "--system", id_, "--root", root)
    assert ranked(*arguments)["comparisons"] == ranked(level, *arguments[-2:])["comparisons"]


@pytest.mark.parametrize(
    ("file", "metric", "expected"),
    [
        ("steady-split", "pass^8", [0.75, 0]),
        ("partial", "reward", [0.9008, 0.0965]),
        ("graded", "graded", [3, 1.585, 0.366]),
    ],
)
def test_systems_level_at_one_try_come_apart(ranked, shared, file, metric, expected):
    path = shared / f"faults/ranking/{file}.csv"
    found = ranked(path, "--metric", metric)
    assert list(shares(found).values()) == pytest.approx(expected, abs=5e-4)
    assert (len(ranked(path)["tiers"]), len(found["tiers"])) == (1, len(expected))
