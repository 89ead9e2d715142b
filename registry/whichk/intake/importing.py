"""A whole import: from the user's paths to the registry's files."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path

from whichk.formats.importers.batch import Batch, Skipped
from whichk.formats.importers.options import ImportOptions
from whichk.intake import merging
from whichk.intake.building import Incoming, built
from whichk.intake.documents import read_paths
from whichk.intake.dossiers import description, snapshots
from whichk.intake.plans import Plan, Stamp, carry_out
from whichk.intake.round_trip import RoundTrip
from whichk.intake.unapplied import unapplied
from whichk.registry.editing import bare_dossier
from whichk.registry.layout import dossier_file
from whichk.registry.parallel import Progress, collector_paused, quietly
from whichk.registry.storage import inside, locked, write_atomic
from whichk.schema.claim import Dossier
from whichk.schema.problems import WhichkError
from whichk.schema.text import current_decoding


@collector_paused()
def import_paths(
    root: Path,
    paths: Sequence[Path],
    options: ImportOptions,
    stamp: Stamp,
    about: Mapping[str, object],
    *,
    dry_run: bool = False,
    progress: Progress = quietly,
    working: Callable[[str], AbstractContextManager[object]] = nullcontext,
) -> Plan:
    """Import, and return what was done. `about` holds the dossier's fields that the user gave."""
    if options.dossier is not None:
        inside(root, dossier_file(options.dossier))
    with working("Reading"):
        batches, skipped = read_paths(paths, options)
        made = [(batch, row) for batch in batches for row in built(batch, options)]
    edits = RoundTrip(root, batches, stamp.author, options.catalogue)
    made = [(batch, row) for batch, row in made if row.where not in edits.places]
    skipped += [row for _, row in made if isinstance(row, Skipped)]
    claims = [(batch, row) for batch, row in made if isinstance(row, Incoming)]
    rows = [replace(row, dossier=options.dossier or row.dossier) for _, row in claims]
    quoted = [figure for batch in batches for figure in batch.quoted]
    with nullcontext() if dry_run else locked(root):
        plan = merging.plan(root, rows, stamp, options.catalogue, snapshots(root), progress, quoted)
        edits.add_to(plan)
        plan.skipped[:0] = skipped
        plan.notes[:0] = [f"{batch.file}: {note}" for batch in batches for note in batch.notes]
        plan.notes[:0] = unapplied(options, [row.claim for row in rows])
        plan.notes[:0] = current_decoding().take_notes()
        plan.is_empty = bool(plan.skipped) and not (rows or plan.steps)
        used = {file.split("/")[1] for file in plan.writes}
        for slug, (dossier, whole) in _dossiers(batches, claims, options.dossier).items():
            path = inside(root, dossier_file(slug))
            if not (whole or slug in used or path.exists()):
                continue
            mark = {"ai_authored": True} if stamp.ai_authored and not path.exists() else {}
            try:
                text = description(root, slug, dossier, {**about, **mark}, whole=whole)
            except WhichkError as error:
                plan.skipped.append(Skipped(dossier_file(slug), error.problem.message))
                continue
            if text is not None and not dry_run:
                write_atomic(path, text)
        if not dry_run:
            carry_out(root, plan, progress)
    return plan


def _dossiers(
    batches: Sequence[Batch], claims: Sequence[tuple[Batch, Incoming]], chosen: str | None
) -> dict[str, tuple[Dossier, bool]]:
    """By slug, the description to start with, and whether it came whole from the file."""
    dossiers: dict[str, tuple[Dossier, bool]] = {}
    described = [(batch, slug) for batch in batches for slug in batch.dossiers]
    for batch, slug in (*described, *((batch, row.dossier) for batch, row in claims)):
        dossiers.setdefault(slug, (batch.dossiers.get(slug, batch.dossier), slug in batch.dossiers))
    if chosen is None or not dossiers:
        return dossiers
    mixed = bare_dossier(chosen), False
    return {chosen: next(iter(dossiers.values())) if len(dossiers) == 1 else mixed}
