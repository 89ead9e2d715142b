"""An audit as the page shows it. Results go by their positions in `results`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from whichk.audit.advice import advice
from whichk.audit.corrections import ReadingEditor, complaints
from whichk.audit.document import Quote
from whichk.audit.entries import TITLES
from whichk.audit.evidence import Support, figure_quote, own_results, supports
from whichk.audit.gate import Verified, VerifiedResult
from whichk.audit.gate.prose import printings
from whichk.audit.grid import Ask, Grid, Results
from whichk.audit.highlights import Span, abridged, pieces, spans_of
from whichk.audit.of_manuscript import Auditor
from whichk.audit.report import STATUS_WORDS, AuditedResult, AuditReport, ItemEntry
from whichk.schema.facts import Data, flat_name
from whichk.schema.reading import Labels

_ITEMS = {title: item for item, title in TITLES.items()}
_MOST_NAMES = 8


def report_view(report: AuditReport) -> Data:
    """What there is to show of any report, a claim file's too."""
    grid = Grid(report)
    positions = {id(each): number for number, each in enumerate(report.headlines)}

    def group(results: Results) -> Data:
        return {"scope": results.brief, "results": [positions[id(r)] for r in results.members]}

    gaps = [
        group(gap.results)
        | {"near": gap.near and gap.near.short_place}
        | {"asks": [_ask(ask, gap.results) for ask in gap.asks]}
        for gap in (grid.gaps if report.by_result else ())
    ]
    applies = report.reports_pass_rate
    return {
        "verdict": report.verdict,
        "warnings": list(map(str, report.warnings)),
        "remarks": replace(report, unconfirmed=()).remarks if applies else [],
        "titles": TITLES,
        "statuses": STATUS_WORDS,
        "results": list(map(_result, report.headlines)),
        "rows": list(map(group, grid.rows)),
        "gaps": gaps,
        "caveats": [
            {"title": c.title, "severity": c.severity, "message": c.message, "on": of.benchmark}
            for of, c in report.caveats
        ],
        "checklist": _entries(report.items) if applies and not report.by_result else [],
        "untied": [
            _entry(_ITEMS[entry.title], entry)
            for cited in (grid.statements if report.by_result else ())
            for entry in cited.entries
            if cited.results is None
        ],
        "optional": _entries(report.optional) if applies else [],
        "reprobe": f"{report.reprobe} {report.reprobe.explanation}",
        "stated": [],
        "objections": [],
    }


def manuscript_view(auditor: Auditor, verified: Verified, report: AuditReport) -> Data:
    """The same with the passage of every fact, and with what a correction starts from."""
    view = report_view(report)
    for shown, result in zip(view["results"], own_results(verified), strict=True):
        shown |= _figure(result)
    settled = ReadingEditor(verified).settle() if verified.problems else verified.reading
    return view | {
        "correctable": True,
        "files": list(map(auditor.places.short, auditor.places.files)),
        "reader": verified.reading.reader,
        "vouched": verified.reading.reader == "person" and bool(verified.reading.complete),
        "stated": [_support(s, report) for s in supports(auditor, verified, report.headlines)],
        "objections": list(_objections(verified)),
        "for_assistant": "\n".join(f"{where}: {why}" for where, why in verified.problems),
        "unsettled": settled != verified.reading,
    }


def passage_view(quote: Quote, spans: Iterable[Span]) -> Data:
    """A passage with its highlights, its place in words, and its place as a reading gives it."""
    whole = pieces(quote.sentence, spans)
    return {
        "pieces": whole,
        "abridged": abridged(whole),
        "place": quote.short_place,
        "locator": {"at": quote.at, "file": quote.file, "quote": quote.text},
    }


def _ask(ask: Ask, results: Results) -> Data:
    """A sentence that lists many benchmarks also has a form that can be taken in at a glance."""
    many = len(results.benchmarks)
    if ask.item == "subset" or many <= _MOST_NAMES:
        return ask._asdict()
    facts = results.first.items[ask.item].facts
    return ask._asdict() | {"gist": advice(ask.item, facts, [f"these {many} benchmarks"])}


def _result(result: AuditedResult) -> Data:
    return {
        "label": Results([result]).label,
        "completeness": result.completeness,
        "marks": {item: entry.status for item, entry in result.items.items()},
    }


def _figure(result: VerifiedResult) -> Data:
    quote, value = figure_quote(result), result.facts.value("value")
    printed = next(printings(quote.sentence, value, bare=True), None)
    return {
        "where": result.where,
        "fields": _fields(result.basis.labels, value),
        "passage": passage_view(quote, [printed.span()] if printed else []),
    }


def _fields(labels: Labels, value: str) -> Data:
    names = ("benchmark", "model", "variant", "metric")
    return {"value": value} | {name: getattr(labels, name) for name in names}


def _support(support: Support, report: AuditReport) -> Data:
    facts = {name: value for point in support.points for name, value in point.facts.items()}
    return {
        "passage": passage_view(support.quote, spans_of(support.quote.sentence, facts)),
        "scope": Results([report.headlines[number] for number in support.results]).brief,
        "results": support.results,
        "in_label": support.in_label,
        "points": [point._asdict() for point in support.points],
    }


def _entries(entries: Mapping[str, ItemEntry]) -> list[Data]:
    return [_entry(item, entry) for item, entry in entries.items()]


def _entry(item: str, entry: ItemEntry) -> Data:
    facts = {flat_name(f"{item}.{field}") or field: fact for field, fact in entry.facts.items()}
    quote = entry.quote
    return {
        "item": item,
        "title": entry.title,
        "status": entry.status,
        "words": entry.summary,
        "facts": facts,
        "advice": entry.advice,
        "passage": quote and passage_view(quote, spans_of(quote.sentence, facts)),
    }


def _objections(verified: Verified) -> Iterator[Data]:
    """One about a result has what it takes to mend that result."""
    listed = {f"results[{n}]": each for n, each in enumerate(verified.reading.results)}
    for complaint, where in complaints(verified).items():
        result = listed.get(where)
        fields = result and _fields(result, result.value)
        yield complaint._asdict() | {"where": where, "fields": fields}
