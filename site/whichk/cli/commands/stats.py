"""`whichk stats`."""

from pathlib import Path

import click

from whichk.cli.activity import working
from whichk.cli.options import encoding_option, format_option
from whichk.cli.outcome_options import (
    errors_option,
    k_option,
    paths_argument,
    scorer_option,
    tasks_option,
    trials_option,
)
from whichk.cli.outcome_output import PAPER_FORMATS, show, write_table
from whichk.cli.run_view import stats_view
from whichk.cli.terminal import emit_json
from whichk.formats.outcomes import ReadOptions, chosen, read
from whichk.formats.outcomes.report import reports
from whichk.formats.outcomes.run import Policy
from whichk.formats.standings_tables import stats_table


@click.command("stats")
@paths_argument
@k_option
@tasks_option
@trials_option
@errors_option
@scorer_option
@click.option("--system", metavar="NAME", help="Report on just this one of several systems.")
@encoding_option
@format_option(*PAPER_FORMATS)
def command(
    paths: tuple[Path, ...],
    ks: tuple[int, ...],
    tasks: int | None,
    trials: int | None,
    errors: Policy | None,
    scorer: str | None,
    system: str | None,
    output: str,
) -> None:
    """Compute pass@k, pass^k, an interval and more from per-task outcomes.

    Each PATH is a harness log, a table of trials, or a folder of one system's repeated runs.
    """
    with working("Reading outcomes"):
        runs = read(paths, ReadOptions(tasks, errors or "fail", scorer, trials=trials))
        runs = [chosen(runs, system)] if system else runs
    if output in PAPER_FORMATS:
        write_table(stats_table(runs, ks), output)
    elif output == "json":
        with working("Computing"):
            figures = reports(runs, ks)
        emit_json(figures)
    else:
        with working("Computing"):
            view = list(stats_view(runs, ks))
        show(view)
