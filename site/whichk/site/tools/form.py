"""The form's controls, from the JSON Schema and the rubric, so that they cannot drift from them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from whichk.intake.questions import option_for
from whichk.rules.badges import BADGES
from whichk.rules.caveats import RULES
from whichk.rules.wording import STATUS_WORDS
from whichk.schema.catalogue import Catalogue
from whichk.schema.catalogue.entries import name_key
from whichk.schema.claim import Claim
from whichk.schema.facts import FIELDS, flat_name
from whichk.schema.fields import NON_ANSWER, UNDISCLOSED
from whichk.schema.rubric import LOOSE_VERSION, RUBRIC, Criterion
from whichk.site.tools.patterns import for_javascript

BADGE_CHOICES = tuple((badge, badge.replace("-", " ")) for badge in BADGES)

_RESULT = ("benchmark", "value", "models", "system")
_MORE_OF_RESULT = ("benchmark_version", "variant", "run_by", "attempts", "errors", "partial_credit")
_ONLY_ON_RECORD = ("claimant", "replicates")
_FOLDED = ("tau", "selector", "top_p", "top_k", "max_tokens", "reasoning_effort", "seed")

# A label and, where the schema's description is about writing YAML, a hint.
_WORDS = {
    "benchmark": ("Benchmark", "Choose one from the list, or name your own."),
    "value": ("Figure", "As printed, with its unit: 42.0%, <25% or 344/489."),
    "models": ("Models", "The models under test, with commas between them."),
    "run_by": ("Who ran it", None),
    "attempts": ("Tries inside one submission", None),
    "errors": ("Runs that crashed", None),
    "partial_credit": ("Partial credit", "Whether the figure is a mean of partial scores."),
    "claimant": ("Who published it", None),
    "replicates": ("The claim that it reruns", "Its id, which is the last part of its address."),
    "k": ("Tries allowed (k)", "The k in pass@k. A range, such as 4-64, earns no credit."),
    "tau": ("Share that must pass (tau)", None),
    "n": ("Number of repeats", "How many times each task, or the whole evaluation, was run."),
    "n_unit": ("What was repeated", "A rollout is one try of a task. A run has all k tries."),
    "n_combined": ("Mean or best", None),
    "scaffold": ("Agent or harness", "Its name, or “none” for direct prompting."),
    "scaffold_version": ("Version of the agent or harness", "A release or a commit."),
    "temperature": ("Temperature", "A number (greedy decoding is 0), or “provider-default”."),
    "sampling": ("Any other decoding setting", "In words. More settings have boxes below."),
    "top_p": ("Top-p", None),
    "top_k": ("Top-k", None),
    "max_tokens": ("Token limit", None),
    "subset": ("Split or subset", "Leave it empty if the benchmark's name above includes it."),
    "tasks": ("Number of tasks", "How many the figure is over, or “all”."),
    "evaluator": ("Grader", None),
    "evaluator_version": ("Version of the grader", "A release, a commit or a dated judge model."),
}
_CHOICES = {
    "rollouts": "each task (rollouts)",
    "runs": "the evaluation (runs)",
    "unit-tests": "nothing: n counts unit tests",
    "tasks": "nothing: n counts tasks",
    "mean": "the mean of the repeats",
    "best": "the best of the repeats",
    "first-party": "its makers",
    "third-party": "somebody else",
    "true": "yes",
    "false": "no",
}
_LIMITS = ("minimum", "maximum", "exclusiveMinimum")


@dataclass(frozen=True)
class Control:
    """One control of the form."""

    name: str
    label: str
    hint: str = ""
    """In Markdown."""
    choices: tuple[tuple[str, str], ...] = ()
    """Values with their labels. If there are any, nothing else can be given."""
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fieldset:
    """A group of controls: those that are always shown, and more that fold away."""

    title: str
    fields: tuple[Control, ...]
    more: tuple[Control, ...] = ()
    criterion: Criterion | None = None


@cache
def sections(on_record: bool = False) -> tuple[Fieldset, ...]:
    """The result and the six items, of a new claim or of one that is on record."""

    def items() -> Iterator[Fieldset]:
        for item in RUBRIC:
            names = [
                name
                for name, path in FIELDS.items()
                if path[:2] == ("disclosure", item.name) and path[-1] != "note"
            ]
            shown = [_control(name) for name in names if name not in _FOLDED]
            more = [_control(name) for name in names if name in _FOLDED]
            place = Control(f"at.{item.name}", "Place in the source", "A section, table or page.")
            (shown if on_record else more).append(place)
            yield Fieldset(item.title, tuple(shown), tuple(more), item)

    more = _MORE_OF_RESULT + _ONLY_ON_RECORD * on_record
    result = Fieldset("The result", tuple(map(_control, _RESULT)), tuple(map(_control, more)))
    return result, *items()


def source() -> tuple[Control, ...]:
    """The controls that describe a source."""
    kinds = _models()["Source"]["properties"]["kind"]["enum"]
    return (
        Control("source", "Address", "Starting with https://"),
        Control("source-title", "Title", "Of the paper, post or page."),
        Control("source-kind", "Kind", choices=tuple((kind, kind) for kind in kinds)),
    )


def layout() -> dict[str, Any]:
    """What the scripts need to know of the rubric to show a score."""
    return {
        "statuses": STATUS_WORDS,
        "titles": {rule.name: rule.title for rule in RULES},
        "items": {
            item.name: [
                {
                    "name": f"{item.name}.{half.name}",
                    "question": half.question,
                    "facts": _names(item, half.fields),
                    "silence": _names(item, half.silent_when or half.fields[:1]),
                }
                for half in item.halves
            ]
            for item in RUBRIC
        },
    }


def paths() -> dict[str, tuple[str, ...]]:
    """Where a record's result holds the fact of each control."""
    names = (each.name for part in sections(True) for each in (*part.fields, *part.more))
    return {name: FIELDS[name] for name in names if name in FIELDS}


def specification(catalogue: Catalogue) -> dict[str, Any]:
    """The layout, and what a script needs to do without Python: to score, and to give a command."""
    controls = [*(each for part in sections() for each in (*part.fields, *part.more)), *source()]
    scored = (name for item in RUBRIC for half in item.halves for name in _names(item, half.fields))
    matches = {name_key(name): match for name, match in catalogue.spellings()}
    return layout() | {
        "options": {each.name: option_for(each.name) for each in controls},
        "earns": {name: _earns(name) for name in scored},
        "settles": {
            item.name: (*_names(item, (field,)), word)
            for item in RUBRIC
            for field, word in item.earns_both.items()
        },
        "subsets": [key for key, match in matches.items() if match.subset],
    }


def _names(item: Criterion, fields: tuple[str, ...]) -> list[str]:
    return [name for field in fields if (name := flat_name(f"{item.name}.{field}"))]


@cache
def _models() -> Mapping[str, Any]:
    models: Mapping[str, Any] = Claim.model_json_schema()["$defs"]
    return models


def _schema(name: str) -> tuple[str, Mapping[str, Any], list[str]]:
    """A fact's description, the first kind of value that it takes, and the words that it takes."""
    *parents, field = FIELDS[name]
    schema = _models()[parents[-1].capitalize() if parents else "Result"]["properties"][field]
    options = schema.get("anyOf", [schema])
    words = [word for each in options for word in each.get("enum", [each.get("const")]) if word]
    return schema["description"], options[0], words


def _control(name: str) -> Control:
    description, first, words = _schema(name)
    label, hint = _WORDS.get(name, (name.replace("_", " ").capitalize(), None))
    words = ["not stated" if word == UNDISCLOSED else word for word in words]
    if first["type"] == "boolean":
        words = ["true", "false"]
    elif "enum" not in first:
        return Control(name, label, hint or description, suggestions=tuple(words))
    choices = tuple((word, _CHOICES.get(word, word)) for word in words)
    return Control(name, label, hint or description, choices)


def _earns(name: str) -> dict[str, Any]:
    """What earns credit: certain words, a number within limits, or any text but what is vague."""
    _, first, words = _schema(name)
    earns: dict[str, Any] = {"words": [word for word in words if word != UNDISCLOSED]}
    if isinstance(first["type"], list):
        loose = f"|{LOOSE_VERSION}" * (FIELDS[name][-1] == "version")
        earns["vague"] = for_javascript(f"^(?:{NON_ANSWER.pattern}|skip)${loose}")
    elif first["type"] != "string":
        earns |= {key: first[key] for key in ("type", *_LIMITS) if key in first}
    return earns
