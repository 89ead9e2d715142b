"""The gap between claims: whether it exceeds noise, and what beside the checklist differs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from whichk.registry.loading import Registry
from whichk.registry.task_rows import stored_rows
from whichk.rules import comparison
from whichk.rules.assessment import Assessment
from whichk.rules.subject import Subject
from whichk.rules.wording import describe
from whichk.schema.fields import known
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError, joined
from whichk.stats.differences import Difference, PairCounts, System, difference
from whichk.stats.estimators import pass_at_k
from whichk.stats.measures import AS_PUBLISHED, SECURE, TaskMeasure
from whichk.stats.tiers import StoredCounts

_MOST_MISSING = 0.05
"""The share of a figure's tasks that its outcomes may lack and still be paired."""


def system_of(registry: Registry, id_: str) -> System | None:
    """A result with the best data that bears its figure out; None if its noise cannot be told."""
    assessment = registry.get(id_)
    subject, check = assessment.subject, assessment.outcomes
    if subject is None or subject.result.value.qualifier:
        return None
    result, outcomes = subject.result, subject.result.outcomes
    if outcomes and _is_its_outcomes(assessment):
        rows = stored_rows(registry.root / registry.files[id_], assessment.claim)
        return System.from_tally(id_, outcomes.counts, rows)
    tasks = subject.tasks or (sum(outcomes.counts.values()) if outcomes and check.verdict else None)
    return System.from_share(id_, result.value.share, tasks) if tasks else None


def _is_its_outcomes(each: Assessment) -> bool:
    """Whether the figure is the pass@1 of its outcomes."""
    subject, check = each.subject, each.outcomes
    outcomes = subject and subject.result.outcomes
    if not (subject and outcomes and outcomes.counts) or outcomes.collapsed:
        return False
    share = pass_at_k(outcomes.counts, 1)
    fits = check.verdict in ("agrees", "close") and check.recomputed == share
    return fits or bool(subject.result.derived and subject.headline.one_try)


def can_be_paired(each: Assessment) -> bool:
    """Whether its outcomes may stand for its figure: they give it, or nearly whole, they fit it."""
    reach = each.outcomes.reach
    if reach and each.subject and reach[1] - reach[0] <= _MOST_MISSING:
        return each.outcomes.within_reach(each.subject.result.value)
    return _is_its_outcomes(each)


def kept_counts(
    registry: Registry, id_: str, others: Iterable[str] | None = None
) -> dict[str, PairCounts]:
    """The counts that the registry keeps for a claim against these others, or against any."""
    kept = registry.pairs.counts.get(id_)
    if not (kept and can_be_paired(registry.claims[id_])):
        return {}
    ids = kept if others is None else filter(kept.__contains__, others)
    return {other: kept[other] for other in ids if can_be_paired(registry.claims[other])}


def counts_among(registry: Registry, ids: Sequence[str]) -> StoredCounts:
    """The same for every pair of these claims, as `rank` takes them."""
    return {
        (id_, other): counts
        for place, id_ in enumerate(ids)
        for other, counts in kept_counts(registry, id_, ids[:place]).items()
    }


def system_by(registry: Registry, id_: str, measure: TaskMeasure) -> System | None:
    """A result as it was published or, under any other measure, from its attached outcomes."""
    if measure == AS_PUBLISHED:
        return system_of(registry, id_)
    claim = registry.get(id_).claim
    outcomes = claim.result and claim.result.outcomes
    kept = measure.counts_passes and measure.kind != SECURE
    if not (kept and outcomes and outcomes.counts and not outcomes.collapsed):
        cause = f'the claim "{id_}" keeps no outcomes that give {measure}'
        raise WhichkError(cause, "rank its logs, or leave --metric and --k out")
    rows = stored_rows(registry.root / registry.files[id_], claim)
    return measure.system(id_, outcomes.counts, rows)


def gap_between(registry: Registry, first: str, second: str) -> Difference | None:
    """The test of the gap between two results, if both give their number of tasks."""
    a, b = system_of(registry, first), system_of(registry, second)
    left, right = registry.get(first).subject, registry.get(second).subject
    if not (a and b and left and right):
        return None
    # Task 7 of one benchmark or domain has nothing to do with task 7 of another.
    places = zip(left.scale[:3], right.scale[:3], strict=True)
    if any(None not in pair and pair[0] != pair[1] for pair in places):
        a = replace(a, rows={})
    return difference(a, b, kept_counts(registry, first, [second]).get(second))


def circumstances_compared(a: Subject, b: Subject) -> Iterator[comparison.ItemComparison]:
    """What lies outside the checklist and may also explain a gap, where either claim states it."""
    left, right = circumstances(a), circumstances(b)
    for name, (key, words) in left.items():
        other_key, other_words = right[name]
        if key is None or other_key is None:
            if key is not None or other_key is not None or name == "models":
                yield comparison.ItemComparison(name, name, "cannot tell", words, other_words)
        else:
            same = key == other_key
            yield comparison.ItemComparison(
                name, name, "same" if same else "different", words, other_words
            )


def circumstances(subject: Subject) -> dict[str, tuple[object, str]]:
    """Each fact in the form in which it is compared, and in words."""
    result = subject.result
    facts: dict[str, tuple[object, str]] = {
        "benchmark": (subject.benchmark.id, subject.benchmark.title),
        "version": (subject.scale.version, subject.version or describe(result.benchmark_version)),
        "models": (
            subject.model_ids or None,
            joined(result.model_names or [model.title for model in subject.models])
            or describe(result.models),
        ),
    }
    for name in ("variant", "attempts", "errors", "user_simulator", "limits", "partial_credit"):
        words = describe(fact := getattr(subject if name == "variant" else result, name))
        facts[name] = (None if known(fact) is None else slug(words), words)
    return facts
