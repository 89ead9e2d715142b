"""An editor's own sheet: a row for each result, or a column for each metric or benchmark."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from whichk.formats import values
from whichk.formats.importers import measures
from whichk.formats.importers.batch import Batch, RowError
from whichk.formats.importers.entries import Entry, combined, headline_first
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet import cells, doubts, leftovers
from whichk.formats.importers.spreadsheet.facts_in_cells import facts_in
from whichk.formats.importers.spreadsheet.headers import WHO, score_header
from whichk.formats.importers.spreadsheet.plan import ScoreColumn, SheetPlan
from whichk.formats.importers.spreadsheet.sheet import Sheet
from whichk.formats.tables import Row
from whichk.schema.facts import FACTS, Data, Fact
from whichk.schema.fields import UNDISCLOSED, known

_SHEET = "spreadsheet"
_IDENTITY = ("benchmark", "benchmark_version", "subset", *WHO, "variant", "reasoning_effort")
_ITEM_OF = {
    "metric": "k",
    "n": "n",
    "scaffold": "scaffold",
    "sampling": "sampling",
    "subset": "subset",
    "evaluator": "evaluator",
}
"""Columns that stand for a whole item, where the sheet has no other column for it."""

_KINDS = {"arxiv.org": "preprint", "github.com": "repository"}
_ALL = "the whole table"
_OVERRULED = "a header or another cell of the row says otherwise"
_DATES = ("run_date", "listed_date")
_READ_APART = ("benchmark", "uncertainty", "count", *_DATES)
_NEVER_UNDISCLOSED = ("variant", "partial_credit", "verified", "replicates")


def read(plan: SheetPlan, batch: Batch) -> None:
    """Add the claims of every row."""
    sheet = plan.sheet
    by_run: dict[object, list[ScoreColumn]] = defaultdict(list)
    for column in plan.scores:
        by_run[column.header.benchmark, column.header.facts.get("variant")].append(column)
    _report_headers(plan, batch)
    for row in sheet.results(batch):
        groups = [g for g in by_run.values() if any(sheet.text(row, c.index) for c in g)]
        for columns in groups or [list(plan.scores[:1])]:
            with batch.row(sheet.where(row.line)):
                _add(plan, row, columns, batch)
    leftovers.report(sheet, plan.unread, batch, "; --map names a column's field")


def _report_headers(plan: SheetPlan, batch: Batch) -> None:
    """Name the columns that may hold scores and are not read, and shots that no claim keeps."""
    sheet = plan.sheet
    is_wide = any(column.header.benchmark for column in plan.scores)
    for index in filter(sheet.has_figures, sorted({*plan.unread} - {*plan.fields.values()})):
        heading = sheet.heading(index)
        if (is_wide and heading) or measures.is_pass_rate(heading):
            reason = f'the column "{heading}" was not read; if it holds scores, name it with --map'
            batch.skip(reason, sheet.where(sheet.table.header_line))
    for column in plan.scores:
        heading = sheet.heading(column.index)
        if measures.shots_in(heading)[1] and "variant" not in column.header.facts:
            batch.notes.append(f'not read: the shots in "{heading}"; give them as a variant')


def _add(plan: SheetPlan, row: Row, columns: list[ScoreColumn], batch: Batch) -> None:
    sheet = plan.sheet
    filled = [column for column in columns if sheet.text(row, column.index)] or columns
    _require_pass_rates(plan, row, filled)
    figures = [_figure(plan, row, column) for column in filled]
    figures = headline_first(figures or [Entry(_SHEET)])
    for entry in figures:
        _state_fields(entry, plan, row)
    head = figures[0]
    if "benchmark" not in head:
        raise RowError("it names no benchmark")
    if not plan.fields.keys().isdisjoint(WHO) and head.keys().isdisjoint(WHO):
        raise RowError("it names no system, model or agent")
    sizes = {head.value("tasks"), *doubts.sizes_of(head.value("benchmark"), plan.options)}
    for column in filled:
        doubts.require_a_count(sheet.score(row, column.index), sizes)
    for further in figures[1:]:  # which has no field for a margin
        if margin := further.value("uncertainty"):
            sheet.marked.append((row.line, f"{further.value('value')} ± {margin:g}"))
    run, listed = (sheet.date(row, plan.fields.get(field), batch) for field in _DATES)
    head.state("", run_date=run, listed_date=known(listed))
    own_id = plan.text(row, "id")
    words = list(dict.fromkeys(map(str, head.known(*_IDENTITY))))
    key: Sequence[object] = (
        [*words, *head.known("metric", "k")] if "metric" in plan.fields else words
    )
    if own_id and not own_id.isdecimal():  # a number may be no more than the row's
        key = [own_id, *(column.header.benchmark for column in columns[:1])]
    _widen_silence(combined(figures), plan)
    batch.add(
        [plan.options.dossier or batch.slug, *key],
        head,
        _sources(plan, row, batch),
        id_=" ".join(word for word in words if word != "none"),
        statement=plan.text(row, "statement"),
        detail=plan.text(row, "detail"),
    )


def _require_pass_rates(plan: SheetPlan, row: Row, columns: list[ScoreColumn]) -> None:
    """A score that says nothing of its measure is its benchmark's usual one."""
    own = plan.text(row, "benchmark")
    if own and measures.is_other_measure(own.partition("(")[2]):
        raise RowError(f'"{own[:80]}" is not a pass rate')
    for column in columns:
        # Over rows of many benchmarks, "Accuracy" is only a heading.
        heading = "" if own else plan.sheet.heading(column.index)
        if "metric" not in column.header.facts:
            name = column.header.benchmark or own or plan.benchmark or ""
            measure = f"{heading} {plan.text(row, 'metric')}"
            measures.require_pass_rate(name, measure, plan.options.catalogue)


def _figure(plan: SheetPlan, row: Row, column: ScoreColumn) -> Entry:
    entry, sheet = Entry(_SHEET), plan.sheet
    at, score = sheet.at(column.index), sheet.score(row, column.index)
    entry.state(at, **score.facts(fraction=column.fraction), **column.header.facts)
    if column.header.benchmark:
        entry.state_benchmark(at, column.header.benchmark, plan.options.catalogue)
    if "uncertainty" in plan.fields and len(plan.scores) == 1:
        _state_margin(entry, plan, row, fraction=column.fraction and not score.percent)
    return entry


def _state_margin(entry: Entry, plan: SheetPlan, row: Row, *, fraction: bool) -> None:
    """A margin in a column of its own is on the scale of its score, unless it has a % sign."""
    sheet, index = plan.sheet, plan.fields["uncertainty"]
    text = sheet.cell(row, index).lstrip("±+/- ")
    margin = cells.score(text)
    if margin and margin.number:
        points = values.points(margin.number, fraction=fraction and not margin.percent)
        if _agrees(entry, {"uncertainty": points}):
            entry.state(sheet.at(index), uncertainty=points, **plan.implied["uncertainty"])
        else:
            sheet.leave_out(row, index, _OVERRULED)
    elif not (cells.is_empty(text) or cells.is_silent(text)):
        sheet.leave_out(row, index, "a margin must be one number")


def _agrees(entry: Entry, stated: Data) -> bool:
    """Whether these facts can stand beside those that the entry has, which come first."""
    pairs = ((known(entry.value(name)), known(fact)) for name, fact in stated.items())
    return all(None in pair or _spelling(pair[0]) == _spelling(pair[1]) for pair in pairs)


def _spelling(fact: object) -> object:
    """One for "v2.0", "2" and 2.0."""
    text = str(fact).lower().removeprefix("v")
    return text if (number := values.amount(text)) is None else number


def _state_fields(entry: Entry, plan: SheetPlan, row: Row) -> None:
    sheet, options, column = plan.sheet, plan.options, plan.fields.get("benchmark")
    name = values.name(sheet.text(row, column))
    if "benchmark" not in entry and name:
        _state_benchmark(entry, sheet.at(column), name, options)
    elif "benchmark" not in entry and plan.benchmark:
        entry.state_benchmark(_ALL, plan.benchmark, options.catalogue)
    for field, index in plan.fields.items():
        if field in FACTS and field not in _READ_APART:
            stated = _stated(sheet, row, field, index)
            if "subset" in stated:
                entry.narrow(sheet.at(index), stated.pop("subset"))
            if not _agrees(entry, stated):
                _require_one_metric(entry, stated)
                sheet.leave_out(row, index, _OVERRULED)
            implied = plan.implied[field] if known(stated.get(field)) is not None else {}
            entry.state(sheet.at(index), **implied | stated)
    entry.state(_ALL, models=options.model and [options.model])
    _state_count(entry, sheet, row, plan)


def _require_one_metric(entry: Entry, stated: Data) -> None:
    """A figure means nothing under two metrics. Those for one try are all alike."""
    if not _agrees(entry, {"k": stated.get("k")}):
        raise RowError("its k is not the one in its metric's name")
    if not _agrees(entry, {"metric": stated.get("metric")}) and str(entry.value("k")) != "1":
        raise RowError(f"it is given as both {entry.value('metric')} and {stated['metric']}")


def _state_benchmark(entry: Entry, at: str, name: str, options: ImportOptions) -> None:
    """The name may end in its measure or its shots, as "AIME 2024 (Pass@1)" does."""
    catalogue = options.catalogue
    header = None if catalogue.is_plain(name) else score_header(name, catalogue)
    if header and header.benchmark and catalogue.is_plain(header.benchmark):
        name = header.benchmark
        entry.state(at, **header.facts)
    entry.state_benchmark(at, name, catalogue)


def _stated(sheet: Sheet, row: Row, field: str, index: int) -> Data:
    if field == "cost":
        return {field: sheet.fact(row, index, sheet.amount)}
    stated = sheet.fact(row, index, partial(facts_in, field))
    if isinstance(stated, dict):
        return stated
    return {field: stated} if field not in _NEVER_UNDISCLOSED else {}


def _state_count(entry: Entry, sheet: Sheet, row: Row, plan: SheetPlan) -> None:
    """A count stands beside the score, or in its place."""
    passes = known(sheet.fact(row, plan.fields.get("passes"), cells.whole))
    tasks = entry.value("tasks")
    if len(plan.scores) < 2:  # or else it is not known which score was counted
        stated = sheet.fact(row, plan.fields.get("count"), partial(facts_in, "count"))
        entry.state("", **stated if isinstance(stated, dict) else {})
        if passes is not None and type(tasks) is int:
            entry.state("", count=f"{passes}/{tasks}")
        elif passes is not None and "tasks" in plan.fields:
            sheet.leave_out(row, plan.fields["passes"], "the row has no number of tasks")
    if "value" not in entry:
        if "count" not in entry:
            raise RowError("there is no score")
        entry.state("", value=entry.pop("count").value)


def _widen_silence(head: Entry, plan: SheetPlan) -> None:
    for field, item in _ITEM_OF.items():
        parts = [name for name, path in FACTS.items() if path[:2] == ("disclosure", item)]
        others = {*plan.fields, *head}.intersection(parts) - {field}
        if head.value(field) == UNDISCLOSED and not others:
            del head[field]
            head[f"disclosure.{item}"] = Fact(UNDISCLOSED)


def _sources(plan: SheetPlan, row: Row, batch: Batch) -> list[Data]:
    """What the row cites, and the sheet itself, which is where the facts were read."""
    link, title, kind = (plan.text(row, field) for field in ("source_url", "source", "source_kind"))
    url = values.url(link) or values.url(title)
    if link and title and link != title and not values.url(link):
        plan.sheet.leave_out(row, plan.fields["source_url"], "a link must start with https://")
    elif values.url(title) not in (None, url):
        plan.sheet.leave_out(row, plan.fields["source"], _OVERRULED)
    title = values.name(title if title and not values.url(title) else None if url else link)
    own = {
        "id": _SHEET,
        "kind": "web",
        "title": f"The spreadsheet {batch.dossier.title}",
        "url": plan.options.url,
    }
    if not url and not title:
        return [own]
    host = (url or "//").split("/")[2].removeprefix("www.")
    kind = kind.lower() if kind else _KINDS.get(host, "web")
    return [{"id": "source", "kind": kind, "title": title, "url": url}, own]
