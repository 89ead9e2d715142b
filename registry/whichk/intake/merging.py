"""Working out what a source's rows would change in the registry."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

from whichk.formats.importers.batch import Quoted, Skipped
from whichk.intake.building import Incoming
from whichk.intake.copies import (
    check_copy,
    differences,
    differing_facts,
    is_about_the_same,
    is_same,
)
from whichk.intake.plans import Plan, Stamp, Step
from whichk.intake.quoting import with_quotations
from whichk.intake.reconciling import parts_of, reconcile, sealed
from whichk.intake.rekeying import rekeyed, reread
from whichk.intake.twins import Twins, copies_in, joined, row_of
from whichk.registry.editing import readable_claim
from whichk.registry.layout import claim_file, scan
from whichk.registry.parallel import Progress, quietly, spread
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.names import MAX_ID_LENGTH
from whichk.schema.problems import WhichkError


def plan(
    root: Path,
    rows: Sequence[Incoming],
    stamp: Stamp,
    catalogue: Catalogue,
    snapshots: Mapping[str, str],
    progress: Progress = quietly,
    quoted: Sequence[Quoted] = (),
) -> Plan:
    """Compare rows with the registry. `snapshots` are the dates of its dossiers, by slug."""
    planner = _Planner(root, stamp, catalogue, snapshots, progress)
    rows = rekeyed(rows, planner.claims.values(), catalogue)
    rows, planner.plan.notes = reread(rows, planner.claims)
    last = {_entry(row): row for row in rows}
    # Outcomes join the figure that they belong to, so that figure has to come first.
    ordered = sorted(rows, key=lambda row: row.evidence_for is not None)
    for row in progress(ordered, "Comparing"):
        if (later := last[_entry(row)]) is not row:
            planner.skip(row, f"{later.where} is the same entry, and was read later")
            continue
        try:
            planner.take(row)
        except WhichkError as error:
            planner.skip(row, error.problem.message)
    planner.quote(quoted, catalogue)
    return planner.plan


class _Planner:
    """The registry as it would be after the rows taken so far."""

    def __init__(
        self,
        root: Path,
        stamp: Stamp,
        catalogue: Catalogue,
        snapshots: Mapping[str, str],
        progress: Progress,
    ) -> None:
        self.plan, self.stamp, self.snapshots = Plan(), stamp, snapshots
        self.files = scan(root).claims
        self.ids = {id_.lower(): id_ for id_ in self.files}
        self.claims: dict[str, Claim] = {}
        self.by_row: dict[str, str] = {}
        self.twins = Twins(catalogue)
        files = list(self.files.values())
        loaded = spread(partial(readable_claim, root), files, progress, "Reading")
        for id_, claim in zip(self.files, loaded, strict=True):
            if claim is not None:
                self._remember(id_, claim)

    def take(self, row: Incoming) -> None:
        id_ = self.by_row.get(row_of(row.claim))
        if row.keeps_id and (id_ is None or self._is_own(row)):
            id_ = self._namesake(row)
        if self._take_back(row, is_filed=id_ is not None):
            return
        if id_ is not None:
            self._update(id_, row)
        elif id_ := self._twin(row):
            self._put(id_, joined(self.claims[id_], self._dated(row.claim)))
        else:
            self._create(row)

    def quote(self, quoted: Sequence[Quoted], catalogue: Catalogue) -> None:
        claims, skipped = with_quotations(quoted, self.claims, catalogue)
        self.plan.skipped += skipped
        for id_, claim in claims.items():
            self._put(id_, claim)

    def skip(self, row: Incoming, reason: str) -> None:
        self.plan.skipped.append(Skipped(row.where, reason))

    def _is_own(self, row: Incoming) -> bool:
        """Whether the claim of the row's id has the row's origin too."""
        return row.id in self.claims and row_of(self.claims[row.id]) == row_of(row.claim)

    def _take_back(self, row: Incoming, is_filed: bool) -> bool:
        """Deal with a row if it was made of a claim that is here, which it can tell nothing new."""
        id_ = row.exported_from
        if id_ not in self.claims or not is_about_the_same(self.claims[id_], row.claim):
            return False
        if not (names := differing_facts(self.claims[id_], row.claim)):
            self._put(id_, self.claims[id_])
        elif not is_filed:
            self.skip(row, f"{id_}: it was exported from this claim, and differs in {names}")
        return not (names and is_filed)

    def _twin(self, row: Incoming) -> str | None:
        """The claim that holds the same result from another source."""
        id_ = self.by_row.get(row.evidence_for) if row.evidence_for else None
        if id_ and self.claims[id_].result:
            return id_
        return None if row.keeps_id else self.twins.find(row)

    def _namesake(self, row: Incoming) -> str | None:
        """The claim of this id, unless it is plainly another claim in another dossier."""
        id_ = self.ids.get(row.id.lower())
        if id_ is None or id_ not in self.claims:
            return None
        here = self._dossier(id_) == row.dossier
        return id_ if here or not differences(self.claims[id_], row.claim) else None

    def _create(self, row: Incoming) -> None:
        id_ = row.id
        if (taken := self.ids.get(id_.lower())) and taken not in self.claims:
            raise WhichkError(f'{self.files[taken]} cannot be read; "whichk check" says why')
        while id_.lower() in self.ids or id_.lower() == "dossier":
            digest = sha256(f"{id_} {row_of(row.claim)}".encode()).hexdigest()[:6]
            id_ = f"{row.id[: MAX_ID_LENGTH - 7]}-{digest}"
        self.files[id_] = claim_file(row.dossier, id_)
        self.ids[id_.lower()] = id_
        claim = row.claim if _has_been_imported(row.claim) else sealed(self._dated(row.claim))
        if self.stamp.ai_authored and claim.ai_authored is None:
            claim = claim.model_copy(update={"ai_authored": True})
        self._put(id_, claim)

    def _update(self, id_: str, row: Incoming) -> None:
        stored = self.claims[id_]
        if row.keeps_id and is_same(stored, row.claim):
            claim, refusal = stored, None
        elif row_of(row.claim) in copies_in(stored):
            claim, refusal = check_copy(stored, row.claim)
        elif row_of(row.claim) == row_of(stored) and not _has_been_imported(row.claim):
            claim, refusal = reconcile(stored, self._dated(row.claim), self.stamp.author)
        else:
            claim, names = stored, ", ".join(differences(stored, row.claim))
            refusal = names and f"it was not filed from this file, and differs in {names}"
        newest, given = self.snapshots.get(self._dossier(id_), ""), self.stamp.snapshot
        if claim != stored and given and given < newest[: len(given)]:
            claim, refusal = stored, f"this copy is from {given} and the dossier's from {newest}"
        if refusal:
            self.skip(row, f"{id_}: {refusal}")
        if claim != stored or not refusal:
            self._put(id_, claim)

    def _put(self, id_: str, claim: Claim) -> None:
        old, file = self.claims.get(id_), self.files[id_]
        if old and old == claim:
            self.plan.steps.append(Step("unchanged", id_))
            return
        if old and (figure := _stale_figure(old, claim)):
            self.plan.notes.append(f"{id_}: its statement or detail still says {figure}")
        changes = tuple(_changes(old, claim)) if old else ()
        self.plan.steps.append(Step("updated" if old else "created", id_, changes))
        self.plan.writes[file] = self.plan.writes.get(file, (old,))[0], claim
        self._remember(id_, claim)

    def _remember(self, id_: str, claim: Claim) -> None:
        self.claims[id_] = claim
        self.twins.add(id_, claim)
        for row in (row_of(claim), *copies_in(claim)):
            self.by_row.setdefault(row, id_)

    def _dossier(self, id_: str) -> str:
        return self.files[id_].split("/")[1]

    def _dated(self, claim: Claim) -> Claim:
        """The claim with the snapshot's date on the leaderboard that it was read from."""
        first, date = next(iter(claim.sources), None), self.stamp.snapshot
        if not (date and first and first.kind == "leaderboard" and first.published is None):
            return claim
        sources = (first.model_copy(update={"published": date}), *claim.sources[1:])
        return claim.model_copy(update={"sources": sources})


def _has_been_imported(claim: Claim) -> bool:
    """True for a claim in an export, which stays tied to the source that it first came from."""
    return bool(claim.origin and claim.origin.digest)


def _entry(row: Incoming) -> tuple[str, str | None]:
    """Two claims of a registry can have one origin, if an editor began one as a copy."""
    return row_of(row.claim), row.id if row.keeps_id else None


def _stale_figure(old: Claim, new: Claim) -> str | None:
    """The replaced figure, if an editor's words still hold it."""
    was, now = (claim.result.value if claim.result else None for claim in (old, new))
    return was if was and was != now and was in f"{new.statement} {new.detail}" else None


def _changes(old: Claim, new: Claim) -> Iterable[str]:
    before, after = parts_of(old), parts_of(new)
    for name in before | after:
        if before.get(name) != after.get(name):
            figure = name == "result.value"
            yield f"{before.get(name)} to {after.get(name)}" if figure else name
    if old.history != new.history:
        yield "history"
