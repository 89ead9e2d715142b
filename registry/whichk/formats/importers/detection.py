"""From paths to batches: finding each file's importer by what it holds, and walking folders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path

from whichk.formats import files, outcomes, tables
from whichk.formats.importers.batch import Batch, Skipped
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile, InputFolder, distinct
from whichk.formats.notes import gathered
from whichk.formats.outcomes.claimed import as_claimed
from whichk.formats.outcomes.reading import LogReader
from whichk.formats.outcomes.remarks import remarks_on
from whichk.formats.outcomes.run import Run
from whichk.schema.claim import Dossier
from whichk.schema.problems import WhichkError

IMPORTERS = (
    "dossier",
    "exports",
    "aider",
    "swe_bench",
    "tau2",
    "evalplus",
    "openhands_index",
    "deepswe",
    "gso",
    "livecodebench",
    "mle_bench",
    "terminal_bench",
    "every_eval_ever",
    "hugging_face",
    "reprobe",
    "tau_bench",
    "spreadsheet",
)
"""Modules of this package, in the order in which they are asked. The least particular is last."""

UNKNOWN = "this is in no format that whichk imports"
_FORMATS = (
    'give a spreadsheet, a leaderboard or a harness log; "whichk import --help" lists the formats'
)


def detect(file: InputFile, options: ImportOptions) -> Batch | None:
    """The claims in a file, or None if no importer knows its format."""
    for name in IMPORTERS:
        batch: Batch | None = import_module(f"{__package__}.{name}").read(file, options)
        if batch is not None:
            return batch
    return None


@dataclass
class Found:
    """What lies at some paths."""

    batches: list[Batch] = field(default_factory=list)
    others: list[Path] = field(default_factory=list)
    """Files and whole folders that no importer knows. They may be logs."""

    skipped: list[Skipped] = field(default_factory=list)


def read(paths: Sequence[Path], options: ImportOptions) -> tuple[list[Batch], list[Skipped]]:
    """The batches at these paths, and the files in their folders that gave none.

    A path that was named and cannot be read is an error. A file in a folder is only skipped.
    """
    dossier = Dossier(title="Harness logs")
    runs = Batch("logs", Path(), "logs", dossier)
    batches, skipped = [], []
    for path in distinct(paths):
        logs = LogReader(replace(options.logs, usual_tasks=_usual_tasks(options)))
        if path.is_dir():
            found = _in_folder(InputFolder(path), options, logs)
        else:
            batch = _in_file(path, options, logs, in_folder=False)
            found = Found([batch]) if batch else Found(others=[path])
        if found.batches and options.logs != outcomes.ReadOptions():
            cause = "--tasks, --trials, --errors and --scorer apply only to logs and outcomes"
            raise WhichkError(cause, "import this file without them", found.batches[0].file)
        batches += found.batches
        skipped += found.skipped
        for other in found.others:
            try:
                if notes := _add_runs(runs, other, options, logs):
                    batches.append(Batch("logs", other, "logs", dossier, notes=notes))
            except WhichkError as error:
                if other == path:
                    raise
                skipped.append(_skipped(other, error))
    return [*batches, runs], skipped


def _add_runs(batch: Batch, path: Path, options: ImportOptions, logs: LogReader) -> list[str]:
    """Returns the notes on the runs, each once."""
    try:
        runs = [as_claimed(run, options.logs) for run in logs.read([path])]
    except outcomes.UnrecognisedError as error:
        if "empty" in error.problem.message:
            raise WhichkError(error.problem.message, _FORMATS, path) from None
        if path.is_file() and not (file := InputFile(path)).is_json:
            if path.suffix in (".json", ".jsonl"):
                files.parse_json(file.text, path)  # to say where it stops being JSON
            tables.refuse_too_wide(file.text, path)
        raise WhichkError(UNKNOWN, _FORMATS, path) from None
    batch.file = path
    for run in runs:
        with batch.row(run.name):
            batch.add_run(run, options.benchmark)
    notes = [(run.name, [*remarks_on(run), *_overruled(run, options)]) for run in runs]
    return gathered(notes, of_all="")


def _overruled(run: Run, options: ImportOptions) -> Iterator[str]:
    """`--benchmark` wins over a log, whose name for it is often only that of a task's script."""
    logged, given = run.facts.value("benchmark"), options.benchmark
    if logged and given and options.catalogue.find(str(logged)):
        pairs = zip(*(options.catalogue.place(str(name)) for name in (logged, given)), strict=True)
        if any(own and other and own != other for own, other in pairs):
            yield f'The log names the benchmark "{logged}"; --benchmark files it under "{given}".'


def _usual_tasks(options: ImportOptions) -> int | None:
    """The denominator for a log that has none, if the benchmark that the user named has one."""
    id_, subset, version = options.catalogue.place(options.benchmark or "")
    match = options.catalogue.find(id_)
    sizes = match.benchmark.accepted(subset, version) if match else []
    return sizes[0] if len(sizes) == 1 else None


def _in_file(path: Path, options: ImportOptions, logs: LogReader, in_folder: bool) -> Batch | None:
    """What no importer knows goes to the log readers at once, so that it is not parsed again."""
    file = InputFile(path)
    if (batch := detect(file, options)) is None:
        logs.read_ahead(file, in_folder)
    return batch


def _in_folder(folder: InputFolder, options: ImportOptions, logs: LogReader) -> Found:
    found = Found()
    for file in folder.files():
        try:
            batch = _in_file(file, options, logs, in_folder=not (found.batches or found.skipped))
        except WhichkError as error:
            found.skipped.append(_skipped(file, error))
            continue
        if batch is None:
            found.others.append(file)
        elif batch.covers_folder:
            return Found([batch])
        else:
            found.batches.append(batch)
    for inner in folder.folders():
        below = _in_folder(inner, options, logs)
        found.batches += below.batches
        found.others += below.others
        found.skipped += below.skipped
    # Logs are read a folder at a time, since repeats of one run are one system.
    return found if found.batches or found.skipped else Found(others=[folder.path])


def _skipped(path: Path, error: WhichkError) -> Skipped:
    problem = error.problem
    where = ":".join(str(part) for part in (problem.file or path, problem.line) if part)
    fix = f"; {problem.fix}" if problem.fix and problem.fix != _FORMATS else ""
    return Skipped(where, problem.message + fix)
