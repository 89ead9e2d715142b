"""Which statements govern a result. Wherever that is in doubt, none does."""

import re
from collections import defaultdict
from functools import lru_cache

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import models
from whichk.audit.context.owners import parts, same_model
from whichk.audit.context.sentences import Sentence
from whichk.audit.detectors import Findings
from whichk.audit.english import EFFORT
from whichk.audit.figures.labels import EFFORT_LABEL
from whichk.audit.figures.notes import mark_of
from whichk.audit.figures.rate import Rate
from whichk.audit.proposing.nearness import Nearness, Reach, clause_of, paragraph_of
from whichk.audit.proposing.reach import Reaches
from whichk.audit.proposing.statements import Told, statements_of
from whichk.schema.catalogue import builtin_catalogue

_NOT = r"(?:non?|without|w/o)[- ](?:\w+ )?"
_CONDITIONS = {
    "thinking": (rf"\b{_NOT}(?:thinking|reasoning)\b", r"\b(?:thinking|reasoning) mode|\(thinking"),
    "tools": (
        rf"\b{_NOT}(?:tools?|python)\b",
        r"\b(?:with|w/) (?:\w+ )?(?:tools?|python|search)\b",
    ),
    "tuned": (r"\bbase\b|pre-?train", r"instruct\b|post-?train|\bchat model|instruction.tuned"),
}
"""Ways in which runs of one model differ: the words for without, and for with."""

_OWN_SETTING = {
    "reasoning_effort": rf"\b(?:none|{EFFORT}|heavy|effort|budget|no\S* think)",
    "n": r"@|parallel|compute|vot",
    "metric": r"@|parallel|compute|vot",
    "tasks": r"\S",
    "scaffold": r"harness|agent|scaffold|\bcli\b|code|terminus|hands",
    "temperature": r"greedy|temp|\bt ?=",
}
"""Words of a variant that show a run to have its own value of a fact."""

_WE_REPORT = r"\bwe report (?:\w+ )?$"
"""Many tries are often another experiment's, so only "we report pass@8" is believed."""

_OF_ALL_MODELS = re.compile(r"(?i)\ball (?:\w+ )?models|^(?:models|evals) (?:are|were)\b")
_OTHERWISE_RUN = re.compile(r"(?:with|without|using|when) an? ")
_BY_OTHERS = re.compile(r"\b(?:independent(?:ly)?|external(?:ly)?) (?:\w+ ){0,2}by\b")
_EITHER_WAY = re.compile(r"\bboth (?:the )?\S+ and (?:non-|post-)|\bwith and without\b")
_RAN = re.compile(r"(?i)\b(?:us(?:e[ds]?|ing)|r[au]n|evaluat\w+|scaffold|harness|framework)\b")


@lru_cache(maxsize=4096)
def _conditions(text: str) -> dict[str, bool]:
    """The conditions of which a text names just one side."""
    sides = {}
    for name, (without, having) in _CONDITIONS.items():
        rest, denied = re.subn(without, " ", text)
        if bool(denied) != bool(re.search(having, rest)):
            sides[name] = not denied
    return sides


def _wanted(clause: str, sentence: Sentence) -> dict[str, bool]:
    """The conditions that a clause is about: its own, or the last that its paragraph has set."""
    for text in (clause.lower(), *(each.lowered for each in paragraph_of(sentence)[1:])):
        if _EITHER_WAY.search(text):
            break
        if (sides := _conditions(text)) or " all " in clause:
            return sides
    return {}


def _may_count(told: Told, rate: Rate) -> bool:
    """A count of the whole benchmark is not that of a subset."""
    match = builtin_catalogue().find(rate.benchmark.name) if rate.benchmark else None
    sizes = match.benchmark.accepted(match.subset.id, None) if match and match.subset else []
    if sizes:
        return not (isinstance(tasks := told.values["tasks"], int) and tasks > max(sizes))
    split = (rate.benchmark.split or "") if rate.benchmark else ""
    return not split.isalpha() or split.lower() in told.finding.sentence.lowered


def _is_run_apart(told: Told, rate: Rate) -> bool:
    """Whether the words around a result put it outside what is said of a table or of all."""
    if (
        told.name == "reasoning_effort"
        and rate.grid
        and EFFORT_LABEL.search(rate.grid.rows[0].text)
    ):
        return True  # the other columns give theirs
    return any(_BY_OTHERS.search(each.sentence.passage.text) for each in rate.mentions)


def _is_an_aside(told: Told, rate: Rate) -> bool:
    """Whether the statement's paragraph goes on to another run: "With a longer limit, it …"."""
    together = not rate.cell and told.finding.sentence.passage is rate.sentence.passage
    return together and bool(_OTHERWISE_RUN.match(rate.sentence.lowered))


def _has_its_own(told: Told, variant: str) -> bool:
    """Whether a variant shows its run to have another value of the fact."""
    words = _OWN_SETTING.get(told.name)
    is_that_value = str(told.values[told.name]).lower() in variant.split(", ")
    return bool(words and re.search(words, variant)) and not is_that_value


def _is_too_far(told: Told, reach: Reach, clause: str) -> bool:
    """A scaffold and many tries are often spoken of in passing, so from afar they need more."""
    if told.name == "scaffold":
        return reach.nearness is Nearness.ALL and not _RAN.search(clause)
    many = told.values.get("k", 1) != 1
    return many and reach.nearness > Nearness.FOOTNOTE and not told.finding.hit.preceded(_WE_REPORT)


def _labels(told: Told) -> bool:
    """Whether it is a row's scaffold, which holds for that row whatever the other rows have."""
    return told.name == "scaffold" and bool(told.finding.sentence.rivals)


def _is_meant(name: str, model: str) -> bool:
    """ "Mythos 5" may stand for "Claude Mythos 5", and not for "Mythos Preview"."""
    numbers = {part for part in parts(name) if part[0].isdigit()}
    return same_model(name, model) and numbers <= set(parts(model))


class Governor:
    """Gives each result the nearest statement of each fact, if the nearest ones agree."""

    def __init__(self, manuscript: Manuscript, findings: Findings, rates: list[Rate]) -> None:
        self._manuscript = manuscript
        reaches = Reaches(manuscript, [rate for rate in rates if rate.role != "quoted"])
        self._told: dict[str, list[tuple[Told, Reach]]] = defaultdict(list)
        for told in statements_of(findings, manuscript):
            self._told[told.name] += [(told, reach) for reach in reaches.of(told)]

    def facts_of(self, rate: Rate) -> tuple[Told, ...]:
        """What surely holds for a result."""
        if rate.role == "quoted" or rate.second:
            return ()
        return tuple(filter(None, (self._nearest(name, rate) for name in self._told)))

    def _nearest(self, name: str, rate: Rate) -> Told | None:
        label = rate.label or ""
        if (name == "metric" and label) or (name == "n" and label not in ("", "pass@1")):
            return None  # the label says it
        if name == "reasoning_effort" and rate.effort:
            return None
        fitting = [
            (reach.nearness, fit and reach.sure and (told.sure or _labels(told)), told)
            for told, reach in self._told[name]
            if reach.holds(rate) and rate.is_in_document_of(told.finding.sentence)
            if (fit := self._fits(told, reach, rate)) is not False
        ]
        nearest = min((nearness for nearness, _, _ in fitting), default=None)
        rivals = [(sure, told) for nearness, sure, told in fitting if nearness == nearest]
        if len({told.value for _, told in rivals}) != 1:
            return None
        return max((t for sure, t in rivals if sure), key=lambda t: len(t.values), default=None)

    def _fits(self, told: Told, reach: Reach, rate: Rate) -> bool | None:
        """Whether the result is of the model and the mode spoken of. None if that is not known."""
        if reach.nearness is Nearness.FIGURE:
            return True
        sentence, variant = told.finding.sentence, (rate.variant or "").lower()
        clause = sentence.text[slice(*clause_of(told))]
        caption = rate.grid.caption.lowered if rate.grid and rate.grid.caption else ""
        own = f"({variant}) {rate.model or ''}".lower()
        has = _conditions(caption) | _conditions(own)
        wanted = _wanted(clause, sentence)
        if any(has.get(name) is (not side) for name, side in wanted.items()):
            return False
        said = str(told.values[told.name])
        named = [m[0] for m in models(clause) if m[0] not in said and said not in m[0]]
        named = [name for name in named if name != "ChatGPT"]  # a product
        meant = [name for name in named if _is_meant(name, rate.model or "")]
        if named and not meant:
            return False
        in_doubt = (
            any(name not in has for name in wanted)
            or (len(meant) < len(named) and " and ".join(named) not in clause)
            or not (meant or self._speaks_for(told, clause, rate))
            or (not wanted and _has_its_own(told, variant))
            or _is_too_far(told, reach, clause)
            or (told.name == "tasks" and not _may_count(told, rate))
            or (reach.nearness >= Nearness.TABLE and _is_run_apart(told, rate))
            or _is_an_aside(told, rate)
        )
        return None if in_doubt else True

    def _speaks_for(self, told: Told, clause: str, rate: Rate) -> bool:
        """Whether a statement that names no model holds for this result's."""
        owners = self._manuscript.owners
        if rate.kinship == "presented" or not owners.name or _OF_ALL_MODELS.search(clause):
            return True
        if not owners.launched:  # the model that the presented agent runs
            return not rate.compared and owners.name in rate.sentence.text
        return rate.kinship == "earlier" and mark_of(told.finding.sentence) in rate.marks
