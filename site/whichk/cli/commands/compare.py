"""`whichk compare`."""

from pathlib import Path
from typing import Any

import click

from whichk.cli.options import format_option, root_option
from whichk.cli.standings_view import p_value
from whichk.cli.terminal import emit_json, heading, paragraph, progress, say
from whichk.registry.comparing import circumstances_compared, gap_between
from whichk.registry.loading import Registry, reload
from whichk.rules.comparison import ItemComparison, differences
from whichk.rules.sittings import terms_apart
from whichk.rules.subject import Subject
from whichk.schema.problems import WhichkError, joined, plural
from whichk.stats import differences as tests
from whichk.stats.tiers import ALPHA

_COLOURS = {"same": None, "different": "yellow", "cannot tell": "cyan"}


@click.command("compare")
@click.argument("first", metavar="ID")
@click.argument("second", metavar="ID")
@root_option
@format_option()
def command(first: str, second: str, root: Path, output: str) -> None:
    """Explain why two scores differ, item by item, and whether the gap is more than noise."""
    registry = reload(root, progress=progress)
    a, b = _subject(registry, first), _subject(registry, second)
    context, items = list(circumstances_compared(a, b)), differences(a, b)
    gap = gap_between(registry, first, second)
    points = float(a.result.value.share - b.result.value.share) * 100
    scale = zip(a.scale._fields, a.scale, b.scale, strict=True)
    apart = [name for name, left, right in scale if left and right and left != right]
    if a.headline.metric == b.headline.metric and None in (a.headline.k, b.headline.k):
        apart = [name for name in apart if name != "metric" or a.headline.tau != b.headline.tau]
    apart += terms_apart(a, b)
    for id_ in sorted(registry.pairs.stale.keys() & {first, second}):
        say(f"warning: {registry.pairs.stale[id_].message}", fg="yellow", err=True)
    judgements = {id_: registry.get(id_).claim.judgement for id_ in (first, second)}
    retracted = {id_: last for id_, last in judgements.items() if last and last.to == "retracted"}
    if output == "json":
        emit_json(
            {
                "claims": [first, second],
                "retracted": list(retracted),
                "values": [a.result.value, b.result.value],
                "gap_points": points,
                "same_scale": not apart,
                "exceeds_noise": gap and gap.p < ALPHA,
                "test": gap and _test_to_json(gap),
                "context": {row.item: _row_to_json(row) for row in context},
                "items": {row.item: _row_to_json(row) for row in items},
            }
        )
        return
    for letter, id_ in (("A", first), ("B", second)):
        say(f"{letter}: {id_}", bold=True)
        paragraph(registry.get(id_).statement, indent=3)
        if entry := retracted.get(id_):
            paragraph(f"Retracted on {entry.at}: {entry.reason}", indent=3, fg="red")
    say()
    paragraph(_verdict(a, b, points, gap), bold=True)
    if gap:
        paragraph(_evidence(gap))
    if apart:
        paragraph(f"The figures are not on one scale: they differ in {joined(apart)}.", fg="yellow")
    _show_rows("What was run", context)
    _show_rows("Checklist", items)


def _subject(registry: Registry, id_: str) -> Subject:
    subject = registry.get(id_).subject
    if subject is None:
        raise WhichkError(f'"{id_}" is a finding, with no figure', "compare two results")
    return subject


def _verdict(a: Subject, b: Subject, points: float, gap: tests.Difference | None) -> str:
    if a.result.value.qualifier or b.result.value.qualifier:
        return "A figure is a bound or an approximation, so the gap cannot be tested."
    size = f"{abs(points):.2f}".removesuffix("0")
    lead = f"{'A' if points > 0 else 'B'} is {size} points higher" if points else "They are level"
    if gap is None:
        return f"{lead}. Whether that is noise cannot be told without both numbers of tasks."
    return f"{lead}, which is {'more than' if gap.p < ALPHA else 'within'} noise."


def _evidence(gap: tests.Difference) -> str:
    low, high = (f"{end * 100:+.1f}" for end in gap.interval)
    test = f"By the {tests.TEST_NAMES[gap.test]}, {p_value(gap.p)}"
    interval = f"the 95% interval of A - B is {low} to {high} points."
    if gap.shared_tasks is None:
        return f"{test}; {interval} A paired test needs both claims' rows for the same tasks."
    return (
        f"{test}; {interval} Of the {plural(gap.shared_tasks, 'task')} that both ran, "
        f"A did better on {gap.ahead:,} and B on {gap.behind:,}."
    )


def _show_rows(title: str, rows: list[ItemComparison]) -> None:
    heading(title)
    for row in rows:
        alike = f" ({row.first})" if row.first == row.second else ""
        line = f"{row.item.replace('_', ' ')}: {row.likeness}{alike}"
        paragraph(line, indent=2, fg=_COLOURS[row.likeness])
        if not alike:
            paragraph(f"A: {row.first}", indent=4)
            paragraph(f"B: {row.second}", indent=4)


def _row_to_json(row: ItemComparison) -> dict[str, Any]:
    return {"status": row.likeness, "values": [row.first, row.second]}


def _test_to_json(gap: tests.Difference) -> dict[str, Any]:
    return {
        "name": gap.test,
        "p": gap.p,
        "interval_points": [end * 100 for end in gap.interval],
        "shared_tasks": gap.shared_tasks,
        "ahead": gap.ahead,
        "behind": gap.behind,
    }
