"""Holding equal findings once. Most of what is derived from a claim is said of many."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T", bound=Hashable)


def shared(part: T) -> T:
    """An equal, immutable value that was seen lately, or else this one."""
    seen: T = _seen(part)
    return seen


@lru_cache(maxsize=1 << 13, typed=True)
def _seen(part: Any) -> Any:
    return part
