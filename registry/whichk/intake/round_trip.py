"""An exported sheet that an editor has filled in: its cells are recorded as `whichk set` would."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from whichk.formats.cell_digest import CellDigest, digest_of
from whichk.formats.exporters.csv_export import COLUMNS, TO_FILL, editable_values
from whichk.formats.importers.batch import Batch, FilledRow, Skipped
from whichk.intake.plans import Plan, Step
from whichk.intake.recording import changed_facts
from whichk.intake.row_edit import RowEdit, quoted
from whichk.registry.editing import readable_claim
from whichk.registry.layout import scan
from whichk.registry.revising import Revision, revised, unearned
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.facts import FIELDS
from whichk.schema.problems import WhichkError

_NO_PART_OF_A_COPY = {*TO_FILL, "badge", *FIELDS.keys() - COLUMNS}
"""The columns that are not read when a row is taken as a whole claim."""


class RoundTrip:
    """Takes the rows that edit a claim of this registry out of an import, and plans them."""

    def __init__(
        self, root: Path, batches: Sequence[Batch], author: str, catalogue: Catalogue
    ) -> None:
        rows = [row for batch in batches for row in batch.filled]
        self.root, self.files = root, scan(root).claims if rows else {}
        self.edits: dict[str, list[RowEdit]] = defaultdict(list)
        self.skipped: list[Skipped] = []
        self.places: set[str] = set()
        """Where those rows are. The others are whole claims."""
        for row in rows:
            claim = self._claim_of(row)
            own = [name for name in row.typed if name in _NO_PART_OF_A_COPY]
            if claim and (own or not _follows_an_export(claim)):
                self.edits[row.cells["id"]].append(RowEdit(row, author, catalogue))
                self.places.add(row.where)
            elif own:
                cause = f"{quoted(own)} not recorded, since this registry lacked the claim"
                self.skipped.append(Skipped(row.where, f"{cause}; import the sheet again"))

    def add_to(self, plan: Plan) -> None:
        """A row is taken whole or not at all. Several rows may edit one claim."""
        plan.skipped += self.skipped
        planned = [self._revision(id_, plan) for id_ in self.edits]
        revisions = {each.id: each for each in planned if each}
        while refused := dict(unearned(self.root, list(revisions.values()))):
            for id_, problem in refused.items():
                del revisions[id_]
                where = self.edits[id_][-1].row.where
                plan.skipped.append(Skipped(where, f"{id_}: it {problem.message}"))
        plan.steps = [s for s in plan.steps if s.action != "unchanged" or s.id not in revisions]
        for each in revisions.values():
            if each.text is None:
                plan.steps.append(Step("unchanged", each.id))
            else:
                plan.steps.append(Step("updated", each.id, tuple(_changes(each))))
                plan.writes[each.file] = each.old, each.new

    def _claim_of(self, row: FilledRow) -> Claim | None:
        """The claim of the row's id, unless it is plainly another that has the same."""
        file = self.files.get(row.cells["id"])
        if not (file and (claim := readable_claim(self.root, file))):
            return None
        now = CellDigest(digest_of(editable_values(claim)))
        alike = row.digest and all(now.agrees(row.digest, c) for c in ("benchmark", "value"))
        return claim if alike or file.split("/")[1] == row.cells["dossier"] else None

    def _revision(self, id_: str, plan: Plan) -> Revision | None:
        revision, earlier = None, plan.writes.get(self.files[id_], (None, None))[1]
        for edit in self.edits[id_]:
            change = partial(_after, revision.new if revision else earlier, edit.applied)
            try:
                revision = revised(self.root, self.files, id_, change)
            except WhichkError as error:
                reason = "; ".join(filter(None, (error.problem.message, error.problem.fix)))
                reason = re.sub(r"with --(\w+)", r'in the column "\1"', reason)
                plan.skipped.append(Skipped(edit.row.where, f"{id_}: {reason}"))
            else:
                plan.notes += [f"{edit.row.where}: {note}" for note in edit.notes()]
        return revision


def _after(earlier: Claim | None, change: Callable[[Claim], Claim], stored: Claim) -> Claim:
    return change(earlier or stored)


def _follows_an_export(claim: Claim) -> bool:
    """True for the copy of another registry's claim, which follows that registry's exports."""
    return bool(claim.origin and claim.origin.importer == "export")


def _changes(revision: Revision) -> list[str]:
    badges = [f"badge {entry.to}" for entry in revision.entries if entry.to]
    reworded = ["statement"] * (revision.old.statement != revision.new.statement)
    return [*changed_facts(revision.old, revision.new), *reworded, *badges] or ["evidence"]
