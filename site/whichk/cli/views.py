"""A report as words and tables, which the terminal and the site's pages each lay out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Prose:
    """A line or a paragraph. Only a terminal indents it."""

    text: str
    role: Literal["title", "heading", "plain", "aside"] = "plain"
    indent: int = 0


@dataclass(frozen=True)
class Tabular:
    """Cells as they are printed. The first of each row names it."""

    rows: Sequence[Sequence[str]]
    header: Sequence[str] = ()
    indent: int = 0


View = Iterator[Prose | Tabular]

GAP = Prose("")


def notes_view(notes: Sequence[str]) -> View:
    """The notes under their heading, if there are any."""
    if notes:
        yield Prose("Notes", "heading")
    yield from (Prose(note, indent=2) for note in notes)
