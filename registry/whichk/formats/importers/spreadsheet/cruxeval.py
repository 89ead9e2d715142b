"""The CRUXEval leaderboard: pass@1 and pass@5 for predicting inputs (`i@1`) and outputs (`o@1`)."""

import re

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.entries import Entry, combined
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.tables import Row
from whichk.schema.claim import Dossier

_SITE = "https://crux-eval.github.io"
_SOURCES = [
    leaderboard("CRUXEval leaderboard", _SITE),
    {
        "id": "repository",
        "kind": "repository",
        "title": "facebookresearch/cruxeval",
        "url": "https://github.com/facebookresearch/cruxeval",
        "read": "part",
    },
]
IMPORTER, SLUG = "cruxeval", "cruxeval"
DOSSIER = Dossier(
    title="CRUXEval leaderboard",
    credit=f"Figures from the authors of [CRUXEval]({_SITE}).",
    licence="MIT",
)
_TEMPERATURES = {1: 0.2, 5: 0.8}
_NAME = re.compile(
    r"(?P<model>.+?)(?P<cot>\+cot)?(?: \((?:n=(?P<n>\d{1,6})|(?P<remark>[^()]*))\))?"
)


def fits(sheet: Sheet) -> bool:
    """Whether the table has this layout."""
    return sheet.has("model", "i@1", "o@1")


def read_row(sheet: Sheet, row: Row, batch: Batch, options: ImportOptions) -> None:
    """Add a model's claim on each of the two tasks."""
    if not (name := _NAME.fullmatch(values.name(sheet.cell(row, "model")) or "")):
        raise RowError("it names no model")
    for subset in ("input", "output"):
        with batch.row(sheet.where(row.line)):
            ks = [1, 5] if sheet.text(row, f"{subset[0]}@5") else [1]
            figures = [_figure(sheet, row, name, subset, k, options) for k in ks]
            key = ["cruxeval", subset, name["model"], name["cot"] and "cot"]
            batch.add(key, combined(figures), _SOURCES, names=[name[0]])


def _figure(
    sheet: Sheet, row: Row, name: re.Match[str], subset: str, k: int, options: ImportOptions
) -> Entry:
    entry, column = Entry("leaderboard"), f"{subset[0]}@{k}"
    score = sheet.score(row, column).facts(fraction=options.bare_is_fraction(usually=False))
    entry.state(sheet.at(column), **score, metric="pass@k", k=k)
    entry.state(
        sheet.at("model"),
        models=[name["model"]],
        variant=name["cot"] and "chain of thought",
        n=name["n"],
        n_unit=name["n"] and "rollouts",
        verified=False if name["remark"] == "under verification" else None,
    )
    entry.state("README", "repository", benchmark="cruxeval", subset=subset, tasks=800)
    entry.state("README", "repository", evaluator="CRUXEval's evaluate_generations.py")
    if not name["n"] and not name["remark"]:  # a marked row departs from the authors' own set-up
        entry.state("evaluation/read_results.py", "repository", temperature=_TEMPERATURES[k])
    return entry
