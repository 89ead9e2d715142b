import json

from tests.formats.outcomes import samples
from whichk.intake.log_audit import audit_document_or_logs


def test_each_run_of_a_folder_of_logs_is_a_result(tmp_path):
    for domain, trials in (("airline", [[1, 0]]), ("retail", [[1, 1]])):
        log = samples.tau2_bench(trials, domain=domain)
        (tmp_path / f"{domain}.json").write_text(json.dumps(log))
    results = [each.claim.result for each in audit_document_or_logs(tmp_path, None).headlines]
    assert [(r.value.percent, r.disclosure.n.count) for r in results] == [(50, 2), (100, 2)]


def test_a_manuscript_comes_before_the_tables_beside_it(tmp_path):
    (tmp_path / "paper.md").write_text("Our agent resolves 40% of SWE-bench Lite.")
    (tmp_path / "trials.csv").write_text("task,passed\na,1\n")
    [headline] = audit_document_or_logs(tmp_path, None).headlines
    assert headline.claim.result.value.percent == 40


def test_a_log_that_names_no_benchmark_needs_one(whichk, tmp_path):
    (path := tmp_path / "trials.csv").write_text("task,passed\na,1\nb,0\n")
    command = ("audit", path, "--statement", "markdown")
    assert "--benchmark" in whichk(*command).stderr
    assert "50.0%" in whichk(*command, "--benchmark", "gaia").stdout


def test_errors_are_stated_as_dropped_where_the_logs_own_figure_drops_them(tmp_path):
    log = samples.inspect_log([[1], [0], [None]])
    log["results"] = {"scores": [{"name": "match", "metrics": {"accuracy": {"value": 0.5}}}]}
    (path := tmp_path / "log.json").write_text(json.dumps(log))
    [headline] = audit_document_or_logs(path, None).headlines
    outcomes = headline.claim.result.outcomes
    assert (headline.claim.result.value.percent, sum(outcomes.tally.values())) == (50, 2)
