"""Recording on a claim what its run scores under another grader."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from whichk.formats.outcomes.regrading import Regraded
from whichk.intake.citing import free_id
from whichk.registry.changes import with_corrections
from whichk.registry.checking import read_catalogue
from whichk.registry.layout import scan
from whichk.registry.revising import revise
from whichk.rules.recompute import CLOSE
from whichk.rules.subject import resolve
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.figures import percent
from whichk.schema.records import from_data, to_data
from whichk.stats.differences import System


def record(
    root: Path, targets: Mapping[str, Regraded], grader: str, source: dict[str, Any], author: str
) -> dict[str, str | None]:
    """Record each regrade on the claim of that id. Returns why not, or None, for each."""
    outcome: dict[str, str | None] = {}
    catalogue = read_catalogue(root, scan(root))

    def change(id_: str, claim: Claim) -> Claim:
        why = outcome[id_] = _misfit(claim, targets[id_], catalogue)
        return claim if why else _with_regrade(claim, targets[id_], grader, source, author)

    revise(root, {id_: partial(change, id_) for id_ in targets})
    return outcome


def _misfit(claim: Claim, found: Regraded, catalogue: Catalogue) -> str | None:
    """Why this cannot be a regrade of the claim's run. It may start one trial from its figure."""
    if claim.result is None:
        return "it is a finding, with no figure"
    subject, value, before = resolve(claim.result, catalogue), claim.result.value, found.before
    if subject.tasks not in (None, before.tasks):
        return f"its figure is over {subject.tasks:,} tasks, and the regrade over {before.tasks:,}"
    if subject.headline.k not in (None, 1) and found.trials != before.tasks:
        return f"its figure is {subject.headline.label}, and the regrade gives pass@1"
    slack = min(Fraction(1, found.trials), CLOSE)
    if not value.rounds_from(before.share) and abs(before.share - value.share) > slack:
        return f"its figure is {value}, and the regrade starts from {percent(before.share, 2)}"
    return None


def _with_regrade(
    claim: Claim, found: Regraded, grader: str, source: dict[str, Any], author: str
) -> Claim:
    """The claim with this regrade and its source. To replace another is a correction."""
    data = to_data(claim)
    sources = data.setdefault("sources", [])
    id_ = next((each["id"] for each in sources if each.get("url") == source["url"]), None)
    if id_ is None:
        id_ = free_id("regrade", sources)
        sources.append({"id": id_, "kind": "logs", **source})
    data["result"]["regraded"] = {
        "grader": grader,
        "value": _figure(found.after, found.passes[1], found.trials),
        "before": _figure(found.before, found.passes[0], found.trials),
        "rejected": found.rejected,
        "evidence": {"source": id_, "at": found.before.name},
    }
    return with_corrections(claim, from_data(Claim, data), author, "It was regraded again.")


def _figure(system: System, passes: int, trials: int) -> str:
    """A count, unless tasks have unequal numbers of trials, so that it would not be the score."""
    is_count = system.share == Fraction(passes, trials)
    return f"{passes}/{trials}" if is_count else percent(system.share, 2)
