"""One pass over a reading, which collects every objection."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, product
from typing import NamedTuple

from whichk.audit.document import Quote
from whichk.audit.gate import shorthand
from whichk.audit.gate.cells import PlacedTable, Slot, has_metric, placed_tables
from whichk.audit.gate.names import NameMatcher
from whichk.audit.gate.places import Place, Places, UnfoundedError
from whichk.audit.gate.prose import check_prose, printings
from whichk.audit.gate.statements import Grounded, holds, refuse_instructions, stated, typed
from whichk.audit.gate.verified import (
    Basis,
    Objection,
    Verified,
    VerifiedResult,
    keyed,
    mark_silences,
    runner,
)
from whichk.audit.gate.words import contains, missing_words
from whichk.schema.facts import Data, Fact, Facts
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.figures import Figure
from whichk.schema.names import slug
from whichk.schema.reading import Labels, Locator, Reading, ReadResult, ReadTable, Statement

_GENERAL = re.compile(
    r"\b(other(s|wise)?|except|unless|remaining|rest|including|such as|like|e\.g"
    r"|(all|every|each)( \w+){0,2} (benchmark|eval|result|score)\w*)\b",
    re.IGNORECASE,
)
"""Words by which a sentence reaches beyond the benchmarks that it names."""


class _Sighting(NamedTuple):
    value: Figure
    place: Place
    quote: Quote
    nearby: str
    cell: str = ""
    notes: str = ""


class Gate:
    """A reading beside its document."""

    def __init__(self, reading: Reading, places: Places, names: NameMatcher) -> None:
        self.reading, self.catalogue = reading, names.catalogue
        self.places, self.names = places, names
        self.tables = placed_tables(self.places, self.names)
        self.results: list[VerifiedResult] = []
        self.problems: dict[Objection, None] = {}
        self.statements: dict[int, tuple[str, Grounded]] = {}

    def run(self) -> Verified:
        """Check everything."""
        reading = self.reading
        if reading.reader == "rules" and reading.complete:
            self._object("complete", 'rules never read in full; if you did, write "reader: person"')
        for name, statements in reading.setups.items():
            self._ground(f"setups.{name}", statements, reading.file)
        for number, result in enumerate(reading.results):
            self._ground(f"results[{number}].facts", result.facts, result.file or reading.file)
            with self._checking(f"results[{number}]"):
                self._result(f"results[{number}]", result)
        for number, table in enumerate(reading.tables):
            with self._checking(f"tables[{number}]"):
                self._table(f"tables[{number}]", table)
        results: dict[object, VerifiedResult] = {}
        for each in keyed(self.results):
            first = results.setdefault(each.where if each.role == "quoted" else each.key, each)
            if first is not each:
                cause = f"nothing tells this result from {first.where}"
                self._object(each.where, f'{cause}; list it once, or give one of them a "variant"')
        sources = {}
        for file, source in reading.sources.items():
            with self._checking(f"sources.{file}"):
                sources[self.places.prefix(file)] = source
        return Verified(reading, list(results.values()), list(self.problems), sources)

    def _object(self, where: str, message: str) -> None:
        self.problems[Objection(where, message)] = None

    @contextmanager
    def _checking(self, where: str) -> Iterator[None]:
        try:
            yield
        except UnfoundedError as error:
            self._object(where, str(error))

    def _ground(self, where: str, statements: tuple[Statement, ...], file: str | None) -> None:
        for number, statement in enumerate(statements):
            with self._checking(at := f"{where}[{number}]"):
                self.statements[id(statement)] = at, stated(statement, self.places, file)

    def _result(self, where: str, result: ReadResult) -> None:
        seen = self._sighting(result, result, result.value)
        if result.count and not any(printings(seen.place.text, result.count)):
            raise UnfoundedError(f'the count {result.count} is not beside the figure; drop "count"')
        also = []
        for other in result.also:
            place = {"at": other.at or result.at, "file": other.file or result.file}
            labels = result.model_copy(update={"metric": other.metric})
            further = self._sighting(other.model_copy(update=place), labels, other.value)
            also.append(_further(self._metric(other.metric, further), further.value))
        self._accept(where, result, seen, count=result.count, also=also or None)

    def _sighting(self, locator: Locator, labels: Labels, value: Figure) -> _Sighting:
        """Find a figure in a cell at its place or, failing that, in the text there."""
        place = self.places.find(locator, self.reading.file)
        refuse_instructions(self.places, place, locator.quote or value.rstrip("%"))
        tables = [table for table in self.tables if table.index in place.parts]
        objections = []
        for table in tables:
            for slot in table.showing(value, place):
                try:
                    return self._in_cell(table, slot, labels, value)
                except UnfoundedError as error:
                    objections.append(error)
        cells = {slot.cell.passage for table in tables for slot in table.slots}
        prose = [each for each in place.stretches if each not in cells]
        if objections and not any(any(printings(each.text, value)) for each in prose):
            raise objections[0]
        quote, nearby = check_prose(
            self.places, self.names, place, labels, value, locator.quote or ""
        )
        return _Sighting(value, place, quote, nearby)

    def _in_cell(self, table: PlacedTable, slot: Slot, labels: Labels, value: Figure) -> _Sighting:
        table.check(slot, labels)
        table.check_caption(slot, labels.variant, self.tables)
        printed = slot.figure if slot.figure and slot.figure.share == value.share else value
        nearby = "\n".join((*slot.labels, *table.words_beside(slot), table.nearby))
        value = value if value.qualifier else printed
        place = table.place_of(slot)
        cell = f"{slot.printed.text} in {slot}. {table.caption}".strip()
        return _Sighting(value, place, slot.cell.quote, nearby, cell, table.notes)

    def _table(self, where: str, read: ReadTable) -> None:
        file = read.file or self.reading.file
        self._ground(f"{where}.facts", read.facts, file)
        table = shorthand.table_at(self.tables, self.places.find(read, file), read)
        axes = []
        for axis, heads in zip(("rows", "columns"), shorthand.heads_of(table), strict=True):
            lines = []
            for number, line in enumerate(getattr(read, axis)):
                self._ground(f"{where}.{axis}[{number}].facts", line.facts, file)
                with self._checking(f"{where}.{axis}[{number}]"):
                    lines.append((f"{axis}[{number}]", line, shorthand.resolved(heads, line.label)))
            axes.append(lines)
        for (row_at, row, sides), (column_at, column, tops) in product(*axes):
            with self._checking(at := f"{where}.{row_at}.{column_at}"):
                labels = shorthand.combined(read, row, column)
                for slot in shorthand.slots_at(table, sides, tops, row.part or column.part):
                    if slot.figure is None:
                        raise UnfoundedError(f"{slot.printed.text} is no pass rate; leave it out")
                    self._accept(at, labels, self._in_cell(table, slot, labels, slot.figure))

    def _accept(self, where: str, labels: Labels, seen: _Sighting, **more: object) -> None:
        name, model, role = labels.benchmark, labels.model, labels.role or "own"
        if name is None:
            raise UnfoundedError('no benchmark is named; add "benchmark" to the row or the column')
        if (match := self.catalogue.find(name)) and match.benchmark.pass_rate is False:
            raise UnfoundedError(f"the score of {name} is no pass rate; leave it out")
        variant = labels.variant
        if (
            variant
            and missing_words(f"{seen.nearby}\n{seen.notes}", variant)
            and not contains(self.places.text, variant)
        ):
            cause = f'the variant "{variant}" is not printed near the figure'
            raise UnfoundedError(
                f'{cause}; use the words there, or give it as a fact with its "at"'
            )
        at, (benchmark, subset, version) = self.places.name(seen.place), self.catalogue.place(name)
        printed = {"benchmark": benchmark, "subset": subset, "benchmark_version": version}
        printed |= {"variant": variant, **self._metric(labels.metric, seen)}
        of_setups = (each for setup in labels.setups for each in self._setup(setup))
        governing = [tuple(self._governing(where, name, s)) for s in (of_setups, labels.facts)]
        shared, own = map(self._facts, governing)
        named = {n: Fact(v, at, quote=seen.quote.text) for n, v in printed.items() if v}
        facts = Facts(shared | named | own)
        if match and subset and (other := (shared | own).get("subset")):
            facts["subset"] = named["subset"]  # without it, the benchmark would be another
            if other.value != UNDISCLOSED and match.benchmark.subset(other.value) != match.subset:
                facts.setdefault("subset_note", other)
        facts.state(at, models=model and [model], value=seen.value, **more)
        facts["value"] = facts["value"]._replace(quote=seen.quote.text)
        claimant = self.reading.claimant
        if role != "quoted":
            facts.state(claimant=claimant, run_by=runner(role, model, claimant, self.catalogue))
            if self.reading.complete if labels.complete is None else labels.complete:
                mark_silences(facts)
        parts = (benchmark, subset, version, model, *facts.known("system", "variant"))
        key = tuple(slug(str(part)) for part in parts if part)
        basis = Basis(labels, seen.place, seen.cell, tuple(chain(*governing)))
        self.results.append(
            VerifiedResult(where, role, name, model, facts, seen.quote, basis, labels.origin, key)
        )

    def _setup(self, name: str) -> tuple[Statement, ...]:
        if name not in self.reading.setups:
            raise UnfoundedError(f'there is no set-up "{name}"; add it under "setups"')
        return self.reading.setups[name]

    def _governing(
        self, where: str, benchmark: str, statements: Iterable[Statement]
    ) -> Iterator[Statement]:
        """The sound statements, unless they are about other benchmarks."""
        for statement in (each for each in statements if id(each) in self.statements):
            at, grounded = self.statements[id(statement)]
            text = grounded.sentence
            if self.names.names_another("benchmark", benchmark, text) and not _GENERAL.search(text):
                self._object(
                    where,
                    f"the passage of {at} names other benchmarks and not {benchmark}; take the "
                    'fact off this result, or say in "inferred" why it holds here too',
                )
            else:
                yield statement

    def _facts(self, statements: Iterable[Statement]) -> Facts:
        return Facts(
            pair for each in statements for pair in self.statements[id(each)][1].facts.items()
        )

    def _metric(self, label: str | None, seen: _Sighting) -> Data:
        if label is None:
            return {}
        try:
            facts = typed("metric", label)
        except UnfoundedError:
            cause = f'"{label}" is no label such as pass@1, avg@8 or cons@64'
            raise UnfoundedError(f'{cause}; leave "metric" out') from None
        in_words = not seen.cell and all(holds(seen.nearby, *fact) for fact in facts.items())
        if not (in_words or has_metric(seen.nearby, label)):
            cause = f"{label} is not printed with the figure"
            raise UnfoundedError(f'{cause}; give the metric as a fact with its "at", or drop it')
        return facts


def _further(metric: Data, value: Figure) -> Data:
    """A further figure, whose n is an item of its own."""
    facts = Facts({name: Fact(each) for name, each in metric.items()})
    items = facts.result()["disclosure"]
    return {**items["k"], "n": items.get("n"), "value": value}
