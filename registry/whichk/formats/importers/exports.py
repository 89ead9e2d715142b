"""whichk's own JSON and CSV exports. Claims keep their ids, dossiers, sources and history."""

import re
from typing import Any

from whichk.formats import files, tables, values
from whichk.formats.cell_digest import CellDigest
from whichk.formats.exporters import downloads, json_export
from whichk.formats.exporters.csv_export import (
    AT_RISK,
    COLUMNS,
    DIGEST,
    DOSSIER_COLUMNS,
    EDITABLE,
    REST,
    SHOWN,
    TO_FILL,
)
from whichk.formats.importers.batch import Batch, RowError
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet import cells
from whichk.formats.inputs import InputFile
from whichk.formats.tables import Table
from whichk.formats.values import dig, entries, mapping
from whichk.registry.layout import claim_file
from whichk.schema.claim import Claim, Dossier
from whichk.schema.facts import FACTS, FIELDS, MODEL_SEPARATOR, Data, fact_of, put
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.problems import WhichkError
from whichk.schema.records import from_data

_DECIMALS = ("tau", "temperature", "top_p", "uncertainty", "cost")
_ALIASES = {"at": "locator", "place": "locator"}
_READ = {*COLUMNS, *FIELDS}
_LIKE_A_NUMBER = re.compile(r"[$€£(.,]?\d")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_TOP = 1 << 16


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """The claims of an export. What whichk derived from them is derived again."""
    batch = Batch("export", file.path, "export", Dossier(title="Exported claims"))
    if dig(file.json, "format") == json_export.FORMAT:
        _read_json(file.json, batch)
    elif table := _table(file):
        _read_table(table, batch)
    else:
        return None
    return batch


def _read_json(export: Data, batch: Batch) -> None:
    if values.count(export.get("version")) != downloads.VERSION:
        cause = f"this export has version {str(export.get('version'))[:20]}"
        fix = f"upgrade whichk; this one reads version {downloads.VERSION}"
        raise WhichkError(cause, fix, batch.file)
    for index, dossier in enumerate(map(mapping, entries(export.get("dossiers")))):
        with batch.row(f"dossiers[{index}]"):
            slug = str(dossier.pop("slug", ""))
            batch.dossiers[slug] = from_data(Dossier, dossier)
    for index, claim in enumerate(map(mapping, entries(export.get("claims")))):
        with batch.row(f"claims[{index}]"):
            _keep(batch, claim.get("id"), claim.get("dossier"), claim.get("record"))


def _table(file: InputFile) -> Table | None:
    """The export as it was written, or as a spreadsheet saved it again."""

    def is_header(names: Any) -> bool:
        return {"id", "dossier", REST} <= {*names}

    if sheets := file.worksheets:
        found = (tables.table_of_rows(sheet.rows, file.path, is_header) for sheet in sheets)
        return next(filter(None, found), None)
    if not file.is_json and re.search("whichk.?record", file.text[:_TOP], re.IGNORECASE):
        return tables.parse_table(file.text, file.path, is_header)
    return None


def _read_table(table: Table, batch: Batch) -> None:
    names = [_ALIASES.get(name, name) for name in table.names]
    columns = zip(table.header, names, strict=True)
    if added := [f'"{heading}"' for heading, name in columns if heading and name not in _READ]:
        batch.notes.append(f"not read: {', '.join(added)}; an export has no such column")
    for row in table.rows():
        with batch.row(row.line):
            texts = _texts(names, row.cells)
            record = mapping(files.parse_json(texts[REST] or "{}", batch.file))
            _restore_unedited(texts, mapping(record.pop(SHOWN, None)))
            _note_edits(texts, batch, table.decimal_comma)
            slug = texts["dossier"]
            _keep(batch, texts["id"], slug, _with_cells(record, texts))
            if slug not in batch.dossiers:
                about = {field: texts.get(name) or None for name, field in DOSSIER_COLUMNS.items()}
                batch.dossiers[slug] = from_data(Dossier, about | {"title": about["title"] or slug})


def _texts(names: list[str], row: list[str]) -> dict[str, str]:
    """The cells by column. An editor may have added a column that the export has already."""
    texts: dict[str, str] = {}
    for name, text in zip(names, map(_unguarded, row), strict=True):
        if name in _READ:
            if text and texts.get(name) not in (None, "", text):
                raise RowError(f'its two cells under "{name}" differ')
            texts[name] = text or texts.get(name, "")
    return texts


def _restore_unedited(texts: dict[str, str], shown: Data) -> None:
    """A generated statement is not the editor's, and 42.00% is how a spreadsheet saves 42.0%."""
    generated = str(shown.get("statement", "")).split()
    if generated and texts.get("statement", "").split() == generated:
        texts["statement"] = ""
    printed = re.fullmatch(r"([0-9]+(\.[0-9]{1,2})?)%", str(shown.get("value")))
    saved = re.fullmatch(r"([0-9]+)[.,]([0-9]{2})\s?%", texts.get("value", ""))
    if printed and saved and float(printed[1]) == float(f"{saved[1]}.{saved[2]}"):
        texts["value"] = printed[0]


def _note_edits(texts: dict[str, str], batch: Batch, decimal_comma: bool) -> None:
    digest = CellDigest(texts[DIGEST]) if texts.get(DIGEST) else None
    if digest:
        edited = [name for name in texts if name != DIGEST and not digest.held(name, texts[name])]
    elif any(texts.get(name) for name in TO_FILL):
        edited = [name for name in texts if texts[name] and name in (*EDITABLE, *TO_FILL)]
    else:
        return
    if "cost" in edited and not decimal_comma and _THOUSANDS.fullmatch(cost := texts["cost"]):
        raise RowError(f'"{cost}" under "cost" could have a decimal comma or a thousands separator')
    typed = {name: _fact(name, texts[name]) or "" for name in edited if name in FIELDS}
    if edited:
        batch.fill(texts, {name: texts[name] for name in edited} | typed, digest)


def _unguarded(cell: str) -> str:
    """Earlier exports guard all that starts like a number, and an editor may guard a figure."""
    guarded = cell.startswith("'") and (AT_RISK.match(cell, 1) or _LIKE_A_NUMBER.match(cell, 1))
    return cell[1:] if guarded else cell


def _with_cells(record: Data, texts: dict[str, str]) -> Data:
    """One column holds what the others cannot. Where a cell was edited, the cell wins."""
    record["statement"] = texts.get("statement") or None
    result = mapping(record.get("result"))
    try:
        kept = {name: fact_of(result, name) for name in FACTS}
    except (AttributeError, KeyError, TypeError):
        raise RowError(f'the cell under "{REST}" was changed; export it again') from None
    given = {name: _fact(name, texts[name]) for name in FACTS if name in texts}
    edited = {FACTS[name][:-1] or FACTS[name] for name in given if given[name] != kept[name]}
    for name, fact in given.items():
        if (FACTS[name][:-1] or FACTS[name]) in edited:
            several = name == "models" and fact not in (None, UNDISCLOSED)
            put(result, name, str(fact).split(MODEL_SEPARATOR.strip()) if several else fact)
    return record | {"result": result or None}


def _fact(name: str, text: str) -> str | None:
    if cells.is_silent(text):
        return UNDISCLOSED
    return (text.replace(",", ".") if name in _DECIMALS else text) or None


def _keep(batch: Batch, id_: object, slug: object, record: Any) -> None:
    if not (id_ and slug and isinstance(id_, str) and isinstance(slug, str)):
        raise RowError('it has no "id" or no "dossier"')
    claim_file(slug, id_)
    # The per-task rows are a file of their own, which no export holds.
    mapping(dig(record, "result.outcomes")).pop("rows", None)
    batch.keep(id_, from_data(Claim, record), slug)
