"""The reader's three questions: is it described, does it add up, and has anyone else run it?"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from whichk.rules.independence import Counterpart
from whichk.rules.neighbours import Neighbours
from whichk.rules.recompute import OutcomesCheck
from whichk.rules.reproducibility import by_replication
from whichk.rules.subject import Subject
from whichk.rules.wording import short_figure
from whichk.schema.claim import Claim
from whichk.schema.fields import known
from whichk.schema.problems import joined, plural
from whichk.schema.rubric import RUBRIC

ITEM_WORDS = {
    "k": "metric",
    "n": "repeats",
    "scaffold": "scaffold",
    "sampling": "sampling",
    "subset": "tasks",
    "evaluator": "evaluator",
}
"""Each of the six items in one word."""

_WHOLE = {"k": "the metric and k", "sampling": "the sampling settings"}
_GAPS = {"undisclosed": "Missing from the sources", "unchecked": "Not yet read"}
_MOST_NAMED = 3


class Answer(NamedTuple):
    """The answer to one question."""

    question: str
    status: Literal["yes", "partly", "no", "differs", "unknown"]
    short: str
    detail: str


def described(subject: Subject) -> Answer:
    """How much of the set-up is on record, naming what is missing and what is unread."""
    question, score = "Is it described?", subject.score
    gaps = [
        f"{words}: {joined(named)}."
        for status, words in _GAPS.items()
        if (named := _halves(subject, status))
    ]
    no_model = [] if subject.models else ["No model is on record."]
    if not gaps:
        whole = "Metric, repeats, scaffold, sampling, tasks and evaluator are all stated."
        return Answer(question, "yes", "All six items", " ".join([whole, *no_model]))
    stated = sum(status == "disclosed" for status in score.items.values())
    short, detail = f"{stated} of 6 items in full", " ".join([*gaps, *no_model])
    if score.completeness_max == 100:
        return Answer(question, "unknown", f"{stated} of 6 items so far", detail)
    return Answer(question, "partly" if score.completeness else "no", short, detail)


def _halves(subject: Subject, status: str) -> list[str]:
    """The halves with this status. An item that has it throughout is named once."""
    named = []
    for item in RUBRIC:
        halves = [h for h in item.halves if subject.score.facts[f"{item.name}.{h.name}"] == status]
        if halves:
            named.append((len(halves) == 2 and _WHOLE.get(item.name)) or halves[0].label)
    return named


def adds_up(claim: Claim, subject: Subject, check: OutcomesCheck) -> Answer:
    """Whether per-task results give the figure, and whose they are."""
    question, outcomes = "Does it add up?", subject.result.outcomes
    if outcomes is None:
        logs = known(subject.result.logs)
        why = "The source points to logs, which have not been checked here."
        why = why if logs else "Without them, the arithmetic cannot be checked."
        return Answer(question, "unknown", "No per-task results on record", why)
    source = next((source for source in claim.sources if source.id == outcomes.source), None)
    if source:
        publisher = f" ({source.publisher})" if source.publisher else ""
        whose = f"The results are from “{source.title or source.url or source.id}”{publisher}."
    else:
        whose = "Who published the results is not on record."
    detail = f"{check.reason} {whose}"
    match check.verdict:
        case "agrees":
            return Answer(question, "yes", "Matches per-task results", detail)
        case "close":
            return Answer(question, "partly", "Close to per-task results", detail)
        case "disagrees":
            return Answer(question, "differs", "Differs from per-task results", detail)
    return Answer(question, "unknown", "Cannot be checked", detail)


def run_by_others(subject: Subject, neighbours: Neighbours) -> Answer:
    """What others got. Only a rerun that an editor marked as like for like confirms a figure."""
    question, runs = "Has anyone else run it?", neighbours.independent
    makers = neighbours.makers
    maker = (
        f"The maker, {makers[0].party.name}, reports {_span(makers)}.{_differences(makers)}"
        if makers
        else ""
    )
    if decided := by_replication(subject, neighbours.replications):
        verdict, rerun = decided
        got = f"A like-for-like rerun got {short_figure(rerun.subject.result.value)}"
        among = f" All independent runs listed: {_span(runs)}." if len(runs) > 1 else ""
        if verdict == "reproduced":
            return Answer(question, "yes", f"Confirmed by {rerun.party.name}", f"{got}.{among}")
        short = f"A rerun by {rerun.party.name} differs"
        return Answer(question, "differs", short, f"{got}, a gap beyond noise.{among}")
    if runs:
        count = neighbours.independent_count
        short = f"{plural(len(runs), 'independent run')} got {_span(runs)}"
        more = f" {count - len(runs):,} more are not listed." if count > len(runs) else ""
        detail = f"From {_names(runs)}.{_differences(runs)}{more} {maker}"
        return Answer(question, "partly", short, detail.strip())
    if makers:
        return Answer(question, "partly", "Only the maker", maker)
    if nearby := neighbours.nearby:
        got = f"With another effort, limit or metric, {_names(nearby)} got {_span(nearby)}."
        return Answer(question, "unknown", "Only at other settings", got)
    why = "No run of the same model, tasks and variant is known here to be another party's."
    return Answer(question, "unknown", "Nobody on record", why)


def in_words(run: Counterpart) -> str:
    """How one run's set-up compares with the claim's."""
    parts = [
        f"{words} {joined([ITEM_WORDS[name] for name in names])}."
        for words, names in (("Differs in", run.differs), ("Cannot tell for", run.cannot_tell))
        if names
    ]
    return " ".join(parts) or "The same on all six items."


def _span(runs: Sequence[Counterpart]) -> str:
    high, low = (short_figure(run.subject.result.value) for run in (runs[0], runs[-1]))
    return high if high == low else f"{low} to {high}"


def _names(runs: Sequence[Counterpart]) -> str:
    names = list(dict.fromkeys(run.party.name for run in runs))
    rest = [plural(len(names) - _MOST_NAMED, "other")] if len(names) > _MOST_NAMED else []
    return joined([*names[:_MOST_NAMED], *rest])


def _differences(runs: Sequence[Counterpart]) -> str:
    """A sentence, with a space before it, on how these set-ups differ from the claim's."""
    differs = [ITEM_WORDS[name] for name in ITEM_WORDS if any(name in r.differs for r in runs)]
    in_doubt = any(run.cannot_tell for run in runs)
    if differs:
        alike = len({run.differs for run in runs}) == 1
        more = ", and may in more" if in_doubt else ""
        return f" {'The' if alike else 'Some'} set-ups differ in {joined(differs)}{more}."
    if in_doubt:
        return " Whether the set-ups are the same cannot be told."
    return " The six items are the same."
