"""A harness log as a result of its own: its figure, its set-up and its tally."""

from statistics import fmean

from whichk.formats import values
from whichk.formats.importers.batch import OUTCOMES, LoggedRun, Proposal, RowError
from whichk.formats.importers.options import ImportOptions
from whichk.formats.outcomes import Run
from whichk.formats.outcomes.scores import own_score
from whichk.formats.values import label
from whichk.intake.attaching import gained
from whichk.intake.logged_facts import RESULTS_OF, benchmark_of, summary_of
from whichk.schema.facts import Facts, pruned
from whichk.schema.names import slug
from whichk.schema.records import from_data
from whichk.schema.result import Result
from whichk.stats.estimators import pass_at_k

_SOURCE = "logs"


def proposal_of(logged: LoggedRun, options: ImportOptions) -> Proposal:
    """The result of a run. Raises `RowError` if it has no trials or no benchmark."""
    if listed := logged.listed:
        listed.facts.state(outcomes=summary_of(logged.run, OUTCOMES, None))
        return listed
    run, facts = logged.run, _headline(logged, options)
    bare = pruned(facts.result())
    stated = gained(from_data(Result, bare), bare, run, options.catalogue).filled
    facts |= {name: fact._replace(source=_SOURCE) for name, fact in stated.items()}
    facts.state(outcomes=summary_of(run, _SOURCE, None) if run.tasks else None)
    benchmark, subset = facts.value("benchmark"), facts.value("subset")
    key = (
        benchmark,
        subset,
        (run.filed_as is None and run.facts.value("models")) or options.model,
        run.facts.value("run_date"),
        run.filed_as or run.name,
        options.logs.scorer,
    )
    # SWE-bench's entries go by the names of their runs' folders.
    entry = f"swe-bench:{subset}/{run.name}" if benchmark == "swe-bench" else logged.evidence_for
    words = slug(
        " ".join(filter(None, (benchmark, subset, run.name, options.logs.scorer))), 200
    ).split("-")
    id_ = " ".join(word for i, word in enumerate(words) if word.isdigit() or word not in words[:i])
    source = {"id": _SOURCE, "kind": "logs", "title": RESULTS_OF + run.name, "url": options.url}
    return Proposal(logged.where, key, facts, {"sources": [source]}, id_, evidence_for=entry)


def _headline(logged: LoggedRun, options: ImportOptions) -> Facts:
    run, facts = logged.run, Facts()
    if not (run.tasks or run.shares or (run.totals_only and run.own_figure)):
        raise RowError("it has no trials, so no score")
    if own_score(run) is not None:
        raise RowError("its benchmark is scored by speed-ups, and has no pass rate")
    if logged.benchmark:
        id_, subset, version = options.catalogue.place(logged.benchmark)
        facts.state(benchmark=id_, subset=subset, benchmark_version=version)
    match = benchmark_of(run, options.catalogue)
    facts.state(
        benchmark=match.benchmark.id
        if match and not match.variant
        else label(run.facts.value("benchmark"))
    )
    if "benchmark" not in facts:
        raise RowError("it does not name its benchmark; give that with --benchmark")
    facts.state(system=label(run.facts.value("system")))
    if not run.facts.value("models"):
        facts.state(models=options.model, system=None if options.model else values.name(run.name))
    _state_figure(facts, run)
    return facts


def _state_figure(facts: Facts, run: Run) -> None:
    """The log's own leading figure, or else the pass@1 of its trials."""
    own = run.own_figure
    share = (
        own.share if own else fmean(run.shares.values()) if run.shares else pass_at_k(run.tally, 1)
    )
    exact = f"{float(share or 0) * 100:.4f}".rstrip("0")
    facts.state(value=f"{exact}0%" if exact.endswith(".") else f"{exact}%")
    if own is None:
        facts.state(derived=True)
    elif run.trials.has_partial_rewards:
        facts.state(partial_credit=True)
    if run.errors == "drop" and run.errored:
        facts.state(errors="dropped")
    if own and (run.totals_only or own.label != "pass@1"):
        facts.state("its results", _SOURCE, metric=own.metric, k=own.k, tau=own.tau)
    elif not run.collapsed:
        facts.state("its trials", _SOURCE, metric="pass@k", k=1)
