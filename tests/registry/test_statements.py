import pytest

from tests.records import result_text, write_registry
from whichk.intake.correcting import correct
from whichk.registry import check, load
from whichk.schema import WhichkError


def filed(root, statement, **fields):
    fields = {"value": "46.5%", "k": "{metric: pass@k, k: 1}", "models": "[Big-1]"} | fields
    return write_registry(root, a=f"statement: {statement}\n{result_text(**fields)}") / "a.yaml"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("It gets 46.5%.", "It gets 41.5%."),
        ("It gets 46.50 %, and others 6.5%.", "It gets 41.5%, and others 6.5%."),
        ("It gets 41.5%, and not the 46.5% first printed.", None),
        ("It does well.", None),
    ],
)
def test_a_corrected_figure_is_corrected_in_the_statement(tmp_path, before, after):
    filed(tmp_path, before)
    entries = correct(tmp_path, "a", "result.value", "41.5%", "Erratum.", "e").entries
    assert load(tmp_path).get("a").statement == (after or before)
    assert [entry.old for entry in entries] == (["46.5%", before] if after else ["46.5%"])
    assert check(tmp_path).problems == []


@pytest.mark.parametrize("first", [0, 1])
def test_a_figure_and_its_count_are_corrected_in_either_order(tmp_path, first):
    filed(tmp_path, "It gets 32% (8/25).", value="32%", count="8/25")
    steps = [("value", "36%"), ("count", "9/25")]
    for step in (steps[first], steps[1 - first]):
        correct(tmp_path, "a", *step, "Erratum.", "e")
    assert load(tmp_path).get("a").statement == "It gets 36% (9/25)."


@pytest.mark.parametrize(
    "words", ["46.5%, as its rival's 46.5%", "about 47%", "46.5 percent", "46.5", "0.465"]
)
def test_a_statement_that_takes_more_than_a_new_number_is_reworded_first(tmp_path, words):
    path = filed(tmp_path, f"It gets {words}.")
    before = path.read_text()
    with pytest.raises(WhichkError, match="would still say"):
        correct(tmp_path, "a", "value", "41.5%", "Erratum.", "e")
    assert path.read_text() == before
    correct(tmp_path, "a", "statement", "It gets 41.5%.", "Erratum.", "e")
    correct(tmp_path, "a", "value", "41.5%", "Erratum.", "e")
    report = check(tmp_path)
    assert report.problems == report.warnings == []


def test_check_fails_a_statement_that_a_correction_has_overtaken(tmp_path):
    filed(tmp_path, "It gets 46.5%.", value="41.5%")
    assert (check(tmp_path).problems, check(tmp_path).warnings[0].line) == ([], 1)
    path = filed(tmp_path, "It gets 46.5%.")
    correct(tmp_path, "a", "value", "41.5%", "Erratum.", "e")
    path.write_text(path.read_text().replace("gets 41.5%", "gets 46.5%", 1))
    assert [problem.line for problem in check(tmp_path).problems] == [1]
    assert load(tmp_path).get("a").claim.result.value == "41.5%"


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [("k", "5", "pass@1"), ("benchmark", "gaia", "swe-bench"), ("models", "Small-2", "Big-1")],
)
def test_another_corrected_fact_in_the_statement_is_pointed_out(
    whichk, tmp_path, field, value, words
):
    filed(tmp_path, "Big-1 gets 46.5% (pass@1) on SWE-bench.")
    run = whichk("correct", "a", field, value, "--reason", "Erratum.", "--root", tmp_path)
    [warning] = check(tmp_path).warnings
    assert f'still says "{words}"' in warning.message
    assert warning.message in run.stderr
