"""A result in plain words. The terminal, the pages and the exports all use these."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from whichk.rules.subject import Subject
from whichk.schema.details import Cost, Details, Limits
from whichk.schema.disclosure import Item, Scaffold
from whichk.schema.fields import UNDISCLOSED, known
from whichk.schema.figures import Figure, percent
from whichk.schema.metrics import label_of
from whichk.schema.problems import plural
from whichk.schema.provenance import Source
from whichk.schema.result import Model, Result

STATUS_WORDS = {
    "disclosed": "Disclosed",
    "partial": "Partly disclosed",
    "undisclosed": "Not in the sources",
    "unchecked": "Not checked",
}
"""What readers see for the status of an item or a half."""

_PASSES = {
    "pass@k": "passes at least once in {k} tries",
    "reliability@k": "passes at least once in {k} tries",
    "secure-reliability@k": "gives a passing and secure solution at least once in {k} tries",
    "pass^k": "passes every one of {k} tries",
    "best-of-k": "passes with the one try that a selector picks from {k} tries",
    "majority@k": "passes with the most common answer of {k} tries",
    "retry@k": "passes within {k} tries, with feedback after each failure",
}
_LABELS = {
    "top_p": "top-p",
    "top_k": "top-k",
    "max_tokens": "token limit",
    "other": "other settings",
    "per": "unit",
}
_AMOUNTS = ("steps", "seconds", "tokens", "input_tokens", "output_tokens")
_PHRASES = {
    **dict.fromkeys(("name", "metric", "other", "combined"), "{}"),
    "k": "k = {}",
    "selector": "picked by {}",
    "count": "n = {}",
    "unit": "counted in {}",
    "tasks": "{} tasks",
    **{name: f"{{}} {name.replace('_', ' ')}" for name in _AMOUNTS},
    "points": "±{} points",
    "kind": "{}",
}
_QUALIFIERS = {"<": "under ", ">": "over ", "~": "about ", "≈": "about "}
_QUALIFIERS |= dict.fromkeys(("<=", "≤"), "at most ") | dict.fromkeys((">=", "≥"), "at least ")
_OPTIONAL = {
    name: name.replace("_", " ").capitalize()
    for name in ("claimant", "run_by", "attempts", *Details.model_fields)
} | {"verified": "Leaderboard's verified mark"}
_MANY_DIGITS = re.compile(r"[.,]\d{3}")

_Checked = tuple[tuple[str, Any], ...]
"""An item's facts, as `Item.stated` has them."""


def statement(subject: Subject) -> str:
    """A sentence for a result whose editor wrote none."""
    label = f" ({subject.headline.label})" if subject.headline.label else ""
    return f"{subject.who} scores {_readable(subject.result.value)} on {subject.place}{label}."


@lru_cache(maxsize=1 << 12)
def short_figure(value: Figure) -> str:
    """A figure as printed, unless it is a count or has more digits than anyone would read."""
    if not ("/" in value or _MANY_DIGITS.search(value)):
        return str(value)
    return f"{value.qualifier or ''}{percent(value.share)}"


def _readable(value: Figure) -> str:
    """The same in a sentence, which keeps a count, and digits that keep it from none or all."""
    return value if value.ratio or not 0.05 <= value.percent < 99.95 else short_figure(value)


def meaning(subject: Subject) -> str:
    """What the headline figure means, in one sentence."""
    result, headline = subject.result, subject.headline
    sign = headline.value.qualifier or ""
    value = _QUALIFIERS.get(sign, "") + _readable(headline.value).removeprefix(sign).strip()
    if headline.metric is None:
        silent = subject.score.facts["k.metric"] == UNDISCLOSED
        why = "the sources do not say" if silent else "nobody has checked"
        kind = ", with partial credit" if result.partial_credit else ""
        return f"The score is {value}{kind}; {why} how tries at a task count towards it."
    if headline.one_try and known(result.attempts) not in (None, 1):
        passes = f"passes with one submission, made from {result.attempts} attempts"
    elif headline.one_try:
        passes = "passes on one try"
    elif headline.metric == "cover@tau":
        enough = f"at least {headline.tau * 100:g}%" if headline.tau else "a set share"
        passes = f"passes in {enough} of its tries"
    else:
        passes = _PASSES[headline.metric].format(k=headline.k or "an unknown number of")
    if result.partial_credit:
        over = "on one try" if headline.one_try else f"under {headline.label}"
        return f"The system's mean score {over} is {value}, counting partial credit."
    share = f"{value} ({percent(headline.value.share)})" if headline.value.ratio else value
    return f"On {share} of the tasks, the system {passes}."


def describe(fact: object) -> str:
    """An item or an optional fact on one line, such as "temperature 0.6, top-p 0.95"."""
    match fact:
        case str():
            return str(fact)
        case None:
            return "unchecked"
        case Item():
            return _described(type(fact), tuple(fact.stated().items()))
        case dict():
            return ", ".join(f"{name} {describe(value)}" for name, value in fact.items())
        case Model(name=name, role=role):
            return f"{name} ({role})" if role else name
        case tuple():
            return ", ".join(map(describe, fact)) or "none"
        case bool():
            return "yes" if fact else "no"
        case float():
            return f"{fact:,.10g}"
    return str(fact)


def stated(item: object) -> str:
    """What the sources state of an item, leaving out where they are silent."""
    return _stated(type(item), tuple(item.stated().items())) if isinstance(item, Item) else ""


def _described(kind: type[Item], checked: _Checked) -> str:
    silent = [f"{_label(name)} {UNDISCLOSED}" for name, fact in checked if fact == UNDISCLOSED]
    if len(silent) == len(checked) > 1:
        return UNDISCLOSED
    return ", ".join(filter(None, (_stated(kind, checked), *silent))) if checked else "unchecked"


@lru_cache(maxsize=1 << 12)
def _stated(kind: type[Item], checked: _Checked) -> str:
    """Items differ mostly in their evidence, so the same few facts come again and again."""
    facts = {name: fact for name, fact in checked if fact != UNDISCLOSED}
    together = _together(kind, facts)
    phrases = (
        together.get(name, _PHRASES.get(name, f"{_label(name)} {{}}").format(describe(fact)))
        for name, fact in facts.items()
    )
    return ", ".join(filter(None, phrases))


def _together(kind: type[Item], facts: dict[str, Any]) -> dict[str, str]:
    """The phrases of facts that are said in one breath, as "pass@1" says a metric and its k."""
    match facts:
        case _ if kind in (Cost, Limits):
            return _budget(facts)
        case {"metric": metric}:
            label = label_of(metric, facts.get("k"), facts.get("tau"))
            return {"metric": label, "tau" if metric == "cover@tau" else "k": ""}
        case {"count": count, "unit": unit}:
            units = unit.removesuffix("s") if count == 1 else unit
            return {"count": f"{count} {units}" + " per task" * (unit == "rollouts"), "unit": ""}
        case {"name": "none"} if kind is Scaffold:
            return {"name": "none (direct prompting)"}
        case {"low": low, "high": high}:
            return {"low": f"{low:g}% to {high:g}%", "high": ""}
        case {"name": name, "version": version}:
            holds_it = re.search(rf"(?<![\w.])v?{re.escape(version)}$", name)
            return {"name": name if holds_it else f"{name} {version}", "version": ""}
        case {"tasks": int(tasks)}:
            return {"tasks": plural(tasks, "task")}
    return {}


def _budget(facts: dict[str, Any]) -> dict[str, str]:
    """As "$122.49 per run". With several amounts, what they are for comes after them all."""
    phrases = {}
    if (amount := facts.get("dollars")) is not None:
        phrases["dollars"] = f"${amount:.3g}" if 0 < amount < 0.1 else f"${amount:,.2f}"
    if per := facts.get("per"):
        phrases["per"] = "in total" if per == "total" else f"per {per}"
        if facts.keys() == {"dollars", "per"}:
            return {"dollars": " ".join(phrases.values()), "per": ""}
    return phrases


def _label(name: str) -> str:
    return _LABELS.get(name, name.replace("_", " "))


class OptionalFact(NamedTuple):
    """A fact outside the score, in words."""

    name: str
    label: str
    text: str
    note: str | None


def optional_facts(result: Result) -> Iterator[OptionalFact]:
    """Those that somebody has checked."""
    facts = vars(result)
    for name, label in _OPTIONAL.items():
        if (fact := facts[name]) is not None:
            yield OptionalFact(name, label, describe(fact), getattr(fact, "note", None))


def how_read(source: Source) -> str:
    """Who picked a source's facts out, and from which copy."""
    readers = {"rules": "whichk's rules", "model": "an AI model", "person": "a person"}
    by = f"facts picked out by {readers[source.read_by]}" if source.read_by else None
    copy = f"read from a copy: {source.read_from}" if source.read_from else None
    return "; ".join(filter(None, (by, copy)))
