"""A file on its way to a reader, and what every reader needs to make a `Run` of it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from whichk.formats import values
from whichk.formats.inputs import InputFile
from whichk.formats.notes import some
from whichk.formats.outcomes import verdicts
from whichk.formats.outcomes.run import Policy, Run
from whichk.formats.tables import IsHeader, Table, parse_table, table_of_rows
from whichk.schema.facts import Fact
from whichk.schema.problems import WhichkError, did_you_mean
from whichk.stats.trials import Trials

# File and folder names that say nothing about whose results these are.
_PLAIN_NAME = re.compile(r"(eval_|run_)?(results?|report|outcomes|responses|logs?)", re.IGNORECASE)
_K = re.compile(r"[1-9][0-9]{0,5}")


@dataclass(frozen=True)
class ReadOptions:
    """What the user says where a file cannot."""

    tasks: int | None = None
    """The denominator. Tasks that the file does not list count as failed."""

    errors: Policy = "fail"
    scorer: str | None = None
    """Which of a log's scores is the verdict. Default: its main one, or else the first."""

    usual_tasks: int | None = None
    """A denominator from elsewhere, used only if the file has none or offers this one."""

    trials: int | None = None
    """The trials of each task, for a file that gives only the percentage that passed."""


class Trial(NamedTuple):
    """One trial as a log gives it."""

    where: str
    task: Any
    verdict: Any
    """None if it ended in an error before it was graded."""

    run: Any = None
    measures: Mapping[str, Any] = {}
    """Further columns of `Trials`."""


class LogSource:
    """An input file on its way to becoming runs, under the user's options."""

    def __init__(self, file: InputFile, options: ReadOptions, in_folder: bool = False) -> None:
        self.file, self.path, self.options, self.in_folder = file, file.path, options, in_folder
        self._digests = {file.path: file.digest}
        self._notes: tuple[str, ...] = ()
        self.offered_scores: list[str] | None = None
        """The scores that a reader had to choose from, without which `--scorer` cannot apply."""
        self.offered_percentages = False
        """Whether a reader met percentages, without which `--trials` cannot apply."""

    def records(self) -> Iterator[tuple[str, Any]]:
        """The lines of JSON Lines or the items of a JSON list, each with its place."""
        if self.file.is_json_lines:
            return ((f"line {line}", record) for line, record in self.file.json_lines())
        # In a folder, a file of `{"results": [...]}` may only sum up the others.
        wrapped = [] if self.in_folder else values.listing(values.dig(self.file.json, "results"))
        return ((f"row {row}", item) for row, item in enumerate(wrapped or self.file.rows, 1))

    @cached_property
    def first(self) -> Any:
        """The first record."""
        return next(self.records(), (None, None))[1]

    def table(self, is_header: IsHeader) -> Table | None:
        """The table with such a header, in CSV or TSV text or on one sheet of a workbook."""
        if (sheets := self.file.worksheets) is None:
            return None if self.file.is_json else parse_table(self.file.text, self.path, is_header)
        found = {
            s.title: table_of_rows(s.rows, self.path, is_header) for s in sheets if not s.hidden
        }
        titles = [title for title, table in found.items() if table]
        if len(titles) > 1:
            cause = f"several sheets hold outcomes ({some(titles, 5)})"
            raise self.error(None, cause, "hide all but one, or save each as a CSV file")
        if titles and (others := [s.title for s in sheets if s.rows and s.title not in titles]):
            self._notes = (f'Only the sheet "{titles[0]}" was read, and not {some(others, 5)}.',)
        return found[titles[0]] if titles else None

    def sibling(self, path: Path) -> "LogSource":
        """Another file of the same run."""
        other = LogSource(InputFile(path), self.options, self.in_folder)
        self._digests |= other._digests
        return other

    def beside(self, name: str) -> Any:
        """The JSON in a file of the same folder that describes this one, if it is there."""
        path = self.path.parent / name
        return self.sibling(path).file.json if path.is_file() else None

    def error(self, where: str | None, cause: str, fix: str) -> WhichkError:
        """An error at a place in this file."""
        if where and where.startswith("line "):
            return WhichkError(cause, fix, self.path, int(where[5:]))
        return WhichkError(f"{where}: {cause}" if where else cause, fix, self.path)

    def repeated(self, what: str, first: str, second: str) -> WhichkError:
        """The error for a trial that would be counted twice."""
        cause = f"{what} is given twice, at {first} and {second}"
        return self.error(second, cause, "remove one, or give each trial its own number")

    def scorer(self, offered: Iterable[str]) -> tuple[str | None, tuple[str, ...]]:
        """The score to take as the verdict, and a note if there was a choice."""
        names, wanted = list(dict.fromkeys(offered)), self.options.scorer
        listed, self.offered_scores = some(names, 12), names
        if wanted is None or not names:
            note = f"The log has several scores ({listed}). The first was read; --scorer picks one."
            return next(iter(names), None), (note,) if len(names) > 1 else ()
        if wanted not in names:
            fix = did_you_mean(wanted, names) or f"choose from {listed}"
            raise self.error(None, f'there is no score named "{wanted}"', fix)
        return wanted, ()

    def trials(self, trials: Iterable[Trial]) -> Trials:
        """The trials in columns, once each has a task and a verdict and none is there twice."""
        rows, seen = [], dict[tuple[str, str], str]()
        for where, name, verdict, number, measures in trials:
            task, run = values.label(name), values.label(number)
            if task is None:
                raise self.error(where, "this trial names no task", "add the task's id")
            if run is not None and seen.setdefault((task, run), where) != where:
                raise self.repeated(f'trial {run} of task "{task}"', seen[task, run], where)
            try:
                reward = verdicts.reward(verdict)
            except ValueError as error:
                cause = f'the result {str(verdict)[:60]} of task "{task}" {error}'
                raise self.error(where, cause, verdicts.VERDICTS) from None
            rows.append({"task": task, "reward": reward, "run": run, **measures})
        names = {name: None for row in rows for name, value in row.items() if value is not None}
        return Trials({name: [row.get(name) for row in rows] for name in (*names, "reward")})

    def implied(self, name: str) -> Fact:
        """A benchmark or an evaluator that the file shows only by its format."""
        return Fact(name, f"{self.path.name}, its format", loose=True)

    def run(
        self,
        format: str,
        name: str | None = None,
        *,
        figures: Mapping[Any, Any] = {},
        planned: tuple[int | None, int | None] = (None, None),
        **fields: Any,
    ) -> Run:
        """A run of this file, named after it unless it holds several.

        `figures` are the log's own pass@k by k, and `planned` its tasks and the trials of each.
        """
        fields["published"] = {
            int(k): share
            for k, figure in figures.items()
            if _K.fullmatch(str(k)) and (share := values.share(figure)) is not None
        }
        tasks, repeats = planned
        if fields.get("totals_only"):
            fields["planned_repeats"] = repeats
        elif repeats:
            trials = fields["recorded"]
            expected = (tasks or len(set(trials["task"]))) * repeats
            fields |= {"planned_repeats": repeats, "missing_trials": max(0, expected - len(trials))}
        name, fields["notes"] = name or name_of(self.path), (*self._notes, *fields.get("notes", ()))
        return Run(name, format, planned_tasks=tasks or None, files=self._digests, **fields)

    def totals(self, format: str, name: str | None = None, **fields: Any) -> Run:
        """A run of which the file keeps only figures, so that none can be computed otherwise."""
        if self.options.tasks:
            cause = f"--tasks cannot apply: this {format} file has totals, and no per-task outcomes"
            raise self.error(None, cause, "leave out --tasks")
        return self.run(format, name, totals_only=True, anonymous=True, **fields)


def name_of(path: Path) -> str:
    """What to call the results at a path: its name or, for `results.json`, its folder's."""
    path = Path(path.absolute() if ".." not in path.parts else path.resolve())
    stem = path.name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem
    names = (stem, *(parent.name for parent in path.parents[:2]))
    name = next((name for name in names if name and not _PLAIN_NAME.fullmatch(name)), stem)
    return values.label(name) or "results"


def limited_to(tasks: int | None, whole: int | None) -> tuple[str, ...]:
    """A note, if the harness was told to run only part of its data set."""
    if tasks and whole and tasks < whole:
        return (f"The run was limited to {tasks:,} of the data set's {whole:,} tasks.",)
    return ()
