"""Terminal-Bench leaderboards copied as response matrices, a line for each entry.

A line has either the published `accuracy`, beside verdicts that collapse several trials and so
are left out, or each task's successes and trials. Both link to the entry's page, which joins them.
"""

import re
from urllib.parse import unquote

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.outcomes.reading import LogReader
from whichk.formats.outcomes.run import Run
from whichk.formats.values import mapping, name
from whichk.schema.claim import Dossier
from whichk.schema.facts import Data, Facts

_DOSSIER = Dossier(
    title="Terminal-Bench leaderboard",
    summary=(
        "Entries on the Terminal-Bench leaderboard, read from a third party's copy of it. The "
        "figure is the share of trials passed. The entries' own reports have not been read."
    ),
    tags=("terminal-bench", "leaderboard"),
    credit="The [Terminal-Bench](https://www.tbench.ai) team, and the entries' submitters.",
)
_PAGE = re.compile(r"https?://[^/]+/leaderboard/terminal-bench/([^/]+)/([^/]+)/([^/]+)/(\S+)")


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each entry."""
    rows = [mapping(row) for row in file.rows]
    if not any("responses" in row and _page(row) for row in rows):
        return None
    published = any("accuracy" in row for row in rows)
    importer = "terminal-bench" if published else "terminal-bench-trials"
    batch = Batch(importer, file.path, "terminal-bench", _DOSSIER)
    runs = {} if published else _runs(file)
    for number, row in enumerate(rows, 1):
        with batch.row(name(row.get("subject_id")) or f"row {number}"):
            if (page := _page(row)) is None:
                raise RowError("it has no link to its entry")
            version, *parts = map(unquote, page.groups())
            entry = " ".join(parts).replace("/", " ").lower()
            if published:
                source = leaderboard(f"Terminal-Bench {version} leaderboard", page[0])
                id_ = f"terminal-bench {version} {row.get('subject_id') or entry}"
                batch.add((version, entry), _facts(row, version, *parts[1:]), [source], id_=id_)
            elif run := runs.get(values.label(row.get("subject_id")) or ""):
                listed = f"terminal-bench:{version}/{entry}"
                batch.add_run(run, f"terminal-bench {version}", listed)
    return batch


def _runs(file: InputFile) -> dict[str, Run]:
    logs = LogReader()
    logs.read_ahead(file)
    return {run.name: run for run in logs.read([file.path])}


def _page(row: Data) -> re.Match[str] | None:
    url = row.get("detail_url") or values.dig(row, "metadata.detail_url")
    return _PAGE.fullmatch(values.url(url) or "")


def _facts(row: Data, version: str, release: str, listed_models: str) -> Facts:
    accuracy, _, margin = str(row.get("accuracy")).partition("±")
    if "%" not in accuracy or (value := values.percentage(accuracy)) is None:
        raise RowError("its accuracy is not a percentage")
    agent, model = name(row.get("agent")), name(row.get("model"))
    several = [name(each.rpartition("@")[0]) for each in listed_models.split(",")]
    stated = Facts()
    stated.state(
        benchmark="terminal-bench",
        benchmark_version=version,
        system=agent,
        models=[model] if model and model != "Multiple" else several,
        listed_date=name(row.get("date")),
    )
    points, tasks = values.amount(margin.strip(" %")), len(mapping(row.get("responses"))) or None
    scaffold = {
        "scaffold": agent,
        "scaffold_version": None if release == "stable" else name(release),
    }
    evaluator = {"evaluator": "terminal-bench tests", "evaluator_version": version}
    stated.state("accuracy", "leaderboard", value=value, metric="pass@k", k=1, uncertainty=points)
    stated.state("the agent, and the entry's address", "leaderboard", **scaffold)
    stated.state("the entry's tasks", "leaderboard", subset="full", tasks=tasks)
    stated.state("the data set", "leaderboard", **evaluator)
    return stated
