"""YAML text to plain data, without YAML's guesses about types.

Stock loaders read version `1.10` as 1.1, commit `1234e56` as a float and `no` as false. Here
every scalar stays text until a model says what it is.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import yaml

from whichk.schema.problems import InvalidRecordError, Problem

KeyPath = tuple[str | int, ...]

MAX_DEPTH = 64
NULLS = frozenset(("", "~", "null", "Null", "NULL"))

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SLIPS = {
    "\t": "indent with spaces, not tabs",
    "\xa0": "replace the no-break spaces, which come with text copied from a page, by plain ones",
    "```": "remove the Markdown fence around the record",
    "<<<<<<<": "resolve the merge conflict",
}


def parse(text: str, file: str | None = None) -> tuple[Any, list[Problem]]:
    """The data in a YAML document, and its repeated keys. Raises if it cannot be read at all."""
    try:
        return _Builder(text, file).document()
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed late, so point at where it was opened.
        unclosed = "flow" in str(error.context) or "scanning" in str(error.context)
        mark = (unclosed and error.context_mark) or error.problem_mark
        line = mark.line + 1 if mark else 1
        problem = Problem(f"not YAML: {error.problem}", _likely_fix(text, line), file, line)
    except (yaml.YAMLError, UnicodeError):
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, odd.start() if odd else 0) + 1
        problem = Problem("not YAML: it holds a control character", "remove it", file, line)
    raise InvalidRecordError([problem])


def _likely_fix(text: str, line: int) -> str:
    nearby = "\n".join(text.split("\n", line)[max(line - 2, 0) : line])
    found = (fix for sign, fix in _SLIPS.items() if sign in nearby)
    return next(found, 'check the indentation, and quote text that holds ": ", # or a comma')


class _Builder:
    """Builds data from the parser's events, which is also twice as fast as a stock loader."""

    def __init__(self, text: str, file: str | None) -> None:
        self.next = _Parser(text).get_event
        self.file = file
        self.repeats: list[Problem] = []

    def document(self) -> tuple[Any, list[Problem]]:
        found = None
        while type(event := self.next()) is not yaml.StreamEndEvent:
            if isinstance(event, yaml.NodeEvent):
                data = self.value(event, 0, typed=False)
                if found is not None and data is not None:
                    raise self.refusal(event, "a second document", "keep one record to a file")
                found = data if found is None else found
        return found, self.repeats

    def value(self, event: Any, depth: int, typed: bool) -> Any:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            if event.style:
                return event.value
            return None if event.value in NULLS else _typed(event.value) if typed else event.value
        if kind is yaml.AliasEvent:
            raise self.refusal(event, "aliases (*name) are not read", "write the value out")
        if depth >= MAX_DEPTH:
            raise self.refusal(event, f"nested more than {MAX_DEPTH} deep", "flatten it")
        if kind is yaml.MappingStartEvent:
            return self.mapping(depth + 1, typed)
        items = []
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth + 1, typed))
        return items

    def mapping(self, depth: int, typed: bool) -> dict[str, Any]:
        data: dict[str, Any] = {}
        while type(event := self.next()) is yaml.ScalarEvent:
            key = event.value
            value = self.value(self.next(), depth, typed or key == "extra")
            if key in data:
                self.repeats.append(self.problem(event, f'duplicate key "{key}"', "keep one"))
            else:
                data[key] = value
        if type(event) is not yaml.MappingEndEvent:
            raise self.refusal(event, "a key must be plain text", "quote text that opens with {")
        return data

    def problem(self, event: Any, cause: str, fix: str) -> Problem:
        return Problem(cause, fix, self.file, event.start_mark.line + 1)

    def refusal(self, event: Any, cause: str, fix: str) -> InvalidRecordError:
        return InvalidRecordError([*self.repeats, self.problem(event, cause, fix)])


def _typed(text: str) -> Any:
    """Under `extra` no model gives types, so JSON's apply wherever they lose nothing."""
    with suppress(ValueError):
        value = json.loads(text)
        if json.dumps(value, allow_nan=False) == text.replace(".0e", "e"):
            return value
    return text


def lines_of(text: str, paths: Sequence[KeyPath]) -> list[int]:
    """The line of each path in a document that `parse` accepts, or of its nearest parent."""
    documents = yaml.compose_all(text, _Parser) if paths else ()
    root = next((node for node in documents if node.value), None)
    children: dict[int, dict[str | int, tuple[Any, Any]]] = {}

    def line_of(path: KeyPath) -> int:
        node, line = root, root.start_mark.line if root else 0
        for step in path:
            if id(node) not in children:
                children[id(node)] = _children(node)
            if step not in children[id(node)]:
                break
            key, node = children[id(node)][step]
            line = key.start_mark.line
        return int(line) + 1

    return [line_of(path) for path in paths]


def _children(node: Any) -> dict[str | int, tuple[Any, Any]]:
    if isinstance(node, yaml.MappingNode):
        return {key.value: (key, value) for key, value in reversed(node.value)}
    items = node.value if isinstance(node, yaml.SequenceNode) else ()
    return {index: (item, item) for index, item in enumerate(items)}
