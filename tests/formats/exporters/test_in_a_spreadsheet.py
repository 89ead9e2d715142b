"""The CSV export, opened and saved by LibreOffice Calc."""

import json
import shutil
import subprocess

import openpyxl
import pytest

from tests.records import result_text, write_registry
from whichk.formats.exporters.csv_export import CSV
from whichk.registry import load

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")

# Commas, UTF-8, US English, and reading percentages, dates and formulas, as Excel does.
OPENING = "CSV:44,34,76,1,,1033,false,true,,,,,true"
FIGURES = {
    "20240620_agent": "42.0%",
    "20240620-agent-two": "7%",
    "hundredths": "50.15%",
    "long": "85.0877%",
    "count": "344/489",
    "2026-05": "5/30",
}


def saved_as(kind, file):
    folder = file.parent / "saved"
    profile = f"-env:UserInstallation={(file.parent / 'profile').as_uri()}"
    options = ["--headless", f"--infilter={OPENING}", "--convert-to", kind, "--outdir", folder]
    subprocess.run(["soffice", profile, *options, file], check=True, capture_output=True)
    return folder / f"{file.stem}.{kind.partition(':')[0]}"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    claims = {id_: result_text(value=value, system='"=1+1"') for id_, value in FIGURES.items()}
    write_registry(root := tmp_path_factory.mktemp("registry"), **claims)
    return root


@pytest.fixture(scope="module")
def saved(root, tmp_path_factory):
    (file := tmp_path_factory.mktemp("sheet") / "claims.csv").write_bytes(CSV.render(load(root)))
    as_text = "csv:Text - txt - csv (StarCalc):44,34,76"
    return {"xlsx": saved_as("xlsx", file), "csv": saved_as(as_text, file)}


def test_ids_stay_ids_percentages_are_numbers_and_nothing_is_a_formula(saved):
    header, *cells = openpyxl.load_workbook(saved["xlsx"]).active.rows
    assert {cell.data_type for row in cells for cell in row} == {"s", "n"}
    rows = [{name.value: cell.value for name, cell in zip(header, r, strict=True)} for r in cells]
    assert {row["id"]: row["value"] for row in rows} == {
        "20240620_agent": 0.42,
        "20240620-agent-two": 0.07,
        "hundredths": 0.5015,
        "long": "'85.0877%",
        "count": "344/489",
        "'2026-05": "'5/30",
    }
    assert all(row["statement"].startswith("'=1+1") for row in rows)


@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_saved_unedited_it_changes_nothing_and_copies_whole(saved, kind, root, tmp_path, whichk):
    again = json.loads(whichk("import", saved[kind], "--root", root, "--format", "json").stdout)
    assert (again["updated"], again["unchanged"]) == (0, len(FIGURES))
    (tmp_path / "claims").mkdir()
    whichk("import", saved[kind], "--root", tmp_path)
    for id_, each in load(root).claims.items():
        assert load(tmp_path).get(id_).claim.model_copy(update={"origin": None}) == each.claim
