"""Audit a manuscript against the checklist, offline.

`readers` turn a file into located text; `context` makes sentences of it that know their section,
purpose and benchmark; `detectors` find the items in them and `figures` the pass rates;
`proposing` ties those into a reading, and `gate` verifies any reading; `english` has the words that
both know. The other modules make an `AuditReport` of the results, which `grid` arranges and
`render` writes out.
"""

from os import PathLike
from pathlib import Path

from whichk.audit.of_claim import audit_claim, is_claim_file
from whichk.audit.of_manuscript import audit_manuscript
from whichk.audit.report import AuditReport
from whichk.schema.problems import WhichkError

__all__ = ["AuditReport", "Report", "audit"]

Report = AuditReport


def audit(
    path: str | PathLike[str],
    benchmark: str | None = None,
    reading: str | PathLike[str] | None = None,
) -> AuditReport:
    """Audit a manuscript, a folder, a source archive or a claim file.

    With `benchmark`, only what holds for that benchmark counts. `reading` is a file that lists the
    manuscript's results, in place of the rules. Input that cannot be read raises
    `whichk.schema.WhichkError`, or `OSError` if the file cannot be opened.
    """
    path = Path(path)
    if not is_claim_file(path):
        return audit_manuscript(path, benchmark, None if reading is None else Path(reading))
    if reading is not None:
        raise WhichkError("a claim file takes no reading", "give the manuscript as PATH", path)
    return audit_claim(path, benchmark)
