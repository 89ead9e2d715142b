import csv
import io

import pytest

from whichk.formats.exporters.csv_export import CSV, cell


@pytest.fixture(scope="module")
def rows(registry):
    text = CSV.render(registry).decode("utf-8-sig")
    return {row["id"]: row for row in csv.DictReader(io.StringIO(text, newline=""))}


@pytest.mark.parametrize(
    "text",
    [
        *("=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "＝1", "'quoted'"),
        *("1.10", "3/4", "5/30", "4-64", "1234e56", "007", ".5", "2026-06-15", "MARCH1", "true"),
        *("85.0877%", "16,7%", "2026/6", "3 mai", "1 Jan 2026 3pm", "2026-06-15T10:00:00Z", "$5"),
    ],
)
def test_text_that_a_spreadsheet_would_run_or_alter_is_guarded(text):
    assert cell(text) == f"'{text}"


@pytest.mark.parametrize(
    ("value", "expected"),
    [("gpt-4.1", "gpt-4.1"), ("marco-o1", "marco-o1"), (0.0, "0"), (0.6, "0.6"), (False, "no")],
)
def test_numbers_and_ordinary_text_stay_plain(value, expected):
    assert cell(value) == expected


@pytest.mark.parametrize(
    "text", ["42.0%", "7%", "50.15%", "344/489", "20240620_agent", "20240620-agent-gpt4", "4o-mini"]
)
def test_ids_and_figures_that_a_spreadsheet_keeps_are_not_guarded(text):
    assert cell(text) == text


def test_every_row_has_a_statement(rows, registry):
    assert any(each.claim.statement is None for each in registry.claims.values())
    for id_, each in registry.claims.items():
        assert rows[id_]["statement"] == cell(each.statement)


def test_the_three_kinds_of_knowing_are_told_apart(rows):
    row = rows["airline"]
    assert (row["scaffold_version"], row["temperature"], row["evaluator"]) == (
        "'1.10",
        "undisclosed",
        "",
    )
    assert (row["sampling_status"], row["evaluator_status"]) == ("undisclosed", "unchecked")


def test_a_row_carries_its_assessment_and_the_terms_of_its_data(rows):
    row = rows["airline"]
    assert (row["percent"], row["completeness"], row["badge"]) == ("42", "67", "caveat")
    assert (row["credit"], row["licence"]) == ("The Example Board", "CC BY 4.0")
    assert row["statement"].startswith("'=HYPERLINK")


def test_a_finding_has_a_row_with_no_figure(rows):
    assert rows["finding"]["statement"] == 'Tests are weak,\nsays "a study".'
    assert rows["finding"]["value"] == rows["finding"]["completeness"] == ""
