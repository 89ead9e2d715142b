"""Whether the wording of a sentence plainly gives a figure to another benchmark or model.

Running text says it in many ways, so only a few that leave no doubt are held against a reading.
"""

import re
from itertools import pairwise, takewhile

from whichk.audit.context.names import models
from whichk.audit.context.owners import same_model
from whichk.audit.document import Block, Document
from whichk.audit.gate.names import NameMatcher
from whichk.audit.gate.statements import SENTENCE_END

_FIGURE = r"[0-9]+(?:\.[0-9]+)?%"
_REST = rf"%?(?: to {_FIGURE}|, [+-]{_FIGURE})?\)?"
_ON = re.compile(rf"{_REST} on (?:the )?([^,;%]{{1,40}}?)(?=[,;]|\.(?!\d)| and | \(|$)")
_IN_A_PART = re.compile(rf"{_REST} [io]n the (?:\w+ ){{0,2}}?(\w+) (?:domain|subset|split)")
_BRACKETED = re.compile(r"((?:[^\s,;()%]+ ){1,3})\($")
_LIST = re.compile(rf"{_FIGURE}(?:(?:,? and|,) {_FIGURE})+")
_AND = re.compile(r",? and |, ")
_SCORES = re.compile(r" (?:\(|(?:scor|achiev)e[sd]? |is |at )")
_MOST_CELLS = 40
_LONGEST_CELL = 60


def other_benchmark(names: NameMatcher, benchmark: str, text: str, at: re.Match[str]) -> str | None:
    """The words that give the figure `at` of a paragraph to another benchmark, if any do."""
    beside = _ON.match(text, at.end()) or _BRACKETED.search(text[: at.start()][-80:])
    if beside and names.names_another("benchmark", benchmark, beside[1]):
        return beside[1].strip()
    known, part = names.catalogue.find(benchmark), _IN_A_PART.match(text, at.end())
    if known and known.subset and part:
        return None if known.benchmark.subset(part[1]) in (None, known.subset) else part[1]
    start, end = _sentence(text, at)
    has_its_own = any(
        "%" in each and names.holds("benchmark", benchmark, each)
        for each in SENTENCE_END.split(text)
    )
    elsewhere = has_its_own and names.names_another("benchmark", benchmark, text[start:end])
    return text[start:end][:80] if elsewhere else None


def flattened_row(names: NameMatcher, document: Document, index: int) -> str | None:
    """The benchmark and subset over a figure, in a table that was copied one cell a paragraph."""
    blocks = reversed(document[max(index - _MOST_CELLS, 0) : index + 1])
    texts = (part.passage.text if isinstance(part, Block) else "" for part in blocks)
    match list(takewhile(lambda text: 0 < len(text) <= _LONGEST_CELL, texts)):
        case [figure, subset, *above] if not _has_words(figure):
            name = next((each for each in above if names.named("benchmark", each)), None)
            # Two labels in a row head columns, and either may be this figure's.
            if name and (above[0] == name or not _has_words(above[0])):
                known = names.catalogue.find(row := f"{name} {subset}")
                return row if _has_words(subset) and known and known.subset else None
    return None


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def other_model(model: str, text: str, at: re.Match[str]) -> str | None:
    """The model that the figure `at` is given to, if the paragraph gives this one another."""
    owner = _owner(text, at.start())
    if not owner or not models(model) or same_model(owner, model):
        return None
    owners = (_owner(text, each.start()) for each in re.finditer(_FIGURE, text))
    return owner if any(each and same_model(each, model) for each in owners) else None


def _owner(text: str, start: int) -> str | None:
    """As in "A (70%)", "A scores 70%", "70% for A" and "70% and 60% for A and B"."""
    named = models(text)
    listed = next((m for m in _LIST.finditer(text) if m.start() <= start < m.end()), None)
    figure = listed or re.compile(_FIGURE).match(text, start)
    if figure is None:
        return None
    after = [m for m in named if m.start() > figure.end()]
    if after and text[figure.end() : after[0].start()] == " for ":
        gaps = [text[a.end() : b.start()] for a, b in pairwise(after)]
        count = 1 + next((n for n, gap in enumerate(gaps) if not _AND.fullmatch(gap)), len(gaps))
        paired = count == figure[0].count("%")
        return after[text.count("%", figure.start(), start)][0] if paired else None
    before = next((m for m in reversed(named) if m.end() < start), None)
    alone = not listed and not text.startswith(" vs", figure.end())
    return before[0] if before and alone and _SCORES.fullmatch(text, before.end(), start) else None


def _sentence(text: str, at: re.Match[str]) -> tuple[int, int]:
    start = max((m.end() for m in SENTENCE_END.finditer(text) if m.end() <= at.start()), default=0)
    end = SENTENCE_END.search(text, at.end())
    return start, end.start() if end else len(text)
