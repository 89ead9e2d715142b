"""Terminal-Bench 1: a run's `results.json`, with its `run_metadata.json`, or one trial's."""

from typing import Any

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at, sampling_at
from whichk.formats.outcomes.source import LogSource, Trial
from whichk.formats.outcomes.transcripts import seconds_between
from whichk.formats.values import count, dig, has, listing, mapping
from whichk.schema.facts import Fact, Facts

_METADATA = "run_metadata.json"


def read(source: LogSource) -> list[Run] | None:
    """The run, or None if the file is of another format."""
    log = source.file.json
    if has(log, "task_id", "is_resolved", "trial_name"):
        trials = source.trials([_trial("the trial", log)])
        return [source.run("terminal-bench", recorded=trials, fragment=True)]
    rows = listing(dig(log, "results"))
    if not (has(rows[0], "task_id", "is_resolved") if rows else has(log, "results", "n_resolved")):
        return None
    trials = source.trials(_trial(f"results[{i}]", row) for i, row in enumerate(rows))
    metadata = source.beside(_METADATA)
    tasks = len(listing(dig(metadata, "task_ids"))) or count(dig(metadata, "dataset_size"))
    planned = (tasks, count(dig(metadata, "n_attempts")))
    figures = {"1": log.get("accuracy"), **mapping(log.get("pass_at_k"))}
    facts = _facts(metadata, source)
    return [
        source.run("terminal-bench", recorded=trials, facts=facts, figures=figures, planned=planned)
    ]


def _trial(where: str, row: Any) -> Trial:
    # `failure_mode` is no verdict: an agent that timed out may still have done the task.
    tests = [str(status).lower() for status in mapping(dig(row, "parser_results")).values()]
    measures = {
        "seconds": seconds_between(dig(row, "agent_started_at"), dig(row, "agent_ended_at")),
        "tests_passed": tests.count("passed") if tests else None,
        "tests": len(tests) or None,
    }
    # A trial is named TASK.2-of-5.RUN, or TASK.2-of-5 in older files.
    task, name = dig(row, "task_id"), dig(row, "trial_name")
    run = name.removeprefix(f"{task}.") if isinstance(name, str) and "-of-" in name else None
    return Trial(where, task, dig(row, "is_resolved"), run, measures)


def _facts(metadata: Any, source: LogSource) -> Facts:
    facts = facts_at(
        metadata,
        _METADATA,
        benchmark="dataset_name",
        benchmark_version="dataset_version",
        models="model_name",
        scaffold="agent_name",
        scaffold_version="agent_kwargs.version",
        commit="commit_hash",  # of whichever repository the harness was started in
        run_date="start_time",
        **sampling_at("agent_kwargs"),
    )
    if dataset := facts.get("benchmark"):  # the tests that grade a task come with the data set
        facts["evaluator"] = Fact(f"{dataset.value} tests", dataset.at, loose=True)
        facts |= facts_at(metadata, _METADATA, evaluator_version="dataset_version")
    return Facts({"benchmark": source.implied("terminal-bench"), **facts})
