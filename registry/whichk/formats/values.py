"""Loose values out of other people's files. What is missing or malformed is None: unchecked."""

import re
from datetime import date
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from whichk.schema.facts import Data
from whichk.schema.fields import is_answer

LARGEST = 1e100
_LARGEST_WHOLE = 1e12

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w-]+(\.[\w-]+)*\.[A-Za-z]{2,}\b")


def dig(data: Any, path: str) -> Any:
    """The value at a dotted path, or None if the way there is not all maps."""
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def has(data: Any, *keys: str) -> bool:
    """Whether the data is a map with all of these keys."""
    return isinstance(data, dict) and all(key in data for key in keys)


def mapping(value: Any) -> Data:
    """The value if it is a mapping, or else an empty one."""
    return value if isinstance(value, dict) else {}


def listing(value: Any) -> list[Any]:
    """The value if it is a list, else an empty one."""
    return value if isinstance(value, list) else []


def entries(value: Any) -> list[Any]:
    """The value as a list, where one entry may stand for a list of one."""
    return value if isinstance(value, list) else [] if value is None else [value]


def text(value: Any) -> str | None:
    """Text that is not blank, without the space around it."""
    return value.strip() or None if isinstance(value, str) else None


def label(value: Any) -> str | None:
    """A name or a number as text, so that the task 7 and the task "7" are one."""
    if type(value) is float and value.is_integer():
        value = int(value)
    if type(value) not in (str, int, float):
        return None
    return str(value).strip().encode(errors="replace").decode() or None


def name(value: Any) -> str | None:
    """Text on one line, unless it is a non-answer such as "unknown", or an e-mail address."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    line = " ".join(normalize("NFC", str(value).encode(errors="replace").decode()).split())
    return line if is_answer(line) and not _EMAIL.search(line) else None


def phrases(*parts: object) -> str | None:
    """Those parts that say something, with commas between them, as a variant is written."""
    return ", ".join(str(part) for part in parts if part) or None


def url(value: Any) -> str | None:
    """A web address."""
    address = text(value) or ""
    return address if re.fullmatch(r"https?://\S+", address) and address.isprintable() else None


def amount(value: Any, least: float = 0) -> float | None:
    """A number from 0 up, given as a number or as text."""
    if value is None or isinstance(value, bool):
        return None
    try:
        return number if least <= (number := float(value)) <= LARGEST else None
    except (TypeError, ValueError, OverflowError):
        return None


def share(value: Any) -> float | None:
    """A number from 0 to 1."""
    return number if (number := amount(value)) is not None and number <= 1 else None


def count(value: Any, least: float = 1) -> int | None:
    """A whole number of a likely size, from 1 up, given as a number or as text."""
    number = amount(value, least)
    if number is None or not number.is_integer() or abs(number) > _LARGEST_WHOLE:
        return None
    return int(number)


def flag(value: Any) -> bool | None:
    """True or false, also as text with more words after it."""
    word = re.match(r"(true|yes)\b|(false|no)\b", str(value).strip(), re.IGNORECASE)
    return bool(word[1]) if word else None


def day(value: Any) -> str | None:
    """The day in a date or a time that opens with the year: 2026-06-15, 2026/6/15, 20260615."""
    stamp = str(value).strip()
    match = re.match(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)", stamp)
    match = match or re.match(r"(\d{4})(\d\d)(\d\d)(?!\d)", stamp)
    try:
        return date(*map(int, match.groups())).isoformat() if match else None
    except ValueError:
        return None


def percentage(value: Any, *, fraction: bool = False) -> str | None:
    """A number as a figure with the digits that were printed: 42.0, or the fraction 0.420.

    Float noise, as in 57.99999999999999, is not a printed digit, and is rounded away.
    """
    try:
        number = Decimal(str(value).strip().removesuffix("%").strip()).scaleb(2 * fraction)
        if not number.is_finite() or abs(number) > 10**6:
            return None
    except ArithmeticError:
        return None
    if number != (rounded := round(number, 6)):
        exact = abs(number - rounded) < Decimal("1e-10")
        number = (rounded if exact else round(number, 4)).normalize()
    return f"{number:f}%"


def points(value: Any, *, fraction: bool = False) -> float | None:
    """A figure or a margin as a number of percentage points."""
    return amount((percentage(value, fraction=fraction) or "").removesuffix("%"))
