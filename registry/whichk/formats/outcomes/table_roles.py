"""Which column of a table plays which role, as far as the header can tell."""

import re
from collections.abc import Collection

from whichk.formats.outcomes.table_columns import columns

NAMES = {role: column.names.split() for role, column in columns().items()}
WHO = {"system": "system", "agent": "scaffold", "model": "models", "benchmark": "benchmark"}
"""The roles that tell systems apart, with the fact that each states."""

NUMBERS = ("run", "seed", "trial")
"""The roles that number a task's trials."""

VERDICT_NAME = re.compile(r"pass|correct|score|reward|grade|result|success|verdict|solved|outcome")

_COUNTS = ("passes", "trials", "tasks")
_VAGUE = ("score", "result", "status")
_FIGURE = re.compile(r"(best|mean)_score|accuracy|stderr|pass[@^]|_rate$")


def roles_of(names: Collection[str], scorer: str | None = None) -> dict[str, str]:
    """The column that plays each role; empty unless the columns make an outcomes table.

    `scorer`, if it is one of the names, takes the place of the verdict or of the count of passes.
    """
    roles = {
        role: name
        for role, choices in NAMES.items()
        if (name := next((name for name in choices if name in names), None))
    }
    roles = _without_namesakes(roles)
    verdict, chosen = roles.get("reward"), scorer in names
    keep: tuple[str, ...]
    if "passes" not in roles and verdict in ("passed", "resolved", "correct", "solved", "success"):
        # Beside a total and no trial number, such a column is a count.
        totals = {"trials"} if "task" in roles else {"trials", "tasks"}
        if totals & roles.keys() and "trial" not in roles and roles.get("trials") != "attempts":
            roles["passes"] = verdict
    if scorer and chosen:
        counted = "passes" in roles and bool({"trials", "tasks"} & roles.keys())
        roles = {role: name for role, name in roles.items() if name != scorer}
        roles["passes" if counted else "reward"] = verdict = scorer
    if "task" in roles and {"passes", "trials"} <= roles.keys():
        keep = (*WHO, "task", "item", "run", "seed", "passes", "trials")
    elif "task" in roles and verdict:
        unsure = verdict in _VAGUE and (roles["task"] == "id" or _has_figures(names, verdict))
        keep = () if unsure and not chosen else tuple(r for r in roles if r not in _COUNTS)
    elif "passes" in roles and len({"trials", "tasks"} & roles.keys()) == 1:
        keep = (*WHO, *_COUNTS) if {"system", "agent", "model"} & roles.keys() else ()
    else:
        keep = ()
    return {role: name for role, name in roles.items() if role in keep}


def _without_namesakes(roles: dict[str, str]) -> dict[str, str]:
    """Some names mean a role only beside others: a lone `reference` is a reference answer."""
    unmeant = {role for role in ("trial", "item") if roles.get(role) == roles.get("task")}
    unmeant |= {"agent"} if "system" in roles else set()
    unmeant |= {"item"} if roles.get("task") not in ("task", "task_name") else set()
    unmeant |= {"input_tokens", "output_tokens"} if "tokens" in roles else set()
    unmeant |= {"milliseconds"} if "seconds" in roles else set()
    for together in (
        {"quality", "baseline", "reference"},
        {"tests_passed", "tests"},
        {"input_tokens", "output_tokens"},
    ):
        unmeant |= set() if together <= roles.keys() else together
    return {role: name for role, name in roles.items() if role not in unmeant}


def _has_figures(names: Collection[str], verdict: str) -> bool:
    """Whether the rows are whole runs, so that a task is a benchmark and a status no verdict."""
    return any(_FIGURE.search(name) for name in names if name != verdict)
