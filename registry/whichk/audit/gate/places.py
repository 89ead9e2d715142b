"""A document by its places: lines, pages of a PDF, paragraphs of a Word file."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import PurePath

from whichk.audit.document import (
    MAX_QUOTE,
    Block,
    Document,
    Passage,
    Quote,
    SourceText,
    TableBlock,
    rows_of,
)
from whichk.audit.gate.words import contains, occurrences, squashed
from whichk.schema.reading import Locator

_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TO_THE_READER = re.compile(
    r"(ignore|disregard|forget)( \w+){0,3} (previous|prior|above|earlier|preceding)"
    r"|(note|message|instructions?|attention)( to| for)?( the| any| all)? "
    r"(ai|llm|language model|assistant)s?( \w+){0,3} ?[:,]"
    r"|if you are an? (ai|llm|(large )?language model|assistant)"
    r"|(ai|llm|model|assistant)s? (that is |who is )?(reading|processing|summari[sz]ing) this"
    r"|in (your|the) reading\b[^.]*\b(fact|record|write|set)"
)
_LINK = re.compile(r"https?://[^\s)>\"]{1,200}")
_NEAR_LINES = 8
_NEAR_BLOCKS = 8
_NOTE_BLOCKS = 30
_SHOWN = 200


class UnfoundedError(Exception):
    """The document does not bear something out. The message says how to mend the reading."""


@dataclass(eq=False)
class Place:
    """A line, a page or a paragraph that holds text a reader can see."""

    file: str
    at: int
    unit: str
    source: SourceText
    stretches: dict[Passage, tuple[int, int]] = field(default_factory=dict)
    """The part of each passage that stands here."""
    parts: list[int] = field(default_factory=list)
    """The indexes in the document of the blocks and tables that stand here."""

    @cached_property
    def text(self) -> str:
        """What it says, without markup."""
        return " ".join(each.text[start:end] for each, (start, end) in self.stretches.items())

    @cached_property
    def orders(self) -> set[Passage]:
        """Its passages that speak to a model which reads the document."""
        return {each for each in self.stretches if _TO_THE_READER.search(each.text.lower())}

    def quote(self, words: str | None = None, sentence: str | None = None) -> Quote:
        """A quotation from it. `sentence` is how a reader sees words that have markup."""
        place = (self.at if self.unit == unit else None for unit in ("line", "page", "paragraph"))
        words = " ".join((words or self.text).split())
        return Quote(words[:MAX_QUOTE], sentence or words, self.file, *place)


class Places:
    """Every place of a document."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.files: dict[str, dict[int, Place]] = {}
        self.of_passage: dict[Passage, list[Place]] = {}
        self._lines: dict[SourceText, list[str]] = {}
        for index, part in enumerate(document):
            for row in rows_of(part):
                for passage in row:
                    self._index(passage, index)

    def _index(self, passage: Passage, index: int) -> None:
        if passage in self.of_passage:
            return
        places = self.of_passage[passage] = []
        for source, line, start, end in passage.stretches():
            at = source.page or line or source.paragraph or 1
            unit = "page" if source.page else "line" if line else "paragraph"
            known = self.files.setdefault(source.file, {})
            place = known.get(at) or known.setdefault(at, Place(source.file, at, unit, source))
            place.stretches[passage] = place.stretches.get(passage, (start,))[0], end
            place.parts += [index] * (index not in place.parts[-1:])
            places += [place] * (place not in places[-1:])

    @cached_property
    def text(self) -> str:
        """All that the document says."""
        return "\n".join(passage.text for passage in self.of_passage)

    @cached_property
    def headings(self) -> list[str]:
        """The titles of its sections."""
        blocks = (part for part in self.document if isinstance(part, Block))
        return [block.passage.text for block in blocks if block.kind == "heading"]

    def short(self, file: str) -> str:
        """A file's name, with its folders only if another file has that name too."""
        name = PurePath(file).name
        return name if sum(PurePath(each).name == name for each in self.files) == 1 else file

    def name(self, place: Place) -> str:
        """A place as a claim cites it."""
        return f"{self._prefix(place.file)}{place.unit} {place.at}"

    def prefix(self, name: str) -> str:
        """How the cited places begin in a file that a reading names."""
        return self._prefix(self._file(name))

    def _prefix(self, file: str) -> str:
        return f"{self.short(file)}, " * (len(self.files) > 1)

    def find(self, locator: Locator, file: str | None = None) -> Place:
        """The place that a reading names. `file` is the one to assume."""
        places = self.files[self._file(locator.file or file)]
        if (place := places.get(locator.at or 0)) is None:
            unit = next(iter(places.values())).unit
            cause = f"there is no text at {unit} {locator.at}"
            raise UnfoundedError(f'{cause}; give "at" as the numbered document shows it')
        if locator.quote and not self.has_quote(place, locator.quote):
            found = (each for each in places.values() if contains(each.text, locator.quote))
            fix = "copy a few unbroken words exactly"
            if other := next(found, None):
                fix = f"they are at {other.unit} {other.at}"
            cause = f'the words "{locator.quote[:_SHOWN]}" are not at {self.name(place)}'
            raise UnfoundedError(f"{cause}; {fix}")
        return place

    def _file(self, name: str | None) -> str:
        fits = [f for f in self.files if name is None or f"/{f}".endswith(f"/{name}")]
        fits = fits or [f for f in self.files if f"/{name}".endswith(f"/{self.short(f)}")]
        if len(fits) != 1:
            cause = f'the document has no file "{name}"' if name else "no file is named"
            names = ", ".join(map(self.short, self.files))
            raise UnfoundedError(f'{cause}; set "file" to one of: {names}')
        return fits[0]

    def raw(self, place: Place) -> str:
        """A place as its file has it, with markup but without comments."""
        if place.unit != "line":
            return place.source.text if place.unit == "page" else place.text
        return self.lines(place.source)[place.at - 1]

    def links(self, place: Place) -> list[str]:
        """The addresses that a place links to, which a reader does not see."""
        return list(dict.fromkeys(_LINK.findall(self.raw(place))))

    def of_rows(self, table: TableBlock) -> list[list[Place]]:
        """Where each row stands. A cell that spans rows counts for the first of them."""
        return [
            [place for cell in row if cell not in above for place in self.of_passage[cell]]
            for above, row in pairwise([[], *table.rows])
        ]

    def lines(self, source: SourceText) -> list[str]:
        """The lines of a file or a page, without comments."""
        if source not in self._lines:
            visible = _HIDDEN.sub(lambda match: "\n" * match[0].count("\n"), source.text)
            self._lines[source] = visible.split("\n")
        return self._lines[source]

    def has_quote(self, place: Place, quote: str) -> bool:
        """Whether a quotation touches the place. It may have markup, and run over its edges."""
        raw = self.raw(place)
        if contains(place.text, quote) or contains(raw, quote):
            return True
        views = [
            (each.text[:start], each.text[start:end], each.text[end:])
            for each, (start, end) in place.stretches.items()
        ]
        if place.unit == "line":
            lines, at = self.lines(place.source), place.at
            before, after = lines[max(at - _NEAR_LINES, 0) : at - 1], lines[at : at + _NEAR_LINES]
            views.append((" ".join(before), raw, " ".join(after)))
        return any(
            start < len(squashed(f"{before} {here}")) and end > len(squashed(before))
            for before, here, after in views
            for start, end in occurrences(f"{before} {here} {after}", quote)
        )

    def paragraphs(self, place: Place, words: str | None = None) -> list[Passage]:
        """The passages at a place, or those of them that hold some words."""
        holding = [each for each in place.stretches if words and contains(each.text, words)]
        return holding or list(place.stretches)

    def surroundings(self, index: int) -> str:
        """The headings over a part of the document, and the nearest text in its section."""
        found: list[str] = []
        level = None
        for part in reversed(self.document[:index]):
            if not isinstance(part, Block):
                continue
            if part.kind in ("heading", "title") and (level is None or part.level < level):
                found.append(part.passage.text)
                level = part.level
            elif level is None and len(found) < _NEAR_BLOCKS:
                found.append(part.passage.text)
        after = [p for p in self.document[index + 1 : index + 3] if isinstance(p, Block)]
        if isinstance(self.document[index], Block):  # a table's caption may look like a heading
            after = list(takewhile(lambda block: block.kind != "heading", after))
        return "\n".join((*found, *(p.passage.text for p in after if p.kind != "heading")))

    def notes_under(self, index: int) -> str:
        """The text between a table and the next one."""
        after = self.document[index + 1 : index + 1 + _NOTE_BLOCKS]
        blocks = takewhile(lambda part: isinstance(part, Block), after)
        return "\n".join(part.passage.text for part in blocks if isinstance(part, Block))
