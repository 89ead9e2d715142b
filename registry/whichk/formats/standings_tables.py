"""The columns and the caption of what `stats`, `rank` and `regrade` tabulate."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from whichk.formats.notes import Notes, gathered
from whichk.formats.outcomes import Run
from whichk.formats.outcomes.regrading import Regraded
from whichk.formats.result_table import ResultColumn, ResultTable
from whichk.formats.standings import Standings, cautions_on, entrant_of, one_scale, scale_of
from whichk.schema.figures import percent
from whichk.schema.problems import WhichkError
from whichk.stats.differences import TEST_NAMES
from whichk.stats.estimators import fewest_trials
from whichk.stats.graded import CEILING
from whichk.stats.measures import at_each
from whichk.stats.tiers import ALPHA, Ranking

_AMOUNTS = {"dollars": "{:,.4f}".format, "tokens": "{:,.0f}".format, "seconds": "{:,.1f}".format}
_MEANINGS = {
    "pass@k": "pass@k is the chance that any of k tries passes.",
    "pass^k": "pass^k is the chance that all of k tries pass.",
    "cover@tau": "cover@tau is the share of tasks that pass at least tau of their trials.",
    "secure-reliability@k": "A secure score counts only the passes that were judged secure.",
    "reward": "The reward is a mean from 0 to 1, with partial credit.",
    "graded": "The graded score is log(quality / baseline) / log(reference / baseline), kept "
    f"from 0 to {CEILING:g}; a failure scores 0.",
    "capped": "The capped score is log(quality / baseline) / log(reference / baseline), kept "
    "from 0 to 1; a failure scores 0.",
}


def standings_table(standings: Standings, tiers: bool = True) -> ResultTable:
    """A row for each system, best first. Without `tiers`, no pair is tested."""
    placed, measures = standings.placed, standings.measures
    names = [each.name for each in placed]
    columns = [ResultColumn("system", names, str)]
    for measure in measures:
        label, systems = str(measure), [each.scores[measure] for each in placed]
        scores, intervals = [float(s.share) for s in systems], [s.interval for s in systems]
        columns.append(ResultColumn(label, scores, measure.written, intervals, key=label))
        if tiers:
            key = "tier" if measure == measures[0] else f"{label}_tier"
            columns.append(_tiers(standings.rankings[measure], names, key))
    columns.append(ResultColumn("tasks", [each.scores[measures[0]].tasks for each in placed]))
    beside = list(_beside(standings, marked=tiers))
    caption = [
        "Brackets hold 95% intervals, with the task as the unit.",
        *dict.fromkeys(_MEANINGS[m.kind] for m in measures if m.k and str(m) != "pass@1"),
        method_of(standings.rankings.values()) if tiers else "",
        *_legend(beside, str(measures[0])),
    ]
    notes = [*(standings.cautions if tiers else ()), *gathered(standings.notes)]
    return ResultTable([*columns, *beside], " ".join(filter(None, caption)), notes)


def stats_table(runs: Sequence[Run], ks: Sequence[int]) -> ResultTable:
    """Without `ks`, k is the largest that every run can give. Only rivals get tiers."""
    most = min((fewest_trials(run.tally) for run in runs if run.tasks), default=1)
    measures = at_each(ks or [most])
    standings = Standings([entrant_of(run, measures) for run in runs], measures)
    try:
        one_scale([scale_of(run) for run in runs])
    except WhichkError as error:
        table = standings_table(standings, tiers=False)
        return replace(table, notes=[f"There are no tiers: {error.problem.message}.", *table.notes])
    return standings_table(standings, tiers=len(standings.placed) > 1)


def _tiers(ranking: Ranking, names: Sequence[str], key: str) -> ResultColumn:
    return ResultColumn("tier", list(map(ranking.tier_of.get, names)), key=key)


def _beside(standings: Standings, marked: bool) -> Iterator[ResultColumn]:
    """What stands beside the scores and never enters them, where any system has it."""
    placed = standings.placed
    if any(each.trials for each in placed):
        sizes = [each.trials for each in placed]
        yield ResultColumn(
            "n", [n and (n[0] if n[0] == n[1] else f"{n[0]} to {n[1]}") for n in sizes], format
        )
    if any(own := [each.own_score for each in placed]):
        yield ResultColumn("own score", own, "{:#.3g}".format)
    frontiers = standings.unbeaten(standings.measures[0]) if marked else {}
    for name, write in _AMOUNTS.items():
        if any(name in each.cost for each in placed):
            marks = [each.name in frontiers[name] for each in placed] if name in frontiers else []
            yield ResultColumn(name, [each.cost.get(name) for each in placed], write, marks=marks)


def _legend(columns: Sequence[ResultColumn], score: str) -> Iterator[str]:
    titles = {column.title for column in columns}
    if "n" in titles:
        yield "n is the number of trials of each task."
    if "own score" in titles:
        yield "The own score is the benchmark's harmonic mean, and is not tested."
    if titles & _AMOUNTS.keys():
        yield "Costs are means for one trial."
    if any(column.marks for column in columns):
        yield f"A * marks a system that no other beats on both {score} and that cost."


def method_of(rankings: Iterable[Ranking]) -> str:
    """How the tiers were found, if any pair was tested."""
    tests = " or ".join(dict.fromkeys(TEST_NAMES[t] for each in rankings for t in each.tests))
    return tests and (
        f"A tier holds the systems that cannot be told from its best ({tests}, Holm's "
        f"correction, {ALPHA:.0%} level); the order within it is no ranking."
    )


def regrade_table(
    systems: Sequence[Regraded], before: Ranking, after: Ranking, notes: Notes
) -> ResultTable:
    """A row for each system, in the order given."""
    names = [each.before.name for each in systems]
    columns = [ResultColumn("system", names, str)]
    for side, (title, ranking) in enumerate((("before", before), ("after", after))):
        scores = [float((each.before, each.after)[side].share) for each in systems]
        passes = [each.passes[side] for each in systems]
        columns += [
            ResultColumn(title, scores, percent),
            ResultColumn("passes", passes, key=f"passes_{title}"),
            *([_tiers(ranking, names, f"tier_{title}")] if ranking.pairs else []),
        ]
    shares = [each.rejected_share for each in systems]
    columns += [
        ResultColumn("trials", [each.trials for each in systems]),
        ResultColumn("rejected", [each.rejected for each in systems]),
        ResultColumn("of passes", shares, percent, key="rejected_share"),
        ResultColumn("accepted", [each.accepted for each in systems]),
    ]
    caption = (
        "The same trials under two graders. A rejected trial passed before and fails after; an "
        f"accepted one is the reverse. {method_of((before, after))}"
    )
    cautions = dict.fromkeys((*cautions_on(before), *cautions_on(after)))
    return ResultTable(columns, caption.strip(), [*cautions, *gathered(notes)])
