"""Results as Every Eval Ever records (schema 0.3.0).

Where that schema demands a fact that is not on record, it gets the schema's own `unknown` or
`other`. Facts that it has no field for go into `additional_details`.
"""

from calendar import timegm
from collections.abc import Iterator
from typing import Any

from whichk.formats.exporters.downloads import compact
from whichk.registry.loading import Registry
from whichk.rules.assessment import Assessment
from whichk.rules.subject import Subject
from whichk.schema.claim import Claim, Dossier
from whichk.schema.facts import FACTS, Data, facts_of
from whichk.schema.fields import UNDISCLOSED, known
from whichk.schema.records import to_data

METRIC_IDS = {
    "pass@k": "pass_at_k",
    "pass^k": "pass_hat_k",
    "best-of-k": "whichk.best_of_k",
    "majority@k": "whichk.majority_at_k",
    "retry@k": "whichk.retry_at_k",
    "cover@tau": "whichk.cover_at_tau",
    "reliability@k": "whichk.reliability_at_k",
    "secure-reliability@k": "whichk.secure_reliability_at_k",
}
FACT_PREFIX = "whichk."
"""Before the flat name of each fact under `generation_config.additional_details`."""

DATED_BY = f"{FACT_PREFIX}retrieved_timestamp"
"""Under `source_metadata.additional_details`: what the record's time was taken from."""

NOT_HELD = "badges, history, evidence, caveats and outcomes"

UNKNOWN = "unknown"
_SAMPLING = ("temperature", "top_p", "top_k", "max_tokens")
_OF_HEADLINE = ("count", "uncertainty", "uncertainty_kind")


def records(registry: Registry) -> dict[str, Data]:
    """A record for each result that the format can hold, by the claim's id."""
    return {
        id_: _record(assessment, assessment.subject, registry.dossiers[registry.dossier_of(id_)])
        for id_, assessment in registry.claims.items()
        if assessment.subject and not _why_not(assessment.claim)
    }


def render(registry: Registry) -> bytes:
    """The records as JSON Lines."""
    return "".join(f"{compact(record)}\n" for record in records(registry).values()).encode()


def left_out(registry: Registry) -> Iterator[tuple[str, str]]:
    """The id and the reason for each claim, or further figure, that is in no record."""
    for id_, assessment in registry.claims.items():
        result = assessment.claim.result
        if reason := _why_not(assessment.claim):
            yield id_, reason
        elif result and any(also.value.qualifier for also in result.also):
            yield id_, "a further figure is a bound or an approximation; the rest was written"


def _why_not(claim: Claim) -> str | None:
    if claim.result is None:
        return "a finding has no score"
    if claim.result.value.qualifier:
        return "a bound or an approximation would read as an exact score"
    if claim.badge == "retracted":
        return "the format cannot show that a claim is retracted"
    return None


def _record(assessment: Assessment, subject: Subject, dossier: Dossier) -> Data:
    claim, result = assessment.claim, subject.result
    figures = list(_figures(to_data(result)))
    facts, names = figures[0], result.model_names
    return _present(
        schema_version="0.3.0",
        evaluation_id=f"whichk/{assessment.id}",
        evaluation_timestamp=known(result.run_date),
        retrieved_timestamp=_last_touched(claim),
        source_metadata=_source(assessment, subject, dossier),
        eval_library={
            "name": known(facts.get("evaluator")) or UNKNOWN,
            "version": known(facts.get("evaluator_version")) or UNKNOWN,
        },
        model_info={
            "name": names[0] if len(names) == 1 else known(result.system) or subject.who,
            "id": names[0] if len(names) == 1 else UNKNOWN,
            "additional_details": {"deployment_type": UNKNOWN, "model_availability": UNKNOWN},
        },
        evaluation_results=[
            _result(subject, facts, float(figure.value.share), figure.label)
            for facts, figure in zip(figures, subject.figures, strict=True)
            if not figure.value.qualifier
        ],
    )


def _figures(result: Data) -> Iterator[Data]:
    """The facts of each figure. A further one shares the set-up, unless it has its own."""
    yield facts_of(result)
    shared = {key: value for key, value in result.items() if key not in _OF_HEADLINE}
    for also in result.get("also", ()):
        own = {key: also[key] for key in ("n", "subset", "sampling") if key in also}
        figure = {key: also[key] for key in ("value", "count") if key in also}
        disclosure = result.get("disclosure", {}) | own | {"k": also}
        yield facts_of(shared | figure | {"disclosure": disclosure})


def _last_touched(claim: Claim) -> str:
    """The claim's newest date stands in for the clock, so that an export can be repeated."""
    days = [entry.at for entry in claim.history] + [s.read_at for s in claim.sources if s.read_at]
    return str(timegm(max(days).timetuple())) if days else UNKNOWN


def _source(assessment: Assessment, subject: Subject, dossier: Dossier) -> Data:
    source = next(iter(assessment.claim.sources), None)
    return _present(
        source_name=source and source.title,
        source_type="documentation",
        source_organization_name=(source and source.publisher) or UNKNOWN,
        evaluator_relationship=(known(subject.result.run_by) or "other").replace("-", "_"),
        additional_details=_strings(
            source_url=source and source.url,
            source_kind=source and source.kind,
            credit=dossier.credit,
            licence=dossier.licence,
        ),
    )


def _result(subject: Subject, facts: Data, score: float, label: str | None) -> Data:
    stated = {name: fact for name, fact in facts.items() if fact != UNDISCLOSED}
    numbers = {name: fact for name, fact in stated.items() if isinstance(fact, int | float)}
    title = subject.benchmark.title
    subset = stated.get("subset", subject.subset if "subset" not in facts else None)
    return {
        "evaluation_name": " ".join(filter(None, (title, subject.version, subset))),
        "source_data": {"dataset_name": title, "source_type": "other"},
        "metric_config": _present(
            metric_id=METRIC_IDS.get(stated.get("metric", "")),
            metric_name=label,
            metric_unit="proportion",
            metric_parameters=_present(k=stated.get("k"), tau=stated.get("tau")) or None,
            lower_is_better=False,
            score_type="continuous",
            min_score=0,
            max_score=1,
        ),
        "score_details": {"score": score},
        "generation_config": {
            "generation_args": {name: numbers[name] for name in _SAMPLING if name in numbers},
            "additional_details": _strings(
                agent_scaffold=stated.get("scaffold"),
                runs=numbers.get("n") if stated.get("n_unit") in ("rollouts", "runs") else None,
                **{FACT_PREFIX + name: facts.get(name) for name in FACTS},
            ),
        },
    }


def _present(**fields: Any) -> Data:
    return {key: value for key, value in fields.items() if value is not None}


def _strings(**fields: Any) -> dict[str, str]:
    return {
        key: value if isinstance(value, str) else compact(value)
        for key, value in fields.items()
        if value is not None
    }
