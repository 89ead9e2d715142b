"""Changing claims, under the lock: every one of them or, if any is refused, none."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from whichk.registry.editing import file_for
from whichk.registry.layout import no_such_claim, read_record, scan
from whichk.registry.loading import reload
from whichk.registry.parallel import Progress, quietly
from whichk.registry.patching import patched
from whichk.registry.storage import inside, locked, write_atomic
from whichk.rules.assessment import Assessment, reassess
from whichk.schema.claim import Claim
from whichk.schema.problems import InvalidRecordError, Problem, WhichkError
from whichk.schema.provenance import HistoryEntry
from whichk.schema.records import load_claim
from whichk.schema.text import decode_to_edit

_NAMED = 3
"""How many of the claims that share a problem are named."""


class Revision(NamedTuple):
    """One claim before and after a change."""

    id: str
    file: str
    old: Claim
    new: Claim
    was: bytes
    """The file as it was read."""
    text: str | None
    """What replaces it, if anything does."""

    @property
    def entries(self) -> Sequence[HistoryEntry]:
        """What the change adds to the history."""
        return self.new.history[len(self.old.history) :]


def revise(
    root: Path,
    changes: Mapping[str, Callable[[Claim], Claim]],
    dry_run: bool = False,
    progress: Progress = quietly,
) -> list[Revision]:
    """Apply to each claim its change. One error tells of all the claims that are refused."""
    with locked(root):
        files, revisions, errors = scan(root).claims, [], {}
        for id_ in progress(list(changes), "Editing"):
            try:
                revisions.append(revised(root, files, id_, changes[id_]))
            except WhichkError as error:
                errors[id_] = error
        if errors:
            raise _together(errors, len(changes))
        if problems := [problem for _, problem in unearned(root, revisions)]:
            raise InvalidRecordError([*problems, *_nothing_changed(len(changes))])
        if not dry_run:
            _write(root, revisions)
    return revisions


def revised(
    root: Path, files: Mapping[str, str], id_: str, change: Callable[[Claim], Claim]
) -> Revision:
    """What a change would make of one claim. `files` are those of the registry, by id."""
    was = read_record(root, file := file_for(id_, files))
    text = decode_to_edit(was, file)
    new = change(old := load_claim(text, file))
    if new == old:
        return Revision(id_, file, old, old, was, None)
    check_replicates(id_, old, new, files)
    return Revision(id_, file, old, new, was, rewritten(text, old, new, file))


def check_replicates(id_: str, old: Claim, new: Claim, ids: Collection[str]) -> None:
    """Refuse a change that makes a claim rerun itself, or one that is not among the ids."""
    before, original = (claim.result and claim.result.replicates for claim in (old, new))
    if original == before:
        return
    if original == id_:
        raise WhichkError("a claim cannot replicate itself", "give the id of the one it reruns")
    if original and original not in ids:
        raise no_such_claim(original, ids)


def rewritten(text: str, old: Claim, new: Claim, file: str) -> str:
    """The text of a claim's file after a change."""
    text = patched(text, old, new, file)
    load_claim(text, file)  # never leave a file that will not open
    return text


def unearned(root: Path, revisions: Sequence[Revision]) -> Iterator[tuple[str, Problem]]:
    """Each claim that is given `well-sourced` and would not earn it, with every revision made."""
    judged = [each for each in revisions if any(e.to == "well-sourced" for e in each.entries)]
    if not judged:
        return
    registry = reload(root)
    claims = {id_: each.claim for id_, each in registry.claims.items()}
    claims |= {each.id: each.new for each in revisions}
    assessed = reassess(claims, registry.catalogue, registry.claims)
    for each in judged:
        if problem := shortfall(assessed[each.id], each.file):
            yield each.id, problem


def shortfall(claim: Assessment, file: str | None = None) -> Problem | None:
    """Why a claim cannot be given `well-sourced`, if it cannot."""
    if not claim.unmet:
        return None
    fix = "add what is lacking, or give another badge, such as caveat"
    return Problem(f"does not earn well-sourced: {'; '.join(claim.unmet)}", fix, file)


def _write(root: Path, revisions: Sequence[Revision]) -> None:
    """Replace the files. If one cannot be written, those before it are put back."""
    written: list[Revision] = []
    try:
        for each in revisions:
            if each.text is not None:
                write_atomic(inside(root, each.file), each.text)
                written.append(each)
    except (WhichkError, KeyboardInterrupt):
        for each in written:
            write_atomic(inside(root, each.file), each.was)
        raise


def _together(errors: Mapping[str, WhichkError], total: int) -> WhichkError:
    """One error that gives each problem once, with the claims that have it."""
    if total == 1:
        return next(iter(errors.values()))
    shared: dict[Problem, list[str]] = {}
    for id_, error in errors.items():
        for problem in error.problems if isinstance(error, InvalidRecordError) else [error.problem]:
            shared.setdefault(problem, []).append(id_)
    problems = [
        problem if problem.file else Problem(problem.message, problem.fix, _some(ids))
        for problem, ids in shared.items()
    ]
    invalid = InvalidRecordError([*problems, *_nothing_changed(total)])
    is_invalid = all(isinstance(error, InvalidRecordError) for error in errors.values())
    return invalid if is_invalid else WhichkError(str(invalid))


def _nothing_changed(total: int) -> list[Problem]:
    return [Problem(f"None of the {total:,} claims was changed.")] * (total > 1)


def _some(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _NAMED:,} more" if len(ids) > _NAMED else ""
    return ", ".join(ids[:_NAMED]) + more
