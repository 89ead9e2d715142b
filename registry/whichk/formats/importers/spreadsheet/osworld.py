"""The workbook behind the OSWorld-Verified leaderboard. Its graders give partial credit."""

import re

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.entries import Entry
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet import cells
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.tables import Row
from whichk.schema.claim import Dossier

_SITE = "https://os-world.github.io"
_SOURCE = leaderboard("OSWorld-Verified leaderboard", _SITE, publisher="XLANG Lab")
IMPORTER, SLUG = "osworld", "osworld"
DOSSIER = Dossier(
    title="OSWorld-Verified leaderboard",
    summary="One claim for each row of the leaderboard's workbook. Some tasks give partial credit, "
    "so a figure is a mean score. The workbook lists repeated runs apart, as this dossier does.",
    credit=f"Figures from the [OSWorld]({_SITE}) team at XLANG Lab.",
    licence="CC BY-SA 4.0",
)
_AIDS = {
    "additional_a11y_tree_used": "accessibility tree",
    "additional_coding_based_action": "coding actions",
}
_OWN_LAB = re.compile(r"University of Hong Kong|\bHKU\b|XLANG", re.IGNORECASE)
_BEST_OF = re.compile(r" ?b?BoN \(N=(\d{1,6})\)")


def fits(sheet: Sheet) -> bool:
    """Whether the table has this layout."""
    return sheet.has("model", "success_rate", "approach_type", "max_steps", "multiple_rollout")


def read_row(sheet: Sheet, row: Row, batch: Batch, options: ImportOptions) -> None:
    """Add one run."""
    if not (name := values.name(sheet.cell(row, "model"))):
        raise RowError("it names no model")
    entry = Entry("leaderboard")
    count = cells.count(sheet.cell(row, "success_total"))
    steps = sheet.fact(row, "max_steps", cells.whole)
    aids = [aid for column, aid in _AIDS.items() if values.flag(sheet.cell(row, column))]
    institution = sheet.text(row, "institution")
    entry.state_benchmark("Results", "osworld/verified", options.catalogue)
    entry.state(
        sheet.at("success_total"),
        **sheet.score(row, "success_rate").facts(fraction=options.bare_is_fraction(usually=False)),
        tasks=count and count.partition("/")[2],
    )
    entry.state(
        "Results",
        count=count,
        partial_credit=True,
        max_steps=steps,
        variant=values.phrases(type(steps) is int and f"{steps} steps", *aids),
        listed_date=sheet.date(row, "date", batch),
        # The maintainers run every entry, and some of the entries are their own.
        run_by="third-party" if institution and not _OWN_LAB.search(institution) else None,
    )
    entry.state("Abstract", evaluator="OSWorld's execution-based evaluation scripts")
    _state_system(entry, name, sheet.cell(row, "approach_type").lower(), sheet.at("model"))
    _state_tries(entry, name, values.flag(sheet.cell(row, "multiple_rollout")))
    key = [name, *entry.known("variant", "listed_date")]
    id_ = f"osworld {name.replace('w/', '')} {entry.value('max_steps') or ''}"
    batch.add(key, entry, [_SOURCE], id_=id_, names=[name])


def _state_system(entry: Entry, name: str, approach: str, at: str) -> None:
    if approach.endswith("model"):
        entry.state(at, models=[name])
        return
    agent, _, models = _BEST_OF.sub("", name).partition(" w/ ")
    entry.state(at, system=name, models=models.split(" + ") if models else None)
    if approach == "agentic framework":
        entry.state(at, scaffold=agent)


def _state_tries(entry: Entry, name: str, several: bool | None) -> None:
    if (match := _BEST_OF.search(name)) and int(match[1]) > 1:
        entry.state("column model", metric="best-of-k", k=match[1])
    elif several:
        entry.state("column multiple_rollout", attempts="2+")
    elif several is False:
        entry.state("column multiple_rollout", metric="pass@k", k=1)
