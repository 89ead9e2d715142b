"""Spreadsheets: CSV, TSV and XLSX, as editors keep them and as some leaderboards publish them."""

from whichk.formats import values
from whichk.formats.importers.batch import Batch
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet import (
    cells,
    cruxeval,
    epoch_copies,
    epoch_runs,
    finding,
    leftovers,
    osworld,
    own_sheet,
    plan,
)
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.inputs import InputFile
from whichk.formats.workbook import Worksheet
from whichk.schema.claim import Dossier
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError

_PUBLISHED = (osworld, epoch_runs, epoch_copies, cruxeval)
"""Layouts whose meaning is known. Each has `IMPORTER`, `SLUG`, `DOSSIER`, `fits` and `read_row`."""

_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xls", ".gz", "")
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """The claims in the tables of a file."""
    suffix = file.path.suffix.lower()
    if file.signature.startswith(_OLD_WORKBOOK) or suffix in (".ods", ".numbers"):
        cause = "this is not an XLSX workbook, or it has a password"
        raise WhichkError(cause, "save it as XLSX or CSV", file.path)
    book = file.worksheets
    if book is None and (suffix not in _SUFFIXES or file.is_json):
        return None
    sheets, passed_over = finding.sheets_in(file, options)
    batch, done = _published(sheets, file, options) or _own(sheets, file, options)
    if not done:
        return None
    titles = {sheet.title for sheet in done}
    for sheet in (*passed_over, *sheets):
        if sheet.title in titles and not any(sheet is other for other in done):
            reason = "the table under this header was not read; import it as a file of its own"
            batch.skip(reason, sheet.where(sheet.table.header_line))
    for worksheet in book or ():
        if worksheet.title not in titles and _has_numbers(worksheet):
            why = "it is hidden" if worksheet.hidden else "no table of results was found in it"
            batch.skip(why, f'sheet "{worksheet.title}"')
    return batch


def _published(
    sheets: list[Sheet], file: InputFile, options: ImportOptions
) -> tuple[Batch, list[Sheet]] | None:
    """With `--map`, the editor has said how to read the table, whatever it looks like."""
    for layout in () if options.columns else _PUBLISHED:
        if fitting := list(filter(layout.fits, sheets)):
            batch = Batch(layout.IMPORTER, file.path, layout.SLUG, layout.DOSSIER)
            for sheet in fitting:
                for row in sheet.results(batch):
                    with batch.row(sheet.where(row.line)):
                        layout.read_row(sheet, row, batch, options)
                unread = {*range(len(sheet.table.header))} - sheet.looked_at
                leftovers.report(sheet, sorted(unread), batch)
            return batch, fitting
    return None


def _own(sheets: list[Sheet], file: InputFile, options: ImportOptions) -> tuple[Batch, list[Sheet]]:
    title = values.name(file.path.stem) or "Spreadsheet"
    batch, done = Batch("spreadsheet", file.path, slug(title), Dossier(title=title)), []
    for sheet in sheets:
        if how := plan.plan_for(sheet, options):
            own_sheet.read(how, batch)
            done.append(sheet)
    return batch, done


def _has_numbers(worksheet: Worksheet) -> bool:
    return sum(any(map(cells.score, texts)) for _, texts in worksheet.rows) > 1
