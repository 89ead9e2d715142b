"""The facts that a log states of its run, found by their paths in its data."""

from typing import Any

from whichk.formats import values
from whichk.schema.facts import Facts
from whichk.schema.fields import is_answer

SAMPLING = ("temperature", "top_p", "top_k", "max_tokens", "reasoning_effort")


def facts_at(data: Any, file: str, **paths: str) -> Facts:
    """The facts that the data states. Each is looked for at dotted paths, given with spaces."""
    facts = Facts()
    for name, choices in paths.items():
        for path in choices.split():
            found = values.dig(data, path)
            value = stated(values.day(found) if name == "run_date" else found)
            facts.state(f"{file}, {path}", **{name: value})
    return facts


def stated(value: Any) -> str | int | float | None:
    """The value if it is a fact, which "unknown" and null are not."""
    if isinstance(value, str):
        text = values.label(value)
        return text if text and len(text) <= 500 and is_answer(text) else None
    return None if values.amount(value) is None else value


def sampling_at(*places: str) -> dict[str, str]:
    """The paths for `facts_at` of the decoding settings in any of these maps."""
    return {name: " ".join(f"{place}.{name}" for place in places) for name in SAMPLING}
