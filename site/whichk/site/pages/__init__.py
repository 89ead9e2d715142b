"""Every generated address. Each module offers `contents(site)`, and makes nothing until asked."""

from collections.abc import Callable

from whichk.formats.exporters.downloads import Dump
from whichk.site import runtime, tools
from whichk.site.badges import badge_svg
from whichk.site.contents import Contents, Made, Site
from whichk.site.pages import benchmarks, claims, data, feed, home, labs, lists, models, redirects

CLAIM_FILES: dict[str, Callable[[Site, Dump], Made]] = {
    "": lambda site, dump: claims.page(site, dump.assessment),
    "claim.json": lambda _, dump: data.claim_json(dump),
    "badge.svg": lambda _, dump: badge_svg(dump.assessment),
}
"""What lies under `claims/ID/`. These are most of a site, so they are never listed."""


def contents(site: Site) -> Contents:
    """All but the claims' own files."""
    for module in (benchmarks, tools, home, data, runtime, feed, models, labs, lists, redirects):
        yield from module.contents(site)
