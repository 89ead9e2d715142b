"""What runs in the browser: browse, the header's search, two comparisons, a calculator, self-audit.

The modules here write the pages and their data. The scripts in `assets/` are served as they are.
"""

from collections.abc import Callable
from functools import partial

from pydantic_core import to_json

from whichk.site.contents import Contents, Page, Site
from whichk.site.templating import HERE, render
from whichk.site.tools import form, improving, places, results, table

_ASSETS = "assets/tools"
_PAGES = {
    "compare": ("Compare two claims", "What differs between two scores, and is the gap noise?"),
    "gap": ("Test two numbers", "Is the gap between two scores noise, and what should you ask?"),
    "calculator": ("Calculator", "pass@k, pass^k, margins of error and the gain from a best run."),
    "audit": ("Self-audit", "Check what your report discloses before you publish it."),
    "improve": ("Improve this record", "Add a fact, a badge, a correction or a reply to a claim."),
}


def contents(site: Site) -> Contents:
    """The tools' pages and data. The data is theirs alone, and may change in any release."""
    yield f"{_ASSETS}/claims.json", partial(_json, partial(table.table, site))
    yield f"{_ASSETS}/places.json", partial(_json, partial(places.places, site, _PAGES))
    yield f"{_ASSETS}/csv.json", partial(_json, partial(_for_csv, site))
    records = improving.files(site.registry) if site.settings.runtime else ()
    for name, make in (*results.files(site.registry), *records):
        yield f"{_ASSETS}/{name}.json", partial(_json, make)
    yield "review/", partial(improving.review, site)
    for name in _PAGES:
        yield f"{name}/", partial(_page, site, name)
    for asset in sorted((HERE / "tools" / "assets").glob("*.*")):
        yield f"{_ASSETS}/{asset.name}", asset.read_bytes


def _json(make: Callable[[], object]) -> bytes:
    return to_json(make())


def _for_csv(site: Site) -> dict[str, object]:
    """The long texts that only Browse's download needs."""
    compilation = site.registry.catalogue.compilation
    ours = {"compilation_terms": compilation.terms if compilation else None}
    dossiers = site.registry.dossiers.items()
    return {
        "statements": {each.id: each.statement for each in site.ordered},
        "terms": {slug: {"credit": d.credit, "licence": d.licence} | ours for slug, d in dossiers},
    }


def _page(site: Site, name: str) -> Page:
    body = render(f"tools/{name}.html", site=site, form=form)
    return Page(*_PAGES[name], body, (f"{_ASSETS}/{name}.js",))
