"""A record that is improved in the form is the one that the commands write."""

import subprocess

import pytest

from tests.intake.test_merging import ID, Registry
from tests.leaderboards import swe_board, swe_row
from tests.records import COMPLETE, EXAMPLE, result_text, write_registry
from whichk.browser.improving import improve
from whichk.schema import load_claim

FILE = "claims/d/a.yaml"
FINDING = "statement: Some tests are weak.  # a comment, and no newline"
CITED = {"cited": "report"}
SIGNED = {"author": "e", "reason": "Version 2."}
WHY = ("--author", "e", "--reason", "Version 2.")
BADGE = {"badge": "watchlist", "badge-reason": "Version 2.", "author": "e"}
REPLY = {"reply": "We used 0.\nTruly.", "reply-author": "A lab", "reply-url": "https://example.org"}


def improved(answers, text=EXAMPLE, **others):
    return improve("a", FILE, text, others, answers)


def git(root, *arguments, given=None):
    who = ["-c", "user.name=e", "-c", "user.email=e@example.org"]
    subprocess.run(
        ["git", *who, *arguments], cwd=root, input=given, check=True, capture_output=True
    )


def committed(root):
    for arguments in (["init"], ["add", "--all"], ["commit", "-m", "File the claims"]):
        git(root, *arguments)


@pytest.mark.parametrize(
    ("text", "answers", "command"),
    [
        (
            EXAMPLE,
            CITED | {"evaluator": "not stated", "at.evaluator": "§2"},
            ("set", "--fact", "evaluator", "not stated", "--source", "report", "--at", "§2"),
        ),
        (
            EXAMPLE.replace("\n", "\r\n"),
            SIGNED | {"temperature": "0", "source": "https://example.org/x", "source-kind": "blog"},
            (
                *("set", "--fact", "temperature", "0", *WHY),
                *("--source", "https://example.org/x", "--source-kind", "blog"),
            ),
        ),
        (
            EXAMPLE,
            CITED | SIGNED | {"value": "41.0%"},
            ("set", "--fact", "value", "41.0%", "--source", "report", *WHY),
        ),
        (EXAMPLE, SIGNED | {"n_combined": ""}, ("set", "--fact", "n_combined", "", *WHY)),
        (
            EXAMPLE,
            SIGNED | {"field": "result.also.0.value", "field-value": "21.0%"},
            ("correct", "result.also.0.value", "21.0%", *WHY),
        ),
        (FINDING, SIGNED | {"statement": "Few are."}, ("correct", "statement", "Few are.", *WHY)),
        (FINDING, BADGE, ("badge", "watchlist", *WHY)),
        (
            EXAMPLE,
            REPLY,
            ("reply", REPLY["reply"], "--author", "A lab", "--url", REPLY["reply-url"]),
        ),
    ],
)
def test_the_file_is_the_commands_and_the_patch_makes_it(text, answers, command, whichk, tmp_path):
    file = write_registry(tmp_path, a=text) / "a.yaml"
    committed(tmp_path)
    ours = improved(answers, text)
    assert ours["changes"]
    assert (ours["faults"], ours["notes"]) == ({}, [])
    git(tmp_path, "apply", given=ours["patch"].encode())
    assert file.read_bytes().decode() == ours["file"]
    assert whichk("check", "--against", "HEAD", "--root", tmp_path).exit_code == 0
    file.write_bytes(text.encode())
    assert whichk(command[0], "a", *command[1:], "--root", tmp_path).exit_code == 0
    assert file.read_bytes().decode() == ours["file"]


def test_each_item_cites_its_own_source_and_place():
    facts = {"evaluator": "judge", "at.evaluator": "§2", "top_p": "0.9", "cited.sampling": "report"}
    ours = improved(SIGNED | facts | {"source-title": "A letter"})
    stated = load_claim(ours["file"]).result.disclosure
    cited = [(e.source, e.at) for e in (*stated.evaluator.evidence, *stated.sampling.evidence)]
    assert cited == [("a-letter", "§2"), ("report", None)]
    assert ours["completeness"] > improved({})["completeness"]


@pytest.mark.parametrize(
    ("answers", "faulty"),
    [
        ({"evaluator": "judge"}, ["evaluator"]),
        (CITED | {"n": "5", "evaluator": "judge"}, ["n"]),
        (CITED | {"n": "5", "reason": "Why."}, ["author"]),
        (CITED | SIGNED | {"value": ""}, ["value"]),
        ({"source": "example.org", "evaluator": "judge"}, ["source", "evaluator"]),
        ({"replicates": "nothing"}, ["replicates"]),
        ({"statement": "Other words."}, ["reason"]),
        (SIGNED | {"field": "history.0.reason", "field-value": "x"}, ["field-value"]),
        (SIGNED | {"field-value": "x"}, ["field"]),
        ({"badge": "caveat", "author": "e"}, ["badge-reason"]),
        ({"reply": "Hello."}, ["reply-author"]),
    ],
)
def test_a_fault_is_put_on_its_control_and_there_is_no_file(answers, faulty):
    ours = improved(answers)
    assert list(ours["faults"]) == faulty
    assert "--" not in "".join(ours["faults"].values())
    assert ours["file"] is None


@pytest.mark.parametrize("name", ["source-title", "at.k", "reason"])
def test_an_answer_without_effect_is_pointed_out(name):
    assert len(improved(REPLY | {name: "Something"})["notes"]) == 1


def test_well_sourced_is_judged_after_the_facts_and_in_the_light_of_reruns():
    text = result_text(**COMPLETE | {"sampling": None})
    judged = BADGE | {"badge": "well-sourced", "cited": "s0"}
    rerun = result_text(value="20.0%", replicates="a", run_by="third-party", **COMPLETE)
    assert "badge" in improved(judged, text)["faults"]
    assert improved(judged | {"temperature": "0"}, text)["file"]
    assert "badge" in improved(judged | {"temperature": "0"}, text, rerun=rerun)["faults"]


def test_importing_the_source_again_keeps_the_changes(tmp_path):
    registry = Registry(tmp_path)
    registry.take(swe_board(swe_row()))
    facts = {"source": "https://example.org/x", "temperature": "0.2", "tasks": "489"}
    ours = improve(ID, FILE, registry.file().read_text(), {}, facts | SIGNED | BADGE | REPLY)
    registry.file().write_text(ours["file"])
    registry.take(swe_board(swe_row(resolved=61.2)))
    claim = registry.claim()
    stated = claim.result.disclosure
    assert (claim.result.value, claim.badge) == ("61.2%", "watchlist")
    assert (stated.sampling.temperature, stated.subset.tasks) == (0.2, 489)
