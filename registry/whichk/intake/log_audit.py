"""The audit of harness logs, by way of the claims that they would be filed as."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from whichk.audit import AuditReport, audit
from whichk.audit.of_claim import audit_record
from whichk.formats.importers.batch import LoggedRun, RowError
from whichk.formats.importers.options import ImportOptions
from whichk.formats.log_names import may_be_log
from whichk.formats.outcomes import ReadOptions, Run, UnrecognisedError, read
from whichk.formats.outcomes.claimed import as_claimed
from whichk.intake.logs import proposal_of
from whichk.schema.claim import Claim
from whichk.schema.facts import pruned
from whichk.schema.problems import WhichkError
from whichk.schema.records import from_data


def audit_document_or_logs(path: Path, benchmark: str | None) -> AuditReport:
    """A folder is taken for logs only if it holds no manuscript with a result."""
    if path.is_dir() and (report := manuscript_in(path, benchmark)):
        return report
    runs = runs_at(path)
    return audit_runs(runs, ReadOptions(), benchmark, path) if runs else audit(path, benchmark)


def manuscript_in(path: Path, benchmark: str | None = None) -> AuditReport | None:
    """The audit of the manuscript in a folder or an archive, if it has one with a result."""
    with suppress(WhichkError):
        if (report := audit(path, benchmark)).headlines:
            return report
    return None


def runs_at(path: Path) -> list[Run]:
    """Empty if the path holds no logs. One that is damaged is an error."""
    with suppress(UnrecognisedError):
        if path.is_dir() or may_be_log(path):
            return read([path])
    return []


def audit_runs(
    runs: Sequence[Run], options: ReadOptions, benchmark: str | None, path: Path
) -> AuditReport:
    """A report with a result for each of the runs, which were read under these options."""
    claims = (_claim(as_claimed(run, options), benchmark, path) for run in runs)
    reports = [audit_record(claim, path) for claim in claims]
    return replace(reports[0], headlines=tuple(each.headlines[0] for each in reports))


def _claim(run: Run, benchmark: str | None, path: Path) -> Claim:
    try:
        row = proposal_of(LoggedRun(str(path), run, benchmark), ImportOptions())
    except RowError as error:
        fix = None if run.tasks else "give only the logs that hold trials"
        raise WhichkError(f"{run.name} gives no statement: {error}", fix, path) from None
    return from_data(Claim, pruned({**row.fields, "result": row.facts.result()}))
