"""Hugging Face: the files in a model's `.eval_results`, and the `model-index` of a model card."""

import re
from pathlib import Path
from typing import Any

from whichk.formats import values
from whichk.formats.importers import measures
from whichk.formats.importers.batch import Batch, RowError
from whichk.formats.importers.entries import Entry, claims_among, combined
from whichk.formats.importers.options import ImportOptions
from whichk.formats.importers.spreadsheet import cells
from whichk.formats.importers.spreadsheet.facts_in_cells import sampling_in
from whichk.formats.inputs import InputFile
from whichk.formats.values import dig, entries, mapping
from whichk.schema import yamltext
from whichk.schema.claim import Dossier
from whichk.schema.facts import Data
from whichk.schema.metrics import metric_in

_DOSSIER = Dossier(title="Results listed on Hugging Face")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*[\r\n](.*?)[\r\n]---", re.DOTALL)
_AGENT = re.compile(r"(?:agent|scaffold|harness): ?([^,;]+)", re.IGNORECASE)
_LONGEST_LABEL = 40
_RESCALED = ("bbh", "gpqa", "musr", "mmlu-pro")
"""What the Open LLM Leaderboard writes into a card with chance set to 0."""


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """The pass rates in either kind of file. Every other measure is skipped."""
    batch = Batch("hugging-face", file.path, "hugging-face", _DOSSIER)
    if card := _card(file):
        for model in map(mapping, entries(card["model-index"])):
            _read_model(model, batch, options)
        if not batch.rows:
            batch.skip("its model-index lists no result")
        return batch
    listed = file.tree if isinstance(file.tree, list) else []
    if not any(values.has(dig(item, "dataset"), "id") for item in listed):
        return None
    for index, item in enumerate(listed):
        with batch.row(f"entry {index + 1}"):
            _add_entry(mapping(item), batch, options)
    return batch


def _card(file: InputFile) -> Data | None:
    match = _FRONT_MATTER.match(file.text)
    if match and "model-index" in match[1]:
        tree = yamltext.parse(f"\n{match[1]}", str(file.path))[0]  # from the file's second line
    else:
        tree = file.tree
    return tree if values.has(tree, "model-index") else None


def _add_entry(item: Data, batch: Batch, options: ImportOptions) -> None:
    """An entry names no metric, so it is a pass rate only if its benchmark is known to give one."""
    dataset, entry = mapping(item.get("dataset")), Entry("listing")
    id_ = values.name(dataset.get("id")) or ""
    known = next(filter(options.catalogue.find, (id_, id_.rpartition("/")[2])), None)
    if not (benchmark := known or options.benchmark):
        cause = f'"{id_[:80]}" is not in the catalogue, and the file names no metric'
        raise RowError(f"{cause}; if it is a pass rate, add --benchmark NAME")
    entry.state_benchmark("dataset.id", benchmark, options.catalogue)
    task = values.name(dataset.get("task_id")) or values.name(dataset.get("config"))
    if task and measures.is_other_measure(task):
        raise RowError(f'"{task[:80]}" is not a pass rate')
    measures.require_pass_rate(benchmark, f"{task} {item.get('notes')}", options.catalogue)
    _state_subset(entry, "dataset.task_id", [task, values.name(dataset.get("split"))], options)
    notes, model = values.name(item.get("notes")), options.model or _repository(batch.file)
    agent = _AGENT.fullmatch(notes or "")
    entry.state("value", **_figure(item.get("value"), options))
    entry.state(
        "notes",
        **metric_in(notes or "")[0],
        variant=notes if notes and len(notes) <= _LONGEST_LABEL and not agent else None,
        scaffold=agent and agent[1],
        models=model and [model],
        benchmark_version=values.name(dataset.get("revision")),
        listed_date=values.name(item.get("date")),
    )
    listing = _listing("Evaluation results on Hugging Face", options)
    cited = _cited(item.get("source"))
    words = entry.known("benchmark", "subset", "scaffold", "models", "variant")
    key = [*words, task, None if model else cited and cited[0]["url"]]
    batch.add(key, entry, [listing, *cited], id_=" ".join(map(str, words)))


def _repository(file: Path) -> str | None:
    """The model is the repository that holds `.eval_results`: a clone, or the Hub's cache."""
    path = file.absolute()
    cached = [part for part in path.parts if part.startswith("models--")]
    if cached:
        return cached[-1].removeprefix("models--").replace("--", "/")
    holders = (folder.parent for folder in path.parents if folder.name == ".eval_results")
    return next((values.name(holder.name) for holder in holders), None)


def _read_model(model: Data, batch: Batch, options: ImportOptions) -> None:
    name = options.model or values.name(model.get("name"))
    for index, result in enumerate(map(mapping, entries(model.get("results")))):
        found = []
        for number, metric in enumerate(map(mapping, entries(result.get("metrics")))):
            with batch.row(f"results[{index}].metrics[{number}]"):
                found.append(_entry(name, result, metric, options))
        for figures in claims_among(found):
            with batch.row(f"results[{index}]"):
                sources = [_listing("Model card", options), *_cited(result.get("source"))]
                key = figures[0].known("benchmark", "subset", "models", "variant")
                batch.add(key, combined(figures), sources)


def _entry(model: str | None, result: Data, metric: Data, options: ImportOptions) -> Entry:
    dataset = mapping(result.get("dataset"))
    kind, label = values.name(metric.get("type")), values.name(metric.get("name"))
    title, shots = measures.shots_in(values.name(dataset.get("name")) or "")
    words = " ".join(filter(None, (kind, label)))
    bare, _, measure = title.partition(" (")
    if metric_in(measure)[0]:  # as in "HumanEval (pass@1)"
        title, words = bare, f"{words} {measure}"
    if not measures.is_pass_rate(words):
        raise RowError(f'"{(label or words)[:80]}" is not a pass rate')
    entry = Entry("listing", label or kind)
    names = list(filter(None, (title, values.name(dataset.get("type")))))
    known = next(filter(options.catalogue.find, names), None)
    if not (benchmark := known or next(iter(names), None) or options.benchmark):
        raise RowError("it names no data set")
    entry.state_benchmark("dataset", benchmark, options.catalogue)
    is_open_llm = "open_llm_leaderboard" in str(dig(result, "source.url"))
    if is_open_llm and entry.value("benchmark") in _RESCALED:
        raise RowError(f"the Open LLM Leaderboard rescales {title[:80]}, so this is no pass rate")
    parts = [values.name(dataset.get(key)) for key in ("config", "split")]
    _state_subset(entry, "dataset", parts, options)
    # A title that says more than the data set's id, as "HumanEval (Java)" does, tells runs apart.
    variant = shots or (title if title not in ("", benchmark) else None)
    args = mapping(metric.get("args")) | mapping(dataset.get("args"))
    entry.state(
        "metrics",
        **_figure(metric.get("value"), options, "percent" if is_open_llm else None),
        **metric_in(words)[0],
        **sampling_in(label or ""),
        models=model and [model],
        variant=variant,
        benchmark_version=values.name(dataset.get("revision")),
        verified=values.flag(metric.get("verified")),
    )
    entry.state("args", temperature=values.amount(args.get("temperature")))
    return entry


def _state_subset(entry: Entry, at: str, names: list[str | None], options: ImportOptions) -> None:
    """A task or a config may be a subset, or only the data set's name again."""
    match = options.catalogue.find(entry.value("benchmark"))
    for name in filter(None, names):
        again = options.catalogue.find(name)
        if split := match and match.benchmark.subset(name):
            entry.state(at, subset=split.id)
        elif again and match and again.benchmark.id == match.benchmark.id:
            entry.state(at, subset=again.subset and again.subset.id)
        elif name.lower() not in ("default", "main", "train", *(["test"] if match else [])):
            entry.state(at, subset=name)


def _figure(value: Any, options: ImportOptions, scale: str | None = None) -> Data:
    """The format has no unit, and both scales are in use."""
    score = cells.score(values.name(value) or "")
    if score is None:
        raise RowError("its value is not a number")
    small = score.bare is not None and 0 < score.bare <= 1
    if score.bare is not None:
        scale = scale or options.bare_scale()
    if small and not scale:
        raise RowError(f"{score.number} has no scale: add --scale percent or --scale fraction")
    return score.facts(fraction=small and scale == "fraction")


def _listing(title: str, options: ImportOptions) -> Data:
    return {"id": "listing", "kind": "repository", "title": title, "url": options.url}


def _cited(source: Any) -> list[Data]:
    url, title = values.url(dig(source, "url")), values.name(dig(source, "name"))
    cited = {"id": "cited", "kind": "web", "title": title, "url": url, "read": "summary"}
    return [cited] if url else []
