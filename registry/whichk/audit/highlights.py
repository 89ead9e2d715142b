"""The words of a passage that state a fact. The gate's own test finds them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from whichk.audit.gate.statements import holds

Span = tuple[int, int]

_WORD = re.compile(r"[^\s,;:()\[\]\"|]+(?:,[0-9]{3})*(?<!\.)")
_AROUND = 110
"""How many characters on each side of a highlight are enough to judge it by."""
_WORTH_CUTTING = 400


def spans_of(text: str, facts: Mapping[str, Any]) -> list[Span]:
    """For each fact the fewest words that state it, and of several the nearest to the last."""
    words = [match.span() for match in _WORD.finditer(text)]
    spans: list[Span] = []
    for name, value in facts.items():
        found = [*_stating(text, words, name, value, "")] or [
            *_stating(text, words, name, value, text)
        ]
        near = spans[-1][0] if spans else 0
        if found:
            first, last = min(
                found, key=lambda run: (run[1] - run[0], abs(words[run[0]][0] - near))
            )
            spans.append((words[first][0], words[last][1]))
    return spans


def _stating(text: str, words: list[Span], name: str, value: Any, around: str) -> Iterator[Span]:
    """The first and the last word of each run that states a fact, and has no word to spare."""

    def states(first: int, last: int) -> bool:
        return holds(text[words[first][0] : words[last][1]], name, value, around)

    def ending(first: int) -> int:
        return bisect_left(range(len(words)), True, first, key=lambda at: states(first, at))

    def beginning(first: int, last: int) -> int:
        return (
            bisect_left(range(last + 1), True, first + 1, key=lambda at: not states(at, last)) - 1
        )

    first = 0
    while (last := ending(first)) < len(words):
        first = beginning(first, last)
        yield first, last
        first += 1


def pieces(text: str, spans: Iterable[Span]) -> list[str]:
    """The text, cut so that every second piece is one to highlight."""
    cuts = [0]
    for start, end in sorted(spans):
        if len(cuts) > 1 and not text[cuts[-1] : start].strip():
            cuts[-1] = max(cuts[-1], end)
        else:
            cuts += [start, end]
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def abridged(whole: list[str]) -> list[str] | None:
    """The pieces of a long text, less the words far from any highlight. None if none would go."""

    def cut(at: int, piece: str) -> str:
        if at % 2 or len(piece) <= _AROUND * (1 + (0 < at < len(whole) - 1)):
            return piece
        head = piece[:_AROUND].rsplit(" ", 1)[0] if at else ""
        tail = piece[-_AROUND:].split(" ", 1)[-1] if at < len(whole) - 1 else ""
        return " ".join(filter(None, (head, "…", tail)))

    if len(whole) == 1 or sum(map(len, whole)) <= _WORTH_CUTTING:
        return None
    short = [cut(at, piece) for at, piece in enumerate(whole)]
    return None if short == whole else short
