"""Every claim in one compact table, which browse, the header's search and compare all load.

It is stored by column, and a column of few distinct values holds each once with a code for each
row. That keeps 10,000 claims small enough to search in the browser.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from whichk.formats.exporters.csv_export import AT_RISK
from whichk.registry.loading import Registry
from whichk.rules.assessment import Assessment
from whichk.rules.badges import BADGES
from whichk.rules.caveats import RULES
from whichk.rules.neighbours import affected
from whichk.rules.reproducibility import REPRODUCIBILITY
from whichk.rules.sharing import shared
from whichk.rules.subject import Subject
from whichk.rules.wording import STATUS_WORDS
from whichk.schema.fields import known
from whichk.schema.rubric import RUBRIC
from whichk.site.contents import Site
from whichk.site.groups import Group, ListedResult
from whichk.site.selections import PARTIES
from whichk.site.tools.names import aliases
from whichk.site.tools.patterns import for_javascript
from whichk.site.words import badge_of, dates, flags, status_of

Row = dict[str, Hashable]
Labels = dict[str, str]

_BANDS = {"100": 100, "75-99": 75, "50-74": 50, "25-49": 25, "0-24": 0}
_OUTCOMES = {
    "recomputed": "Recomputed",
    "agrees": "Outcomes agree",
    "close": "Outcomes are close",
    "disagrees": "Outcomes disagree",
    "none": "Not recomputed",
}
_BY_COUNT = ("benchmark", "model", "claimant", "metric", "dossier")
_WHOLE = ("party", "reproducibility", "warnings")  # where a count of 0 is an answer

# A facet is a column of the keys that each claim has. Its name is its parameter in the address.
_FACETS = {
    "benchmark": "Benchmark",
    "party": "Whose figure",
    "reproducibility": "Reproducibility",
    "warnings": "Warnings",
    "outcomes": "Outcomes check",
    "model": "Model",
    "claimant": "Claimant",
    "badge": "Badge",
    "metric": "Metric",
    "missing": "Not fully stated",
    "caveat": "Caveat",
    "completeness": "Completeness",
    "dossier": "Dossier",
    "kind": "Kind",
}
_SHOWN = (
    *("id", "statement", "system", "scaffold", "place", "scale", "value", "label", "items"),
    *("percent_complete", "dates"),
)


def table(site: Site) -> dict[str, Any]:
    """The columns, and the facets with a label for each of their keys."""
    registry = site.registry
    labels = _fixed_labels() | {"dossier": {s: d.title for s, d in registry.dossiers.items()}}
    empty = dict.fromkeys(_SHOWN) | dict.fromkeys((*_FACETS, "further"), ())
    columns: dict[str, list[Hashable]] = {name: [] for name in empty}
    for each in site.ordered:
        for name, cell in (empty | _row(registry, each, labels)).items():
            columns[name].append(shared(cell))
    return {
        "columns": {name: _column(cells) for name, cells in columns.items()},
        "facets": [
            {"name": name, "title": title, "byCount": name in _BY_COUNT, "whole": name in _WHOLE}
            | {"labels": list(labels[name].items())}
            for name, title in _FACETS.items()
        ],
        "items": [item.name for item in RUBRIC],
        "statuses": STATUS_WORDS,
        "aliases": aliases(site, labels),
        "makers": {id_: model.maker for id_, model in site.models.items() if model.maker},
        "atRisk": f"^(?:{for_javascript(AT_RISK.pattern)})",
    }


def _fixed_labels() -> dict[str, Labels]:
    """The keys that every registry has, in the order shown. Rows add the others."""
    badges = (*BADGES, "under-review")
    return {
        "benchmark": {},
        "outcomes": _OUTCOMES,
        "reproducibility": {name: words for name, (words, _) in REPRODUCIBILITY.items()}
        | {"retracted": "Retracted"},
        "party": {name: selection.title for name, selection in PARTIES.items()},
        "warnings": {"none": "No warning", "some": "Has a warning"},
        "model": {},
        "claimant": {},
        "badge": {badge: badge.replace("-", " ").capitalize() for badge in badges},
        "metric": {"unknown": "Not known"},
        "missing": {item.name: item.title for item in RUBRIC},
        "caveat": {rule.name: rule.title for rule in RULES if rule.severity != "note"},
        "completeness": {band: band.replace("-", " to ") for band in _BANDS},
        "kind": {"result": "Results", "finding": "Findings about methods"},
    }


def _row(registry: Registry, assessed: Assessment, labels: Mapping[str, Labels]) -> Row:
    claim, subject, slug = assessed.claim, assessed.subject, registry.dossier_of(assessed.id)
    row: Row = {
        "id": assessed.id,
        "statement": claim.statement,
        "dates": dates(assessed),
        "badge": (badge_of(assessed),),
        "dossier": (slug,),
        "kind": ("result" if subject else "finding",),
    }
    if subject is None:
        keys = _affected(registry, claim.affects, labels["benchmark"])
        return row | {"benchmark": keys}
    if lab := assessed.party.claimant:
        labels["claimant"][lab.id] = lab.title
        row["claimant"] = (lab.id,)
    stands = assessed.badge != "retracted"
    verdict = assessed.outcomes_check
    return {
        **row,
        **_result(subject, labels),
        "scale": Group([ListedResult(assessed, subject)]).title,
        "further": _further(assessed, subject),
        "party": tuple(name for name, each in PARTIES.items() if stands and each.holds(assessed)),
        "warnings": ("some" if flags(assessed) or not stands else "none",),
        "outcomes": ("recomputed", verdict) if verdict else ("none",),
        "reproducibility": status_of(assessed)[:1],
        "caveat": tuple(caveat.rule for caveat in flags(assessed)),
    }


def _further(assessed: Assessment, subject: Subject) -> tuple[str, ...]:
    """The other figures on a claim's page, so that the search does not call them absent."""
    others = (*subject.figures[1:], *assessed.claim.quoted_by, subject.result.regraded)
    figures = {str(each.value) for each in others if each}
    return tuple(sorted(figures - {subject.result.value}))


def _result(subject: Subject, labels: Mapping[str, Labels]) -> Row:
    result, scale, items = subject.result, subject.scale, tuple(subject.score.items.values())
    benchmarks = {scale.benchmark: subject.benchmark.title}
    is_split = any(split.id != "full" for split in subject.benchmark.subsets)
    if is_split and scale.subset and subject.subset:
        title = _subset_title(subject.benchmark.title, subject.subset)
        benchmarks[f"{scale.benchmark}/{scale.subset}"] = title
    models = {model.id: model.title for model in subject.models}
    labels["benchmark"].update(benchmarks)
    labels["model"].update(models)
    if scale.metric:
        labels["metric"][scale.metric] = scale.metric
    scaffold = known(result.disclosure.scaffold)
    return {
        "system": subject.who,
        "scaffold": known(scaffold.name) if scaffold else None,
        "place": subject.place,
        "value": str(result.value),
        "label": subject.headline.label,
        "items": items,
        "percent_complete": subject.score.completeness,
        "benchmark": tuple(benchmarks),
        "model": tuple(models),
        "metric": (scale.metric or "unknown",),
        "missing": _missing(items),
        "completeness": _band(subject.score.completeness),
    }


def _affected(registry: Registry, names: Iterable[str], labels: Labels) -> tuple[str, ...]:
    """The benchmarks and subsets that a finding is filed under."""
    keys = {}
    for name in names:
        benchmark, subset = affected(name, registry.catalogue)
        match = registry.catalogue.find(benchmark)
        keys[benchmark] = title = match.benchmark.title if match else benchmark
        if subset:
            split = match.benchmark.subset(subset) if match else None
            keys[f"{benchmark}/{subset}"] = _subset_title(title, split.title if split else subset)
    labels.update(keys | labels)
    return tuple(keys)


def _subset_title(benchmark: str, subset: str) -> str:
    return subset if subset.startswith(benchmark) else f"{benchmark} {subset}"  # as in MATH-500


@cache
def _missing(statuses: tuple[str, ...]) -> tuple[str, ...]:
    pairs = zip(RUBRIC, statuses, strict=True)
    return tuple(item.name for item, status in pairs if status != "disclosed")


@cache
def _band(completeness: int) -> tuple[str]:
    return (next(band for band, least in _BANDS.items() if completeness >= least),)


def _column(cells: Sequence[Hashable]) -> dict[str, Any]:
    codes = {cell: code for code, cell in enumerate(dict.fromkeys(cells))}
    if len(codes) > len(cells) / 2:
        return {"values": cells}
    return {"values": list(codes), "codes": [codes[cell] for cell in cells]}
