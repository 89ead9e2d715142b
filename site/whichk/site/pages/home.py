"""The home page, and the page on corrections."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import islice

from whichk.rules.assessment import Assessment
from whichk.rules.caveats import RULES
from whichk.site.contents import Contents, Page, Site
from whichk.site.selections import PARTIES, SELECTIONS
from whichk.site.summary import summarise
from whichk.site.templating import render
from whichk.site.words import flags

_RERUN, _LAUNCHES, _LABS, _NOTABLE, _FINDINGS, _CHANGES = 6, 6, 6, 6, 5, 5


def contents(site: Site) -> Contents:
    """The root, and `corrections/`."""
    yield "", partial(_home, site)
    yield "corrections/", partial(_corrections, site)


def _home(site: Site) -> Page:
    findings = (each for each in site.ordered if not each.subject and each.badge != "retracted")
    held = {n: list(filter(SELECTIONS[n].holds, site.results)) for n in (*PARTIES, "reproduced")}
    body = render(
        "home.html",
        site=site,
        tiles=[(name, SELECTIONS[name].title, len(held[name])) for name in held if held[name]],
        rerun=_most_rerun(held["also-run"]),
        launches=_launches(site, held["maker"]),
        labs=sorted(site.labs.values(), key=lambda lab: -len(lab.documents))[:_LABS],
        summary=summarise(site.results),
        checked=summarise(each for each in site.results if "unchecked" not in each.facts.values()),
        notable=_notable(site.results),
        findings=list(islice(findings, _FINDINGS)),
        changes=site.changes[:_CHANGES],
        editors="editors/" if "editors/" in site.settings.manual else "corrections/",
    )
    return Page("Which k? What benchmark scores mean", site.settings.description, body)


def _most_rerun(results: Sequence[Assessment]) -> list[Assessment]:
    """One for each maker: those with a like-for-like rerun, then with the most independent runs."""
    examples: dict[str, Assessment] = {}
    for each in sorted(filter(_is_plain, results), key=_evidence, reverse=True):
        examples.setdefault(each.party.name, each)
    return list(examples.values())[:_RERUN]


def _is_plain(each: Assessment) -> bool:
    """A card has no room to say that a run may be of another mode of the model."""
    return each.subject is not None and each.subject.variant is None


def _evidence(each: Assessment) -> tuple[bool, int]:
    return bool(each.neighbours.replications), each.neighbours.independent_count


def _launches(site: Site, results: Sequence[Assessment]) -> list[tuple[str, str, Assessment]]:
    """The latest dossiers of which most is one maker's own figures: a date, a slug, a figure."""
    own = defaultdict(list)
    for each in results:
        if published := next((s.published for s in each.claim.sources if s.published), None):
            slug = site.registry.dossier_of(each.id)
            own[slug, each.party.name].append((published, slug, each))
    launches = [
        figures[0]
        for (slug, _), figures in own.items()
        if 2 * len(figures) > len(site.by_dossier[slug])
    ]
    return sorted(launches, key=lambda launch: launch[:2], reverse=True)[:_LAUNCHES]


def _notable(results: Sequence[Assessment]) -> list[Assessment]:
    """The first that can be rerun, then the first example of each caveat, the gravest first."""
    examples: dict[str, Assessment] = {}
    for each in results:
        if caveats := flags(each):
            examples.setdefault(caveats[0].rule, each)
        elif each.reproducibility in ("reproduced", "specified"):
            examples.setdefault("exemplary", each)
    order = ("exemplary", *(rule.name for rule in RULES))
    return [examples[name] for name in order if name in examples][:_NOTABLE]


def _corrections(site: Site) -> Page:
    description = "How to correct a claim, reply to one, or ask for one."
    return Page("Corrections and replies", description, render("corrections.html", site=site))
