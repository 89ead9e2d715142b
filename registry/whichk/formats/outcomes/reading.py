"""From paths to runs: finding each file's format by its content, and walking folders."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from whichk.formats.inputs import InputFile, InputFolder, distinct
from whichk.formats.log_names import may_be_log
from whichk.formats.outcomes.repeats import disagreement, family, identity, merged, with_fragments
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, ReadOptions, name_of, some
from whichk.schema.limits import MAX_TRIALS, MAX_UNLISTED_TASKS
from whichk.schema.problems import WhichkError, did_you_mean, plural
from whichk.stats.trials import grouped

READERS = (
    "inspect_ai",
    "layout_reader",
    "tau2_bench",
    "terminal_bench",
    "harbor",
    "hal",
    "swe_bench",
    "lm_eval",
    "algotune",
    "swefficiency",
    "totals",
    "percentages",
    "table",
    "matrices",
    "wide_table",
)
"""Modules of this package, in the order in which they are asked. The general ones are last."""

_TELLING = ("models", "subset", "benchmark")
_TRANSCRIPTS = {
    "trajs": ("results",),  # a SWE-bench submission
    "agent": ("config.json", "verifier"),  # a Harbor trial that has not ended
    "verifier": ("config.json", "agent"),
}
"""By a folder's name, what lies beside it if it is a harness's own."""

_FORMATS = (
    'give a table with the columns "task" and "passed", a JSON map of task to verdict, or the '
    "results of a harness such as Inspect, Harbor, SWE-bench or lm-evaluation-harness; the "
    "manual lists them all"
)


class UnrecognisedError(WhichkError):
    """A file or folder that holds no outcomes in a known format."""


def read(paths: Iterable[Path], options: ReadOptions | None = None) -> list[Run]:
    """The runs at these paths, under distinct names. A folder of repeated runs is one run."""
    return LogReader(options).read(paths)


def read_to_rank(paths: Sequence[Path], options: ReadOptions) -> list[Run]:
    """As `read`, but a lone folder is not one system: what lies in it is what is to be ranked."""
    return LogReader(options).to_rank(paths)


def read_one(paths: Iterable[Path], options: ReadOptions, system: str | None = None) -> Run:
    """The one system at these paths, each of which may hold a repeat of its run."""
    return LogReader(options).one(paths, system)


def chosen(runs: Sequence[Run], name: str, file: object = None) -> Run:
    """The run of this name, in any case."""
    by_name = {run.name.lower(): run for run in runs} | {run.name: run for run in runs}
    if run := by_name.get(name) or by_name.get(name.lower()):
        return run
    fix = did_you_mean(name, by_name) or f"choose from {_some(runs)}"
    raise WhichkError(f'there is no system named "{name}"', fix, file)


def _some(runs: Sequence[Run]) -> str:
    return some([run.name for run in runs], 5)


class _Found(NamedTuple):
    run: Run
    folder: Path
    """The folder being read, or the one just under it that the run came from."""

    is_merged: bool = False


class LogReader:
    """Finds the runs in files and folders. It holds one file at a time."""

    def __init__(self, options: ReadOptions | None = None) -> None:
        self._options = options or ReadOptions()
        self._runs: dict[tuple[Path, bool], list[Run] | None] = {}
        self.scores: dict[str, None] = {}
        """The names of the scores that the files read so far have offered, in order."""

    def read(self, paths: Iterable[Path]) -> list[Run]:
        """The runs at these paths, under distinct names and the user's options."""
        runs = [run for path in distinct(paths) for run in self.at(path)]
        return [_finished(run, self._options) for run in _renamed(runs)]

    def to_rank(self, paths: Sequence[Path]) -> list[Run]:
        """As `read_to_rank`."""
        runs = self.read(paths)
        if len(paths) > 1 or len(runs) > 1 or not paths[0].is_dir():
            return runs
        parts = [each.run for each in self.entries(InputFolder(paths[0]), [])]
        return [_finished(r, self._options) for r in _renamed(parts) if not r.fragment] or runs

    def one(self, paths: Iterable[Path], system: str | None = None) -> Run:
        """As `read_one`."""
        runs = []
        for path in distinct(paths):
            found = _renamed(self.at(path))
            if len(found) > 1 and system is None:
                cause = f"this holds {plural(len(found), 'system')}"
                raise WhichkError(cause, f"choose one with --system: {_some(found)}", path)
            runs.append(chosen(found, system, path) if system else found[0])
        if why := disagreement(runs):
            fix = "give those of one run only"
            raise WhichkError(f"these files are not of one run: {why}", fix)
        return _finished(merged(runs, runs[0].name), self._options)

    def read_ahead(self, file: InputFile, in_folder: bool = False) -> None:
        """Take the runs out of a file that is open already. A fault waits for `read`."""
        if not in_folder or may_be_log(file.path):
            with suppress(WhichkError):
                self._runs[file.path, in_folder] = self._parsed(file, in_folder)

    def at(self, path: Path) -> list[Run]:
        """The runs at one path, as its files give them."""
        if not path.is_dir():
            return self._in_file(path, in_folder=False) or []
        passed_over: list[Path] = []
        runs = [found.run for found in self._in_folder(InputFolder(path), passed_over)]
        if not runs:
            cause = "no file in this folder holds per-task outcomes"
            raise UnrecognisedError(cause, _FORMATS, path)
        if passed_over and any(family(run) == "general" for run in runs):
            number, names = len(passed_over), ", ".join(file.name for file in passed_over[:3])
            note = f"Passed over, with no outcomes found: {plural(number, 'file')} ({names})."
            runs = [replace(run, notes=(*run.notes, note)) for run in runs]
        named = len(runs) > 1 or (family(runs[0]) == "general" and "system" in runs[0].facts)
        return runs if named else [replace(runs[0], name=name_of(path))]

    def entries(self, folder: InputFolder, passed_over: list[Path]) -> list[_Found]:
        """The runs in each file of a folder and in each folder under it."""
        found = []
        for path in filter(may_be_log, folder.files()):
            runs = self._in_file(path, in_folder=True)
            passed_over += [path] if runs is None else []
            found += [_Found(run, folder.path) for run in runs or ()]
        if not any(each.run.fragment for each in found):  # under a trial lie only the agent's files
            for inner in folder.folders(skip=_holds_transcripts):
                below = self._in_folder(inner, passed_over)
                if len(below) == 1 and "system" not in (run := below[0].run).facts:
                    below = [below[0]._replace(run=replace(run, name=name_of(inner.path)))]
                found += [each._replace(folder=inner.path) for each in below]
        if any(each.run.format == "hal" and each.folder == folder.path for each in found):
            # HAL leaves the same results beside its upload, as maps of task to reward.
            return [each for each in found if each.run.format != "task-map"]
        return found

    def _in_folder(self, folder: InputFolder, passed_over: list[Path]) -> list[_Found]:
        found = self.entries(folder, passed_over)
        families = grouped((family(each.run) for each in found), found).values()
        return [each for members in families for each in _gathered(members, folder.path)]

    def _in_file(self, path: Path, in_folder: bool) -> list[Run] | None:
        if (path, in_folder) in self._runs:
            return self._runs.pop((path, in_folder))
        return self._parsed(InputFile(path), in_folder)

    def _parsed(self, file: InputFile, in_folder: bool) -> list[Run] | None:
        """A file that was named must hold runs. One in a folder need not."""
        source = LogSource(file, self._options, in_folder)
        if not in_folder and file.json in ([], {}):
            return [source.run("task-map")]
        found = (import_module(f"{__package__}.{name}").read(source) for name in READERS)
        try:
            runs: list[Run] | None = next((runs for runs in found if runs is not None), None)
        finally:
            self.scores |= dict.fromkeys(source.offered_scores or ())
        if runs and self._options.scorer and source.offered_scores is None:
            cause = f"--scorer cannot apply: this {runs[0].format} file has one verdict for a trial"
            raise source.error(None, cause, "leave out --scorer")
        if runs and self._options.trials and not source.offered_percentages:
            cause = f"--trials cannot apply: this {runs[0].format} file has no percentages by task"
            raise source.error(None, cause, "leave out --trials")
        if runs or in_folder:
            return runs
        if file.archive or file.is_json or file.text.strip():
            cause = "this holds no per-task outcomes in a known format"
            raise UnrecognisedError(cause, _FORMATS, file.path)
        raise UnrecognisedError("this file is empty", _FORMATS, file.path)


def _holds_transcripts(folder: Path) -> bool:
    """Such a folder can be huge, holds no verdicts, and may have files that were cut short."""
    beside = _TRANSCRIPTS.get(folder.name)
    return beside is not None and all((folder.parent / name).exists() for name in beside)


def _gathered(found: list[_Found], folder: Path) -> list[_Found]:
    """The systems among the runs of one harness in a folder."""
    retried = {each.run.retry_key: each for each in found}
    whole = [
        each
        for each in found
        if not each.run.fragment and (not each.run.retry_key or _stands(each, retried))
    ]
    # Two folders that each hold repeats are two systems, unless their logs say otherwise.
    apart = disagreement([each.run for each in whole]) or sum(f.is_merged for f in whole) > 1
    groups = grouped((_key(each) if apart else () for each in whole), whole).values()
    systems = [group[0] if len(group) == 1 else _merged(group, folder) for group in groups]
    pieces = [each.run for each in found if each.run.fragment]
    for group in grouped(map(identity, pieces), pieces).values():
        run = merged(group, name_of(folder))
        reports = (i for i, each in enumerate(systems) if not disagreement([each.run, run]))
        if (index := next(reports, None)) is None:
            systems.append(_Found(run, folder))
        else:
            systems[index] = systems[index]._replace(run=with_fragments(systems[index].run, run))
    return systems


def _stands(found: _Found, retried: dict[str | None, _Found]) -> bool:
    """Whether a log counts, as one does not that broke off and was taken up by a later one."""
    run = found.run
    return retried[run.retry_key] is found or not (run.missing_trials or run.errored)


def _key(found: _Found) -> object:
    run = found.run
    if run.anonymous:
        return id(run)
    return identity(run), None if run.facts.known("system", "models") else found.folder


def _merged(group: list[_Found], folder: Path) -> _Found:
    names = {each.run.name for each in group}
    name = names.pop() if len(names) == 1 else name_of(folder)
    return _Found(merged([each.run for each in group], name), folder, is_merged=True)


def _renamed(runs: list[Run]) -> list[Run]:
    """Where names repeat, add the first thing that tells those runs apart."""
    renamed: dict[int, str] = {}
    for name, alike in grouped((run.name for run in runs), runs).items():
        if len(alike) > 1:
            choices = (
                *([run.facts.value(fact) for run in alike] for fact in _TELLING),
                [next(iter(run.files), None) for run in alike],
                range(1, len(alike) + 1),
            )
            marks = next(marks for marks in choices if len(set(marks) - {None}) == len(alike))
            renamed |= {id(r): f"{name} ({mark})" for r, mark in zip(alike, marks, strict=True)}
    return [replace(run, name=renamed[id(run)]) if id(run) in renamed else run for run in runs]


def _finished(run: Run, options: ReadOptions) -> Run:
    """The run under the user's options, within the limits."""
    total = options.tasks if options.tasks and (len(run.recorded) or run.counts) else run.total
    run, file = replace(run, errors=options.errors, total=total), next(iter(run.files), None)
    if total and run.listed_tasks > total:
        cause = f"{run.name} lists {plural(run.listed_tasks, 'task')}, which is more than {total:,}"
        raise WhichkError(cause, "give the number of all its tasks with --tasks", file)
    if run.unlisted_tasks > MAX_UNLISTED_TASKS:
        cause = f"{run.name} leaves more tasks unlisted than the limit of {MAX_UNLISTED_TASKS:,}"
        raise WhichkError(cause, "give the right number of tasks with --tasks", file)
    if any(trials > MAX_TRIALS for _, trials in run.tally):
        cause = f"a task has more trials than the limit of {MAX_TRIALS:,}"
        raise WhichkError(cause, "check that the task column holds each task's own id", file)
    return run
