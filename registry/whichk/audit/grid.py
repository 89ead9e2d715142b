"""Results arranged for a reader: the grid's rows, what they state, and what to add for them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from whichk.audit.advice import advice
from whichk.audit.detectors.cues import DESCRIPTIONS
from whichk.audit.document import Quote
from whichk.audit.report import AuditedResult, AuditReport, ItemEntry
from whichk.schema.problems import joined, plural

T = TypeVar("T")

MOST_ROWS = 20
"""With more results than this, those that share a set-up share a row."""

_MOST_SUBSET_SENTENCES = 4
_FEW_NAMES = 5


def grouped(parts: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Those with equal keys together, in the order in which they first come."""
    groups: dict[Hashable, list[T]] = {}
    for part in parts:
        groups.setdefault(key(part), []).append(part)
    return list(groups.values())


@dataclass(frozen=True)
class Results:
    """Some results that have something in common."""

    members: Sequence[AuditedResult]

    @property
    def first(self) -> AuditedResult:
        """One that stands for them all."""
        return self.members[0]

    @property
    def benchmarks(self) -> list[str]:
        """Their benchmarks, each once."""
        return list(dict.fromkeys(each.benchmark for each in self.members if each.benchmark))

    @property
    def label(self) -> str:
        """The result, or how many there are."""
        return self.listing if len(self.members) == 1 else plural(len(self.members), "result")

    @property
    def scope(self) -> str:
        """How many there are, and on what."""
        if len(self.members) == 1 or not self.benchmarks:
            return self.label
        return f"{self.label} on {joined(self.benchmarks)}"

    @property
    def brief(self) -> str:
        """The same in a line or two, however many benchmarks there are."""
        named, others = self.benchmarks[:_FEW_NAMES], len(self.benchmarks) - _FEW_NAMES
        if others < 2:
            return self.scope
        return f"{self.label} on {', '.join(named)} and {others} more benchmarks"

    @property
    def listing(self) -> str:
        """Every figure, model by model."""
        return "; ".join(
            (f"{of_one[0].model}: " if of_one[0].model else "")
            + ", ".join(each.label for each in of_one)
            for of_one in grouped(self.members, lambda each: each.model)
        )


class Cited(NamedTuple):
    """What one passage states, with the results that it is tied to."""

    entries: list[ItemEntry]
    results: Results | None

    @property
    def quote(self) -> Quote | None:
        """The passage."""
        return self.entries[0].quote

    @property
    def scope(self) -> str:
        """Those results, in words."""
        return f"For {self.results.scope}" if self.results else "Not tied to any result"


class Ask(NamedTuple):
    """What to add for one item."""

    item: str
    title: str
    sentence: str
    note: str = ""
    """What else to know: that other benchmarks need the same, or what the text says elsewhere."""


class Gap(NamedTuple):
    """What is missing for results that share a set-up, and where to say it."""

    results: Results
    near: Quote | None
    asks: list[Ask]


class Grid:
    """The parts of a report that every format shows."""

    def __init__(self, report: AuditReport) -> None:
        self._report, self._results = report, report.headlines

    @property
    def rows(self) -> list[Results]:
        """The rows. The results of one have the same six statuses."""
        if len(self._results) <= MOST_ROWS:
            return [Results([each]) for each in self._results]
        return self._by(lambda each: (_setup(each), each.items["subset"].status))

    @property
    def gaps(self) -> list[Gap]:
        """What to add, once for each set-up that lacks something."""
        gaps = (
            Gap(each, _where_to_add(each), _asks(each, self._report)) for each in self._by(_setup)
        )
        return [gap for gap in gaps if gap.asks]

    @property
    def statements(self) -> list[Cited]:
        """What is stated, passage by passage, and last what belongs to no result."""
        cited = [each for item in self._report.items for each in self._cited(item)]
        same = grouped(cited, lambda each: (_words(each.quote), each.scope))
        merged = (Cited([c.entries[0] for c in each], each[0].results) for each in same)
        return sorted(merged, key=lambda each: each.results is None)

    @property
    def passages(self) -> list[Results]:
        """The results by the words that they were read from."""
        return self._by(lambda each: _words(each.quote))

    def _by(self, key: Callable[[AuditedResult], Hashable]) -> list[Results]:
        return [Results(each) for each in grouped(self._results, key)]

    def _cited(self, item: str) -> Iterator[Cited]:
        same = self._by(lambda each: (each.items[item].summary, _words(each.items[item].quote)))
        entries = [each.first.items[item] for each in same]
        yield from (Cited([e], each) for e, each in zip(entries, same, strict=True) if e.summary)
        anywhere = self._report.items[item]
        fuller = all(entry.halves < anywhere.halves for entry in entries)
        if fuller and not any(_overlap(entry.quote, anywhere.quote) for entry in entries):
            yield Cited([anywhere], None)


def _words(quote: Quote | None) -> Hashable:
    return quote and (quote.place, quote.sentence)


def _overlap(one: Quote | None, other: Quote | None) -> bool:
    if one is None or other is None:
        return False
    return one.sentence in other.sentence or other.sentence in one.sentence


def _setup(result: AuditedResult) -> Hashable:
    """All but the subset, since each benchmark has tasks of its own."""
    entries = (entry for item, entry in result.items.items() if item != "subset")
    return result.benchmark is None, *((entry.status, entry.summary) for entry in entries)


def _where_to_add(results: Results) -> Quote | None:
    """With what is said of these results' set-up already, or else with their figures."""
    items = results.first.items
    quotes = (items[item].quote for item in ("scaffold", "evaluator", "n", "sampling"))
    return next(filter(None, quotes), results.first.quote)


def _asks(results: Results, report: AuditReport) -> list[Ask]:
    asks = []
    for item, entry in results.first.items.items():
        if item == "subset":
            asks += _subset_asks(results)
        elif entry.advice:
            sentence = advice(item, entry.facts, results.benchmarks)
            asks.append(Ask(item, entry.title, sentence, _elsewhere(item, results, report)))
    return asks


def _elsewhere(item: str, results: Results, report: AuditReport) -> str:
    """A statement may be meant for these results, though nothing ties it to them."""
    anywhere, own = report.items[item], results.first.items[item]
    may_hold = not anywhere.applies_to or {*anywhere.applies_to} & {*results.benchmarks}
    named = DESCRIPTIONS.isdisjoint(anywhere.facts.values())
    if anywhere.quote and may_hold and named and anywhere.halves > own.halves:
        return f"If {anywhere.summary} ({anywhere.quote.short_place}) holds here too, say so."
    return ""


def _subset_asks(results: Results) -> list[Ask]:
    """A sentence for each benchmark. Of many, the first stands for the rest."""
    title = results.first.items["subset"].title
    asking = (each for each in results.members if each.items["subset"].advice)
    fullest = (
        max(same, key=lambda each: each.items["subset"].halves)
        for same in grouped(asking, lambda each: each.benchmark)
    )
    lacking = {each.items["subset"].advice or "": each.benchmark or each.label for each in fullest}
    if len(lacking) > _MOST_SUBSET_SENTENCES:
        others = joined([*lacking.values()][1:])
        return [Ask("subset", title, next(iter(lacking)), f"Likewise for {others}.")]
    return [Ask("subset", title, " ".join(lacking))] if lacking else []
