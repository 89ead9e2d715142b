"""`whichk correct`: changing what a claim states, with an entry in its history for each field."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from whichk.intake.dotted import assign
from whichk.intake.typed import typed_fields
from whichk.registry.changes import with_corrections
from whichk.registry.checking import read_catalogue
from whichk.registry.history import shown, with_entry
from whichk.registry.layout import scan
from whichk.registry.naming import refuse_new_mismatch
from whichk.registry.revising import Revision, revise
from whichk.registry.statements import outdated
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.problems import WhichkError
from whichk.schema.provenance import HistoryEntry
from whichk.schema.records import from_data, to_data


def correct(root: Path, id_: str, field: str, value: str, reason: str, author: str) -> Revision:
    """Correct a claim's file."""
    how = id_, field, value, reason, author, read_catalogue(root, scan(root))
    return revise(root, {id_: lambda claim: with_correction(claim, *how)})[0]


def with_correction(
    claim: Claim, id_: str, field: str, value: str, reason: str, author: str, catalogue: Catalogue
) -> Claim:
    """Set a field, named as in `result.value` or `temperature`. An empty value removes it."""
    if field.partition(".")[0] == "history":
        raise WhichkError("history cannot be corrected", "it only grows; add an entry")
    corrected = with_fields(claim, typed_fields(field, value), reason, author)
    if corrected == claim:
        raise WhichkError(f"{field} is already {value or 'empty'}", "give the new value")
    refuse_new_mismatch(claim, corrected, catalogue)
    return with_statement(claim, corrected, reason, author, id_)


def with_statement(before: Claim, after: Claim, reason: str, author: str, id_: str) -> Claim:
    """`after`, with its statement following a figure that has just been corrected."""
    statement = _restated(after, after.history[len(before.history) :], id_)
    return with_fields(after, {"statement": statement}, reason, author) if statement else after


def with_fields(claim: Claim, fields: Mapping[str, str], reason: str, author: str) -> Claim:
    """The claim with these fields, by their paths, and a correction for each that changes."""
    data = to_data(claim)
    olds = {path: shown(assign(data, path, text)) for path, text in fields.items()}
    if (corrected := from_data(Claim, data)) == claim:
        return claim
    for path, text in fields.items():
        if olds[path] != (text or None):
            entry = {"field": path, "old": olds[path], "new": text or None}
            corrected = with_entry(
                corrected, author=author, reason=reason, kind="correction", **entry
            )
    return with_corrections(claim, corrected, author, reason)


def _restated(claim: Claim, entries: Sequence[HistoryEntry], id_: str) -> str | None:
    """The statement with the new figure, if it has the old one just once and as it was printed."""
    stale = [each for each in outdated(claim) if each.is_figure]
    if not any(each.correction in entries for each in stale):
        if stale and any(entry.field == "statement" for entry in entries):
            raise WhichkError(stale[0].cause, "give the figure that the claim has now")
        return None
    text, span, new = claim.statement or "", stale[0].span, stale[0].correction.new
    if len(stale) > 1 or not (span and new):
        fix = f'reword it first: whichk correct {id_} statement "..." --reason "..."'
        raise WhichkError(f'the statement would still say "{stale[0].words}"', fix)
    return f"{text[: span[0]]}{new}{text[span[1] :]}"
