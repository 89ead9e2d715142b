"""CSV, TSV, JSON Lines and JSON lists as one thing: named columns of cells, read in batches."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

from whichk.formats.outcomes.source import LogSource
from whichk.formats.outcomes.table_columns import CellReader, Column
from whichk.formats.outcomes.table_roles import VERDICT_NAME
from whichk.formats.tables import Table, column_name
from whichk.formats.values import label, mapping

_name = lru_cache(maxsize=1024)(column_name)
_LONG = 200

Values = dict[str, list[Any]]
"""A table's columns, by their roles."""


class CellGrid(NamedTuple):
    """Cells that are still text."""

    source: LogSource
    names: Sequence[str]
    batches: Callable[[], Iterable[Sequence[Sequence[str]]]]
    place: Callable[[int], str]
    """Where a row is in the file, from its index. It may be slow: only an error needs it."""

    def read(self, columns: dict[str, tuple[str, Column]]) -> Values:
        """The values for each role, given the name of its column and how to read it."""
        readers = {role: CellReader(column) for role, (_, column) in columns.items()}
        positions = {role: self._position(name) for role, (name, _) in columns.items()}
        for batch in self.batches():
            for role, reader in readers.items():
                cells, start = batch[positions[role]], len(reader.read)
                try:
                    reader.add(cells)
                except ValueError as error:
                    cell = cells[len(reader.read) - start].strip()[:60]
                    cause = " ".join(filter(None, (columns[role][0], cell and f'"{cell}"')))
                    where = self.place(len(reader.read))
                    raise self.source.error(where, f"{cause} {error}", reader.column.fix) from None
        return {role: reader.read for role, reader in readers.items()}

    def cells(self, name: str) -> list[str]:
        """A column's cells, without the spaces around them."""
        position = self.names.index(name)
        return [cell.strip() for batch in self.batches() for cell in batch[position]]

    def first_row(self) -> dict[str, str]:
        """The first cell of each column."""
        columns = zip(self.names, next(iter(self.batches()), ()), strict=False)
        return {name: cells[0].strip() for name, cells in columns if cells}

    def _position(self, name: str) -> int:
        if self.names.count(name) > 1:
            raise self.source.error(None, f'two columns are named "{name}"', "rename one")
        return self.names.index(name)


def of_table(source: LogSource, table: Table) -> CellGrid:
    """The grid of a CSV or TSV file, or of a worksheet."""

    def place(index: int) -> str:
        return f"line {next(islice(table.rows(), index, None)).line}"

    return CellGrid(source, table.names, table.columns, place)


def first_record(source: LogSource) -> dict[str, str]:
    """The cells of the first JSON object."""
    return {_name(key): _text(value) for key, value in mapping(source.first).items()}


def of_records(source: LogSource, wanted: Collection[str], verdicts: Collection[str]) -> CellGrid:
    """The grid of JSON objects. Long text is cut unless wanted, and a null verdict is an error."""
    cells: dict[str, list[str]] = {}
    rows = 0
    for where, record in source.records():
        if not isinstance(record, dict):
            raise source.error(where, "this is not an object", "write {...} for each trial")
        for key, value in record.items():
            column = cells.setdefault(name := _name(key), [])
            if len(column) > rows:
                if name in wanted:
                    raise source.error(where, f'two keys are named "{name}"', "rename one")
                continue
            text = "error" if value is None and name in verdicts else _text(value)
            if len(text) > _LONG and name not in wanted and not VERDICT_NAME.search(name):
                text = f"{text[:30]}... {crc32(text.encode()):08x}"
            column += [""] * (rows - len(column))
            column.append(text)
        rows += 1
    batch = [column + [""] * (rows - len(column)) for column in cells.values()]
    return CellGrid(
        source, list(cells), lambda: [batch], lambda i: next(islice(source.records(), i, None))[0]
    )


def _text(value: Any) -> str:
    if isinstance(value, bool | list | dict):
        return json.dumps(value) if value or value is False else ""
    return label(value) or ""
