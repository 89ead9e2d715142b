"""The completeness rubric: six items, each of two halves.

It is a table of data, so that the score, the codebook and the browser's form cannot drift apart.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Literal

from whichk.schema.disclosure import Disclosure, Item
from whichk.schema.fields import UNDISCLOSED, known
from whichk.schema.figures import Range

RUBRIC_VERSION = 1

FactStatus = Literal["disclosed", "undisclosed", "unchecked"]
ItemStatus = Literal["disclosed", "partial", "undisclosed", "unchecked"]

_FLOATING = r"[-:@/ ]latest$|^[<>^~≥≤]|\d(\+|\.[x*])$"
_DENIED = r"[\W_]*(none|(no|not|without|un)[ _-]?(a )?(version|releas|pinned|tagged|applicable))"
LOOSE_VERSION = rf"{_FLOATING}|^(?!.*\b[0-9a-f]{{7,64}}\b)({_DENIED}|[^\d]*$)"
"""A version that pins no code down: it floats, as `2.x` does, or it has neither a number nor a
commit, as `main` and `none` have not, or it says that there is none. Case does not matter."""
_LOOSE = re.compile(LOOSE_VERSION, re.IGNORECASE)


@dataclass(frozen=True)
class Half:
    """Half of an item's credit."""

    name: str
    label: str
    question: str
    """What to ask the claimant when it is missing."""
    fields: tuple[str, ...]
    """The facts that can earn it; one is enough."""
    silent_when: tuple[str, ...] = ()
    """The facts that must all be `undisclosed` for it to be. If empty, any of `fields` will do."""


@dataclass(frozen=True)
class Criterion:
    """One of the six items."""

    name: str
    title: str
    why: str
    halves: tuple[Half, Half]
    earns_both: Mapping[str, str] = field(default_factory=dict)
    """A fact, and the value of it that settles the whole item."""
    note: str = ""


RUBRIC = (
    Criterion(
        "k",
        "Metric and k",
        "Passing once in ten tries and passing ten times in a row can be 90 points apart.",
        (
            Half("metric", "the metric", "Which metric is the figure?", ("metric",)),
            Half("k", "k", "How many tries per task does the figure allow?", ("k", "tau")),
        ),
        note="cover@tau takes `tau` in place of k. A range earns nothing.",
    ),
    Criterion(
        "n",
        "Repeats (n)",
        "One run cannot show how much a score moves from run to run.",
        (
            Half("count", "the number of repeats", "How many times was each task run?", ("count",)),
            Half("unit", "what n counts", "Does n count tries per task, or whole runs?", ("unit",)),
        ),
        note="A range earns nothing.",
    ),
    Criterion(
        "scaffold",
        "Scaffold",
        "The same model scores differently with other tools, prompts and control loops.",
        (
            Half("name", "the scaffold", "Which agent or harness ran the model?", ("name",)),
            Half(
                "version",
                "the scaffold's version",
                "Which release or commit of the scaffold was used?",
                ("version",),
            ),
        ),
        earns_both={"name": "none"},
        note="`name: none` (direct prompting) earns both halves.",
    ),
    Criterion(
        "sampling",
        "Sampling",
        "Temperature trades the one-try rate against the many-try rate.",
        (
            Half(
                "settings",
                "any decoding setting",
                "Which decoding settings were used (top-p, token limit, reasoning effort)?",
                ("temperature", "top_p", "top_k", "max_tokens", "reasoning_effort", "other"),
                silent_when=("temperature", "other"),
            ),
            Half(
                "temperature",
                "the temperature",
                "At what temperature was the model sampled?",
                ("temperature",),
            ),
        ),
        note="A temperature, as a number or `provider-default`, earns both halves.",
    ),
    Criterion(
        "subset",
        "Subset",
        "Scores on different tasks cannot be compared, and the count sets the margin of error.",
        (
            Half("name", "the subset", "Which split or subset was run?", ("name",)),
            Half("tasks", "the number of tasks", "How many tasks is the figure over?", ("tasks",)),
        ),
        earns_both={"tasks": "all"},
        note="`tasks: all` earns both halves.",
    ),
    Criterion(
        "evaluator",
        "Evaluator",
        "Graders get mended, and a mended grader passes other answers.",
        (
            Half("name", "the evaluator", "What decided that a task had passed?", ("name",)),
            Half(
                "version",
                "the evaluator's version",
                "Which release, commit or dated judge model did the grading?",
                ("version",),
            ),
        ),
        note="A version is a release, a commit or a dated judge model.",
    ),
)

HALVES = {f"{item.name}.{half.name}": half for item in RUBRIC for half in item.halves}
"""The twelve halves by their published names, such as `scaffold.version`."""


@dataclass(frozen=True)
class Score:
    """How much of the checklist a result states."""

    facts: Mapping[str, FactStatus]
    """The status of each half, by its published name."""
    items: Mapping[str, ItemStatus]
    completeness: int
    """The share of halves disclosed, from 0 to 100."""
    completeness_max: int
    """What it would be if every unchecked half proved disclosed. Never a headline."""

    def __reduce__(self) -> tuple[object, ...]:
        return _score, (tuple(self.facts.values()),)


def score(disclosure: Disclosure) -> Score:
    """Apply the rubric."""
    statuses: list[FactStatus] = []
    for number, criterion in enumerate(RUBRIC):
        if isinstance(item := getattr(disclosure, criterion.name), Item):
            statuses += _halves(number, tuple(item.stated().items()))
        else:
            statuses += ["undisclosed" if item == UNDISCLOSED else "unchecked"] * 2
    return _score(tuple(statuses))


def is_exact(name: str, fact: object) -> bool:
    """Whether a stated fact pins one thing down, as a range or a loose version does not."""
    loose = name == "version" and _LOOSE.search(str(fact))
    return known(fact) is not None and not isinstance(fact, Range) and not loose


@lru_cache(maxsize=1 << 12)
def _halves(number: int, stated: tuple[tuple[str, object], ...]) -> list[FactStatus]:
    criterion, facts = RUBRIC[number], dict(stated)
    if any(str(facts.get(name, "")).lower() == word for name, word in criterion.earns_both.items()):
        return ["disclosed"] * 2
    return [_status(half, facts) for half in criterion.halves]


def _status(half: Half, facts: Mapping[str, object]) -> FactStatus:
    checked = [name for name in half.fields if name in facts]
    if any(is_exact(name, facts[name]) for name in checked):
        return "disclosed"
    return "undisclosed" if checked and facts.keys() >= {*half.silent_when} else "unchecked"


@cache
def _score(halves: tuple[FactStatus, ...]) -> Score:
    pairs = zip(RUBRIC, halves[::2], halves[1::2], strict=True)
    return Score(
        facts=MappingProxyType(dict(zip(HALVES, halves, strict=True))),
        items=MappingProxyType({item.name: _item_status(*pair) for item, *pair in pairs}),
        completeness=round(100 * halves.count("disclosed") / len(halves)),
        completeness_max=round(100 - 100 * halves.count("undisclosed") / len(halves)),
    )


def _item_status(first: FactStatus, second: FactStatus) -> ItemStatus:
    if first == second:
        return first
    return "partial" if "disclosed" in (first, second) else "unchecked"
