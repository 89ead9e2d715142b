"""Reading a whole registry: each claim once, and assessed once."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from whichk.registry.checking import check, read_catalogue
from whichk.registry.layout import find_root, no_such_claim, read_record, scan
from whichk.registry.pairs import KeptPairs, read_pairs
from whichk.registry.parallel import Progress, collector_paused, in_chunks, quietly, spread
from whichk.registry.sharing import SharedParts
from whichk.rules.assessment import Assessment, reassess
from whichk.schema import records, yamltext
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim, Dossier
from whichk.schema.problems import InvalidRecordError, Problem, WhichkError
from whichk.schema.references import broken_references
from whichk.schema.text import decode

_CHANGED = Problem("a record changed while it was being read", "run the command again")


@dataclass(frozen=True)
class Registry:
    """A valid registry, as it was when it was read."""

    root: Path
    catalogue: Catalogue
    dossiers: Mapping[str, Dossier]
    """By slug."""
    claims: Mapping[str, Assessment]
    """Every claim with its assessment, by id, in the order of their files."""
    files: Mapping[str, str]
    """The path of each claim from the root, by id."""
    _digests: Mapping[str, bytes] = field(repr=False)

    def get(self, id_: str) -> Assessment:
        """One claim, or an error that suggests the id that was meant."""
        if id_ not in self.claims:
            raise no_such_claim(id_, self.claims)
        return self.claims[id_]

    @cached_property
    def pairs(self) -> KeptPairs:
        """The counts that `whichk pair` kept. They are read when first needed."""
        claims = self.claims
        return read_pairs(self.root, lambda id_: claims[id_].subject if id_ in claims else None)

    def dossier_of(self, id_: str) -> str:
        """The slug of the dossier that holds a claim."""
        return self.files[id_].split("/")[1]

    def content_of(self, id_: str) -> bytes:
        """The bytes of a claim's file, unless they are no longer those that were read."""
        content = read_record(self.root, file := self.files[id_])
        if sha256(content).digest() != self._digests[id_]:
            raise WhichkError(_CHANGED.message, _CHANGED.fix, file)
        return content

    def to_json(self, id_: str) -> dict[str, Any]:
        """A claim's published summary, as `whichk show --format json` prints it."""
        return {"id": id_, "dossier": self.dossier_of(id_)} | self.get(id_).to_json()


def load(root: Path | str | None = None) -> Registry:
    """Read and assess a registry. Raises `InvalidRecordError` with every problem that it has."""
    return reload(find_root(None if root is None else Path(root)))


def reload(root: Path, earlier: Registry | None = None, progress: Progress = quietly) -> Registry:
    """Read a registry, keeping the very objects of an earlier reading that still hold."""
    try:
        with collector_paused():
            return _read(root, earlier, progress)
    except (WhichkError, ValidationError):
        raise InvalidRecordError(check(root).problems or [_CHANGED]) from None


def _read(root: Path, earlier: Registry | None, progress: Progress) -> Registry:
    """Stops at the first problem; telling them all is the job of `check`."""
    listing = scan(root)
    if listing.problems:
        raise InvalidRecordError(listing.problems)
    catalogue = read_catalogue(root, listing)
    dossiers = {
        slug: records.load(Dossier, decode(read_record(root, file)), file)
        for slug, file in listing.dossiers.items()
    }
    claims, digests = _claims(root, listing.claims, earlier, progress)
    for id_, claim in claims.items():
        original = claim.result.replicates if claim.result else None
        if original and (original == id_ or original not in claims):
            raise no_such_claim(original, ())
    reusable = earlier.claims if earlier and earlier.catalogue == catalogue else {}
    assessed = reassess(claims, catalogue, reusable, spread)
    return Registry(root, catalogue, dossiers, assessed, listing.claims, digests)


def _claims(
    root: Path, files: Mapping[str, str], earlier: Registry | None, progress: Progress
) -> tuple[dict[str, Claim], dict[str, bytes]]:
    """Each claim and the digest of its file. Workers parse; records cost too much to send."""
    before, kept = (earlier._digests, earlier.claims) if earlier else ({}, {})

    def read(ids: Sequence[str]) -> tuple[dict[str, bytes], dict[str, Any]]:
        contents = {id_: read_record(root, files[id_]) for id_ in ids}
        now = {id_: sha256(content).digest() for id_, content in contents.items()}
        return now, {id_: _parse(contents[id_]) for id_ in ids if now[id_] != before.get(id_)}

    claims, digests, parts = dict[str, Claim](), dict[str, bytes](), SharedParts()
    with closing(in_chunks(read, list(files), progress, "Reading claims")) as chunks:
        for now, changed in chunks:
            valid = list(map(Claim.model_validate, changed.values()))
            claims.update(zip(changed, map(parts.use_in, valid), strict=True))
            digests |= now
    ordered = {id_: claims.get(id_) or kept[id_].claim for id_ in files}
    return ordered, {id_: digests[id_] for id_ in files}


def _parse(content: bytes) -> Any:
    """The data for the model to validate, or None if there is something else wrong with it."""
    data, repeats = yamltext.parse(decode(content))
    sound = isinstance(data, dict) and not repeats and not any(broken_references(data))
    return data if sound else None
