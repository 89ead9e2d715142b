"""The form gives what `whichk new` gives."""

import json

import pytest

from whichk.browser.claims import draft
from whichk.intake.questions import option_for
from whichk.schema import load_claim

RESULT = {"benchmark": "SWE-bench Verified", "value": "71.0%", "models": "first, second"}
IMPOSSIBLE = RESULT | {
    "metric": "pass@k",
    "k": "10",
    "n": "3",
    "n_unit": "rollouts",
    "n_combined": "best",
    "scaffold": "loop",
    "scaffold_version": "1.10",
    "temperature": "0.6",
    "tasks": "300",
    "evaluator": "harness",
}
SOURCE = {
    "source": "https://example.org/r",
    "source-title": "[Re] A report",
    "source-kind": "paper",
}


@pytest.mark.parametrize(
    "answers",
    [
        IMPOSSIBLE,
        {"at.k": "Table 2"} | IMPOSSIBLE | SOURCE,
        RESULT | {"sampling": "not stated", "top_p": "0.9", "seed": "Not stated"},
        RESULT | {"scaffold": "not stated", "at.scaffold": "§3", "source-title": "A report"},
        RESULT | {"metric": "cover@tau", "tau": "0.5", "partial_credit": "true"},
    ],
)
def test_the_score_the_caveats_and_the_claim_are_the_commands(answers, whichk, tmp_path):
    (tmp_path / "claims").mkdir()
    options = [part for name, text in answers.items() for part in (*option_for(name), text)]
    done = whichk("new", *options, "--id", "a", "--root", tmp_path, "--format", "json")
    theirs, ours = json.loads(done.stdout), draft(answers)
    assert ours["faults"] == {}
    assert (ours["completeness"], ours["facts"]) == (theirs["completeness"], theirs["facts"])
    assert [c["message"] for c in ours["caveats"]] == [c["message"] for c in theirs["caveats"]]
    filed = load_claim((tmp_path / "claims/inbox/a.yaml").read_text("utf-8"))
    assert load_claim(ours["file"]) == filed.model_copy(update={"history": ()})


def test_the_benchmarks_name_gives_the_subset_and_an_impossible_claim_its_caveats():
    drafted = draft(IMPOSSIBLE)
    assert drafted["completeness"] == 92
    assert {"k-exceeds-n", "reduced-subset"} <= {each["rule"] for each in drafted["caveats"]}


def test_a_place_and_a_title_are_kept_and_silence_outlasts_a_further_setting():
    more = {"sampling": "not stated", "top_p": "0.9", "at.sampling": "Table 2"}
    claim = load_claim(draft(RESULT | SOURCE | more)["file"])
    sampling = claim.result.disclosure.sampling
    assert (sampling.temperature, sampling.top_p) == ("undisclosed", 0.9)
    assert [(each.source, each.at) for each in sampling.evidence] == [("source", "Table 2")]
    assert (claim.sources[0].title, claim.sources[0].url) == ("[Re] A report", SOURCE["source"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("n", "several"),
        ("temperature", "0,6"),
        ("subset", "lite"),
        ("evaluator", "unknown"),
        ("evaluator", "half a pair: \ud800"),
        ("seed", "[1, 2"),
        ("at.subset", "in no source"),
    ],
)
def test_a_bad_answer_is_named_and_the_rest_stands(name, text):
    sound = {key: answer for key, answer in IMPOSSIBLE.items() if key != name}
    drafted = draft(sound | {name: text})
    assert list(drafted["faults"]) == [name]
    assert "--" not in drafted["faults"][name]
    assert drafted | {"faults": {}} == draft(sound)


def test_without_a_figure_there_is_a_score_but_no_caveats_and_no_file():
    drafted = draft(IMPOSSIBLE | {"value": "42"})
    assert (drafted["completeness"], drafted["lacking"]) == (92, ["value"])
    assert drafted["caveats"] is drafted["file"] is None
