"""Short forms that pages, charts and badges share."""

import re
from collections.abc import Iterable

from whichk.rules.assessment import Assessment
from whichk.rules.reproducibility import REPRODUCIBILITY
from whichk.rules.rule import Caveat
from whichk.rules.subject import Subject
from whichk.rules.wording import describe, how_read, stated
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.problems import plural
from whichk.schema.provenance import Source
from whichk.schema.result import FurtherFigure

_WEB_ADDRESS = re.compile(r"https?://[^\s/\x00-\x1f][^\x00-\x1f]*", re.IGNORECASE)
_READ: dict[str | None, str] = {
    "all": "in full",
    "part": "in part",
    "abstract": "in its abstract only",
    "summary": "through a summary",
}


def badge_of(each: Assessment) -> str:
    """The badge that readers see."""
    return "under-review" if each.under_review else each.badge


def standing(claims: Iterable[Assessment]) -> list[Assessment]:
    """The claims that count, as retracted ones do not."""
    return [each for each in claims if each.badge != "retracted"]


def status_of(each: Assessment) -> tuple[str, str]:
    """A result's one status in lists, with its words. Retraction replaces its reproducibility."""
    assert each.reproducibility
    if each.badge == "retracted":
        return "retracted", "Retracted"
    return each.reproducibility, REPRODUCIBILITY[each.reproducibility][0]


def flags(each: Assessment) -> list[Caveat]:
    """The caveats that count, as the quiet ones do not."""
    return [caveat for caveat in each.caveats if not caveat.quiet]


def dates(each: Assessment) -> str:
    """When a result was run or listed, and the date of the source that it was read from."""
    result, sources = each.claim.result, each.claim.sources
    parts = []
    if result and result.run_date and result.run_date != UNDISCLOSED:
        parts.append(f"run {result.run_date}")
    elif result and result.listed_date:
        parts.append(f"listed {result.listed_date}")
    if source := next((source for source in sources if source.published), None):
        kind = "snapshot" if source.kind == "leaderboard" else "published"
        parts.append(f"{kind} {source.published}")
    return ", ".join(parts)


def share_of(count: float, total: int) -> str:
    """A whole percentage that never rounds a few to none, or most to all."""
    if 0 < count < total / 100:
        return "<1%"
    return ">99%" if total * 0.99 < count < total else f"{count / total:.0%}"


def about_source(source: Source, cited: bool) -> str:
    """What kind of source it is, whose and when, and how much of it was read."""
    when = f"on {source.read_at}" if source.read_at else ""
    read = f"{_READ.get(source.read, '')} {when}".strip()
    parts = (
        source.kind.capitalize() + " (secondary)" * source.secondary,
        source.publisher,
        source.published,
        source.version,
        read and f"read {read}",
        how_read(source),
        f"cited as “{source.id}”" if cited and source.id != source.kind else None,
        None if is_web_address(source.url) or not source.title else source.url,
    )
    return " · ".join(filter(None, parts))


def own_set_up(figure: FurtherFigure) -> list[str]:
    """Where a further figure does not share the headline's set-up, and its note."""
    items = {name: getattr(figure, name) for name in ("selector", "n", "subset", "sampling")}
    own = [f"{name}: {describe(item)}" for name, item in items.items() if item is not None]
    return [*own, figure.note] if figure.note else own


def set_up_in_brief(subject: Subject) -> str:
    """What is stated of the facts that most often set two runs of one model apart."""
    items = subject.result.disclosure
    scaffold, tasks = stated(items.scaffold), plural(subject.tasks, "task") if subject.tasks else ""
    parts = (subject.variant, scaffold and f"scaffold: {scaffold}", tasks, stated(items.sampling))
    return " · ".join(filter(None, parts))


def is_web_address(text: str | None) -> bool:
    """Whether it is safe as the target of a link."""
    return bool(text and _WEB_ADDRESS.fullmatch(text))


def dollars(amount: float) -> str:
    """A cost, with cents only where they matter."""
    if amount < 0.1:
        return f"${amount:.2g}"
    return f"${amount:,.2f}" if amount < 100 else f"${amount:,.0f}"
