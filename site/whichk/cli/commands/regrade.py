"""`whichk regrade`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from whichk.cli.activity import working
from whichk.cli.options import author_option, encoding_option, format_option
from whichk.cli.outcome_options import errors_option, tasks_option
from whichk.cli.outcome_output import PAPER_FORMATS, show, write_table
from whichk.cli.standings_view import moves, table_view
from whichk.cli.terminal import emit_json, paragraph, say
from whichk.cli.views import notes_view
from whichk.formats.outcomes import LogReader, ReadOptions, chosen
from whichk.formats.outcomes.regrading import Regraded, RegradeRules, matched, regraded
from whichk.formats.outcomes.run import Policy
from whichk.formats.standings import cautions_on, check_size, one_scale, scale_of
from whichk.formats.standings_tables import regrade_table
from whichk.schema.figures import percent
from whichk.schema.problems import WhichkError, did_you_mean, plural
from whichk.stats.tiers import Ranking, best_first, rank


@click.command("regrade")
@click.argument("before", type=click.Path(path_type=Path))
@click.argument("after", type=click.Path(path_type=Path), required=False)
@click.option("--scorer", metavar="NAME", help="The score that is the verdict before.")
@click.option("--against", metavar="NAME", help="The score that is the verdict after.")
@click.option("--both", is_flag=True, help="Count a pass only where both graders give one.")
@click.option("--shared", is_flag=True, help="Leave out trials that only one grader judged.")
@click.option("--system", metavar="NAME", help="Report on just this one of several systems.")
@click.option(
    "--record",
    multiple=True,
    metavar="[SYSTEM=]ID",
    help="Record the result on this claim. Repeat it for several systems.",
)
@click.option("--grader", metavar="NAME", help="With --record: the second grader.")
@click.option("--url", help="With --record: where its verdicts are published.")
@click.option("--title", help="With --record: the title of that source.")
@author_option
@click.option(
    "--root",
    type=click.Path(file_okay=False, path_type=Path),
    help="With --record: the registry. Default: the nearest folder upward with claims/.",
)
@tasks_option
@errors_option
@encoding_option
@format_option(*PAPER_FORMATS)
def command(
    before: Path,
    after: Path | None,
    scorer: str | None,
    against: str | None,
    both: bool,
    shared: bool,
    system: str | None,
    record: tuple[str, ...],
    grader: str | None,
    url: str | None,
    title: str | None,
    author: str | None,
    root: Path | None,
    tasks: int | None,
    errors: Policy | None,
    output: str,
) -> None:
    """Compare the same runs under two graders.

    BEFORE and AFTER each hold the verdicts of one system or of many, as for "whichk rank". For one
    path that holds both verdicts, name them with --scorer and --against.

    A claim whose figure is not the score before is left as it is, and the exit status is 1.
    """
    if any((record, grader, url, title)) and not all((record, grader, url)):
        raise click.UsageError("--record, --grader and --url go together")
    if after is None and against in (None, scorer):
        raise click.UsageError("give AFTER, or name a second score of BEFORE with --against")
    with working("Reading outcomes"):
        old = LogReader(ReadOptions(tasks, scorer=scorer)).to_rank([before])
        new = LogReader(ReadOptions(tasks, scorer=against or scorer)).to_rank([after or before])
    pairs, lone = matched([chosen(old, system, before)] if system else old, new)
    check_size(len(pairs), "choose one with --system, or split the files")
    for side in zip(*pairs, strict=True):
        one_scale([scale_of(run) for run in side])
    rules = RegradeRules(both, shared, drop_errors=errors == "drop")
    with working("Testing pairs"):
        systems = sorted(
            (regraded(*pair, rules) for pair in pairs), key=lambda s: best_first(s.before)
        )
        first, second = rank(s.before for s in systems), rank(s.after for s in systems)
    notes = [(each.before.name, each.notes) for each in systems]
    if not system:
        notes += [(name, ["It lacks trials under one grader, and is left out."]) for name in lone]
    outcome = {}
    if grader:
        source = {"title": title, "url": url}
        outcome = _record(root, _targets(record, systems), grader, source, author)
    _show(systems, first, second, notes, output)
    for id_, why in outcome.items():
        say(f"Not recorded on {id_}: {why}." if why else f"Recorded on {id_}.", err=True)
    if any(outcome.values()):
        sys.exit(1)


def _targets(record: Sequence[str], systems: Sequence[Regraded]) -> dict[str, Regraded]:
    by_name, targets = {each.before.name: each for each in systems}, {}
    for name, _, id_ in (each.rpartition("=") for each in record):
        if id_ in targets:
            raise click.UsageError(f"--record names {id_} twice")
        if not name and len(systems) > 1:
            raise click.UsageError(f"there are several systems: write --record SYSTEM={id_}")
        if name and name not in by_name:
            fix = did_you_mean(name, by_name) or "run it without --record to see the names"
            raise WhichkError(f'no system named "{name}" was regraded', fix)
        targets[id_] = by_name[name] if name else systems[0]
    return targets


def _record(
    root: Path | None,
    targets: dict[str, Regraded],
    grader: str,
    source: dict[str, str | None],
    author: str | None,
) -> dict[str, str | None]:
    from whichk.intake.regrades import record  # the rest of the command needs no registry
    from whichk.registry.history import default_author
    from whichk.registry.layout import find_root

    root = find_root(root)
    return record(root, targets, grader, source, author or default_author(root))


def _show(
    systems: list[Regraded],
    first: Ranking,
    second: Ranking,
    notes: list[tuple[str, Sequence[str]]],
    output: str,
) -> None:
    if output == "json":
        remarks = (f"{name}: {line}" for name, lines in notes for line in lines)
        emit_json(
            {
                "systems": [each.to_json() for each in systems],
                "tiers_before": first.names,
                "tiers_after": second.names,
                "notes": [*cautions_on(first), *remarks],
            }
        )
        return
    results = regrade_table(systems, first, second, notes)
    if output == "text":
        paragraph(_answer(systems[0]) if len(systems) == 1 else _shift(first, second), bold=True)
        show(table_view(results))
        show(notes_view(results.notes))
    else:
        write_table(results, output)


def _answer(found: Regraded) -> str:
    old, new = found.passes
    return (
        f"{found.before.name} goes from {old:,} to {new:,} passes of {found.trials:,}: "
        f"{percent(found.before.share)} to {percent(found.after.share)}."
    )


def _shift(before: Ranking, after: Ranking) -> str:
    return (
        f"{len(before.systems):,} systems form {plural(len(before.tiers), 'tier')} before and "
        f"{len(after.tiers):,} after; {moves(before, after)}"
    )
