"""Per-task outcomes from harness logs and tables, all read as `Run`.

A harness whose file is rows of verdicts needs only an entry in `layouts.LAYOUTS`. For any other,
name a new module in `readers.READERS`. The module has one function:

    def read(source: LogSource) -> list[Run] | None

It returns None for a file that is not of its format, and raises `source.error(...)` for one that is
but cannot be read. `source.trials` and `source.run` do the rest; `tau2_bench` is a short example.
"""

from whichk.formats.outcomes.readers import UnrecognisedError
from whichk.formats.outcomes.reading import LogReader, chosen, read
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import ReadOptions

__all__ = ["LogReader", "ReadOptions", "Run", "UnrecognisedError", "chosen", "read"]
