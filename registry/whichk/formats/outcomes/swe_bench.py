"""SWE-bench: the harness's run and instance reports, and a submission's `results.json`."""

from collections.abc import Iterator
from typing import Any

from whichk.formats.outcomes.counts import check_counted_tasks, passed_of
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, Trial
from whichk.formats.values import count, dig, has, label, listing
from whichk.schema.facts import Facts
from whichk.schema.problems import plural
from whichk.stats.trials import Trials

_BY_REPOSITORY = "resolved_by_repo.json"

# Lists of task ids, with the verdict of a task that no later list has.
_GRADED = {"completed_ids": 0, "error_ids": None, "empty_patch_ids": 0, "unresolved_ids": 0}
_REPORT = _GRADED | {"failed_ids": None}  # sb-cli's, for those that it could not grade
_SUBMISSION = dict.fromkeys(
    ("generated", "with_logs", "applied", "no_generation", "no_apply", "unresolved"), 0
) | dict.fromkeys(("no_logs", "install_fail", "reset_failed", "test_errored", "test_timeout"))


def read(source: LogSource) -> list[Run] | None:
    """The run, or None if the file is of another format."""
    log = source.file.json
    if has(log, "total_instances", "resolved_instances") or has(log, "resolved_ids", "error_ids"):
        return [_run_report(source, log)]
    if isinstance(dig(log, "resolved"), list):
        return [_submission(source, log)]
    if (sums := _sums(log)) is not None:
        if source.in_folder and (source.path.parent / "results.json").is_file():
            return []  # the same tasks, summed
        return [source.run("swe-bench", counts=passed_of(source, *sums), anonymous=True)]
    if isinstance(log, dict) and log and all(map(_is_instance_report, log.values())):
        trials = source.trials(_instance(task, report) for task, report in log.items())
        return [source.run("swe-bench", recorded=trials, fragment=len(log) == 1)]
    return None


def _listed(source: LogSource, log: Any, lists: dict[str, Any], resolved: str) -> Trials:
    verdicts = {}
    for key, verdict in {**lists, resolved: 1}.items():
        seen: dict[str | None, int] = {}
        for index, task in enumerate(map(label, listing(log.get(key)))):
            if seen.setdefault(task, index) != index and key == resolved:
                raise source.repeated(f'task "{task}"', f"{key}[{seen[task]}]", f"{key}[{index}]")
            verdicts[task] = Trial(f"{key}[{index}]", task, verdict)
    return source.trials(verdicts.values())


def _run_report(source: LogSource, log: Any) -> Run:
    graded = _listed(source, log, _REPORT, "resolved_ids")
    trials = _listed(source, log, {"submitted_ids": None, **_REPORT}, "resolved_ids")
    notes, chosen = [], count(log.get("total_instances"))
    # With --instance_ids, submitted_ids still lists every prediction.
    if chosen and len(graded) + len(listing(log.get("incomplete_ids"))) >= chosen:
        if unchosen := len(trials) - len(graded):
            notes.append(f"Not used: {plural(unchosen, 'prediction')} for tasks outside this run.")
        trials = graded if unchosen else trials
    if blamed := len(listing(log.get("infra_failure_ids"))):
        notes.append(f"The harness blames its environment for {plural(blamed, 'failure')}.")
    resolved = count(log.get("resolved_instances"), least=0)
    anonymous = not log.get("resolved_ids") and (bool(resolved) or not len(trials))
    if anonymous:
        trials = source.trials(_counted(source, log))
    elif resolved not in (None, sum(trials.passed)):
        cause = f"resolved_instances is {resolved}, but resolved_ids has {sum(trials.passed)}"
        raise source.error(None, cause, "use the report as the harness wrote it")
    submitted = len(trials)
    total = max(chosen or 0, submitted)
    subset = submitted == source.options.usual_tasks
    total = source.options.tasks or (submitted if subset else total)
    note = (
        f"{plural(submitted, 'task')} were submitted. If they are a declared subset, "
        f"pass --tasks {submitted}."
    )
    return source.run(
        "swe-bench",
        recorded=trials,
        total=total if submitted else None,
        anonymous=anonymous,
        facts=Facts(evaluator=source.implied("SWE-bench harness")),
        notes=(*notes, *[note] * (0 < submitted < total)),
    )


def _counted(source: LogSource, log: Any) -> Iterator[Trial]:
    """Trials for a report that has been cut down to its counts."""
    resolved, errors, failed, empty, submitted = (
        count(log.get(f"{kind}_instances")) or 0
        for kind in ("resolved", "error", "unresolved", "empty_patch", "submitted")
    )
    if submitted > (total := count(log.get("total_instances")) or submitted):  # --instance_ids
        submitted = 0 if "unresolved_instances" in log else total
    if ungraded := count(log.get("failed_instances")):  # sb-cli's, which may include its errors
        completed = count(log.get("completed_instances"), least=0)
        most = ungraded + errors if completed is None else submitted - completed
        errors = max(ungraded, errors, min(most, ungraded + errors))
        failed = min(failed, max(0, submitted - resolved - errors - empty))
    submitted = max(submitted, resolved + errors + failed + empty)
    check_counted_tasks(source, submitted)
    verdicts = [1] * resolved + [None] * errors + [0] * (submitted - resolved - errors)
    return (Trial("its counts", index, verdict) for index, verdict in enumerate(verdicts))


def _submission(source: LogSource, log: Any) -> Run:
    trials = _listed(source, log, _SUBMISSION, "resolved")
    total = source.options.tasks or source.options.usual_tasks
    if total is None and source.in_folder and (sums := _sums(source.beside(_BY_REPOSITORY))):
        total = sums[1]
    if total is None:
        cause = f"this lists {plural(sum(trials.passed), 'resolved task')} but no denominator"
        fix = (
            "give the number of tasks, as in --tasks 500 for SWE-bench Verified; "
            "to import it, give --benchmark swe-bench/verified"
        )
        raise source.error(None, cause, fix)
    return source.run("swe-bench", recorded=trials, total=total)


def _sums(log: Any) -> tuple[int, int] | None:
    """The resolved tasks and all tasks in a file of counts by repository or by year."""
    groups = list(log.values()) if isinstance(log, dict) else []
    resolved, total = 0, 0
    for group in groups:
        passed, tasks = (count(dig(group, key), least=0) for key in ("resolved", "total"))
        if passed is None or tasks is None or passed > tasks:
            return None
        resolved, total = resolved + passed, total + tasks
    return (resolved, total) if total else None


def _is_instance_report(report: Any) -> bool:
    return has(report, "resolved") and bool({"patch_exists", "tests_status"} & report.keys())


def _instance(task: str, report: Any) -> Trial:
    passed, failed = (
        sum(
            len(listing(dig(report, f"tests_status.{group}.{status}")))
            for group in ("FAIL_TO_PASS", "PASS_TO_PASS")  # the harness grades on these alone
        )
        for status in ("success", "failure")
    )
    tests = {"tests_passed": passed, "tests": passed + failed} if passed + failed else {}
    return Trial(f'"{task}"', task, report["resolved"], None, tests)
