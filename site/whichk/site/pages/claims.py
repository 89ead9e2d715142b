"""A claim's page."""

from itertools import chain, islice
from typing import Any

from whichk.rules import wording
from whichk.rules.assessment import Assessment
from whichk.rules.neighbours import affected
from whichk.rules.subject import Subject
from whichk.site import charts, checklist
from whichk.site.contents import Page, Site
from whichk.site.rows import other_rows
from whichk.site.templating import render

_MOST_OTHERS = 6


def page(site: Site, each: Assessment) -> Page:
    """The page of a result or a finding."""
    registry, statement = site.registry, each.statement
    slug = registry.dossier_of(each.id)
    context: dict[str, Any] = {
        "site": site,
        "each": each,
        "claim": each.claim,
        "statement": statement,
        "slug": slug,
        "dossier": registry.dossiers[slug],
        "replies": [entry for entry in each.claim.history if entry.kind == "reply"],
        "sources": {source.id: source for source in each.claim.sources},
    }
    title = f"Retracted: {statement}" if each.badge == "retracted" else statement
    if (subject := each.subject) is None:
        places = dict.fromkeys(affected(name, registry.catalogue) for name in each.claim.affects)
        body = render("finding.html", places=places, **context)
        return Page(title, "A finding about how benchmark scores are measured.", body)
    answers = each.answers
    outcomes, meaning, statuses = subject.result.outcomes, each.meaning, [*each.facts.values()]
    body = render(
        "result.html",
        subject=subject,
        result=subject.result,
        meaning=meaning,
        answers=answers,
        caveats=[caveat for caveat in each.caveats if not caveat.quiet],
        notes=[caveat for caveat in each.caveats if caveat.quiet],
        disclosed=statuses.count("disclosed"),
        unchecked=statuses.count("unchecked"),
        checklist=checklist.rows(subject),
        questions=checklist.questions(subject),
        facts=wording.optional_facts(subject.result),
        others=other_rows(each, _others(site, each, subject)),
        plot=charts.run_plot(each, subject),
        curves=charts.curves(outcomes.counts) if outcomes and not outcomes.collapsed else None,
        **context,
    )
    said = " ".join(f"{answer.question} {answer.short}." for answer in answers.values())
    return Page(title, f"{meaning} {'Retracted.' if each.badge == 'retracted' else said}", body)


def _others(site: Site, each: Assessment, subject: Subject) -> list[Assessment]:
    """A few scores for the same models on the benchmark, the most comparable first."""
    claims, neighbours = site.registry.claims, each.neighbours
    near = [other.id for other in (*neighbours.replications, *neighbours.differing)]
    alike = (islice(group, _MOST_OTHERS + 1) for group in site.siblings(subject))
    ids = dict.fromkeys(chain(near, (other.id for other in chain(*alike))))
    for drawn in (each.id, *(run.id for run in neighbours.shown)):
        ids.pop(drawn, None)
    return [claims[id_] for id_ in islice(ids, _MOST_OTHERS)]
