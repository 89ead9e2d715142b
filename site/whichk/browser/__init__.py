"""What the site's pages call, under Pyodide: plain data in, plain data out.

Nothing here is public. Each function runs in a folder that holds the files that the page gave.
"""

from functools import cache
from pathlib import Path

from whichk.schema import records
from whichk.schema.catalogue import Catalogue, builtin_catalogue
from whichk.schema.text import decode


@cache
def catalogue() -> Catalogue:
    """With the registry's additions, which a build puts beside this module."""
    additions = Path(__file__).with_name("catalogue.yaml")
    if not additions.is_file():
        return builtin_catalogue()
    return builtin_catalogue().extended(records.load(Catalogue, decode(additions.read_bytes())))
