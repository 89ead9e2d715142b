import pytest

from tests.audit.gate.heron import verified

PAIRED = "On MMLU, the scores are 79.4% and 80.2% for GPT-5 and GPT-4o respectively."
SCORED = "On MMLU, GPT-5 scores 79.4% and GPT-4o is 80.2%."
TWO = "On MMLU, GPT-5 got 79.4%. It got 80.2% on HumanEval."
DOMAINS = (
    "On TAU-bench (retail) and TAU-bench (airline), GPT-5 rose from 62.6% to 79.4% in the retail "
    "domain and to 80.2% in the airline domain."
)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (PAIRED, ("MMLU", "GPT-5"), ("MMLU", "GPT-4o")),
        (SCORED, ("MMLU", "GPT-5"), ("MMLU", "GPT-4o")),
        (TWO, ("MMLU", "GPT-5"), ("HumanEval", "GPT-5")),
        (DOMAINS, ("TAU-bench (retail)", "GPT-5"), ("TAU-bench (airline)", "GPT-5")),
    ],
)
def test_two_figures_of_a_paragraph_cannot_be_swapped(tmp_path, text, first, second):
    def passing(*values):
        results = [
            {"benchmark": benchmark, "model": model, "value": value, "at": 1}
            for (benchmark, model), value in zip((first, second), values, strict=True)
        ]
        return len(verified(tmp_path, {"reader": "person", "results": results}, text).results)

    assert (passing("79.4%", "80.2%"), passing("80.2%", "79.4%")) == (2, 0)


TABLE = "| Benchmark | GPT-5 |\n|-|-|\n| {} | 79.4 |\n\n"


@pytest.mark.parametrize(
    ("text", "at", "variant"),
    [
        ("GPT-5 on HLE\n\n72.5% / 79.4%", 3, None),
        (TABLE.format("HLE[1](no tools)"), 3, "no tools"),
        (TABLE.format("HLE") + "One.\n\nTwo.\n\nHLE had search enabled.", 3, "with search"),
    ],
)
def test_a_true_figure_passes_in_an_awkward_layout(tmp_path, text, at, variant):
    result = {"benchmark": "HLE", "model": "GPT-5", "value": "79.4%", "at": at, "variant": variant}
    assert verified(tmp_path, {"reader": "person", "results": [result]}, text).problems == []


@pytest.mark.parametrize("layout", ["{caption}\n\n{table}", "{table}{caption}\n\n"])
@pytest.mark.parametrize(("variant", "passes"), [("non-thinking", True), ("thinking", False)])
def test_a_mode_in_a_caption_belongs_to_that_table(tmp_path, layout, variant, passes):
    table = TABLE.format("HLE")
    text = layout.format(caption="Table 1: Thinking mode.", table=table.replace("79.4", "88.1"))
    text += layout.format(caption="Table 2: Non-thinking mode.", table=table)
    at = text[: text.index("79.4")].count("\n") + 1
    result = {"benchmark": "HLE", "model": "GPT-5", "value": "79.4%", "at": at, "variant": variant}
    checked = verified(tmp_path, {"reader": "person", "results": [result]}, text)
    assert bool(checked.results) is passes


def passes(folder, text, figure, **names):
    at = text[: text.index(figure)].count("\n") + 1
    reading = {"reader": "person", "results": [{"value": f"{figure}%", "at": at, **names}]}
    return not verified(folder, reading, text).problems


RELEASES = """Gemini 1.0 Pro, Gemini 1.5 Flash and Gemini 1.5 Pro are compared.

| Benchmark | | Gemini | |
|-|-|-|-|
| | 1.0 Pro | 1.5 Flash | 1.5 Pro |
| MMLU | 61.1 | 62.2 | 63.3 |
"""


@pytest.mark.parametrize(
    ("model", "own"), [("1.0 Pro", "61.1"), ("1.5 Flash", "62.2"), ("1.5 Pro", "63.3")]
)
def test_a_heading_that_opens_with_a_release_is_no_figure(tmp_path, model, own):
    names = {"benchmark": "MMLU", "model": f"Gemini {model}"}
    assert [f for f in ("61.1", "62.2", "63.3") if passes(tmp_path, RELEASES, f, **names)] == [own]


@pytest.mark.parametrize(("subset", "own"), [("Retail", "71.1"), ("Airline", "51.1")])
def test_a_table_copied_one_cell_a_paragraph_keeps_its_subsets_apart(tmp_path, subset, own):
    cells = ["GPT-5", "TAU-bench", "Retail", "71.1%", *["Retail", "70.0%"] * 4, "Airline", "51.1%"]
    text, names = "\n\n".join(cells), {"benchmark": f"TAU-bench {subset}", "model": "GPT-5"}
    assert [f for f in ("71.1", "51.1") if passes(tmp_path, text, f, **names)] == [own]


def test_a_dotted_capital_does_not_move_a_figure(tmp_path):
    text = "İİİİİİ İnci ran GPT-5 on MMLU: 79.4%\nin all."
    assert passes(tmp_path, text, "79.4", benchmark="MMLU", model="GPT-5")


def test_a_list_of_examples_does_not_end_its_sentence(tmp_path):
    text = "GPT-5 scores 79.4% on MMLU.\n\nAll evals, e.g. GPQA, use temperature 0.6."
    fact = {"fact": "temperature", "value": 0.6, "at": 3, "quote": "temperature 0.6"}
    assert passes(tmp_path, text, "79.4", benchmark="MMLU", model="GPT-5", facts=[fact])
