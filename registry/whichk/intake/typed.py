"""What an editor types, as facts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whichk.registry.naming import contradiction
from whichk.schema.catalogue import Catalogue
from whichk.schema.facts import flat_name, path_of
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.metrics import read_metric
from whichk.schema.rubric import is_exact

FLAG_NAMES = {"model": "models", "combined": "n_combined"}
"""The flags of `whichk new` that are not named as their facts are."""


def understood(answer: str) -> str:
    """An answer, with "not stated" as `undisclosed` and "skip" as nothing."""
    word = " ".join(answer.lower().replace("-", " ").split())
    if word in ("not stated", UNDISCLOSED):
        return UNDISCLOSED
    return "" if word in ("skip", "unchecked") else answer.strip()


def typed_facts(name: str, text: str) -> dict[str, str]:
    """What is typed for one fact may state several, as the metric `avg@32` does."""
    if understood(text) == UNDISCLOSED:
        return {name: UNDISCLOSED}
    return (name == "metric" and read_metric(text)) or {name: text}


def typed_fields(field: str, value: str) -> dict[str, str]:
    """The same by paths from the top of a claim, for a field that may go by a fact's name."""
    if name := flat_name(field):
        facts = typed_facts(name, value)
        return {".".join(("result", *path_of(name))): text for name, text in facts.items()}
    is_silent = field.startswith("result.") and understood(value) == UNDISCLOSED
    return {field: UNDISCLOSED if is_silent else value}


class Typed(NamedTuple):
    """What one option was given, for a fact or for a field that is none."""

    option: str
    name: str
    text: str

    def __str__(self) -> str:
        return f'{self.option} "{self.text}"'


def contradictions(given: Sequence[Typed], catalogue: Catalogue) -> Iterator[str]:
    """Each pair of options that cannot both hold."""
    said: dict[str, tuple[str, Typed]] = {}
    for typed in given:
        facts = typed_facts(typed.name, typed.text)
        if typed.name == "metric":
            facts.pop("n_unit", None)  # avg@8 only suggests what is counted
        if typed.option == "--k" and said.get("metric", ("",))[0] == "cover@tau":
            facts = {"tau": facts["k"]}
        for name, text in facts.items():
            first, by = said.setdefault(name, (text, typed))
            if _plain(first) != _plain(text):
                yield f"{by} contradicts {typed}"
    stated = {name: text for name, (text, _) in said.items()}
    release = stated.get("benchmark_version")
    if cause := contradiction(
        stated.get("benchmark", ""), stated.get("subset"), release, catalogue
    ):
        yield cause
    version = stated.get("scaffold_version", UNDISCLOSED)
    if stated.get("scaffold", "").lower() == "none" and is_exact("version", version):
        yield f"{said['scaffold'][1]} contradicts {said['scaffold_version'][1]}"


def _plain(text: str) -> str | float:
    return float(text) if re.fullmatch(r"[0-9]*\.?[0-9]+", text) else text.casefold()
