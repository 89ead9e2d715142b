"""Passages for an author to point at: those with some words, or those that may state an item."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from whichk.audit.detectors.cues import Finding
from whichk.audit.document import MAX_QUOTE, Passage, Quote, rows_of
from whichk.audit.gate.places import Place, Places
from whichk.audit.gate.statements import SENTENCE_END
from whichk.audit.highlights import Span, spans_of


class Candidate(NamedTuple):
    """A passage that the gate will find, what to highlight in it, and what the rules read there."""

    quote: Quote
    spans: list[Span]
    facts: Mapping[str, Any]


def suggested(places: Places, findings: list[Finding]) -> Iterator[Candidate]:
    """The sentences in which the rules found an item, for whichever result. The plainest first."""
    by_sentence: dict[str, list[Finding]] = {}
    for finding in sorted(findings, key=lambda each: (-len(each.values), -each.weight)):
        by_sentence.setdefault(finding.quote.sentence, []).append(finding)
    for sentence, found in by_sentence.items():
        quote = found[0].quote
        facts = {name: v for each in reversed(found) for name, v in each.values.items()}
        if place := places.files[quote.file].get(quote.at):
            spans = spans_of(sentence, facts)
            words = sentence if places.has_quote(place, sentence) else quote.text
            yield Candidate(_quote(place, words, sentence, spans), spans, facts)


def containing(places: Places, query: str) -> Iterator[Candidate]:
    """The sentences and the rows of tables that hold every word of a query, in their order."""
    words = [re.escape(word.rstrip(".")) for word in re.findall(r"\w[\w.]*", query)]
    patterns = [re.compile(rf"(?<![^\W_]){word}", re.IGNORECASE) for word in words]
    for cells in _sentences_and_rows(places) if patterns else ():
        text = " | ".join(cell.text[start:end] for cell, start, end in cells)
        if not all(pattern.search(text) for pattern in patterns):
            continue
        matches = ((c, patterns[0].search(c.text, start, end)) for c, start, end in cells)
        cell, at = next(((c, m.start()) for c, m in matches if m), cells[0][:2])
        place = next(p for p in places.of_passage[cell] if p.stretches[cell][1] > at)
        quoted = text if places.has_quote(place, text) else cell.text
        spans = [match.span() for pattern in patterns for match in pattern.finditer(text)]
        yield Candidate(_quote(place, quoted, text, spans), spans, {})


def _quote(place: Place, words: str, sentence: str, spans: list[Span]) -> Quote:
    """Of a sentence that is too long to quote, the whole words around its first highlight."""
    if len(words) > MAX_QUOTE:
        focus = spans[0][0] if spans and words == sentence else 0
        start = words.rfind(" ", 0, max(focus - MAX_QUOTE // 2, 0)) + 1
        words = f"{words} "[start : start + MAX_QUOTE].rpartition(" ")[0]
    return place.quote(words, sentence)


def _sentences_and_rows(places: Places) -> Iterator[list[tuple[Passage, int, int]]]:
    for row in (row for part in places.document for row in rows_of(part)):
        cells = [cell for cell in dict.fromkeys(row) if cell]
        if len(cells) > 1:
            yield [(cell, 0, len(cell.text)) for cell in cells]
            continue
        for cell in cells:
            starts = (match.end() for match in SENTENCE_END.finditer(cell.text))
            for start, end in pairwise((0, *starts, len(cell.text) + 1)):
                yield [(cell, start, end - 1)]
