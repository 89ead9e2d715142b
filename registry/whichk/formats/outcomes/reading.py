"""From paths to runs: files and folders, under distinct names and the user's options."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from whichk.formats.inputs import InputFile, distinct
from whichk.formats.log_names import may_be_log
from whichk.formats.notes import some
from whichk.formats.outcomes.folders import FolderWalk
from whichk.formats.outcomes.readers import runs_in
from whichk.formats.outcomes.repeats import disagreement, merged
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, ReadOptions
from whichk.schema.limits import MAX_TRIALS, MAX_UNLISTED_TASKS
from whichk.schema.problems import WhichkError, did_you_mean, plural
from whichk.stats.trials import grouped

_TELLING = ("models", "subset", "benchmark")


def read(paths: Iterable[Path], options: ReadOptions | None = None) -> list[Run]:
    """The runs at these paths, under distinct names. A folder of repeated runs is one run."""
    return LogReader(options).read(paths)


def chosen(runs: Sequence[Run], name: str, file: object = None) -> Run:
    """The run of this name, in any case."""
    by_name = {run.name.lower(): run for run in runs} | {run.name: run for run in runs}
    if run := by_name.get(name) or by_name.get(name.lower()):
        return run
    fix = did_you_mean(name, by_name) or f"choose from {_some(runs)}"
    raise WhichkError(f'there is no system named "{name}"', fix, file)


def _some(runs: Sequence[Run]) -> str:
    return some([run.name for run in runs], 5)


class LogReader:
    """Finds the runs in files and folders. It holds one file at a time."""

    def __init__(self, options: ReadOptions | None = None) -> None:
        self._options = options or ReadOptions()
        self._runs: dict[tuple[Path, bool], list[Run] | None] = {}
        self.scores: dict[str, None] = {}
        """The names of the scores that the files read so far have offered, in order."""

    def read(self, paths: Iterable[Path]) -> list[Run]:
        """As the function `read`."""
        runs = [run for path in distinct(paths) for run in self.at(path)]
        return [_finished(run, self._options) for run in _renamed(runs)]

    def to_rank(self, paths: Sequence[Path]) -> list[Run]:
        """As `read`, but a lone folder is not one system: what lies in it is to be ranked."""
        runs = self.read(paths)
        if len(paths) > 1 or len(runs) > 1 or not paths[0].is_dir():
            return runs
        parts = self._walk().entries(paths[0])
        return [_finished(r, self._options) for r in _renamed(parts) if not r.fragment] or runs

    def one(self, paths: Iterable[Path], system: str | None = None) -> Run:
        """The one system at these paths, each of which may hold a repeat of its run."""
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
        if path.is_dir():
            return self._walk().systems(path)
        return self._in_file(path, in_folder=False) or []

    def _walk(self) -> FolderWalk:
        return FolderWalk(partial(self._in_file, in_folder=True))

    def _in_file(self, path: Path, in_folder: bool) -> list[Run] | None:
        if (path, in_folder) in self._runs:
            return self._runs.pop((path, in_folder))
        return self._parsed(InputFile(path), in_folder)

    def _parsed(self, file: InputFile, in_folder: bool) -> list[Run] | None:
        source = LogSource(file, self._options, in_folder)
        try:
            return runs_in(source)
        finally:
            self.scores |= dict.fromkeys(source.offered_scores or ())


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
