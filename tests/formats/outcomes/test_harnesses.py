import json

import pytest

from tests.formats.outcomes import samples
from whichk.schema import WhichkError


def test_an_interrupted_run_says_how_much_is_missing(figures):
    log = samples.tau2_bench([[1, 1], [0], []])
    found = figures(log)
    assert (found["pass_at_k"], found["missing"]) == ({"1": 0.5}, {"tasks": 1, "trials": 3})
    assert "3 of 6 trials and 1 of 3 tasks" in found["notes"][0]
    assert found["setup"].items() >= {"model": "sample-model", "temperature": 0.5}.items()


def test_a_tau2_index_stands_for_its_simulations(figures):
    index = [
        {"task_id": 1, "trial": trial, "reward": reward} for trial, reward in enumerate([1, 0])
    ]
    assert figures({"info": {}, "simulation_index": index})["tally"] == {"1/2": 1}


def test_nameless_simulations_are_tasks_only_if_they_can_be(figures):
    log = samples.tau2_bench([[1], [0]])
    for simulation in log["simulations"]:
        del simulation["task_id"]
    assert figures(log)["tally"] == {"1/1": 1, "0/1": 1}
    log["simulations"] *= 2
    with pytest.raises(WhichkError, match="no task_id"):
        figures(log)


def test_a_list_of_resolved_tasks_asks_for_its_denominator(figures):
    submission = {"resolved": ["a", "b"], "no_logs": ["c"], "no_generation": []}
    with pytest.raises(WhichkError, match="--tasks"):
        figures(submission)
    found = figures(submission, tasks=8)
    assert (found["pass_at_k"], found["errors"]) == ({"1": 0.25}, 1)


def test_inspect_scores_are_chosen_by_name(figures):
    log = samples.inspect_log([["C"], ["P"], [float("nan")]])
    for sample in log["samples"]:
        sample["scores"]["judge"] = {"value": {"safe": "yes", "steps": 12}}
    first = figures(log)
    assert (first["passes"], first["errors"], first["mean_reward"]) == (1, 1, 0.5)
    assert "match, judge.safe, judge.steps" in first["notes"][-1]
    assert figures(log, scorer="judge.safe")["passes"] == 3
    with pytest.raises(WhichkError, match='did you mean "match"'):
        figures(log, scorer="mach")


def test_a_cancelled_inspect_sample_is_missing_and_no_failure(figures):
    log = samples.inspect_log([["C", None]])
    log["samples"][1]["error"]["message"] = "CancelledError('Cancelled via cancel scope')"
    found = figures(log)
    assert (found["tally"], found["missing"]["trials"]) == ({"1/1": 1}, 1)


def test_lm_eval_filters_are_not_trials(figures):
    content = "\n".join(map(json.dumps, samples.lm_eval_rows()))
    assert figures(content)["pass_at_k"] == {"1": 0.5}
    assert figures(content, scorer="exact_match,loose")["pass_at_k"] == {"1": 1}


def test_hal_uses_rewards_or_else_its_two_lists(figures):
    assert figures(samples.hal(resolved_ids=["a"]))["tally"] == {"1/1": 1, "0/1": 1}
    found = figures(samples.hal(a={"reward": 1, "cost": 2}, b="ERROR: timeout"))
    assert (found["passes"], found["errors"], found["cost"]["dollars"]["total"]) == (1, 1, 2)
    assert found["setup"] == {"system": "Loop", "model": "sample-model"}


def test_a_folder_of_repeated_runs_is_one_system(write, reports, tmp_path):
    write("task,trial,passed\na,1,1\nb,1,0\n", "agent/first.csv")
    write({"a": True, "b": True}, "agent/second/results.json")
    write({"temperature": 1}, "agent/config.json")
    [found] = reports(tmp_path / "agent")
    assert (found["name"], found["tally"]) == ("agent", {"2/2": 1, "1/2": 1})
    assert found["spread"]["runs"] == [0.5, 1]
    assert "config.json" in found["notes"][-1]


def test_a_damaged_file_in_a_folder_is_not_passed_over(write, reports, tmp_path):
    write({"a": True}, "first.json")
    write('{"a": tr', "second.json")
    with pytest.raises(WhichkError, match=r"second\.json:1"):
        reports(tmp_path)


def test_logs_of_different_models_stay_apart(write, reports, tmp_path):
    for index, model in enumerate("aab"):
        write(samples.tau2_bench([[1]], model), f"{index}.json")
    assert [(r["setup"]["model"], r["trials"]) for r in reports(tmp_path)] == [("a", 2), ("b", 1)]


def test_folders_that_each_hold_repeats_stay_apart(write, reports, tmp_path):
    for name in ("x/1", "x/2", "y/1", "y/2"):
        write({"a": True}, f"{name}.json")
    assert [(r["name"], r["trials"]) for r in reports(tmp_path)] == [("x", 2), ("y", 2)]


def test_repeated_lists_of_passes_fail_what_they_leave_out(write, reports, tmp_path):
    write({"resolved": ["a", "b"]}, "1/results.json")
    write({"resolved": ["a", "c"]}, "2/results.json")
    [found] = reports(tmp_path, tasks=5)
    assert found["tally"] == {"2/2": 1, "1/2": 2, "0/2": 2}


def test_a_harbor_job_and_its_trials_are_counted_once(write, reports, tmp_path):
    write(samples.harbor([[1], [0]]), "result.json")
    for task, reward in (("t0", 1), ("t1", 0)):
        write(samples.harbor_trial(task, reward), f"{task}__x0/result.json")
        write('{"broken', f"{task}__x0/agent/scratch.json")
    [found] = reports(tmp_path)
    assert (found["trials"], found["cost"]["dollars"]["total"]) == (2, 1)
    assert found["setup"]["scaffold_version"] == "1.2"


def test_instance_reports_add_only_their_tests_to_a_run_report(write, reports, tmp_path):
    write(samples.swe_report(), "run.json")
    write(samples.swe_instance("d", False), "logs/d/report.json")
    [found] = reports(tmp_path)
    assert (found["trials"], found["unit_tests"]["share"]) == (10, 0.75)


def test_a_retried_inspect_log_replaces_the_one_that_broke_off(write, reports, tmp_path):
    for name, verdicts in (("1.json", [[1], [None]]), ("2.json", [[1], [0]])):
        log = samples.inspect_log(verdicts)
        log["eval"]["task_id"] = "same"
        write(log, name)
    [found] = reports(tmp_path)
    assert (found["trials"], found["errors"]) == (2, 0)


def test_a_link_to_a_folder_is_not_followed(write, reports, tmp_path):
    write({"a": True}, "run.json")
    (tmp_path / "again").symlink_to(tmp_path)
    assert reports(tmp_path)[0]["trials"] == 1


@pytest.mark.parametrize("metric", ["acc", "pass@1", "own_check"])
def test_an_lm_eval_document_without_a_score_is_an_errored_trial(figures, metric):
    rows = [
        {"doc_id": doc, "metrics": ["bypass", metric], "bypass": None, metric: mark}
        for doc, mark in enumerate([1, 0, None, 1])
    ]
    run = figures(rows)
    assert (run["tasks"], run["passes"], run["errors"]) == (4, 2, 1)


def test_a_stray_value_among_evalplus_rows_is_a_plain_error(figures):
    with pytest.raises(WhichkError, match="names no task"):
        figures({"eval": [{"base": [["success"]]}, 3]})


def test_a_setting_in_which_repeats_differ_is_named(write, reports):
    for seed, top_p in enumerate((0.5, 1)):
        log = {
            "status": "success",
            "eval": {"task": "gsm8k", "model": "m"},
            "plan": {"config": {"top_p": top_p, "seed": seed}},
            "samples": [{"id": 1, "epoch": 1, "scores": {"match": {"value": "C"}}}],
        }
        folder = write(log, f"runs/{seed}.json").parent
    [run] = reports(folder)
    assert "top_p" not in run["setup"]
    assert run["notes"][-1] == "Not recorded, as the files differ in it: top p."
