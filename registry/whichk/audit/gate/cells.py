"""Whether a figure stands in the row and the column that a reading names."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import ge
from typing import NamedTuple

from whichk.audit.gate.names import Fit, NameMatcher, Sort, variant_fit
from whichk.audit.gate.places import Place, Places, UnfoundedError
from whichk.audit.gate.statements import labelled, typed
from whichk.audit.gate.words import affirms
from whichk.audit.tables import FigureCell, FigureTable, Printed, tables_of
from whichk.audit.tables.cells import figures_in
from whichk.schema.figures import Figure
from whichk.schema.reading import Labels


class Slot(NamedTuple):
    """One figure of a cell."""

    cell: FigureCell
    printed: Printed

    @property
    def row(self) -> tuple[str, ...]:
        """The labels of its row, after that of its group."""
        return (self.cell.group, *self.cell.row) if self.cell.group else self.cell.row

    @property
    def labels(self) -> tuple[str, ...]:
        """All the words that head it or stand with it."""
        return (*self.row, *self.cell.column, self.printed.note)

    @property
    def figure(self) -> Figure | None:
        """It as a pass rate."""
        return self.printed.figure(share=self.cell.share)

    def __str__(self) -> str:
        return f'row "{" > ".join(self.row)}", column "{" > ".join(self.cell.column)}"'


@dataclass(eq=False)
class PlacedTable:
    """A parsed table, with the places of its rows."""

    table: FigureTable
    index: int
    places: Places
    names: NameMatcher

    @cached_property
    def slots(self) -> list[Slot]:
        """Its figures."""
        return [Slot(cell, printed) for cell in self.table.cells for printed in cell.printed]

    @cached_property
    def row_places(self) -> list[list[Place]]:
        """Where each row stands."""
        return self.places.of_rows(self.table.block)

    @property
    def caption(self) -> str:
        """Empty if it has none."""
        return self.table.caption.text if self.table.caption else ""

    @cached_property
    def nearby(self) -> str:
        """Its corner, its caption and the text around it."""
        return "\n".join((*self.table.corner, self.caption, self.places.surroundings(self.index)))

    @cached_property
    def notes(self) -> str:
        """The text under it."""
        return self.places.notes_under(self.index)

    def place_of(self, slot: Slot) -> Place:
        """Where a figure's row starts."""
        return self.row_places[slot.cell.position[0]][0]

    def words_beside(self, slot: Slot) -> list[str]:
        """The cells of a figure's row that hold no figure, such as its metric."""
        row = self.table.block.rows[slot.cell.position[0]]
        return [cell.text for cell in row if len(cell.lines()) == 1 and not figures_in(cell.text)]

    def showing(self, value: Figure, place: Place) -> list[Slot]:
        """Where the rows at a place have this figure."""
        alike = self._by_share.get(value.share, ())
        return [slot for slot in alike if place in self.row_places[slot.cell.position[0]]]

    @cached_property
    def _by_share(self) -> dict[object, list[Slot]]:
        found = defaultdict[object, list[Slot]](list)
        for slot in self.slots:
            readings = (slot.figure, slot.printed.figure(share=True))
            for share in {each.share for each in readings if each}:
                found[share].append(slot)
        return found

    @cached_property
    def _by_line(self) -> dict[tuple[str, ...], list[Slot]]:
        found = defaultdict(list)
        for slot in self.slots:
            found[slot.row].append(slot)
            found[slot.cell.column].append(slot)
        return found

    def check(self, slot: Slot, labels: Labels) -> None:
        """Raise unless the figure's labels bear the names out, and none in its lines do better."""
        own = tuple(self._fits(slot, labels))
        best = (*(Fit.EXACT for _ in _names(labels)), Fit.EXACT * bool(labels.variant))
        rivals = (*self._by_line[slot.row], *self._by_line[slot.cell.column])
        for other in rivals if own != (*best, bool(labels.metric)) else ():
            theirs = tuple(self._fits(other, labels))
            if theirs != own and all(map(ge, theirs, own)):
                raise UnfoundedError(
                    f"{slot.printed.text} stands in {slot}. These names fit {other} better, which "
                    f'has {other.printed.text}; correct the figure or the names, or add a "variant"'
                )
        for (sort, name), fit in zip(_names(labels), own, strict=False):
            if fit:
                continue
            local = sort == "benchmark" and (
                self.names.named(sort, self.nearby) or self._has_a_section(name)
            )
            around = self.nearby if local else self.places.text
            taken = any(self.names.is_a_name(sort, each) for each in (*slot.row, *slot.cell.column))
            if taken or not self.names.holds(sort, name, around):
                cause = f'{slot.printed.text} stands in {slot}, which is not the {sort} "{name}"'
                raise UnfoundedError(f"{cause}; write the name as the table prints it")

    def check_caption(self, slot: Slot, variant: str | None, tables: list["PlacedTable"]) -> None:
        """Raise if only the caption of another table with this row and column has the variant."""
        if not (variant and self.caption) or variant_fit(variant, (*slot.labels, self.caption)):
            return
        for other in (each for each in tables if affirms(each.caption, variant)):
            for twin in other._by_line.get(slot.cell.column, ()):
                if twin.cell.row[-1:] == slot.cell.row[-1:]:
                    cause = f'the table on "{variant}" has {twin.printed.text} in {twin}'
                    raise UnfoundedError(f"{cause}; correct the figure or the variant")

    def _has_a_section(self, benchmark: str) -> bool:
        """Whether the document goes benchmark by benchmark, with a heading for this one."""
        names, headings = self.names, self.places.headings
        others = sum(names.names_another("benchmark", benchmark, each) for each in headings)
        return others > 2 and any(names.holds("benchmark", benchmark, each) for each in headings)

    def _fits(self, slot: Slot, labels: Labels) -> Iterator[int]:
        variant, metric = labels.variant, labels.metric
        axes = (slot.row, slot.cell.column, (*slot.row, *slot.cell.column))
        yield from (
            max(
                self.names.fit(sort, spelt, axis, self.places.text)
                for spelt in ((name, f"{name} {variant}") if variant else (name,))
                for axis in axes
            )
            for sort, name in _names(labels)
        )
        yield variant_fit(variant, slot.labels) if variant else Fit.NONE
        yield bool(metric and has_metric(" ".join(slot.labels), metric))


def placed_tables(places: Places, names: NameMatcher) -> list[PlacedTable]:
    """The tables that hold figures."""
    indexes = {id(part): index for index, part in enumerate(places.document)}
    return [
        PlacedTable(table, indexes[id(table.block)], places, names)
        for table in tables_of(places.document)
        if not any(_runs_together(column, names) for column in {c.column for c in table.cells})
    ]


def _runs_together(column: tuple[str, ...], names: NameMatcher) -> bool:
    """Whether a heading is just two models' names, as when no gap set their columns apart."""
    words = column[-1].split() if column else []
    halves = ((words[:at], words[at:]) for at in range(1, len(words)))
    return any(all(names.identity("model", " ".join(half)) for half in pair) for pair in halves)


@lru_cache(maxsize=1 << 12)
def has_metric(text: str, label: str) -> bool:
    """Whether a text has a metric's label, in any spelling."""
    wanted = {name: str(value) for name, value in typed("metric", label).items()}
    return any(wanted.items() <= facts.items() for facts in labelled(text))


def _names(labels: Labels) -> Iterator[tuple[Sort, str]]:
    if labels.benchmark:
        yield "benchmark", labels.benchmark
    if labels.model:
        yield "model", labels.model
