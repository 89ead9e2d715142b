"""Who stands behind a figure, and whether they made the model. Only the record decides."""

from dataclasses import dataclass
from typing import Literal

from whichk.rules.subject import Subject
from whichk.schema.catalogue import Catalogue, Lab
from whichk.schema.claim import Claim
from whichk.schema.fields import known

Relation = Literal["maker", "independent"]


@dataclass(frozen=True, slots=True)
class Party:
    """Whose figure it is. None means that it cannot be told."""

    claimant: Lab | None = None
    publisher: Lab | None = None
    """The claimant or, where the record says which side ran it, the first source's publisher."""
    relation: Relation | None = None

    @property
    def name(self) -> str:
        """What to call them in a sentence."""
        return self.publisher.title if self.publisher else "an unnamed party"


def party_of(claim: Claim, subject: Subject, catalogue: Catalogue) -> Party:
    """The party behind a result."""
    named = subject.result.claimant or _runs_its_own(claim)
    claimant = publisher = catalogue.lab(named) if named else None
    first = next(iter(claim.sources), None)
    side_is_known = subject.result.run_by in ("first-party", "third-party")
    if not claimant and side_is_known and first and first.primary:
        publisher = catalogue.lab(first.publisher) if first.publisher else None
    return Party(claimant, publisher, _relation(subject, claimant, publisher))


def _runs_its_own(claim: Claim) -> str | None:
    """The publisher of an imported row, where it says that it runs all such rows itself.

    See epoch.ai/benchmarks, and swebench.com/verified on its mini-SWE-agent runs.
    """
    match claim.origin and claim.origin.importer:
        case "epoch-runs":
            return "Epoch AI"
        case "swe-bench" if claim.origin and "_mini-v" in claim.origin.key:
            return "SWE-bench team"
    return None


def _relation(subject: Subject, claimant: Lab | None, publisher: Lab | None) -> Relation | None:
    run_by, makers = subject.result.run_by, {model.maker for model in subject.models}
    if publisher and publisher.id in makers:
        return None if run_by == "third-party" else "maker"
    if run_by == "first-party":  # which may mean the makers of an agent around another's model
        own_model = claimant and makers == {None} and not known(subject.result.system)
        return "maker" if own_model else None
    others_model = claimant and makers and None not in makers and run_by is None
    return "independent" if run_by == "third-party" or others_model else None
