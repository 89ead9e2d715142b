"""JSON keyed by task: maps of task to verdict, response matrices, CRUXEval's results, tallies."""

import re
from collections.abc import Iterator
from typing import Any

from whichk.formats.outcomes.counts import checked_counts, unnamed_counts
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at
from whichk.formats.outcomes.source import LogSource, Trial
from whichk.formats.outcomes.verdicts import is_verdict
from whichk.formats.values import amount, count, dig, entries, has, label, mapping
from whichk.schema.facts import Fact, Facts

_VERDICT_KEYS = ("passed", "resolved", "is_resolved", "success", "correct", "reward", "score")
_CELL = re.compile(r"([0-9]{1,6})/([0-9]{1,6})")

# A small map with such a key is a summary or a configuration, whatever its values look like.
_NOT_A_TASK = re.compile(
    r"acc(uracy)?|mean|reward|score|total|count|passed|resolved|success|pass[@^]\d+|pass_at_\d+"
    r"|\w+_rate|temperature|seed|model|name|version|status|verbose|debug|task_id",
    re.IGNORECASE,
)
_SETTINGS = re.compile(r"(^|[_.-])(config|args|arguments|h?params|settings|metadata)$", re.I)


def read(source: LogSource) -> list[Run] | None:
    """A run for each system, or None if the file is of another format."""
    if has(source.first, "subject_id", "responses"):
        return list(_subjects(source))
    if source.in_folder and _SETTINGS.search(source.path.stem):  # its flags look like verdicts
        return None
    data = source.file.json
    if has(data, "raw_scored_generations"):
        percents = {k: amount(data.get(f"pass_at_{k}")) for k in (1, 5)}
        figures = {k: p / 100 for k, p in percents.items() if p is not None}
        results = mapping(data["raw_scored_generations"])
        return [_run(source, "cruxeval", None, results, figures=figures)]
    data = data["tally"] if has(data, "tally") and _is_tally(data["tally"]) else data
    if _is_tally(data) or _is_by_task(data):
        return [_run(source, "task-map", None, data)]
    if mapping(data) and all(_is_tally(each) or _is_by_task(each) for each in data.values()):
        return [_run(source, "matrix", label(name), each) for name, each in data.items()]
    return None


def _subjects(source: LogSource) -> Iterator[Run]:
    seen: dict[str, str] = {}
    for where, row in source.records():
        name, responses = label(dig(row, "subject_id")), dig(row, "responses")
        if name is None or not isinstance(responses, dict):
            fix = 'give it a "subject_id", and "responses" that map tasks to results'
            raise source.error(where, "this is not a row of a response matrix", fix)
        if seen.setdefault(name, where) != where:
            raise source.repeated(f'system "{name}"', seen[name], where)
        # A score with a ± beside one verdict a task was measured on trials that are not here.
        one_each = not any(isinstance(result, dict | list) for result in responses.values())
        collapsed = one_each and "±" in str(row.get("accuracy"))
        facts = facts_at(row, source.path.name, scaffold="agent", models="model")
        yield _run(source, "matrix", name, responses, where, facts=facts, collapsed=collapsed)


def _is_tally(data: Any) -> bool:
    cells = mapping(data).items()
    return bool(cells) and all(_CELL.fullmatch(k) and count(n, 0) is not None for k, n in cells)


def _is_by_task(data: Any) -> bool:
    """Most values must be results, so that one bad value is reported as such."""
    if not isinstance(data, dict) or (len(data) < 50 and any(map(_NOT_A_TASK.fullmatch, data))):
        return False
    results = [result for result in data.values() if result is not None]
    return bool(results) and 2 * sum(map(_is_result, results)) >= len(results)


def _is_result(result: Any) -> bool:
    if isinstance(result, list):
        return bool(result) and not isinstance(result[0], list) and _is_result(result[0])
    if isinstance(result, dict):
        return _counts(result) is not None or is_verdict(_verdict(result))
    return is_verdict(result)


def _verdict(result: Any) -> Any:
    return next((result[key] for key in _VERDICT_KEYS if has(result, key)), result)


def _counts(result: Any) -> tuple[Any, Any] | None:
    for passes, trials in (("successes", "trials"), ("passes", "trials"), ("c", "n")):
        if has(result, passes, trials):
            return result[passes], result[trials]
    return None


def _run(
    source: LogSource,
    format: str,
    name: str | None,
    results: dict[str, Any],
    where: str = "",
    **fields: Any,
) -> Run:
    if name:
        fields["facts"] = Facts(system=Fact(name, source.path.name), **fields.get("facts", {}))
    if _is_tally(results):
        cells = (key.partition("/") for key in results)
        tally = {(int(c), int(n)): count(results[f"{c}/{n}"]) or 0 for c, _, n in cells}
        return source.run("tally", name, counts=unnamed_counts(source, tally), anonymous=True)
    counts, trials = {}, list[Trial]()
    for task, result in results.items():
        place = where or f'"{name or task}"'
        if pair := _counts(result):
            passes, tried = (count(number, least=0) for number in pair)
            counts[label(task) or ""] = checked_counts(source, place, task, passes, tried)
        else:
            tries = entries(result) or [None]
            trials += (Trial(place, task, _verdict(each)) for each in tries)
    return source.run(format, name, recorded=source.trials(trials), counts=counts, **fields)
