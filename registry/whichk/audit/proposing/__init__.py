"""The rules' reading of a document. It is a proposal, which the gate verifies like any other."""

from collections import Counter
from collections.abc import Iterator

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.detectors import Findings
from whichk.audit.document import Quote
from whichk.audit.figures.rate import Rate
from whichk.audit.figures.results import results_of
from whichk.audit.proposing.governing import Governor
from whichk.audit.proposing.statements import Told
from whichk.schema.fields import is_answer
from whichk.schema.reading import Reading, ReadResult, Statement

UNNAMED = "unnamed benchmark"
"""Stands for the benchmark of a figure that the rules cannot tie to one."""

_LONGEST_NAME = 120


def propose(manuscript: Manuscript, findings: Findings) -> Reading:
    """Every result, the headlines first, with the facts that plainly belong to it."""
    rates = results_of(manuscript)
    governor = Governor(manuscript, findings, rates)
    files = Counter(rate.quote.file for rate in rates)
    main = max(files, key=files.__getitem__, default=None)
    setups: dict[tuple[Told, ...], str] = {}
    one_try = {_run(rate): rate for rate in rates if rate.label == "pass@1"}
    results = []
    for rate in rates:
        told = governor.facts_of(rate)
        names = [setups.setdefault(told, f"setup-{len(setups) + 1}")] if told else []
        results.append(_result(rate, one_try.get(_run(rate)), names, main))
    stated = {
        name: tuple(statement for each in told for statement in _statements(each, main))
        for told, name in setups.items()
    }
    return Reading(reader="rules", file=main, setups=stated, results=tuple(results))


def _statements(told: Told, main: str | None) -> Iterator[Statement]:
    """The source's own words are quoted, unless markup hides the value or holds a comment."""
    quote, said = told.finding.quote, str(told.values[told.name])
    place = _place(quote, main)
    marked_up = "<!--" in quote.text or (said not in quote.text and said in quote.sentence)
    if marked_up and told.finding.sentence.kind != "row":
        place["quote"] = quote.sentence
    for fact, value in told.values.items():
        yield Statement.model_validate({"fact": fact, "value": value, **place})


def _run(rate: Rate) -> object:
    """Equal for figures of one run under several metrics."""
    return (
        rate.grid or rate.sentence,
        rate.model,
        rate.variant,
        rate.benchmark and rate.benchmark.key,
    )


def _result(rate: Rate, one_try: Rate | None, setups: list[str], main: str | None) -> ReadResult:
    names = {"model": rate.model, "variant": rate.variant}
    also = []
    if one_try and rate.label and rate.label != one_try.label:
        also = [{"metric": one_try.label, "value": one_try.figure, **_place(one_try.quote, main)}]
    return ReadResult.model_validate(
        {
            "benchmark": rate.benchmark.name if rate.benchmark else UNNAMED,
            **{key: name for key, name in names.items() if _is_a_name(name)},
            "metric": rate.label,
            "role": None if rate.role == "own" else rate.role,
            "value": rate.figure,
            "count": rate.count,
            "also": also,
            "setups": setups,
            "facts": list(_labelled(rate, main)),
            **_place(rate.quote, main),
        }
    )


def _labelled(rate: Rate, main: str | None) -> Iterator[dict[str, object]]:
    """The effort that a figure's own cell, its row or its column's heading gives."""
    if rate.effort and rate.grid and rate.cell and rate.role != "quoted":
        rows, (row, column) = rate.grid.table.rows, rate.cell.position
        above = (each[column] for each in rows[:row] if column < len(each))
        cells = (rate.cell.passage, *rows[row][:column], *above)
        if cell := next((each for each in cells if f"({rate.effort}" in each.text), None):
            yield {"fact": "reasoning_effort", "value": rate.effort, **_place(cell.whole(), main)}


def _is_a_name(name: str | None) -> bool:
    return bool(name and is_answer(name) and len(name) <= _LONGEST_NAME)


def _place(quote: Quote, main: str | None) -> dict[str, object]:
    file = None if quote.file == main else quote.file
    return {"at": quote.at, "file": file, "quote": quote.text}
