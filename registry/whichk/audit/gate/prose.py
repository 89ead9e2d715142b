"""Whether a figure stands in running text, or in a table whose columns could not be told."""

import re
from collections.abc import Iterator
from decimal import Decimal

from whichk.audit.document import Quote, lowered
from whichk.audit.gate.attachment import flattened_row, other_benchmark, other_model
from whichk.audit.gate.names import NameMatcher, Sort
from whichk.audit.gate.places import Place, Places, UnfoundedError
from whichk.audit.gate.words import contains, numbers_in
from whichk.audit.readers.columns import LONGEST_ROW
from whichk.schema.figures import Figure
from whichk.schema.reading import Labels

_PERCENT = re.compile(r" ?(\\?%|percent|per cent)")
_ROW = re.compile(r"(?P<label>.*?)(?P<cells>(?:\s+(?:[0-9][0-9.,/]*%?[*†‡]*|[-–—/]|N/A)){2,})\s*")
_HEADER_REACH = 60


def printings(text: str, value: Figure, *, bare: bool = False) -> Iterator[re.Match[str]]:
    """Where a text prints a figure. A whole number needs its percent sign, unless `bare`."""
    numbers = list(numbers_in(text := lowered(text)))
    if value.ratio:
        passes, total = value.ratio
        has_total = any(number == total for number, _ in numbers)
        yield from (match for number, match in numbers if has_total and number == passes)
        return
    for number, match in numbers:
        signed = _PERCENT.match(text, match.end())
        if match["digits"] and (signed or bare or "." in match[0]):
            as_share = not signed and "." in match[0] and number == value.share
            if as_share or number / Decimal(100) == value.share:
                yield match


def check_prose(
    places: Places, names: NameMatcher, place: Place, labels: Labels, value: Figure, quote: str
) -> tuple[Quote, str]:
    """The words that hold a figure, and the text near them. Raises unless they bear the names."""
    if quote and not any(printings(quote, value, bare=True)):
        quote = ""  # it may be the row's label
    found = _in_a_row(places, names, place, labels, value)
    found = found or _in_a_sentence(places, names, place, labels, value, quote)
    if found is None:
        cause = f"{places.name(place)} does not print {value}"
        raise UnfoundedError(f"{cause}; correct the figure or its place")
    return found


def _in_a_row(
    places: Places, names: NameMatcher, place: Place, labels: Labels, value: Figure
) -> tuple[Quote, str] | None:
    """None if no line of a label and figures prints it. Raises if it is under other names."""
    objection = None
    for number, line in enumerate(places.raw(place).split("\n")):
        row = _ROW.fullmatch(line[:LONGEST_ROW])
        labelled = row and any(map(str.isalpha, row["label"]))
        if row and labelled and any(printings(row["cells"], value, bare=True)):
            lines = places.lines(place.source)
            above = lines[: number if place.unit == "page" else place.at - 1][-_HEADER_REACH:]
            try:
                nearby = _check_row(places, names, place, labels, value, row, above)
            except UnfoundedError as error:
                objection = error
            else:
                return place.quote(line), nearby
    if objection:
        raise objection
    return None


def _in_a_sentence(
    places: Places, names: NameMatcher, place: Place, labels: Labels, value: Figure, quote: str
) -> tuple[Quote, str] | None:
    """The same for the paragraphs at a place."""
    objection = None
    for passage in places.paragraphs(place, quote):
        start, end = place.stretches[passage]
        for match in (m for m in printings(passage.text, value) if start <= m.start() < end):
            around = map(places.surroundings, place.parts)
            nearby = "\n".join((passage.text, place.text * (place.unit != "page"), *around))
            try:
                _check_benchmark(places, names, place, labels, passage.text, match, nearby)
                _check_model(places, names, labels.model or "", passage.text, match, nearby)
            except UnfoundedError as error:
                objection = error
            else:
                words = passage.quote(start, end, match.start())
                return place.quote(words.text, words.sentence), nearby
    if objection:
        raise objection
    return None


def _check_benchmark(
    places: Places,
    names: NameMatcher,
    place: Place,
    labels: Labels,
    text: str,
    at: re.Match[str],
    nearby: str,
) -> None:
    benchmark = labels.benchmark or ""
    row = flattened_row(names, places.document, place.parts[0]) if len(place.parts) == 1 else None
    if row and names.holds("benchmark", benchmark, row):
        return
    if other := row or other_benchmark(names, benchmark, text, at):
        raise _misplaced(at, other)
    named = names.holds("benchmark", benchmark, nearby) or (
        names.holds_family(benchmark, nearby) and contains(places.text, benchmark)
    )
    if not named or names.names_another("benchmark", benchmark, text):
        raise _unnamed("benchmark", benchmark)


def _check_model(
    places: Places, names: NameMatcher, model: str, text: str, at: re.Match[str], nearby: str
) -> None:
    if other := other_model(model, text, at):
        raise _misplaced(at, other)
    if model and not names.holds("model", model, nearby):
        shortened = contains(text, model.partition(" ")[2])
        another = names.names_another("model", model, text) and not shortened
        if another or not names.holds("model", model, places.text):
            raise _unnamed("model", model)


def _check_row(
    places: Places,
    names: NameMatcher,
    place: Place,
    labels: Labels,
    value: Figure,
    row: re.Match[str],
    above: list[str],
) -> str:
    """One name is on the figure's line and the other above it, in its position if that is known."""
    wrapped = [line for line in above[-1:] if not _ROW.fullmatch(line[:LONGEST_ROW])]
    label, nearby = " ".join((*wrapped, row["label"])), "\n".join((*above, places.raw(place)))
    wanted: dict[Sort, str] = {"benchmark": labels.benchmark or "", "model": labels.model or ""}
    across = [sort for sort, name in wanted.items() if not names.holds(sort, name, label)]
    if len(across) == len(wanted):
        cause = f'{value} is on the line of "{row["label"].strip()}"'
        raise UnfoundedError(f"{cause}; correct the figure, or write the name as that line has it")
    for sort in filter(wanted.get, across):
        if not names.holds(sort, wanted[sort], nearby if sort == "benchmark" else places.text):
            raise _unnamed(sort, wanted[sort])
        cells, own = row["cells"].split(), names.identity(sort, wanted[sort])
        headers = (names.named(sort, line) for line in reversed(above))
        header = next((each for each in headers if len(each) > 1), ())
        if len(header) == len(cells) and own in header:
            under = [cell for cell, each in zip(cells, header, strict=True) if each == own]
            if not any(printings(" ".join(under), value, bare=True)):
                raise UnfoundedError(f'under "{wanted[sort]}", that line has {under[0]}; use that')
    return nearby


def _misplaced(figure: re.Match[str], owner: str) -> UnfoundedError:
    return UnfoundedError(f'{figure[0]} is printed for "{owner}"; correct the figure')


def _unnamed(sort: Sort, name: str) -> UnfoundedError:
    cause = f'the passage with this figure is not about the {sort} "{name}"'
    return UnfoundedError(f"{cause}; write the name as it is printed there, or correct the place")
