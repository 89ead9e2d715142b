"""The DeepSWE leaderboard's `leaderboard.json`, with the grid of `heatmap.json` beside it."""

from whichk.formats import values
from whichk.formats.importers.batch import OUTCOMES, Batch, RowError, leaderboard
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.outcomes import ReadOptions, Run
from whichk.formats.outcomes.counts import checked_counts
from whichk.formats.outcomes.source import LogSource
from whichk.formats.values import count, dig, listing, mapping, name
from whichk.schema.claim import Dossier
from whichk.schema.facts import Data, Fact, Facts

_SITE = "https://deepswe.datacurve.ai/"
_LEADERBOARD = leaderboard("DeepSWE leaderboard", _SITE, publisher="Datacurve")
_GRID = _LEADERBOARD | {"id": OUTCOMES, "kind": "logs", "title": "DeepSWE's grid of models by task"}
_DOSSIER = Dossier(
    title="DeepSWE leaderboard",
    summary="Datacurve's runs on its own benchmark. Trials that ended in a provider's, a "
    "verifier's or a network error are left out; timeouts and full contexts are failures.",
    tags=("deepswe", "leaderboard"),
    credit=f"Datacurve's [DeepSWE]({_SITE}).",
    licence="None stated.",
)
_ANY_PASS = "The share of tasks with any pass, also where errors left a task fewer than 4 trials."


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each row."""
    is_board = values.has(file.json, "n_tasks_in_set", "rows")
    if not (is_board and "DeepSWE" in str(file.json.get("scope"))):
        return None
    batch = Batch("deepswe", file.path, "deepswe", _DOSSIER, covers_folder=True)
    path = file.path.with_name("heatmap.json")
    grid = LogSource(InputFile(path), ReadOptions()) if path.is_file() else None
    for number, row in enumerate(map(mapping, listing(file.json["rows"])), 1):
        with batch.row(f"row {number}"):
            if (model := name(row.get("model"))) is None:
                raise RowError("it names no model")
            alone = sum(dig(other, "model") == row["model"] for other in file.json["rows"]) == 1
            run = _run(grid, model) if grid and alone else None  # the grid has no column for effort
            stated = _facts(row, model, run)
            key = (model, stated.value("reasoning_effort"))
            sources = [_LEADERBOARD, _GRID] if run else [_LEADERBOARD]
            batch.add(key, stated, sources, id_=f"deepswe {model} {key[1] or ''}", run=run)
    return batch


def _facts(row: Data, model: str, run: Run | None) -> Facts:
    once, any_of_4 = (values.share(row.get(f"pass_at_{k}")) for k in (1, 4))
    if once is None:
        raise RowError("it has no pass@1")
    stated = Facts()
    stated.state(benchmark="deepswe", models=[model], value=f"{once:.2%}")
    stated.state(claimant="Datacurve", run_by="third-party", errors="dropped")
    stated.state("unit", "leaderboard", metric="pass@k", k=1)
    stated.state("n_tasks_attempted", "leaderboard", tasks=count(row.get("n_tasks_attempted")))
    effort = name(row.get("reasoning_efforts"))
    stated.state("reasoning_efforts", "leaderboard", reasoning_effort=effort)
    if str(row.get("config")).startswith("mini_swe_agent_"):
        stated.state("config", "leaderboard", scaffold="mini-SWE-agent")
    if any_of_4 is not None:
        stated.state(
            also=[{"metric": "pass@k", "k": 4, "value": f"{any_of_4:.2%}", "note": _ANY_PASS}]
        )
    if run:
        how = "A task has this many trials unless some ended in an error."
        for fact, value in (("n", max(n for _, n in run.tally)), ("n_unit", "rollouts")):
            stated[fact] = Fact(value, "cells, n_attempted", OUTCOMES, inferred=how)
    return stated


def _run(grid: LogSource, model: str) -> Run | None:
    counts = {}
    for index, cell in enumerate(map(mapping, listing(dig(grid.file.json, "cells")))):
        if name(cell.get("model")) == model:
            task, where = str(cell.get("task")), f"cells[{index}]"
            if task in counts:
                raise grid.error(where, f'task "{task}" is given twice', "remove one")
            pair = (count(cell.get(key), least=0) for key in ("n_passed", "n_attempted"))
            counts[task] = checked_counts(grid, where, task, *pair)
    run = grid.run("deepswe", model, counts=counts, errors="drop")
    return run if run.tasks else None
