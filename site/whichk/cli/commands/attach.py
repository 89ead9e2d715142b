"""`whichk attach`."""

import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import click

from whichk.cli.activity import working
from whichk.cli.options import encoding_option, format_option, root_option
from whichk.cli.outcome_options import errors_option, scorer_option, tasks_option, trials_option
from whichk.cli.outcome_output import show
from whichk.cli.terminal import emit_json, heading, paragraph, progress, say, table
from whichk.cli.views import notes_view
from whichk.formats.notes import gathered
from whichk.formats.outcomes import Run
from whichk.formats.outcomes.remarks import remarks_on
from whichk.formats.outcomes.run import Policy
from whichk.intake.attaching import Attached, attach, attach_and_save, options_for
from whichk.intake.logged_facts import unfit_facts
from whichk.intake.pairings import PairedReader, Pairing, pairings_in
from whichk.registry.checking import read_catalogue
from whichk.registry.editing import file_for, read_claim
from whichk.registry.layout import scan
from whichk.rules.assessment import assess
from whichk.schema.catalogue import Catalogue
from whichk.schema.problems import WhichkError, plural

_PATH = click.Path(path_type=Path)


@click.command("attach")
@click.argument("id_", metavar="ID", required=False)
@click.argument("paths", nargs=-1, metavar="PATH...", type=_PATH)
@click.option(
    "--each",
    type=_PATH,
    metavar="SHEET",
    help="Many claims at once: a CSV of id and path, and any of system, base and url.",
)
@click.option("--tally-only", is_flag=True, help="Store no per-task rows beside the claim.")
@click.option("--system", metavar="NAME", help="Which system, if the file holds several.")
@click.option("--same-model", is_flag=True, help="The log's model is the claim's, by another name.")
@click.option(
    "--base",
    type=_PATH,
    metavar="PATH",
    help="Verdicts under the base tests, if PATH has only the added ones. A pass needs both.",
)
@click.option("--source", metavar="ID", help="The claim's source that publishes these outcomes.")
@click.option("--url", metavar="URL", help="Where they are published, if that is a new source.")
@click.option("--publisher", metavar="NAME", help="Who publishes them there.")
@tasks_option
@trials_option
@errors_option
@scorer_option
@root_option
@encoding_option
@format_option()
def command(
    id_: str | None,
    paths: tuple[Path, ...],
    each: Path | None,
    tally_only: bool,
    system: str | None,
    same_model: bool,
    base: Path | None,
    source: str | None,
    url: str | None,
    publisher: str | None,
    tasks: int | None,
    trials: int | None,
    errors: Policy | None,
    scorer: str | None,
    root: Path,
    output: str,
) -> None:
    """Tie per-task outcomes to a claim and say whether they give its figure.

    Several PATHs are repeated runs. Unchecked facts that the log states are filled in; nothing
    that the claim states is changed. If the log contradicts the claim, the outcomes are still
    attached and the exit status is 1.
    """
    if (id_ or system or base) if each else not paths:
        raise click.UsageError("Give an ID and a PATH, or else a sheet of them with --each.")
    pairings = pairings_in(each) if each else [Pairing(str(id_), paths, system, base)]
    if source and (url or publisher or any(pairing.url for pairing in pairings)):
        raise click.UsageError("--source names a source that is there, and a URL a new one.")
    listing = scan(root)
    catalogue, reader, planned = read_catalogue(root, listing), cache(PairedReader), []
    with working("Reading outcomes"):  # all of them, so that a fault leaves every claim as it was
        for pairing in pairings:
            claim = read_claim(root, file_for(pairing.id, listing.claims))
            about = {"url": pairing.url or url, "publisher": publisher}
            how: dict[str, Any] = {"source": source, "tally_only": tally_only}
            how["about"] = {name: text for name, text in about.items() if text}
            try:
                options = options_for(claim, catalogue, tasks, errors, scorer, trials)
                run = reader(options).run_of(pairing, same_model=same_model)
                attach(claim, run, catalogue=catalogue, **how)
            except WhichkError:
                if each:
                    say(f"Nothing was attached, because of the row of {pairing.id}.", err=True)
                raise
            planned.append((pairing.id, run, how))
    results = [
        _result(id_, run, attach_and_save(root, id_, run, catalogue=catalogue, **how), catalogue)
        for id_, run, how in progress(planned, "Attaching")
    ]
    if output == "json":
        emit_json({"claims": results} if each else results[0])
    elif each:
        _show_all(results)
    else:
        _show(results[0])
    if any(r["outcomes_check"] == "disagrees" or r["contradictions"] for r in results):
        sys.exit(1)


def _result(id_: str, run: Run, attached: Attached, catalogue: Catalogue) -> dict[str, Any]:
    check = assess(attached.claim, catalogue).outcomes
    return {
        "id": id_,
        "tasks": run.tasks,
        "outcomes_check": check.verdict,
        "reason": check.reason,
        "filled": attached.filled,
        "undisclosed": attached.undisclosed,
        "contradictions": attached.contradictions,
        "notes": [*remarks_on(run), *unfit_facts(run, catalogue)],
    }


def _show_all(results: list[dict[str, Any]]) -> None:
    """A claim gets lines of its own only where there is something to look into."""
    for result in results:
        doubt = [] if result["outcomes_check"] == "agrees" else [result["reason"]]
        for line in (*doubt, *result["contradictions"]):
            paragraph(f"{result['id']}: {line}")
    show(notes_view(gathered([(result["id"], result["notes"]) for result in results])))
    verdicts = Counter(result["outcomes_check"] or "not compared" for result in results)
    counts = ", ".join(f"{verdict}: {number:,}" for verdict, number in verdicts.most_common())
    say(f"Attached outcomes to {plural(len(results), 'claim')} ({counts}).")


def _show(result: dict[str, Any]) -> None:
    say(f"Attached the outcomes of {plural(result['tasks'], 'task')} to {result['id']}.")
    verdict = result["outcomes_check"] or "not compared"
    paragraph(f"Outcomes check: {verdict}. {result['reason']}", bold=True)
    for note in result["notes"]:
        paragraph(note)
    if result["contradictions"]:
        heading("The log contradicts the claim")
    for line in result["contradictions"]:
        paragraph(line, indent=2, fg="red")
    for key, title in (
        ("filled", "Filled in from the log"),
        ("undisclosed", 'Stated in the log, and left undisclosed ("whichk correct" changes that)'),
    ):
        if result[key]:
            heading(title)
            table(((f"result.{path}", fact) for path, fact in result[key].items()), indent=2)
