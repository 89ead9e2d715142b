"""The base of every record, and the kinds of value that records share.

A fact is known in one of three ways: as a value; as `undisclosed`, when the sources were read
and are silent; or as `None`, when nobody has checked. No fact has a default value.
"""

import re
from datetime import date
from typing import Annotated, Any, Final, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    WithJsonSchema,
)
from pydantic_core import PydanticCustomError

T = TypeVar("T")

SCHEMA_VERSION: Final = 1
UNDISCLOSED: Final = "undisclosed"
Undisclosed = Literal["undisclosed"]

# Words that would otherwise earn credit as the name or version of something.
NON_ANSWER = re.compile(
    r"[\W_]*|un-?dis[ck]?l\w{2,5}|un(known|checked|specified|stated|reported)|n/a|tb[dc]|todo|null|nan"
    r"|not[ _-](stated|specified|reported|disclosed|given|known|available|checked)",
    re.IGNORECASE,
)
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Record(BaseModel):
    """An immutable record that refuses keys it does not know."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
        allow_inf_nan=False,
        defer_build=True,
    )


def invalid(cause: str, fix: str) -> PydanticCustomError:
    """The error for a validator to raise, so that the reader gets a fix with the cause."""
    return PydanticCustomError("whichk", "{cause}", {"fix": fix, "cause": cause})


def known(fact: T | Undisclosed | None) -> T | None:
    """The fact's value, or None if it is undisclosed or unchecked."""
    return None if isinstance(fact, str) and fact == UNDISCLOSED else fact


def is_answer(text: str) -> bool:
    """Whether the text states something, as "unknown", "n/a" and "?" do not."""
    return not NON_ANSWER.fullmatch(text.strip())


def listed(value: Any) -> Any:
    """Let one entry stand for a list of one."""
    return value if isinstance(value, (list, tuple)) else [value]


def _stated(text: str) -> str:
    if not is_answer(text):
        raise invalid(
            "does not state anything",
            f"write {UNDISCLOSED} if the sources are silent; leave it out if nobody has checked",
        )
    return text


def _iso_day(value: Any) -> date:
    try:
        if _DAY.fullmatch(str(value)):
            return date.fromisoformat(str(value))
    except ValueError:
        pass
    raise invalid("is not a date", "write it as year-month-day, as in 2026-06-15")


def _iso_period(value: Any) -> str:
    text = str(value)
    _iso_day(text + {4: "-01-01", 7: "-01"}.get(len(text), ""))
    return text


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
"""Free text."""

Label = Annotated[Text, WithJsonSchema({"type": ["string", "number"]})]
"""Text that may look like a number, as version 1.10 does. It is kept as written."""

Name = Annotated[Label, AfterValidator(_stated)]
"""The name or version of something."""

Count = Annotated[int, Field(ge=1, le=10**12)]
Whole = Annotated[int, Field(ge=0, le=10**15)]
Amount = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]
Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]

Day = Annotated[date, BeforeValidator(_iso_day)]

Period = Annotated[
    str, BeforeValidator(_iso_period), WithJsonSchema({"type": ["string", "integer"]})
]
"""A day, a month or a year, as exactly as the source gives it: 2026-06-15, 2026-06 or 2026."""
