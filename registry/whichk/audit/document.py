"""What every reader makes of a manuscript: blocks of plain text that know where they came from."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

MAX_QUOTE = 400
_FEW_WORDS = 40
_MAX_MARKUP = 200  # a longer gap between two runs is a comment or a float, not inline markup

_WORDS = re.compile(r"\S++(?:\s\S++)*+")
_PIECES = re.compile(r"[\x00-\x7f‘’“”–—•±×−]+|.")
_SET_APART = re.compile("[¨´ˆ˜\U0001d400-\U0001d7ff]")
_RAISED_POINT = re.compile(r"(?<=[0-9])·(?=[0-9])(?!10\^)")
_UNUSUAL = re.compile(r"[^ -~]")
_SPELT = {
    **dict.fromkeys("‐‑‒−", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("\u00ad\u200b\ufeff", ""),
    **dict.fromkeys("ˆ∧", "^"),
    "∗": "*",
    **{raised: f"^{digit}" for digit, raised in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
}


@dataclass(eq=False)
class SourceText:
    """The text of one file, or of one page of a PDF."""

    file: str
    text: str
    page: int | None = None
    has_lines: bool = True
    root: str | None = field(default=None, kw_only=True)
    """The main file of the LaTeX project that includes it."""
    paragraph: int | None = field(default=None, init=False)
    """Its number, where a file has neither lines nor pages. See `number_paragraphs`."""

    def line_at(self, offset: int) -> int | None:
        """The line that holds an offset, in formats whose lines an author can go to."""
        return bisect_right(self._line_starts, offset) if self.has_lines else None

    def edges(self, offset: int) -> tuple[float, float]:
        """Where a character begins and ends across the page. In plain text, that is its column."""
        column = offset - self._line_starts[bisect_right(self._line_starts, offset) - 1]
        return column, column + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]


class Line(NamedTuple):
    """A line, or one column's part of it."""

    source: SourceText
    start: int
    text: str
    apart: bool = False


@dataclass(frozen=True, slots=True)
class Quote:
    """A passage exactly as its source has it, markup included, with whitespace folded."""

    text: str
    sentence: str
    """The same passage as a reader sees it."""
    file: str
    line: int | None = None
    page: int | None = None
    paragraph: int | None = None

    @property
    def at(self) -> int:
        """The number by which a reading gives its place."""
        return self.page or self.line or self.paragraph or 1

    @property
    def place(self) -> str:
        """Where it is, as in `paper.tex:12` or `paper.pdf, page 3`."""
        if self.page:
            return f"{self.file}, page {self.page}"
        if self.paragraph:
            return f"{self.file}, paragraph {self.paragraph}"
        return f"{self.file}:{self.line}" if self.line else self.file

    @property
    def short_place(self) -> str:
        """The same without folders."""
        return self.place.replace(self.file, self.file.rpartition("/")[2], 1)


class _Run(NamedTuple):
    at: int
    length: int
    source: SourceText
    start: int
    end: int
    apart: bool

    def offset(self, at: int, *, closing: bool = False) -> int:
        if self.length == self.end - self.start:
            return self.start + min(max(at - self.at, 0), self.length)
        return self.end if closing else self.start

    def adjoins(self, later: "_Run") -> bool:
        near = abs(later.start - self.end) <= _MAX_MARKUP
        return later.source is self.source and near and not later.apart


class Passage:
    """Plain text, written piece by piece, in which every character can be traced to its source."""

    __slots__ = ("_breaks", "_length", "_parts", "_runs", "_space")

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._runs: list[_Run] = []
        self._breaks: list[int] = []
        self._length = 0
        self._space = False

    def __bool__(self) -> bool:
        return bool(self._runs)

    @property
    def text(self) -> str:
        """The text, with single spaces and with look-alike characters made plain."""
        if len(self._parts) != 1:
            self._parts = ["".join(self._parts)]
        return self._parts[0]

    @property
    def work(self) -> str:
        """The main file of the paper, post or card that it is from. A folder may hold several."""
        source = self._runs[0].source
        return source.root or source.file

    def copy(self, source: SourceText, start: int, end: int, *, apart: bool = False) -> None:
        """Add the source's own characters. `apart` says that other text lies before them."""
        reached = start
        for words in _WORDS.finditer(source.text, start, end):
            self._space |= words.start() > reached
            reached = words.end()
            # A character whose plain form is longer or shorter gets a run of its own.
            for piece in (
                (words,) if words[0].isascii() else _PIECES.finditer(source.text, *words.span())
            ):
                point = _RAISED_POINT.match(source.text, piece.start())
                self.put("." if point else piece[0], source, *piece.span(), apart=apart)
                apart = False
        self._space |= reached < end

    def put(
        self, text: str, source: SourceText, start: int, end: int, *, apart: bool = False
    ) -> None:
        """Add text that stands for a stretch of the source, as a macro's meaning does."""
        if not (text := _UNUSUAL.sub(_plain, text.replace("\n", " "))):
            return
        if self._space and self._runs:
            self._parts.append(" ")
            self._length += 1
        self._parts.append(text)
        self._runs.append(_Run(self._length, len(text), source, start, end, apart))
        self._length += len(text)
        self._space = False

    def space(self) -> None:
        """End a word."""
        self._space = True

    def new_line(self) -> None:
        """End a word and a line. In a cell, a line may be a row of its own."""
        self._space = True
        self._breaks.append(len(self._runs))

    def lines(self) -> list["Passage"]:
        """Its lines that hold any text."""
        if not self._breaks:
            return [self] if self else []
        lines = []
        for first, last in pairwise((0, *self._breaks, len(self._runs))):
            if runs := self._runs[first:last]:
                lines.append(line := Passage())
                line._parts = [self.text[runs[0].at : runs[-1].at + runs[-1].length]]
                line._runs = [run._replace(at=run.at - runs[0].at) for run in runs]
                line._length = len(line.text)
        return lines

    def stretches(self) -> Iterator[tuple[SourceText, int | None, int, int]]:
        """Its pieces, each with the source and the line that it is from, its start and its end."""
        for run in self._runs:
            copied = run.length == run.end - run.start
            at = 0
            for piece in run.source.text[run.start : run.end].split("\n") if copied else [""]:
                end = at + len(piece) if copied else run.length
                yield run.source, run.source.line_at(run.start + at), run.at + at, run.at + end
                at = end + 1

    def whole(self) -> Quote:
        """All of it, as far as that stands unbroken in the source."""
        return self.quote(0, self._length, 0)

    def extend(self, other: "Passage", prefix: str, most: int) -> None:
        """Add the start of another passage, after words of our own that no quotation will hold."""
        text = other.text[:most]
        self._parts += [prefix, text]
        self._length += len(prefix)
        for run in takewhile(lambda run: run.at < most, other._runs):
            cut = max(run.at + run.length - most, 0) if run.length == run.end - run.start else 0
            moved = {"at": run.at + self._length, "length": run.length - cut, "end": run.end - cut}
            self._runs.append(_Run(source=run.source, start=run.start, apart=run.apart, **moved))
        self._length += len(text)

    def quote(self, start: int, end: int, focus: int) -> Quote:
        """As much of `start:end` as stands unbroken in the source around the character `focus`."""
        runs = self._runs
        first = last = max(bisect_right(runs, focus, key=lambda run: run.at) - 1, 0)
        if focus >= runs[first].at + runs[first].length and first + 1 < len(runs):
            first = last = first + 1
        source, centre = runs[first].source, runs[first].offset(focus)
        while first and runs[first].at > start and runs[first - 1].adjoins(runs[first]):
            if runs[first - 1].at + runs[first - 1].length <= start:
                break
            first -= 1
        while last + 1 < len(runs) and runs[last + 1].at < end:
            if not runs[last].adjoins(runs[last + 1]):
                break
            last += 1
        low = min(runs[first].offset(start), centre)
        high = max(runs[last].offset(end, closing=True), centre + 1)
        if source.page:
            low, high = _searchable(source.text, low, high, centre)
        cut = max(low, min(centre - MAX_QUOTE // 2, high - MAX_QUOTE))
        words = source.text[cut : min(high, cut + MAX_QUOTE)].split()
        words = words[cut > low : len(words) - (cut + MAX_QUOTE < high)] or words
        sentence = self.text[start:end]
        place = source.line_at(centre), source.page, source.paragraph
        return Quote(" ".join(words), sentence, source.file, *place)


def _searchable(text: str, low: int, high: int, centre: int) -> tuple[int, int]:
    """Leave out loose accents and mathematical letters, which PDF viewers space differently."""
    odd = [match.start() for match in _SET_APART.finditer(text, low, high)]
    start = max((at + 1 for at in odd if at < centre), default=low)
    end = min((text.rfind(" ", low, at - 1) for at in odd if at > centre), default=high)
    return (start, end) if end - start >= _FEW_WORDS and end > centre else (low, high)


def lowered(text: str) -> str:
    """Lower case, character for character: "İ" alone would become two."""
    return text.replace("İ", "I").lower()


def _plain(match: re.Match[str]) -> str:
    char = match[0]
    return " " if char.isspace() else _SPELT.get(char, unicodedata.normalize("NFKC", char))


Kind = Literal["title", "heading", "paragraph", "item", "caption", "code"]

RUN_IN = 9
"""The level of a heading that only opens a paragraph."""


@dataclass(slots=True)
class Block:
    """A heading, a paragraph, an item of a list, a caption or a listing."""

    kind: Kind
    passage: Passage
    level: int = 0


@dataclass(slots=True, eq=False)
class TableBlock:
    """Rows of cells. A cell that spans columns or rows is repeated in each of them."""

    rows: list[list[Passage]] = field(default_factory=list)
    caption: Passage | None = None


Document = list[Block | TableBlock]


def rows_of(part: Block | TableBlock) -> list[list[Passage]]:
    """A block's one passage, or a table's caption and then its rows."""
    if isinstance(part, Block):
        return [[part.passage]]
    return ([[part.caption]] if part.caption else []) + part.rows


def number_paragraphs(document: Document) -> Document:
    """Give text without lines or pages the number of the block or row in which it first stands."""
    rows = list(enumerate((row for part in document for row in rows_of(part)), 1))
    for number, row in reversed(rows):
        for run in (run for passage in row for run in passage._runs):
            if not (run.source.has_lines or run.source.page):
                run.source.paragraph = number
    return document
