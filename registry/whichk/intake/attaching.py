"""Tying outcomes to a claim: what it gains from the log, and where the log contradicts it."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from whichk.formats.outcomes import ReadOptions, Run
from whichk.formats.outcomes.remarks import remarks_on
from whichk.formats.outcomes.run import Policy
from whichk.intake.citing import free_id
from whichk.intake.conflicts import claimed_at, conflicts, fits, relevant
from whichk.intake.logged_facts import RESULTS_OF, files_of, logged_facts, summary_of
from whichk.registry.changes import uncorrected, with_corrections
from whichk.registry.editing import file_for
from whichk.registry.history import default_author
from whichk.registry.layout import scan
from whichk.registry.revising import revise
from whichk.registry.storage import inside, locked
from whichk.registry.task_rows import remove_old_rows, rows_content, write_rows
from whichk.rules.recompute import check_outcomes
from whichk.rules.subject import resolve
from whichk.schema.catalogue import Catalogue, builtin_catalogue
from whichk.schema.claim import Claim
from whichk.schema.facts import Data, Fact, Facts, path_of
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.problems import WhichkError, did_you_mean
from whichk.schema.records import from_data, to_data
from whichk.schema.result import Result

_IDENTIFYING = ("benchmark", "benchmark_version", "models", "subset")


@dataclass(frozen=True)
class Attached:
    """A claim with outcomes, and what attaching them showed."""

    claim: Claim
    rows: bytes | None
    """The per-task rows to store beside it."""

    filled: dict[str, Any]
    """The facts that were unchecked and now come from the log, by their paths under `result`."""

    contradictions: tuple[str, ...]
    undisclosed: dict[str, Any]
    """What the log states and the claim marks `undisclosed`. That is for an editor to correct."""


def options_for(
    claim: Claim,
    catalogue: Catalogue,
    tasks: int | None,
    errors: Policy | None,
    scorer: str | None,
    trials: int | None = None,
) -> ReadOptions:
    """How to read outcomes for this claim: as the user says, or else as the claim does."""
    subject = resolve(_result(claim), catalogue)
    policy = errors or ("drop" if subject.result.errors == "dropped" else "fail")
    usual = subject.tasks or (subject.accepted[0] if len(subject.accepted) == 1 else None)
    return ReadOptions(tasks, policy, scorer, usual, trials)


def attach(
    claim: Claim,
    run: Run,
    *,
    catalogue: Catalogue | None = None,
    source: str | None = None,
    about: Mapping[str, str] = {},
    tally_only: bool = False,
) -> Attached:
    """The claim with these outcomes. Nothing that it states is overwritten.

    `source` is the id of the claim's source that publishes them. Without one, a source for the log
    is added if `about` gives fields of it, such as `url`, or if a fact needs it as evidence.
    """
    catalogue = catalogue or builtin_catalogue()
    if run.shares:
        cause = "this file gives percentages and not the number of trials, so there is no tally"
        raise WhichkError(
            cause, "give the trials of each task with --trials", next(iter(run.files))
        )
    if not run.tasks:
        fix = " ".join(["attach a run that finished.", *remarks_on(run)])
        raise WhichkError("there are no trials, so no score", fix, next(iter(run.files), run.name))
    ids = [each.id for each in claim.sources]
    if source is not None and source not in ids:
        fix = did_you_mean(source, ids) or f"choose from {', '.join(ids) or 'its sources'}"
        raise WhichkError(f'the claim has no source "{source}"', fix)
    data, earlier = to_data(claim), _result(claim).outcomes
    gain = gained(_result(claim), data["result"], run, catalogue)
    if source is None and about:
        source = _log_source(data, run, about)
    if source is None and earlier and [vars(file) for file in earlier.files] == files_of(run):
        source = earlier.source
    if source is None and gain.filled:
        source = _log_source(data, run, {})
    named = not (tally_only or run.anonymous)
    rows = rows_content(run.rows, run.unlisted_tasks, run.usual_trials) if named else None
    gain.filled.result(source, onto=data["result"])["outcomes"] = summary_of(run, source, rows)
    filled, undisclosed = (
        {".".join(path_of(name)): fact.value for name, fact in facts.items()}
        for facts in (gain.filled, gain.undisclosed)
    )
    return Attached(from_data(Claim, data), rows, filled, gain.contradictions, undisclosed)


class Gain(NamedTuple):
    """A log's facts, sorted by what a result says of them. See `Attached`."""

    filled: Facts
    contradictions: tuple[str, ...]
    undisclosed: Facts


def gained(result: Result, data: Data, run: Run, catalogue: Catalogue) -> Gain:
    """What a log adds to a result, which is also given as data."""
    subject = resolve(result, catalogue)
    facts = relevant(logged_facts(run, catalogue), subject)
    conflicting = dict(conflicts(subject, run, facts, catalogue))
    if conflicting.keys() & _IDENTIFYING:  # a log of another run says nothing about this one
        facts = Facts()
    filled, undisclosed = Facts(), Facts()
    for name, fact in facts.items():
        if (claimed := claimed_at(result, name)) == UNDISCLOSED:
            undisclosed[name] = fact
        elif claimed is None and fits(name, result, conflicting):
            filled[name] = fact
    if "tasks" in filled:
        whole = filled.result(onto=deepcopy(data))
        whole |= {"outcomes": summary_of(run, None, None)} if run.tasks else {}
        if not _settles_tasks(from_data(Result, whole), filled["tasks"], catalogue):
            del filled["tasks"]
    return Gain(filled, tuple(conflicting.values()), undisclosed)


def _settles_tasks(filled: Result, tasks: Fact, catalogue: Catalogue) -> bool:
    """Whether the figure is over the log's tasks. A part of a run must not shrink its claim."""
    subject = resolve(filled, catalogue)
    if verdict := check_outcomes(subject, catalogue).verdict:
        return verdict != "disagrees"
    is_whole = tasks.value in subject.accepted if subject.accepted else not tasks.loose
    return is_whole or bool(subject.result.derived)


def attach_and_save(root: Path, id_: str, run: Run, **how: Any) -> Attached:
    """Attach to the claim as it is now in the registry. `how` is as for `attach`."""
    results: list[Attached] = []
    with locked(root):
        path = inside(root, file_for(id_, scan(root).claims))

        def change(claim: Claim) -> Claim:
            results.append(attached := attach(claim, run, **how))
            write_rows(path, attached.claim, attached.rows)
            if not any(uncorrected(claim, attached.claim)):
                return attached.claim
            reason = "Other outcomes were attached."
            return with_corrections(claim, attached.claim, default_author(root), reason)

        remove_old_rows(path, revise(root, {id_: change})[0].new)
    return results[0]


def _result(claim: Claim) -> Result:
    if claim.result is None:
        raise WhichkError("this claim is a finding, with no figure", "attach outcomes to a result")
    return claim.result


def _log_source(data: dict[str, Any], run: Run, about: Mapping[str, str]) -> str:
    """The id of the claim's source for this log, which is added unless it is there."""
    sources, fields = data.setdefault("sources", []), {"title": RESULTS_OF + run.name, **about}
    if same := [each["id"] for each in sources if fields.items() <= each.items()]:
        return str(same[0])
    sources.append({"id": (id_ := free_id("logs", sources)), "kind": "logs", **fields})
    return id_
