"""`whichk runtime`."""

import click

from whichk.cli.activity import working
from whichk.cli.terminal import say
from whichk.site import runtime
from whichk.site.runtime.fetching import fetch


@click.command("runtime")
def command() -> None:
    """Fetch the Python that lets a site audit documents and edit claims in the browser.

    It comes through npm and pip, pinned and checked by hash, into your cache folder or into
    WHICHK_CACHE. From then on every build copies it into the site.
    """
    if not runtime.is_fetched():
        with working("Fetching"):
            fetch()
    say(f"The runtime is in {runtime.folder()}.")
