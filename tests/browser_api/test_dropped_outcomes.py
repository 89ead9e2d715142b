import gzip
import io
import json
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.formats.outcomes import samples
from whichk.browser.outcomes import are_outcomes, figures

TABLE = samples.table([[1, 1], [1, 0], [0, None]])
RIVALS = "system,task,trial,passed\n" + "".join(
    f"{system},t{task},{trial},{int(task + trial < passes)}\n"
    for system, passes in (("strong", 28), ("middle", 26), ("weak", 6))
    for task in range(30)
    for trial in range(2)
)
PAPER = "Our agent resolves 40% of SWE-bench Lite."
LATEX = "\\begin{document}No result yet.\\end{document}"


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


@pytest.fixture
def drop(tmp_path, monkeypatch):
    """Puts files in the working folder, and gives their names."""
    monkeypatch.chdir(tmp_path)

    def drop(files):
        for name, content in files.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(files)

    return drop


def runs(found):
    return [(run["name"], run["trials"]) for run in json.loads(found["stats"]["json"])["runs"]]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.csv": TABLE}, True),
        ({"A.JSONL.gz": b"damaged"}, True),
        ({"a.csv": TABLE, "b.xlsx": b""}, True),
        ({"run/a.csv": TABLE, "run/README.md": "How to run it."}, True),
        ({"run/a.json": '{"cut": ', "run/notes.txt": ""}, True),
        ({"run.zip": zipped({"a.csv": TABLE})}, True),
        ({"run.tar.gz": tarred({"a.csv": TABLE})}, True),
        ({"log.zip": samples.inspect_archive([[1]])}, True),
        ({}, False),
        ({"paper.pdf": b"%PDF-"}, False),
        ({"paper.md": PAPER, "a.csv": TABLE}, False),
        ({"src/main.tex": "No result yet.", "src/plot.csv": "x,y\n0.5,7\n"}, False),
        ({"paper.zip": zipped({"main.tex": LATEX})}, False),
        ({"paper.zip": zipped({"main.tex": LATEX, "data/a.csv": TABLE})}, False),
        ({"paper.tgz": tarred({"main.tex": LATEX, "data/a.csv": TABLE})}, False),
        ({"paper.zip": zipped({"paper.md": PAPER, "a.csv": TABLE})}, False),
        ({"cut.zip": zipped({"a.csv": TABLE})[:40]}, False),
        ({"text.zip": "no archive"}, False),
    ],
)
def test_logs_are_told_from_documents(drop, files, expected):
    assert are_outcomes(drop(files)) is expected


def test_a_pdf_is_told_without_the_readers():
    script = """
import sys
from whichk.browser.outcomes import are_outcomes
assert not are_outcomes(["paper.pdf"])
assert not {"whichk.formats.outcomes", "whichk.audit", "zstandard"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("command", ["stats", "rank"])
def test_every_format_is_the_commands_under_the_same_choices(whichk, drop, command):
    choices = {"tasks": " 40 ", "k": "2", "errors": "drop", "scorer": "passed", "top": ""}
    flags = ["--tasks", 40, "--k", 2, "--errors", "drop", "--scorer", "passed"]
    if command == "rank":
        choices |= {"metric": "pass^2, pass@1", "top": "2"}
        flags += ["--metric", "pass^2", "--metric", "pass@1", "--top", 2]
    section = figures(drop({"all.csv": RIVALS}), choices)[command]
    for form, text in {"json": section["json"], **section["table"]}.items():
        assert f"{text}\n" == whichk(command, "all.csv", *flags, "--format", form).stdout
    said = "".join(whichk(command, "all.csv", *flags).stdout.split())
    for part in section["parts"]:
        words = part.get("text") or "".join(cell for row in part["rows"] for cell in row)
        assert "".join(words.split()) in said


def test_each_pair_is_shown_with_its_verdict(drop):
    [pairs] = figures(drop({"all.csv": RIVALS}), {})["rank"]["pairs"]
    assert [(row[0], row[2]) for row in pairs["rows"]] == [
        ("strong against middle", "no"),
        ("strong against weak", "yes"),
        ("middle against weak", "yes"),
    ]


def test_one_system_of_several_is_shown_in_full_and_all_are_still_ranked(drop):
    found = figures(drop({"all.csv": RIVALS}), {"system": "WEAK"})
    assert runs(found) == [("weak", 60)]
    assert found["offer"]["system"] == ["strong", "middle", "weak"]
    assert json.loads(found["rank"]["json"])["pairs"] == 3


def test_a_refusal_in_one_section_leaves_the_others(whichk, drop):
    found = figures(drop({"all.csv": RIVALS}), {"metric": "pass@9"})
    assert f"{found['rank']['problem']}\n" == whichk("rank", "all.csv", "--metric", "pass@9").stderr
    assert "--benchmark" in found["statement"]["problem"]
    assert len(runs(found)) == 3


def test_the_disclosure_table_is_the_commands(whichk, drop):
    for form, text in figures(drop({"a.csv": TABLE}), {"benchmark": "gaia"})["statement"].items():
        said = whichk("audit", "a.csv", "--benchmark", "gaia", "--statement", form)
        assert f"{text}\n" == said.stdout


def test_the_disclosure_table_has_the_figure_that_the_choices_give(drop):
    log = samples.inspect_log([[1], [0]])
    log["results"] = {"scores": [{"name": "match", "metrics": {"accuracy": {"value": 0.5}}}]}
    found = figures(drop({"log.json": json.dumps(log)}), {"tasks": "10"})
    assert json.loads(found["stats"]["json"])["runs"][0]["headline"]["share"] == 0.5
    assert "10.0%" in found["statement"]["markdown"]


def test_a_wrong_scorer_is_refused_and_the_right_ones_are_offered(whichk, drop):
    names = drop({"log.eval": samples.inspect_archive([[1, 0]])})
    found = figures(names, {"scorer": "none"})
    assert f"{found['problem']}\n" == whichk("stats", *names, "--scorer", "none").stderr
    assert runs(figures(names, {"scorer": found["offer"]["scorer"][0]}))[0][1] == 2


@pytest.mark.parametrize(
    "choices",
    [{"tasks": "0"}, {"k": "2 x"}, {"top": "1.5"}, {"trials": "9999999"}, {"encoding": "hex"}],
)
def test_a_choice_that_its_flag_would_refuse_is_refused(drop, choices):
    assert next(iter(choices)) in figures(drop({"a.csv": TABLE}), choices)["problem"]


def test_an_assumed_encoding_is_told_and_can_be_named(drop):
    names = drop({"a.csv": "system,task,passed\nМодель,t,1\n".encode("cp1251")})
    assert "--encoding" in figures(names, {})["notes"][0]
    found = figures(names, {"encoding": "cp1251"})
    assert (runs(found), found["notes"]) == ([("Модель", 1)], [])


@pytest.mark.parametrize(
    ("files", "usual", "name"),
    [
        ({"a.csv": TABLE, "b.csv.gz": gzip.compress(TABLE.encode())}, "apart", "results"),
        ({"run/a.csv": TABLE, "run/b.csv": TABLE}, "together", "run"),
        (
            {"run.zip": zipped({"run/": "", "run/a.csv": TABLE, "../b.csv": TABLE})},
            "together",
            "run",
        ),
        ({"run.tgz": tarred({"./a.csv": TABLE, "./b.csv": TABLE})}, "together", "run"),
    ],
)
def test_files_are_repeats_or_rivals_as_chosen(drop, tmp_path, files, usual, name):
    names = drop(files)
    before = set(tmp_path.rglob("*"))
    assert figures(names, {})["offer"]["grouping"] == usual
    assert runs(figures(names, {"grouping": "together"})) == [(name, 12)]
    assert runs(figures(names, {"grouping": "apart"})) == [("a", 6), ("b", 6)]
    assert set(tmp_path.rglob("*")) == before


def test_a_plainly_named_file_is_not_named_after_the_working_folder(drop):
    assert runs(figures(drop({"results.csv": TABLE}), {})) == [("results", 6)]
