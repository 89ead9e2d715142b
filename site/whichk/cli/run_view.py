"""The figures of runs, in the words of `whichk stats`."""

from collections.abc import Sequence
from typing import Any

from whichk.cli.standings_view import table_view
from whichk.cli.views import GAP, Prose, Tabular, View, notes_view
from whichk.formats.notes import gathered
from whichk.formats.outcomes import Run
from whichk.formats.outcomes.remarks import remarks_on
from whichk.formats.outcomes.report import report as report_of
from whichk.formats.outcomes.scores import EVERY_K
from whichk.formats.standings_tables import stats_table
from whichk.schema.figures import percent
from whichk.schema.problems import plural

Report = dict[str, Any]

_NOT_MEASURED = "not measured"
_NEEDS = {
    "consistency": "two trials of a task",
    "robustness": "a condition column",
    "predictability": "a confidence column",
    "safety": "a severity column",
}
_METRICS = {"auroc": "AUROC", "brier": "1 - Brier", "harm": "1 - severity"}
_SHOWN_IN_FULL = 3


def stats_view(runs: Sequence[Run], ks: Sequence[int]) -> View:
    """Every figure of a few runs, or a line for each of many."""
    if len(runs) <= _SHOWN_IN_FULL:
        for index, run in enumerate(runs):
            yield from [GAP, GAP] if index else ()
            yield from _in_full(report_of(run, ks))
    elif ks:
        yield from table_view(results := stats_table(runs, ks))
        yield from notes_view(results.notes)
    else:
        header = ["system", "tasks", "n", "errors", "pass@1", "95% interval", "", ""]
        yield Tabular([_line(report_of(run)) for run in runs], header)
        yield from notes_view(gathered([(run.name, remarks_on(run)) for run in runs]))
        yield GAP
        yield Prose("For every figure of one of them, add --system NAME.", "aside")


def _span(interval: Sequence[float]) -> str:
    return f"{percent(interval[0])} to {percent(interval[1])}"


def _in_full(report: Report) -> View:
    yield Prose(report["name"], "title")
    if report["tally"]:
        yield Prose(
            f"{percent(report['pass_at_k']['1'])} pass on one try "
            f"(95% interval {_span(report['interval'])}), over {_size(report)}."
        )
    elif report["tasks"]:
        share, tasks = report["pass_at_k"]["1"], plural(report["tasks"], "task")
        yield Prose(f"{percent(share)} pass on one try, over {tasks}.")
    elif not report["headline"]:
        yield Prose("There are no trials, so there is no score.")
    yield from map(Prose, (*_beside(report), *report["notes"]))
    if report["tally"]:
        yield from _curves(report)
        yield from _profile(report)
    if setup := report["setup"]:
        yield Prose(f"Set-up, as the {report['format']} file states it", "heading")
        yield Tabular([(name.replace("_", " "), str(setup[name])) for name in setup], indent=2)


def _line(report: Report) -> list[str]:
    start = [report["name"], f"{report['tasks']:,}", _trials_each(report), str(report["errors"])]
    if not report["tasks"]:
        return [*start, "no score", "", "", ""]
    if not report["tally"]:
        return [*start[:2], "", "", percent(report["pass_at_k"]["1"]), "", "", ""]
    k = len(report["pass_at_k"])
    ends = [
        f"pass{sign}{k} {percent(report[curve][str(k)])}" if k > 1 else ""
        for sign, curve in (("@", "pass_at_k"), ("^", "pass_hat_k"))
    ]
    return [*start, percent(report["pass_at_k"]["1"]), _span(report["interval"]), *ends]


def _trials_each(report: Report) -> str:
    sizes = sorted({int(cell.partition("/")[2]) for cell in report["tally"]}) or [0]
    return f"{sizes[0]:,}" if len(sizes) == 1 else f"{sizes[0]:,} to {sizes[-1]:,}"


def _size(report: Report) -> str:
    each = _trials_each(report)
    return f"{plural(report['tasks'], 'task')} with {each} trial{'' if each == '1' else 's'} each"


def _beside(report: Report) -> list[str]:
    """Figures that are easily taken for the pass rate, and so stand next to it."""
    lines = []
    if tests := report["unit_tests"]:
        lines.append(
            f"{percent(tests['share'])} of unit tests passed ({tests['passed']:,} of "
            f"{tests['total']:,}). Tests are not trials, and this is no pass rate."
        )
    if report["mean_reward"] is not None:
        lines.append(f"The mean reward is {report['mean_reward']:.3f}; only a reward of 1 passes.")
    if report["own_score"] is not None:
        lines.append(f"The benchmark's own score is {report['own_score']:#.4g}.")
    for k, figure in report["published"].items():
        if abs(figure - report["pass_at_k"].get(k, 2)) > 5e-5:
            lines.append(f"The log itself gives {percent(figure, 2)} for pass@{k}.")
    if (own := report["headline"]) and not (report["tasks"] or report["published"]):
        metric = own["metric"] or "a metric that whichk has no name for"
        lines.append(f"The log itself gives {percent(own['share'], 2)} for {metric}.")
    if report["tally"] and not report["errors"]:
        lines.append("No trial is marked as an error.")
    return lines


def _curves(report: Report) -> View:
    most, secure = len(report["pass_at_k"]), report["secure_reliability_at_k"]
    spans = {key: report[f"{key}_interval"] for key in ("pass_at_k", "pass_hat_k")}
    ks = [
        str(k)
        for k in range(1, most + 1)
        if most <= EVERY_K or k == most or _is_round(k) or str(k) in spans["pass_at_k"]
    ]
    columns = {"k": ks}
    for title, key in (("pass@k (any)", "pass_at_k"), ("pass^k (all)", "pass_hat_k")):
        columns[title] = [
            percent(report[key][k]) + (f" ({_span(spans[key][k])})" if k in spans[key] else "")
            for k in ks
        ]
    columns |= {"secure-reliability@k": [percent(secure[k]) for k in ks]} if secure else {}
    yield GAP
    yield Tabular(list(zip(*columns.values(), strict=True)), list(columns), indent=2)
    lines = [
        "Brackets hold 95% intervals.",
        f"k above {most:,} is undefined, since a task has no more trials than that.",
        "--format json has every k." if len(ks) < most else "",
        "reliability@k is pass@k here, with trials as n.",
        "" if secure else f"Its security-adjusted form is {_NOT_MEASURED} (no secure column).",
    ]
    yield Prose(" ".join(filter(None, lines)), "aside", indent=2)
    if _trials_each(report) != "1":
        yield Prose("Cover@tau: tasks that pass at least that share of their trials", "heading")
        shown = {tau: report["cover"][tau] for tau in ("0.2", "0.5", "0.8", "1")}
        yield Tabular([["tau", *shown], ["tasks", *map(percent, shown.values())]], indent=2)


def _is_round(k: int) -> bool:
    return k <= 5 or k.bit_count() == 1 or str(k).rstrip("0") in ("1", "2", "5")


def _profile(report: Report) -> View:
    yield Prose("Reliability, from 0 to 1", "heading")
    for axis, metrics in report["reliability"].items():
        figures = ", ".join(
            f"{_METRICS.get(name, name.replace('_', ' '))} {_number(value)}"
            for name, value in metrics.items()
        )
        measured = any(value is not None for value in metrics.values())
        said = figures if measured else f"{_NOT_MEASURED} (needs {_NEEDS[axis]})"
        yield Prose(f"{axis}: {said}", indent=2)
    yield GAP
    yield Prose(f"Spread between runs: {_spread(report['spread'])}.")
    yield Prose(f"Graded score: {_number(report['graded_score'])}.")
    yield Prose(f"Cost: {_cost(report['cost'])}.")


def _number(value: float | None) -> str:
    return _NOT_MEASURED if value is None else f"{value:.3f}"


def _spread(spread: dict[str, Any] | None) -> str:
    if spread is None:
        return f"{_NOT_MEASURED} (needs two numbered runs of every task)"
    runs = spread["runs"]
    return (
        f"{_span((min(runs), max(runs)))} over {len(runs):,} runs, standard deviation "
        f"{spread['standard_deviation'] * 100:.1f} points"
    )


def _cost(cost: dict[str, Any]) -> str:
    parts = []
    if dollars := cost["dollars"]:
        total = f"${dollars['total']:,.2f} for {plural(dollars['trials'], 'trial')}"
        parts.append(f"${dollars['per_trial']:,.4f} a trial ({total})")
    if tokens := cost["tokens"]:
        parts.append(f"{tokens['per_trial']:,.0f} tokens a trial")
    if seconds := cost["seconds"]:
        parts.append(f"{seconds['per_trial']:,.1f} seconds a trial")
    return ", ".join(parts) or _NOT_MEASURED
