"""`whichk import`."""

import sys
from pathlib import Path
from typing import Literal

import click

from whichk.cli.activity import working
from whichk.cli.options import author_option, encoding_option, format_option, root_option
from whichk.cli.outcome_options import errors_option, scorer_option, tasks_option, trials_option
from whichk.cli.terminal import emit_json, progress, say, table
from whichk.formats.importers.options import ImportOptions
from whichk.formats.outcomes import ReadOptions
from whichk.formats.outcomes.run import Policy
from whichk.intake.importing import import_paths
from whichk.intake.plans import Plan, Stamp
from whichk.registry.checking import read_catalogue
from whichk.registry.history import default_author
from whichk.registry.layout import scan
from whichk.schema.claim import Dossier
from whichk.schema.records import examine

_ACTIONS = ("created", "updated", "unchanged")


def _pairs(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in given]
    if not all(left.strip() and right.strip() for left, _, right in pairs):
        raise click.BadParameter('write FIELD=COLUMN, as in --map "value=Resolved (%)"')
    columns = {left.strip(): right.strip() for left, _, right in pairs}
    for left, _sign, right in pairs:
        if (last := columns[left.strip()]) != right.strip():
            raise click.BadParameter(f'"{left}={right}" contradicts "{left}={last}"')
    return columns


def _described(_: click.Context, option: click.Parameter, given: str | None) -> str | None:
    for fault in (
        examine(Dossier, {"title": "A", option.name: given})[1] if given is not None else ()
    ):
        raise click.BadParameter(f"{fault.cause}; {fault.fix}")
    return given


@click.command("import")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--dossier", metavar="SLUG", help="Where new claims go. Default: one for the source.")
@click.option("--benchmark", metavar="ID", help="For a file that names none: swe-bench/verified.")
@click.option("--model", metavar="NAME", help="For a file that names none.")
@click.option(
    "--map",
    "columns",
    metavar="FIELD=COLUMN",
    multiple=True,
    callback=_pairs,
    help="Read a field from a spreadsheet's column. May be repeated.",
)
@click.option(
    "--scale", type=click.Choice(["percent", "fraction"]), help="What a bare score is out of."
)
@tasks_option
@trials_option
@errors_option
@scorer_option
@click.option("--url", metavar="URL", help="Where the file is published, if it does not say.")
@click.option("--snapshot", metavar="DATE", callback=_described, help="The date of this copy.")
@click.option("--title", callback=_described, help="The dossier's title.")
@click.option("--summary", callback=_described, help="What the dossier holds.")
@click.option("--credit", callback=_described, help="Whose data the dossier holds.")
@click.option("--licence", callback=_described, help="The terms of that data.")
@click.option(
    "--reading",
    type=click.Path(dir_okay=False, path_type=Path),
    help='For a document: its reading, as "whichk read" explains. Default: that of the rules.',
)
@click.option("--quotes", is_flag=True, help="For a document: keep its words beside each fact.")
@click.option("--ai-authored", is_flag=True, help="Mark new claims as filed by a model.")
@click.option("--dry-run", is_flag=True, help="Show the plan and write nothing.")
@author_option
@root_option
@encoding_option
@format_option()
def command(
    paths: tuple[Path, ...],
    dossier: str | None,
    benchmark: str | None,
    model: str | None,
    columns: dict[str, str],
    scale: Literal["percent", "fraction"] | None,
    tasks: int | None,
    trials: int | None,
    errors: Policy | None,
    scorer: str | None,
    url: str | None,
    reading: Path | None,
    quotes: bool,
    ai_authored: bool,
    dry_run: bool,
    author: str | None,
    root: Path,
    output: str,
    **about: str | None,
) -> None:
    """Turn files or folders into claims. The format is detected from the content.

    It reads spreadsheets (CSV, TSV, XLSX); the SWE-bench, tau-bench, tau2-bench, Terminal-Bench,
    Aider, EvalPlus, OpenHands Index, DeepSWE, GSO, LiveCodeBench and MLE-bench leaderboards;
    Every Eval Ever records; Hugging Face results; REPROBE
    manifests; dossiers in JSON; whichk's own exports; the logs that "whichk stats" reads; and
    documents (Markdown, HTML, PDF, Word, LaTeX), whose results are verified against their text.

    Importing twice changes nothing. A newer copy updates figures with a history entry, and never
    overwrites an editor's work. Every skipped row is reported with its reason.
    """
    options = ImportOptions(
        dossier=dossier,
        benchmark=benchmark,
        model=model,
        url=url,
        scale=scale,
        columns=columns,
        logs=ReadOptions(tasks, errors or "fail", scorer, trials=trials),
        reading=reading,
        quotes=quotes,
        catalogue=read_catalogue(root, scan(root)),
    )
    stamp = Stamp(author or default_author(root), ai_authored, about["snapshot"])
    stated = {field: text for field, text in about.items() if text is not None}
    plan = import_paths(
        root, paths, options, stamp, stated, dry_run=dry_run, progress=progress, working=working
    )
    counts = {action: plan.count(action) for action in _ACTIONS}
    if output == "json":
        changes = [step._asdict() for step in plan.steps if step.action != "unchanged"]
        skipped = [each._asdict() for each in plan.skipped]
        emit_json(counts | {"skipped": skipped, "claims": changes, "notes": plan.notes})
    else:
        _report(plan, counts, dry_run)
    sys.exit(1 if plan.is_empty else 0)


def _report(plan: Plan, counts: dict[str, int], dry_run: bool) -> None:
    listed = ("created", "updated") if dry_run or counts["created"] <= 20 else ("updated",)
    steps = (step for step in plan.steps if step.action in listed)
    table((step.action, step.id, ", ".join(step.changes)) for step in steps)
    for skipped in plan.skipped:
        say(f"skipped  {skipped.where}: {skipped.reason}", fg="yellow")
    for note in plan.notes:
        say(f"note     {note}")
    totals = (f"{n:,} {word}" for word, n in (counts | {"skipped": len(plan.skipped)}).items())
    say(f"{'Nothing was written. The plan: ' * dry_run}{', '.join(totals)}.", bold=True)
