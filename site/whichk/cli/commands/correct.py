"""`whichk correct`."""

from pathlib import Path

import click

from whichk.cli.claim_view import warn_of_statement
from whichk.cli.options import author_option, root_option
from whichk.cli.terminal import say
from whichk.intake.correcting import correct
from whichk.registry.history import default_author


@click.command("correct")
@click.argument("id_", metavar="ID")
@click.argument("field")
@click.argument("value")
@click.option("--reason", required=True, help="Why. Readers see it in the history.")
@author_option
@root_option
def command(id_: str, field: str, value: str, reason: str, author: str | None, root: Path) -> None:
    """Set one field of a claim, and record the old and new values in its history.

    FIELD is a fact's name, such as temperature, or a path such as result.also.0.value. VALUE is
    text, "not stated", or YAML in {braces} or [brackets]. An empty VALUE removes the field.
    A figure is also replaced in the claim's statement.
    """
    revision = correct(root, id_, field, value, reason, author or default_author(root))
    for entry in revision.entries:
        old, new = entry.old or "empty", entry.new or "empty"
        if entry.field == "statement" and entry.new:
            say(f"{id_}: the statement now reads: {new}")
        else:
            say(f"{id_}: {entry.field} was {old} and is now {new}.")
    warn_of_statement(revision.new)
