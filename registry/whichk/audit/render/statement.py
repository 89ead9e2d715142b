"""The results of an audit as a disclosure table to put in the paper."""

from collections.abc import Sequence

from whichk.audit.entries import TITLES
from whichk.audit.grid import Results, grouped
from whichk.audit.render import markdown_text
from whichk.audit.render.latex import latex_text
from whichk.audit.report import AuditedResult, AuditReport
from whichk.rules.wording import stated
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.problems import WhichkError
from whichk.schema.rubric import RUBRIC, score

Cells = Sequence[str]

_CAPTION = "How the reported pass rates were obtained."
_COLUMNS = r"p{0.23\linewidth}*{6}{p{0.113\linewidth}}"
_LINES_ON_A_PAGE = 56
_RESULTS_IN_A_LATEX_ROW = 12


def statement(report: AuditReport, language: str) -> str:
    """One table of all results, in `latex` or `markdown`. Those described alike share a row."""
    if not report.headlines:
        fix = "write the result as a claim file, and give that"
        raise WhichkError("no pass rate was found to make a statement of", fix, report.file)
    if len(report.headlines) == 1:
        header, rows = ["Item", "Disclosure"], _rows_of_one(report)
    else:
        most = _RESULTS_IN_A_LATEX_ROW if language == "latex" else len(report.headlines)
        alike = (
            Results(same[start : start + most])
            for same in grouped(report.headlines, _items)
            for start in range(0, len(same), most)
        )
        header = ["Results", *TITLES.values()]
        rows = [(results.listing, *_items(results.first)) for results in alike]
    if language == "markdown":
        lines = (map(markdown_text, row) for row in (header, ["---"] * len(header), *rows))
        return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
    if len(report.headlines) == 1:
        caption = "How the reported pass rate was obtained."
        return _float("table", caption, r"lp{0.6\linewidth}", rows)
    return "\n".join(
        _float("table*", _CAPTION + " Continued." * bool(number), _COLUMNS, page, header)
        for number, page in enumerate(_pages(rows))
    )


def _pages(rows: list[Cells]) -> list[list[Cells]]:
    """The rows in parts that each fit a page, since LaTeX lets a float run off its foot."""
    pages: list[list[Cells]] = [[]]
    used = 0
    for row in rows:
        lines = 1 + max(len(row[0]) // 15, *(len(cell) // 8 for cell in row[1:]))
        if used and used + lines > _LINES_ON_A_PAGE:
            pages.append([])
            used = 0
        pages[-1].append(row)
        used += lines
    return pages


def _float(kind: str, caption: str, columns: str, rows: list[Cells], header: Cells = ()) -> str:
    def line(cells: Cells) -> str:
        ragged = r"\raggedright " if header else ""
        end = r"\tabularnewline \hline" if header else r"\\"
        return f"    {' & '.join(ragged + latex_text(cell) for cell in cells)} {end}"

    return "\n".join(
        [
            rf"\begin{{{kind}}}[{'tp' if header else 'htbp'}]",
            r"  \centering" + r"\scriptsize\setlength{\tabcolsep}{2pt}" * bool(header),
            rf"  \caption{{{caption}}}",
            rf"  \begin{{tabular}}{{{columns}}}",
            r"    \hline",
            *(map(line, [header, *rows]) if header else [*map(line, rows), r"    \hline"]),
            r"  \end{tabular}",
            rf"\end{{{kind}}}",
        ]
    )


def _rows_of_one(report: AuditReport) -> list[Cells]:
    (headline,) = report.headlines
    result = headline.claim.result
    assert result
    optional = report.optional.values() if report.kind == "claim" else ()
    return [
        ("Result", f"{result.value} ({result.count})" if result.count else str(result.value)),
        ("Benchmark", headline.benchmark or "[benchmark]"),
        ("Model", headline.model or "[model]"),
        *zip(TITLES.values(), _items(headline), strict=True),
        *((entry.title, entry.summary) for entry in optional if entry.summary),
    ]


def _items(headline: AuditedResult) -> tuple[str, ...]:
    """The six items in words, with a blank for each half that is not known."""
    assert headline.claim.result
    disclosure = headline.claim.result.disclosure
    halves, cells = score(disclosure).facts, []
    for criterion in RUBRIC:
        item = getattr(disclosure, criterion.name)
        lacking = [
            f"{half.label} is not disclosed" if status == UNDISCLOSED else f"[{half.label}]"
            for half in criterion.halves
            if (status := halves[f"{criterion.name}.{half.name}"]) != "disclosed"
        ]
        words = "; ".join(filter(None, [stated(item), *lacking]))
        cells.append("Not disclosed" if item == UNDISCLOSED else words)
    return tuple(cells)
