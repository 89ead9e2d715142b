"""What the commands that read per-task outcomes print."""

from collections.abc import Iterable

from whichk.cli.terminal import heading, paragraph, say, table
from whichk.cli.views import Prose, Tabular
from whichk.formats.result_table import ResultTable

PAPER_FORMATS = ("markdown", "latex", "csv")


def show(view: Iterable[Prose | Tabular]) -> None:
    """Lay out a view on the terminal."""
    for part in view:
        if isinstance(part, Tabular):
            table(part.rows, part.header, part.indent)
        elif part.role == "title":
            say(part.text, bold=True)
        elif part.role == "heading":
            heading(part.text)
        else:
            paragraph(part.text, part.indent, dim=part.role == "aside" or None)


def write_table(results: ResultTable, form: str) -> None:
    """Print a table in one of `PAPER_FORMATS`. CSV has no place for notes, so they go beside it."""
    from whichk.formats.paper_tables import WRITERS

    say(WRITERS[form](results))
    for note in results.notes if form == "csv" else ():
        say(note, err=True)
