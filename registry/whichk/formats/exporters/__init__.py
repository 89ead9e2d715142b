"""A registry in other formats. The same registry always gives the same bytes."""

from dataclasses import replace

from whichk.registry.loading import Registry
from whichk.schema.problems import WhichkError, did_you_mean


def narrowed(registry: Registry, dossier: str) -> Registry:
    """One dossier of a registry. Its claims are still assessed in the light of all the others."""
    if dossier not in registry.dossiers:
        fix = did_you_mean(dossier, registry.dossiers) or "name one of the folders in claims/"
        raise WhichkError(f'there is no dossier "{dossier}"', fix)
    claims = {
        id_: claim for id_, claim in registry.claims.items() if registry.dossier_of(id_) == dossier
    }
    return replace(registry, dossiers={dossier: registry.dossiers[dossier]}, claims=claims)
