"""The sheets of an XLSX workbook, as rows of text."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from whichk.formats.archives import Archive
from whichk.schema.problems import WhichkError

MAX_CELLS = 10_000_000
"""In one workbook. A row counts as being as wide as the widest of its sheet."""

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_LITERAL = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]')


class Worksheet(NamedTuple):
    """One sheet."""

    title: str
    hidden: bool
    rows: list[tuple[int, list[str]]]
    """The rows that are not empty, each with its number."""


def worksheets(archive: Archive, file: object) -> list[Worksheet] | None:
    """The sheets in a zip archive, or None if it is no workbook. No formula is run."""
    if "xl/workbook.xml" not in archive.names:
        return None
    from openpyxl import load_workbook  # slow to import

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
            stream = io.BytesIO(archive.data)
            book = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
            return list(_sheets(book.worksheets, archive, file))
    except WhichkError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        cause = f"this workbook cannot be read ({str(error)[:200]})"
        raise WhichkError(cause, "open it and save it again, as XLSX or CSV", file) from None


def _sheets(sheets: list[Any], archive: Archive, file: object) -> Iterator[Worksheet]:
    cells_left = MAX_CELLS
    for sheet in sheets:
        sheet.reset_dimensions()  # the declared size is often wrong
        rows: list[tuple[int, list[str]]] = []
        width, number = 1, 0
        for number, cells in enumerate(sheet.iter_rows(), 1):
            width = max(width, len(cells))
            if number + width * len(rows) > cells_left:
                cause = f"this workbook has more cells than the limit of {MAX_CELLS:,}"
                raise WhichkError(cause, "copy the table of results to a new workbook", file)
            if cells:
                texts = ["" if c.value is None else _text(c.value, c.number_format) for c in cells]
                rows.append((number, texts))
        cells_left -= number + width * len(rows)
        rows = [row for row in rows if any(row[1])]
        for _, texts in rows:
            texts += [""] * (width - len(texts))
        _fill_merged(rows, archive.read(sheet._worksheet_path))
        yield Worksheet(sheet.title, sheet.sheet_state != "visible", rows)


def _fill_merged(rows: list[tuple[int, list[str]]], xml: bytes) -> None:
    """A cell that is merged down over several rows holds for each of them."""
    from openpyxl.utils import column_index_from_string

    position = {number: index for index, (number, _) in enumerate(rows)}
    for letters, first, last in _MERGED.findall(xml):
        column, index = column_index_from_string(letters.decode()) - 1, position.get(int(first))
        if index is None or column >= len(rows[index][1]) or not (text := rows[index][1][column]):
            continue
        while (index := index + 1) < len(rows) and rows[index][0] <= int(last):
            if rows[index][1][column]:
                break
            rows[index][1][column] = text


def _text(value: object, number_format: str | None) -> str:
    """A value with all its stored digits, and the percent sign and zeros that its format adds."""
    shown = (number_format or "").partition(";")[0]
    pattern = _LITERAL.sub("", shown).lower()
    if isinstance(value, date):  # a cell that shows "Jun 2026" holds a day that nobody typed
        length = 10 if "d" in pattern or "y" not in pattern else 7 if "m" in pattern else 4
        return value.isoformat()[:length]
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    number = Decimal(f"{value:.15g}").scaleb(2 if "%" in pattern else 0)
    zeros = re.search(r"\.(0{1,20})", pattern)
    places = max(len(f"{number:f}".partition(".")[2]), len(zeros[1]) if zeros else 0)
    return f"{number:.{places}f}{'%' if '%' in shown else ''}"
