"""The downloads. Within `data/v1/`, keys and columns may be added, and none is changed."""

import json
from functools import partial

from whichk.formats.exporters.downloads import Dump
from whichk.formats.exporters.export import DOWNLOADS
from whichk.schema.published import json_schemas
from whichk.schema.records import to_data
from whichk.site.contents import Contents, Page, Site
from whichk.site.templating import render

_FOLDER = "data/v1/"
_SCHEMAS = ("claim", "dossier", "catalogue")
_ABOUT = {
    "sqlite": ("SQLite", "Tables of claims, facts, caveats, sources and history, to query in SQL."),
    "json": ("JSON", "Every record in full, with its completeness, reproducibility and caveats."),
    "csv": ("CSV", "One row for each claim, for a spreadsheet."),
}

DOWNLOAD_FILES = {f"{_FOLDER}claims.{kind}": DOWNLOADS[kind] for kind in _ABOUT}
"""The format at each address."""


def contents(site: Site) -> Contents:
    """`data/`, the three downloads and the JSON Schemas."""
    for address, download in DOWNLOAD_FILES.items():
        yield address, partial(download.render, site.registry)
    for name in _SCHEMAS:
        yield f"{_FOLDER}{name}.schema.json", partial(_schema, name)
    yield "data/", partial(_page, site)


def claim_json(dump: Dump) -> bytes:
    """One claim's summary, with its record and the terms of its data."""
    dossier, ours = dump.dossier, dump.registry.catalogue.compilation
    terms = {
        "credit": dossier.credit,
        "licence": dossier.licence,
        "compilation": ours and to_data(ours),
    }
    more = json.dumps({"record": dump.record, "terms": terms}, default=str)
    return f"{dump.summary_json.removesuffix('}')}, {more.removeprefix('{')}".encode()


def _schema(name: str) -> bytes:
    return json_schemas()[f"{name}.schema.json"].encode()


def _page(site: Site) -> Page:
    body = render("data.html", site=site, folder=_FOLDER, downloads=_ABOUT, schemas=_SCHEMAS)
    return Page("Data", "Every claim as JSON, CSV or SQLite, with the terms of the data.", body)
