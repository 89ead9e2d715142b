"""One of a record's `evaluation_results`, as a figure with its facts."""

import re
from datetime import UTC, datetime

from whichk.formats import values
from whichk.formats.exporters.eee_export import FACT_PREFIX, METRIC_IDS
from whichk.formats.importers import measures
from whichk.formats.importers.batch import RowError
from whichk.formats.importers.entries import Entry
from whichk.formats.importers.options import ImportOptions
from whichk.formats.values import dig, entries, mapping
from whichk.schema.catalogue import Catalogue
from whichk.schema.efforts import split_effort
from whichk.schema.facts import FACTS, MODEL_SEPARATOR, Data
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.metrics import metric_in

SOURCE = "record"
_METRICS = {id_: metric for metric, id_ in METRIC_IDS.items()}
_TASKS = re.compile(r"\b(?:of|across|over) (\d{2,9}) (?:\w+ ){0,3}(?:tasks|issues|problems)\b")
_TRIALS = re.compile(r"\b(\d{1,5}) trials (?:each|per task)\b")


def entry_of(record: Data, result: Data, options: ImportOptions) -> Entry:
    """What a record states of one result. Raises `RowError` if that is no pass rate."""
    entry, details = Entry(SOURCE, _label(record, result)), details_of(record, result)
    for name in FACTS:  # an export of whichk's own states each fact exactly
        if isinstance(text := details.get(FACT_PREFIX + name), str) and name != "replicates":
            several = name == "models" and text != UNDISCLOSED
            fact = text.split(MODEL_SEPARATOR) if several else text
            entry.state("additional_details", **{name: fact})
    if "value" in entry and "benchmark" in entry:
        return entry
    _state_place(entry, record, result, options)
    _state_figure(entry, result, options)
    _state_system(entry, record, details)
    _state_set_up(entry, record, result, details)
    return entry


def _label(record: Data, result: Data) -> str | None:
    """The result's name or, where the record's results share that, its metric's."""
    name, results = result.get("evaluation_name"), entries(record.get("evaluation_results"))
    shared = any(
        dig(each, "evaluation_name") == name for each in results[:200] if each is not result
    )
    return (shared and values.name(dig(result, "metric_config.metric_name"))) or values.name(name)


def details_of(record: Data, result: Data) -> Data:
    """The loose facts, wherever the record's maker put them. The nearest to the score win."""
    config = result.get("generation_config")
    agent = dig(config, "generation_args.agentic_eval_config")
    holders = (record.get("model_info"), result.get("source_data"), config, agent)
    found = [*(dig(holder, "additional_details") for holder in holders)]
    found.append(dig(result, "score_details.details"))
    return {key: value for details in found for key, value in mapping(details).items()}


def _state_place(entry: Entry, record: Data, result: Data, options: ImportOptions) -> None:
    catalogue, data = options.catalogue, mapping(result.get("source_data"))
    title = values.name(result.get("evaluation_name"))
    dataset = values.name(data.get("dataset_name"))
    if dig(record, "eval_library.name") == "tau2-bench" and dataset:
        dataset = dataset.replace("tau-bench", "tau2-bench")  # its adapter uses the older name
    names = [*(title or "").split(" - ")[::-1], dataset, values.name(data.get("hf_repo"))]
    known = [name for name in names if name and catalogue.is_plain(name)]
    whole, part = [*re.split(r" \(|/", (title or "").removesuffix(")"), maxsplit=1), ""][:2]
    if narrows := not known and bool(catalogue.find(whole)):  # as in "MMLU-Pro (Law)"
        known = [whole]
    if not (name := next(iter(known), None) or options.benchmark or dataset or title):
        raise RowError("it names no benchmark")
    entry.state_benchmark(
        "evaluation_name" if name in (title or "") else "source_data", name, catalogue
    )
    description = str(dig(result, "metric_config.evaluation_description") or "")
    extra = mapping(data.get("additional_details"))
    subset = values.name(extra.get("subset") or extra.get("domain") or data.get("hf_split"))
    match = catalogue.find(entry.value("benchmark"))
    if subset in ("train", "test") and match and not match.benchmark.subset(subset):
        subset = None  # the Hub's name for the only split that there is
    if narrows and part.lower() != "overall":
        subset = values.name(part)
    ids = data.get("sample_ids")  # what was run, where `samples_number` is the data set's size
    tasks = len(ids) if isinstance(ids, list) and ids else data.get("samples_number")
    tasks = extra.get("tasks_evaluated") or extra.get("test_cases") or tasks
    entry.state("source_data", subset=subset, tasks=values.count(tasks))
    counted = _TASKS.search(description)
    if trials := _TRIALS.search(description):
        entry.state("evaluation_description", n=trials[1], n_unit="rollouts")
    split = _split_in(description, entry.value("benchmark"), catalogue)
    entry.state("evaluation_description", subset=split, tasks=counted and counted[1])


def _split_in(description: str, benchmark: str, catalogue: Catalogue) -> str | None:
    match, words = catalogue.find(benchmark), re.search(r"\b(\w+) (?:set|split)\b", description)
    split = match.benchmark.subset(words[1]) if match and words else None
    return split.id if split else None


def _state_figure(entry: Entry, result: Data, options: ImportOptions) -> None:
    config = mapping(result.get("metric_config"))
    keys = ("metric_id", "metric_name", "metric_kind")
    named = " ".join(filter(None, (values.name(config.get(key)) for key in keys)))
    title = values.name(result.get("evaluation_name")) or ""
    words = named or f"{title} {values.name(config.get('evaluation_description')) or ''}"
    listed = options.catalogue.find(entry.value("benchmark"))
    usual = listed and listed.benchmark.pass_rate is not False
    fits = measures.is_pass_rate(words) or (usual and not measures.is_other_measure(words))
    if not fits or config.get("lower_is_better") is True or config.get("score_type") == "levels":
        raise RowError(f'"{words.strip()[:80]}" is not known to be a pass rate')
    score = dig(result, "score_details.score")
    if values.amount(score) is None:
        raise RowError("it has no score")
    fraction = _is_fraction(config, float(score), options)
    value = values.percentage(score, fraction=fraction)
    raw = str(dig(result, "score_details.details.accuracy_raw"))
    same = raw.endswith("%") and values.amount(raw[:-1]) == values.points(value)
    entry.state("score_details", value=raw if same else value)
    error = dig(result, "score_details.uncertainty.standard_error.value")
    if points := values.points(error, fraction=fraction):
        entry.state("score_details", uncertainty=points, uncertainty_kind="standard error")
    if entry.value("benchmark").startswith("tau") and (k := re.search(r"pass_(\d+)$", title)):
        entry.state("evaluation_name", metric="pass^k", k=k[1])  # once mislabelled as pass@k
    tries = re.fullmatch(r"pass_rate_(\d)", str(config.get("metric_id")))
    if entry.value("benchmark").startswith("aider") and tries:
        metric = "pass@k" if tries[1] == "1" else "retry@k"
        entry.state("metric_config", metric=metric, k=tries[1])
    parameters = mapping(config.get("metric_parameters"))
    entry.state("metric_config", metric=_METRICS.get(str(config.get("metric_id"))))
    for label in (config.get("metric_name"), config.get("metric_id"), words):
        entry.state("metric_config", **metric_in(str(label))[0])
    if "metric" in entry:
        entry.state("metric_config", k=values.count(parameters.get("k")))


def _is_fraction(config: Data, score: float, options: ImportOptions) -> bool:
    unit, top = str(config.get("metric_unit")).lower(), values.amount(config.get("max_score"))
    if unit.startswith(("percent", "%", "proportion", "fraction")):
        return unit.startswith(("proportion", "fraction"))
    if top is not None and top not in (1, 100):
        raise RowError(f"its scale runs to {top:g}, so it is not a pass rate")
    if top is None and 0 < score <= 1 and not options.scale:
        raise RowError(f"{score:g} has no scale: add --scale percent or --scale fraction")
    return top == 1 if top else score <= 1 and options.bare_is_fraction(usually=False)


def _state_system(entry: Entry, record: Data, details: Data) -> None:
    model = values.name(dig(record, "model_info.name"))
    effort = values.name(details.get("inference_effort") or details.get("reasoning_effort"))
    if model and effort:
        model = split_effort(model)[0] if effort.lower() in model.lower() else model
    modality = values.name(details.get("modality"))
    edits = values.name(details.get("edit_format"))
    parts = (effort, modality if modality != "text" else None, edits and f"{edits} format")
    entry.state("model_info", models=model and [model], reasoning_effort=effort)
    agents = (values.name(details.get(key)) for key in ("agent_scaffold", "agent_name", "harness"))
    relationship = str(dig(record, "source_metadata.evaluator_relationship"))
    entry.state(
        "additional_details",
        system=values.name(details.get("submission_name")),
        variant=values.phrases(*parts),
        scaffold=next(filter(None, agents), None),
        scaffold_version=values.name(details.get("agent_version")),
        run_by=relationship.replace("_", "-") if relationship.endswith("_party") else None,
    )


def _state_set_up(entry: Entry, record: Data, result: Data, details: Data) -> None:
    """`max_attempts` is not n, and 1 was once its default, so only a larger one is a fact."""
    args = mapping(dig(result, "generation_config.generation_args"))
    entry.state(
        "generation_args",
        temperature=values.amount(args.get("temperature")),
        top_p=values.amount(args.get("top_p")),
        top_k=values.count(args.get("top_k")),
        max_tokens=values.count(args.get("max_tokens")),
        attempts=values.count(args.get("max_attempts"), least=2),
    )
    attempts = re.fullmatch(r"[1-9]\d{0,5}\+?", str(details.get("attempts")))  # SWE-bench's tag
    runs = values.count(details.get("runs") or details.get("num_runs"))
    cost = values.amount(details.get("total_cost_usd"))
    entry.state(
        "additional_details",
        attempts=attempts and attempts[0],
        n=runs,
        n_unit=runs and "runs",
        cost=cost,
        cost_per="run" if runs == 1 and cost is not None else None,
        verified=values.flag(details.get("verified")),
        user_simulator=values.name(details.get("user_simulator")),
    )
    stamp = result.get("evaluation_timestamp") or record.get("evaluation_timestamp")
    when = day_of(stamp) or values.name(stamp)
    is_run = dig(record, "source_metadata.source_type") == "evaluation_run"
    entry.state("evaluation_timestamp", **{"run_date" if is_run else "listed_date": when})
    library = mapping(record.get("eval_library"))
    if name := values.name(library.get("name")):
        entry.state(
            "eval_library", evaluator=name, evaluator_version=values.name(library.get("version"))
        )
    judges = entries(dig(result, "metric_config.llm_scoring.judges"))
    names = [values.name(dig(judge, "model_info.name")) for judge in judges]
    entry.state("llm_scoring", evaluator=values.phrases(*names))


def day_of(stamp: object) -> str | None:
    """A time is given in the ISO form or in seconds since 1970."""
    seconds = values.amount(stamp) or 0
    if 10**9 <= seconds < 10**10:
        return datetime.fromtimestamp(seconds, UTC).date().isoformat()
    return values.day(stamp)
