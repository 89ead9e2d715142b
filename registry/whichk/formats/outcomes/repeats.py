"""Putting files together: repeated runs of one system, and one-trial files with their report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from whichk.formats.outcomes.run import Run
from whichk.schema.facts import Fact, Facts
from whichk.stats.trials import Trials

_IDENTITY = (
    *("system", "models", "scaffold", "scaffold_version", "temperature", "reasoning_effort"),
    *("benchmark", "benchmark_version", "subset"),
)
_GENERAL_FORMATS = ("table", "task-map", "matrix")


def family(run: Run) -> str:
    """The harness, or "general" for the formats that any harness's results can be put in."""
    return "general" if run.format in _GENERAL_FORMATS else run.format


def identity(run: Run) -> tuple[object, ...]:
    """What the log says of who ran what. Repeated runs agree on it."""
    return (family(run), run.setting, *map(run.facts.value, _IDENTITY))


def disagreement(runs: Sequence[Run]) -> str | None:
    """Why these cannot be repeated runs of one system, if the files show that."""
    if len(runs) > 1 and any(run.anonymous for run in runs):
        return "not all of them name their tasks"
    if len(runs) > 1 and any(run.shares for run in runs):
        return "not all of them give their number of trials"
    if len(settings := sorted({run.setting for run in runs} - {""})) > 1 and not _are_parts(runs):
        return f'their setting is both "{settings[0]}" and "{settings[1]}"'
    for name in _IDENTITY:
        facts = (run.facts[name] for run in runs if name in run.facts)
        stated = sorted({f.value for f in facts if not (f.loose and name == "benchmark")}, key=str)
        if len(stated) > 1:
            return f'their {name.replace("_", " ")} is both "{stated[0]}" and "{stated[1]}"'
    return None


def _are_parts(runs: Sequence[Run]) -> bool:
    """Whether these are tables that share no task, as a run's subsets are."""
    tasks = {task for run in runs for task in run.rows}
    disjoint = len(tasks) == sum(len(run.rows) for run in runs)
    return disjoint and all(family(run) == "general" for run in runs)


def merged(runs: Sequence[Run], name: str) -> Run:
    """One run with the trials of all."""
    if len(runs) == 1:
        return runs[0]
    tasks = dict.fromkeys(task for run in runs for task in (*run.recorded["task"], *run.counts))
    repeated = len(tasks) < sum(run.listed_tasks for run in runs)
    # A submission's list holds little more than its passes, so two may well share no task.
    repeated |= any(run.total and "evaluator" not in run.facts for run in runs)
    fragment = all(run.fragment for run in runs)
    counts: dict[str, tuple[int, int]] = {}
    for task, (passes, trials) in (row for run in runs for row in run.counts.items()):
        earlier = counts.get(task, (0, 0))
        counts[task] = (earlier[0] + passes, earlier[1] + trials)
    parts = [
        run.recorded if fragment else _labelled(run, index, tasks if repeated else {})
        for index, run in enumerate(runs)
    ]
    tests = [run.unit_tests for run in runs if run.unit_tests]
    notes = [note for run in runs for note in run.notes if repeated or not run.total]
    facts = _shared_facts(runs)
    if not fragment:
        notes += (*_how_merged(runs, repeated), *_unshared(runs, facts))
    return Run(
        name,
        runs[0].format,
        Trials.joined(parts),
        counts,
        total=max(run.total or 0 for run in runs) or None,
        facts=facts,
        planned_tasks=max(run.planned_tasks or 0 for run in runs) if repeated else None,
        missing_trials=sum(run.missing_trials for run in runs),
        unit_tests=(sum(t[0] for t in tests), sum(t[1] for t in tests)) if tests else None,
        collapsed=any(run.collapsed for run in runs),
        fragment=fragment,
        setting=runs[0].setting,
        given_trials=any(run.given_trials for run in runs),
        filed_as="" if all(run.filed_as is not None for run in runs) else None,
        notes=tuple(dict.fromkeys(notes)),
        files={path: digest for run in runs for path, digest in run.files.items()},
    )


def _labelled(run: Run, index: int, tasks: dict[str, None]) -> Trials:
    """The run's trials under run labels of their own, with its unlisted failures spelt out."""
    trials = run.recorded
    if run.total:
        listed = set(trials["task"])
        failed = [task for task in tasks if task not in listed]
        trials = Trials.joined([trials, Trials({"task": failed, "reward": [0.0] * len(failed)})])
    one_each = len(set(trials["task"])) == len(trials)
    labels = {
        label: (index, label) if label is not None or one_each else None
        for label in set(trials["run"])
    }
    return Trials({**trials.columns, "run": list(map(labels.get, trials["run"]))})


def _how_merged(runs: Sequence[Run], repeated: bool) -> list[str]:
    kind = "repeated runs of one system" if repeated else "parts of one run"
    notes = [f"{len(runs)} files were read as {kind}."]
    if repeated and len({run.total or run.listed_tasks for run in runs}) > 1:
        notes.append("They cover different tasks. If they are different systems, name each apart.")
    copies = Counter(next(iter(run.files.values()), None) for run in runs)
    if (most := copies.most_common(1)[0]) and most[0] and most[1] > 1:
        notes.append(f"{most[1]} of them are the same byte for byte; check that none is a copy.")
    return notes


def _shared_facts(runs: Sequence[Run]) -> Facts:
    """What no two of the runs state differently. The date is the first."""
    stated: dict[str, list[Fact]] = {}
    for run in runs:
        for name, fact in run.facts.items():
            stated.setdefault(name, []).append(fact)
    facts = Facts()
    for name, all_stated in stated.items():
        firm = [fact for fact in all_stated if not fact.loose] or all_stated
        if name == "run_date" or len({fact.value for fact in firm}) == 1:
            facts[name] = min(firm, key=lambda fact: str(fact.value))
    return facts


def _unshared(runs: Sequence[Run], shared: Facts) -> Iterator[str]:
    """A note on the facts that were lost by merging. Repeats are meant to differ in their seed."""
    stated = dict.fromkeys(name for run in runs for name in run.facts)
    if lost := [name.replace("_", " ") for name in stated if name not in (*shared, "seed")]:
        yield f"Not recorded, as the files differ in it: {', '.join(lost)}."


def with_fragments(report: Run, fragments: Run) -> Run:
    """A run's report with what its one-trial files add. No trial is counted from both."""
    tested = fragments.recorded.measured("tests")
    tests = (sum(tested["tests_passed"]), sum(tested["tests"])) if len(tested) else None
    # Harbor's report shortens task names, has no costs, and lags behind a job that is running.
    if report.format == "harbor" and len(fragments.recorded) >= len(report.recorded):
        gained = len(fragments.recorded) - len(report.recorded)
        report = replace(
            report,
            recorded=fragments.recorded,
            published={} if gained else report.published,
            missing_trials=max(0, report.missing_trials - gained),
            files={**report.files, **fragments.files},
        )
    unit_tests = None if "tests" in report.recorded else tests
    return replace(report, facts=Facts(fragments.facts | report.facts), unit_tests=unit_tests)
