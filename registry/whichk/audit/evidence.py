"""Every fact of every result, gathered under the passage that states it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from whichk.audit.document import MAX_QUOTE, Quote
from whichk.audit.entries import TITLES
from whichk.audit.gate import Verified, VerifiedResult
from whichk.audit.gate.statements import sentence_at
from whichk.audit.grid import grouped
from whichk.audit.of_manuscript import Auditor
from whichk.audit.of_results import Assessor
from whichk.audit.report import AuditedResult
from whichk.rules.wording import describe, stated
from whichk.schema.facts import path_of
from whichk.schema.fields import known

_NAMES = ("benchmark", "models", "value", "variant", "count", "also")
_IN_A_NAME = ("subset", "benchmark_version")
_LONGEST_SENTENCE = 1_500


class Point(NamedTuple):
    """Facts that stand or fall together, as the parts of "3 runs, mean" do."""

    item: str | None
    """Which of the six items they belong to, if any."""
    title: str
    words: str
    facts: dict[str, Any]
    inferred: str | None
    in_name: bool
    """Whether they are part of the benchmark's name, and so cannot be taken off the result."""


class Support(NamedTuple):
    """What one passage states of the same results."""

    quote: Quote
    points: list[Point]
    results: list[int]
    """Their positions among the report's headlines."""
    in_label: bool
    """Whether it is only a figure's label: its row, its column or its benchmark's name."""


def own_results(verified: Verified) -> list[VerifiedResult]:
    """The results that a report has as its headlines, in the same order."""
    return [each for each in verified.results if each.role != "quoted"]


def figure_quote(result: VerifiedResult) -> Quote:
    """Where a figure stands: its sentence, or its row, column and caption."""
    return replace(result.quote, sentence=result.basis.cell or result.quote.sentence)


def supports(
    auditor: Auditor, verified: Verified, headlines: Sequence[AuditedResult]
) -> list[Support]:
    """The passages behind the results, in the order in which the results rest on them."""
    assessor = auditor.assessor(verified)
    cited = [
        Support(quote, [point], [number], in_label)
        for number, pair in enumerate(zip(own_results(verified), headlines, strict=True))
        for quote, point, in_label in _points(assessor, *pair)
    ]
    same_point = grouped(cited, lambda s: (s.quote.place, s.quote.sentence, str(s.points)))
    cited = [same[0]._replace(results=[s.results[0] for s in same]) for same in same_point]
    cited = [s if s.in_label else s._replace(quote=_widened(auditor, s.quote)) for s in cited]
    cited.sort(key=lambda s: s.in_label)
    same_results = grouped(cited, lambda s: (s.quote.place, s.quote.sentence, *s.results))
    return [same[0]._replace(points=[s.points[0] for s in same]) for same in same_results]


def _widened(auditor: Auditor, quote: Quote) -> Quote:
    """A few quoted words are best judged in their sentence, and a line that was cut, whole."""
    place = auditor.places.files[quote.file][quote.at]
    was_cut = len(quote.text) == MAX_QUOTE and place.text.startswith(quote.sentence)
    sentence = sentence_at(auditor.places, place, None if was_cut else quote.sentence)
    return quote if sentence[_LONGEST_SENTENCE:] else replace(quote, sentence=sentence)


def _points(
    assessor: Assessor, result: VerifiedResult, headline: AuditedResult
) -> Iterator[tuple[Quote, Point, bool]]:
    assert headline.claim.result
    facts, disclosure = result.facts, headline.claim.result.disclosure
    names = (name for name in facts if name not in _NAMES and known(facts.value(name)) is not None)
    quotes = {name: quote for name in names if (quote := assessor.quote(result, name))}
    for together in grouped(quotes, lambda name: (quotes[name], _breath(name))):
        first, values = together[0], {name: facts.value(name) for name in together}
        title, words = first.replace("_", " ").capitalize(), describe(values[first]) or "none"
        if item := _item(first):
            whole = getattr(disclosure, item)
            others = type(whole).model_fields.keys() - {path_of(name)[-1] for name in together}
            title, words = (
                TITLES[item],
                stated(whole.model_copy(update=dict.fromkeys(others))) or words,
            )
        with_figure = quotes[first] is result.quote
        said = any(each.name == first for each in result.basis.statements)
        in_name = with_figure and first in _IN_A_NAME and not said
        point = Point(item, title, words, values, facts[first].inferred, in_name)
        quote = figure_quote(result) if with_figure else quotes[first]
        yield quote, point, in_name or (with_figure and bool(result.basis.cell))


def _item(name: str) -> str | None:
    path = path_of(name)
    return path[1] if path[0] == "disclosure" else None


def _breath(name: str) -> str:
    """Equal for the facts of one point. Settings of sampling are each true or false alone."""
    item = _item(name)
    return name if item in (None, "sampling") or name.endswith("_note") else str(item)
