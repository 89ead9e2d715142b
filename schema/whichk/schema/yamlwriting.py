"""Data to YAML as an editor would write it: indented lists, short records on one line.

PyYAML says how each scalar is spelt. The layout is ours, since its emitter is several times slower.
"""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

_TEXT = "tag:yaml.org,2002:str"
_SHORT = 100
_LONGEST_KEY = 128
_WORDS = re.compile(r"\w([\w ./()+%-]*[\w.)%])?", re.ASCII)


class _Speller(yaml.SafeDumper):
    """Also quotes what a YAML 1.2 loader would take for a number."""


_Speller.add_implicit_resolver(
    "tag:yaml.org,2002:float",
    re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$|0o[0-7]+$"),
    list("-+.0123456789"),
)
_SPELLER: Any = _Speller(io.StringIO(), allow_unicode=True)


def render(data: dict[str, Any]) -> str:
    """YAML text that `yamltext.parse` and stock loaders both read as this data."""
    return "".join(_entries(data, "")) or "{}\n"


def _entries(data: dict[str, Any], margin: str) -> Iterator[str]:
    for name, value in data.items():
        key = _scalar(name, False)
        lead = f"{margin}{key}:" if len(key) < _LONGEST_KEY else f"{margin}? {key}\n{margin}:"
        if name == "history" and value and not margin:
            # With a line to an entry, git cannot splice two branches' entries into one.
            yield f"{lead}\n" + "".join(f"  - {_in_line(entry)}\n" for entry in value)
        else:
            yield lead + _block(value, f"{margin}  ")


def _block(value: Any, margin: str) -> str:
    """What follows a key's colon or an item's dash, down to the end of its last line."""
    if isinstance(value, str) and "\n" in value and value.replace("\n", "").isprintable():
        head, _, lines = _spelt(value, "|").partition("\n")
        lines = re.sub(r"(?m)^\.\.\.\n", "", lines)  # PyYAML's mark for the end of the document
        return f" {head}\n" + re.sub("(?m)^(?=.)", margin[2:], lines)
    if not isinstance(value, dict | list | tuple):
        return f" {_scalar(value, False)}\n"
    shown = repr(value)
    most = 2 if isinstance(value, dict) else 0
    if len(shown) < _SHORT and "\\n" not in shown and shown.count("{") <= most:
        return f" {_in_line(value)}\n"
    if isinstance(value, dict):
        return "\n" + "".join(_entries(value, margin))
    return "\n" + "".join(f"{margin}- {_block(item, f'{margin}  ').lstrip()}" for item in value)


def _in_line(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{_in_line(key)}: {_in_line(part)}" for key, part in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_in_line, value))}]"
    return _scalar(value, True)


def _scalar(value: Any, in_line: bool) -> str:
    if isinstance(value, str):
        return _text(str(value), in_line)
    return str(_SPELLER.yaml_representers[type(value)](_SPELLER, value).value)


@lru_cache(maxsize=1 << 10)
def _text(text: str, in_line: bool) -> str:
    if not text.isprintable():
        return _spelt(text, '"').removesuffix("\n")
    if (
        _may_be_plain(text, in_line)
        and _SPELLER.resolve(yaml.ScalarNode, text, (True, False)) == _TEXT
    ):
        return text
    return "'" + text.replace("'", "''") + "'"


def _may_be_plain(text: str, in_line: bool) -> bool:
    if _WORDS.fullmatch(text):  # most are, and PyYAML looks at one character at a time
        return True
    allowed = _SPELLER.analyze_scalar(text)
    return bool(allowed.allow_flow_plain if in_line else allowed.allow_block_plain)


def _spelt(text: str, style: str) -> str:
    node = yaml.ScalarNode(_TEXT, str(text), style=style)
    return str(yaml.serialize(node, allow_unicode=True, width=1 << 20))
