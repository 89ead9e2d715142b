"""A table of results as Markdown, LaTeX or CSV. Names stay text in each."""

import csv
import io
from itertools import starmap

from whichk.audit.render import markdown_text, one_line
from whichk.audit.render.latex import latex_text
from whichk.formats.exporters.csv_export import cell
from whichk.formats.result_table import ResultTable

_STACKED = r"\begin{tabular}[t]{@{}r@{}}%s\\\scriptsize %s\end{tabular}"


def as_markdown(table: ResultTable) -> str:
    """The table, then its caption and its notes."""
    rule = ["---" if column.is_text else "---:" for column in table.columns]
    header, *rows = ([markdown_text(text) for text in row] for row in (table.header, *table.rows))
    parts = (
        "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows)),
        markdown_text(table.caption),
        "\n".join(f"- {markdown_text(note)}" for note in table.notes),
    )
    return "\n\n".join(filter(None, parts))


def as_latex(table: ResultTable) -> str:
    """A float that needs no package. The notes are comments, for the author to work in."""
    stacked = sum(bool(column.intervals) for column in table.columns) > 1

    def typeset(value: str, interval: str) -> str:
        if stacked and interval:  # side by side, several would not fit the page
            return _STACKED % (latex_text(value), interval)
        return latex_text(f"{value} {interval}")

    cells = [map(latex_text, table.header), *(starmap(typeset, row) for row in table.cells)]
    header, *rows = (rf"    {' & '.join(row)} \\" for row in cells)
    alignment = "".join("l" if column.is_text else "r" for column in table.columns)
    return "\n".join(
        [
            *(f"% {latex_text(note)}" for note in table.notes),
            r"\begin{table}[htbp]",
            r"  \centering\footnotesize\setlength{\tabcolsep}{3pt}",
            rf"  \caption{{{latex_text(table.caption)}}}",
            rf"  \begin{{tabular}}{{{alignment}}}",
            *(r"    \hline", header, r"    \hline", *rows, r"    \hline"),
            r"  \end{tabular}",
            r"\end{table}",
        ]
    )


def as_csv(table: ResultTable) -> str:
    """Unrounded numbers alone, with shares from 0 to 1. What was not measured is empty."""
    fields = {key: values for column in table.columns for key, values in column.fields().items()}
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(fields)
    for row in zip(*fields.values(), strict=True):
        writer.writerow(cell(one_line(x) if isinstance(x, str) else x) for x in row)
    return text.getvalue().removesuffix("\n")


WRITERS = {"markdown": as_markdown, "latex": as_latex, "csv": as_csv}
