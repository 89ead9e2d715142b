"""lm-evaluation-harness: a `samples_*.jsonl` file, with the `results_*.json` beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at, sampling_at
from whichk.formats.outcomes.source import LogSource, Trial, limited_to
from whichk.formats.values import count, day, dig, has, label, listing, mapping
from whichk.schema.facts import Fact, Facts
from whichk.schema.problems import plural

_FILE_NAME = re.compile(r"samples_(.+)_(\d{4}-\d\d-\d\dT[\d.-]+)\.jsonl")

# Metrics that say whether a document was answered rightly. Older files do not list their own.
_VERDICTS = ("exact_match", "acc", "acc_norm", "pass@1", "pass_at_1", "prompt_level_strict_acc")
_SEVERAL_TRIES = re.compile(r"pass(@|_at_)(?!1$)")

Records = Iterable[tuple[str, Any]]


def read(source: LogSource) -> list[Run] | None:
    """A run for each group and for each task outside one, or None for another format."""
    if has(totals := source.file.json, "results", "configs", "versions"):
        return _in_totals(source, totals)
    if not any(has(source.first, "doc_id", key) for key in ("filtered_resps", "resps", "metrics")):
        return None
    if not (named := _FILE_NAME.match(source.path.name)):
        return [_run(source, {"": source.records()}, None, None, "")]
    task, stamp = named.groups()
    file = f"results_{stamp}.json"
    # With --output_path NAME.json, the totals are in NAME_STAMP.json.
    others = sorted(source.path.parent.glob(f"*_{stamp}.json"))
    renamed = len(others) == 1 and others[0].name != file
    totals = source.beside(file := others[0].name if renamed else file)
    if source.in_folder and any(task in tasks for tasks in _groups(totals).values()):
        return []  # it is read with its group's totals
    run = _run(source, {task: source.records()}, task, totals, file)
    run.facts.state(file, run_date=day(stamp))
    return [replace(run, filed_as="") if renamed else run]


def _groups(totals: Any) -> dict[str, list[str]]:
    """The tasks under each outermost group that has a figure of its own."""
    members = {
        group: list(map(str, names))
        for group, names in mapping(dig(totals, "group_subtasks")).items()
        if listing(names)
    }
    below = {}
    for group in members:
        if any("," in key for key in mapping(mapping(dig(totals, "results")).get(group))):
            found = dict.fromkeys(members[group])
            while more := [n for each in found for n in members.get(each, ()) if n not in found]:
                found |= dict.fromkeys(more)
            below[group] = found
    return {
        group: [name for name in found if name not in members]
        for group, found in below.items()
        if not any(group in others for others in below.values())
    }


def _in_totals(source: LogSource, totals: Any) -> list[Run] | None:
    """What the harness returns to a Python caller holds the samples too."""
    samples: dict[str, Records] = {
        task: [(f"samples.{task}[{i}]", row) for i, row in enumerate(listing(rows))]
        for task, rows in mapping(totals.get("samples")).items()
    }
    groups, stamp = _groups(totals), source.path.stem.rpartition("_")[2]
    grouped = {task for tasks in groups.values() for task in tasks}
    if not samples:
        files = {path.name: path for path in source.path.parent.glob("samples_*.jsonl")}
        paths = ((task, files.get(f"samples_{task}_{stamp}.jsonl")) for task in sorted(grouped))
        wanted = source.in_folder or set(mapping(totals["configs"])) <= grouped
        samples = {task: _lines(source, path) for task, path in paths if path and wanted}
    runs = []
    for name, tasks in (groups | {task: [task] for task in samples if task not in grouped}).items():
        if held := {task: samples[task] for task in tasks if task in samples}:
            runs.append(_run(source, held, label(name), totals, source.path.name))
            runs[-1].facts.state(source.path.name, run_date=day(stamp) if name in groups else None)
    if not runs and not source.in_folder:
        cause = "this lm-evaluation-harness file has totals, and no per-task outcomes"
        raise source.error(None, cause, "give the samples_*.jsonl file that --log_samples writes")
    return runs or None


def _lines(source: LogSource, path: Path) -> Records:
    for where, row in source.sibling(path).records():
        yield f"{path.name}, {where}", row


def _run(
    source: LogSource, samples: dict[str, Records], name: str | None, totals: Any, file: str
) -> Run:
    configs, sizes, results = (mapping(dig(totals, p)) for p in ("configs", "n-samples", "results"))
    members = _groups(totals).get(name or "")
    scores = defaultdict[str, list[Trial]](list)
    for task, records in samples.items():
        filters = [dig(each, "name") for each in listing(dig(configs.get(task), "filter_list"))]
        for key, rows in _scores(records, filters).items():
            scores[key] += (r._replace(task=f"{task}/{r.task}") if members else r for r in rows)
    figures, config = mapping(results.get(name or "")), mapping(configs.get(next(iter(samples))))
    usable = [key for key, rows in scores.items() if _is_verdict(key.partition(",")[0], rows)]
    usable.sort(
        key=lambda k: (bool(members) and k not in figures, k.split(",")[0] not in _VERDICTS)
    )
    names = {key.removesuffix(",none"): key for key in usable}
    scorer, notes = source.scorer(names)
    if scorer is None:
        cause = "these samples have no metric that passes or fails a document"
        if source.in_folder or (totals is not None and totals is source.file.json):
            return source.run("lm-eval", name, notes=(f"Not scored: {cause}.",))
        raise source.error(None, cause, "use a task with a metric such as acc or exact_match")
    key = names[scorer]
    tasks, whole = (
        sum(count(dig(sizes.get(task), size)) or 0 for task in members or samples) or None
        for size in ("effective", "original")
    )
    trials = source.trials(trial for row in scores[key] for trial in _tries(row, key))
    repeats = count(config.get("repeats")) or 1
    spelt_out = len(trials) > len(scores[key])
    if members:
        notes += (f"The documents of the group's {plural(len(samples), 'subtask')} are pooled.",)
        settings = [dig(configs.get(task), "generation_kwargs") for task in samples]
        config = config if all(each == settings[0] for each in settings) else {}
    return source.run(
        "lm-eval",
        name,
        recorded=trials,
        facts=_facts(name, totals, config, file, key) if name else Facts(),
        figures={1: figures.get(key)},
        collapsed=repeats > 1 and not spelt_out,
        notes=notes + limited_to(tasks, whole),
        planned=(tasks, repeats if spelt_out else 1) if name else (None, None),
    )


def _scores(records: Records, filters: list[Any]) -> dict[str, list[Trial]]:
    """By `metric,filter`. Filters are ways of grading one trial, so their rows are not trials."""
    rows = []
    for where, row in records:
        answers = listing(dig(row, "filtered_resps"))
        tries = len(listing(answers[0])) if answers else 0
        metrics = map(str, listing(dig(row, "metrics")) or _VERDICTS)
        marks = {metric: row[metric] for metric in metrics if has(row, metric)}
        rows.append((where, label(dig(row, "doc_id")), dig(row, "filter"), tries, marks))
    # Older files do not name a row's filter. They list every document once for each, in order.
    in_rounds = len(set(Counter(row[1] for row in rows).values())) == 1
    scores, seen = defaultdict[str, list[Trial]](list), Counter[str | None]()
    for where, doc, name, tries, marks in rows:
        turn = seen[doc] if in_rounds else 0
        seen[doc] += 1
        unnamed = f"filter-{turn + 1}" if turn else "none"
        name = name or (filters[turn] if turn < len(filters) else unnamed)
        for metric, value in marks.items():
            if isinstance(value, int | float | None):  # null: it could not be scored
                scores[f"{metric},{name}"].append(Trial(where, doc, value, 1, {"tries": tries}))
    return scores


def _is_verdict(metric: str, rows: list[Trial]) -> bool:
    """An F1 or a pass@10 lies between 0 and 1 as well, and is no share of single tries."""
    if not (marks := {row.verdict for row in rows} - {None}):
        return False
    return metric in _VERDICTS or (marks <= {0, 1} and not _SEVERAL_TRIES.match(metric))


def _tries(row: Trial, key: str) -> Iterator[Trial]:
    """A code task's pass@1 is the share of a document's programs that passed."""
    is_share = key.startswith("pass") and row.verdict is not None and 0 <= row.verdict <= 1
    tries = row.measures["tries"] if is_share else 0
    if tries < 2 or abs((passes := round(row.verdict * tries)) - row.verdict * tries) > 1e-6:
        yield row._replace(measures={})
        return
    # Which of them passed is not known, so only the first is numbered, to show a repeated row.
    for index in range(tries):
        yield Trial(row.where, row.task, index < passes, None if index else -1)


def _facts(task: str, totals: Any, config: Any, file: str, key: str) -> Facts:
    paths = sampling_at("generation_kwargs") | {"max_tokens": "generation_kwargs.max_gen_toks"}
    facts = Facts(benchmark=Fact(task, "the task's name"))
    version = "lm_eval_version git_hash"
    facts |= facts_at(totals, file, models="model_name", evaluator_version=version)
    facts |= facts_at(config, f"{file}, configs", **paths)
    facts["evaluator"] = Fact(f"lm-evaluation-harness ({key})", f"{file}, results", loose=True)
    return facts
