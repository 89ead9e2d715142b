"""Every generated address. Each module offers `contents(site)`, and makes nothing until asked."""

from whichk.site import runtime, tools
from whichk.site.contents import Contents, Site
from whichk.site.pages import benchmarks, claims, data, feed, home, labs, lists, models, redirects
from whichk.site.templating import HERE


def contents(site: Site) -> Contents:
    """The slowest come first, so that they are not left to the last worker."""
    pages = (home, feed, lists, benchmarks, models, labs, redirects, claims)
    for module in (data, runtime, tools, *pages):
        yield from module.contents(site)
    for asset in sorted((HERE / "tools" / "assets").glob("*.*")):
        yield f"assets/tools/{asset.name}", asset.read_bytes
