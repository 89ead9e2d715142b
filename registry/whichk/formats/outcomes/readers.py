"""From one file to its runs: each reader is asked in turn, and knows its format by the content."""

from importlib import import_module

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource
from whichk.schema.problems import WhichkError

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

FORMATS = (
    'give a table with the columns "task" and "passed", a JSON map of task to verdict, or the '
    "results of a harness such as Inspect, Harbor, SWE-bench or lm-evaluation-harness; the "
    "manual lists them all"
)


class UnrecognisedError(WhichkError):
    """A file or folder that holds no outcomes in a known format."""


def runs_in(source: LogSource) -> list[Run] | None:
    """A file that was named must hold runs. One in a folder gives None if no reader knows it."""
    file, options = source.file, source.options
    if not source.in_folder and file.json in ([], {}):
        return [source.run("task-map")]
    found = (import_module(f"{__package__}.{name}").read(source) for name in READERS)
    runs: list[Run] | None = next((runs for runs in found if runs is not None), None)
    if runs and options.scorer and source.offered_scores is None:
        cause = f"--scorer cannot apply: this {runs[0].format} file has one verdict for a trial"
        raise source.error(None, cause, "leave out --scorer")
    if runs and options.trials and not source.offered_percentages:
        cause = f"--trials cannot apply: this {runs[0].format} file has no percentages by task"
        raise source.error(None, cause, "leave out --trials")
    if runs or source.in_folder:
        return runs
    if file.archive or file.is_json or file.text.strip():
        cause = "this holds no per-task outcomes in a known format"
        raise UnrecognisedError(cause, FORMATS, file.path)
    raise UnrecognisedError("this file is empty", FORMATS, file.path)
