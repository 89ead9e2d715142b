"""Files that give each task's percentage of passes, and not the number of trials."""

import json

import pytest

from tests.formats.outcomes.harness_rows import livecodebench_site, matharena_site
from whichk.schema import load_claim
from whichk.schema.problems import WhichkError

# Two trials a task would give these percentages too.
TASKS = [[1, 1, 1, 1], [1, 0, 1, 0], [0, 0, 0, 0]]
both = pytest.mark.parametrize("make", [livecodebench_site, matharena_site])


@both
def test_without_n_only_pass_at_1_is_known(figures, make):
    found = figures(make(TASKS))
    assert (found["tasks"], found["pass_at_k"]) == (3, {"1": 0.5})
    unknown = ("trials", "passes", "tally", "pass_hat_k", "cover", "interval", "pass_at_k_interval")
    assert not any(found[key] for key in unknown)


@both
def test_a_given_n_gives_the_tally(figures, make):
    assert figures(make(TASKS), trials=4)["tally"] == {"4/4": 1, "2/4": 1, "0/4": 1}
    with pytest.raises(WhichkError, match="no number of passes out of 3"):
        figures(make(TASKS), trials=3)


def test_an_n_in_the_models_name_comes_before_the_option(figures):
    rows = [{"question_id": i, "model": "m (N=1)", "pass@1": 100 * i} for i in (0, 1)]
    assert figures({"performances": rows}, trials=10)["tally"] == {"1/1": 1, "0/1": 1}


def test_trials_are_refused_for_a_file_that_has_its_own(figures):
    with pytest.raises(WhichkError, match="--trials cannot apply"):
        figures("task,passed\na,1\n", trials=4)


@both
def test_such_runs_are_ranked_by_pass_at_1_alone(whichk, write, make):
    paths = [write(make(TASKS), "a.json"), write(make([[1], [1], [0]]), "b.json")]
    assert "50.0%" in whichk("stats", paths[0]).stdout
    assert "50.0%" in whichk("stats", paths[0], "--format", "markdown").stdout
    assert "66.7%" in whichk("rank", *paths).stdout
    refused = whichk("rank", *paths, "--metric", "pass@2")
    assert (refused.exit_code, "--trials" in refused.stderr) == (2, True)


@both
@pytest.mark.parametrize(("options", "has_tally"), [((), False), (("--trials", "4"), True)])
def test_a_claim_never_cites_the_file_for_n(whichk, write, tmp_path, make, options, has_tally):
    (tmp_path / "claims").mkdir()
    path = write(make(TASKS), "site.json")
    done = whichk(
        "import", path, "--benchmark", "sums", "--root", tmp_path, "--format", "json", *options
    )
    id_ = json.loads(done.stdout)["claims"][0]["id"]
    result = load_claim(next(tmp_path.glob(f"claims/*/{id_}.yaml")).read_text()).result
    assert (result.value.share, result.disclosure.n) == (0.5, None)
    assert (result.outcomes is not None) == has_tally
    assert whichk("attach", id_, path, "--root", tmp_path, *options).exit_code == 2 * (
        not has_tally
    )


@both
def test_two_such_files_in_a_folder_stay_apart_and_keep_their_scores(write, reports, make):
    write(make(TASKS), "board/first.json")
    found = reports(write(make(TASKS[:2]), "board/second.json").parent)
    assert [run["pass_at_k"] for run in found] == [{"1": 0.5}, {"1": 0.75}]
