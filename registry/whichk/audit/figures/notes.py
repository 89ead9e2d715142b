"""Footnotes: the sentences that a mark on a table's cell or label refers to."""

import re
from functools import lru_cache

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.sentences import HeadedTable, Sentence
from whichk.audit.tables.cells import SIGN

_OPENS = re.compile(
    rf"(?:Notes?: ?)?(?:\^?({SIGN})|\[\^?(\w{{1,20}})\]|\^(\w{{1,2}})|([1-9]) ?(?=[A-Z]))"
)
_EXPLAINS = re.compile(
    rf"""(?:marked|denoted|indicated) (?:\w+ ){{1,3}}["'(^]*({SIGN})"""
    rf"""|({SIGN})["')]? ?(?::|indicat|denot|mean|mark|represent|refer)"""
)
_REACH = 60


def mark_of(sentence: Sentence) -> str | None:
    """The mark that a sentence opens with, or that it explains."""
    found = _OPENS.match(sentence.text) or _EXPLAINS.search(sentence.text)
    return found[found.lastindex or 0] if found and sentence.kind != "heading" else None


@lru_cache(maxsize=8)
def notes_of(grid: HeadedTable, manuscript: Manuscript) -> dict[str, list[Sentence]]:
    """For each mark, the first note in the table's caption or soon after the table."""
    first = grid.caption if grid.caption and grid.caption.kind == "caption" else grid.rows[0]
    last = grid.rows[-1].index
    notes: dict[str, list[Sentence]] = {}
    note: list[Sentence] = []
    for sentence in manuscript.sentences[first.index : last + _REACH]:
        if sentence.kind == "row":
            continue
        if (mark := mark_of(sentence)) is not None:
            note = [sentence]
            notes.setdefault(mark, note)
        elif note and sentence.passage is note[0].passage:
            note.append(sentence)
    return notes
