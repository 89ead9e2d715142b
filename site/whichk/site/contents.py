"""What pages are made from, and what a page is."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from urllib.parse import quote

from whichk.registry.loading import Registry
from whichk.rules.assessment import Assessment
from whichk.rules.labs import LabSummary, lab_summaries
from whichk.rules.neighbours import affected
from whichk.rules.subject import Subject
from whichk.schema.catalogue import Benchmark, ModelEntry
from whichk.schema.provenance import HistoryEntry


@dataclass(frozen=True, slots=True)
class Page:
    """An HTML page, before it is put in the theme's shell."""

    title: str
    description: str
    body: str
    """HTML, in which an attribute that starts `~/` is an address on this site."""
    scripts: tuple[str, ...] = ()
    """The addresses of the JavaScript modules that it loads."""


Made = Page | str | bytes
Maker = Callable[[], Made]
"""Makes one page or file when it is needed."""

Contents = Iterator[tuple[str, Maker]]
"""Addresses with their makers. A page's address is empty or ends in a slash."""

Grouped = Mapping[str, Sequence[Assessment]]


@dataclass(frozen=True)
class Settings:
    """What `mkdocs.yml` and the manual say about the site."""

    name: str
    description: str
    url: str = ""
    """Where it is published, ending in a slash; empty if that is not known."""
    corrections: str = ""
    """An issue form or a `mailto:` address."""
    edit_url: str = ""
    """What goes before a claim's path to open its file for editing."""
    runtime: bool = False
    """Whether the site holds Python for the browser."""
    guide: tuple[tuple[str, str], ...] = ()
    """The address and title of each page and heading of the manual."""
    manual: Mapping[str, str] = field(default_factory=dict)
    """The HTML of each page of the manual, by its address."""


@dataclass(frozen=True)
class Site:
    """A registry, grouped once in each of the ways that pages ask for."""

    registry: Registry
    settings: Settings

    def contact(self, subject: str) -> str:
        """Where to write to the editors about something, or else a draft to copy."""
        target = self.settings.corrections or "~/corrections/"
        key = "subject" if target.startswith("mailto:") else "title"
        return f"{target}{'&' if '?' in target else '?'}{key}={quote(subject)}"

    @cached_property
    def ordered(self) -> list[Assessment]:
        """Every claim in the order of lists: reviewed results first, the best disclosed on top."""
        return sorted(self.registry.claims.values(), key=_prominence)

    @cached_property
    def results(self) -> list[Assessment]:
        """The pass rates that stand: neither findings nor retracted."""
        return [each for each in self.ordered if each.subject and each.badge != "retracted"]

    @cached_property
    def by_dossier(self) -> Grouped:
        """The claims of each dossier that has any."""
        return self._grouped(lambda each: [self.registry.dossier_of(each.id)])

    @cached_property
    def by_benchmark(self) -> Grouped:
        """The results on each benchmark."""
        return self._grouped(lambda each: [each.subject.benchmark.id] if each.subject else ())

    @property
    def busiest(self) -> list[str]:
        """The few benchmarks with the most results."""
        return sorted(self.by_benchmark, key=lambda id_: -len(self.by_benchmark[id_]))[:6]

    @cached_property
    def by_model(self) -> Grouped:
        """The results that name each model."""
        return self._grouped(lambda each: sorted(each.subject.model_ids) if each.subject else ())

    @cached_property
    def labs(self) -> Mapping[str, LabSummary]:
        """The labs that are the claimant of a result."""
        return lab_summaries(self.results)

    @cached_property
    def findings(self) -> Grouped:
        """The findings that affect each benchmark."""
        catalogue = self.registry.catalogue
        return self._grouped(
            lambda each: sorted({affected(name, catalogue)[0] for name in each.claim.affects})
        )

    @cached_property
    def benchmarks(self) -> dict[str, Benchmark]:
        """The benchmarks that a result or a finding names."""
        listed = {entry.id: entry for entry in self.registry.catalogue.benchmarks}
        scored = {s.benchmark.id: s.benchmark for each in self.ordered if (s := each.subject)}
        return {id_: listed.get(id_) or Benchmark(id=id_) for id_ in self.findings} | scored

    @cached_property
    def models(self) -> dict[str, ModelEntry]:
        """The models that a result names."""
        subjects = (each.subject for each in reversed(self.ordered) if each.subject)
        return {model.id: model for subject in subjects for model in subject.models}

    @cached_property
    def changes(self) -> list[tuple[Assessment, int, HistoryEntry]]:
        """Editors' history entries with their positions, newest first. An import is no change."""
        entries = [
            (each, position, entry)
            for each in self.ordered
            for position, entry in enumerate(each.claim.history)
            if position or entry.to != "unreviewed"
        ]
        return sorted(entries, key=lambda change: moment(*change[:2]), reverse=True)

    @cached_property
    def updated(self) -> date | None:
        """The last day in any claim's history. Pages never read the clock."""
        histories = (each.claim.history for each in self.ordered)
        return max((history[-1].at for history in histories if history), default=None)

    def siblings(self, subject: Subject) -> list[Sequence[Assessment]]:
        """The results for the same models: those on the same scale, then all on the benchmark."""
        return [self._siblings.get(key, ()) for key in _kinships(subject)]

    @cached_property
    def _siblings(self) -> Mapping[Hashable, Sequence[Assessment]]:
        groups = defaultdict(list)
        for each in self.results:
            for key in _kinships(each.subject) if each.subject else ():
                groups[key].append(each)
        return groups

    def _grouped(self, keys: Callable[[Assessment], Iterable[str]]) -> Grouped:
        groups = defaultdict(list)
        for each in self.ordered:
            for key in keys(each):
                groups[key].append(each)
        return dict(groups)


def moment(each: Assessment, position: int) -> datetime:
    """History has only days, so a claim's entries of one day are put a second apart, in order."""
    history = each.claim.history
    day = history[position].at
    earlier = sum(entry.at == day for entry in history[:position])
    return datetime.combine(day, time(), UTC) + timedelta(seconds=earlier)


def _kinships(subject: Subject) -> list[Hashable]:
    models = subject.model_ids
    return [(models, subject.scale), (models, subject.benchmark.id)] if models else []


def _prominence(each: Assessment) -> tuple[object, ...]:
    badge = each.badge
    return (
        badge == "retracted",
        badge == "unreviewed",
        each.subject is None,
        -(each.claim.importance or 0),
        -(each.completeness or 0),
        each.outcomes_check is None,
        each.id,
    )
