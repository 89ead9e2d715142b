"""What one cell holds: its figures, the words beside them, and its footnote marks."""

import re
from functools import lru_cache
from typing import NamedTuple

from whichk.schema.figures import Figure

SIGN = r"\*+|[†‡§¶♦◊⋆]+"
"""A footnote's mark that is no number or letter."""

_MARK = re.compile(
    rf"{SIGN}|\[\^?\w{{1,2}}\]|\[\^\w+\]|(?<![Pp]ass)(?<![τu])\^\w{{1,2}}\b|\^(?!\w)"
)
_NUMBER = re.compile(
    r"(?<![\w.,@^$€£+±↑↓=#-])(?<![±↑↓$] )(?<!\+/- )(?:"
    r"(?P<ratio>[0-9]{1,5} ?/ ?[1-9][0-9]{1,4})(?![0-9%]|\.[0-9]| ?/)"
    r"|(?P<number>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]*\.[0-9]+|[0-9]+(?:,[0-9]{1,2})?)"
    r"(?:(?P<percent> ?%)|(?![\w@]|[.,][0-9]|-\w| (?:shots?|[BKMT])\b)))"
)
_OPENING = re.compile(r"[\s(~≈<>≤≥*†‡]*|[$€£]\S+ \(|[^0-9]{1,40}[:=] ?")
_NOISE = re.compile(r"(?:±|\+/-) ?[0-9.]+%?|[+↑↓-] ?[0-9.]+%?(?![\w-])|[$€£]\S+|[()/|,;:=~≈]")
_INTERVAL = re.compile(r"[(\[][0-9.]+%? ?[,–-]+ ?[0-9.]+%?[)\]]")
_RAISED_IN_A_NAME = re.compile(r"(?i)(?:(?<=τ)|(?<=tau)) ?\^(?=[0-9])")
_LONGEST = 160


class Printed(NamedTuple):
    """A number in a cell."""

    text: str
    """As printed: `71.4`, `71.4%`, `0.714`, `1,258` or `357/500`."""
    note: str = ""
    """The words that stand with it in the cell, as "with tools" or "5-shot"."""
    marks: tuple[str, ...] = ()
    """The footnote marks after it."""

    @property
    def number(self) -> float | None:
        """Its value, unless it is a count out of a total."""
        digits = re.sub(r",(?=[0-9]{3})", "", self.text.rstrip(" %")).replace(",", ".")
        return None if "/" in digits else float(digits)

    def figure(self, *, share: bool = False) -> Figure | None:
        """As a pass rate, if it could be one. `share` says that a bare number is out of 1."""
        if (number := self.number) is None:
            passed, total = map(int, self.text.split("/"))
            return Figure(f"{passed}/{total}") if passed <= total else None
        digits = self.text.rstrip(" %")
        if share and not self.text.endswith("%"):
            number, places = number * 100, len(digits.partition(".")[2]) - 2
            digits = f"{number:.{max(places, 0)}f}"
        plausible = number <= 100 and len(digits) < 12
        return Figure(f"{'0' * digits.startswith('.')}{digits}%") if plausible else None


@lru_cache(maxsize=1 << 12)
def figures_in(text: str) -> tuple[Printed, ...]:
    """The figures of a cell such as `71.4 ±1.2`, `$34K (14.4%)` or `72.7% / 80.2%*`."""
    text = _INTERVAL.sub("", text.replace("_", " ")) if len(text) <= _LONGEST else ""
    found = list(_NUMBER.finditer(text))
    if not found or not _OPENING.fullmatch(text, 0, found[0].start()):
        return ()
    # After the first, a whole number is part of a remark, unless a slash lists it.
    found[1:] = [
        m for m in found[1:] if not m[0].isdigit() or text[: m.start()].rstrip().endswith("/")
    ]
    starts, ends = [m.start() for m in found], [m.end() for m in found]
    after = [text[end:start] for end, start in zip(ends, [*starts[1:], len(text)], strict=True)]
    if found[0][0].isdigit() and re.match(r" [A-Za-z]", after[0]):
        return ()  # "3 runs"
    labelled = text[: starts[0]].rstrip().endswith((":", "="))
    notes = [text[: starts[0]], *after[:-1]] if labelled else after
    return tuple(
        Printed(match[0], " ".join(_NOISE.sub(" ", unmarked(note)).split()), marks_in(rest))
        for match, note, rest in zip(found, notes, after, strict=True)
    )


@lru_cache(maxsize=1 << 12)
def marks_in(text: str) -> tuple[str, ...]:
    """The footnote marks of a text. `[1]`, `[^1]` and a raised 1 are all "1"."""
    return tuple(filter(None, (mark.strip("[^]") for mark in _MARK.findall(text))))


@lru_cache(maxsize=1 << 12)
def unmarked(text: str) -> str:
    """A label without its footnote marks and citations."""
    text = _RAISED_IN_A_NAME.sub("", text.replace("[ref]", ""))
    return " ".join(_MARK.sub(" ", text).split())
