"""The audit of a manuscript: read it, find its figures and statements, and weigh them."""

import re
from pathlib import Path

from whichk.audit.advice import OPTIONAL
from whichk.audit.by_rules import reading_by_rules
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import Mention
from whichk.audit.detectors import detect
from whichk.audit.entries import TITLES
from whichk.audit.figures import reports_in_words
from whichk.audit.figures.results import results_of
from whichk.audit.gate import Verified
from whichk.audit.gate.draft import DraftGate
from whichk.audit.gate.opening import open_document
from whichk.audit.gate.places import Places
from whichk.audit.gate.reading_file import ReadingFile
from whichk.audit.of_results import Assessor
from whichk.audit.readers import Parsed, read
from whichk.audit.report import AuditReport
from whichk.audit.reprobe import reprobe
from whichk.audit.weighing import items_anywhere, optional_anywhere
from whichk.schema.problems import InvalidRecordError, WhichkError
from whichk.schema.reading import Reading, ReadResult
from whichk.schema.rubric import HALVES


def audit_manuscript(path: Path, benchmark: str | None, reading: Path | None) -> AuditReport:
    """Audit a manuscript, or just its results on one benchmark."""
    auditor = Auditor(path, open_document(path) if reading else read(path), benchmark)
    if reading is None:
        return auditor.report(auditor.verify(auditor.proposal()), given=False)
    file = ReadingFile(reading)
    verified = auditor.verify(file.reading)
    if verified.problems:
        raise InvalidRecordError(file.problems(verified))
    return auditor.report(verified, given=True)


class Auditor:
    """A manuscript that has been read once, and can be audited under any reading."""

    def __init__(self, path: Path, parsed: Parsed, benchmark: str | None = None) -> None:
        self.path, self.benchmark = path, benchmark
        self.document, self.warnings = parsed
        self.manuscript = Manuscript(self.document, benchmark)
        self._chosen = _chosen(self.manuscript, benchmark, path) if benchmark else None
        self.detected = detect(self.manuscript)
        self.places = Places(self.document)

    def proposal(self) -> Reading:
        """The rules' reading."""
        return reading_by_rules(self.manuscript, self.detected)

    def verify(self, reading: Reading) -> Verified:
        """What the manuscript bears out of a reading."""
        return DraftGate(reading, self.places).run()

    def assessor(self, verified: Verified) -> Assessor:
        """What scores and quotes the results of a reading."""
        return Assessor(verified, self.places, self.detected, self.path)

    def report(self, verified: Verified, *, given: bool) -> AuditReport:
        """The audit. What a `given` reading states also counts for the document as a whole."""
        manuscript, chosen, assessor = self.manuscript, self._chosen, self.assessor(verified)
        results = [r for r in verified.results if _is_on(chosen, manuscript.mentions(r.benchmark))]
        headlines = tuple(assessor.headline(each) for each in results if each.role != "quoted")
        rates = [rate for rate in results_of(manuscript) if rate.role != "quoted"]
        reports = bool(headlines or rates) or reports_in_words(manuscript)
        rates = [r for r in rates if _is_on(chosen, [r.benchmark] if r.benchmark else [])]
        findings = {
            item: [f for f in found if reports and (chosen is None or f.holds_for(chosen))]
            for item, found in self.detected.items()
        }
        agentic = manuscript.profile.runs_agents_on(chosen)
        items = items_anywhere(
            findings, rates[0] if rates else None, agentic=agentic, advise=reports
        )
        for item in TITLES if given else ():
            entries = (items[item], *(each.items[item] for each in headlines))
            items[item] = max(entries, key=lambda each: each.halves)
        parts = {name for name, found in findings.items() if found}
        if any(re.search("[0-9]", r.benchmark.split or "") for r in rates if r.benchmark):
            parts.add("benchmark_version")
        scaffolded = items["scaffold"].facts.get("name", "none") != "none"
        return AuditReport(
            file=str(self.path),
            reports_pass_rate=reports,
            completeness=round(100 * sum(each.halves for each in items.values()) / len(HALVES)),
            items=items,
            optional={name: optional_anywhere(name, findings) for name in OPTIONAL},
            headlines=headlines,
            reprobe=reprobe(items, parts, agentic=agentic or scaffolded),
            benchmark=self.benchmark,
            warnings=self.warnings,
            reader=verified.reading.reader,
            quoted=len(results) - len(headlines),
            unconfirmed=tuple(
                str(each.value)
                for each in _unconfirmed(verified)
                if _is_on(chosen, manuscript.mentions(each.benchmark or ""))
            ),
        )


def _unconfirmed(verified: Verified) -> list[ReadResult]:
    """The figures that the rules took for results, and that the gate did not let through."""
    passed = {result.where for result in verified.results}
    proposed = enumerate(verified.reading.results)
    return [r for at, r in proposed if f"results[{at}]" not in passed and r.role != "quoted"]


def _is_on(chosen: Mention | None, named: list[Mention]) -> bool:
    return chosen is None or any(map(chosen.covers, named))


def _chosen(manuscript: Manuscript, name: str, path: Path) -> Mention:
    wanted = manuscript.benchmarks.named(name)
    if wanted and any(wanted.covers(mention) for _, mention in manuscript.named):
        return wanted
    named = list({mention.key: mention.name for _, mention in manuscript.named}.values())
    fix = f"choose among {', '.join(named[:12])}" if named else "leave --benchmark out"
    raise WhichkError(f'this does not mention a benchmark "{name}"', fix, path)
