"""Which of the detectors' findings are exact enough to assert of a single result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from whichk.audit.context import known
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import models
from whichk.audit.context.scope import scope
from whichk.audit.detectors import Findings
from whichk.audit.detectors.cues import Finding, Values
from whichk.audit.english import TASK
from whichk.schema.disclosure import Disclosure

_TOGETHER = {
    "metric": ("metric", "k", "tau", "selector"),
    "n": ("n", "n_unit", "n_combined"),
    "scaffold": ("scaffold", "scaffold_version"),
    "evaluator": ("evaluator", "evaluator_version"),
    **{
        name: (name,)
        for name in (
            *("temperature", "top_p", "top_k", "max_tokens", "reasoning_effort", "seed"),
            *("tasks", "errors"),
        )
    },
}
"""Facts that stand or fall with the first of them."""

_ITEMS = (*Disclosure.model_fields, "errors")
_ANOTHER_VALUE = re.compile(
    r"[^.;]{0,90}?\b(?:and|or|but) (?:to |at )?[0-9][0-9.,]*k? (?:\w+ )?(?:for|when|on|in|if|other)"
    r"|(?: ?/|,| and| or| to) [0-9]"
)
_LEFT_OUT = re.compile(r"\b(?:omit|exclud|remov|skip|drop|discard|le(?:ft|ave) out|could not)")
_A_TASK = rf"[ -](?:[\w-]+ ){{0,3}}?(?!sample){TASK}"
_A_MODE = re.compile(r"(?:adaptive|extended|interleaved) thinking")


@dataclass(frozen=True, eq=False)
class Told:
    """One fact of a finding, with those that only qualify it."""

    name: str
    values: Values
    finding: Finding
    sure: bool
    """False if it only shows that the fact is spoken of, so that no wider statement will do."""

    @property
    def value(self) -> object:
        """What two statements must share to agree."""
        value = self.values[self.name]
        return value.lower() if isinstance(value, str) else value, self.values.get("k")


def statements_of(findings: Findings, manuscript: Manuscript) -> Iterator[Told]:
    """The findings, fact by fact."""
    for finding in (each for item in _ITEMS for each in findings[item]):
        if not scope(finding.sentence, *finding.hit.span).purpose.own:
            continue
        for name, names in _TOGETHER.items():
            if name in finding.values and _is_a_fact(name, finding, manuscript):
                values = {key: finding.values[key] for key in names if key in finding.values}
                yield Told(name, values, finding, _is_the_only_value(name, finding))


def _is_a_fact(name: str, finding: Finding, manuscript: Manuscript) -> bool:
    """A description, a model's name or a mode of thinking is not what the field asks for."""
    value, text = str(finding.values[name]), finding.sentence.lowered
    if name == "scaffold":
        own = manuscript.owners.launched and manuscript.owners.kinship(value) != "other"
        product = re.search(r"(?i)code|cli|agent", value)
        return (
            value.lower() in text
            and value != "none"
            and bool(product or not (own or models(value)))
        )
    if name == "evaluator":
        named = not value.islower() or re.search(known.GRADERS, value)
        listed = value.lower() == "evalplus" and not re.search(
            r"\b(?:with|using|use[ds]?|via)\b", text
        )
        a_harness = value.lower() == "harbor"
        return bool(value.lower() in text and named) and not (
            listed or a_harness or "extract" in text
        )
    if name == "tasks":
        return bool(re.search(rf"{value}(?:{_A_TASK})|\bn ?= ?{value}", text.replace(",", "")))
    if name == "reasoning_effort":
        return not _A_MODE.fullmatch(value)
    return name != "metric" or "k" in finding.values


def _is_the_only_value(name: str, finding: Finding) -> bool:
    text, end = finding.sentence.lowered, finding.hit.span[1]
    counted = not isinstance(finding.values[name], str) and name != "metric"
    if name == "tasks" and _LEFT_OUT.search(text):
        return False
    return not (
        finding.varies or "respectively" in text or (counted and _ANOTHER_VALUE.match(text, end))
    )
