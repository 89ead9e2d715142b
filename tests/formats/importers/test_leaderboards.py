import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import leaderboards as made
from tests.formats.importers.reading import with_claims
from tests.leaderboards import aider_row, save, swe_board, swe_row, tau2_submission, terminal_row
from whichk.formats import values
from whichk.formats.importers.detection import read
from whichk.formats.importers.options import ImportOptions
from whichk.rules import assess
from whichk.schema import dump_claim
from whichk.schema.efforts import split_effort
from whichk.schema.problems import WhichkError


def imported(path, **options):
    batches, skipped = read([path], ImportOptions(**options))
    batches = [with_claims(batch, ImportOptions(**options)) for batch in batches]
    claims = [row.claim for batch in batches for row in batch.claims]
    return claims, [s.reason for s in (*skipped, *(s for b in batches for s in b.skipped))]


def only(path, **options):
    [claim], _ = imported(path, **options)
    return claim.result


def rules(claim):
    return {caveat["rule"] for caveat in assess(claim).to_json()["caveats"]}


@pytest.mark.parametrize(
    ("given", "fraction", "expected"),
    [
        (57.99999999999999, False, "58%"),
        ("42.0", False, "42.0%"),
        ("0.420", True, "42.0%"),
        (100 / 3, False, "33.3333%"),
        *((bad, False, None) for bad in (None, True, "nan", "1e999999", "??", [1])),
    ],
)
def test_a_percentage_keeps_its_printed_digits(given, fraction, expected):
    assert values.percentage(given, fraction=fraction) == expected


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("o3_high", ("o3", "high")),
        ("orca (32k thinking tokens)", ("orca", "32k thinking")),
        ("Orca High (May 2026)", ("Orca (May 2026)", "high")),
        ("Mistral Medium", ("Mistral Medium", None)),
        ("Qwen3-Max", ("Qwen3-Max", None)),
    ],
)
def test_effort_is_no_part_of_a_models_name(given, expected):
    assert split_effort(given) == expected


def test_swe_bench_attempts_are_kept_and_are_not_k(tmp_path):
    row = swe_row(tags=["Model: orca-2", "System: Attempts - 2+"], checked="false (see above)")
    [claim], _ = imported(save(tmp_path / "a.json", swe_board(row)))
    result = claim.result
    assert (result.attempts, result.disclosure.k.k, result.verified) == ("2+", 1, False)
    assert (result.listed_date, result.run_date) == ("2026-01-05", None)
    assert result.disclosure.scaffold.stated() == {"name": "Loop", "version": "v1.1"}
    assert result.disclosure.subset.stated() == {"name": "verified", "tasks": 500}
    assert (result.disclosure.sampling, result.disclosure.n) == (None, None)
    assert "many-tries" in rules(claim)


@pytest.mark.parametrize("name", ["Orca 2", "Orca 2 + voting", "Tuned (Loop + Orca 2)"])
def test_swe_bench_takes_no_model_for_a_scaffold(tmp_path, name):
    assert (
        only(save(tmp_path / "a.json", swe_board(swe_row(name=name)))).disclosure.scaffold is None
    )


@pytest.mark.parametrize(("rest", "models"), [("GPT 4o", ("GPT 4o",)), ("voting", None)])
def test_swe_bench_finds_an_untagged_model_only_if_it_is_known(tmp_path, rest, models):
    board = swe_board(swe_row(name=f"Loop + {rest}", tags=[]))
    assert only(save(tmp_path / "a.json", board)).models == models


def test_swe_bench_lists_a_bash_only_row_once_and_survives_bad_rows(tmp_path):
    boards = {
        "bash-only": [swe_row()],
        "Verified": [swe_row(), swe_row(2, resolved=170), swe_row(3, resolved=None), "stray"],
        "Lite": [swe_row()],
    }
    claims, skipped = imported(save(tmp_path / "a.json", swe_board(**boards)))
    assert [claim.result.disclosure.subset.tasks for claim in claims] == [500, 300]
    assert len(skipped) == 4
    assert "above 100%" in skipped[0]
    assert skipped[-1] == "it is also listed under Verified"


@pytest.mark.parametrize(
    ("passed", "verdict"), [(300, "agrees"), (301, "close"), (51, "disagrees")]
)
def test_swe_bench_details_check_the_figure(tmp_path, passed, verdict):
    board = swe_board(swe_row(per_instance_details=made.details(passed)))
    [claim], _ = imported(save(tmp_path / "a.json", board))
    assert assess(claim).to_json()["outcomes_check"] == verdict


def test_a_swe_bench_submission_is_one_derived_claim(tmp_path):
    folder = tmp_path / "elsewhere" / "20260101_loop"
    tags = {"model": ["orca-2"], "system": {"attempts": "2+"}}
    save(folder / "metadata.yaml", {"info": {"name": "Loop", "authors": "The Desk"}, "tags": tags})
    save(folder / "results" / "results.json", {"resolved": ["a", "b", "c"], "no_logs": []})
    [claim], _ = imported(folder, benchmark="swe-bench/lite")
    assert (claim.result.count, claim.result.derived, claim.result.attempts) == (
        "3/300",
        True,
        "2+",
    )
    assert "The Desk" not in dump_claim(claim)
    with pytest.raises(WhichkError, match="--benchmark"):
        imported(folder / "metadata.yaml")


def test_tau2_figures_are_pass_hat_k(tmp_path):
    [claim], skipped = imported(save(tmp_path / "a.json", tau2_submission()))
    result, stated = claim.result, claim.result.disclosure
    assert (result.value, stated.k.metric, stated.k.k) == ("58%", "pass^k", 1)
    assert [(also.metric, also.k, also.value) for also in result.also] == [("pass^k", 2, "45.5%")]
    assert (stated.n.count, stated.sampling.temperature) == (2, 0.7)
    assert (stated.evaluator.version, result.run_by) == ("1.10", "first-party")
    assert skipped == ["it has no figure"]
    assert "someone@" not in dump_claim(claim)
    assert "Contact Desk" not in dump_claim(claim)


def test_tau2_assumes_nothing_of_a_bare_submission(tmp_path):
    bare = tau2_submission(methodology={"tau2_bench_version": "original"}, submission_type=None)
    result = only(save(tmp_path / "a.json", bare))
    stated = result.disclosure
    assert result.benchmark == "tau-bench"
    assert {stated.n, stated.scaffold, stated.evaluator, stated.subset.tasks} == {None}


def test_tau2_leaves_out_templates_and_what_is_not_listed(tmp_path):
    for folder in ("a_lab_2026-02-01", "b_lab_2026-02-01", "A_EXAMPLE_x_2026-02-01"):
        save(tmp_path / folder / "submission.json", tau2_submission())
    save(tmp_path / "c" / "submission.json", '{"model_name": ')
    save(tmp_path / "manifest.json", {"submissions": ["a_lab_2026-02-01", "c", "../gone"]})
    claims, skipped = imported(tmp_path)
    assert [claim.origin.key for claim in claims] == ["airline/a_lab_2026-02-01"]
    for words in ("template", "does not list", "not valid JSON", "has no submission.json"):
        assert sum(words in reason for reason in skipped) == 1


def test_aiders_second_rate_is_a_retry(tmp_path):
    result = only(save(tmp_path / "a.yml", [aider_row()]))
    assert (result.benchmark, result.value, result.count) == ("aider-polyglot", "40.0%", "90/225")
    assert result.disclosure.k.stated() == {"metric": "retry@k", "k": 2}
    assert (result.also[0].k, result.also[0].value) == (1, "20.0%")
    assert (result.models, result.variant) == (("orca-2",), "high, diff format")
    assert (result.disclosure.evaluator.version, result.cost) == ("1234e56", None)


def test_remarks_in_an_aider_label_are_no_part_of_the_model(tmp_path):
    result = only(save(tmp_path / "a.yml", [aider_row(model="Orca 2 diff, no think, Lab API")]))
    assert (result.models, result.variant) == (("Orca 2",), "no think, Lab API, diff format")


def test_an_aider_commit_with_local_changes_is_no_version(tmp_path):
    result = only(save(tmp_path / "a.yml", [aider_row(commit_hash="abc1234-dirty")]))
    assert result.disclosure.evaluator.version is None


def test_aider_rates_over_different_denominators_are_flagged(tmp_path):
    row = aider_row(test_cases=8, total_tests=10, pass_num_1=2, pass_num_2=4, pass_rate_1=25.0)
    path = save(tmp_path / "a.yml", [row])
    with pytest.raises(WhichkError, match="--benchmark"):
        imported(path)
    [claim], _ = imported(path, benchmark="aider-polyglot")
    assert claim.result.disclosure.subset.tasks == 10
    assert "no-whole-count" in rules(claim)


def test_tau_benchs_table_holds_fractions(tmp_path):
    [claim], skipped = imported(save(tmp_path / "a.md", made.TAU_TABLE))
    result = claim.result
    assert (result.value, result.also[0].value, result.models) == ("60.0%", "50.5%", ("orca-2",))
    assert result.disclosure.subset.stated() == {"name": "retail", "tasks": 115}
    assert skipped == ["Act (eel) has no figure"]


def test_terminal_benchs_collapsed_verdicts_are_not_outcomes(tmp_path):
    result = only(save(tmp_path / "a.jsonl", [terminal_row(model="Multiple")]))
    assert (result.value, result.uncertainty.points, result.outcomes) == ("61.0%", 2.5, None)
    assert (result.models, result.benchmark_version) == (("orca-2", "eel"), "2.0")
    assert result.disclosure.scaffold.stated() == {"name": "Loop", "version": "1.2"}


def test_evalplus_nulls_are_not_zeros(tmp_path):
    [claim], skipped = imported(save(tmp_path / "a.json", made.EVALPLUS))
    assert (claim.result.benchmark, claim.result.disclosure.subset.name) == ("humaneval", "plus")
    assert skipped == ["no figure is reported"]


def test_a_table_of_outcomes_is_a_derived_claim(tmp_path):
    path = save(tmp_path / "run.csv", "task,trial,passed\na,1,1\na,2,0\nb,1,0\nb,2,0\n")
    assert "--benchmark" in imported(path)[1][0]
    result = only(path, benchmark="gaia", model="orca-2")
    assert (result.value, result.derived, result.models) == ("25.0%", True, ("orca-2",))
    assert result.outcomes.tally == {"1/2": 1, "0/2": 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = save(tmp_path / "a.yml", [aider_row()])
    plain = imported(path)
    path.write_bytes(f"# Results\n---\n{path.read_text()}".replace("\n", "\r\n").encode(encoding))
    assert imported(path) == plain


SAMPLES = [
    swe_board(swe_row(per_instance_details=made.details(1, 2), site="https://example.org")),
    {"info": {"name": "Loop", "resolved": 1}, "tags": {"model": "a"}, "assets": {"a": "/lite/"}},
    tau2_submission(reasoning_effort="high", trajectory_files={"airline": "a_4trials.json"}),
    [aider_row(total_tests=225, thinking_tokens=0)],
    [terminal_row()],
    made.EVALPLUS,
]
ODD = st.sampled_from([None, [], {}, [[]], {"a": {}}, True, -1, 1e308, 10**400, "", "\ud800", "0"])


@given(st.sampled_from(SAMPLES), st.data())
def test_no_value_in_any_place_gives_a_traceback(tmp_path_factory, sample, data):
    tree = holder = copy.deepcopy(sample)
    while True:
        key = data.draw(st.sampled_from([*holder] if type(holder) is dict else range(len(holder))))
        if not isinstance(holder[key], dict | list) or data.draw(st.integers(0, 5)) == 5:
            break
        holder = holder[key]
    holder[key] = data.draw(ODD | st.text(max_size=8))
    path = save(tmp_path_factory.getbasetemp() / "odd.json", json.dumps(tree))
    try:
        claims, _ = imported(path)
    except WhichkError:
        return
    assert all(dump_claim(claim).encode() for claim in claims)


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("swe-bench-leaderboard", 291),
        ("tau-bench/leaderboard.md", 9),
        ("aider", 181),
        ("evalplus", 428),
        ("task-matrices/terminalbench2.responses.jsonl", 112),
        ("terminal-bench", 8),
    ],
)
def test_real_files_give_every_row(shared, path, count):
    assert len(imported(shared / "data/results" / path)[0]) == count


def test_the_real_tau2_leaderboard_gives_every_figure(shared):
    claims, _ = imported(shared / "data/results/tau2-leaderboard")
    assert sum(1 + len(claim.result.also) for claim in claims) == 367


def test_a_submission_without_results_is_reported(tmp_path):
    path = save(tmp_path / "a.json", tau2_submission(results={"retail": None}))
    assert imported(path) == ([], ["it lists no results"])


def test_per_task_results_of_several_systems_are_no_submission_s(tmp_path):
    save(tmp_path / "metadata.yaml", "info: {name: Loop}\ntags: {}\n")
    lines = [{"subject_id": name, "responses": {"a": 1, "b": 0}} for name in ("one", "two")]
    (tmp_path / "results").mkdir()
    (tmp_path / "results/results.json").write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(WhichkError, match="2 systems"):
        imported(tmp_path / "metadata.yaml", benchmark="swe-bench/lite")


def test_tau2_notes_with_two_temperatures_give_neither(tmp_path):
    notes = "Airline used temperature 0.0. Retail used temperature 1.0. Both had seed 300."
    result = only(save(tmp_path / "a.json", tau2_submission(methodology={"notes": notes})))
    assert result.disclosure.sampling.stated().keys() == {"seed"}
