"""Wording that the notes on any kind of input share."""

from collections.abc import Mapping, Sequence

Notes = Sequence[tuple[str, Sequence[str]]]
"""The remarks on each system, by its name."""


def some(names: Sequence[str], most: int) -> str:
    """The first few names, and how many more there are."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" * (len(names) > most))


def quoted_lines(texts: Mapping[int, str]) -> list[str]:
    """Each line's number with the start of its text, in order."""
    return [f'line {line} ("{text[:40]}")' for line, text in sorted(texts.items())]


def gathered(notes: Notes, of_all: str = "All: ") -> list[str]:
    """Each remark once, after the systems that it is about, or after `of_all`."""
    names: dict[str, list[str]] = {}
    for name, lines in notes:
        for line in lines:
            names.setdefault(line, []).append(name)
    return [
        of_all + line if len(about) == len(notes) else f"{some(about, 3)}: {line}"
        for line, about in names.items()
    ]
