import json
import re

import pytest

from tests.audit.gate.heron import POST, READING
from whichk.schema import load_claim


@pytest.fixture
def filed(whichk, tmp_path, monkeypatch):
    """Import a reading, and return the outcome with the registry's claims."""
    whichk("init", tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "heron.md").write_text(POST, encoding="utf-8")

    def run(reading=READING, *flags):
        (tmp_path / "r.yaml").write_text(reading)
        done = whichk("import", "heron.md", "--reading", "r.yaml", "--format", "json", *flags)
        files = (file for file in tmp_path.glob("claims/*/*.yaml") if file.stem != "dossier")
        claims = [load_claim(file.read_text("utf-8")) for file in files]
        return done, {claim.result.value: claim for claim in claims}

    return run


@pytest.mark.parametrize(
    ("flags", "quote"), [((), None), (["--quotes"], "averaged over five runs")]
)
def test_one_command_files_own_results_and_reruns(filed, flags, quote):
    done, claims = filed(READING, "--ai-authored", *flags)
    assert (len(claims), len(json.loads(done.stdout)["skipped"])) == (6, 1)
    claim = claims["51.5%"]
    evidence = claim.result.disclosure.n.evidence[0]
    assert (evidence.at, evidence.quote, claim.ai_authored) == ("line 16", quote, True)
    assert (claim.result.claimant, claim.sources[0].read_by) == ("Example Lab", "model")
    assert claims["47.0%"].result.run_by == "third-party"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("value: 86", "value: 85"),
        ("example.org/heron", "example.org/heron-30b"),
        ("variant: with tools, ", ""),
        (
            "Heron-30B mini\n    value: 66.0%",
            "Heron-30B mini\n    value: 66.0%\n    complete: false",
        ),
    ],
)
def test_a_corrected_reading_updates_its_claims(filed, old, new):
    filed()
    done, claims = filed(READING.replace(old, new))
    counts = json.loads(done.stdout)
    assert (counts["created"], counts["updated"] > 0, len(claims)) == (0, True, 6)


def test_a_reading_that_adds_the_lab_and_the_address_finds_the_rules_claims(filed, whichk):
    whichk("import", "heron.md")
    counts = json.loads(filed()[0].stdout)
    assert (counts["updated"], counts["created"]) == (5, 1)  # the rules misname one benchmark


def test_a_reading_with_a_problem_files_nothing(filed, whichk):
    done, claims = filed(READING.replace("51.5%", "40.2%"))
    assert (done.exit_code, claims) == (1, {})
    checked = whichk("read", "heron.md", "--reading", "r.yaml", "--format", "json")
    assert [p["where"] for p in json.loads(checked.stdout)["problems"]] == ["results[1]"]


def test_the_prompt_numbers_what_is_visible(filed, whichk):
    lines = whichk("read", "heron.md", "--prompt").stdout.splitlines()
    assert "11: | HLE (with tools) | 30.5 | 21.7 | 33.3 |" in lines
    assert not any("seed 7" in line for line in lines)


def test_the_rules_reading_is_never_written_over_a_file(filed, whichk):
    assert [whichk("read", "heron.md", "--out", "new.yaml").exit_code for _ in "12"] == [0, 2]
    assert json.loads(whichk("import", "heron.md", "--format", "json").stdout)["created"]


def test_a_folder_of_drafts_is_filed_once(filed, whichk, tmp_path):
    (folder := tmp_path / "drafts").mkdir()
    for name in ("mmlu", "gpqa"):
        (folder / f"{name}.yaml").write_text(f"result: {{benchmark: {name}, value: 50%}}\n")
    runs = [json.loads(whichk("new", "--from", folder, "--format", "json").stdout) for _ in "12"]
    assert [(len(run["ids"]), len(run["skipped"])) for run in runs] == [(2, 0), (0, 2)]


IN_TWO_FILES = """
reader: person
source: {kind: vendor, url: "https://example.org/card"}
sources:
  report.md: {kind: preprint, url: "https://example.org/report"}
file: card.md
setups:
  all:
    - {fact: temperature, value: 0.5, at: 3, file: report.md}
    - {fact: n, value: 4, at: 3}
    - {fact: tools, value: [], at: 5}
results:
  - {benchmark: MATH-500, model: Heron-30B, value: 80.1%, at: 1, setups: all}
  - {benchmark: GSM8K, model: Heron-30B, value: 90.2%, at: 1, file: report.md, setups: all}
  - {benchmark: MBPP, model: Heron-30B, value: 70.3%, at: 7}
"""


@pytest.fixture
def folder(whichk, tmp_path, monkeypatch):
    """Import a reading of a card and a report, and return the outcome with the claims by id."""
    whichk("init", tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "heron").mkdir()
    (tmp_path / "heron/card.md").write_text(
        "Heron-30B scores 80.1% on MATH-500.\n\nScores are means of 4 runs.\n\n"
        "It had no tools.\n\nHeron-30B scores 70.3% on MBPP.\n"
    )
    (tmp_path / "heron/report.md").write_text(
        "Heron-30B scores 90.2% on GSM8K.\n\nWe sample at temperature 0.5.\n"
    )

    def run(reading=IN_TWO_FILES):
        (tmp_path / "r.yaml").write_text(reading)
        done = whichk("import", "heron", "--reading", "r.yaml", "--format", "json")
        files = (file for file in tmp_path.glob("claims/*/*.yaml") if file.stem != "dossier")
        return done, {file.stem: load_claim(file.read_text("utf-8")) for file in files}

    return run


def test_each_fact_cites_the_source_of_its_own_file(folder):
    card, report = "https://example.org/card", "https://example.org/report"
    claims = {claim.result.value: claim for claim in folder()[1].values()}
    assert {value: [s.url for s in claim.sources] for value, claim in claims.items()} == {
        "80.1%": [card, report],
        "90.2%": [report, card],
        "70.3%": [card],
    }
    for claim in (claims["80.1%"], claims["90.2%"]):
        urls, items = {s.id: s.url for s in claim.sources}, claim.result.disclosure
        assert [urls[item.evidence[0].source] for item in (items.n, items.sampling)] == [
            card,
            report,
        ]


def test_giving_a_file_its_source_keeps_ids_and_keys(folder):
    _, before = folder(IN_TWO_FILES.replace("sources:\n  report.md", "#"))
    done, after = folder()
    assert json.loads(done.stdout)["updated"] == 2
    keys = [{id_: claim.origin.key for id_, claim in each.items()} for each in (before, after)]
    assert keys[0] == keys[1]


def test_a_source_for_a_file_that_is_not_there_files_nothing(folder, whichk):
    done, claims = folder(IN_TWO_FILES.replace("  report.md:", "  paper.md:"))
    assert (done.exit_code, claims) == (1, {})
    checked = whichk("read", "heron", "--reading", "r.yaml", "--format", "json")
    assert [p["where"] for p in json.loads(checked.stdout)["problems"]] == ["sources.paper.md"]


def test_no_tools_is_kept_and_shown(folder, whichk):
    claims = folder()[1]
    tools = {claim.result.value: claim.result.tools for claim in claims.values()}
    assert tools == {"80.1%": (), "90.2%": (), "70.3%": None}
    id_ = next(id_ for id_, claim in claims.items() if claim.result.tools == ())
    assert re.search(r"Tools\W+none", whichk("show", id_).stdout)


def test_an_empty_document_is_refused(whichk, tmp_path):
    (tmp_path / "empty.md").write_text("")
    run = whichk("read", tmp_path / "empty.md")
    assert (run.exit_code, "no text" in run.stderr) == (2, True)
