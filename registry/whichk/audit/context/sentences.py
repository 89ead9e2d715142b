"""Sentences: the unit in which everything is looked for. A table's row counts as one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from whichk.audit.captions import caption_beside
from whichk.audit.context.sections import Outline, Section
from whichk.audit.document import (
    RUN_IN,
    Block,
    Document,
    Passage,
    Quote,
    TableBlock,
    lowered,
    rows_of,
)

LONGEST = 700
"""Longer sentences are cut, which keeps every pattern's work bounded and the whole linear."""

_END = re.compile(r"""[.!?][)"']* (?=(?:• )?[(\["'`]?[A-Z0-9τ])""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|al|vs|cf|Figs?|Tab|Sec|Eq|App|No|Avg|Acc|approx|resp|[Tt]emp|ver)"
    r"|\b[A-Z])\.$"
)
_LEAD = re.compile(
    r"(?:[A-Z][\w&/-]*+)(?: [\w&/-]++){0,4}?(?=[.:] |\.$| (?:We|The|For|To|In|All) )"
)
_VERB = re.compile(r"\b(?:[Ww]e|is|are|was|were|has|have|[Ii]t|[Tt]his)\b")
_FIGURE = re.compile(r"[~≈]?[0-9]{1,3}+(?:\.[0-9]++(?![A-Za-z])| ?[%/]|$)")
_SCORE = re.compile(r"[|:] (?:[1-9][0-9]\.[0-9]{1,2}(?![.\w])|0\.[0-9]{3}\b|[0-9.]{1,5} ?%)")
_LONG_CELL = 300
_MOST_RIVALS = 60
_NO_LABEL = re.compile(
    r"(values?|settings?|results?|description|details?|config\w*|eval\w*|test\w*|inference|)",
    re.IGNORECASE,
)
_OTHER_RUN = re.compile(r"(train(ing)?|sft|rl|default( value)?|recommended)", re.IGNORECASE)


@dataclass(eq=False, slots=True, weakref_slot=True)
class Sentence:
    """A sentence, a heading, a row of a table or a stretch of a listing."""

    text: str
    kind: Literal["title", "heading", "paragraph", "item", "caption", "code", "row"]
    section: Section
    passage: Passage
    start: int
    previous: "Sentence | None" = field(repr=False)
    """What it is read after: the sentence before, its list's opening, or its caption."""
    index: int = 0
    rivals: Sequence["Sentence"] = field(default=(), repr=False)
    """For a row of scores, the first rows of its table."""
    lowered: str = field(init=False, repr=False)
    """The text in lower case, character for character."""

    def __post_init__(self) -> None:
        self.lowered = lowered(self.text)

    def quote(self, focus: int = 0) -> Quote:
        """The source's own words, located at the character `focus` of this sentence."""
        return self.passage.quote(self.start, self.start + len(self.text), self.start + focus)

    def shares_a_document(self, other: "Sentence") -> bool:
        """False for two that stand in separate documents of a folder."""
        return self.section.path[-1] is other.section.path[-1]

    def earlier(self, most: int) -> Iterator["Sentence"]:
        """The sentences that it is read after, the nearest first."""
        sentence = self.previous
        for _ in range(most):
            if sentence is None:
                return
            yield sentence
            sentence = sentence.previous


@dataclass(eq=False, slots=True)
class HeadedTable:
    """A table with its headings told from its body."""

    table: TableBlock
    headings: int
    """How many rows are headings."""
    caption: Sentence | None
    rows: list[Sentence]
    """A sentence for each row of the table."""

    def above(self, column: int) -> list[str]:
        """The headings of a column, from the top."""
        rows = [row for row in self.table.rows[: self.headings] if row[0] is not row[-1]]
        return list(
            dict.fromkeys(row[column].text[:200].strip() for row in rows if column < len(row))
        )


class Splitter:
    """Splits a document into `sentences` and `grids`."""

    def __init__(self, document: Document) -> None:
        self.sentences: list[Sentence] = []
        self.grids: list[HeadedTable] = []
        self._outline, self._work = Outline(), ""
        self._opening: Sentence | None = None
        self._title = _title_among_headings(document)
        self._captions: dict[int, list[Sentence]] = {}
        captions = {id(part.caption) for part in document if isinstance(part, TableBlock)}
        for index, part in enumerate(document):
            self._follow_work(part)
            if isinstance(part, TableBlock):
                self._table(part, caption_beside(document, index))
            elif id(part.passage) not in captions and not _beside_table(document, index):
                self._block(part)

    def _add(self, like: Sentence) -> Sentence:
        like.index = len(self.sentences)
        self.sentences.append(like)
        return like

    def _block(self, block: Block) -> list[Sentence]:
        text = block.passage.text
        if block.kind in ("heading", "title"):
            titular = block.kind == "title" or block is self._title
            self._outline.enter(text[:200], block.level, titular=titular)
            self._opening = None
        section = self._outline.current
        if block.kind != "code" and (lead := _lead(text)):
            section = Section(lead, RUN_IN, section)
        previous = self._opening if block.kind in ("item", "code") else None
        added = []
        for start, end in _spans(text, prose=block.kind != "code"):
            previous = Sentence(
                text[start:end], block.kind, section, block.passage, start, previous
            )
            added.append(self._add(previous))
        if block.kind == "paragraph":
            self._opening = previous
        return added

    def _follow_work(self, part: Block | TableBlock) -> None:
        """Each document of a folder has its own outline. The files of a LaTeX project share one."""
        work = next((each.work for row in rows_of(part) for each in row if each), self._work)
        if work != self._work:
            self._outline, self._work, self._opening = Outline(), work, None

    def _table(self, table: TableBlock, beside: Passage | None) -> None:
        caption = self._opening
        if passage := table.caption or beside:
            if id(passage) not in self._captions:
                self._captions[id(passage)] = self._block(Block("caption", passage))
            caption = next(iter(self._captions[id(passage)]), None)
        grid = HeadedTable(table, _headings(table), caption, [])
        width = max(map(len, table.rows), default=0)
        labels = [" ".join(grid.above(c))[:60] for c in range(width)]
        for number, cells in enumerate(table.rows):
            row = _row(cells, labels if number >= grid.headings else [""] * width)
            section = self._outline.current
            grid.rows.append(
                self._add(Sentence(row.text[:LONGEST], "row", section, row, 0, caption))
            )
        body = grid.rows[grid.headings :]
        rivals = [row for row in body if _SCORE.search(row.text)]
        for scores in rivals if len(rivals) > 1 and width > 2 else ():
            scores.rivals = rivals[:_MOST_RIVALS]
        self.grids.append(grid)
        cells_of_prose = {
            id(c): c for cells in table.rows for c in cells if len(c.text) > _LONG_CELL
        }
        for cell in cells_of_prose.values():  # a row keeps only the start of such a cell
            self._block(Block("paragraph", cell))


def _title_among_headings(document: Document) -> Block | None:
    """A first heading that is really the title, as a README's is."""
    headings = [part for part in document if isinstance(part, Block) and part.kind == "heading"]
    if not headings or headings[0].level != 1 or headings[0].passage.text[0].isdigit():
        return None
    alone = all(heading.level > 1 for heading in headings[1:])
    opens = document[0] is headings[0]
    long = len(headings[0].passage.text.split()) > 2
    return headings[0] if long or (alone and opens) else None


def _spans(text: str, *, prose: bool) -> Iterator[tuple[int, int]]:
    ends = [
        end.end() - 1
        for end in (_END.finditer(text) if prose else ())
        if not _ABBREVIATION.search(text, max(end.start() - 7, 0), end.start() + 1)
    ]
    start = 0
    for end in (*ends, len(text)):
        while end - start > LONGEST:
            cut = max(text.rfind(" ", start + LONGEST // 2, start + LONGEST), start + LONGEST // 2)
            yield start, cut
            start = cut
        if start < end:
            yield start, end
        start = end + 1


def _lead(text: str) -> str | None:
    """The few words that open a paragraph as its heading, as "Training set-up." does."""
    lead = _LEAD.match(text.lstrip("•◦▪*–- ")[:80])
    return lead[0] if lead and not _VERB.search(lead[0]) else None


def _beside_table(document: Document, index: int) -> bool:
    """Whether this is a caption that will be read with its table."""
    block = document[index]
    return isinstance(block, Block) and any(
        0 <= at < len(document)
        and isinstance(table := document[at], TableBlock)
        and not table.caption
        and caption_beside(document, at) is block.passage
        for at in (index - 1, index + 1)
    )


def _headings(table: TableBlock) -> int:
    """How many of the first rows hold no figures. In a table of words, that is the first alone."""
    for count, row in enumerate(table.rows[:5]):
        if any(_FIGURE.match(cell.text) for cell in row[1:]):
            wordy = count > 1 and len(row) <= 2
            return 1 if wordy else count
    return int(len(table.rows[0]) > 2 or bool(_NO_LABEL.fullmatch(table.rows[0][-1].text[:40])))


def _row(cells: list[Passage], labels: list[str]) -> Passage:
    """A row as "first cell | heading: cell | …", without columns that are about other runs."""
    row, last = Passage(), None
    for cell, label in zip(cells, labels, strict=False):
        if cell and cell is not last and not _OTHER_RUN.fullmatch(label):
            named = "" if _NO_LABEL.fullmatch(label) else f"{label}: "
            row.extend(cell, f" | {named}" if row else named if len(cells) > 2 else "", _LONG_CELL)
            if len(row.text) > LONGEST:
                break
        last = cell
    return row
