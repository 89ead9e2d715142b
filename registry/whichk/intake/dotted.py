"""Naming a field of a claim by a dotted path, as in `result.also.0.value`."""

from typing import Any

from whichk.schema import yamltext
from whichk.schema.facts import Data
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.problems import WhichkError
from whichk.schema.rubric import RUBRIC

_SCORED: dict[tuple[str, ...], list[str]] = {
    ("disclosure", item.name): [
        name for half in item.halves for name in half.silent_when or half.fields[:1]
    ]
    for item in RUBRIC
}


def assign(data: dict[str, Any], path: str, text: str) -> Any:
    """Set a field of plain data to what was typed, and return what it held.

    Text in {braces} or [brackets] is YAML, and empty text removes the field.
    """
    *parents, last = steps = path.split(".")
    holder: Any = data
    for depth in range(len(parents)):
        key = _key(holder, steps, depth)
        holder = holder[key] if isinstance(key, int) else holder.setdefault(key, {})
    key = _key(holder, steps, len(parents))
    old = holder[key] if isinstance(key, int) else holder.get(last)
    if text:
        holder[key] = yamltext.parse(text)[0] if text.startswith(("{", "[")) else text
    elif old is not None:
        del holder[key]
    return old


def item_at(result: Data, path: tuple[str, ...]) -> Data:
    """An item's facts. One that is undisclosed as a whole is spelt out, and keeps its score."""
    for key in path:
        if result.get(key) == UNDISCLOSED:
            result[key] = dict.fromkeys(_SCORED.get(path, ()), UNDISCLOSED)
        result = result.setdefault(key, {})
    return result


def _key(holder: Any, steps: list[str], depth: int) -> str | int:
    step = steps[depth]
    if isinstance(holder, dict):
        return step
    if isinstance(holder, list) and step in map(str, range(len(holder))):
        return int(step)
    whole = ".".join(steps[:depth])
    raise WhichkError(f'{whole} has no part "{step}"', f"set {whole} as a whole")
