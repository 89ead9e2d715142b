"""The pages that the header's search finds, besides those of claims, models and benchmarks."""

import re
from collections.abc import Iterator, Mapping

from markupsafe import Markup

from whichk.site.contents import Site

Place = tuple[str, str, str, str]
"""An address, a title, what kind of page it is, and the other words that it is found by."""

_SECTION = re.compile(r'<h2 id="([^"]+)"')
_WORD = re.compile(r"\w[\w@^.-]*\w")


def places(site: Site, tools: Mapping[str, tuple[str, str]]) -> list[Place]:
    """Labs, tools, dossiers, and each page and section of the manual."""
    labs, dossiers = site.labs.items(), site.registry.dossiers.items()
    return [
        *((f"labs/{id_}/", each.lab.title, "Lab", " ".join(each.lab.names)) for id_, each in labs),
        *((f"{name}/", title, "Tool", about) for name, (title, about) in tools.items()),
        ("data/", "Data", "Tool", "download CSV JSON SQLite terms licence"),
        ("review/", "What to review next", "Tool", "editors check queue"),
        ("corrections/", "Corrections and replies", "Tool", "request contact"),
        *((f"dossiers/{slug}/", each.title, "Dossier", slug) for slug, each in dossiers),
        *_manual(site),
    ]


def _manual(site: Site) -> Iterator[Place]:
    texts = {}
    for address, html in site.settings.manual.items():
        texts[address], *sections = _SECTION.split(html)
        for anchor, text in zip(sections[::2], sections[1::2], strict=True):
            texts[f"{address}#{anchor}"] = text.partition(">")[2]
    for address, title in site.settings.guide:
        words = _WORD.findall(Markup(texts.get(address, "")).striptags().lower())
        yield address, title, "Guide", " ".join(dict.fromkeys(words))
