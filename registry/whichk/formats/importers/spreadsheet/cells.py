"""What people type in a cell. A reader raises `ValueError` with the cause."""

import re
import unicodedata
from typing import NamedTuple

from whichk.formats import tables, values
from whichk.schema.fields import is_answer

_SILENT = re.compile(
    r"un-?(disclosed|stated|specified|reported)"
    r"|not[ _-](stated|specified|reported|disclosed|given)",
    re.IGNORECASE,
)
_NO_VALUE = re.compile(r"#[A-Z/0]+[!?]?|n\.?a\.?|skip", re.IGNORECASE)
_NUMBER = r"(?:[0-9]{1,12}(?:[.,][0-9]{1,30})?|[.,][0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?"
_SCORE = re.compile(
    rf"(?P<sign>[<>]=?|[~≤≥≈])? ?(?P<number>{_NUMBER}) ?(?P<percent>%)?"
    rf"(?: ?\(?(?:±|\+/?-) ?(?P<margin>{_NUMBER}) ?(?P<margin_percent>%)?\)?)?"
    r"(?: ?\((?P<count>[^()]+)\))?"
)
_MARKS = "*†‡§¹²³⁴⁵⁶⁷⁸⁹"
# What may follow a score and is not kept: an interval by its ends, or another figure.
_ASIDE = re.compile(
    rf"[{_MARKS}]* ?[\[(][-−+↑↓]?{_NUMBER}%?[{_MARKS}]*(?: ?(?:, |; |–|/\+) ?{_NUMBER}%?)?[\])]$"
)
_SAYS_NOTHING = re.compile(r" ?(?:± ?n/?a|(?<=\d) ?pp)$", re.IGNORECASE)
_PART = r"([0-9][0-9,. ]{0,20}?)"
_COUNT = re.compile(rf"{_PART} ?(?:/|out of|of) ?{_PART}")
_PAIR = re.compile(rf"{_NUMBER} ?%?[{_MARKS}]*(?: ?[/|] ?(?:{_NUMBER} ?%?[{_MARKS}]*|-))+")


def tidy(cell: str) -> str:
    """A cell on one line, without control characters or the apostrophe that marks it as text."""
    text = unicodedata.normalize("NFC", cell)
    if not text.isprintable():
        text = re.sub(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]", "", text)
    return re.sub(r"^'(?=[-=+@\d])", "", " ".join(text.split()))


def is_silent(text: str) -> bool:
    """Whether the cell says that the source is silent, as "not stated" does."""
    return bool(_SILENT.fullmatch(text))


def is_empty(text: str) -> bool:
    """Whether the cell says nothing, as "", "?", "n/a" and "#REF!" do."""
    return not is_answer(text) or bool(_NO_VALUE.fullmatch(text))


class ScoreCell(NamedTuple):
    """A score as it was typed: `64.5`, `78.4%± 1.8`, `<25%`, `344/489` or `70.3% (344/489)`."""

    number: str | None = None
    percent: bool = False
    sign: str = ""
    margin: str | None = None
    ratio: str | None = None
    margin_percent: bool = False
    has_more: bool = False
    """Whether the cell also has a footnote's mark or a figure in brackets."""

    @property
    def bare(self) -> float | None:
        """The number, if nothing in the cell tells its scale."""
        return None if self.number is None or self.percent else float(self.number)

    def facts(self, *, fraction: bool) -> dict[str, object]:
        """The value, with its count and uncertainty. `fraction` is the scale of a bare number."""
        if self.number is None:
            return {"value": self.ratio}
        fraction = fraction and not self.percent
        value = values.percentage(self.number, fraction=fraction) or f"{self.number}%"
        margin = values.points(self.margin, fraction=fraction and not self.margin_percent)
        return {"value": self.sign + value, "count": self.ratio, "uncertainty": margin}


def score(text: str) -> ScoreCell | None:
    """The score in a cell, or None."""
    typed = re.sub(r"^\*\*(.+?)\*\*", r"\1", text[:100].strip())  # bold type
    plain = _ASIDE.sub("", typed.strip(f"{_MARKS} "))
    text = unicodedata.normalize("NFKC", plain)
    if ratio := count(text):
        return ScoreCell(ratio=ratio, has_more=plain != typed)
    match = _SCORE.fullmatch(_SAYS_NOTHING.sub("", text))
    if not match or (match["count"] and not count(match["count"])):
        return None
    number, margin = (
        match[part] and match[part].replace(",", ".") for part in ("number", "margin")
    )
    ratio = count(match["count"] or "")
    percent = bool(match["percent"] or (match["margin_percent"] and float(number) > 1))
    sign, margin_percent = match["sign"] or "", bool(match["margin_percent"])
    return ScoreCell(number, percent, sign, margin, ratio, margin_percent, plain != typed)


def is_several(text: str) -> bool:
    """Whether a cell holds scores side by side, as "70.1/75.0" does, and cannot be a count."""
    return bool(_PAIR.fullmatch(text[:100])) and not score(text)


def count(text: str) -> str | None:
    """Passes out of a total, as a figure. The passes may be a sum of partial credit."""
    if not (match := _COUNT.fullmatch(text)):
        return None
    passes = match[1].replace(" ", "")
    try:
        total = tables.whole_number(match[2])
    except ValueError:
        return None
    if total <= 100 and not match[2].isdecimal():  # nobody counts 75.0 tasks
        return None
    grouped = total >= 1000 and re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", passes)
    return f"{passes.replace(',', '' if grouped else '.')}/{total}"


def whole(text: str) -> int | str:
    """A count. Other words are left for the schema to judge: `2+`, `all`."""
    text = unicodedata.normalize("NFKC", text).lower()
    if re.fullmatch(r"[1-9]\d{0,2}(\.(?!000$)\d{3})+", text):  # a count has no decimals
        text = text.replace(".", "")
    return tables.whole_number(text) if re.fullmatch(r"[\d.,' ]+(e\+?\d\d?)?", text) else text
