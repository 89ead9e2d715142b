"""What to ask of an assistant: instructions, and the document with its places numbered."""

import re
from collections.abc import Iterator
from importlib.resources import files

from whichk.audit.document import Document, TableBlock
from whichk.audit.gate.places import Place, Places


def instructions() -> str:
    """How to write a reading, with its format."""
    return (files("whichk.audit") / "instructions.md").read_text("utf-8")


def prompt(document: Document) -> str:
    """The instructions and the whole document."""
    return "\n".join((instructions(), *parts(document)))


def parts(document: Document, size: int | None = None) -> list[str]:
    """The numbered document, in parts of about `size` characters. No table or page is cut."""
    places = Places(document)
    found: list[list[str]] = [[]]
    length, file = 0, None
    for place, text in _numbered(places):
        if size and found[-1] and length + len(text) > size:
            found.append([])
            length, file = 0, None
        if place.file != file:
            found[-1].append(f"\n=== file: {places.short(file := place.file)} ===")
        found[-1].append(text)
        length += len(text) + 1
    return ["\n".join(lines).lstrip() for lines in found]


def _numbered(places: Places) -> Iterator[tuple[Place, str]]:
    shown: set[Place] = set()
    tables: set[int] = set()
    for numbered in places.files.values():
        for _, place in sorted(numbered.items()):
            if place.unit == "page":
                yield place, f"\n--- page {place.at} ---\n{places.raw(place)}"
                continue
            for index in place.parts:
                block = places.document[index]
                if isinstance(block, TableBlock) and index not in tables:
                    tables.add(index)
                    cells = (cell for row in block.rows for cell in row)
                    shown |= {at for cell in cells for at in places.of_passage[cell]}
                    yield place, "\n".join(_rows(places, block))
            if text := _prose(places, place, place in shown):
                yield place, f"{place.at}: {text}"


def _prose(places: Places, place: Place, has_a_table: bool) -> str:
    """A line as a reader sees it, with the addresses that it links to."""
    if has_a_table:  # a page of HTML may be one line
        blocks = (places.document[index] for index in place.parts)
        prose = (b.caption if isinstance(b, TableBlock) else b.passage for b in blocks)
        spans = ((each, place.stretches[each]) for each in prose if each in place.stretches)
        return " ".join(each.text[start:end] for each, (start, end) in spans if each)
    raw = places.raw(place)
    if place.file.endswith(".txt"):
        return re.sub(" {3,}", "  ", raw.strip())
    links = (f" <{link}>" for link in places.links(place) if link not in place.text)
    return (
        "# " * (raw.startswith("#") and not place.text.startswith("#"))
        + place.text
        + "".join(links)
    )


def _rows(places: Places, table: TableBlock) -> Iterator[str]:
    for row, own in zip(table.rows, places.of_rows(table), strict=True):
        cells = row[:1] if all(cell is row[0] for cell in row) else row
        texts = (" ; ".join(line.text for line in cell.lines()) for cell in cells)
        if own:
            yield f"{own[0].at}: | {' | '.join(texts)} |"
