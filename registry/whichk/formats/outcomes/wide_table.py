"""A response matrix as CSV: tasks by systems, systems by tasks, or tasks by trials."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, Trial, commented
from whichk.formats.outcomes.table_roles import NAMES
from whichk.formats.outcomes.verdicts import is_verdict, reward
from whichk.schema.facts import Fact, Facts
from whichk.schema.problems import plural

_KEYS = [name for role in ("task", "system", "agent", "model") for name in NAMES[role]]
_TRIAL = re.compile(r"((trial|run|attempt|epoch|rollout|sample|try|seed|t|r)_?)?[0-9]+")


def read(source: LogSource) -> list[Run] | None:
    """A run for each system, or None if the file is no such table."""
    if (table := source.table(_is_header)) is None:
        return None
    rows, heads = list(table.rows()), [head.strip() for head in table.header[1:]]
    cells = [cell for row in rows for cell in row.cells[1:] if cell]
    plain = {cell for cell in set(cells) if is_verdict(cell) and reward(cell) in (0, 1, None)}
    if not cells or sum(cell in plain for cell in cells) < 0.9 * len(cells):
        return None  # scores, as on a leaderboard
    if twice := [head for head, times in Counter(heads).items() if head and times > 1]:
        raise source.error(None, f'two columns are named "{twice[0]}"', "rename one")
    by_task = table.names[0] in NAMES["task"]
    by_trial = by_task and all(_TRIAL.fullmatch(name) for name in table.names[1:] if name)
    systems: dict[str | None, list[Trial]] = defaultdict(list)
    for line, (key, *results) in rows:
        for head, result in zip(heads, results, strict=True):
            system, task = (None if by_trial else head, key) if by_task else (key, head)
            if head and result:  # an empty cell is a task that was not run
                systems[system].append(Trial(f"line {line}", task, result, head if by_trial else 1))
    unnamed = sum(
        bool(cell) for row in rows for h, cell in zip(heads, row.cells[1:], strict=True) if not h
    )
    notes = (f"Not used: {plural(unnamed, 'cell')} under no header.",) if unnamed else ()
    return [
        source.run(
            "matrix",
            name,
            notes=(*notes, *commented(table)),
            recorded=source.trials(trials),
            facts=Facts(system=Fact(name, source.path.name)) if name else Facts(),
        )
        for name, trials in systems.items()
    ]


def _is_header(names: Sequence[str]) -> bool:
    return len(names) > 2 and names[0] in _KEYS
