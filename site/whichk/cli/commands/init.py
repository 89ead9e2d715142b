"""`whichk init`."""

from pathlib import Path

import click

from whichk.cli.terminal import say
from whichk.site.starter import start, start_repository


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start an empty registry in DIR, with a site, a pre-commit hook and a GitHub workflow.

    A file that is already there is kept as it is. DIR becomes a git repository, unless it lies
    in one.
    """
    for name, written in start(folder).items():
        say(f"  {'created' if written else 'kept   '} {name}", dim=not written)
    say(f"The registry is in {folder}.", bold=True)
    if not start_repository(folder):
        say('Git keeps its history, and could not be run: install it, then "git init" there.')
    say('Next, from there: "whichk new" or "whichk import FILE", then "whichk serve".')
