"""A table of results, apart from the form that it is written in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from whichk.formats.tables import column_name


@dataclass(frozen=True)
class ResultColumn:
    """A title and a value for each row. None is a value that was not measured."""

    title: str
    values: Sequence[Any]
    write: Callable[[Any], str] = "{:,}".format
    intervals: Sequence[tuple[float, float]] = ()
    marks: Sequence[bool] = ()
    """For each row, whether it is on the frontier of score and cost."""

    key: str | None = None
    """Its name in a file that programs read, where the title would not do."""

    @property
    def is_text(self) -> bool:
        """Whether it holds users' words, not numbers."""
        return self.write is str

    def cells(self) -> Iterator[tuple[str, str]]:
        """Each value as printed with its mark, and its interval in brackets if it has one."""
        for row, value in enumerate(self.values):
            mark = "*" if self.marks and self.marks[row] else ""
            ends = [self.write(end).rstrip("%") for end in self.intervals and self.intervals[row]]
            yield (
                "n/a" if value is None else self.write(value) + mark,
                f"({', '.join(ends)})" if ends else "",
            )

    def fields(self) -> dict[str, Sequence[Any]]:
        """Unrounded, with a field for each end of the interval and one for the mark."""
        key = self.key or column_name(self.title)
        fields = {key: self.values}
        if self.intervals:
            fields[f"{key}_low"], fields[f"{key}_high"] = zip(*self.intervals, strict=True)
        return fields | ({f"{key}_unbeaten": self.marks} if self.marks else {})


@dataclass(frozen=True)
class ResultTable:
    """Columns of one length, with the words that a reader needs beside them."""

    columns: Sequence[ResultColumn]
    caption: str
    notes: Sequence[str] = ()

    @property
    def header(self) -> list[str]:
        """The titles."""
        return [column.title for column in self.columns]

    @property
    def rows(self) -> list[list[str]]:
        """The cells as printed."""
        return [[" ".join(filter(None, cell)) for cell in row] for row in self.cells]

    @property
    def cells(self) -> list[tuple[tuple[str, str], ...]]:
        """The same, with each value apart from its interval."""
        return list(zip(*(column.cells() for column in self.columns), strict=True))
