"""Inspect's logs: `.json`, and `.eval` archives."""

from collections import Counter
from typing import Any

from whichk.formats.archives import Archive
from whichk.formats.outcomes.inspect_results import figures_of, leading_score, score_name
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at, sampling_at, stated
from whichk.formats.outcomes.source import LogSource, Trial, limited_to
from whichk.formats.outcomes.verdicts import is_verdict
from whichk.formats.values import amount, count, dig, has, label, listing, mapping
from whichk.schema.facts import Fact, Facts

_LETTERS = {"C": 1, "I": 0, "P": 0.5, "N": 0}

# Solvers and scorers that come with Inspect, so that its version is theirs.
_BUILT_IN = {
    *("generate", "system_message", "user_message", "prompt_template", "chain_of_thought"),
    *("multiple_choice", "self_critique", "use_tools", "basic_agent", "react"),
    *("match", "includes", "pattern", "answer", "exact", "f1", "choice"),
}


def read(source: LogSource) -> list[Run] | None:
    """The run, or None if the file is of another format."""
    log = _unpacked(source.file.archive) if source.file.archive else source.file.json
    return [run_of(source, log)] if is_log(log) else None


def is_log(log: Any) -> bool:
    """Whether the data is an Inspect log."""
    return has(dig(log, "eval"), "task", "model")


def run_of(source: LogSource, log: Any) -> Run:
    """The run in a log."""
    status, epochs = label(log.get("status")) or "started", count(dig(log, "eval.config.epochs"))
    samples = listing(log.get("samples"))
    if not samples and status == "success" and (epochs or 1) == 1:
        samples = _from_reductions(log)
    samples = [each for each in map(_summary, samples) if each["scores"] or not each["cancelled"]]
    reported = [leading_score(log), *listing(dig(log, "results.scores"))]
    totals_only = status == "success" and not samples and reported[0] is not None
    offered = (
        [score_name(each) for each in reported] if totals_only else _offered(samples, reported)
    )
    scorer, notes = source.scorer(offered)
    unscored = scorer is None and not any(sample["errored"] for sample in samples)
    if unscored and samples:
        notes += ("The samples were not scored.",)
    if status != "success":
        notes += (f'The log\'s status is "{status}".',)
    tasks = _planned_tasks(log, epochs)
    figures, headline, remarks = figures_of(log, scorer, offered, epochs or 1)
    fields: dict[str, Any] = {
        "facts": _facts(log, source.path.name, scorer),
        "figures": figures,
        "headline": headline,
        "retry_key": label(dig(log, "eval.task_id")),
        "notes": notes + remarks + limited_to(tasks, count(dig(log, "eval.dataset.samples"))),
    }
    if totals_only:
        return source.totals("inspect", planned=(tasks, epochs), **fields)
    trials = source.trials(_trial(*each, scorer) for each in enumerate(samples) if not unscored)
    planned = (None, None) if unscored and samples else (tasks, epochs or 1)
    return source.run("inspect", recorded=trials, planned=planned, **fields)


def _from_reductions(log: Any) -> list[dict[str, Any]]:
    """With `log_samples=False`, a log keeps each sample's score over its epochs."""
    scores: dict[str | None, dict[str, Any]] = {}
    for reduction in listing(log.get("reductions")):
        for score in listing(dig(reduction, "samples")):
            by_scorer = scores.setdefault(label(dig(score, "sample_id")), {})
            by_scorer.setdefault(str(dig(reduction, "scorer")), score)
    # The run has ended, so a sample without a score errored.
    planned = map(label, listing(dig(log, "eval.dataset.sample_ids"))) if scores else ()
    return [{"id": id_, "scores": scores.get(id_)} for id_ in dict.fromkeys((*scores, *planned))]


def _offered(samples: list[dict[str, Any]], reported: list[Any]) -> list[str]:
    """The scores, the headline's first. One that mostly counts tokens or steps is no verdict."""
    readable = Counter[str]()
    for sample in samples:
        readable.update({n: 1 if is_verdict(v) else -1 for n, v in sample["scores"].items()})
    order = [*(score_name(score, readable) for score in reported), *readable]
    return sorted(readable, key=lambda name: (readable[name] < 0, order.index(name)))


def _unpacked(archive: Archive) -> Any:
    """The archive as a `.json` log would have it, without the transcripts."""
    names = archive.names
    start = next((name for name in ("header.json", "_journal/start.json") if name in names), None)
    if start is None:
        return None
    members = [name for name in names if name.startswith("samples/") and name.endswith(".json")]
    summaries = listing(archive.json("summaries.json")) if "summaries.json" in names else []
    if len(summaries) != len(members) and members:  # the run was cut off, or a sample was redone
        keys = ("id", "epoch", "scores", "error", "total_time")
        summaries = [{k: dig(sample, k) for k in keys} for sample in map(archive.json, members)]
    reduced = (
        archive.json("reductions.json") if "reductions.json" in names and not summaries else []
    )
    return {**mapping(archive.json(start)), "samples": summaries, "reductions": reduced}


def _summary(sample: Any) -> dict[str, Any]:
    """A sample with its scores flattened: a score of several values gives `scorer.key`."""
    scores: dict[str, Any] = {}
    single = {"score": sample["score"]} if dig(sample, "score") else {}
    for name, score in (mapping(dig(sample, "scores")) or single).items():
        value = dig(score, "value")
        parts = value if isinstance(value, dict) else {"": value}
        scores |= {f"{name}.{key}" if key else name: _verdict(part) for key, part in parts.items()}
    error = dig(sample, "error")
    cancelled = "CancelledError" in str(dig(error, "message") or error)[:100]
    return {**mapping(sample), "scores": scores, "errored": bool(error), "cancelled": cancelled}


def _verdict(value: Any) -> Any:
    if isinstance(value, str):
        return _LETTERS.get(value, value)
    return None if value != value else value  # NaN marks a sample that could not be scored


def _trial(index: int, sample: dict[str, Any], scorer: str | None) -> Trial:
    verdict, seconds = sample["scores"].get(scorer), {"seconds": amount(sample.get("total_time"))}
    return Trial(f"samples[{index}]", sample.get("id"), verdict, sample.get("epoch"), seconds)


def _planned_tasks(log: Any, epochs: int | None) -> int | None:
    if ids := listing(dig(log, "eval.dataset.sample_ids")):
        return len(ids)
    if total := count(dig(log, "results.total_samples")):  # which counts tasks × epochs
        return total // (epochs or 1)
    whole, limit = count(dig(log, "eval.dataset.samples")), dig(log, "eval.config.limit")
    if limit is None and dig(log, "eval.config.sample_id") is None:
        return whole
    return min(whole, count(limit) or 0) if whole else None


def _facts(log: Any, file: str, scorer: str | None) -> Facts:
    settings = ("plan.config", "eval.model_generate_config")
    facts = facts_at(
        log,
        file,
        benchmark="eval.task",
        models="eval.model",
        seed=" ".join(f"{place}.seed" for place in settings),
        commit="eval.revision.commit",
        run_date="eval.created",
        **sampling_at(*settings),
    )
    solvers = [str(dig(step, "solver")) for step in listing(dig(log, "plan.steps"))]
    scorers = [scorer.partition(".")[0]] if scorer else []
    for item, names, at in (("scaffold", solvers, "plan.steps"), ("evaluator", scorers, "scores")):
        if names and (name := stated(f"Inspect ({', '.join(names)})")):
            facts[item] = Fact(name, f"{file}, {at}", loose=True)
            if _BUILT_IN.issuperset(name.removeprefix("inspect_ai/") for name in names):
                facts |= facts_at(log, file, **{f"{item}_version": "eval.packages.inspect_ai"})
    return facts
