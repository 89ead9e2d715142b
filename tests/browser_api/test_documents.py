import base64
import io
import json
from itertools import count
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.audit.files import docx, paragraph, pdf, zipped
from tests.audit.gate import heron
from whichk.browser import documents
from whichk.schema import WhichkError

PAPER = """\
# Kestrel technical report

We present our LLM, Kestrel-9B. It resolves 42.0% of SWE-bench Lite and scores 55.2% on GAIA.

## Set-up

On SWE-bench Lite we report pass@1 over all 300 tasks, averaged over 3 runs at temperature 0.2.

All evaluations use top-p 0.95.

Our own harness goes by the name of Perch. Of the Zorb puzzles, 17 in 100 gave way, which makes 17%.
"""
KEYS = count()


class Desk:
    """The calls that the page makes about one document."""

    def __init__(self, name, content):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        self.key, self.reading = str(next(KEYS)), None

    def __call__(self, name, **keywords):
        answer = getattr(documents, name)(self.key, self.reading, **keywords)
        return json.loads(json.dumps(answer))

    def result(self, *words):
        (found,) = (r for r in self("audit")["results"] if all(w in r["label"] for w in words))
        return found

    def facts(self):
        return {r["value"]: r["facts"] for r in json.loads(self("export", form="json"))["claims"]}

    def correct(self, edit, *values, **how):
        results = [self.result(value)["where"] for value in values]
        self.reading = self("correct", edit=edit, results=results, **how)

    def point(self, words):
        return self("passages", words=words)["passages"][0]["locator"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "given").mkdir()
    monkeypatch.chdir(tmp_path / "given")


@pytest.fixture
def desk():
    return Desk("paper.md", PAPER)


@pytest.fixture
def launch():
    desk = Desk("post.md", heron.POST)
    desk.reading = documents.pasted("""```yaml
reader: model
setups:
  all:
    - {fact: temperature, value: 0.6, at: 14, quote: temperature 0.6}
    - {fact: seed, value: 7, at: 14}
  greedy: [{fact: temperature, value: 0, at: 18, quote: decode greedily}]
tables:
  - at: 5
    setups: [all]
    columns: [{label: Heron-30B, model: Heron-30B}, {label: Heron-30B mini, model: Heron-30B mini}]
    rows:
      - {label: Terminal-Bench 2.0, setups: [greedy]}
      - {label: avg@32, benchmark: AIME 2025, metric: avg@32}
results: [{benchmark: SWE-bench Verified, model: Heron-30B, value: 99.9%, at: 3}]
```""")
    return desk


def highlighted(passage):
    return passage["pieces"][1::2]


def test_each_fact_is_highlighted_in_its_sentence(desk):
    stated = desk("audit")["stated"]
    (setup,) = (each for each in stated if each["passage"]["place"] == "paper.md:7")
    assert "".join(setup["passage"]["pieces"]) == PAPER.splitlines()[6]
    assert [point["item"] for point in setup["points"]] == ["k", "n", "sampling", "subset"]
    assert {"pass@1", "temperature 0.2"} <= set(highlighted(setup["passage"]))
    assert highlighted(desk.result("GAIA")["passage"]) == ["55.2"]


def test_the_exports_are_the_commands(desk, whichk, tmp_path):
    def said(command, *options):
        return whichk(command, "paper.md", *options).stdout

    assert desk("export", form="json") == said("audit", "--format", "json")
    assert desk("export", form="latex") == said("audit", "--statement", "latex")
    assert desk("export", form="markdown") == said("audit", "--statement", "markdown")
    assert desk("export", form="reading") == said("read")
    assert desk("export", form="prompt").split() == said("read", "--prompt").split()
    said("audit", "--draft", tmp_path / "drafts")
    archive = ZipFile(io.BytesIO(base64.b64decode(desk("export", form="claims"))))
    drafts = {file.name: file.read_bytes() for file in (tmp_path / "drafts").iterdir()}
    assert {name: archive.read(name) for name in archive.namelist()} == drafts
    assert len(drafts) == 2


def test_a_fact_is_rejected_for_just_the_results_chosen(desk):
    before = desk.facts()
    assert before["55.2%"]["top_p"] == 0.95
    desk.correct("reject", "42.0%", names=["top_p"])
    del before["42.0%"]["top_p"]
    assert desk.facts() == before


def test_a_corrected_reading_gives_the_command_the_same_report(desk, whichk, tmp_path):
    desk.correct("state", "42.0%", "55.2%", facts={"scaffold": "Perch"}, place=desk.point("perch"))
    desk.correct("put", fields={"benchmark": "Zorb", "value": "17%", **desk.point("17%")})
    desk.correct("vouch")
    scaffolds = {value: facts["scaffold"] for value, facts in desk.facts().items()}
    assert scaffolds == {"42.0%": "Perch", "55.2%": "Perch", "17%": "undisclosed"}
    (reading := tmp_path / "reading.yaml").write_text(desk("export", form="reading"))
    said = whichk("audit", "paper.md", "--reading", reading, "--format", "json")
    assert desk("export", form="json") == said.stdout


def test_a_result_without_a_benchmark_does_not_spoil_the_reading(whichk, tmp_path):
    desk = Desk("paper.md", "Our LLM reaches an accuracy of 61.5%.")
    (reading := tmp_path / "reading.yaml").write_text(desk("export", form="reading"))
    assert whichk("audit", "paper.md", "--reading", reading).exit_code == 0


@pytest.mark.parametrize(
    ("facts", "words", "objection"),
    [
        ({"scaffold": "Roost"}, "perch", "does not state scaffold Roost"),
        ({"temperature": "0.2"}, "0.2", "GAIA 55.2%: the passage of temperature 0.2 names other"),
        ({"n": "many"}, "runs", "n many"),
        ({}, "runs", "nothing to add"),
    ],
)
def test_a_fact_that_the_gate_refuses_is_not_added(desk, facts, words, objection):
    with pytest.raises(WhichkError, match=objection):
        desk.correct("state", "55.2%", facts=facts, place=desk.point(words))


def test_of_many_objections_the_first_are_given_and_the_rest_counted():
    names = ("GAIA", "MMLU", "GSM8K", "HumanEval", "MBPP")
    scores = "".join(f"Our LLM solves 5{n}.5% of {name}.\n\n" for n, name in enumerate(names))
    desk = Desk("a.md", f"{scores}On MBPP we sample at temperature 0.2.")
    with pytest.raises(WhichkError) as refusal:
        desk.correct("state", *names, facts={"temperature": "0.2"}, place=desk.point("sample"))
    *given, rest = str(refusal.value).splitlines()
    assert [line.count("names other benchmarks") for line in given] == [1, 1]
    assert rest == "And 2 more objections."


def test_an_inferred_fact_replaces_the_one_before_and_keeps_its_reason(desk):
    place = desk.point("300 tasks") | {"inferred": "one is broken"}
    desk.correct("state", "42.0%", facts={"tasks": "299"}, place=place)
    assert desk.facts()["42.0%"]["tasks"] == 299
    points = [point for each in desk("audit")["stated"] for point in each["points"]]
    assert [p["inferred"] for p in points if "tasks" in p["facts"]] == ["one is broken"]


def test_a_result_is_renamed_or_removed_but_not_given_another_figure(desk):
    with pytest.raises(WhichkError, match=r"does not print 56\.2%"):
        desk.correct("put", "55.2%", fields={"value": "56.2%"})
    desk.correct("put", "55.2%", fields={"model": None})
    desk.correct("remove", "42.0%")
    assert [each["label"] for each in desk("audit")["results"]] == ["GAIA 55.2%"]


def test_the_rules_suggest_passages_with_their_values(desk):
    (found,) = desk("passages", words="", item="n")["passages"]
    assert found["facts"] == {"n": 3, "n_unit": "runs", "n_combined": "mean"}


def test_a_pasted_reading_shows_what_passed_and_each_objection(launch):
    view = launch("audit")
    assert set(launch.facts()) == {"51.5%", "40.2%", "88.1%", "71.9%"}
    assert [(each["where"], bool(each["fields"])) for each in view["objections"]] == [
        ("setups.all[1]", False),
        ("results[0]", True),
        ("tables[0].rows[0].columns[0]", False),
        ("tables[0].rows[0].columns[1]", False),
    ]
    (quoted,) = (each["passage"] for each in view["stated"] if not each["in_label"])
    assert "".join(quoted["pieces"]) == heron.POST.splitlines()[13]


def test_one_cell_of_a_table_is_corrected_alone(launch):
    before = launch.facts()
    launch.correct("reject", "88.1%", names=["temperature"])
    del before["88.1%"]["temperature"]
    assert launch.facts() == before


def test_a_metric_in_a_label_can_be_rejected():
    desk = Desk("a.md", "| Model | MBPP (pass@5) |\n|---|---|\n| GPT-5 | 61.5 |")
    assert desk.facts()["61.5%"]["k"] == 5
    desk.correct("reject", "61.5%", names=["metric", "k"])
    assert "k" not in desk.facts()["61.5%"]


def test_a_label_without_which_the_gate_refuses_the_result_stays(launch):
    with pytest.raises(WhichkError, match="cons@64"):
        launch.correct("reject", "88.1%", names=["n"])


def test_settling_takes_out_what_was_refused_and_changes_no_fact(launch):
    before = launch.facts()
    assert launch("audit")["unsettled"]
    launch.correct("settle")
    assert (launch("audit")["objections"], launch.facts()) == ([], before)


def test_what_is_no_reading_is_refused_with_its_line():
    with pytest.raises(WhichkError, match=r"reading:2: .*resultz"):
        documents.pasted("reader: model\nresultz: []")


LINES = ["GPT-5 scores 61.5% on MBPP.", "The harness that we built is called Perch."]
LONG = f"{LINES[0]}\n\n{'And so on, ' * 60}{LINES[1]}"
TEX = rf"\begin{{document}}{LINES[0].replace('%', chr(92) + '%')} \input{{b}}\end{{document}}"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.pdf", pdf([LINES[:1]], [LINES[1:]])),
        ("a.docx", docx("".join(map(paragraph, ["Notes", *LINES])))),
        ("a.zip", zipped({"a.tex": TEX, "b.tex": "The harness\nis \\emph{Perch}."})),
        ("a.html", f"<p>{LINES[0]}</p><table><tr><td>Harness</td>\n<td>Perch</td></tr></table>"),
        ("folder/a.md", LONG),
    ],
    ids=lambda value: value[:11] if isinstance(value, str) else "",
)
def test_a_passage_that_is_found_passes_the_gate_in_every_format(name, content):
    desk = Desk(name, content)
    desk.correct("state", "61.5%", facts={"scaffold": "Perch"}, place=desk.point("perch"))
    assert desk.facts()["61.5%"]["scaffold"] == "Perch"
    assert ["Perch"] in [highlighted(each["passage"]) for each in desk("audit")["stated"]]


def test_a_document_is_read_once_for_all_its_corrections(desk):
    desk("audit")
    Path("paper.md").write_text("")
    desk.correct("remove", "42.0%")
    assert set(desk.facts()) == {"55.2%"}


def test_a_paper_without_a_figure_has_the_checklist_or_nothing():
    view = Desk(
        "a.md", "Our LLM achieves a higher pass@1 on MBPP. We evaluate at temperature 0.2."
    )("audit")
    sampling = next(each for each in view["checklist"] if each["item"] == "sampling")
    assert (view["results"], highlighted(sampling["passage"])) == ([], ["temperature 0.2"])
    assert Desk("a.md", "A poem about herons.")("audit")["checklist"] == []


def test_a_claim_file_is_audited_and_cannot_be_corrected(whichk):
    claim = "result: {benchmark: gaia, value: 50%}\nsources: [{id: a, kind: web, title: A}]\n"
    desk = Desk("claim.yaml", claim)
    assert "correctable" not in desk("audit")
    assert desk("export", form="json") == whichk("audit", "claim.yaml", "--format", "json").stdout


def test_many_results_share_rows_and_their_sentences_have_a_gist():
    names = [f"{letter}-Bench" for letter in "ABCDEFGHIJKLMNOPQRSTUV"]
    desk = Desk("a.md", "\n\n".join(f"Our LLM solves 50.5% of {name}." for name in names))
    results = [{"benchmark": n, "value": "50.5%", "at": 2 * at + 1} for at, n in enumerate(names)]
    desk.reading = {"reader": "person", "results": results}
    view = desk("audit")
    assert [row["results"] for row in view["rows"]] == [list(range(22))]
    ask = view["gaps"][0]["asks"][0]
    assert all(name in ask["sentence"] and name not in ask["gist"] for name in names)
