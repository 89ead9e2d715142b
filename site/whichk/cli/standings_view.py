"""Tiers and tables of results, in the words of `whichk rank`."""

from collections.abc import Iterator

from whichk.cli.views import GAP, Prose, Tabular, View, notes_view
from whichk.formats.notes import some
from whichk.formats.result_table import ResultTable
from whichk.formats.standings import Standings
from whichk.formats.standings_tables import standings_table
from whichk.schema.problems import plural
from whichk.stats.measures import TaskMeasure
from whichk.stats.separation import Separation
from whichk.stats.tiers import Ranking

_ANSWERS = {
    "tells them apart": "Yes.",
    "too few tasks to tell": "No: too few tasks to tell.",
    "no room left": "No: no room left.",
    "too hard to tell": "No: too hard to tell, with every score near 0.",
}


def p_value(p: float) -> str:
    """A p-value to three figures."""
    return f"p = {p:.3g}" if p > 1e-300 else "p < 1e-300"


def table_view(results: ResultTable) -> View:
    """The rows, and the caption under them."""
    yield from (GAP, Tabular(results.rows, results.header), GAP, Prose(results.caption, "aside"))


def standings_view(standings: Standings) -> View:
    """The tiers under each measure, who moves, and whether the leaders can be told apart."""
    (first, leading), *others = standings.rankings.items()
    for measure, ranking in standings.rankings.items():
        size = f"{plural(len(ranking.systems), 'system')} in {plural(len(ranking.tiers), 'tier')}"
        yield Prose(f"{size} by {measure}.", "title")
        if ranking.pairs:
            p = f" ({p_value(ranking.differences[0, 1].p)})" if ranking.pairs == 1 else ""
            differ = f"{ranking.significant_pairs:,} of {plural(ranking.pairs, 'pair')} differ"
            yield Prose(f"{differ} significantly{p}.")
    yield from table_view(results := standings_table(standings))
    if others and leading.pairs:
        yield Prose("Who moves", "heading")
        for measure, ranking in others:
            yield Prose(f"From {first} to {measure}: {moves(leading, ranking)}", indent=2)
    if leading.pairs:
        yield Prose("Can it still tell systems apart?", "heading")
    for measure in standings.measures:
        if found := standings.separation(measure):
            label = f"By {measure}: " if others else ""
            yield Prose(label + " ".join(_separation(found, measure)), indent=2)
    yield from notes_view(results.notes)


def moves(before: Ranking, after: Ranking) -> str:
    """Who changes tier, and who leaves or enters the top one."""
    old, new = before.tier_of, after.tier_of
    moved = [name for name in old if old[name] != new[name]]
    if not moved:
        return "no system changes tier."
    ends = (
        ("Out of the top tier", [name for name in moved if old[name] == 1]),
        ("Into the top tier", [name for name in moved if new[name] == 1]),
    )
    count = f"the tier changes for {len(moved):,} of {plural(len(old), 'system')}."
    return " ".join([count, *(f"{way}: {some(names, 5)}." for way, names in ends if names)])


def _separation(found: Separation, measure: TaskMeasure) -> Iterator[str]:
    def size(gap: float) -> str:
        return measure.written(gap).replace("%", " points")

    yield _ANSWERS[found.answer]
    yield (
        f"Tested among themselves, the best {found.leaders} form {plural(found.tiers, 'tier')}, "
        f"and span {size(found.spread)}."
    )
    gap = found.detectable_gap
    least = f"The smallest detectable gap is about {size(gap)}" if gap else "No gap is detectable"
    yield f"{least}, and the headroom is {size(found.headroom)}."
    if found.shared_tasks:
        yield (
            f"Of {plural(found.shared_tasks, 'task')}, {found.all_pass:,} got full marks from "
            f"every one of them, and {found.all_fail:,} got nothing from any."
        )
