"""Naming what was in a table and is in no claim: lines, columns, and parts of cells."""

from collections.abc import Iterable

from whichk.formats.importers.batch import Batch
from whichk.formats.importers.spreadsheet import cells
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.notes import quoted_lines, some

_MOST_SHOWN = 40


def report(sheet: Sheet, unread: Iterable[int], batch: Batch, advice: str = "") -> None:
    """Add the notes on a sheet whose rows have been read."""
    table = sheet.table
    above = [row for row in table.above if list(filter(None, row.cells)) != [sheet.caption]]
    for row in above:
        if len(list(filter(None, row.cells))) > 1 and any(map(cells.score, row.cells)):
            batch.skip("it stands above the header", sheet.where(row.line))
    remarks = {row.line: " ".join(row.cells).strip() for row in above} | table.comments
    columns = [
        f'"{name[:60]}"' if (name := sheet.heading(index)) else f"column {index + 1}"
        for index in unread
        if sheet.heading(index) or any(row.cells[index] for row in sheet.rows)
    ]
    marked = [f'"{text}" on line {line}' for line, text in dict.fromkeys(sheet.marked)]
    for words, listed, end in (
        ("not read", columns, advice),
        ("taken for a title or a comment", quoted_lines(remarks), ""),
        ("only the score was kept of", marked, "; see what the source says of the rest"),
        *((f"left out, as {why}", [*dict.fromkeys(at)], "") for why, at in sheet.left_out.items()),
    ):
        if listed:
            place = f'sheet "{sheet.title}": ' if sheet.title else ""
            batch.notes.append(f"{place}{words}: {some(listed, _MOST_SHOWN)}{end}")
