"""The runs of Epoch AI's Benchmarking Hub. A score is a fraction, by the run's best scorer."""

import re

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.entries import Entry
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.tables import Row
from whichk.schema.claim import Dossier
from whichk.schema.efforts import split_effort

SOURCE = leaderboard(
    "AI Benchmarking Hub", "https://epoch.ai/benchmarks", id="epoch", publisher="Epoch AI"
)
CREDIT = "Figures from [Epoch AI](https://epoch.ai/benchmarks)'s Benchmarking Hub."
LICENCE = "MIT, as published in the repository epoch-research/benchmark-stitching."

IMPORTER, SLUG = "epoch-runs", "epoch"
DOSSIER = Dossier(
    title="Epoch AI's own runs",
    summary="Evaluations that Epoch AI ran itself. Where several scorers graded a run, "
    "the figure is the highest of their scores.",
    credit=CREDIT,
    licence=LICENCE,
)
_SCORE = "best_score_across_scorers"
_SCORER = re.compile(r"\b(\w+): ?(\d+(?:\.\d+)?)(?: ?± ?(\d+(?:\.\d+)?))?")


def fits(sheet: Sheet) -> bool:
    """Whether the table has this layout."""
    return sheet.has("task", "model", _SCORE)


def read_row(sheet: Sheet, row: Row, batch: Batch, options: ImportOptions) -> None:
    """Add one run."""
    task, model = sheet.text(row, "task"), values.name(sheet.cell(row, "model"))
    if not task or not model:
        raise RowError("it names no task or no model")
    if (status := sheet.text(row, "status")) and status.lower() != "success":
        raise RowError(f'the run\'s status is "{status[:60]}"')
    entry = Entry("epoch")
    entry.state_benchmark(sheet.at("task"), task, options.catalogue)
    state_model(entry, model, sheet.at("model"))
    logs = values.url(sheet.cell(row, "logs"))
    entry.state(
        sheet.at(_SCORE),
        **sheet.score(row, _SCORE).facts(fraction=options.bare_is_fraction(usually=True)),
        variant=entry.value("reasoning_effort"),
        run_by="third-party",
        run_date=sheet.date(row, "started_at", batch),
        logs=logs if logs and "-private." not in logs else None,
    )
    scorers = _SCORER.findall(sheet.cell(row, "scores"))
    _state_scorer(entry, scorers)
    entry.state(sheet.at("task_version"), evaluator_version=sheet.text(row, "task_version"))
    if "evaluator" in entry or "evaluator_version" in entry:
        best = f"The figure is the best of {len(scorers)} scorers. " if len(scorers) > 1 else ""
        note = f"{best}A version is that of Epoch AI's definition of the task."
        entry.state(evaluator_note=note)
    key = [sheet.text(row, "id") or f"{task} {model}"]
    batch.add(key, entry, [SOURCE], id_=f"epoch {task} {model}")


def state_model(entry: Entry, name: str, at: str) -> None:
    """Epoch writes an effort or a thinking budget after the model's name: `o3_high`, `x_32K`."""
    model, effort = split_effort(name) if "_" in name else (name, None)
    budget = effort and effort[0].isdigit()
    entry.state(at, models=[model], reasoning_effort=f"{effort} thinking" if budget else effort)


def _state_scorer(entry: Entry, scorers: list[tuple[str, str, str]]) -> None:
    """Scorers' figures have only two decimals, so a tie does not tell which one was the best."""
    top = max((float(score) for _, score, _ in scorers), default=None)
    best = {name: margin for name, score, margin in scorers if float(score) == top}
    names = " or ".join(best)
    entry.state("column scores", evaluator=f"Epoch AI's {names} scorer" if best else None)
    if len(best) == 1 and (margin := values.points(best[names], fraction=True)):
        entry.state("column scores", uncertainty=margin)
