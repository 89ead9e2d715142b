"""What `stats`, `rank` and `audit --statement` give, a section of the page for each.

A section has the `parts` of its view, its `json`, and its `table` in each format. If its command
would refuse, it has that `problem`, and the other sections stand.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

from whichk.audit.render.statement import statement
from whichk.browser.outcome_choices import OutcomeChoices
from whichk.cli.run_view import stats_view
from whichk.cli.standings_view import p_value, standings_view
from whichk.cli.views import Prose, Tabular
from whichk.formats.outcomes import LogReader, Run, chosen
from whichk.formats.outcomes.report import reports
from whichk.formats.paper_tables import WRITERS
from whichk.formats.result_table import ResultTable
from whichk.formats.standings import Standings, standings_of
from whichk.formats.standings_tables import standings_table, stats_table
from whichk.intake.log_audit import audit_runs
from whichk.schema.problems import WhichkError
from whichk.schema.text import decoding
from whichk.stats.differences import TEST_NAMES
from whichk.stats.measures import asked_for
from whichk.stats.tiers import ALPHA

Json = dict[str, Any]

_MOST_PAIRS = 200


def sections_of(paths: Sequence[Path], typed: Mapping[str, str]) -> Json:
    """The sections, the `notes` on encodings, and what the controls have to `offer`."""
    offer: Json = {"scorer": [], "system": []}
    return {"offer": offer, **_unless_refused(lambda: _sections(paths, typed, offer))}


def _unless_refused(make: Callable[[], Json]) -> Json:
    try:
        return make()
    except WhichkError as error:
        return {"problem": str(error)}


def _sections(paths: Sequence[Path], typed: Mapping[str, str], offer: Json) -> Json:
    choices = OutcomeChoices.parse(typed)
    if len(paths) > 1 or paths[0].is_dir():
        offer["grouping"] = choices.grouping or ("apart" if len(paths) > 1 else "together")
    together, reader = offer.get("grouping") == "together", LogReader(choices.options)
    if together and len(paths) > 1:
        paths = [Path()]
    with decoding(choices.encoding) as said:
        try:
            runs = reader.read(paths) if together else reader.to_rank(paths)
        finally:
            offer["scorer"] = list(reader.scores)
    offer["system"] = [run.name for run in runs]
    shown = [chosen(runs, choices.system)] if choices.system else runs
    return {
        "notes": said.take_notes(),
        "stats": _unless_refused(lambda: _stats(shown, choices.ks)),
        "rank": _unless_refused(lambda: _rank(runs, choices)) if len(runs) > 1 else None,
        "statement": _unless_refused(lambda: _statement(shown, choices, paths[0])),
    }


def _stats(runs: Sequence[Run], ks: Sequence[int]) -> Json:
    """The figures stand even where they make no table, as those of too many systems do not."""
    return {
        "parts": _parts(stats_view(runs, ks)),
        "json": _json(reports(runs, ks)),
        "table": _unless_refused(lambda: _written(stats_table(runs, ks))),
    }


def _rank(runs: Sequence[Run], choices: OutcomeChoices) -> Json:
    standings = standings_of(runs, asked_for(choices.metrics, choices.ks), choices.top)
    return {
        "parts": _parts(standings_view(standings)),
        "pairs": _parts(_pairs(standings)),
        "json": _json(standings.to_json()),
        "table": _written(standings_table(standings)),
    }


def _pairs(standings: Standings) -> Iterable[Prose | Tabular]:
    measure, ranking = next(iter(standings.rankings.items()))
    rows = [
        (
            f"{ranking.systems[a].name} against {ranking.systems[b].name}",
            measure.written(each.gap).replace("%", " points"),
            "yes" if ranking.adjusted[a, b] < ALPHA else "no",
            p_value(ranking.adjusted[a, b]),
            TEST_NAMES[each.test],
        )
        for (a, b), each in islice(ranking.differences.items(), _MOST_PAIRS)
    ]
    if rows:
        yield Tabular(rows, ["pair", f"gap in {measure}", "differ", "corrected", "test"])
    if ranking.pairs > len(rows):
        yield Prose(f"These are the first {len(rows)}. The JSON has every pair.", "aside")


def _statement(runs: Sequence[Run], choices: OutcomeChoices, path: Path) -> Json:
    report = audit_runs(runs, choices.options, choices.benchmark, path)
    return {form: statement(report, form) for form in ("latex", "markdown")}


def _parts(view: Iterable[Prose | Tabular]) -> list[Json]:
    return [asdict(part) for part in view if isinstance(part, Tabular) or part.text]


def _written(table: ResultTable) -> Json:
    return {form: WRITERS[form](table) for form in ("latex", "markdown", "csv")}


def _json(data: Json) -> str:
    return json.dumps(data, indent=2, allow_nan=False)
