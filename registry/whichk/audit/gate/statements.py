"""Whether a passage states a fact."""

import re
from collections.abc import Hashable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from whichk.audit.document import TableBlock
from whichk.audit.english import ONE_TRY_EACH, TRY
from whichk.audit.gate.places import Place, Places, UnfoundedError
from whichk.audit.gate.words import contains, missing_words, numbers_in
from whichk.schema.facts import Fact, Facts, fact_of, path_of
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.figures import Range
from whichk.schema.metrics import NOTATION, metrics_in, read_metric, read_notation
from whichk.schema.reading import Statement
from whichk.schema.records import examine, to_data
from whichk.schema.result import Result

_ONE_TRY = r"(single|one|first)[ -](attempt|try|sample)"
_REPEATS = rf"\b({TRY}|ran|repe[ta]|time|sampl|generat|complet|traject|evaluat|averag|n ?=)"
_WORDS_FOR: dict[tuple[str, object], str] = {
    ("metric", "pass@k"): rf"{_ONE_TRY}|{ONE_TRY_EACH}|at least one",
    ("metric", "pass^k"): r"all (of )?(the )?\w+ (attempts|tries|trials|runs)",
    ("metric", "majority@k"): r"majority|consensus|self-consisten|voting",
    ("metric", "best-of-k"): r"best|re-?rank|select",
    ("metric", "retry@k"): r"retr[iy]|second (attempt|try)",
    ("n_unit", "rollouts"): _REPEATS,
    ("n_unit", "runs"): r"\b(run|trial|seed|repe[ta]|time|evaluat)",
    ("n_combined", "mean"): r"averag|\bmean\b|\bavg",
    ("n_combined", "best"): r"\b(best|max|highest)",
    ("temperature", 0): r"greed",
    ("temperature", "provider-default"): r"default",
    ("tasks", "all"): r"\b(all|full|entire|whole|complete)\b",
    ("subset", "full"): r"\b(all|entire|whole|complete)\b",
    ("scaffold", "none"): r"direct(ly)? prompt|\b(no|without)( \w+){0,2} (scaffold|agent|harness)",
    ("errors", "counted-as-failures"): r"fail|incorrect|wrong|\b(zero|0)\b",
    ("errors", "dropped"): r"drop|exclu|omit|discard|remov",
    ("run_by", "first-party"): r"\b(we|our|internal|in-house)\b",
    ("run_by", "third-party"): r"\b(we|our|independent|third|re-?r[au]n|reproduc|by\b)",
    ("partial_credit", True): r"partial",
    ("cost_per", "total"): r"total|in all|overall",
}
"""Words that state a value without spelling it."""

_SETTINGS = {
    "temperature": r"temp|\bt ?[=:]",
    "top_p": r"top\W{0,3}_?p|nucleus|\bp ?=",
    "top_k": r"top\W{0,3}_?k",
}
_ABOUT = _SETTINGS | {"n": _REPEATS, "max_tokens": r"token|length|output|generat|budget"}
"""A number is that fact only in a passage that speaks of it."""

_LABELLED = re.compile(
    r"(?:(?:temperature|top\W{0,3}_?[pk])\W{0,4}(?:and )?)+(?:(?:of|to|is|at|set to) )?$"
)
_NOT_A_COUNT = re.compile(r" ?%|[ -]shot")
SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!\bvs\.) (?=(?:[-*] )?[A-Z])| (?=• )"
)
_SHOWN = 160


class Grounded(NamedTuple):
    """What one statement comes to."""

    facts: Facts
    sentence: str = ""
    """The words that it rests on, to be held against each result's benchmark."""


def stated(statement: Statement, places: Places, file: str | None) -> Grounded:
    """The facts of a statement. Raises `UnfoundedError` if its passage does not hold them."""
    values = typed(statement.name, statement.value)
    if statement.at is None:
        return Grounded(Facts({name: Fact(value) for name, value in values.items()}))
    place, quote = places.find(statement, file), statement.quote
    if place.unit == "page" and not quote:
        raise UnfoundedError('a page is too wide a place for a fact; add a "quote"')
    refuse_instructions(places, place, quote)
    text = quote or f"{place.text}\n{' '.join(places.links(place))}"
    sentence = sentence_at(places, place, quote)
    for name, value in values.items() if not statement.inferred else ():
        if not holds(text, name, value, f"{sentence} {_headings(places, place)}"):
            raise UnfoundedError(
                f"{places.name(place)} does not state {name} {value}: "
                f'it says "{text.strip()[:_SHOWN]}". '
                'Use its own words or number, cite another passage, or say in "inferred" how the '
                "value follows"
            )
    at, words = places.name(place), place.quote(quote).text
    facts = {n: Fact(v, at, quote=words, inferred=statement.inferred) for n, v in values.items()}
    silent = statement.value == UNDISCLOSED
    return Grounded(Facts(facts), "" if statement.inferred or silent else sentence)


@lru_cache(maxsize=1 << 10, typed=True)
def typed(name: str, value: Hashable) -> dict[str, Any]:
    """A value as the record holds it. A metric's label gives several facts."""
    values: dict[str, Any] = {name: value}
    if name == "metric" and isinstance(value, str):
        notation = NOTATION.fullmatch(value.lower())
        values = read_metric(value) or (notation and read_notation(notation)) or values
    elif name == "tools" and value != UNDISCLOSED:
        values = {name: value if isinstance(value, tuple) else [value]}
    result, faults = examine(Result, _data(values))
    if result is None and (number := _spelt_out(value)) is not None:
        result = examine(Result, _data({name: number}))[0]
    if result is None and isinstance(value, int | float):  # a version, from a program
        result = examine(Result, _data({name: str(value)}))[0]
    if result is None:
        raise UnfoundedError(f"{faults[0].cause}; {faults[0].fix}")
    data = to_data(result)
    return {name: fact_of(data, name) for name in values}


def _data(values: dict[str, Any]) -> dict[str, Any]:
    facts = Facts()
    facts.state(benchmark="any", value="0%", **values)
    return facts.result()


def _spelt_out(value: object) -> int | None:
    """The number in `64K` or `32,768`."""
    text = str(value).lower()
    return next((int(n) for n, match in numbers_in(text) if match[0] == text and n % 1 == 0), None)


def labelled(text: str) -> Iterator[dict[str, str]]:
    """The facts of each metric's label in a text."""
    yield from (facts for facts, _ in metrics_in(text.replace("\\", "")))
    yield from map(read_notation, NOTATION.finditer(text.lower()))


def holds(text: str, name: str, value: Any, around: str = "") -> bool:
    """Whether a text states a value. `around` may say what a number in it is about."""
    lower, labels = text.lower(), list(labelled(text))
    if value == UNDISCLOSED or any(facts.get(name) == str(value) for facts in labels):
        return True
    if isinstance(value, list):
        return all(holds(text, name, part) for part in value)
    if isinstance(value, dict):
        return all(holds(text, name, part) for pair in value.items() for part in pair)
    if (words := _WORDS_FOR.get((name, value))) and re.search(words, lower):
        return True
    if isinstance(value, Range):
        numbers = {number for number, _ in numbers_in(lower.replace("-", " "))}
        return numbers >= set(map(Decimal, re.findall(r"\d+", value)))
    if isinstance(value, int | float) and not isinstance(value, bool):
        is_about = re.search(_ABOUT.get(name, ""), f"{lower} {around.lower()}")
        return bool(is_about) and Decimal(str(value)) in _numbers_for(name, lower)
    if path_of(name)[-1] == "note":  # the reader's own words, which may add no number
        return not any(re.search(r"\d", word) for word in missing_words(text, value))
    return name != "metric" and not missing_words(text, str(value))


def _numbers_for(name: str, text: str) -> Iterator[Decimal]:
    """The numbers of a text, but for those that it gives to something else."""
    for number, match in numbers_in(text):
        before = text[max(match.start() - 50, 0) : match.start()]
        label = _LABELLED.search(before)
        if label and not (name in _SETTINGS and re.search(_SETTINGS[name], label[0])):
            continue
        in_a_metric = before.endswith(("@", "^"))
        is_count = name in ("k", "n", "tasks", "attempts", *_SETTINGS)
        if not (is_count and (in_a_metric or _NOT_A_COUNT.match(text, match.end()))):
            yield number
        if name.endswith("_seconds") and (unit := re.match(r"[ -]?(min|h)", text[match.end() :])):
            yield number * {"min": 60, "h": 3600}[unit[1]]


def refuse_instructions(places: Places, place: Place, words: str | None) -> None:
    """Text that speaks to whoever reads the document is no statement about an evaluation."""
    if place.orders and not place.orders.isdisjoint(places.paragraphs(place, words)):
        cause = f"the passage at {places.name(place)} gives orders to a model"
        raise UnfoundedError(f"{cause}, so nothing is taken from it; leave this out")


def sentence_at(places: Places, place: Place, quote: str | None) -> str:
    """The sentence that holds a quotation, or else the quotation."""
    if quote is None:
        return place.text
    sentences = (
        s for each in places.paragraphs(place, quote) for s in SENTENCE_END.split(each.text)
    )
    return next((sentence for sentence in sentences if contains(sentence, quote)), quote)


def _headings(places: Places, place: Place) -> str:
    """The top rows of a table at the place, which say what its numbers are."""
    tables = (part for at in place.parts if isinstance(part := places.document[at], TableBlock))
    return " ".join(cell.text for table in tables for row in table.rows[:2] for cell in row)
