"""The OpenHands Index: a folder for each agent and model, with scores and per-task results."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from whichk.formats import values
from whichk.formats.importers.batch import OUTCOMES, Batch, RowError, leaderboard
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.outcomes import Run
from whichk.formats.outcomes.reading import LogReader
from whichk.formats.values import dig, mapping, name
from whichk.schema.claim import Dossier
from whichk.schema.facts import Data, Fact, Facts
from whichk.schema.figures import Figure

_REPOSITORY = "https://github.com/OpenHands/openhands-index-results"
_SITE = "https://huggingface.co/spaces/OpenHands/openhands-index"
_LEADERBOARD = leaderboard("OpenHands Index", _SITE, publisher="OpenHands")
_RESULTS = {
    "id": OUTCOMES,
    "kind": "logs",
    "title": "The Index's per-task results",
    "url": _REPOSITORY,
    "publisher": "OpenHands",
}
_DOSSIER = Dossier(
    title="OpenHands Index",
    summary="OpenHands' runs of many models on five benchmarks, in its own agent and in others'.",
    tags=("openhands", "leaderboard"),
    credit=f"The [OpenHands Index]({_REPOSITORY}).",
    licence="MIT, by its README.",
)
_SPLITS = {
    ("swe-bench", "accuracy"): ("swe-bench", "verified", 500),
    ("swt-bench", "accuracy"): ("swt-bench", "verified", 433),
    ("gaia", "accuracy"): ("gaia", "validation", 165),
    ("commit0", "accuracy"): ("commit0", "lite", 16),
    ("swe-bench-multimodal", "solveable_accuracy"): ("swe-bench", "multimodal-solveable", 68),
}
_BY_TASKS = "The Index names no split; its per-task files list this one's tasks."


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each row of a `scores.json`."""
    beside = file.path.with_name("metadata.json")
    if file.path.name != "scores.json" or not beside.is_file():
        return None
    about = mapping(InputFile(beside).json)
    if not values.has(about, "agent_name", "directory_name"):
        return None
    batch = Batch("openhands-index", file.path, "openhands-index", _DOSSIER, covers_folder=True)
    if not file.rows:
        batch.skip("it lists no scores")
    for number, row in enumerate(map(mapping, file.rows), 1):
        with batch.row(f"row {number}"):
            _add(batch, row, name(about["agent_name"]), name(about.get("model")))
    return batch


def _add(batch: Batch, row: Data, agent: str | None, model: str | None) -> None:
    benchmark, measure = name(row.get("benchmark")), name(row.get("metric"))
    value = values.percentage(row.get("score"))
    if not (benchmark and agent and model and value):
        raise RowError("it lacks a benchmark, an agent, a model or a score")
    if (split := _SPLITS.get((benchmark, measure or ""))) is None:
        raise RowError(f'the tasks behind "{measure}" on {benchmark} are not known')
    own_id, subset, size = split
    stated = _set_up(row, agent)
    stated.state(benchmark=own_id, system=agent, models=[model], value=value)
    total = values.count(dig(row, "component_scores.solveable_total"))
    run = _run(batch.file.parent / "instance_results" / f"{benchmark}.json", total or size, value)
    stated["subset"] = Fact(subset, "scores.json, benchmark", "leaderboard", inferred=_BY_TASKS)
    stated.state("scores.json, component_scores", "leaderboard", tasks=total)
    if run and not total:
        stated["tasks"] = stated["subset"]._replace(value=run.tasks)
    sources = [_LEADERBOARD, _RESULTS] if run else [_LEADERBOARD]
    key = (benchmark, agent, model)
    id_ = f"openhands-index {benchmark} {agent.removeprefix('OpenHands')} {model}"
    batch.add(key, stated, sources, id_=id_, run=run)


def _set_up(row: Data, agent: str) -> Facts:
    """`agent_version` is that of OpenHands, also where it only drives another maker's agent."""
    stated, release = Facts(), name(row.get("agent_version"))
    stated.state("metadata.json, agent_name", "leaderboard", scaffold=agent)
    if agent.startswith("OpenHands"):
        stated.state("scores.json, agent_version", "leaderboard", scaffold_version=release)
    else:
        adapter = " ".join(
            filter(None, (name(row.get(f"acp_agent_{p}")) for p in ("name", "version")))
        )
        note = f"Driven by OpenHands {release or ''}".strip() + (adapter and f" through {adapter}")
        stated.state("scores.json", "leaderboard", scaffold_note=f"{note}.", run_by="third-party")
    for fact, value in (("metric", "pass@k"), ("k", 1)):
        how = "The score is an accuracy over one graded result for each task."
        stated[fact] = Fact(value, "scores.json, metric", "leaderboard", inferred=how)
    if cost := values.amount(row.get("cost_per_instance")):
        stated.state("scores.json, cost_per_instance", "leaderboard", cost=cost, cost_per="task")
    stated.state(claimant="OpenHands", logs=values.url(row.get("full_archive")))
    stated.state(listed_date=values.day(row.get("submission_time")))
    return stated


def _run(path: Path, tasks: int, value: str) -> Run | None:
    """None for a file with more tasks than the score, which does not mark those that count."""
    if not path.is_file():
        return None
    run = LogReader().one([path])
    if run.listed_tasks > tasks:
        return None
    run = replace(run, total=tasks)
    # A null or an absent task has no known verdict, so it may be one of the passes.
    passes, unknown = run.tally.get((1, 1), 0), run.errored + run.unlisted_tasks
    figure = Figure(value)
    fits = [figure.rounds_from(Fraction(passes + more, tasks)) for more in range(unknown + 1)]
    return replace(run, missing_trials=unknown) if any(fits) and not fits[0] else run
