"""A benchmark's name may hold a subset and a version. Whether those beside it are the same."""

from whichk.schema.catalogue import Catalogue, same_version
from whichk.schema.claim import Claim
from whichk.schema.disclosure import Subset
from whichk.schema.fields import known
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError

NAME_IT_ALONE = "leave one of them out, or name the benchmark alone"


def contradiction(
    name: str, subset: str | None, version: str | None, catalogue: Catalogue
) -> str | None:
    """Why these cannot all hold. A selection that names its subset, as "Lite, first 50", can."""
    if (match := catalogue.find(name)) is None:
        return None
    if (named := match.subset) and subset:
        split = match.benchmark.subset(subset)
        within = any(f"-{slug(each)}-" in f"-{slug(subset)}-" for each in named.names)
        if not (within or split == named):
            return f'"{name}" is the subset {named.id}, which contradicts the subset "{subset}"'
    if match.version and version and not same_version(match.version, version):
        return f'"{name}" is version {match.version}, which contradicts the version "{version}"'
    return None


def mismatch(claim: Claim, catalogue: Catalogue) -> str | None:
    """The same for what a claim states."""
    if (result := claim.result) is None:
        return None
    item = result.disclosure.subset
    subset = known(item.name) if isinstance(item, Subset) else None
    return contradiction(result.benchmark, subset, known(result.benchmark_version), catalogue)


def refuse_new_mismatch(before: Claim, after: Claim, catalogue: Catalogue) -> None:
    """Refuse a change that brings one about."""
    if (cause := mismatch(after, catalogue)) and not mismatch(before, catalogue):
        raise WhichkError(cause, NAME_IT_ALONE)
