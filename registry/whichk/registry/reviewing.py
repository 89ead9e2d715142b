"""What an editor should check next, and why. Like a status, it is derived and never stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from whichk.rules.assessment import Assessment
from whichk.rules.subject import Scale, Subject
from whichk.schema.problems import joined, plural
from whichk.schema.rubric import HALVES

Why = Literal["conflict", "candidate-rerun", "tops-benchmark", "lacks-one-fact"]

WHY: dict[Why, str] = {
    "conflict": "Has a conflict that nobody has judged",
    "candidate-rerun": "Has a candidate rerun",
    "tops-benchmark": "Tops a benchmark",
    "lacks-one-fact": "Lacks one fact",
}
"""The reasons, the most pressing first."""


class Lead(NamedTuple):
    """One reason to look at one claim."""

    id: str
    why: Why
    message: str
    related: tuple[str, ...] = ()
    """The other claims to look at."""


def leads(claims: Mapping[str, Assessment]) -> list[Lead]:
    """All that is worth checking, in the order of `WHY`. A retracted claim needs nothing."""
    results = [
        (each, each.subject)
        for _, each in sorted(claims.items())
        if each.subject and each.badge != "retracted"
    ]
    return [
        *filter(None, (_conflict(each, claims) for each, _ in results)),
        *filter(None, (_candidate_rerun(each, subject) for each, subject in results)),
        *_leaders(results),
        *filter(None, (_one_fact(each) for each, _ in results)),
    ]


def unchecked(claim: Assessment) -> list[str]:
    """The halves that nobody has checked, by names such as `scaffold.version`."""
    return [name for name, status in claim.facts.items() if status == "unchecked"]


def _conflict(claim: Assessment, claims: Mapping[str, Assessment]) -> Lead | None:
    """A badge answers a conflict, unless it is one that the conflict voids, or predates a rerun."""
    if claim.reproducibility != "conflicting":
        return None
    reruns = tuple(rerun.id for rerun in claim.neighbours.replications)
    own, others = claim.claim.judgement, (claims[id_].claim.judgement for id_ in reruns)
    stands = own and own.to != "unreviewed" and not claim.under_review
    if own and stands and all(other.at <= own.at for other in others if other):
        return None
    return Lead(claim.id, "conflict", claim.reproducibility_reason or "", reruns)


def _candidate_rerun(claim: Assessment, subject: Subject) -> Lead | None:
    """More or fewer repeats change a run's noise, not what it measures."""
    runs = [
        run
        for run in claim.neighbours.independent
        if {*run.differs} <= {"n"}
        and not run.subject.result.replicates
        and subject.result.replicates != run.id
    ]
    if not runs:
        return None
    runs.sort(key=lambda run: len(run.cannot_tell))
    best = runs[0]
    doubt = f"; cannot tell: {', '.join(best.cannot_tell)}" if best.cannot_tell else ""
    more = f" {plural(len(runs) - 1, 'other candidate')}." if runs[1:] else ""
    figures = f"{best.subject.result.value} against {subject.result.value}"
    message = f"{best.id} got {figures}, with no known difference in set-up{doubt}.{more}"
    return Lead(claim.id, "candidate-rerun", message, tuple(run.id for run in runs))


def _leaders(results: Iterable[tuple[Assessment, Subject]]) -> Iterator[Lead]:
    """The highest of the figures on one scale is the one that gets quoted. Largest field first."""
    scales: dict[Scale, list[tuple[Assessment, Subject]]] = defaultdict(list)
    for claim, subject in results:
        if not subject.result.value.qualifier:
            scales[subject.scale].append((claim, subject))
    for rivals in sorted(scales.values(), key=len, reverse=True):
        top = max(subject.result.value.share for _, subject in rivals)
        for claim, subject in rivals:
            if len(rivals) > 1 and subject.result.value.share == top and (left := _left(claim)):
                field = f"{len(rivals):,} {subject.headline.label or 'unlabelled'} figures"
                message = f"{subject.result.value} is the highest of {field} on {subject.place}"
                yield Lead(claim.id, "tops-benchmark", f"{message}, with {joined(left)}.")


def _left(claim: Assessment) -> list[str]:
    facts = [f"{plural(len(names), 'fact')} unchecked"] if (names := unchecked(claim)) else []
    return facts + ["no editor's badge"] * (claim.badge == "unreviewed")


def _one_fact(claim: Assessment) -> Lead | None:
    match unchecked(claim):
        case [name]:
            return Lead(claim.id, "lacks-one-fact", f"Only {HALVES[name].label} is unchecked.")
    return None
