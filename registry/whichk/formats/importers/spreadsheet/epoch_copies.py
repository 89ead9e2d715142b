"""Epoch AI's copies of the Terminal-Bench, OSWorld and Aider leaderboards.

The files do not name their benchmark; the address that their rows cite does.
"""

import re
from collections.abc import Iterator

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.entries import Entry
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet import cells, epoch_runs
from whichk.formats.importers.spreadsheet.facts_in_cells import sampling_in
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.tables import Row
from whichk.schema.claim import Dossier

IMPORTER, SLUG = "epoch-copies", "epoch-copies"
DOSSIER = Dossier(
    title="Leaderboards as copied by Epoch AI",
    summary="Rows that Epoch AI copied from other leaderboards. They are no reruns.",
    credit=f"{epoch_runs.CREDIT} Each claim names the leaderboard that first published it.",
    licence=f"{epoch_runs.LICENCE} The terms of the first publishers were not checked.",
)
_BOARDS = {
    "accuracy_mean": ("tbench.ai", "terminal-bench"),
    "score": ("os-world.github.io", "osworld"),
    "percent_correct": ("aider.chat", "aider-polyglot"),
}
"""By the column of the score: the site that rows cite, and its benchmark."""


def fits(sheet: Sheet) -> bool:
    """Whether the table has this layout."""
    return sheet.has("model_version", "source", "source_link") and any(_score_columns(sheet))


def _score_columns(sheet: Sheet) -> Iterator[str]:
    """Those that the table has, if its rows cite the leaderboard that goes with them."""
    for column, (site, _) in _BOARDS.items():
        if sheet.has(column) and any(site in link for link in sheet.column("source_link")):
            yield column


def read_row(sheet: Sheet, row: Row, batch: Batch, options: ImportOptions) -> None:
    """Add one copied row."""
    column = next(_score_columns(sheet))
    benchmark, link = _BOARDS[column][1], values.url(sheet.cell(row, "source_link"))
    agent, model = (values.name(sheet.cell(row, name)) for name in ("agent", "model_version"))
    score = sheet.score(row, column)
    if not agent and not model:
        raise RowError("it names no agent and no model")
    if score.number and not score.percent:  # padded to three places, which are not all printed
        score = score._replace(number=re.sub(r"(\.\d+?)0+$", r"\1", score.number))
    entry = Entry("epoch")
    # None of these leaderboards lies wholly under 1%, so such a column holds fractions.
    small = all(other.bare is not None and other.bare <= 1 for other in sheet.scores(column))
    fraction = options.bare_is_fraction(usually=small)
    entry.state(sheet.at(column), **score.facts(fraction=fraction))
    entry.state_benchmark(
        sheet.at("source_link"), options.benchmark or benchmark, options.catalogue
    )
    if model:
        epoch_runs.state_model(entry, model, sheet.at("model_version"))
    if benchmark == "terminal-bench":
        _terminal_bench(entry, sheet, row, agent, fraction)
    elif benchmark == "osworld":
        _osworld(entry, sheet, row, agent, batch)
    else:
        _aider(entry, sheet, row)
    title = values.name(sheet.cell(row, "source"))
    first = leaderboard(title, link, id="first-publisher", read="summary")
    sources = [epoch_runs.SOURCE, first] if link else [epoch_runs.SOURCE]
    words = [benchmark, agent, model, sheet.text(row, "edit_format")]
    key = [benchmark, id_] if (id_ := sheet.text(row, "id")) else words
    id_ = " ".join(filter(None, words)).replace("w/", "")
    batch.add(key, entry, sources, id_=id_, names=[agent or model])


def _terminal_bench(
    entry: Entry, sheet: Sheet, row: Row, agent: str | None, fraction: bool
) -> None:
    """One file can mix releases 1.0 and 2.0, so only a row's own link tells its release."""
    release = re.search(r"/terminal-bench/(\d+\.\d+)", sheet.cell(row, "source_link"))
    entry.state(sheet.at("source_link"), benchmark_version=release and release[1])
    entry.state(sheet.at("accuracy_mean"), metric="pass@k", k=1)  # the mean over single trials
    effort = entry.value("reasoning_effort")
    entry.state(sheet.at("agent"), system=agent, scaffold=agent, variant=effort)
    if (error := cells.score(sheet.cell(row, "accuracy_se"))) and error.number:
        margin = values.points(error.number, fraction=fraction and not error.percent)
        entry.state(sheet.at("accuracy_se"), uncertainty=margin, uncertainty_kind="standard error")


def _osworld(entry: Entry, sheet: Sheet, row: Row, agent: str | None, batch: Batch) -> None:
    steps = re.search(r"\((\d{1,6}) steps\)", agent or "")
    entry.state(
        sheet.at("agent"),
        system=agent,
        variant=steps and f"{steps[1]} steps",
        max_steps=steps and steps[1],
        partial_credit=True,
        listed_date=sheet.date(row, "date_added", batch),
        logs=values.url(sheet.cell(row, "trajectories")),
    )
    entry.state(sheet.at("notes_details"), **sampling_in(sheet.cell(row, "notes_details")))


def _aider(entry: Entry, sheet: Sheet, row: Row) -> None:
    """The leaderboard's "percent correct" is Aider's `pass_rate_2`."""
    variant = values.phrases(*entry.known("reasoning_effort"), sheet.text(row, "edit_format"))
    entry.state(sheet.at("source"), scaffold="Aider")
    entry.state(sheet.at("percent_correct"), metric="retry@k", k=2)
    entry.state(sheet.at("edit_format"), variant=variant)
