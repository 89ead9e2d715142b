import csv
import io
import json

import pytest

from tests.formats.exporters.sample import write_registry
from tests.formats.importers.reading import facts, read, reasons
from whichk.formats.exporters import csv_export, json_export
from whichk.registry import load
from whichk.schema.problems import WhichkError


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    return load(write_registry(tmp_path_factory.mktemp("registry")))


@pytest.mark.parametrize("to", ["csv", "json"])
def test_an_export_imports_as_the_same_registry(whichk, registry, tmp_path, to):
    out = tmp_path / f"claims.{to}"
    (tmp_path / "claims").mkdir()
    whichk("export", "--root", registry.root, "--to", to, "--out", out)
    assert whichk("import", out, "--root", tmp_path).exit_code == 0
    copy = load(tmp_path)
    assert (copy.files, copy.dossiers) == (registry.files, registry.dossiers)
    for id_, assessment in registry.claims.items():
        assert copy.get(id_).claim.model_copy(update={"origin": None}) == assessment.claim
    again = json.loads(whichk("import", out, "--root", registry.root, "--format", "json").output)
    assert (again["created"], again["updated"], again["unchanged"]) == (0, 0, 5)


def edited(registry, **cells):
    """The first row of the export, saved again with semicolons."""
    row = next(csv.DictReader(io.StringIO(csv_export.CSV.render(registry).decode("utf-8-sig"))))
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([row, (row | cells).values()])
    return text.getvalue()


def test_an_edited_cell_wins(registry, tmp_path):
    text = edited(registry, temperature="0,6", n_combined="", evaluator="not stated")
    batch = read(tmp_path / "a.csv", text)
    assert facts(batch, "temperature", "top_p", "n_combined", "evaluator", "scaffold_version") == [
        (0.6, "undisclosed", None, "undisclosed", "1.10")
    ]


@pytest.mark.parametrize(
    ("cell", "value"),
    [("42.00%", "42.0%"), ("42,00 %", "42.0%"), ("'42.0%", "42.0%"), ("42%", "42%")],
)
def test_a_spreadsheet_s_zeros_are_no_edit(registry, tmp_path, cell, value):
    assert facts(read(tmp_path / "a.csv", edited(registry, value=cell)), "value") == [value]


@pytest.mark.parametrize(
    "cells",
    [
        {"id": "../outside"},
        {"dossier": "../outside"},
        {"value": "0.42"},
        {"whichk_record": '{"result":'},
        {"whichk_record": '{"result":{"disclosure":7}}'},
    ],
)
def test_a_spoilt_row_is_skipped(registry, tmp_path, cells):
    batch = read(tmp_path / "a.csv", edited(registry, **cells))
    assert (batch.claims, batch.dossiers, len(reasons(batch))) == ([], {}, 1)


def test_a_newer_export_is_refused(registry, tmp_path):
    with pytest.raises(WhichkError, match="upgrade whichk"):
        read(tmp_path / "a.json", json.loads(json_export.JSON.render(registry)) | {"version": 2})


def test_a_version_that_was_saved_as_text_is_still_that_version(registry, tmp_path):
    export = json.loads(json_export.JSON.render(registry)) | {"version": "1"}
    assert len(read(tmp_path / "claims.json", export).claims) == len(registry.claims)


def test_a_typed_cost_that_could_be_thousands_is_not_guessed(registry, tmp_path):
    text = edited(registry, cost="1,234", cost_per="run")
    assert facts(read(tmp_path / "a.csv", text), "cost") == [1.234]
    with_commas = io.StringIO()
    csv.writer(with_commas).writerows(csv.reader(io.StringIO(text), delimiter=";"))
    batch = read(tmp_path / "b.csv", with_commas.getvalue())
    assert not batch.claims
    assert "thousands" in reasons(batch)[0]
