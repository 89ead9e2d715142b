"""The questions of `whichk new` and of the site's form, and how the answers become a claim."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from whichk.intake.dotted import assign, item_at
from whichk.intake.typed import FLAG_NAMES, Typed, contradictions, typed_facts, typed_fields
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.disclosure import Metric, Unit
from whichk.schema.explain import Fault
from whichk.schema.facts import Fact, Facts, fact_of, flat_name, path_of
from whichk.schema.fields import UNDISCLOSED, listed
from whichk.schema.metrics import read_metric
from whichk.schema.problems import WhichkError
from whichk.schema.provenance import SourceKind
from whichk.schema.records import examine, from_data

Answers = Mapping[str, str]
"""What the editor typed, by the name of the question."""

Pairs = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Question:
    """One thing to ask. Its name is also its flag."""

    name: str
    prompt: str
    choices: tuple[str, ...] = ()
    follows: str | None = None
    """The question that opens its item. Unless that gets a value, this one is not asked."""

    @property
    def fact(self) -> str | None:
        """The fact that it asks for, unless it is about the source."""
        return FLAG_NAMES.get(self.name) or flat_name(self.name)


QUESTIONS = (
    Question("benchmark", "Benchmark"),
    Question("value", "Figure as printed (42.0%, 344/489)"),
    Question("model", "Model (commas between several)"),
    Question("metric", "Metric, such as pass@1", get_args(Metric)),
    Question("k", "k, the tries that the metric is about", follows="metric"),
    Question("n", "n, the number of repeats"),
    Question("n-unit", "What n counts", get_args(Unit), follows="n"),
    Question("combined", "Repeats combined by", ("mean", "best"), "n"),
    Question("scaffold", "Scaffold (none for direct prompting)"),
    Question("scaffold-version", "Scaffold's version", (), "scaffold"),
    Question("temperature", "Temperature, or provider-default"),
    Question("sampling", "Any other decoding setting"),
    Question("subset", "Subset"),
    Question("tasks", "Number of tasks, or all"),
    Question("evaluator", "Evaluator"),
    Question("evaluator-version", "Evaluator's version", (), "evaluator"),
    Question("run-by", "Run by", ("first-party", "third-party")),
    Question("source", "Source (its address or title)"),
    Question("source-title", "The title of a source that has an address", (), "source"),
    Question("source-kind", "Kind of source", get_args(SourceKind), "source"),
)
REQUIRED = ("benchmark", "value")


def option_for(name: str) -> tuple[str, ...]:
    """How `whichk new` is given a fact, a question's answer, or the place `at.ITEM`."""
    if name.startswith("at."):
        return "--at", name.removeprefix("at.")
    asked = (each.name for each in QUESTIONS if name == (each.fact or each.name))
    return (f"--{flag}",) if (flag := next(asked, None)) else ("--set", name)


def is_needed(question: Question, answers: Answers, catalogue: Catalogue) -> bool:
    """Whether the answers so far leave this question open."""
    opener = answers.get(question.follows or "", "")
    if question.name in answers or (question.follows and opener in ("", UNDISCLOSED)):
        return False
    match question.name:
        case "k":
            return len(read_metric(opener) or {}) < 2
        case "n":
            return "n" not in (read_metric(answers.get("metric", "")) or {})
        case "combined":
            return opener != "1"
        case "scaffold-version":
            return opener.lower() != "none"
        case "sampling":
            return answers.get("temperature") == UNDISCLOSED
        case "source-title":
            return False
        case "subset":
            named = catalogue.find(answers.get("benchmark", ""))
            return not (named and named.subset)
    return True


def fault_in(name: str, answers: Answers, catalogue: Catalogue) -> Fault | None:
    """What is wrong with the answer to one question, given that the earlier ones were sound."""
    sound = {"benchmark": "any", "value": "0%", **answers}
    if name in REQUIRED and answers[name] in ("", UNDISCLOSED):
        return Fault((), f"a result needs its {name}", "give it, or stop with Ctrl-C")
    if cause := contradiction_in(answers, (), catalogue):
        return Fault((), cause, "give another answer, or skip it")
    return next(iter(examine(Claim, drafted({}, sound, catalogue))[1]), None)


def drafted(data: dict[str, Any], answers: Answers, catalogue: Catalogue) -> dict[str, Any]:
    """A claim's data with the answers put in."""
    answers = {name: answer for name, answer in answers.items() if answer}
    cited = _source(answers)
    if cited:
        data["sources"] = data.get("sources") or [{"id": "source", "kind": "web"}]
        data["sources"][0] |= cited
    if facts := _facts(answers, catalogue):
        facts.result(data["sources"][0]["id"] if cited else None, data.setdefault("result", {}))
    return data


def _typed(answers: Answers) -> list[Typed]:
    given = ((each, answers.get(each.name)) for each in QUESTIONS)
    return [Typed(f"--{each.name}", each.fact, text) for each, text in given if each.fact and text]


def _source(answers: Answers) -> dict[str, str]:
    address = answers.get("source", "")
    fields = {"title": answers.get("source-title"), "kind": answers.get("source-kind")}
    fields["url" if "://" in address or fields["title"] else "title"] = address
    return {key: text for key, text in fields.items() if text and text != UNDISCLOSED}


def _facts(answers: Answers, catalogue: Catalogue) -> Facts:
    facts = Facts()
    for question in reversed(QUESTIONS):  # --k and --subset say more than the names before them
        answer, name = answers.get(question.name), question.fact
        if answer is None or name is None:
            continue
        followers = [other.name for other in QUESTIONS if other.follows == question.name]
        followers += ["temperature"] * (name == "sampling")
        if answer == UNDISCLOSED and followers and answers.keys().isdisjoint(followers):
            facts[".".join(path_of(name)[:-1])] = Fact(UNDISCLOSED)
        elif name == "benchmark":
            benchmark, subset, version = catalogue.place(answer)
            facts.state(benchmark=benchmark, subset=subset, benchmark_version=version)
        elif name == "models" and answer != UNDISCLOSED:
            facts.state(models=[model.strip() for model in answer.split(",")])
        else:
            facts.state(**typed_facts(name, answer))
    if facts.value("metric") == "cover@tau" and "k" in facts:
        facts["tau"] = facts.pop("k")
    return facts


def contradiction_in(answers: Answers, fields: Pairs, catalogue: Catalogue) -> str | None:
    """The first pair among the answers and further fields that cannot both hold."""
    more = [Typed(path, flat_name(path) or path, text) for path, text in fields]
    return next(contradictions([*_typed(answers), *more], catalogue), None)


def answered(
    data: dict[str, Any], answers: Answers, fields: Pairs, places: Pairs, catalogue: Catalogue
) -> Claim:
    """A claim from the answers, any further fields, and the place of each item in the source."""
    data = drafted(data, answers, catalogue)
    for field, typed in fields:
        if typed and (name := flat_name(field)):
            item_at(data.setdefault("result", {}), path_of(name)[:-1])
        for path, text in typed_fields(field, typed).items():
            assign(data, path, text)
    for item, place in places:
        _locate(data, item, place)
    return from_data(Claim, data)


def _locate(data: dict[str, Any], name: str, place: str) -> None:
    if not data.get("sources"):
        raise WhichkError(f'"{place}" is a place in no source', "give the source too")
    if fact_of(data.get("result", {}), f"disclosure.{name}") is None:
        raise WhichkError(f'"{place}" is the place of no fact', "give what is stated there too")
    item = item_at(data["result"], ("disclosure", name))
    first, *rest = listed(item.get("evidence") or {"source": data["sources"][0]["id"]})
    item["evidence"] = [first | {"at": place}, *rest]
