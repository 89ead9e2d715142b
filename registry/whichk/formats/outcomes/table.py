"""whichk's own table, with a row for each trial, task or system. human-eval's results are one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from whichk.formats.notes import some
from whichk.formats.outcomes import grids
from whichk.formats.outcomes.counts import checked_counts, passed_of
from whichk.formats.outcomes.grids import CellGrid, Values
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, name_of
from whichk.formats.outcomes.table_columns import Column, columns
from whichk.formats.outcomes.table_lists import LIST, holds_trials, list_column, spelt_out
from whichk.formats.outcomes.table_margins import (
    counted_all_the_same,
    is_summary,
    left_out,
    passed_over,
)
from whichk.formats.outcomes.table_repeats import (
    check_repeats,
    row_keys,
    shared_setting,
    tell_apart,
)
from whichk.formats.outcomes.table_roles import NAMES, NUMBERS, VERDICT_NAME, WHO, roles_of
from whichk.formats.tables import column_name
from whichk.formats.values import amount, has
from whichk.schema.facts import Fact, Facts
from whichk.schema.limits import MAX_TRIALS
from whichk.stats.trials import Trials, grouped

_ROWS_COMPARED = 10_000
_TOKENS = ("tokens", "input_tokens", "output_tokens")
_APART = (*WHO, "setting")
_OF_TESTS = (*_APART, "task", "condition", *NUMBERS, "test", "reward", "error")
"""The roles that are read where a row is one unit test, and so measures no trial."""


def read(source: LogSource) -> list[Run] | None:
    """A run for each system, or None if the file is no such table."""
    scorer = column_name(source.options.scorer) if source.options.scorer else None
    table, decimal_comma, notes = None, False, list[str]()
    if source.file.is_json:
        first = grids.first_record(source)
        if not roles_of(first, list_column(first, None) if scorer not in first else scorer):
            return None
        wanted = {name for names in NAMES.values() for name in names}
        grid = grids.of_records(source, wanted, {*NAMES["reward"], scorer or "reward"})
    elif table := source.table(lambda names: bool(roles_of(names, scorer))):
        grid = grids.of_table(source, table)
        decimal_comma = table.decimal_comma and bool(re.search(r",(?<=\d,)\d", source.file.text))
    else:
        return None
    if scorer:
        source.scorer([source.options.scorer or ""] if scorer in grid.names else grid.names)
    values, spare = _values(grid, scorer, columns(decimal_comma), notes)
    notes += passed_over(table) if table else ()
    runs = [_run(grid, who, rows, (*notes, *_unused(spare))) for who, rows in _by_system(values)]
    shared = shared_setting(grid, spare)
    return [run if run.setting else replace(run, setting=shared) for run in runs]


def _values(
    grid: CellGrid, scorer: str | None, known: dict[str, Column], notes: list[str]
) -> tuple[Values, list[str]]:
    """The values by role, and the names of the columns that have none."""
    first, roles = grid.first_row(), roles_of(grid.names, scorer)
    listed, verdict = list_column(first, scorer), roles.get("reward")
    if listed and verdict not in (None, listed) and not holds_trials(grid, listed, verdict or ""):
        listed = None
    if listed and "passes" not in roles:  # what such a row measures is not one trial's
        kept = roles_of(grid.names, listed).items()
        roles = {role: name for role, name in kept if role in (*WHO, "task", "item")}
        roles["reward"], known["reward"] = listed, LIST
        notes.append(f"The trials were read from the lists in {listed}.")
    elif "error" in roles:  # then a trial with no result is plainly one that errored
        known["reward"] = _blank_as_error(known["reward"])
    for role in _TOKENS:  # the tokens themselves, and no count
        if first.get(roles.get(role, ""), "").startswith(("[", "{")):
            del roles[role]
    values = _by_task(grid.read({role: (name, known[role]) for role, name in roles.items()}))
    used = {name for role, name in roles.items() if role in values or role == "item"}
    spare = [name for name in dict.fromkeys(grid.names) if name not in used]
    if "" in spare and not any(grid.cells("")):
        spare.remove("")
    notes += (*_without_summary(values), *_lookalikes(values), *tell_apart(grid, values, spare))
    check_repeats(grid, values)
    if "test" in values:
        spare += [roles[role] for role in values if role not in _OF_TESTS]
    if "reward" not in values:
        return values | {"index": list(range(len(values["passes"])))}, spare
    return _as_trials(grid, spelt_out(values) if known["reward"] is LIST else values), spare


def _unused(names: Sequence[str]) -> Iterator[str]:
    if names:
        listed = some([name or "one without a name" for name in names], 40)
        hint = " --scorer reads the verdict from another column."
        yield f"Columns not used: {listed}.{hint * any(map(VERDICT_NAME.search, names))}"


def _by_task(values: Values) -> Values:
    """Make `task` name one task, and keep `test` only if it tells a task's unit tests apart."""
    if items := values.pop("item", None):  # then the task column names a group of them
        values["task"] = [
            f"{task}/{item}" for task, item in zip(values["task"], items, strict=True)
        ]
    if "test" in values:
        pairs = set(zip(values["task"], values["test"], strict=True))
        if len(pairs) == len(set(values["task"])):  # as when it holds each task's test code
            del values["test"]
    return values


def _blank_as_error(column: Column) -> Column:
    return column._replace(read=lambda cell: column.read(cell) if cell else None)


def _without_summary(values: Values) -> list[str]:
    """Take off a last row that sums up the others, as spreadsheets often have."""
    named = (values[role] for role in ("task", "system", "agent", "model") if role in values)
    names, notes = next(named, []), []
    if len(names) > 1 and is_summary(names[-1]) and names.count(names[-1]) == 1:
        notes.append(left_out("row", names[-1]))
        for column in values.values():
            column.pop()
    return [*notes, *counted_all_the_same(names)]


def _lookalikes(values: Values) -> Iterator[str]:
    """Ids may well differ in case alone, so such names stay apart and are only pointed out."""
    for role in (*WHO, "task"):
        seen: dict[str, str] = {}
        for name in dict.fromkeys(values.get(role, ())[:_ROWS_COMPARED]):
            first = seen.setdefault(normalize("NFKC", name).casefold().rstrip("."), name)
            if first != name:
                yield f'"{first}" and "{name}" look alike, and were read as two {role}s.'
                break


def _as_trials(grid: CellGrid, values: Values) -> Values:
    """The columns of `Trials`, with those that tell systems apart."""
    numbers = [values.pop(role) for role in NUMBERS if role in values]
    if numbers:
        values["run"] = numbers[0] if len(numbers) == 1 else _run_labels(numbers)
    if errors := values.pop("error", None):
        pairs = zip(values["reward"], errors, strict=True)
        values["reward"] = [None if error and not reward else reward for reward, error in pairs]
    if milliseconds := values.pop("milliseconds", None):
        values["seconds"] = [each and each / 1000 for each in milliseconds]
    if "input_tokens" in values and "output_tokens" in values:
        both = zip(values.pop("input_tokens"), values.pop("output_tokens"), strict=True)
        values["tokens"] = [None if None in pair else sum(pair) for pair in both]
    if "baseline" in values and "reference" in values:
        _anchor(grid, values)
    for index, (passed, run) in enumerate(
        zip(values.get("tests_passed", ()), values.get("tests", ()), strict=False)
    ):
        if passed is not None and run is not None and passed > run:
            cause = f"{passed} of {run} tests cannot pass"
            raise grid.source.error(grid.place(index), cause, "mend one of the two counts")
    return _tests_as_trials(values) if "test" in values else values


def _run_labels(numbers: Sequence[list[Any]]) -> list[Any]:
    """One label for several numbers. One that differs in every row, as a seed may, is no run's."""
    rows = len(numbers[0])
    shared = [column for column in numbers if len(set(column)) < rows] or numbers
    return list(zip(*shared, strict=True))


def _anchor(grid: CellGrid, values: Values) -> None:
    """Give every row its task's baseline and reference, which may be written just once."""
    keys = list(zip(*(values[r] for r in ("benchmark", "task") if r in values), strict=True))
    for role in ("baseline", "reference"):
        anchors: dict[Any, float] = {}
        for index, (key, anchor) in enumerate(zip(keys, values[role], strict=True)):
            if anchor is not None and anchors.setdefault(key, anchor) != anchor:
                cause = f'task "{key[-1]}" has a {role} of both {anchors[key]:g} and {anchor:g}'
                raise grid.source.error(grid.place(index), cause, f"give each task one {role}")
        values[role] = list(map(anchors.get, keys))
    for index, (low, high) in enumerate(zip(values["baseline"], values["reference"], strict=True)):
        if None not in (low, high) and (min(low, high) < 1e-100 or abs(high / low - 1) < 1e-9):
            cause = f"a baseline of {low:g} and a reference of {high:g} give no graded score"
            raise grid.source.error(grid.place(index), cause, "make them different and above 0")


def _tests_as_trials(values: Values) -> Values:
    """A row for each unit test becomes a row for each trial, which passes if all its tests do."""
    roles = [role for role in (*_APART, "task", "condition", "run") if role in values]
    trials = grouped(zip(*(values[role] for role in roles), strict=True), values["reward"])
    return {
        **{role: [key[index] for key in trials] for index, role in enumerate(roles)},
        "reward": [float(set(tests) == {1.0}) for tests in trials.values()],
        "tests_passed": [tests.count(1.0) for tests in trials.values()],
        "tests": list(map(len, trials.values())),
    }


def _by_system(values: Values) -> Iterator[tuple[dict[str, Any], Trials]]:
    who = {role: values.pop(role) for role in _APART if role in values}
    fixed = {role: cells[0] for role, cells in who.items() if len(set(cells)) == 1}
    varied = {role: cells for role, cells in who.items() if cells and role not in fixed}
    if not varied:
        yield fixed, Trials(values)
        return
    for key, rows in Trials(values).split(list(row_keys(list(varied.values())))).items():
        yield dict(zip(varied, key if len(varied) > 1 else [key], strict=True)) | fixed, rows


def _run(grid: CellGrid, who: dict[str, Any], rows: Trials, notes: tuple[str, ...]) -> Run:
    source, stated = grid.source, {role: who[role] for role in who if role in WHO and who[role]}
    facts = Facts()
    for role, cell in stated.items():
        facts.state(f"{source.path.name}, {role} column", **{WHO[role]: cell})
    parts = ("system",) if "system" in stated else ("agent", "model")
    name = " + ".join(stated[role] for role in parts if role in stated) or None
    settings = dict(who.get("setting", ()))
    if setting := ", ".join(f"{column} {cell or 'empty'}" for column, cell in settings.items()):
        name = f"{name or name_of(source.path)} ({setting})"
        at = f"{source.path.name}, temperature column"
        facts.state(at, temperature=amount(settings.get("temperature")))
    fields: dict[str, Any] = {"facts": facts, "notes": notes, "setting": setting}
    if "reward" in rows:
        if not has(source.first, "task_id", "completion", "passed"):
            return source.run("table", name, recorded=rows, **fields)
        if all(task.startswith("HumanEval/") for task in rows["task"]):
            facts["benchmark"] = Fact("humaneval", f"{source.path.name}, task_id", loose=True)
        return source.run("human-eval", name, recorded=rows, **fields)
    if "task" in rows or not len(rows):
        return source.run("table", name, counts=_task_counts(grid, rows), **fields)
    [passes], [tasks] = rows["passes"], rows["tasks" if "tasks" in rows else "trials"]
    if passes > tasks:
        where, cause = grid.place(rows["index"][0]), f"{passes} of {tasks} tasks cannot pass"
        raise source.error(where, cause, "mend one of the two counts")
    counts = passed_of(source, passes, tasks)
    return source.run("counts", name, counts=counts, anonymous=True, **fields)


def _task_counts(grid: CellGrid, rows: Trials) -> dict[str, tuple[int, int]]:
    counts: dict[str, tuple[int, int]] = {}
    roles = ("index", "task", "passes", "trials")
    for index, task, passes, trials in zip(*(rows[role] for role in roles), strict=True):
        earlier = counts.get(task, (0, 0))
        counts[task] = (earlier[0] + passes, earlier[1] + trials)
        if passes > trials or counts[task][1] > MAX_TRIALS:
            cell = (passes, trials) if passes > trials else counts[task]
            checked_counts(grid.source, grid.place(index), task, *cell)
    return counts
