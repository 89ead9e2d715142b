"""From a claim to its assessment, which the terminal, the index and the pages all show."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from whichk.rules import wording
from whichk.rules.answers import Answer, adds_up, described, run_by_others
from whichk.rules.badges import short_of_well_sourced
from whichk.rules.caveats import RULES
from whichk.rules.independence import Other
from whichk.rules.neighbours import Neighbours, neighbours_of
from whichk.rules.parties import Party
from whichk.rules.recompute import NO_OUTCOMES, OutcomesCheck, Verdict, check_outcomes
from whichk.rules.reproducibility import Reproducibility, reproducibility
from whichk.rules.rule import Case, Caveat, apply
from whichk.rules.sharing import shared
from whichk.rules.subject import Subject, resolve
from whichk.schema.catalogue import Catalogue, builtin_catalogue
from whichk.schema.claim import Claim
from whichk.schema.provenance import Badge
from whichk.schema.records import to_data
from whichk.schema.rubric import FactStatus, ItemStatus

_Ruling = tuple[OutcomesCheck, tuple[Caveat, ...], Reproducibility, str]


@dataclass(frozen=True, slots=True)
class Assessment:
    """All that whichk derives from a claim. For a finding, what concerns a figure is None."""

    id: str
    claim: Claim
    subject: Subject | None = None
    outcomes: OutcomesCheck = NO_OUTCOMES
    neighbours: Neighbours = Neighbours()  # noqa: RUF009 (it is immutable)
    caveats: tuple[Caveat, ...] = ()
    reproducibility: Reproducibility | None = None
    reproducibility_reason: str | None = None
    party: Party = Party()  # noqa: RUF009 (it is immutable)
    badge: Badge = field(init=False)
    """The editor's last judgement."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "badge", self.claim.badge)  # every list asks for it

    @property
    def statement(self) -> str:
        """The editor's sentence, or a generated one."""
        return self.claim.statement or (wording.statement(self.subject) if self.subject else "")

    @property
    def meaning(self) -> str | None:
        """What the figure means, in one plain sentence."""
        return wording.meaning(self.subject) if self.subject else None

    @property
    def answers(self) -> dict[str, Answer]:
        """Is it described? Does it add up? Has anyone else run it?"""
        if self.subject is None:
            return {}
        return {
            "described": described(self.subject),
            "adds_up": adds_up(self.claim, self.subject, self.outcomes),
            "run_by_others": run_by_others(self.subject, self.neighbours),
        }

    @property
    def completeness(self) -> int | None:
        """The share of the twelve halves that are disclosed, from 0 to 100."""
        return self.subject.score.completeness if self.subject else None

    @property
    def completeness_max(self) -> int | None:
        """What completeness would be if every unchecked half proved disclosed."""
        return self.subject.score.completeness_max if self.subject else None

    @property
    def items(self) -> Mapping[str, ItemStatus]:
        """The status of each of the six items."""
        return self.subject.score.items if self.subject else {}

    @property
    def facts(self) -> Mapping[str, FactStatus]:
        """The status of each half, by names such as `scaffold.version`."""
        return self.subject.score.facts if self.subject else {}

    @property
    def outcomes_check(self) -> Verdict | None:
        """Whether the attached outcomes give the figure."""
        return self.outcomes.verdict

    @property
    def unmet(self) -> list[str]:
        """Why the claim does not earn `well-sourced`; empty if it does."""
        return list(short_of_well_sourced(self.claim, self.caveats, self.reproducibility))

    @property
    def under_review(self) -> bool:
        """Whether it carries a `well-sourced` badge that it does not earn."""
        return self.badge == "well-sourced" and bool(self.unmet)

    def to_json(self) -> dict[str, Any]:
        """The published summary, as `whichk show --format json` prints it."""
        subject = self.subject
        headline = subject and subject.headline
        return {
            "id": self.id,
            "statement": self.statement,
            "meaning": self.meaning,
            "benchmark": subject and subject.benchmark.id,
            "benchmark_version": subject and subject.version,
            "subset": subject and subject.scale.subset,
            "tasks": subject and subject.tasks,
            "models": [model.id for model in subject.models] if subject else [],
            "variant": subject and subject.variant,
            "claimant": self.party.claimant and self.party.claimant.id,
            "value": str(headline.value) if headline else None,
            "percent": headline.value.percent if headline else None,
            "metric": headline.metric if headline else None,
            "k": headline.k if headline else None,
            "label": headline.label if headline else None,
            "badge": self.badge,
            "under_review": self.under_review,
            "completeness": self.completeness,
            "completeness_max": self.completeness_max,
            "reproducibility": self.reproducibility,
            "reproducibility_reason": self.reproducibility_reason,
            "outcomes_check": self.outcomes_check,
            "outcomes_reason": subject and self.outcomes.reason,
            "independent_runs": [run.to_json() for run in self.neighbours.independent],
            "independent_run_count": self.neighbours.independent_count,
            "makers_figures": [figure.to_json() for figure in self.neighbours.makers],
            "quoted_by": [
                to_data(quotation) | {"differs": quotation.differs_from(subject.result.value)}
                for quotation in self.claim.quoted_by
                if subject
            ],
            "items": dict(self.items),
            "facts": dict(self.facts),
            "caveats": [
                {"rule": caveat.rule, "severity": caveat.severity, "message": caveat.message}
                for caveat in self.caveats
            ],
        }


def assess(claim: Claim, catalogue: Catalogue | None = None) -> Assessment:
    """Assess one claim by itself. Rules that look at other claims need `assess_all`."""
    return assess_all({"claim": claim}, catalogue)["claim"]


def assess_all(
    claims: Mapping[str, Claim], catalogue: Catalogue | None = None
) -> dict[str, Assessment]:
    """Assess claims, by id, in the light of each other."""
    return reassess(claims, catalogue or builtin_catalogue(), {})


def reassess(
    claims: Mapping[str, Claim],
    catalogue: Catalogue,
    earlier: Mapping[str, Assessment],
    mapped: Callable[..., Iterable[_Ruling]] = map,
) -> dict[str, Assessment]:
    """Assess claims, returning the very object from `earlier` wherever nothing has changed.

    The earlier assessments must have been made with the same catalogue. `mapped` applies the rules,
    and may do so in other processes.
    """
    kept = {id_: old for id_, old in earlier.items() if old.claim is claims.get(id_)}
    subjects = {
        id_: (id_ in kept and kept[id_].subject) or resolve(claim.result, catalogue)
        for id_, claim in claims.items()
        if claim.result
    }
    unruled = [
        (own, near)
        for own, near in neighbours_of(claims, subjects, catalogue)
        if own.id not in kept or kept[own.id].neighbours != near
    ]

    def ruling(result: tuple[Other, Neighbours]) -> _Ruling:
        (id_, subject, party), near = result
        outcomes = check_outcomes(subject, catalogue)
        case = Case(claims[id_], subject, outcomes, near, party.relation == "maker")
        return outcomes, (caveats := apply(RULES, case)), *reproducibility(case, caveats)

    rulings = zip(unruled, mapped(ruling, unruled), strict=True)
    for (own, near), (outcomes, caveats, status, reason) in rulings:
        kept[own.id] = Assessment(
            own.id,
            claims[own.id],
            own.subject,
            shared(outcomes),
            near,
            tuple(map(shared, caveats)),
            shared(status),
            shared(reason),
            own.party,
        )
    return {id_: kept.get(id_) or Assessment(id_, claim) for id_, claim in claims.items()}
