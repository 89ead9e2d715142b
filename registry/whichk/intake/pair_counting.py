"""`whichk pair`: finding the rows behind claims' outcomes, and keeping counts for each pair."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import combinations

from whichk.formats.outcomes import Run
from whichk.intake.logged_facts import RESULTS_OF, files_of
from whichk.registry import pairs
from whichk.registry.comparing import can_be_paired
from whichk.registry.loading import Registry
from whichk.registry.storage import inside, write_atomic
from whichk.registry.task_rows import rows_content, stored_rows
from whichk.rules.subject import Subject
from whichk.schema.catalogue.entries import name_key
from whichk.schema.claim import Claim
from whichk.schema.outcomes import Outcomes
from whichk.stats.differences import Rows, System, pair_counts

MOST_PAIRED = 300
"""Pairs grow as the square, so a file keeps only this many of the highest scores."""

_UNFIT = "its outcomes do not bear its figure out"


@dataclass
class PairsMade:
    """What came of it."""

    files: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The numbers of claims and of pairs in each file that the runs concern."""
    left_out: dict[str, str] = field(default_factory=dict)
    """Why not, for each claim whose outcomes were read from the files that were given."""
    dropped: list[str] = field(default_factory=list)
    """The claims whose stale counts were removed and not made again."""


def pair(registry: Registry, runs: Iterable[Run], listed: Mapping[str, Run]) -> PairsMade:
    """Count every pair whose rows are at hand. Other counts stay, unless they are stale.

    `listed` has the runs that are known to be certain claims', by id.
    """
    done, kept = PairsMade(), registry.pairs
    for id_ in listed:
        if not ((result := registry.get(id_).claim.result) and result.outcomes):
            done.left_out[id_] = "it has no outcomes"
    systems = _systems(registry, runs, listed, done.left_out)
    subjects = {id_: each.subject for id_, each in registry.claims.items() if each.subject}
    by_file = defaultdict(list)
    for id_ in sorted({*systems, *kept.claims}, key=lambda i: (-subjects[i].result.value.share, i)):
        by_file[pairs.file_of(subjects[id_])].append(id_)
    for file in sorted({*by_file, *pairs.pair_files(registry.root)}):
        ids, rest = by_file[file][:MOST_PAIRED], by_file[file][MOST_PAIRED:]
        done.left_out |= dict.fromkeys(rest, f"it is not among the best {MOST_PAIRED}")
        at_hand = [systems[id_] for id_ in ids if id_ in systems]
        for system in at_hand:
            _enter(kept, system, subjects[system.name])
        for first, second in combinations(at_hand, 2):
            if counts := pair_counts(first, second):
                kept.add(first.name, second.name, counts)
        partners = {id_: len(kept.counts[id_].keys() & ids) for id_ in ids}
        lines = [kept.claims[id_] for id_ in ids if partners[id_]]
        for id_ in systems.keys() & ids:
            if not partners[id_]:
                done.left_out[id_] = "no other claim's rows at hand share its tasks"
        if not lines:
            inside(registry.root, file).unlink(missing_ok=True)
            continue
        write_atomic(inside(registry.root, file), pairs.content_of(lines, kept.counts))
        if at_hand:
            done.files[file] = len(lines), sum(partners.values()) // 2
    done.dropped = sorted(kept.stale.keys() - systems.keys())
    return done


def _enter(kept: pairs.KeptPairs, system: System, subject: Subject) -> None:
    """Counts that came from other rows than these go."""
    id_, rows = system.name, sha256(rows_content(system.rows, 0, 1)).hexdigest()
    if id_ in kept.claims and kept.claims[id_].rows != rows:
        for other in kept.counts.pop(id_, {}):
            del kept.counts[other][id_]
    outcomes = pairs.outcomes_digest(subject)
    assert outcomes
    kept.claims[id_] = pairs.PairedClaim(id=id_, outcomes=outcomes, rows=rows)


def _systems(
    registry: Registry, runs: Iterable[Run], listed: Mapping[str, Run], left_out: dict[str, str]
) -> Mapping[str, System]:
    """The claims whose rows are beside them, or among these runs."""
    by_files, by_name, systems = defaultdict(list), defaultdict(list), {}
    for run in runs:
        by_files[frozenset(file["sha256"] for file in files_of(run))].append(run)
        by_name[name_key(run.name)].append(run)
    for id_, each in registry.claims.items():
        if not (outcomes := each.claim.result and each.claim.result.outcomes):
            continue
        rows: Rows | str | None = stored_rows(registry.root / registry.files[id_], each.claim)
        found = by_files[frozenset(file.sha256 for file in outcomes.files)]
        if id_ in listed:
            found = [listed[id_]]
        elif not outcomes.files:  # as a leaderboard's tally has none
            named = (run for name in _names(each.claim) for run in by_name[name])
            found = [run for run in named if run.tally == outcomes.counts]
        if found and not rows:
            rows = _rows_among(found, each.claim, outcomes)
        if rows and not can_be_paired(each):
            rows = _UNFIT
        if isinstance(rows, str):
            left_out[id_] = rows
        elif rows:
            systems[id_] = System.from_tally(id_, outcomes.counts, rows)
    return systems


def _rows_among(runs: Sequence[Run], claim: Claim, outcomes: Outcomes) -> Rows | str:
    """The rows of the one run that gives this tally, or why there is none. A name breaks a tie."""
    if outcomes.errors == "dropped":
        runs = [replace(run, errors="drop") for run in runs]
    passing = {cell: tasks for cell, tasks in outcomes.counts.items() if cell[0]}
    fitting = [
        run
        for run in runs
        if {cell: tasks for cell, tasks in run.tally.items() if cell[0]} == passing
        and System.from_tally(run.name, outcomes.counts, run.rows).rows
    ]
    if len(fitting) > 1:
        fitting = [run for run in fitting if name_key(run.name) in _names(claim)] or fitting
    if not fitting:
        return "no run in its files gives its tally; try the --scorer that it was attached with"
    if any(run.rows != fitting[0].rows for run in fitting):
        return f"{len(fitting)} runs in its files give its tally, and its names pick none of them"
    return "its files do not name their tasks" if fitting[0].anonymous else fitting[0].rows


def _names(claim: Claim) -> set[str]:
    """All that the claim's run may be called in a file."""
    result = claim.result
    assert result
    names = [
        result.system,
        *result.model_names,
        *(result.outcomes.models if result.outcomes else ()),
    ]
    names += [source.title and source.title.removeprefix(RESULTS_OF) for source in claim.sources]
    names.append(claim.origin.key.rpartition("/")[2] if claim.origin else None)
    return {name_key(name) for name in names if name}
