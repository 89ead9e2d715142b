"""The audit of a dropped document, its corrections, and the files that come of it.

The page holds the work: the document's files, and `reading`, which is None until the rules' own is
corrected. `key` changes whenever the files do, so that a document is read only once.
"""

import json
from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from whichk.audit import pointing
from whichk.audit.corrections import ReadingEditor, complaints
from whichk.audit.gate import Verified
from whichk.audit.gate.opening import open_document
from whichk.audit.gate.reading_file import ReadingFile
from whichk.audit.of_claim import audit_claim, is_claim_file
from whichk.audit.of_manuscript import Auditor
from whichk.audit.prompt import prompt
from whichk.audit.readers import read
from whichk.audit.report import AuditReport
from whichk.browser.document_view import manuscript_view, passage_view, report_view
from whichk.intake.drafts import drafts
from whichk.schema.facts import Data
from whichk.schema.problems import InvalidRecordError, Problem
from whichk.schema.reading import Reading
from whichk.schema.records import dump, from_data, to_data

_MOST_PASSAGES = 12
_MOST_OBJECTIONS = 2
_ADDING = ("state", "put")


def audit(key: str, reading: Data | None = None) -> Data:
    """All that the page shows."""
    report = _report(key, reading)
    if report.kind == "claim":
        return report_view(report)
    return manuscript_view(*_verified(key, reading), report)


def correct(key: str, reading: Data | None, edit: str, results: list[str], **how: Any) -> Data:
    """The reading after one of `ReadingEditor`'s edits.

    An edit is refused if the gate objects to what it adds, or to a result that passed before.
    """
    _, before = _verified(key, reading)
    edited = to_data(getattr(ReadingEditor(before, results), edit)(**how))
    _, after = _verified(key, edited)
    must_pass = edit in _ADDING or len(after.results) < len(before.results)
    if must_pass and (new := complaints(after).keys() - complaints(before).keys()):
        said = [str(each) for each in sorted(new)]
        if len(said) > _MOST_OBJECTIONS + 1:
            said[_MOST_OBJECTIONS:] = [f"And {len(said) - _MOST_OBJECTIONS} more objections."]
        raise InvalidRecordError(map(Problem, said))
    return edited


def pasted(text: str) -> Data:
    """The reading that an assistant or a person wrote."""
    return to_data(ReadingFile(Path("reading"), text).reading)


def passages(key: str, reading: Data | None, words: str, item: str | None = None) -> Data:
    """The first passages with some words or, given none, those that may state an item."""
    auditor = _auditor(key, whole=bool(reading))
    if words.strip() or item is None:
        found = pointing.containing(auditor.places, words)
    else:
        found = pointing.suggested(auditor.places, auditor.detected[item])
    shown = [
        passage_view(each.quote, each.spans) | {"facts": each.facts}
        for each in islice(found, _MOST_PASSAGES)
    ]
    return {"passages": shown, "more": next(found, None) is not None}


def export(key: str, reading: Data | None, form: str) -> str:
    """What a command prints or writes. The claims are a zip archive, in Base64."""
    if form == "prompt":
        return prompt(_auditor(key, whole=True).document) + "\n"
    if form == "reading":
        return dump(_verified(key, reading)[1].reading)
    report = _report(key, reading)
    if form == "json":
        return json.dumps(report.to_json(), indent=2, allow_nan=False) + "\n"
    if form == "claims":
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, text in drafts(report):
                archive.writestr(name, text)
        return b64encode(packed.getvalue()).decode()
    from whichk.audit.render.statement import statement

    return statement(report, form) + "\n"


def _path() -> Path:
    """The one file or folder that was given, or else the folder of them all."""
    given = list(Path().iterdir())
    return given[0] if len(given) == 1 else Path()


def _report(key: str, reading: Data | None) -> AuditReport:
    if is_claim_file(path := _path()):
        return audit_claim(path, None)
    auditor, verified = _verified(key, reading)
    return auditor.report(verified, given=bool(reading))


def _auditor(key: str, *, whole: bool) -> Auditor:
    """As for the command, a reading is of all the documents in a folder, and the rules' of one."""
    return _read(key, whole and _path().is_dir())


@lru_cache(maxsize=1)
def _read(_key: str, whole: bool) -> Auditor:
    path = _path()
    return Auditor(path, open_document(path) if whole else read(path))


def _verified(key: str, reading: Data | None) -> tuple[Auditor, Verified]:
    auditor = _auditor(key, whole=bool(reading))
    return auditor, _through_the_gate(auditor, json.dumps(reading))


@lru_cache(maxsize=2)
def _through_the_gate(auditor: Auditor, reading: str) -> Verified:
    data = json.loads(reading)
    return auditor.verify(from_data(Reading, data) if data else auditor.proposal())
