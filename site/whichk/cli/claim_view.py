"""One claim on the terminal: the answer first, then the evidence."""

from whichk.cli.terminal import heading, paragraph, say
from whichk.registry.statements import REWORD, outdated
from whichk.rules.answers import in_words
from whichk.rules.assessment import Assessment
from whichk.rules.events import event
from whichk.rules.subject import Subject
from whichk.rules.wording import describe, how_read, optional_facts
from whichk.schema.claim import Claim
from whichk.schema.disclosure import Item

_COLOURS = {"serious": "red", "warning": "yellow", "note": None}
_MARKS = {"disclosed": "[x]", "partial": "[/]", "undisclosed": "[ ]", "unchecked": "[?]"}


def show_verdict(assessment: Assessment) -> None:
    """The statement, what it means, its scores and its caveats."""
    paragraph(assessment.statement, bold=True)
    if assessment.meaning:
        paragraph(assessment.meaning)
    say()
    judgement = assessment.claim.judgement
    if assessment.under_review:
        paragraph(f"Badge: under review, since {'; '.join(assessment.unmet)}.")
    else:
        paragraph(f"Badge: {assessment.badge}. {judgement.reason if judgement else ''}")
    if assessment.reproducibility:
        unchecked = sum(status == "unchecked" for status in assessment.facts.values())
        rest = f", with {unchecked} of 12 facts not checked" if unchecked else ""
        say(f"Completeness: {assessment.completeness} of 100{rest}.")
    for answer in assessment.answers.values():
        say()
        paragraph(f"{answer.question} {answer.short}.", bold=True)
        paragraph(answer.detail, indent=2)
    if assessment.caveats:
        heading("Caveats")
    for caveat in assessment.caveats:
        say(f"  {caveat.severity}: {caveat.rule}", fg=_COLOURS[caveat.severity])
        paragraph(caveat.message, indent=4)


def warn_of_statement(claim: Claim) -> None:
    """Say where the editor's sentence still has what a correction replaced."""
    for stale in outdated(claim):
        say(f"warning: {stale.cause}\n  fix: {REWORD}", fg="yellow", err=True)


def show_record(assessment: Assessment) -> None:
    """The facts with their evidence, the sources and the history."""
    claim = assessment.claim
    if claim.detail:
        heading("Detail")
        for line in claim.detail.splitlines():
            paragraph(line, indent=2)
    if claim.affects:
        heading("Affects")
        paragraph(", ".join(claim.affects), indent=2)
    if assessment.subject:
        _checklist(assessment.subject)
        _further_facts(assessment.subject, assessment)
        _elsewhere(assessment.subject, assessment)
    _provenance(claim)


def _checklist(subject: Subject) -> None:
    heading("Checklist")
    for name, status in subject.score.items.items():
        item = getattr(subject.result.disclosure, name)
        facts = f": {describe(item)}" if describe(item) != status else ""
        say(f"  {_MARKS[status]} {name:<9}  {status}{facts}")
        if isinstance(item, Item):
            places = [", ".join(filter(None, (e.source, e.at, e.quote))) for e in item.evidence]
            reasons = [f"inferred: {e.inferred}" for e in item.evidence if e.inferred]
            lines = [item.note, *(f"see {place}" for place in places), *reasons]
            for line in filter(None, dict.fromkeys(lines)):
                paragraph(line, indent=17, dim=True)


def _further_facts(subject: Subject, assessment: Assessment) -> None:
    result = subject.result
    facts = {
        "Benchmark": subject.place,
        "Models": describe(result.models),
        "Claimant": assessment.party.claimant and assessment.party.claimant.title,
        "Count": result.count,
        "Further figures": ", ".join(map(str, subject.figures[1:])),
        "Replicates": result.replicates,
        **{fact.label: fact.text for fact in optional_facts(result)},
        "Outcomes": result.outcomes
        and f"{assessment.outcomes_check or 'not compared'}. " + assessment.outcomes.reason,
    }
    heading("Facts")
    for label, fact in facts.items():
        if fact:
            paragraph(f"{label}: {fact}", indent=2)


def _elsewhere(subject: Subject, assessment: Assessment) -> None:
    neighbours, value = assessment.neighbours, subject.result.value
    lists = {
        "The maker's figure": neighbours.makers,
        "Independent runs": neighbours.independent,
        "Others' runs at other settings": neighbours.nearby,
    }
    for title, runs in lists.items():
        if runs:
            heading(title)
        for run in runs:
            say(f"  {run.subject.result.value}  {run.party.name}: {run.id}")
            paragraph(in_words(run), indent=4)
    if assessment.claim.quoted_by:
        heading("Quoted by")
    for each in assessment.claim.quoted_by:
        place = ", ".join(filter(None, (each.by, each.title, each.at, each.url)))
        gap = f", where this claim has {value}" if each.differs_from(value) else ""
        paragraph(f"{each.value}{gap}: {place}", indent=2)


def _provenance(claim: Claim) -> None:
    if claim.sources:
        heading("Sources")
    for source in claim.sources:
        read = f", read: {source.read}" if source.read else ""
        paragraph(f"{source.id} ({source.kind}{read}) {source.title or ''} {source.url or ''}", 2)
        if how := how_read(source):
            paragraph(how, indent=4, dim=True)
    if claim.history:
        heading("History")
    for entry in claim.history:
        say(f"  {entry.at}  {entry.author}: {event(entry)}")
        paragraph(entry.reason, indent=4)
    if claim.ai_authored:
        say("\nThis claim was filed by an AI model.", dim=True)
