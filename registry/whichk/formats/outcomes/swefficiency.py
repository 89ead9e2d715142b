"""SWE-fficiency's `eval_report_*.csv`: each patch's speed-up, beside the expert's."""

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, Trial, name_of
from whichk.formats.outcomes.table_margins import passed_over
from whichk.formats.tables import number
from whichk.schema.facts import Fact, Facts

_COLUMNS = ("instance_id", "correctness", "pred_speedup_ratio", "gold_speedup_ratio")
_SMALLEST, _LARGEST = 1e-50, 1e50
_CONVENTIONS = (
    "SWE-fficiency's own score is the harmonic mean of a patch's speed-up over the expert's, in "
    "which an incorrect patch has a speed-up of 1. No floor is applied. It has no pass rate: a "
    "pass here is a patch that keeps the tests passing.",
    "For graded and capped scores, the baseline is the unedited code and the reference is the "
    "expert's patch.",
)


def read(source: LogSource) -> list[Run] | None:
    """The run, or None if the file is of another format."""
    if (table := source.table(lambda names: set(_COLUMNS) <= set(names))) is None:
        return None
    places, trials = [table.find(name) or 0 for name in _COLUMNS], []
    for row in table.rows():
        where, (task, verdict, *cells) = f"line {row.line}", (row.cells[at] for at in places)
        own, expert = (_speedup(source, where, cell, table.decimal_comma) for cell in cells)
        # An expert's patch that is no faster spans no scale.
        graded = {"quality": own, "baseline": 1.0, "reference": expert if expert > 1 else None}
        trials.append(Trial(where, task, verdict, 1, graded | {"ratio": own / expert}))
    name = name_of(source.path).removeprefix("eval_report_") or "results"
    facts, recorded = Facts(system=Fact(name, source.path.name)), source.trials(trials)
    notes = (*_CONVENTIONS, *passed_over(table))
    return [source.run("swefficiency", name, recorded=recorded, facts=facts, notes=notes)]


def _speedup(source: LogSource, where: str, cell: str, decimal_comma: bool) -> float:
    try:
        if _SMALLEST <= (speedup := number(cell, decimal_comma)) <= _LARGEST:
            return speedup
        cause = "is out of range"
    except ValueError as error:
        cause = str(error)
    raise source.error(where, f'the speed-up "{cell[:60]}" {cause}', "write a number above 0")
