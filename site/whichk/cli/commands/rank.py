"""`whichk rank`."""

from collections.abc import Sequence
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
from whichk.cli.standings_view import standings_view
from whichk.cli.terminal import emit_json, progress
from whichk.formats.outcomes import LogReader, ReadOptions
from whichk.formats.outcomes.run import Policy
from whichk.formats.standings import Entrant, Standings, one_scale, standings_of
from whichk.formats.standings_tables import standings_table
from whichk.schema.names import is_id
from whichk.schema.problems import WhichkError
from whichk.stats.measures import AS_PUBLISHED, CHOICES, ONE_TRY, TaskMeasure, asked_for


@click.command("rank")
@paths_argument
@click.option(
    "--metric",
    "labels",
    multiple=True,
    metavar="M",
    help=f"Rank by {CHOICES}. Repeat it to set tiers side by side. Default: pass@1.",
)
@k_option
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Test only the best N.")
@tasks_option
@trials_option
@errors_option
@scorer_option
@click.option(
    "--root",
    type=click.Path(file_okay=False, path_type=Path),
    help="The registry, when ranking claims. Default: the nearest folder upward with claims/.",
)
@encoding_option
@format_option(*PAPER_FORMATS)
def command(
    paths: tuple[Path, ...],
    labels: tuple[str, ...],
    ks: tuple[int, ...],
    top: int | None,
    tasks: int | None,
    trials: int | None,
    errors: Policy | None,
    scorer: str | None,
    root: Path | None,
    output: str,
) -> None:
    """Sort systems into tiers that the data can tell apart.

    Each PATH is a response matrix, a table with a system column, a harness log, or a folder of
    one system's repeated runs. In a lone folder, each entry is a system. The ids of claims
    may stand in place of all the paths.
    """
    measures = asked_for(labels, ks)
    if all(_may_be_id(path) for path in paths):
        standings = _of_claims([str(path) for path in paths], measures or [AS_PUBLISHED], top, root)
    else:
        with working("Reading outcomes"):
            reader = LogReader(ReadOptions(tasks, errors or "fail", scorer, trials=trials))
            standings = standings_of(reader.to_rank(paths), measures, top)
    with working("Testing pairs"):
        _ = standings.rankings
    if output == "json":
        emit_json(standings.to_json())
    elif output == "text":
        show(standings_view(standings))
    else:
        write_table(standings_table(standings), output)


def _may_be_id(path: Path) -> bool:
    return is_id(str(path)) and not path.exists() and not path.suffix[1:].isalpha()


def _of_claims(
    ids: list[str], measures: Sequence[TaskMeasure], top: int | None, root: Path | None
) -> Standings:
    from whichk.registry.comparing import counts_among, system_by
    from whichk.registry.layout import find_root
    from whichk.registry.loading import reload

    try:
        root = find_root(root)
    except WhichkError:
        fix = "check the path or, for a claim's id, name its registry with --root"
        raise WhichkError("there is no such file or folder", fix, ids[0]) from None
    registry, entrants = reload(root, progress=progress), []
    parts = None if AS_PUBLISHED in measures else 3  # outcomes need not share a published metric
    one_scale([subject.scale[:parts] for id_ in ids if (subject := registry.get(id_).subject)])
    for id_ in dict.fromkeys(ids):
        scores = {m: system for m in measures if (system := system_by(registry, id_, m))}
        untold = "It has no exact figure over a known number of tasks, and is not ranked."
        stale = "Its counts for each pair are out of date, and are not used."
        notes = [untold] * (not scores) + [stale] * (id_ in registry.pairs.stale)
        entrants.append(Entrant(id_, scores, notes))
    counts = dict.fromkeys((AS_PUBLISHED, ONE_TRY), counts_among(registry, ids))
    return Standings(entrants, measures, top, counts)
