"""Finding the tables of results in a text or a workbook, whatever stands around them."""

from collections.abc import Callable, Sequence
from functools import partial

from whichk.formats import tables
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet import plan, shapes, stacks
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.inputs import InputFile

Finder = Callable[[tables.IsHeader], tables.Table | None]
"""Finds the table in a text or a worksheet, given how to know its header."""


def sheets_in(file: InputFile, options: ImportOptions) -> tuple[list[Sheet], list[Sheet]]:
    """The tables that are plainly of results, or else the first that could be; and the others."""
    finders = _finders(file)
    sheets, others = list[Sheet](), list[Sheet]()
    for find, title in finders:
        for find_part, caption in _stacked(find, options):
            if sheet := _sheet(find_part, title, options):
                sheet.caption = caption
                sheets.append(sheet)
            elif find_part is not find and (table := find_part(_is_any_header)):
                others.append(Sheet(table, title))
    if sheets:
        return sheets, others
    is_header = partial(plan.is_header, options=options, strict=False)
    for find, title in finders:
        if table := find(is_header):
            first, *rest = _stacked(find, options, table)
            tops = (find_part(_is_any_header) for find_part, _ in rest)
            others = [Sheet(top, title) for top in tops if top]
            return [Sheet(first[0](is_header) or table, title, first[1])], others
    return [], []


def _finders(file: InputFile) -> list[tuple[Finder, str | None]]:
    """One for a text, or one for each visible worksheet, with its title."""
    if file.worksheets is None:
        return [(partial(tables.parse_table, file.text, file.path), None)]
    return [
        (partial(tables.table_of_rows, rows, file.path), title)
        for title, hidden, rows in file.worksheets
        if not hidden
    ]


def _is_any_header(names: Sequence[str]) -> bool:
    return any(names[1:])


def _stacked(
    find: Finder, options: ImportOptions, table: tables.Table | None = None
) -> list[tuple[Finder, str | None]]:
    """A finder and a caption for each of the tables that stand one under another."""
    catalogue = options.catalogue
    table = (
        table
        or find(partial(plan.is_header, options=options, strict=True))
        or find(partial(shapes.names_models, catalogue=catalogue))
        or find(partial(shapes.names_benchmarks, catalogue=catalogue))
    )
    if table is None or len(parts := stacks.parts(table, catalogue)) == 1:
        return [(find, None)]
    in_rows = partial(tables.table_of_rows, delimiter=table.delimiter)
    return [(partial(in_rows, part.rows, table.file), part.caption) for part in parts]


def _sheet(find: Finder, title: str | None, options: ImportOptions) -> Sheet | None:
    catalogue = options.catalogue
    table = find(partial(shapes.names_benchmarks, catalogue=catalogue))
    if table and (sheet := shapes.with_joined_headers(Sheet(table, title), catalogue)):
        return sheet
    if table := find(partial(plan.is_header, options=options, strict=True)):
        return Sheet(table, title)
    table = None if options.columns else find(partial(shapes.names_models, catalogue=catalogue))
    return shapes.with_a_row_for_each_model(Sheet(table, title)) if table else None
