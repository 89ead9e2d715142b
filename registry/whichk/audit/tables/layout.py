"""From rows of cells to figures that know their labels: headings, groups, spans and sub-rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import dropwhile

from whichk.audit.document import Passage, Quote, TableBlock
from whichk.audit.tables.cells import Printed, figures_in, marks_in, unmarked

_MOST_HEADINGS = 5
_A_RELEASE = re.compile(r"[1-9]\.[0-9] [A-Z][a-z]")
_BLANKS = ("", "-", "--", "---", "–", "—", "/", "n/a", "na", "x")


@dataclass(frozen=True)
class FigureCell:
    """A cell that holds one figure or several."""

    printed: tuple[Printed, ...]
    row: tuple[str, ...]
    """The cells of its row that hold words, from the left, with those that span it from above."""
    column: tuple[str, ...]
    """The headings of its column, from the top."""
    group: str
    """The last row above it that only names a group of rows."""
    marks: tuple[str, ...]
    """The footnote marks on its labels. Those on a figure are in `printed`."""
    share: bool
    """Whether its bare numbers are out of 1 and not out of 100, going by its neighbours."""
    position: tuple[int, int]
    """Its row and column in the table's block."""
    passage: Passage

    @cached_property
    def quote(self) -> Quote:
        """The cell as its source has it, with its place."""
        return self.passage.whole()


@dataclass(frozen=True)
class FigureTable:
    """The figures of a table."""

    cells: tuple[FigureCell, ...]
    corner: tuple[str, ...]
    """The headings above the labels of the rows, as "Model" or "Benchmark (Metric)"."""
    caption: Passage | None
    block: TableBlock


class _Row:
    def __init__(self, number: int, cells: list[Passage], width: int) -> None:
        self.number, self.cells = number, [*cells, *[Passage()] * (width - len(cells))]
        self.figures = {
            column: found
            for column, cell in enumerate(cells)
            if column and cell is not cells[column - 1] and (found := figures_in(cell.text))
        }

    @property
    def scored(self) -> bool:
        """Whether it holds a number that no heading would: decimals, but not as in "1.5 Pro"."""
        return any(
            not (found[0].text.isdigit() or _A_RELEASE.match(self.cells[column].text))
            for column, found in self.figures.items()
        )

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(c.text for c in self.cells if c.text.lower() not in _BLANKS))

    @property
    def unfilled(self) -> int:
        return next((count for count, cell in enumerate(reversed(self.cells)) if cell), 0)


def table_of(block: TableBlock, caption: Passage | None = None) -> FigureTable:
    """The figures of a block of rows. A table of words has none."""
    cells, corner = _layout(block)
    return FigureTable(cells, corner, caption, block)


@lru_cache(maxsize=256)
def _layout(block: TableBlock) -> tuple[tuple[FigureCell, ...], tuple[str, ...]]:
    width = max(map(len, block.rows), default=0)
    rows = [
        _Row(number, line, width)
        for number, cells in enumerate(block.rows)
        for line in _sub_rows(cells)
    ]
    rows = _realigned(list(dropwhile(lambda row: row.cells[0] is row.cells[-1], rows)), width)
    firsts = Counter(min(row.figures) for row in rows if row.scored)
    firsts = firsts or Counter(min(row.figures) for row in rows if row.figures)
    if not firsts:
        return (), ()
    first = firsts.most_common(1)[0][0]
    headings = _headings(rows, first)
    corner = _labels([cell for row in headings for cell in row.cells[:first]])
    return tuple(_cells(rows[len(headings) :], headings, first)), corner


def _sub_rows(cells: list[Passage]) -> list[list[Passage]]:
    """A row whose cells each list a figure a line, beside as many labels, is several rows."""
    lines = [cell.lines() for cell in cells]
    listed = {len(each) for each in lines if all(figures_in(line.text) for line in each) and each}
    count = max(listed, default=1)
    labelled = any(len(each) == count and not figures_in(each[0].text) for each in lines)
    if count == 1 or not labelled:
        return [cells]
    return [
        [
            each[at] if len(each) == count else Passage() if figures_in(cell.text) else cell
            for cell, each in zip(cells, lines, strict=True)
        ]
        for at in range(count)
    ]


def _realigned(rows: list[_Row], width: int) -> list[_Row]:
    """Where a cell that spanned rows was lost in conversion, the rows below it slid left."""
    full = {min(row.figures) for row in rows if row.scored and not row.unfilled}
    return [
        _Row(row.number, [*[Passage()] * row.unfilled, *row.cells[: -row.unfilled]], width)
        if row.figures and row.unfilled and min(row.figures) + row.unfilled == min(full, default=0)
        else row
        for row in rows
    ]


def _headings(rows: list[_Row], first: int) -> list[_Row]:
    """The first row, and those below it while they have no label or columns are still alike."""
    headings: list[_Row] = []
    for row in rows[:_MOST_HEADINGS]:
        names = [_labels(_above(headings, column)) for column in range(first, len(row.cells))]
        alike = len(set(names)) < len(names) or not all(names)
        group = headings and len(row.words) == 1 and any(row.cells[:first]) and any(names)
        scores = row.scored and 2 * len(row.figures) >= len(_labels(row.cells[first:]))  # "95% CI"
        if scores or group or (any(row.cells[:first]) and not alike):
            break
        headings.append(row)
    return headings


def _above(headings: list[_Row], column: int) -> tuple[Passage, ...]:
    """The cells over a column. In an upper row, a heading also covers the blanks to its right."""
    return tuple(
        cell
        for row in headings
        for reach in [row.cells[column : 0 if row is not headings[-1] else column - 1 : -1]]
        if (cell := next(filter(None, reach), None))
    )


def _labels(cells: Iterable[Passage]) -> tuple[str, ...]:
    labels = (unmarked(cell.text[:300]) for cell in cells)
    return tuple(dict.fromkeys(label for label in labels if label.lower() not in _BLANKS))


def _cells(body: list[_Row], headings: list[_Row], first: int) -> Iterator[FigureCell]:
    group, spanning = Passage(), [Passage()] * first
    columns = {column for row in body for column in row.figures}
    shares = {c for c in columns if _are_shares([r.figures[c] for r in body if c in r.figures])}
    for row in body:
        if not row.figures:
            if len(row.words) == 1 and (
                row.cells[0] is row.cells[-1] or not any(row.cells[first:])
            ):
                group, spanning = next(filter(None, row.cells)), [Passage()] * first
            elif headings and _heads_again(row, headings, first):
                headings, group = [row], Passage()
            continue
        blanks = next((at for at, cell in enumerate(row.cells[:first]) if cell), first)
        spanning = [*spanning[:blanks], *row.cells[blanks:first]]
        words = [cell for at, cell in enumerate(spanning) if at not in row.figures]
        labels, in_shares = _labels(words), _are_shares(list(row.figures.values()))
        for column, printed in row.figures.items():
            above = _above(headings, column)
            marks = (mark for cell in (group, *words, *above) for mark in marks_in(cell.text))
            yield FigureCell(
                printed,
                labels,
                _labels(above),
                unmarked(group.text[:300]),
                tuple(dict.fromkeys(marks)),
                column in shares or (in_shares and len(row.figures) > 1) or _is_a_share(printed),
                (row.number, column),
                row.cells[column],
            )


def _heads_again(row: _Row, headings: list[_Row], first: int) -> bool:
    """Whether a row of words starts a second table under the first, with its own columns."""
    corner = _labels([cell for heading in headings for cell in heading.cells[:first]])
    named = len(_labels(row.cells[first:])) == len(row.cells) - first
    return named and set(_labels(row.cells[:first])) <= set(corner)


def _is_a_share(cell: tuple[Printed, ...]) -> bool:
    """Nobody gives a percentage below 1 to three places."""
    return bool(re.fullmatch(r"0?\.[0-9]{3,}", cell[0].text))


def _are_shares(cells: list[tuple[Printed, ...]]) -> bool:
    numbers = [cell[0] for cell in cells if cell[0].number is not None]
    exact = any(len(each.text.partition(".")[2]) > 1 for each in numbers)
    return exact and all((each.number or 0) <= 1 and "%" not in each.text for each in numbers)
