"""The one reader of the files that `layouts` describes."""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from itertools import chain
from typing import Any, NamedTuple

from whichk.formats.outcomes.layout import KEY, Context, Layout, at
from whichk.formats.outcomes.layouts import LAYOUTS
from whichk.formats.outcomes.percentages import counted
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.source import LogSource, Trial, name_of
from whichk.formats.outcomes.verdicts import is_verdict
from whichk.formats.values import dig, entries, has, label, listing, mapping
from whichk.schema.facts import Fact, Facts
from whichk.schema.problems import plural
from whichk.stats.trials import grouped

_LONGEST_ID = 120


class _Scored(NamedTuple):
    """A row without its transcript. The trial's verdict is the row's scores by name."""

    trial: Trial
    model: str | None
    setting: str | None


def read(source: LogSource) -> list[Run] | None:
    """A run for each model and setting, or None if the file has none of the layouts."""
    for layout in LAYOUTS:
        for path in layout.rows:
            first = next(_rows(source, path), ("", None))[1] if path else source.first
            if all(_is_marked(first, either) for either in layout.marks.split()):
                return _runs(source, layout, path)
    return None


def _is_marked(row: Any, either: str) -> bool:
    for above, _, key in (path.rpartition(".") for path in either.split("|")):
        holders = entries(dig(row, above) if above else [row])
        if holders and has(holders[0], key):
            return True
    return False


def _rows(source: LogSource, path: str) -> Iterator[tuple[str, Any]]:
    if not path:
        yield from source.records()
        return
    rows = dig(source.file.json, path)
    yield from ((f"{path}[{index}]", row) for index, row in enumerate(listing(rows)))
    for key, row in mapping(rows).items():
        if isinstance(row, dict | list):
            yield f'{path}["{key}"]', {KEY: key} | (mapping(row) or {"@value": row})


def _runs(source: LogSource, layout: Layout, path: str) -> list[Run] | None:
    rows, head, left_out = list[_Scored](), dict(mapping(source.file.json)), 0
    for where, row in _rows(source, path):
        if at(row, layout.left_out[1]):
            left_out += 1
        elif (task := _id(at(row, layout.task))) is None and layout.sparse:
            head |= mapping(row)
        else:
            scores = layout.scores(row)
            scores = dict.fromkeys(scores) if layout.errored(row) else scores
            measures = {name: measure(row) for name, measure in layout.measures.items()}
            trial = Trial(where, task, scores, at(row, layout.trial), measures)
            rows.append(
                _Scored(trial, *(label(at(row, p)) for p in (layout.model, layout.apart[1])))
            )
    if layout.by_position and len({row.trial.task for row in rows} - {None}) < len(rows):
        rows = [row._replace(trial=row.trial._replace(task=i)) for i, row in enumerate(rows)]
    scorer, notes = source.scorer(_offered(rows, layout))
    if scorer is None:
        if source.in_folder:
            return None
        cause = f"this {layout.format} file has no score that passes or fails a task"
        raise source.error(None, cause, "give the file that grading writes")
    if left_out:
        notes += (f"Not used: {plural(left_out, 'row')} of {layout.left_out[0]}.",)
    context = Context(source, head, str(rows[0].trial.task), scorer)
    groups = grouped(((row.model, row.setting) for row in rows), (row.trial for row in rows))
    settings = Counter(model for model, _ in groups)
    return [
        _run(context, layout, trials, model, settings[model] > 1 and setting, notes, len(groups))
        for (model, setting), trials in groups.items()
    ]


def _id(task: Any) -> str | None:
    """A task that is known by its whole text gets a digest of it."""
    name = label(task)
    return sha256(name.encode()).hexdigest()[:16] if name and len(name) > _LONGEST_ID else name


def _offered(rows: list[_Scored], layout: Layout) -> list[str]:
    """The scores that are verdicts, or that the harness defines as such."""
    scores = [row.trial.verdict for row in rows]
    names = list(dict.fromkeys(chain.from_iterable(scores)))
    given = {name: [v for row in scores for v in entries(row.get(name))] for name in names}
    defined = layout.scores({})
    offered = [
        name
        for name, values in given.items()
        if values and (name in defined or all(is_verdict(v) and v in (0, 1, None) for v in values))
    ]
    return offered or ([] if layout.sparse or any(given.values()) else names[:1])  # all errored


def _run(
    context: Context,
    layout: Layout,
    rows: list[Trial],
    model: str | None,
    setting: object,
    notes: tuple[str, ...],
    runs: int,
) -> Run:
    source, facts, name = context.source, layout.facts(context), model
    if model:
        facts = Facts(facts, models=Fact(model, f"{source.path.name}, its rows"))
    marks = [f"{layout.apart[0]} {setting}"] if setting else []
    if marks:
        name = f"{model or name_of(source.path)} ({marks[0]})"
    marks += [name_of(source.path)] * layout.by_file
    rows = [row._replace(verdict=row.verdict.get(context.scorer)) for row in rows]
    fields: dict[str, Any] = {"facts": facts, "setting": ", ".join(marks)}
    if layout.percentages:
        return source.run(layout.format, name, **fields, **counted(source, model, rows, notes))
    if layout.format == "promptfoo" and runs == 1 and source.file.is_json_lines:
        fields["filed_as"] = name_of(source.path)
    if layout.sparse:  # a trial with no score in any of its rows ended before it was graded
        scored = {(row.task, label(row.run)) for row in rows if row.verdict is not None}
        bare = {(row.task, label(row.run)): row for row in rows}
        rows = [row for row in rows if row.verdict is not None]
        rows += [row for key, row in bare.items() if key not in scored]
    trials = source.trials(trial for row in rows for trial in _tries(row))
    figures = {1: layout.figure(context)} if runs == 1 else {}
    return source.run(layout.format, name, recorded=trials, figures=figures, notes=notes, **fields)


def _tries(row: Trial) -> list[Trial]:
    if not isinstance(row.verdict, list):
        return [row]
    return [Trial(row.where, row.task, verdict) for verdict in row.verdict or [None]]
