"""The rules' reading: which results it lists, and which facts it leaves where they stand."""

import pytest

from whichk.audit.by_rules import reading_by_rules
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.gate import verify
from whichk.audit.gate.opening import open_document
from whichk.audit.readers import read

CARD = """# Wren-2

Wren-2 is a language model.

## Results

| Benchmark | Wren-2 | GPT-5 | Claude Opus 4 |
|-|-|-|-|
| AIME 2025 (avg@32) | 81.5 | 94.6 | 75.5* |
| SWE-bench Verified† | 61.2 | 74.9 | 72.5 |
| GPQA Diamond | 70.1 | 85.7 | 79.6 |
| DROP (F1) | 88.8 | 90.1 | 89.9 |
| Codeforces (Elo) | 1900 | 2500 | 2000 |

"""
ALL = {"AIME 2025", "SWE-bench Verified", "GPQA Diamond"}


@pytest.fixture
def results(tmp_path):
    def of(text, name="card.md"):
        (tmp_path / name).write_text(text, "utf-8")
        document = read(tmp_path / name).document
        verified = verify(reading_by_rules(Manuscript(document)), document)
        assert verified.problems == []
        return verified.results

    return of


def figures(results, role="own"):
    return [each.facts.value("value") for each in results if each.role == role]


def test_own_results_are_told_from_quoted_ones_and_reruns(results):
    found = results(CARD + "\\* We reran this model.\n")
    assert figures(found) == ["81.5%", "61.2%", "70.1%"]
    assert figures(found, "rerun") == ["75.5%"]
    assert len(figures(found, "quoted")) == 5
    assert (found[0].facts.value("k"), found[0].facts.value("n")) == (1, 32)


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("All evaluations use temperature 0.6.", ALL),
        ("All evaluations use temperature 0.6 and at most 4,096 output tokens.", ALL),
        ("For GPQA we use temperature 0.6.", {"GPQA Diamond"}),
        ("† All scores use temperature 0.6.", {"SWE-bench Verified"}),
        ("- **GPQA**: All scores use temperature 0.6.", {"GPQA Diamond"}),
        ("- **ZorbQuiz2**: All scores use temperature 0.6.", set()),
        ("All benchmarks except GPQA use temperature 0.6.", None),
        ("## Multilingual performance\n\nAll models use temperature 0.6.", set()),
        ("For coding benchmarks we use temperature 0.6.", set()),
        ("In thinking mode, all evaluations use temperature 0.6.", set()),
        ("For GPT-5 we use temperature 0.6.", set()),
        ("To investigate scaling, we ran GPQA at temperature 0.6.", set()),
        ("## GPQA\n\nThe prompt is that of AIME. We use temperature 0.6.", set()),
        ("## GPQA/AIME\n\nWe use temperature 0.6.", {"GPQA Diamond", "AIME 2025"}),
        ("For both the thinking and non-thinking modes, all runs use temperature 0.6.", ALL),
        ("We recommend temperature 0.6.", set()),
        ("## Usage\n\n```python\ngenerate(temperature=0.6)\n```", set()),
    ],
)
def test_a_fact_reaches_only_the_results_that_it_is_said_of(results, note, expected):
    own = [each for each in results(CARD + note) if each.role == "own"]
    reached = {each.benchmark for each in own if each.facts.value("temperature") == 0.6}
    assert reached == (ALL - {"GPQA Diamond"} if expected is None else expected)


def test_a_benchmarks_own_setting_overrides_the_general_one(results):
    found = results(CARD + "All evaluations use temperature 0.6.\n\nGPQA uses temperature 1.0.")
    assert [each.facts.value("temperature") for each in found[:3]] == [0.6, 0.6, 1.0]


def test_a_k_from_another_experiment_is_not_spread(results):
    found = results(CARD + "On GPQA, pass@64 also rises during the run.")
    assert {each.facts.value("k") for each in found} == {1, None}


def test_a_figure_that_prose_repeats_is_one_result_and_comes_first(results):
    found = results(CARD + "Wren-2 scores 70.1% on GPQA Diamond, averaged over 8 runs.")
    assert figures(found) == ["70.1%", "81.5%", "61.2%"]
    assert found[0].facts.value("n") == 8


def test_a_model_is_no_scaffold_and_a_set_up_rate_no_result(results):
    found = results(CARD + "For SWE-bench, our agent pipeline has a 70% setup success rate.")
    assert len(figures(found)) == 3
    assert {each.facts.value("scaffold") for each in found} == {None}


def test_there_is_no_cap(results):
    rows = "".join(f"| Wren-2-{size}B | {size}.5 |\n" for size in range(1, 61))
    text = f"# Wren-2\n\nWren-2 is a language model.\n\n| Model | GSM8K |\n|-|-|\n{rows}"
    assert len(figures(results(text))) == 60


def test_a_raised_point_is_a_decimal_point(results):
    (found,) = results("GPT-5 resolves 31·5% of SWE-bench Lite. We evaluate at temperature 0·7.")
    assert (found.facts.value("value"), found.facts.value("temperature")) == ("31.5%", 0.7)


def test_a_footnote_digit_is_no_part_of_k(results):
    text = r"\begin{document}GPT-5 gets 31.5\% on MBPP (pass@1\textsuperscript{3}).\end{document}"
    assert results(text, "paper.tex")[0].facts.value("k") == 1


def stated(results, name):
    return {each.facts.value("value"): each.facts.value(name) for each in results}


def test_a_caption_speaks_only_for_its_table(results):
    text = CARD + (
        "Table 1: Unless otherwise noted, all results use temperature 0.6.\n\n"
        "## MATH\n\nWren-2 scores 90.5% on MATH."
    )
    found = stated(results(text), "temperature")
    assert (found["70.1%"], found["90.5%"]) == (0.6, None)


def test_a_setting_beside_one_figure_keeps_the_general_one_from_the_rest(results):
    text = CARD + (
        "All evaluations use temperature 0.6.\n\n"
        "Wren-2 scores 90.5% on MATH and 77.7% on MBPP at temperature 1.0."
    )
    found = stated(results(text), "temperature")
    assert (found["70.1%"], found["90.5%"], found["77.7%"]) == (0.6, None, 1.0)


def test_an_average_that_closes_a_sentence_is_of_all_its_figures(results):
    found = results("GPT-5 scores 90.5% on MATH and 77.7% on MBPP, averaged over 4 runs.")
    assert stated(found, "n") == {"90.5%": 4, "77.7%": 4}


def test_an_effort_in_a_label_is_that_columns_alone(results):
    text = (
        "# GPT-5\n\nGPT-5 is a model.\n\n| Eval | GPT-5 (high) | GPT-5 mini (low) | GPT-4.1 |\n"
        "|-|-|-|-|\n| GPQA | 85.7 | 70.3 | 66.3 |\n\nEvals were run with reasoning effort high."
    )
    found = stated(results(text), "reasoning_effort")
    assert found == {"85.7%": "high", "70.3%": "low", "66.3%": None}


@pytest.mark.parametrize(("other", "expected"), [("temperature 0.6", 20), ("BM25", None)])
def test_top_k_is_read_only_beside_other_decoding_settings(results, other, expected):
    found = results(CARD + f"All evaluations use {other} and top-k = 20.")
    assert stated(found, "top_k")["70.1%"] == expected


def test_a_gain_or_a_predecessor_does_not_take_a_figure(results):
    found = results(
        "# GLM-4.7\n\nGLM-4.7 improves, compared to GLM-4.6, in coding, with (66.7%, +2.9%) on "
        "SWE-bench Verified, and (41%, +6.5%) on Terminal-Bench 2.0."
    )
    assert {(each.model, each.benchmark, each.facts.value("value")) for each in found} == {
        ("GLM-4.7", "SWE-bench Verified", "66.7%"),
        ("GLM-4.7", "Terminal-Bench 2.0", "41%"),
    }


def test_a_footnote_in_mid_sentence_takes_no_fact(results):
    text = (
        "GPT-5 solves 64.2% of SWE-bench Verified and 72.9% of LiveCodeBench in these tests.\n\n"
        "For the evaluation on SWE-bench Verified we ran every one of the instances in the\n"
        "same way, and for this we use OpenHands with each of the runs being limited to\n"
        "2\nLiveCodeBench changes from month to month.\n"
    )
    assert stated(results(text, "paper.txt"), "scaffold") == {"64.2%": "OpenHands", "72.9%": None}


def test_a_files_last_section_does_not_run_on_into_the_next_file(tmp_path):
    (tmp_path / "a.md").write_text("# Method\n\nWe built it.\n\n# Acknowledgments\n\nThanks.")
    (tmp_path / "b.md").write_text("## Results\n\nGPT-5 scores 90.5% on MATH.")
    (found,) = reading_by_rules(Manuscript(open_document(tmp_path).document)).results
    assert found.value == "90.5%"


def test_a_section_on_the_set_up_gives_decoding_settings_to_all(results):
    found = results(CARD + "### Evaluation setup\n\nWe sample at temperature 0.6.")
    assert {each.facts.value("temperature") for each in found if each.role == "own"} == {0.6}


def test_a_model_distilled_into_anothers_is_still_ones_own(results):
    found = results(
        "# DeepSeek-R1\n\nDeepSeek-R1 is a model.\n\n| Model | MATH |\n|-|-|\n"
        "| DeepSeek-R1 | 97.1 |\n| DeepSeek-R1-Distill-Qwen-7B | 92.2 |\n| Qwen2.5-7B | 75.3 |"
    )
    assert figures(found) == ["97.1%", "92.2%"]


def test_an_exception_may_cover_a_benchmark_made_from_the_one_named(results):
    text = CARD.replace("GPQA Diamond", "MT-AIME2024")
    found = results(text + "All benchmarks except AIME use temperature 0.6.")
    reached = {each.benchmark for each in found if each.facts.value("temperature")}
    assert reached == {"SWE-bench Verified"}


@pytest.mark.parametrize(
    "setting",
    [
        "All evaluations use temperature 0.6.",
        "# Guide\n\n## GPQA\n\nWe use temperature 0.6.",
        "For evaluation on GPQA Diamond, we sampled at temperature 0.6.",
    ],
)
@pytest.mark.parametrize(
    ("repeat", "expected"), [("", None), ("\n\nWren-2 scores 70.1% on GPQA Diamond.", 0.6)]
)
def test_another_document_speaks_only_for_the_figures_that_it_prints(
    tmp_path, setting, repeat, expected
):
    (tmp_path / "card.md").write_text(CARD, "utf-8")
    (tmp_path / "guide.md").write_text(setting + repeat)
    document = open_document(tmp_path).document
    found = stated(verify(reading_by_rules(Manuscript(document)), document).results, "temperature")
    assert (found["70.1%"], found["81.5%"]) == (expected, None)


def test_the_files_of_a_latex_project_are_one_document(results, tmp_path):
    (tmp_path / "setup.txt").write_text(r"\section{Setup} All evaluations use temperature 0.6.")
    text = r"\begin{document}GPT-5 gets 31.5\% on MBPP. \input{setup.txt}\end{document}"
    assert stated(results(text, "paper.tex"), "temperature") == {"31.5%": 0.6}


def test_a_comment_inside_a_statement_does_not_lose_it(results):
    found = results(CARD + "All evaluations use<!-- page 4 --> temperature 0.6.")
    assert stated(found, "temperature")["70.1%"] == 0.6


def test_a_second_table_may_spell_a_model_otherwise(results):
    table = "| Model | MATH | MBPP |\n|-|-|-|\n| {} | 90.5 | 77.7 |\n\n"
    found = results(table.format("GPT-5 mini") + "Again:\n\n" + table.format("gpt-5-mini"))
    assert [each.facts.value("value") for each in found] == ["90.5%", "77.7%"]
