"""What is known of a figure in one word, for programs and filters. Readers get `answers`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from whichk.rules.independence import Other
from whichk.rules.rule import Case, Caveat
from whichk.rules.subject import Subject
from whichk.schema.problems import joined
from whichk.schema.rubric import HALVES
from whichk.stats.intervals import gap_interval

Reproducibility = Literal[
    "conflicting", "reproduced", "specified", "recomputed", "incomplete", "unchecked"
]

REPRODUCIBILITY: dict[Reproducibility, tuple[str, str]] = {
    "conflicting": (
        "Evidence differs",
        "The outcomes disagree, or the 95% interval of the gap to a replication excludes 0.",
    ),
    "reproduced": ("Confirmed by a rerun", "A replication comes within 5 points."),
    "specified": (
        "Enough detail to rerun",
        "All six items are disclosed, the model is named, and no caveat is serious.",
    ),
    "recomputed": ("Arithmetic checked", "The outcomes agree with the figure or are close to it."),
    "incomplete": (
        "Leaves questions open",
        "A primary source is silent on part of the checklist, or a caveat is serious.",
    ),
    "unchecked": ("Not yet checked", "None of the above: the full report has not been read."),
}
"""What readers see for each answer, and when it applies. The first that applies is given."""

_CLOSE_ENOUGH = Fraction(5, 100)


def reproducibility(case: Case, caveats: Sequence[Caveat]) -> tuple[Reproducibility, str]:
    """The answer, with its reason in this claim's own terms."""
    subject, outcomes = case.subject, case.outcomes
    serious = next((caveat for caveat in caveats if caveat.severity == "serious"), None)
    if outcomes.verdict == "disagrees":
        return "conflicting", outcomes.reason
    if decided := by_replication(subject, case.neighbours.replications):
        answer, rerun = decided
        got = (
            f"A rerun ({rerun.id}) got {rerun.subject.result.value} against {subject.result.value}"
        )
        return answer, f"{got}, a gap beyond noise." if answer == "conflicting" else f"{got}."
    if subject.score.completeness == 100 and subject.models and not serious:
        return "specified", "All six items are disclosed and the model is named."
    if outcomes.verdict:
        return "recomputed", outcomes.reason
    if serious:
        return "incomplete", serious.message
    silent = [
        HALVES[name].label for name, got in subject.score.facts.items() if got == "undisclosed"
    ]
    sources = case.claim.sources
    if silent and any(s.primary and s.read not in ("abstract", "summary") for s in sources):
        return "incomplete", f"The sources do not pin down {joined(silent)}."
    return "unchecked", _so_far(case)


def by_replication(
    subject: Subject, reruns: Sequence[Other]
) -> tuple[Reproducibility, Other] | None:
    """What the replications decide, if anything, and the one that decides it."""
    for rerun in reruns:
        if _beyond_noise(subject, rerun.subject):
            return "conflicting", rerun
    for rerun in reruns:
        if abs(rerun.subject.result.value.share - subject.result.value.share) <= _CLOSE_ENOUGH:
            return "reproduced", rerun
    return None


def _beyond_noise(first: Subject, second: Subject) -> bool:
    if not (first.tasks and second.tasks):
        return False
    shares = float(first.result.value.share), float(second.result.value.share)
    low, high = gap_interval(shares[0], first.tasks, shares[1], second.tasks)
    return not low <= 0 <= high


def _so_far(case: Case) -> str:
    sources = case.claim.sources
    stated = sum(status == "disclosed" for status in case.subject.score.items.values())
    if stated == 6:
        return "All six items are stated, but no model is named."
    if sources and not any(source.primary for source in sources):
        return f"The coverage states {stated} of 6; the full report has not been read."
    if any(source.kind in ("leaderboard", "logs") for source in sources):
        return f"The listing states {stated} of 6; the full report has not been read."
    return f"The record states {stated} of 6; the rest has not been checked."
