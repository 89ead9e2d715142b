"""Tables as people keep them: any delimiter, titles above the header, empty rows, 0,5 for 0.5."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from math import isfinite
from typing import TYPE_CHECKING, NamedTuple

from whichk.formats.files import lines
from whichk.schema.limits import MAX_FILE_BYTES
from whichk.schema.problems import WhichkError

if TYPE_CHECKING:
    from _csv import Reader

IsHeader = Callable[[Sequence[str]], bool]
"""Tells from a row's cells, each through `column_name`, whether it is the header."""

NumberedRows = Iterable[tuple[int, Sequence[str]]]

MAX_COLUMNS = 16_384
"""In a table of scores: as many as a spreadsheet has."""

_ROWS_ABOVE_HEADER = 50
_BATCH = 500
_MAX_HEADER = 1 << 22
_LOOK_ALIKES = str.maketrans("−－．，", "--.,")
_DIGITS = r"[-+]?[1-9][0-9]{0,2}"


class Row(NamedTuple):
    """One row of data."""

    line: int
    """The line that it starts on."""

    cells: list[str]
    """One for each column, without the spaces around it."""


def column_name(text: str) -> str:
    """A header in the form in which "Task ID", "taskId" and " task_id " are all `task_id`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", unicodedata.normalize("NFKC", text))
    return "_".join(re.findall(r"(?:[^\W_]|[@^%])+", text.casefold()))


def number(cell: str, decimal_comma: bool = False) -> float:
    """The number in a cell, with a decimal point or comma. Raises `ValueError` with the cause.

    "1,234" is read only if `decimal_comma` says that the table writes its decimals so.
    """
    text = re.sub(r"(?<=[0-9])[\s'’](?=[0-9]{3})", "", cell.strip().translate(_LOOK_ALIKES))
    if re.fullmatch(_DIGITS + r",[0-9]{3}", text) and not decimal_comma:
        raise ValueError("could have a decimal comma or a thousands separator")
    if re.fullmatch(_DIGITS + r"(,[0-9]{3})+(\.[0-9]+|,[0-9]{3})", text):
        text = text.replace(",", "")
    elif re.fullmatch(_DIGITS + r"(\.[0-9]{3})+,[0-9]+", text):
        text = text.replace(".", "")
    try:
        if isfinite(value := float(text.replace(",", ".").replace("_", "?"))):
            return value
    except ValueError:
        pass
    raise ValueError("is not a number" if text else "is empty")


def whole_number(cell: str) -> int:
    """The count in a cell, which may have thousands separators or end in ".0"."""
    text = cell.strip()
    if re.fullmatch(_DIGITS + r"\.[0-9]{3}", text):
        raise ValueError("could have a decimal point or a thousands separator")
    value = number(text.replace(",", "") if re.fullmatch(_DIGITS + r",[0-9]{3}", text) else text)
    if value < 0 or not value.is_integer():
        raise ValueError("is not a whole number")
    return int(value)


@dataclass(frozen=True)
class Table:
    """The rows under a header, in a list or in CSV text."""

    file: object
    header: tuple[str, ...]
    """The header's cells as they were written."""

    header_line: int
    delimiter: str | None
    _body: str | Sequence[tuple[int, Sequence[str]]]
    _first_line: int = 0
    above: Sequence[Row] = ()
    """The lines above the header that are not empty, with as many cells as they have."""

    comments: dict[int, str] = field(default_factory=dict, compare=False)
    """By line, the comments that were met while the rows were read."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The columns, each through `column_name`. A name may be empty or repeat."""
        return tuple(map(column_name, self.header))

    @property
    def decimal_comma(self) -> bool:
        """Whether the delimiter shows that the table was saved where decimals take a comma."""
        return self.delimiter == ";"

    def find(self, *names: str) -> int | None:
        """The position of the first of these columns that the table has."""
        name = next((name for name in names if name in self.names), None)
        if name is not None and self.names.count(name) > 1:
            cause = f'two columns are named "{name}"'
            raise WhichkError(cause, "rename or remove one", self.file, self.header_line)
        return None if name is None else self.names.index(name)

    def rows(self) -> Iterator[Row]:
        """The data, without empty rows, comments and repeats of the header."""
        return self._tidy(self.written())

    def written(self) -> NumberedRows:
        """Every row under the header, as it is."""
        if not isinstance(self._body, str):
            return self._body
        return self._numbered(self._body)

    def reshaped(self, header: Iterable[str], line: int, rows: Iterable[Row]) -> "Table":
        """This table's rows in another arrangement, still with what was passed over."""
        body = list(rows)
        delimiter = self.delimiter if self.decimal_comma else None
        return Table(self.file, tuple(header), line, delimiter, body, 0, self.above, self.comments)

    def columns(self) -> Iterator[Sequence[Sequence[str]]]:
        """The same data in batches, each a list of columns whose cells may have spaces around.

        This is for millions of rows: a regular batch is cut up with no Python step per row.
        """
        done = 0
        for batch in self._regular_batches():
            if batch is None or not all(map(str.strip, batch[0])) or self.header[0] in batch[0]:
                rows = (row.cells for row in islice(self.rows(), done, None))
                while tidy := list(islice(rows, _BATCH)):
                    yield list(zip(*tidy, strict=True))
                return
            done += len(batch[0])
            yield batch

    def _regular_batches(self) -> Iterator[Sequence[Sequence[str]] | None]:
        """Batches in which every row is as wide as the header; None for one that is not."""
        width, text, delimiter = len(self.header), self._body, self.delimiter
        if not isinstance(text, str) or delimiter is None or width < 2:
            yield None
            return
        rows = filter(None, _reader(lines(text), delimiter))
        try:
            while batch := list(islice(rows, _BATCH)):
                yield list(zip(*batch, strict=True)) if set(map(len, batch)) == {width} else None
        except csv.Error:
            yield None

    def _numbered(self, text: str) -> NumberedRows:
        reader, line = _reader(lines(text), self.delimiter or ","), self._first_line
        try:
            for cells in reader:
                yield line, cells
                line = self._first_line + reader.line_num
        except csv.Error as error:
            fix = 'close the quotation mark, or double one that belongs to the text: ""'
            raise WhichkError(f"this row cannot be read: {error}", fix, self.file, line) from None

    def _tidy(self, rows: NumberedRows) -> Iterator[Row]:
        width, header = len(self.header), [cell.strip() for cell in self.header]
        for line, raw in rows:
            cells = [cell.strip() for cell in raw]
            if is_comment := 0 < len(cells) < width and _is_comment(cells):
                self.comments[line] = cells[0]
            is_rule = self.delimiter == "|" and not "".join(cells).strip("-:")  # Markdown's
            if not any(cells) or is_comment or is_rule:
                continue
            if any(cells[width:]):
                cause = f"this row has {len(cells)} cells and the header has {width}"
                fix = "put quotation marks around a cell that holds the delimiter"
                raise WhichkError(cause, fix, self.file, line)
            cells = cells[:width] + [""] * (width - len(cells))
            if cells != header:
                yield Row(line, cells)


def _is_comment(cells: Sequence[str]) -> bool:
    """Whether a short row is a remark. "#2" is a rank or an id, and so is "#a" before a value."""
    return bool(re.match(r"#+ +[^\d ]" if cells[1:] else r"#(?! ?\d)", cells[0]))


def _reader(text: Iterable[str], delimiter: str) -> "Reader":
    csv.field_size_limit(MAX_FILE_BYTES)
    return csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True)


def parse_table(text: str, file: object, is_header: IsHeader) -> Table | None:
    """The table in CSV or TSV text, or None if no row near the top is its header."""
    declared = re.match(r'"?sep=([^\w\s"]|\t)"?[,;\t]*[\r\n]', text, re.IGNORECASE)
    top = list(islice(lines(text[:_MAX_HEADER]), 2 * _ROWS_ABOVE_HEADER))
    for index, line in enumerate(top[:_ROWS_ABOVE_HEADER]):
        for delimiter in declared[1] if declared else sorted(",;\t|", key=line.count, reverse=True):
            reader = _reader(top[index:], delimiter)
            try:
                cells = next(reader)
            except csv.Error:
                continue
            if any(cells) and is_header([column_name(cell) for cell in cells]):
                end = index + reader.line_num
                body = text[sum(map(len, top[:end])) :]
                titles = (next(csv.reader([title], delimiter=delimiter)) for title in top[:index])
                above = _filled(islice(enumerate(titles, 1), bool(declared), None))
                return Table(file, tuple(cells), index + 1, delimiter, body, end + 1, above)
    return None


def table_of_rows(
    rows: NumberedRows, file: object, is_header: IsHeader, delimiter: str | None = None
) -> Table | None:
    """The table in rows that are already cells, as a worksheet's are, each with its number."""
    rows, above = iter(rows), list[tuple[int, Sequence[str]]]()
    for line, cells in islice(rows, _ROWS_ABOVE_HEADER):
        if any(cells) and is_header([column_name(cell) for cell in cells]):
            return Table(file, tuple(cells), line, delimiter, list(rows), 0, _filled(above))
        above.append((line, cells))
    return None


def _filled(rows: NumberedRows) -> list[Row]:
    tidy = (Row(line, [cell.strip() for cell in cells]) for line, cells in rows)
    return [row for row in tidy if any(row.cells)]


def refuse_too_wide(text: str, file: object) -> None:
    """Raise if the text is a table that has too many columns to be read."""
    if table := parse_table(text, file, lambda names: sum(map(bool, names)) > MAX_COLUMNS):
        cause = f"this has {len(table.header):,} columns, and the limit is {MAX_COLUMNS:,}"
        raise WhichkError(cause, "remove the columns that are not needed", file, table.header_line)
