"""From a file's rows to claims. Each claim is built and validated here, once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from whichk.formats.importers.batch import (
    Batch,
    LoggedRun,
    Proposal,
    RowError,
    Skipped,
    WholeClaim,
    reason_of,
)
from whichk.formats.importers.options import ImportOptions
from whichk.intake.logged_facts import unfit_facts
from whichk.intake.logs import proposal_of
from whichk.schema.claim import Claim
from whichk.schema.facts import pruned
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError
from whichk.schema.provenance import Origin
from whichk.schema.records import from_data

_ID_LENGTH = 110


@dataclass(frozen=True, slots=True)
class Incoming:
    """One claim as its source gives it now."""

    id: str
    """The id that it gets if it is new and the id is free."""

    claim: Claim
    """Its `origin` has the importer and the key by which a later import finds it."""

    where: str
    """The file and the row, for the report."""

    dossier: str
    """The slug of the dossier that it goes to if it is new."""

    keeps_id: bool = False
    """True if the source is itself a registry: the id then says which claim this is."""

    names: tuple[str, ...] = ()
    """More names for what was run, which help to find the same result from another source."""

    evidence_for: str | None = None
    """The `importer:key` of the leaderboard entry whose outcomes these are, should it be filed."""

    exported_from: str | None = None
    """The id of the claim that whichk made this row of, in a format that holds only its facts."""

    repeat: str = ""
    """What was added to its key, such as " #2", because an earlier row has the same."""


def built(batch: Batch, options: ImportOptions) -> Iterator[Incoming | Skipped]:
    """The claim of each row, or the reason why it has none."""
    seen: dict[str, dict[str, str]] = {}
    for row in batch.rows:
        try:
            match row:
                case Proposal():
                    yield _new(row, batch, seen)
                case LoggedRun():
                    unfit = unfit_facts(row.run, options.catalogue)
                    batch.notes += (f"{row.run.name}: {note}" for note in unfit)
                    yield _new(proposal_of(row, options), batch, seen)
                case WholeClaim():
                    yield _whole(row, batch)
                case Skipped():
                    yield row
        except (RowError, WhichkError) as error:
            yield Skipped(row.where, reason_of(error))


def _new(row: Proposal, batch: Batch, seen: dict[str, dict[str, str]]) -> Incoming:
    """`seen` has, for each key, where each set of facts under it was first read."""
    data = pruned({**row.fields, "result": row.facts.result(onto=row.fields.get("result"))})
    key = "/".join(str(part) for part in row.key if part not in (None, ""))
    earlier, facts = seen.setdefault(key, {}), repr(_without_evidence(data))
    if facts in earlier:
        raise RowError(f"it repeats {earlier[facts]}")
    suffix = f" #{len(earlier) + 1}" if earlier else ""
    claim = from_data(Claim, data | {"origin": {"importer": batch.importer, "key": key + suffix}})
    earlier[facts] = row.where
    id_ = slug((row.id or key) + suffix, _ID_LENGTH)
    return Incoming(
        id_,
        claim,
        row.where,
        batch.slug,
        False,
        row.names,
        row.evidence_for,
        row.exported_from,
        suffix,
    )


def _whole(row: WholeClaim, batch: Batch) -> Incoming:
    origin = from_data(Origin, {"importer": batch.importer, "key": f"{row.dossier}/{row.id}"})
    claim = row.claim.model_copy(update={"origin": row.claim.origin or origin})
    return Incoming(row.id, claim, row.where, row.dossier, keeps_id=True)


def _without_evidence(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _without_evidence(node[key]) for key in sorted(node) if key != "evidence"}
    return [_without_evidence(part) for part in node] if isinstance(node, list) else node
