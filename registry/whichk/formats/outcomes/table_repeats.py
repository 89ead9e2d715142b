"""Rows that share a task id: trials of one task, unless another column tells them apart."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any
from unicodedata import normalize

from whichk.formats.outcomes.grids import CellGrid, Values
from whichk.formats.outcomes.table_roles import NAMES, NUMBERS, VERDICT_NAME, WHO
from whichk.formats.tables import number
from whichk.stats.trials import grouped

_GROUPS = re.compile(
    r"(task_)?(subset|domain|split|category|subject|data_?set|data_source|suite|language|lang"
    r"|env|environment|repo|level|difficulty|year|competition|subtask)(_name|_id)?"
)
"""Columns within whose values tasks may be numbered afresh."""

_SETTINGS = re.compile(
    r"temp(erature)?|top_[pk]|(reasoning_)?effort|max_(tokens|steps)|(n_|num_)?(few_?)?shots?"
    r"|variant|setting|checkpoint|prompt_(id|name|version|template)"
)
_OF_A_TRIAL = re.compile(
    r"(trial|run|sample|attempt|rollout|repeat|gen|generation|completion|response|iteration|iter"
    r"|rep|replicate|try)(_(idx|index|id|no|num|number))?|notes?|comments?|date|time(stamp)?"
    r"|\w+_at|output|answer|prediction|status"
)
_MOST = 0.9


def tell_apart(grid: CellGrid, values: Values, spare: list[str]) -> list[str]:
    """Change `values` so that rows of one task and system are trials. Returns notes on how.

    A column that groups tasks joins the task's name, and a setting makes a run for each of its
    values, under `setting`. Those that are so used are taken out of `spare`.
    """
    notes, differing = [], []
    for name in sorted(spare, key=lambda n: not (_GROUPS.fullmatch(n) or _SETTINGS.fullmatch(n))):
        if VERDICT_NAME.search(name) or _OF_A_TRIAL.fullmatch(name):
            continue
        named = _GROUPS.fullmatch(name) or _SETTINGS.fullmatch(name)
        roles = (*WHO, "setting", "task", "condition", "test", *(() if named else NUMBERS))
        if not (parts := [values[role] for role in roles if role in values]):
            break
        keys = list(row_keys(parts))
        if (things := len(set(keys))) == len(keys):
            break
        cells = _spelt_alike(grid.cells(name)[: len(keys)], bool(_SETTINGS.fullmatch(name)))
        if len(set(zip(keys, cells, strict=True))) == things:
            continue
        if "task" in values and (_GROUPS.fullmatch(name) or _names_tasks(grid, name, values)):
            pairs = zip(cells, values["task"], strict=True)
            joined = "{}/{}" if named else "{1}/{0}"
            values["task"] = [joined.format(*pair) for pair in pairs]
            notes.append(f"Task ids repeat, so the {name} column was read as part of each.")
        elif named or "reward" not in values or _is_by_design(keys, cells):
            earlier = values.get("setting") or [()] * len(cells)
            values["setting"] = [(*e, (name, c)) for e, c in zip(earlier, cells, strict=True)]
            notes.append(
                f"The {name} column tells a task's rows apart, so each of its values is a run. "
                'If they are trials of one system, name the column "trial".'
            )
        else:
            differing.append(name)
            continue
        spare.remove(name)
    if differing:
        notes.append(
            f"A task's rows were read as its trials, though they differ in {', '.join(differing)}. "
            'If that tells systems apart, name the column "system".'
        )
    return notes


def shared_setting(grid: CellGrid, spare: Sequence[str]) -> str:
    """The groups and settings that every row has, which may tell this file from another."""
    named = (name for name in sorted(spare) if _GROUPS.fullmatch(name) or _SETTINGS.fullmatch(name))
    held = {name: set(_spelt_alike(grid.cells(name), numbers=True)) for name in named}
    return ", ".join(f"{name} {min(cells)}" for name, cells in held.items() if len(cells) == 1)


def _spelt_alike(cells: list[str], numbers: bool) -> list[str]:
    """One spelling for each value: a temperature of 0.5 is also 0.50 and 0,5."""
    spellings = {cell: normalize("NFKC", cell) for cell in set(cells)}
    for cell, text in spellings.items() if numbers else ():
        with suppress(ValueError):
            spellings[cell] = f"{number(text):.12g}"
    return [spellings[cell] for cell in cells]


def _names_tasks(grid: CellGrid, name: str, values: Values) -> bool:
    """Whether the column is the task's id, and `task` only the benchmark or the environment."""
    by_verifiers = name == "id" and {"task", "prompt", "completion", "reward"} <= set(grid.names)
    is_id = name in (*NAMES["task"], "idx", "index", "uid")
    return by_verifiers or (is_id and len(set(values["task"])) == 1)


def _is_by_design(keys: Sequence[Any], cells: Sequence[str]) -> bool:
    """Whether each value was given to the tasks evenly, as a setting is and an outcome is not."""
    if 2 * len(set(cells)) > len(cells):
        return False
    rows = Counter(zip(keys, cells, strict=True))
    tasks = grouped((cell for _, cell in rows), (key for key, _ in rows))
    usual = {
        cell: Counter(rows[key, cell] for key in held).most_common(1)[0][0]
        for cell, held in tasks.items()
    }
    spread = Counter(key for key, _ in rows)
    mixed = [pair for pair in rows if spread[pair[0]] > 1]
    even = all(
        sum(rows[pair] == usual[pair[1]] for pair in pairs) >= _MOST * len(pairs)
        for pairs in (rows, mixed)
    )
    sets = sorted(map(set, tasks.values()), key=len)
    crossed = len(rows) >= _MOST * len(tasks) * len(spread)
    return even and len(sets[0]) > 1 and (crossed or all(a <= b for a, b in pairwise(sets)))


def check_repeats(grid: CellGrid, values: Values) -> None:
    """Refuse two rows for one thing. Without trial numbers, a task's rows are its trials."""
    numbers = [role for role in NUMBERS if role in values]
    if "reward" in values and "trial" not in values and "test" not in values:
        numbers = [role for role in numbers if len(set(values[role])) > 1]
        if not numbers:
            return
    roles = [r for r in (*WHO, "setting", "task", "condition", "test", *numbers) if r in values]
    parts = [values[role] for role in roles]
    if _all_differ(values.get("task") or parts[0], [values[r] for r in roles if r != "task"]):
        return
    seen: dict[tuple[Any, ...], int] = {}
    for index, key in enumerate(zip(*parts, strict=True)):
        unnumbered = "reward" in values and numbers and not any(key[-len(numbers) :])
        if seen.setdefault(key, index) != index and not unnumbered:
            named = zip(roles, key, strict=True)
            what = ", ".join(f'{r} "{part}"' for r, part in named if part and r != "setting")
            raise grid.source.repeated(what, grid.place(seen[key]), grid.place(index))


def _all_differ(names: list[str], others: list[list[Any]]) -> bool:
    """Whether no name repeats among rows that are otherwise alike. No tuple is kept for a row."""
    groups = grouped(row_keys(others), names).values() if others else [names]
    return sum(map(len, map(set, groups))) == len(names)


def row_keys(parts: list[list[Any]]) -> Iterable[Any]:
    """One key for each row of these columns."""
    return parts[0] if len(parts) == 1 else zip(*parts, strict=True)
