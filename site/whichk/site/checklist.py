"""The parts of a result's page that follow from the checklist alone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from whichk.rules.subject import Subject
from whichk.rules.wording import stated
from whichk.schema.fields import known
from whichk.schema.rubric import HALVES, RUBRIC, Criterion, FactStatus, Half, ItemStatus
from whichk.site.templating import render


class ChecklistRow(NamedTuple):
    """One of the six items."""

    criterion: Criterion
    status: ItemStatus
    facts: str
    gaps: Sequence[tuple[Half, FactStatus]]
    """The missing halves, unless the item's status says it all."""
    note: str | None
    evidence: Iterable[tuple[str, str | None, str | None, str | None]]
    """A source's id, the place in it, its words, and what was inferred from them."""


def rows(subject: Subject) -> Iterator[ChecklistRow]:
    """A row for each item."""
    halves = iter(subject.score.facts.values())
    for criterion, status in zip(RUBRIC, subject.score.items.values(), strict=True):
        item = known(getattr(subject.result.disclosure, criterion.name))
        pairs = zip(criterion.halves, halves, strict=False)  # takes the next two
        gaps = [(half, got) for half, got in pairs if got not in ("disclosed", status)]
        cited = [(e.source, e.at, e.quote, e.inferred) for e in item.evidence] if item else ()
        note = item and item.note
        yield ChecklistRow(criterion, status, stated(item), gaps, note, dict.fromkeys(cited))


def questions(subject: Subject) -> Markup:
    """What to ask the claimant: a question for each half that is missing."""
    return _questions(tuple(subject.score.facts.values()))


@lru_cache(maxsize=1 << 12)
def _questions(statuses: tuple[str, ...]) -> Markup:
    asked: dict[str, list[str]] = {"disclosed": [], "undisclosed": [], "unchecked": []}
    for half, status in zip(HALVES.values(), statuses, strict=True):
        asked[status].append(half.question)
    return Markup(render("questions.html", **asked))
