"""`whichk set`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

import click

from whichk.cli.claim_view import warn_of_statement
from whichk.cli.options import author_option, format_option, ids_argument, root_option
from whichk.cli.terminal import emit_json, progress, say
from whichk.intake.citing import Reference
from whichk.intake.questions import Pairs
from whichk.intake.recording import Recording, changed_facts, facts_typed, placeless
from whichk.registry.checking import read_catalogue
from whichk.registry.history import default_author, shown
from whichk.registry.layout import scan
from whichk.registry.revising import Revision, revise
from whichk.schema.facts import FIELDS
from whichk.schema.problems import plural
from whichk.schema.provenance import SourceKind


@click.command("set", epilog=f"Facts: {', '.join(FIELDS)}.")
@ids_argument
@click.option(
    "--fact",
    "pairs",
    nargs=2,
    multiple=True,
    required=True,
    metavar="NAME VALUE",
    help='A fact and its value, or "not stated". Give it once for each fact.',
)
@click.option("--source", metavar="ID|URL", help="What you read. It is added if it is new.")
@click.option("--at", metavar="PLACE", help="Where in the source: a section, table or line.")
@click.option("--inferred", metavar="HOW", help="How the facts follow, if not stated outright.")
@click.option("--source-title", "--title", "title", help="A new source's title.")
@click.option(
    "--source-kind", "--kind", "kind", type=click.Choice(get_args(SourceKind)), help="Its kind."
)
@click.option(
    "--source-set",
    "more",
    nargs=2,
    multiple=True,
    metavar="FIELD VALUE",
    help="Any other field of it, such as id, version or read.",
)
@click.option("--reason", help="Why a stated fact changes. Readers see it in the history.")
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@author_option
@root_option
@format_option()
def command(
    ids: list[str],
    pairs: Pairs,
    source: str | None,
    at: str | None,
    inferred: str | None,
    title: str | None,
    kind: str | None,
    more: Pairs,
    reason: str | None,
    dry_run: bool,
    author: str | None,
    root: Path,
    output: str,
) -> None:
    """Record what a source states on one claim or many: on all of them, or on none.

    Filling an unchecked fact is no correction; changing a stated one needs --reason. An ID of -
    reads ids from standard input, as "whichk list --format ids" writes them.
    """
    about = {key: text for key, text in (("title", title), ("kind", kind), *more) if text}
    if not source and (about or at or inferred):
        raise click.UsageError("Say which source is meant, with --source.")
    catalogue = read_catalogue(root, scan(root))
    facts = facts_typed(pairs, catalogue)
    reference = Reference(source, at, inferred, about) if source else None
    recording = Recording(facts, reference, reason, author or default_author(root), catalogue)
    revisions = revise(root, dict.fromkeys(ids, recording.applied), dry_run, progress)
    if (at or inferred) and (note := placeless(facts)):
        say(f"note: {note}", fg="yellow", err=True)
    if output == "json":
        emit_json({"dry_run": dry_run, "claims": list(map(_as_json, revisions))})
    else:
        _report(revisions, dry_run)


def _as_json(revision: Revision) -> dict[str, Any]:
    facts = changed_facts(revision.old, revision.new).items()
    return {
        "id": revision.id,
        "changed": revision.text is not None,
        "facts": [{"name": name, "old": shown(a), "new": shown(b)} for name, (a, b) in facts],
        "corrections": [entry.field for entry in revision.entries],
    }


def _report(revisions: Sequence[Revision], dry_run: bool) -> None:
    changed = [each for each in revisions if each.text is not None]
    for each in changed:
        facts = [
            f"{name} {shown(new) or 'unchecked'}" + ("" if old is None else f" (was {shown(old)})")
            for name, (old, new) in changed_facts(each.old, each.new).items()
        ]
        say(f"{each.id}: {', '.join(facts) or 'the same facts, with new evidence'}")
        warn_of_statement(each.new)
    corrections = plural(sum(len(each.entries) for each in changed), "correction")
    verb = "Would update" if dry_run else "Updated"
    same = len(revisions) - len(changed)
    say(f"{verb} {plural(len(changed), 'claim')}, with {corrections}; {same:,} unchanged.")
