"""Sheets that look plain and are not. What gives no claim is named."""

from datetime import date

import openpyxl
import pytest

from tests.formats.importers.reading import facts, read, reasons
from tests.leaderboards import aider_row, swe_board, swe_row


@pytest.fixture
def sheet(tmp_path):
    return lambda text, **options: read(tmp_path / "results.csv", text, **options)


@pytest.fixture
def workbook(tmp_path):
    def run(rows, **formats):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for cell, number_format in formats.items():
            book.active[cell].number_format = number_format
        book.save(tmp_path / "results.xlsx")
        return read(tmp_path / "results.xlsx")

    return run


@pytest.mark.parametrize(
    "cell", ["61.2/66.0", "61,2 / 66,0", "61.2%/66.4%", "61/66.0", "61.2/66", "61.2/66.0/70.3"]
)
def test_scores_side_by_side_are_no_count(sheet, cell):
    batch = sheet(f"Model\tMBPP\tGSM8K\nm\t{cell}\t80.5\n")
    assert facts(batch, "benchmark") == ["gsm8k"]
    assert ["two scores" in reason for reason in reasons(batch)] == [True]


def test_whole_numbers_in_a_column_of_pairs_are_a_pair(sheet):
    assert facts(sheet("Model,MBPP\na,61.2/66.4\nb,60/65\n")) == []


@pytest.mark.parametrize(
    ("benchmark", "cell", "value"),
    [
        ("MBPP", "41/50", "41/50"),
        ("AIME 2024", "12.5/30", "12.5/30"),
        ("MBPP", "7.0/378.0", "7.0/378"),
    ],
)
def test_a_count_is_still_a_count(sheet, benchmark, cell, value):
    assert facts(sheet(f"Model,{benchmark}\nm,{cell}\n"), "value") == [value]


def test_ranks_with_a_hash_are_rows_and_a_comment_is_named(sheet):
    batch = sheet("Made in June\nRank,Model,MBPP,Notes\n#1,a,61%\n# to check\n#2,b,60%\n")
    assert facts(batch, "models") == ["a", "b"]
    assert all(words in batch.notes[1] for words in ("Made in June", "# to check"))


@pytest.mark.parametrize(
    "between",
    [
        "\nModel,MBPP,GPQA",
        "Model,MBPP,GPQA",
        "\nTable 2\nSystem,MBPP,GPQA",
        ",MBPP,GPQA",
        "Open models,MBPP,GPQA",
        "\nModel,MBPP,GPQA,Notes",
    ],
)
def test_a_second_table_is_read_under_its_own_header(sheet, between):
    batch = sheet(f"Model,MMLU,GSM8K\na,11,12\n{between}\nb,21,22\n")
    expected = [("mmlu", "11%"), ("gsm8k", "12%"), ("mbpp", "21%"), ("gpqa", "22%")]
    assert facts(batch, "benchmark", "value") == expected


def test_a_second_table_in_a_worksheet_may_swap_its_columns(workbook):
    rows = [["Model", "Benchmark", "Score"], ["a", "MBPP", 11], []]
    batch = workbook([*rows, ["Benchmark", "Model", "Score"], ["GPQA", "b", 21]])
    assert facts(batch, "models", "benchmark") == [("a", "mbpp"), ("b", "gpqa")]


def test_a_second_table_with_other_models_as_its_columns(sheet):
    batch = sheet("Benchmark,GPT-4o,a\nMBPP,11,12\n\nBenchmark,o3,b\nMBPP,21,22\n")
    assert facts(batch, "models") == ["GPT-4o", "a", "o3", "b"]


def test_each_of_several_tables_is_on_the_benchmark_above_it(sheet):
    batch = sheet("MBPP\nModel,Score\na,11\n\nGPQA\nModel,Score\na,21\n")
    assert facts(batch, "benchmark", "value") == [("mbpp", "11%"), ("gpqa", "21%")]
    assert (batch.skipped, batch.notes) == ([], [])


@pytest.mark.parametrize("header", ["Model,Speed,Price", "Hardware,Speed,Price"])
def test_a_second_table_of_something_else_is_reported(sheet, header):
    batch = sheet(f"Model,MMLU,GSM8K\na,11,12\n\n{header}\na,21,22\n")
    assert facts(batch, "value") == ["11%", "12%"]
    assert [skipped.where[-2:] for skipped in batch.skipped] == [":4"]


@pytest.mark.parametrize("row", ["b,OOM,OOM", "b,running,failed", "\nb,-,n/a", "Model,MMLU,GSM8K"])
def test_a_row_without_scores_starts_no_table(sheet, row):
    batch = sheet(f"Model,MMLU,GSM8K\na,11,12\n{row}\nc,21,22\n")
    assert facts(batch, "benchmark", "value")[2:] == [("mmlu", "21%"), ("gsm8k", "22%")]


@pytest.mark.parametrize(
    "row", ["Average,MBPP", "**Avg.**,MBPP", "Mean (all models),MBPP", "a,Overall", "a,Macro avg"]
)
def test_a_summary_is_no_model_and_no_benchmark(sheet, row):
    batch = sheet(f"Model,Benchmark,Score,Combined\nMean Teacher,MBPP,11%,mean\n{row},12%,mean\n")
    assert facts(batch, "models") == ["Mean Teacher"]
    assert reasons(batch) == ["it sums up other rows"]


def test_a_launch_table(sheet):
    batch = sheet(
        "Benchmark,Ours,GPT-4o\nCoding,,\nMBPP,61.2†,60.1 (63.0*)\nGAIA (text only),**31.5**,-\n"
        "AlpacaEval 2.0 (LC),55.0,-\nMT-Bench,-,0.9\nDROP (EM),71.0,-\nAverage,50,60\n"
    )
    assert facts(batch, "benchmark", "value") == [
        ("mbpp", "61.2%"),
        ("mbpp", "60.1%"),
        ("GAIA (text only)", "31.5%"),
        ("drop", "71.0%"),
    ]
    assert sorted(skipped.where[-1] for skipped in batch.skipped) == ["2", "5", "6", "8"]
    [note] = batch.notes
    assert ["61.2†" in note, "60.1 (63.0*)" in note, "31.5" in note] == [True, True, False]


def test_a_column_of_win_rates_is_not_filed(sheet):
    batch = sheet("Model,MBPP,Arena-Hard,Codeforces pass@1\nm,11,12,13\n")
    assert facts(batch, "value") == ["11%", "13%"]
    assert "not a pass rate" in reasons(batch)[0]


def test_every_column_that_is_not_used_is_named(sheet):
    [note] = sheet("Model,MBPP,GPQA,stderr,,\nm,11,12,0.5,rerun,\n").notes
    assert note.startswith('not read: "stderr", column 5;')


def test_rows_of_figures_above_the_header_are_reported(sheet):
    batch = sheet("x,11,12\nModel,MBPP,GPQA\nm,21,22\n")
    assert [skipped.where[-2:] for skipped in batch.skipped] == [":1"]


@pytest.mark.parametrize(
    ("shown", "expected"),
    [("mmm-yy", "2025-09"), ("yyyy-mm", "2025-09"), ("yyyy", "2025"), ("d mmm yy", "2025-09-01")],
)
def test_a_date_is_as_exact_as_its_cell_shows(workbook, shown, expected):
    batch = workbook([["Model", "MBPP", "Date"], ["m", 11, date(2025, 9, 1)]], C2=shown)
    assert facts(batch, "listed_date") == [expected]


@pytest.mark.parametrize(("given", "expected"), [("3 May 2025", "2025-05-03"), ("3-5 May", None)])
def test_a_leaderboard_s_date_is_read_or_reported(tmp_path, given, expected):
    for name, data in (
        ("listed_date", swe_board(swe_row(date=given))),
        ("run_date", [aider_row(date=given)]),
    ):
        batch = read(tmp_path / "aider-polyglot.json", data)
        assert facts(batch, name) == [expected]
        assert len(batch.skipped) == (expected is None)


def test_too_many_columns_are_named_as_the_cause(whichk, tmp_path):
    (tmp_path / "claims").mkdir()
    more = "".join(f",c{number}" for number in range(16_383))
    (tmp_path / "wide.csv").write_text(f"Model,MBPP{more}\nm,11{',x' * 16_383}\n")
    result = whichk("import", tmp_path / "wide.csv", "--root", tmp_path)
    assert (result.exit_code, "16,385 columns" in result.stderr) == (2, True)


def test_a_table_of_one_model_s_scores_needs_no_column_for_it(sheet):
    batch = sheet("MBPP,GPQA,Temperature\n61.5,40.5,０．６\n", model="m")
    assert facts(batch, "models", "temperature") == [("m", 0.6)] * 2


@pytest.mark.parametrize(
    ("header", "cells", "said"),
    [
        ("Score,Std", "50%,1.2 to 3.4", '"1.2 to 3.4" under "Std" on line 2'),
        ("Score,Std", "50% ± 2,3", '"3" under "Std"'),
        ("avg@32,n", "50%,16", '"16" under "n"'),
        ("Score,Temp,Decoding", "50%,0.6,t=1.0", '"t=1.0" under "Decoding"'),
        ("Accuracy (5-shot),Variant", "50%,thinking", '"thinking" under "Variant"'),
        ("pass@1 (5-shot)", "50%", 'the shots in "pass@1 (5-shot)"'),
        ("Score,Source,Link", "50%,A paper,a.example/1", '"a.example/1" under "Link"'),
        ("Score,Source,Link", "50%,https://a.example,https://b.example", 'under "Source"'),
        ("Score,n passed,Tasks", "50%,82,", '"82" under "n passed"'),
        ("pass@1,pass@5", "50 ± 2,70 ± 1.5", '"70% ± 1.5" on line 2'),
    ],
)
def test_a_cell_that_is_in_no_claim_is_named(sheet, header, cells, said):
    batch = sheet(f"Model,Benchmark,{header}\na,HumanEval,{cells}\n")
    assert facts(batch, "value") == ["50%"]
    [note] = batch.notes
    assert said in note


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Score,Std", "50% ± 2,2.0"),
        ("Score,Std", "50%,not stated"),
        ("Score,Std", "50%,-"),
        ("avg@32,Runs", "50%,32"),
        ("Score,Temp,Decoding", "50%,0,greedy"),
        ("Score,Source,Link", "50%,https://a.example,https://a.example"),
    ],
)
def test_a_fact_that_is_said_twice_alike_needs_no_note(sheet, header, cells):
    batch = sheet(f"Model,Benchmark,{header}\na,HumanEval,{cells}\n")
    assert (facts(batch, "value"), batch.notes) == (["50%"], [])


def test_a_margin_does_not_take_its_kind_from_another(sheet):
    batch = sheet("Model,Benchmark,Score,Std\na,HumanEval,50% ± 2,3\n")
    assert facts(batch, "uncertainty", "uncertainty_kind") == [(2, None)]


def test_a_row_with_two_metrics_is_skipped(sheet):
    batch = sheet("Model,Benchmark,Metric,pass@5\na,HumanEval,pass^5,50%\nb,HumanEval,pass@5,60%\n")
    assert facts(batch, "value") == ["60%"]
    assert reasons(batch) == ["it is given as both pass@k and pass^k"]
