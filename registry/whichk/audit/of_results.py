"""The audit of each result that has passed the gate."""

from pathlib import Path

from whichk.audit.detectors import Findings
from whichk.audit.document import Quote
from whichk.audit.entries import TITLES, entry
from whichk.audit.gate import Verified, VerifiedResult
from whichk.audit.gate.places import Places
from whichk.audit.proposing import UNNAMED
from whichk.audit.report import AuditedResult
from whichk.rules import assess
from whichk.schema.claim import Claim
from whichk.schema.fields import known
from whichk.schema.records import from_data

_QUOTED_FOR = {
    "k": ("k", "tau", "metric"),
    "n": ("n", "n_unit"),
    "scaffold": ("scaffold_version", "scaffold"),
    "sampling": ("temperature", "top_p", "top_k", "max_tokens", "reasoning_effort", "sampling"),
    "subset": ("tasks", "subset"),
    "evaluator": ("evaluator_version", "evaluator"),
}
"""An item shows one quotation: that of the first of these facts that it has."""


class Assessor:
    """Scores verified results by the registry's rubric and rules."""

    def __init__(self, verified: Verified, places: Places, findings: Findings, path: Path) -> None:
        self._verified, self._path = verified, path
        self._unmarked = {f.quote.text: f.quote.sentence for fs in findings.values() for f in fs}
        self._places = {places.name(p): p for each in places.files.values() for p in each.values()}

    def headline(self, result: VerifiedResult) -> AuditedResult:
        """A result with its draft claim, its six items and its caveats."""
        title = self._path.name.strip() or "manuscript"
        claim = from_data(Claim, self._verified.claim(result, title), str(self._path))
        assessment = assess(claim)
        assert claim.result
        benchmark = None if result.benchmark == UNNAMED else result.benchmark
        by_rules = self._verified.reading.reader == "rules"
        items = {}
        for item in TITLES:
            status = assessment.items[item]
            items[item] = entry(
                item,
                getattr(claim.result.disclosure, item),
                "undisclosed" if by_rules and status == "unchecked" else status,
                self._quote(result, item),
                benchmark=benchmark,
            )
        return AuditedResult(
            benchmark=benchmark,
            model=result.model,
            variant=known(result.facts.value("variant")),
            metric=items["k"].summary,
            claim=claim,
            completeness=assessment.completeness or 0,
            caveats=assessment.caveats,
            quote=result.quote,
            items=items,
        )

    def _quote(self, result: VerifiedResult, item: str) -> Quote | None:
        name = next(filter(result.facts.known, _QUOTED_FOR[item]), None)
        return self.quote(result, name) if name else None

    def quote(self, result: VerifiedResult, name: str) -> Quote | None:
        """The words that state one fact. They are the result's own if it stands with the figure."""
        fact = result.facts[name]
        if fact.at not in self._places:
            return None
        beside = (fact.at, fact.quote) == (result.facts["value"].at, result.quote.text)
        sentence = self._unmarked.get(fact.quote or "")
        return result.quote if beside else self._places[fact.at].quote(fact.quote, sentence)
