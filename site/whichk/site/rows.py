"""The rows that stand for a result in lists.

Each result is in about ten, so this is the site's innermost loop, and is not a template.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

from markupsafe import Markup

from whichk.rules.assessment import Assessment
from whichk.rules.comparison import what_differs
from whichk.rules.subject import Subject
from whichk.rules.wording import STATUS_WORDS, short_figure, stated
from whichk.schema.fields import known
from whichk.schema.figures import percent
from whichk.schema.problems import plural
from whichk.schema.rubric import RUBRIC
from whichk.site.words import badge_of, dates, flags, status_of


def row(each: Assessment) -> Markup:
    """Its figure, what was run on what, who says so and when, the six items, and its status."""
    assert each.subject
    label = f"<small>{each.subject.headline.label or 'k not known'}</small>"
    claimant = each.party.claimant.title if each.party.claimant else ""
    return _row(each, each.subject, label, (each.subject.place, claimant, dates(each)), "")


def score_row(each: Assessment, with_set_up: bool, repeats: Sequence[Assessment] = ()) -> Markup:
    """The same among others on one scale, with its interval drawn."""
    subject = each.subject
    assert subject
    dot = f'<circle cx="{subject.result.value.percent:.1f}%" cy="50%" r="4.5"'
    if ends := subject.interval:
        low, high = map(percent, ends)
        label = f"95% interval {low} to {high}"
        shapes = f'<line x1="{low}" x2="{high}" y1="50%" y2="50%"/>{dot}/>'
    else:
        label, shapes = "No interval is known", f'{dot} class="alone"/>'
    chart = f'<td><svg class="wk-interval" role="img"><title>{label}</title>{shapes}</svg></td>'
    attempts, regraded = subject.result.attempts, subject.result.regraded
    about = (
        *(_set_up(subject) if with_set_up else ()),
        f"{attempts} attempts" if known(attempts) not in (None, 1) else "",
        dates(each),
        f"{short_figure(regraded.value)} when regraded" if regraded else "",
    )
    return _row(each, subject, "", about, chart, _repeats(repeats) if len(repeats) > 1 else "")


def _repeats(repeats: Sequence[Assessment]) -> str:
    links = (
        f'<a href="~/claims/{each.id}/">{escape(short_figure(each.subject.result.value))}</a>'
        for each in repeats
        if each.subject
    )
    return f'<small class="wk-repeats">Listed {len(repeats)} times: {", ".join(links)}</small>'


def other_rows(each: Assessment, others: Iterable[Assessment]) -> Markup:
    """Other scores on a result's page, each with what differs and a link to the comparison."""
    assert each.subject
    rows = (
        f'<tr><td class="wk-score"><b>{escape(short_figure(subject.result.value))}</b>'
        f"<small>{subject.headline.label or 'k not known'}</small></td>"
        f"<td>{_named(other.id, subject)}<small>"
        f"{escape(subject.place)}: {what_differs(each.subject, subject)}</small></td>"
        f'<td><a href="~/compare/?a={each.id}&amp;b={other.id}">Compare</a></td></tr>\n'
        for other in others
        if (subject := other.subject)
    )
    return Markup("".join(rows))


def _row(
    each: Assessment, subject: Subject, label: str, about: Iterable[str], chart: str, more: str = ""
) -> Markup:
    (status, words), caveats, badge = status_of(each), flags(each), badge_of(each)
    remarks = [f"Badge: {badge.replace('-', ' ')}"] if badge not in ("unreviewed", status) else []
    if caveats:
        remarks.append(caveats[0].title if len(caveats) == 1 else plural(len(caveats), "caveat"))
    return Markup(
        f'<tr class="{badge}"><td class="wk-score">'
        f"<b>{escape(short_figure(subject.result.value))}</b>{label}</td>"
        f"<td>{_named(each.id, subject)}"
        f"<small>{escape(' · '.join(filter(None, about)))}</small>{more}</td>{chart}"
        f'<td>{marks(each)}</td><td><span class="wk-pill {status}">{words}'
        f"</span><small>{escape(' · '.join(remarks))}</small></td></tr>\n"
    )


def _named(id_: str, subject: Subject) -> str:
    """A link that names what was run, with its scaffold where the name leaves that out."""
    name, scaffold = subject.who, known(subject.result.disclosure.scaffold)
    agent = known(scaffold.name) if scaffold else None
    link = f'<a href="~/claims/{id_}/">{escape(name)}</a>'
    if agent and agent != "none" and agent.lower() not in name.lower():
        return f'{link} <span class="wk-none">in {escape(agent)}</span>'
    return link


def _set_up(subject: Subject) -> tuple[str, ...]:
    """What most often sets one model's scores apart, beyond the scaffold's name."""
    disclosure = subject.result.disclosure
    scaffold = known(disclosure.scaffold)
    version = known(scaffold.version) if scaffold else None
    return f"version {version}" if version else "", stated(disclosure.sampling)


def marks(each: Assessment) -> Markup:
    """The six items as six shapes, with the same in words for those who cannot see them."""
    return _marks(tuple(each.items.values()))


@cache
def _marks(statuses: tuple[str, ...]) -> Markup:
    pairs = list(zip(RUBRIC, statuses, strict=True))
    words = ". ".join(
        f"{heading}: {', '.join(names)}"
        for status, heading in STATUS_WORDS.items()
        if (names := [item.name for item, got in pairs if got == status])
    )
    shapes = "".join(f'<i class="wk-mark {status}"></i>' for status in statuses)
    return Markup(f'<span class="wk-marks" role="img" title="{words}">{shapes}</span>')
