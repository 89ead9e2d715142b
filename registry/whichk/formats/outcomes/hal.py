"""The upload file of the Holistic Agent Leaderboard's harness."""

from dataclasses import replace
from typing import Any

from whichk.formats.outcomes import inspect_ai
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at, sampling_at
from whichk.formats.outcomes.source import LogSource, Trial
from whichk.formats.values import amount, dig, has, label, listing, mapping, share
from whichk.schema.limits import MAX_UNLISTED_TASKS
from whichk.stats.trials import Trials


def read(source: LogSource) -> list[Run] | None:
    """The run, or None if the file is of another format."""
    log = source.file.json
    if has(log, "encrypted_data", "salt"):
        raise source.error(None, "this HAL upload is encrypted", "decrypt it with hal-decrypt")
    if not has(log, "results", "raw_eval_results") and not has(dig(log, "results"), "failed_tasks"):
        return None
    raw = mapping(log.get("raw_eval_results"))
    arguments = ("config.agent_args", "metadata.agent_args")
    facts = facts_at(
        log,
        source.path.name,
        benchmark="config.benchmark_name metadata.benchmark_name",
        system="config.agent_name metadata.agent_name",
        models=" ".join(f"{place}.model_name" for place in arguments),
        commit="git_info.commit",
        run_date="config.date",
        **sampling_at(*arguments),
    )
    if inspect_ai.is_log(raw) and raw.get("samples"):  # its model and solver only replay answers
        return [replace(inspect_ai.run_of(source, raw), format="hal", facts=facts)]
    trials = source.trials(
        Trial(f'task "{task}"', task, verdict, None, _measures(log, task, raw.get(task)))
        for task, verdict in _verdicts(source, mapping(log["results"]), raw).items()
    )
    accuracy = share(dig(log, "results.accuracy"))
    total = _denominator(trials, accuracy)
    return [source.run("hal", recorded=trials, total=total, facts=facts, figures={1: accuracy})]


def _denominator(trials: Trials, accuracy: float | None) -> int | None:
    """The harness divides by the benchmark's size, also when its lists leave tasks out."""
    total = sum(trials.passed) / accuracy if accuracy else 0
    likely = len(trials) + 0.5 < total < MAX_UNLISTED_TASKS
    return round(total) if likely and abs(total - round(total)) < 1e-6 else None


def _verdicts(source: LogSource, results: dict[str, Any], raw: dict[str, Any]) -> dict[str, Any]:
    """Each benchmark has its own raw results, so the harness's two lists come second to rewards."""
    passed, failed = (
        [label(task) or "" for task in listing(results.get(key))]
        for key in ("successful_tasks", "failed_tasks")
    )
    if both := set(passed) & set(failed):
        raise source.repeated(f'task "{min(both)}"', "successful_tasks", "failed_tasks")
    verdicts: dict[str, Any] = {**dict.fromkeys(passed, 1), **dict.fromkeys(failed, 0)}
    # On SWE-bench, an empty patch is in neither list, and an error is listed as a failure.
    for key, verdict in (("empty_patch_ids", 0), ("error_ids", None)):
        tasks = (label(task) or "" for task in listing(raw.get(key)))
        verdicts |= {task: verdict for task in tasks if not verdicts.get(task)}
    by_task = any(has(entry, "reward") for entry in raw.values())
    for task, entry in raw.items():
        if has(entry, "reward"):
            verdicts[task] = None if entry.get("error") and not entry["reward"] else entry["reward"]
        elif (by_task or task in verdicts) and not verdicts.get(task) and _is_error(entry):
            verdicts[task] = None
    if raw and not verdicts:
        cause = "this HAL upload has neither rewards nor successful_tasks and failed_tasks"
        raise source.error(None, cause, "write its results as a table with task and passed")
    return verdicts


def _is_error(entry: Any) -> bool:
    return isinstance(entry, str) or bool(dig(entry, "error"))


def _measures(log: Any, task: str, entry: Any) -> dict[str, Any]:
    latency = mapping(dig(log, "results.latencies")).get(task)
    cost = amount(mapping(dig(log, "results.costs")).get(task))
    actions = (label(dig(action, "name")) for action in listing(dig(entry, "taken_actions")))
    return {
        "cost": amount(dig(entry, "cost")) if cost is None else cost,
        "seconds": amount(dig(latency, "total_time") if isinstance(latency, dict) else latency),
        "confidence": share(dig(entry, "confidence")),
        "actions": tuple(filter(None, actions)) or None,
    }
