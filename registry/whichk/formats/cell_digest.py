"""A short hash of each cell of an exported row, which tells later what an editor has typed.

Comparing a sheet with the registry would not do: a claim may have changed since the export, and
its old cell would then undo that change.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import starmap
from zlib import crc32

_MARK = "w"
"""The first character, so that no spreadsheet takes a digest for a number."""

_TOKEN = re.compile("([0-9a-f]{4})([0-9a-f]{6})")
_NUMBER = re.compile(r"-?[0-9]+([.,][0-9]+)?([eE][-+]?[0-9]+)?")
_DIGITS = {"percent": 4}
"""A spreadsheet saves fewer digits than a computed number has."""


def digest_of(row: Mapping[str, object]) -> str:
    """The digest of a row's values, by column."""
    filled = ((column, value) for column, value in row.items() if value not in (None, ""))
    return _MARK + "".join(starmap(_token, filled))


class CellDigest:
    """What the cells of one row held."""

    def __init__(self, digest: str) -> None:
        self._hashes = dict(_TOKEN.findall(digest.removeprefix(_MARK)))

    def held(self, column: str, text: str) -> bool:
        """Whether the cell had this text or, if it had a number, this number in any spelling."""
        was, text = self._hashes.get(_key(column)), text.strip()
        if was is None or not text:
            return was is None and not text
        number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else text
        return was in (_hash(column, text), _hash(column, number))

    def agrees(self, other: "CellDigest", column: str) -> bool:
        """Whether two rows had the same cell."""
        return self._hashes.get(_key(column)) == other._hashes.get(_key(column))


@lru_cache(maxsize=1 << 10, typed=True)
def _token(column: str, value: object) -> str:
    return _key(column) + _hash(column, value)


@cache
def _key(column: str) -> str:
    return f"{crc32(column.encode()) & 0xFFFF:04x}"


def _hash(column: str, value: object) -> str:
    if isinstance(value, bool):
        text = "yes" if value else "no"
    elif isinstance(value, int | float):
        text = f"#{value:.{_DIGITS.get(column, 10)}g}"
    else:
        text = " ".join(str(value).split())
    return f"{crc32(text.encode(errors='replace')) & 0xFFFFFF:06x}"
