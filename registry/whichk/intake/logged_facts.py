"""What a log states in a result's terms: the facts of its set-up, and its outcomes in summary."""

import os
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.scores import reliability_of, run_shares, secure_tally
from whichk.formats.outcomes.set_up import SAMPLING
from whichk.formats.values import label
from whichk.schema.catalogue import Catalogue, Match
from whichk.schema.facts import Data, Fact, Facts
from whichk.schema.fields import is_answer
from whichk.schema.records import examine
from whichk.schema.result import Result
from whichk.stats.estimators import Tally

POLICIES = {"fail": "counted-as-failures", "drop": "dropped"}
"""What a claim calls each way of treating errored trials."""

RESULTS_OF = "Results of "
"""How the title of a log's source begins, before the name of its run."""

_SET_UP = (
    *("benchmark_version", "models", "scaffold", "scaffold_version", *SAMPLING, "seed", "subset"),
    *("evaluator", "evaluator_version", "user_simulator", "max_steps", "run_date"),
)
_NUMBERS = ("temperature", "top_p", "top_k", "max_tokens", "max_steps")
_MOST_FILES = 200


def benchmark_of(run: Run, catalogue: Catalogue) -> Match | None:
    """The catalogue's entry for the benchmark that the log names."""
    name = run.facts.value("benchmark")
    return None if name is None else catalogue.find(str(name))


def logged_facts(run: Run, catalogue: Catalogue) -> Facts:
    """The facts that a claim can hold."""
    facts = _set_up(run, catalogue)
    _state_trials(facts, run)
    return Facts({name: fact for name, fact in facts.items() if _is_valid(name, fact)})


def unfit_facts(run: Run, catalogue: Catalogue) -> list[str]:
    """A note on each setting that it cannot. "unknown" states nothing, so it needs none."""
    return [
        f"Its {name} is {fact.value}, which a claim cannot hold, so that stays unchecked."
        for name, fact in _set_up(run, catalogue).items()
        if is_answer(str(fact.value)) and not _is_valid(name, fact)
    ]


def _set_up(run: Run, catalogue: Catalogue) -> Facts:
    facts = Facts()
    if match := benchmark_of(run, catalogue):
        subset = match.subset and match.subset.id
        facts.state(run.facts["benchmark"].at, subset=subset, benchmark_version=match.version)
    for name in _SET_UP:
        if fact := run.facts.get(name):
            facts[name] = fact if name in _NUMBERS else fact._replace(value=str(fact.value))
    return facts


def _state_trials(facts: Facts, run: Run) -> None:
    """One verdict a task does not show that there was one try, unless the harness says so."""
    at = f"the {'set-up' if run.totals_only else 'trials'} in {run.name}"
    tried = {
        trials for _, trials in (run if run.errors == "fail" else replace(run, errors="fail")).tally
    }
    repeats = run.planned_repeats or (tried.pop() if len(tried) == 1 and 1 not in tried else None)
    unsure = run.collapsed or run.given_trials or (run.anonymous and run.missing_trials)
    if repeats and not unsure:
        facts.state(at, n=repeats, n_unit="rollouts")
    tasks = run.total or run.planned_tasks
    facts["tasks"] = Fact(tasks or run.listed_tasks or len(run.shares), at, loose=not tasks)


def _is_valid(name: str, fact: Fact) -> bool:
    data = Facts({name: fact}).result(onto={"benchmark": "any", "value": "0%"})
    return examine(Result, data)[0] is not None


def summary_of(run: Run, source: str | None, rows: bytes | None) -> Data:
    """A result's `outcomes`. `rows` is the content of its file of per-task rows, if it has one."""
    profile = {
        f"{axis}.{name}": round(value, 6)
        for axis, metrics in reliability_of(run).items()
        for name, value in metrics.items()
        if value is not None
    }
    model = label(run.facts.value("models"))
    summary = {
        "tally": _cells(run.tally),
        "secure_tally": _cells(secure_tally(run) or {}),
        "runs": [round(share, 12) for share in run_shares(run)],
        "errors": POLICIES[run.errors],
        "errored": run.errored,
        "missing": run.missing_trials or run.missing_tasks,
        "collapsed": run.collapsed,
        "models": [model] if model and is_answer(model) else None,
        "reliability": profile,
        "source": source,
        "files": files_of(run),
        "rows": rows and sha256(rows).hexdigest(),
    }
    return {key: value for key, value in summary.items() if value}


def _cells(tally: Tally) -> dict[str, int]:
    return {f"{passes}/{n}": tally[passes, n] for passes, n in sorted(tally, reverse=True)}


def files_of(run: Run) -> list[dict[str, str]]:
    """Each file by its name under their common folder. Very many get one digest of all theirs."""
    if len(run.files) > _MOST_FILES:
        digests = "".join(f"{digest}\n" for digest in sorted(run.files.values()))
        return [{"name": f"{len(run.files)} files", "sha256": sha256(digests.encode()).hexdigest()}]
    paths: Sequence[Path] = [path.resolve().parent / path.name for path in run.files]
    top = os.path.commonpath([path.parent for path in paths]) if paths else ""
    return [
        {"name": label(path.relative_to(top).as_posix()) or "results", "sha256": digest}
        for path, digest in zip(paths, run.files.values(), strict=True)
    ]
