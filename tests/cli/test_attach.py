import json
from hashlib import sha256

import pytest

from tests.formats.outcomes import samples
from tests.records import result_text, write_registry
from whichk.registry import revising
from whichk.registry.task_rows import stored_rows
from whichk.schema import load_claim

LOG = samples.tau2_bench([[1, 1], [1, 0], [0, 0], [0, 0]])
FIELDS = {
    "benchmark": "tau2-bench",
    "value": "37.5%",
    "models": "[sample-model]",
    "k": "{metric: pass^k, k: 1}",
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "claims" / "d" / "a.yaml"


@pytest.fixture
def attach(whichk, tmp_path, path):
    """Attach to a new claim with these fields, or again to the one that is there."""

    def attach(content, *options, **fields):
        if not path.exists():
            write_registry(tmp_path, a="# by hand\n" + result_text(**FIELDS | fields))
        log = tmp_path / "log"
        log.write_text(content if isinstance(content, str) else json.dumps(content))
        done = whichk("attach", "a", log, "--root", tmp_path, "--format", "json", *options)
        said = json.loads(done.stdout) if done.stdout else done.stderr
        return done.exit_code, said, load_claim(path.read_text())

    return attach


def test_the_tally_policy_digest_and_rows_are_recorded(attach, path, whichk, tmp_path):
    status, said, claim = attach(LOG)
    outcomes = claim.result.outcomes
    assert (status, said["outcomes_check"]) == (0, "agrees")
    assert outcomes.tally == {"2/2": 1, "1/2": 1, "0/2": 2}
    assert outcomes.errors == "counted-as-failures"
    assert outcomes.files[0].sha256 == sha256(json.dumps(LOG).encode()).hexdigest()
    assert stored_rows(path, claim) == {"t0": (2, 2), "t1": (1, 2), "t2": (0, 2), "t3": (0, 2)}
    assert path.read_text().startswith("# by hand\n")
    assert whichk("check", "--root", tmp_path).exit_code == 0


def test_unchecked_facts_are_filled_with_evidence_and_silence_is_kept(attach):
    _, said, claim = attach(LOG, scaffold="undisclosed")
    stated = claim.result.disclosure
    assert (stated.sampling.temperature, stated.n.count, stated.subset.tasks) == (0.5, 2, 4)
    [evidence] = stated.sampling.evidence
    assert (evidence.source, evidence.at) == ("logs", "log, info.agent_info.llm_args.temperature")
    assert claim.sources[-1].kind == "logs"
    assert stated.scaffold == "undisclosed"
    assert said["undisclosed"]["disclosure.scaffold.name"] == "llm_agent"


def test_a_logged_value_that_no_claim_can_hold_is_named(attach, whichk, tmp_path):
    _, said, claim = attach(json.dumps(LOG).replace('"temperature": 0.5', '"top_p": 1.5'))
    [note] = said["notes"]
    assert ("top_p is 1.5" in note, claim.result.disclosure.sampling) == (True, None)
    imported = whichk("import", tmp_path / "log", "--root", tmp_path, "--author", "e")
    assert note in " ".join(imported.output.split())


def test_attaching_twice_changes_nothing_and_tally_only_removes_the_rows(attach, path):
    assert attach(LOG)[2] == attach(LOG)[2]
    assert attach(LOG, "--tally-only")[2].result.outcomes.rows is None
    assert not list(path.parent.glob("*.csv"))


def test_a_contradiction_is_reported_and_overwrites_nothing(attach):
    status, said, claim = attach(LOG, sampling="{temperature: 0}", n="{count: 2, unit: rollouts}")
    assert status == 1
    assert said["contradictions"] == [
        "sampling.temperature: the claim says 0.0, and the log says 0.5."
    ]
    assert claim.result.disclosure.sampling.temperature == 0


def test_a_log_of_another_model_fills_nothing_and_proves_nothing(attach):
    status, said, _ = attach(LOG, models="[other-model]")
    assert (status, said["outcomes_check"], said["filled"]) == (1, None, {})
    assert "sample-model" in said["contradictions"][0]


def test_a_short_commit_and_a_range_agree_with_the_log(attach):
    said = attach(LOG, evaluator="{name: state match, version: abcdef0}", n="{count: 2+}")[1]
    assert said["contradictions"] == []


@pytest.mark.parametrize(("version", "contradictions"), [("1.0", 0), ("0.1.1", 0), ("2.0", 1)])
def test_a_release_may_go_by_two_numbers(attach, tmp_path, version, contradictions):
    metadata = {"dataset_name": "terminal-bench-core", "dataset_version": "0.1.1"}
    (tmp_path / "run_metadata.json").write_text(json.dumps(metadata))
    log = samples.terminal_bench([[True]])
    said = attach(log, benchmark="terminal-bench", benchmark_version=version)[1]
    assert len(said["contradictions"]) == contradictions


def test_a_figure_that_the_outcomes_do_not_give_exits_with_one(attach):
    status, said, _ = attach(LOG, value="80.0%", subset="{name: airline, tasks: 4}")
    assert (status, said["outcomes_check"]) == (1, "disagrees")


def test_part_of_a_run_does_not_shrink_the_claim(attach):
    _, said, claim = attach(LOG, value="80.0%", subset="{name: airline}")
    assert (said["outcomes_check"], claim.result.disclosure.subset.tasks) == (None, None)


def test_the_claim_supplies_the_denominator_and_the_error_policy(attach, path, whichk):
    fields = {"benchmark": "swe-bench", "subset": "{name: lite}", "errors": "dropped"}
    _, _, claim = attach({"resolved": ["=1+1", "b"], "no_logs": ["c"]}, **fields)
    assert claim.result.outcomes.tally == {"1/1": 2, "0/1": 297}
    assert claim.result.disclosure.n is None
    assert stored_rows(path, claim) == {"=1+1": (1, 1), "b": (1, 1)}
    [rows] = path.parent.glob("*.csv")
    assert "\n'=1+1," in rows.read_text()
    assert "over 299 tasks" in " ".join(whichk("stats", rows).output.split())


def test_a_matrix_needs_a_system(attach):
    matrix = "task,A,B\nx,1,0\ny,1,1\n"
    status, said, claim = attach(matrix)
    assert (status, claim.result.outcomes, "--system: A, B" in said) == (2, None, True)
    assert attach(matrix, "--system", "B")[2].result.outcomes.tally == {"1/1": 1, "0/1": 1}


def test_a_run_without_trials_is_not_attached(attach):
    status, said, claim = attach("task,passed\n")
    assert (status, claim.result.outcomes, "no score" in said) == (2, None, True)


def test_a_failed_write_leaves_the_old_claim_with_its_rows(attach, path, monkeypatch):
    old, other = attach(LOG)[2], samples.tau2_bench([[1, 0], [1, 0], [1, 0], [0, 0]])

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(revising, "write_atomic", full_disk)
        assert attach(other)[::2] == (2, old)
    assert stored_rows(path, old)["t0"] == (2, 2)
    assert stored_rows(path, attach(other)[2])["t0"] == (1, 2)
    assert len(list(path.parent.glob("*.csv"))) == 1


def test_rows_that_were_changed_are_not_trusted(attach, path):
    claim = attach(LOG)[2]
    [rows] = path.parent.glob("*.csv")
    rows.write_bytes(rows.read_bytes().replace(b"\n", b"\r\n"))
    assert stored_rows(path, claim)
    rows.write_text(rows.read_text().replace("t1,1", "t1,2"))
    assert stored_rows(path, claim) is None
