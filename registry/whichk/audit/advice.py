"""The sentences that an author is asked to add. Filled in, each is one that the rules accept."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from whichk.audit.context.sentences import LONGEST
from whichk.audit.detectors.cues import DESCRIPTIONS
from whichk.schema.problems import joined
from whichk.schema.rubric import is_exact

OPTIONAL = {
    "cost": (
        "Cost",
        "For evaluation, we used [N] input and [N] output tokens ($[X] at [provider]'s prices "
        "as of [date]), and it took [N] hours.",
    ),
    "failures": (
        "Failures",
        "In the evaluation, of [N] failed tries, [N] were [category] and [N] were [category].",
    ),
    "errors": (
        "Errored runs",
        "In the evaluation, [N] tries ended in a timeout or an error, and were "
        "[counted as failures | dropped].",
    ),
    "uncertainty": (
        "Uncertainty",
        "We report a 95% confidence interval, over [tasks | runs], of [low] to [high].",
    ),
    "contamination": (
        "Contamination",
        "For evaluation, we checked for contamination by [method], and found [N] tasks affected.",
    ),
    "logs": ("Logs", "For evaluation, the logs of each task are available at [address]."),
}
"""The title of each optional item, and its sentence."""

_CLAUSES = {
    "k": "we report {metric} with k = {k}",
    "n": "each task was run {count} times, and we report the {combined}",
    "scaffold": "the model ran in {name} (version {version})",
    "sampling": "we sampled at temperature {temperature}",
    "subset": "we used {tasks} tasks of the {name} split",
    "evaluator": "answers were graded by {name} (version {version})",
}
_A_NAME = "[^,;]+"
_NO_SCAFFOLD = "had no scaffold"
_BLANKS = {
    "k": {"metric": "[pass@k | pass^k | best-of-k | majority@k]", "k": "[tries per task]"},
    "n": {"count": "[N]", "combined": "[mean | best]"},
    "scaffold": {"name": "[scaffold]", "version": "[release or commit]"},
    "sampling": {"temperature": "[T]"},
    "subset": {"name": "[name, or full]", "tasks": "[N]"},
    "evaluator": {"name": "[grader or judge model]", "version": "[release, commit or date]"},
}


def advice(item: str, facts: Mapping[str, Any], benchmarks: Sequence[str] = ()) -> str:
    """The sentence that completes an item, with what is already stated filled in.

    It says that it is about the evaluation, so that it counts in whichever section it is put.
    """
    exact = {
        name: fact
        for name, fact in facts.items()
        if is_exact(name, fact) and fact not in DESCRIPTIONS
    }
    clause = _CLAUSES[item].format_map(_BLANKS[item] | exact)
    if item == "scaffold" and not facts:
        clause = f"the model [{_NO_SCAFFOLD} | {clause.removeprefix('the model ')}]"
    places = (f" on {joined(names)}" for names in _in_lists(benchmarks)) if benchmarks else [""]
    return " ".join(f"For evaluation{place}, {clause}." for place in places)


def listable(benchmark: str) -> str:
    """A name without the full stop of an abbreviation, which would end the sentence."""
    return re.sub(r"\.(?= |$)", "", benchmark)


def _in_lists(benchmarks: Sequence[str]) -> list[list[str]]:
    """The names in lists that are short enough for a sentence to be read whole."""
    lists: list[list[str]] = [[]]
    for name in map(listable, benchmarks):
        if lists[-1] and len(joined([*lists[-1], name])) > LONGEST // 2:
            lists.append([])
        lists[-1].append(name)
    return lists


def benchmarks_of(item: str, sentence: str) -> str | None:
    """The list of benchmarks in a sentence of the form of an item's advice; None for any other."""
    fields = {name: _A_NAME if name == "name" else r"\S+" for name in _BLANKS[item]}
    clause = re.sub(r"[()]", r"\\\g<0>", _CLAUSES[item]).format_map(fields)
    either = f"{clause}|the model {_NO_SCAFFOLD}" if item == "scaffold" else clause
    opening = r"(?:For evaluation(?: on (.+?))?, |(?:For|On) (.+?),? )"
    if "version" in fields:  # a pinned name is plain enough without that opening
        opening = rf"(?:{opening}|([^,;]+?) (?=answers))?"
    match = re.fullmatch(rf"{opening}(?:{either})\.", sentence, re.IGNORECASE)
    return match and next(filter(None, match.groups()), "")
