"""Figures and ranges. Both are kept as printed, since the digits tell how exact they are."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from whichk.schema.fields import Count, Undisclosed, invalid

_NUMBER = r"[0-9]{1,12}(?:[.,][0-9]{1,20})?"
_COUNT = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,20})?"
_FIGURE = rf"^([<>]=?|[~≤≥≈])?\s?(?:({_NUMBER})\s?%|({_COUNT})\s?/\s?({_COUNT}))$"
_RANGE = r"^([1-9][0-9]{0,11})\s?(?:\+|[-–]\s?([1-9][0-9]{0,11}))$"

# Sources print float noise such as 57.99999999999999, so no figure is held to more than this.
_FINEST_TOLERANCE = Fraction(5, 100_000)


class _Printed(str):
    """Text that pydantic validates by constructing it, and writes back as plain text."""

    __slots__ = ()
    pattern: ClassVar[str]

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, _: CoreSchema, __: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"type": "string", "pattern": cls.pattern}


class _Reading(NamedTuple):
    share: Fraction
    percent: float
    tolerance: Fraction
    qualifier: str | None = None
    ratio: tuple[Fraction, Fraction] | None = None
    rounding: Fraction = Fraction(0)


@lru_cache(maxsize=1 << 14)
def _read(text: str) -> _Reading:
    match = re.match(_FIGURE, text)
    if not match:
        raise invalid(
            "is not a figure with a unit",
            'write it as printed, with its unit: 42.0%, "<25%", "~70%" or 344/489',
        )
    qualifier, percent, *ratio = match.groups()
    if percent:
        whole, _, decimals = percent.replace(",", ".").partition(".")
        step = Fraction(1, 100 * 10 ** len(decimals))
        if (share := int(whole + decimals) * step) > 1:
            raise invalid("is above 100%", "a pass rate runs from 0% to 100%; check the source")
        return _Reading(share, float(100 * share), max(step / 2, _FINEST_TOLERANCE), qualifier)
    passed, total = (Fraction(number.replace(",", "")) for number in ratio)
    if not total or passed > total:
        raise invalid("is not a share of a total", "write the passes, then the total: 344/489")
    decimals = ratio[0].partition(".")[2]
    rounding = Fraction(bool(decimals), 2 * 10 ** len(decimals)) / total
    tolerance = max(rounding, _FINEST_TOLERANCE)
    share = passed / total
    return _Reading(share, float(100 * share), tolerance, qualifier, (passed, total), rounding)


class Figure(_Printed):
    """A pass rate as printed: `42.0%`, `<25%`, `~70%` or `344/489`."""

    __slots__ = ()
    pattern = _FIGURE

    def __new__(cls, text: object) -> Self:
        figure = super().__new__(cls, str(text).strip())
        _read(figure)
        return figure

    @property
    def share(self) -> Fraction:
        """The figure from 0 to 1, exactly."""
        return _read(self).share

    @property
    def percent(self) -> float:
        """The figure from 0 to 100."""
        return _read(self).percent

    @property
    def tolerance(self) -> Fraction:
        """How far a share may be from this one and still print as it: half the last digit."""
        return _read(self).tolerance

    @property
    def qualifier(self) -> str | None:
        """The sign that makes this a bound or an approximation, if there is one."""
        return _read(self).qualifier

    @property
    def ratio(self) -> tuple[Fraction, Fraction] | None:
        """The passes and the total, if the figure is written as a count."""
        return _read(self).ratio

    def fits(self, count: "Figure") -> bool:
        """Whether this could be the figure for a count, which is itself rounded if not whole."""
        slack = _read(count).rounding if count.ratio else count.tolerance
        return abs(count.share - self.share) <= self.tolerance + slack

    def rounds_from(self, share: Fraction) -> bool:
        """Whether the share, rounded, could have been printed as this figure."""
        return abs(share - self.share) <= self.tolerance

    def agrees_with(self, other: "Figure") -> bool:
        """Whether one figure could be the other, printed with fewer digits."""
        return self.rounds_from(other.share) or other.rounds_from(self.share)


class Range(_Printed):
    """A number that the source gives only roughly: `2+` or `4-64`."""

    __slots__ = ()
    pattern = _RANGE

    def __new__(cls, text: object) -> Self:
        match = re.match(_RANGE, str(text).strip())
        if not match or (match[2] and int(match[2]) <= int(match[1])):
            raise invalid("is not a count", "write a whole number from 1, or a range: 2+ or 4-64")
        return super().__new__(cls, f"{match[1]}-{match[2]}" if match[2] else f"{match[1]}+")


# Left to right spares a plain count the slow failure of being tried as a range.
Tries = Annotated[Count | Undisclosed | Range, Field(union_mode="left_to_right")]
"""A count, a range, or `undisclosed`."""


def bounds(number: int | Range) -> tuple[int, float]:
    """The least and the most that a count or a range allows."""
    if isinstance(number, int):
        return number, number
    low, _, high = number.removesuffix("+").partition("-")
    return int(low), int(high) if high else float("inf")


def percent(share: float | Fraction, digits: int = 1) -> str:
    """A share as a percentage, for a figure that whichk computed. Halves round up, as in print."""
    return f"{float(share) * 100 + 1e-9:.{digits}f}%"
