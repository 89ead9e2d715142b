"""A response matrix as CSV: tasks by systems, systems by tasks, or tasks by trials."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whichk.formats.notes import some
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, Trial
from whichk.formats.outcomes.table_margins import (
    counted_all_the_same,
    is_summary,
    left_out,
    passed_over,
)
from whichk.formats.outcomes.table_roles import NAMES
from whichk.formats.outcomes.verdicts import is_verdict, reward
from whichk.formats.tables import column_name
from whichk.schema.facts import Fact, Facts
from whichk.schema.problems import plural

_KEYS = [name for role in ("task", "system", "agent", "model") for name in NAMES[role]]
_TRIAL = re.compile(r"((trial|run|attempt|epoch|rollout|sample|try|seed|t|r)_?)?[0-9]+")


class _Cell(NamedTuple):
    line: int
    key: str
    """The name of its row."""

    head: str
    result: str


def read(source: LogSource) -> list[Run] | None:
    """A run for each system, or None if the file is no such table."""
    if (table := source.table(_is_header)) is None:
        return None
    rows, heads = list(table.rows()), [head.strip() for head in table.header[1:]]
    notes = list(passed_over(table))
    while len(rows) > 1 and is_summary(rows[-1].cells[0]):
        notes.append(left_out("row", rows.pop().cells[0]))
    while len(heads) > 1 and is_summary(heads[-1]):
        notes.append(left_out("column", heads.pop()))
    # An empty cell is a task that was not run.
    cells = [
        _Cell(line, key, head, result)
        for line, (key, *results) in rows
        for head, result in zip(heads, results, strict=False)
        if result
    ]
    if not _are_verdicts(Counter(cell.result for cell in cells)):
        return None
    if twice := [head for head, times in Counter(heads).items() if head and times > 1]:
        raise source.error(None, f'two columns are named "{twice[0]}"', "rename one")
    notes += _doubts([*heads, *(row.cells[0] for row in rows)], cells)
    by_task = table.names[0] in NAMES["task"]
    by_trial = by_task and all(_TRIAL.fullmatch(column_name(head)) for head in heads if head)
    systems: dict[str | None, list[Trial]] = defaultdict(list)
    for line, key, head, result in cells:
        system, task = (None if by_trial else head, key) if by_task else (key, head)
        if head:
            systems[system].append(Trial(f"line {line}", task, result, head if by_trial else 1))
    return [
        source.run(
            "matrix",
            name,
            notes=notes,
            recorded=source.trials(trials),
            facts=Facts(system=Fact(name, source.path.name)) if name else Facts(),
        )
        for name, trials in systems.items()
    ]


def _are_verdicts(results: Counter[str]) -> bool:
    """Whether nearly all are passes, failures and errors, and not a leaderboard's scores."""
    plain = (text for text in results if is_verdict(text) and reward(text) in (0, 1, None))
    return bool(results) and sum(results[text] for text in plain) >= 0.9 * results.total()


def _doubts(names: Sequence[str], cells: Sequence[_Cell]) -> Iterator[str]:
    """Notes on the rows and columns of these names."""
    if unnamed := sum(not cell.head for cell in cells):
        yield f"Not used: {plural(unnamed, 'cell')} under no header."
    filled = {cell.key for cell in cells} | {cell.head for cell in cells}
    if empty := [name for name in names if name and name not in filled]:
        yield f"Not used, as all their cells are empty: {some(empty, 5)}."
    yield from counted_all_the_same(filled)


def _is_header(names: Sequence[str]) -> bool:
    return len(names) > 2 and names[0] in _KEYS
