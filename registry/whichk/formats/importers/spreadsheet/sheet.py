"""A table of results, and reading its cells in the light of their whole column."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from whichk.formats import dates, tables
from whichk.formats.importers.batch import Batch, RowError
from whichk.formats.importers.spreadsheet import cells, headers
from whichk.formats.tables import Row, Table
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.problems import WhichkError

T = TypeVar("T")
Column = int | str | None
"""A position, or a name as `tables.column_name` gives it. A missing column's cells are empty."""

_SUMMARY = re.compile(
    r"\W*((grand|sub|overall|macro|micro|weighted)[ -]?)?(totals?|sum|average|avg|mean|median)\.?"
    r"( (score|accuracy)| (of|over|across) .*| ?\(.*\))?\W*",
    re.IGNORECASE,
)
_OF_ALL_ROWS = re.compile(
    r"\W*(overall|all (models|systems|benchmarks)|std\.?( ?dev\.?)?|standard deviation|delta|Δ)\W*",
    re.IGNORECASE,
)
"""Summaries only where a model or a benchmark should be named."""


@dataclass
class Sheet:
    """A table, with the title of its sheet if it is in a workbook."""

    table: Table
    title: str | None = None
    caption: str | None = None
    """The benchmark that is named above it, if it is one of several tables."""
    marked: list[tuple[int, str]] = field(default_factory=list)
    """The line and the text of each score that was read and had more to it."""
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """By the reason, the cells that are in a column which is read, and in no claim."""
    looked_at: set[int] = field(default_factory=set)
    _scores: dict[Column, list[cells.ScoreCell]] = field(default_factory=dict)
    _pairs: dict[Column, bool] = field(default_factory=dict)
    _day_first: dict[Column, bool | None] = field(default_factory=dict)

    @cached_property
    def rows(self) -> list[Row]:
        """The rows, with tidy cells."""
        return [Row(row.line, list(map(cells.tidy, row.cells))) for row in self.table.rows()]

    def has(self, *names: str) -> bool:
        """Whether it has all of these columns."""
        return all(name in self.table.names for name in names)

    def where(self, line: int) -> int | str:
        """A row's place, for a report."""
        return line if self.title is None else f'sheet "{self.title}", row {line}'

    def heading(self, column: Column) -> str:
        """A column's name as it was written."""
        index = self._index(column)
        return str(column) if index is None else cells.tidy(self.table.header[index])

    def at(self, column: Column) -> str:
        """A column as a place in evidence, the same however its name was typed."""
        return f"column {tables.column_name(self.heading(column))}"

    def cell(self, row: Row, column: Column) -> str:
        """A cell as it is."""
        index = self._index(column)
        if index is None:
            return ""
        self.looked_at.add(index)
        return row.cells[index]

    def column(self, column: Column) -> Iterator[str]:
        """A column's cells."""
        return (self.cell(row, column) for row in self.rows)

    def text(self, row: Row, column: Column) -> str | None:
        """A cell, unless it says nothing."""
        text = self.cell(row, column)
        return None if cells.is_empty(text) else text

    def fact(self, row: Row, column: Column, read: Callable[[str], T]) -> T | str | None:
        """A cell as one of the three kinds of knowing. One that cannot be read spoils its row."""
        text = self.cell(row, column)
        if cells.is_silent(text):
            return UNDISCLOSED
        try:
            return None if cells.is_empty(text) else read(text)
        except ValueError as error:
            raise RowError(f'"{text[:60]}" under "{self.heading(column)}" {error}') from None

    def score(self, row: Row, column: Column) -> cells.ScoreCell:
        """The score in a cell, without which a row is no claim."""
        text = self.cell(row, column)
        score = cells.score(text)
        is_count = score and score.number is None
        if cells.is_several(text) or (is_count and self._holds_pairs(column)):
            cause = f'"{text[:60]}" under "{self.heading(column)}" is two scores or more'
            raise RowError(f"{cause}; give each a column of its own")
        if score:
            self.marked += [(row.line, text)] * score.has_more
            return score
        if not text:
            raise RowError(f'there is no score under "{self.heading(column)}"')
        raise RowError(f'"{text[:60]}" under "{self.heading(column)}" is not a score')

    def scores(self, column: Column) -> list[cells.ScoreCell]:
        """Those of a column's cells that are scores."""
        if column not in self._scores:
            self._scores[column] = list(filter(None, map(cells.score, self.column(column))))
        return self._scores[column]

    def has_figures(self, column: Column) -> bool:
        """Whether a column holds scores, if only some that cannot be read apart."""
        return bool(self.scores(column)) or self._holds_pairs(column)

    def _holds_pairs(self, column: Column) -> bool:
        if column not in self._pairs:
            self._pairs[column] = any(map(cells.is_several, self.column(column)))
        return self._pairs[column]

    def amount(self, text: str) -> float:
        """A number, perhaps of dollars."""
        return tables.number(re.sub(r"^(US)?\$|\$$|USD", "", text), self.table.decimal_comma)

    def date(self, row: Row, column: Column, batch: Batch) -> str | None:
        """The date in a cell. One that cannot be read is reported, and the row goes without."""
        if column not in self._day_first:
            self._day_first[column] = dates.is_day_first(self.column(column))
        if cells.is_silent(self.cell(row, column)):
            return UNDISCLOSED
        return batch.date(self.text(row, column), self._day_first[column])

    def leave_out(self, row: Row, column: Column, why: str) -> None:
        """Note that a claim goes without this cell."""
        cell = f'"{self.cell(row, column)[:60]}" under "{self.heading(column)}" on line {row.line}'
        self.left_out.setdefault(why, []).append(cell)

    def is_summary(self, row: Row) -> bool:
        """Whether a row is a total or an average of the others."""
        words = [text for text in row.cells if any(map(str.isalpha, text))]
        names = [row.cells[index] for index in self._subjects]
        return any(map(_SUMMARY.fullmatch, words if len(words) == 1 else ())) or any(
            _SUMMARY.fullmatch(name) or _OF_ALL_ROWS.fullmatch(name) for name in names
        )

    @cached_property
    def _subjects(self) -> list[int]:
        return [index for index, name in enumerate(self.table.header) if headers.is_subject(name)]

    def results(self, batch: Batch) -> Iterator[Row]:
        """The rows, less those that only sum up the others, which are reported."""
        for row in self.rows:
            if self.is_summary(row):
                batch.skip("it sums up other rows", self.where(row.line))
            else:
                yield row

    def quoted(self, columns: Iterable[int]) -> str:
        """The names of columns, for a message."""
        return ", ".join(f'"{name[:60]}"' for name in map(self.heading, list(columns)[:40]) if name)

    def refusal(self, cause: str, fix: str, row: Row | None = None) -> WhichkError:
        """The error for a doubt about the whole table, at its header or the row that shows it."""
        cause = cause if self.title is None else f'in the sheet "{self.title}", {cause}'
        return WhichkError(cause, fix, self.table.file, row.line if row else self.table.header_line)

    def _index(self, column: Column) -> int | None:
        return self.table.find(column) if isinstance(column, str) else column
