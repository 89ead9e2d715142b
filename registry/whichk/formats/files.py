"""Reading a user's file within the limits of `whichk.schema.limits`: bytes, text and JSON."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from whichk.schema import limits
from whichk.schema.problems import WhichkError
from whichk.schema.text import decode_input

_LARGE_JSON = 32 * limits.MB
_BLOCK = 1 << 16


def read_bytes(path: Path, limit: int = limits.MAX_FILE_BYTES) -> bytes:
    """The file's bytes. A pipe or a device is held to the limit as well."""
    try:
        if path.stat().st_size > limit:
            raise limits.too_large(path, limit)
        with path.open("rb") as stream:
            return limits.read_bounded(stream, path, limit)
    except OSError as error:
        cause = error.strerror or "this cannot be read"
        raise WhichkError(cause, "check the path and its permissions", path) from None


def read_json(path: Path) -> Any:
    """The one JSON value in the file."""
    return parse_json(decode_input(read_bytes(path), path), path)


class _RepeatedKeyError(Exception):
    """A JSON object has a key twice, so a parser would lose one of its values in silence."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(value := dict(pairs)) < len(pairs):
        raise _RepeatedKeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return value


_DECODER = json.JSONDecoder(object_pairs_hook=_object, strict=False)


def parse_json(text: str, file: object, line: int = 1) -> Any:
    """The value of JSON text that starts on this line. NaN is allowed, as harnesses write it."""
    try:
        value = _DECODER.decode(text)
        if len(text) > 2 * limits.MAX_DEPTH and nests_deeper(value, limits.MAX_DEPTH):
            raise RecursionError
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        raise WhichkError(
            f"this is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}",
            "the file may have been cut short; copy it again" if cut else "mend it at that place",
            file,
            line + error.lineno - 1,
        ) from None
    except _RepeatedKeyError as error:
        raise _repeated_key(error.args[0], text, file, line) from None
    except RecursionError:
        cause = f"this nests deeper than the limit of {limits.MAX_DEPTH} levels"
        raise WhichkError(cause, "check that it is the right file", file, line) from None
    except ValueError:
        cause = "this holds a number with thousands of digits"
        raise WhichkError(cause, "check that it is the right file", file, line) from None
    return value


def large_json(data: bytes) -> Any:
    """The value of a large JSON file. For any other data, None: `parse_json` can say more.

    One emoji makes a text take four bytes for every character, so this makes no text of the whole.
    """
    try:
        return from_json(data) if len(data) > _LARGE_JSON else None
    except ValueError:
        return None


def opens_as_json(text: str) -> bool:
    """Whether the text starts as a JSON object or list does, or JSON Lines."""
    return bool(re.match(r'\s*(\{\s*+["}]|\[\s*+[]{["])', text))


def nests_deeper(value: Any, limit: int) -> bool:
    """Whether JSON data has more levels than this."""
    level = [[value]]
    for _ in range(limit + 1):
        children = chain.from_iterable(n.values() if isinstance(n, dict) else n for n in level)
        if not (level := [child for child in children if type(child) in (dict, list)]):
            return False
    return True


def _repeated_key(key: str, text: str, file: object, line: int) -> WhichkError:
    found = list(islice(re.finditer(re.escape(json.dumps(key)) + r"\s*:", text), 3))
    lines = [line + text.count("\n", 0, match.start()) for match in found]
    cause = f'the key "{key[:80]}" is given twice in one object'
    if len(lines) == 2 and lines[0] != lines[1]:
        cause, line = f"{cause}, on lines {lines[0]} and {lines[1]}", lines[1]
    return WhichkError(cause, "remove or rename one of them", file, line)


def lines(text: str) -> Iterator[str]:
    """Lines with their ends. Unlike `splitlines`, it breaks only at CR and LF."""
    return chain.from_iterable(io.StringIO(block, newline="") for block in _blocks(text))


def _blocks(text: str) -> Iterator[str]:
    """The text in pieces of whole lines, so that a large file is never held twice."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        yield text[start:end]
        start = end


def json_lines(text: str, file: object) -> Iterator[tuple[int, Any]]:
    """The line number and the value of every line of JSON Lines text that is not empty."""
    for number, line in enumerate(lines(text), 1):
        if line := line.strip("\ufeff\x1a \t\r\n"):
            yield number, parse_json(line, file, number)


def is_json_lines(text: str) -> bool:
    """Whether the text has a whole JSON object on its first line, and another after it."""
    start = re.match(r"\s*(\{[^\r\n]*+)[\r\n][\s\ufeff]*+\{", text)
    return start is not None and start[1].rstrip().endswith("}")
