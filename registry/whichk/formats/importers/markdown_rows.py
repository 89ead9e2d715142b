"""The rows of the tables in a Markdown file, as a reader of the rendered page sees them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from whichk.formats.inputs import InputFile

if TYPE_CHECKING:
    from markdown_it.token import Token


class MarkdownRow(NamedTuple):
    """One row under a header."""

    line: int
    section: str
    """The nearest heading above its table."""

    cells: dict[str, str]
    """By header, without links' addresses and emphasis. A footnote's mark stays, as `[^1]`."""


def markdown_rows(file: InputFile, column: str) -> Iterator[MarkdownRow]:
    """The rows of every table, if one may have this column. Comments and code hold no table."""
    if file.is_json or not re.search(rf"\|[ \t*]*{re.escape(column)}", file.text, re.IGNORECASE):
        return
    from markdown_it import MarkdownIt  # slow to import

    tokens = MarkdownIt("commonmark").enable("table").disable("reference").parse(file.text)
    section, line, header, cells = "", 0, list[str](), list[str]()
    for token, content in pairwise(tokens):
        match token.type:
            case "heading_open":
                section = _plain(content)
            case "table_open":
                header = []
            case "tr_open" if token.map:
                line, cells = token.map[0] + 1, []
            case "th_open":
                header.append(_plain(content))
            case "td_open":
                cells.append(_plain(content))
            case "tr_close" if any(cells):
                yield MarkdownRow(line, section, dict(zip(header, cells, strict=True)))


def _plain(inline: "Token") -> str:
    parts = inline.children or ()
    words = (" " if part.type in ("html_inline", "image") else part.content for part in parts)
    return " ".join("".join(words).split())
