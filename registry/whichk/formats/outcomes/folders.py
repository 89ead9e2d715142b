"""From a folder to systems: which of its files are repeats or parts of one run."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from whichk.formats.inputs import InputFolder
from whichk.formats.log_names import may_be_log
from whichk.formats.outcomes.readers import FORMATS, UnrecognisedError
from whichk.formats.outcomes.repeats import disagreement, family, identity, merged, with_fragments
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import name_of
from whichk.schema.problems import plural
from whichk.stats.trials import grouped

_TRANSCRIPTS = {
    "trajs": ("results",),  # a SWE-bench submission
    "agent": ("config.json", "verifier"),  # a Harbor trial that has not ended
    "verifier": ("config.json", "agent"),
}
"""By a folder's name, what lies beside it if it is a harness's own."""


class _Found(NamedTuple):
    run: Run
    folder: Path
    """The folder being read, or the one just under it that the run came from."""

    is_merged: bool = False


@dataclass
class FolderWalk:
    """One reading of a folder and of those under it."""

    runs_in: Callable[[Path], list[Run] | None]
    _passed_over: list[Path] = field(default_factory=list)
    _workbooks: list[Path] = field(default_factory=list)

    def systems(self, path: Path) -> list[Run]:
        """The systems in the folder. If there is one, it is named after the folder."""
        runs = self._noted(self._systems(InputFolder(path)))
        if not runs and self._workbooks:
            cause = "a workbook in a folder is not read, and no other file holds per-task outcomes"
            raise UnrecognisedError(cause, "give each workbook as a path of its own", path)
        if not runs:
            raise UnrecognisedError("no file in this folder holds per-task outcomes", FORMATS, path)
        named = len(runs) > 1 or (family(runs[0]) == "general" and "system" in runs[0].facts)
        return runs if named else [replace(runs[0], name=name_of(path))]

    def entries(self, path: Path) -> list[Run]:
        """The runs of each file and folder just under it, with none of these put together."""
        return self._noted(self._entries(InputFolder(path)))

    def _noted(self, found: list[_Found]) -> list[Run]:
        """A harness leaves files of its own about. Among tables, any file may have been meant."""
        runs = [each.run for each in found]
        if all(family(run) != "general" for run in runs):
            return runs
        notes = (
            *_note("with no outcomes found", self._passed_over),
            *_note("as a workbook is read only if it is named", self._workbooks),
        )
        return [replace(run, notes=(*run.notes, *notes)) for run in runs] if notes else runs

    def _systems(self, folder: InputFolder) -> list[_Found]:
        found = self._entries(folder)
        families = grouped((family(each.run) for each in found), found).values()
        return [each for members in families for each in _gathered(members, folder.path)]

    def _entries(self, folder: InputFolder) -> list[_Found]:
        found = []
        self._workbooks += (path for path in folder.files() if path.suffix.lower() == ".xlsx")
        for path in filter(may_be_log, folder.files()):
            if (runs := self.runs_in(path)) is None:
                self._passed_over.append(path)
            found += [_Found(run, folder.path) for run in runs or ()]
        if not any(each.run.fragment for each in found):  # under a trial lie only the agent's files
            for inner in folder.folders(skip=_holds_transcripts):
                below = self._systems(inner)
                if len(below) == 1 and "system" not in (run := below[0].run).facts:
                    below = [below[0]._replace(run=replace(run, name=name_of(inner.path)))]
                found += [each._replace(folder=inner.path) for each in below]
        if any(each.run.format == "hal" and each.folder == folder.path for each in found):
            # HAL leaves the same results beside its upload, as maps of task to reward.
            return [each for each in found if each.run.format != "task-map"]
        return found


def _note(why: str, files: list[Path]) -> list[str]:
    names = ", ".join(file.name for file in files[:3])
    return [f"Passed over, {why}: {plural(len(files), 'file')} ({names})."] if files else []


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
    if run.anonymous or run.shares:
        return id(run)
    return identity(run), None if run.facts.known("system", "models") else found.folder


def _merged(group: list[_Found], folder: Path) -> _Found:
    names = {each.run.name for each in group}
    name = names.pop() if len(names) == 1 else name_of(folder)
    return _Found(merged([each.run for each in group], name), folder, is_merged=True)
