"""What an audit finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from whichk.audit.document import Quote
from whichk.rules import Caveat
from whichk.schema.claim import Claim
from whichk.schema.facts import facts_of
from whichk.schema.problems import Problem, plural
from whichk.schema.provenance import ReadBy
from whichk.schema.rubric import ItemStatus

STATUS_WORDS = {
    "disclosed": "disclosed",
    "partial": "partial",
    "undisclosed": "not found",
    "unchecked": "unchecked",
}
MARKS = {"disclosed": "●", "partial": "◐", "undisclosed": "○", "unchecked": "?"}
_READERS = {
    "rules": "Read by rules, which tie a statement to a result only where the text plainly does.",
    "model": "Read by a language model. Each fact was found at the place that it gives.",
    "person": "Read by a person. Each fact was found at the place that they give.",
}


def halves_of(status: ItemStatus) -> int:
    """How many of an item's two halves a status stands for."""
    return {"disclosed": 2, "partial": 1}.get(status, 0)


@dataclass(frozen=True)
class ItemEntry:
    """What a document says of one item."""

    title: str
    status: ItemStatus
    value: str | float | None = None
    """The item's leading fact: k, n, the temperature, the number of tasks, or a name."""
    summary: str | None = None
    """All its facts, in words."""
    quote: Quote | None = None
    advice: str | None = None
    """A sentence for the author to fill in, where something is lacking."""
    applies_to: tuple[str, ...] = ()
    """The benchmarks that the statement is about; none if it holds in general."""
    facts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def halves(self) -> int:
        """How many of its two halves are disclosed."""
        return halves_of(self.status)

    def to_json(self) -> dict[str, Any]:
        """The published form."""
        return {
            "status": self.status,
            "value": self.value,
            "summary": self.summary,
            "facts": dict(self.facts),
            "applies_to": list(self.applies_to),
            **_located(self.quote),
            "advice": self.advice,
        }


@dataclass(frozen=True)
class AuditedResult:
    """A reported pass rate, with the draft claim that holds just the facts that belong to it."""

    benchmark: str | None
    model: str | None
    metric: str | None
    claim: Claim
    completeness: int
    caveats: tuple[Caveat, ...]
    quote: Quote | None
    items: Mapping[str, ItemEntry]
    """The six items, as they are stated for this result."""
    variant: str | None = None

    @property
    def label(self) -> str:
        """The figure with what sets it apart from the model's others."""
        several_tries = self.metric if self.items["k"].facts.get("k") != 1 else None
        apart = ", ".join(filter(None, (self.variant, several_tries)))
        return " ".join(filter(None, (self.benchmark, self.value, apart and f"({apart})")))

    @property
    def value(self) -> str:
        """The figure as printed."""
        assert self.claim.result
        return str(self.claim.result.value)

    def to_json(self) -> dict[str, Any]:
        """The published form."""
        assert self.claim.result
        return {
            "benchmark": self.benchmark,
            "model": self.model,
            "percent": self.claim.result.value.percent,
            "value": self.value,
            "metric": self.metric,
            "variant": self.variant,
            "completeness": self.completeness,
            "facts": facts_of(self.claim.result.model_dump(mode="json")),
            "items": {name: entry.to_json() for name, entry in self.items.items()},
            **_located(self.quote),
        }


@dataclass(frozen=True)
class Reprobe:
    """The five fields of REPROBE (arXiv 2605.21404). One that does not apply is None."""

    fields: Mapping[str, float | None]
    explanation: ClassVar[str] = (
        "REPROBE (arXiv 2605.21404) is a separate, wider checklist for the document as a whole: "
        "a field is 1 if all of its parts are stated, and ½ if some are."
    )

    @property
    def score(self) -> float:
        """The mean of the fields that apply."""
        marks = [mark for mark in self.fields.values() if mark is not None]
        return round(sum(marks) / len(marks), 2)

    def __str__(self) -> str:
        words = {None: "does not apply", 0: "0", 0.5: "½", 1: "1"}
        fields = ", ".join(f"{name} {words[mark]}" for name, mark in self.fields.items())
        return f"{self.score:.2f} of 1: {fields}."


@dataclass(frozen=True)
class AuditReport:
    """The audit of one manuscript or claim file."""

    file: str
    reports_pass_rate: bool
    completeness: int
    items: Mapping[str, ItemEntry]
    optional: Mapping[str, ItemEntry]
    headlines: tuple[AuditedResult, ...]
    reprobe: Reprobe
    benchmark: str | None = None
    """The benchmark that the audit was limited to."""
    warnings: tuple[Problem, ...] = ()
    """Parts of the manuscript that could not be read."""
    kind: Literal["manuscript", "claim"] = "manuscript"
    reader: ReadBy | None = None
    """Who picked out a manuscript's results."""
    quoted: int = 0
    """How many figures it takes from elsewhere. They are not among `headlines`."""
    unconfirmed: tuple[str, ...] = ()
    """Figures that the rules took for results, and that the gate did not let through."""

    @property
    def lowest_completeness(self) -> int | None:
        """That of the result which is least described; None if there is no result."""
        return min((each.completeness for each in self.headlines), default=None)

    @property
    def by_result(self) -> bool:
        """Whether evidence and advice are given result by result, and not for the whole file."""
        return self.kind == "manuscript" and bool(self.headlines)

    @property
    def caveats(self) -> list[tuple[AuditedResult, Caveat]]:
        """The caveats, the gravest first. A cause shared by a benchmark's figures is given once."""
        once: dict[object, tuple[AuditedResult, Caveat]] = {}
        for headline in self.headlines:
            for caveat in headline.caveats:
                where = None if caveat.rule == "single-run" else headline.benchmark
                once.setdefault((caveat.rule, where), (headline, caveat))
        order = ("serious", "warning", "note")
        return sorted(once.values(), key=lambda pair: order.index(pair[1].severity))

    @property
    def verdict(self) -> str:
        """The answer in one sentence."""
        if not self.reports_pass_rate:
            return (
                "This document reports no pass rate of a language model or agent, "
                "so the checklist does not apply."
            )
        on = f" on {self.benchmark}" if self.benchmark else ""
        if not self.headlines:
            return f"No figure{on} could be read, so no result was checked."
        whole = sum(each.completeness == 100 for each in self.headlines)
        results = plural(len(self.headlines), "result")
        verb = "is" if 1 in (whole, len(self.headlines)) else "are"
        return f"{whole} of {results}{on} {verb} fully described."

    @property
    def legend(self) -> str:
        """What the marks of the grid mean."""
        used = {entry.status for each in self.headlines for entry in each.items.values()}
        shown = (status for status in MARKS if status != "unchecked" or status in used)
        return ", ".join(f"{MARKS[status]} {STATUS_WORDS[status]}" for status in shown) + "."

    @property
    def remarks(self) -> list[str]:
        """What a reader must know to take the verdict rightly."""
        if self.kind == "claim":
            return []
        remarks = [_READERS[self.reader]] if self.reader and self.headlines else []
        if self.quoted:
            remarks.append(f"Left out as quoted from elsewhere: {plural(self.quoted, 'figure')}.")
        if self.unconfirmed:
            remarks.append(
                "Left out, since the rules could not confirm what they are results of: "
                f"{', '.join(self.unconfirmed)}. To check these too, correct the output of "
                "whichk read, and give it as --reading."
            )
        return [
            *remarks,
            f"Completeness {self.completeness} of 100 for the document as a whole, "
            "where an item counts if it is stated for any one result.",
        ]

    def to_json(self) -> dict[str, Any]:
        """What `whichk audit --format json` prints."""
        return {
            "file": self.file,
            "benchmark": self.benchmark,
            "reports_pass_rate": self.reports_pass_rate,
            "completeness": self.completeness,
            "lowest_completeness": self.lowest_completeness,
            "reader": self.reader,
            "quoted": self.quoted,
            "unconfirmed": list(self.unconfirmed),
            "items": {name: entry.to_json() for name, entry in self.items.items()},
            "claims": [headline.to_json() for headline in self.headlines],
            "caveats": [
                {
                    "rule": caveat.rule,
                    "severity": caveat.severity,
                    "message": caveat.message,
                    "benchmark": headline.benchmark,
                    "model": headline.model,
                }
                for headline, caveat in self.caveats
            ],
            "optional": {name: entry.to_json() for name, entry in self.optional.items()},
            "reprobe": {"score": self.reprobe.score, **self.reprobe.fields},
            "warnings": [
                {"file": warning.file, "line": warning.line, "message": warning.message}
                for warning in self.warnings
            ],
        }


def _located(quote: Quote | None) -> dict[str, Any]:
    names = {"quote": "text"} | {name: name for name in ("sentence", "file", "line", "page")}
    return {key: quote and getattr(quote, name) for key, name in names.items()}
