"""The same trials under two graders: which verdicts changed, and what that does to the scores."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from whichk.formats.outcomes.remarks import remarks_on
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.scores import system_under
from whichk.schema.problems import WhichkError, plural
from whichk.stats.differences import System
from whichk.stats.estimators import passes_and_trials
from whichk.stats.measures import ONE_TRY

Verdicts = dict[str, dict[Hashable, bool | None]]
"""For each task, whether each trial passed. None is a trial that errored."""


@dataclass(frozen=True)
class RegradeRules:
    """How the two sets of verdicts are put together."""

    both: bool = False
    """A trial passes afterwards only if both graders pass it."""

    shared: bool = False
    """Trials that only one grader judged are left out, where they would be refused."""

    drop_errors: bool = False
    """Trials that errored under either grader are left out of both scores."""


@dataclass(frozen=True)
class Regraded:
    """One system before and after. Changes are None where trials cannot be matched."""

    before: System
    after: System
    passes: tuple[int, int]
    trials: int
    rejected: int | None
    accepted: int | None
    notes: Sequence[str]

    @property
    def rejected_share(self) -> float | None:
        """The share of its passes that the second grader rejects."""
        return (
            self.rejected / self.passes[0] if self.rejected is not None and self.passes[0] else None
        )

    def to_json(self) -> dict[str, Any]:
        """Scores are shares; the rest are counts."""
        return {
            "name": self.before.name,
            "before": float(self.before.share),
            "after": float(self.after.share),
            "rejected": self.rejected,
            "accepted": self.accepted,
            "rejected_share": self.rejected_share,
            "passes_before": self.passes[0],
            "passes_after": self.passes[1],
            "trials": self.trials,
            "tasks": self.before.tasks,
        }


def matched(before: Sequence[Run], after: Sequence[Run]) -> tuple[list[tuple[Run, Run]], list[str]]:
    """The runs of each system, and the names that have trials on one side only."""
    left, right = ({run.name: run for run in runs if run.tasks} for runs in (before, after))
    pairs = [(run, right[name]) for name, run in left.items() if name in right]
    if not pairs and len(before) == len(after) == len(left) == len(right) == 1:
        names = [
            run.facts.value("system") or run.facts.value("models") for run in (*before, *after)
        ]
        if None in names or names[0] == names[1]:  # a file's name says nothing of whose it is
            return [(before[0], after[0])], []
    if not pairs:
        sides = (", ".join(list(side)[:3]) or "none" for side in (left, right))
        cause = "no system has trials under both graders (before: {}; after: {})".format(*sides)
        raise WhichkError(cause, "give each system the same name on both sides")
    return pairs, sorted({run.name for run in (*before, *after)} - {run.name for run, _ in pairs})


def regraded(before: Run, after: Run, rules: RegradeRules) -> Regraded:
    """Match each trial by its task and number or, without numbers, by its place in the file."""
    if before.anonymous or after.anonymous:
        return _from_totals(before, after, rules)
    notes = _remarks(before, after, rules)
    pairs = _paired(before, after, rules, notes)
    exact = not (before.counts or after.counts) or all(map(_is_forced, pairs.values()))
    if not exact:
        notes.append(_unmatched(before, rules))
    elif any(run.trials.gaps("run") > len(run.rows) for run in (before, after)):
        notes.append("Trials have no numbers, and were matched in the order of the files.")
    changes = Counter(pair for task in pairs.values() for pair in task)
    second_only = changes[False, True]
    if exact and second_only:
        notes.append(
            "Passes under the second grader alone count as failures."
            if rules.both
            else "Some trials pass only under the second grader. If it just adds tests, use --both."
        )
    old = {task: (sum(a for a, _ in each), len(each)) for task, each in pairs.items()}
    new = {
        task: (sum(b and (a or not rules.both) for a, b in each), len(each))
        for task, each in pairs.items()
    }
    unnamed = max(0, (before.total or after.total or 0) - len({*before.rows, *after.rows}))
    failed = Counter({(0, before.usual_trials): unnamed})
    first, second = (
        System.from_tally(before.name, Counter(rows.values()) + failed, rows) for rows in (old, new)
    )
    return Regraded(
        first,
        second,
        (sum(c for c, _ in old.values()), sum(c for c, _ in new.values())),
        changes.total() + unnamed * before.usual_trials,
        changes[True, False] if exact else None,
        (0 if rules.both else second_only) if exact else None,
        notes,
    )


def _remarks(before: Run, after: Run, rules: RegradeRules) -> list[str]:
    """Those of both runs, but not those on errors if they are dropped here."""
    old, new = (remarks_on(run, errors=not rules.drop_errors) for run in (before, after))
    if before.files == after.files:  # each reading only says that it left the other score out
        about_scores = {*before.notes} ^ {*after.notes}
        old, new = ([line for line in side if line not in about_scores] for side in (old, new))
    return [
        *(line if line in new else f"Before: {line}" for line in old),
        *(f"After: {line}" for line in new if line not in old),
    ]


def _paired(
    before: Run, after: Run, rules: RegradeRules, notes: list[str]
) -> dict[str, list[tuple[bool, bool]]]:
    """Both verdicts of each trial that counts. What is left out is added to the notes."""
    numbered = not any(run.counts or run.trials.gaps("run") for run in (before, after))
    left, right = _verdicts(before, numbered), _verdicts(after, numbered)
    pairs: dict[str, list[tuple[bool, bool]]] = {}
    lone, errored = list[str](), 0
    for task in left | right:
        old, new = left.get(task, {}), right.get(task, {})
        if len(old) == len(new) == 1:  # whatever each file calls it
            new = dict(zip(old, new.values(), strict=True))
        if not old and before.unlisted_tasks:
            old = dict.fromkeys(new, False)
        if not new and after.unlisted_tasks:
            new = dict.fromkeys(old, False)
        for trial in old | new:
            if trial not in old or (trial not in new and (old[trial] or not rules.both)):
                lone.append(task)
            elif rules.drop_errors and None in (old[trial], new.get(trial, False)):
                errored += 1
            else:
                pairs.setdefault(task, []).append((bool(old[trial]), bool(new.get(trial))))
    if lone and not (rules.shared and pairs):
        cause = f"only one grader judged {plural(len(lone), 'trial')} of {before.name}"
        fix = (
            "count unlisted tasks as failed with --tasks N, or leave such trials out with --shared"
        )
        raise WhichkError(
            f'{cause}, as in task "{lone[0]}"', fix if pairs else "give the same runs"
        )
    if not pairs:
        raise WhichkError(f"every trial of {before.name} errored", "leave --errors drop out")
    for number, why in ((len(lone), "only one grader judged"), (errored, "errored under either")):
        if number:
            notes.append(f"Left out of both scores: {plural(number, 'trial')} that {why}.")
    return pairs


def _verdicts(run: Run, numbered: bool) -> Verdicts:
    found: Verdicts = {
        task: {(None, place): place < passes for place in range(trials)}
        for task, (passes, trials) in run.counts.items()
    }
    trials, seen = run.trials, Counter[tuple[str, Hashable]]()
    numbers = trials["run"] if numbered else [None] * len(trials)
    for task, number, reward in zip(trials["task"], numbers, trials["reward"], strict=True):
        place = run.counts.get(task, (0, 0))[1] + seen[task, number]
        found.setdefault(task, {})[number, place] = None if reward is None else reward == 1
        seen[task, number] += 1
    return found


def _is_forced(task: list[tuple[bool, bool]]) -> bool:
    """Whether one grader gave all of a task's trials one verdict, so that order does not matter."""
    return any(len(set(side)) == 1 for side in zip(*task, strict=True))


def _from_totals(before: Run, after: Run, rules: RegradeRules) -> Regraded:
    (old, trials), (new, trials_after) = map(passes_and_trials, (before.tally, after.tally))
    if (before.tasks, trials) != (after.tasks, trials_after):
        cause = f"{before.name} has {plural(trials, 'trial')} before and {trials_after:,} after"
        raise WhichkError(cause, "give the same runs under both graders")
    second = System.from_tally(before.name, after.tally)
    notes = [*_remarks(before, after, rules), _unmatched(before, rules)]
    return Regraded(system_under(before, ONE_TRY), second, (old, new), trials, None, None, notes)


def _unmatched(run: Run, rules: RegradeRules) -> str:
    if rules.both:
        cause = f"the counts of {run.name} do not say which trials both graders passed"
        raise WhichkError(cause, "give a row for each trial, or leave --both out")
    return "Counts do not say which trials changed."
