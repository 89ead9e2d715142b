"""The form: a claim as `whichk new` would file it, with its score and caveats."""

import re
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, TypeVar

from whichk.browser import catalogue
from whichk.intake.questions import REQUIRED, answered, contradiction_in, option_for
from whichk.intake.typed import understood
from whichk.rules.assessment import Assessment, assess
from whichk.schema.claim import Claim
from whichk.schema.problems import Problem, WhichkError
from whichk.schema.records import dump_claim

T = TypeVar("T")

_STAND_INS = {"benchmark": "any", "value": "0%"}
"""Enough to score the six items before the result is given."""

_FLAG = re.compile(r'--([a-z-]+)(?= ")')
_IN_THE_FORM = {
    "whichk correct": "reword the statement too",
    "whichk list": "copy the id from that claim's address",
    "--reason": "give a reason under “Correction”",
    "--source": "choose one under “Your source”",
}
"""What to do instead, where a fix names a command or a flag."""


def draft(answers: Mapping[str, str]) -> dict[str, Any]:
    """The verdict on the answers that are sound, the fault of each other one, and the file."""
    given = {name: text for name, typed in answers.items() if (text := understood(typed))}
    # A place is that of other answers, so it comes after them.
    given = dict(sorted(given.items(), key=lambda pair: pair[0].startswith("at.")))
    claim, faults = sifted(given, _claim)
    lacking = [name for name in REQUIRED if name not in given or name in faults]
    shown = verdict(assess(claim, catalogue())) | {"faults": faults, "lacking": lacking}
    return shown | ({"caveats": None, "file": None} if lacking else {"file": dump_claim(claim)})


def sifted(
    given: Mapping[str, str], make: Callable[[Mapping[str, str]], T]
) -> tuple[T, dict[str, str]]:
    """What the answers make, less each that is refused on top of those before it, and why it is."""
    sound: dict[str, str] = {}
    made, faults = make(sound), {}
    for name, text in given.items():
        try:
            made = make(sound | {name: text})
        except WhichkError as error:
            faults[name] = told(error.problem)
        else:
            sound[name] = text
    return made, faults


def told(problem: Problem) -> str:
    """A command's message, to stand beside a control."""
    fix = next((ours for its, ours in _IN_THE_FORM.items() if its in (problem.fix or "")), None)
    cause = _FLAG.sub(lambda flag: flag[1].replace("-", " "), problem.message)
    return "; ".join(filter(None, (cause, fix or problem.fix)))


def verdict(assessment: Assessment) -> dict[str, Any]:
    """The score and the caveats, under the keys of `whichk show --format json`."""
    return {
        "completeness": assessment.completeness,
        "items": dict(assessment.items),
        "facts": dict(assessment.facts),
        "caveats": list(map(asdict, assessment.caveats)),
    }


def _claim(given: Mapping[str, str]) -> Claim:
    answers: dict[str, str] = {}
    pairs: dict[str, list[tuple[str, str]]] = {"--set": [], "--at": []}
    for name, text in (_STAND_INS | dict(given)).items():
        match option_for(name):
            case (flag, key):
                pairs[flag].append((key, text))
            case (flag,):
                answers[flag.removeprefix("--")] = text
    if cause := contradiction_in(answers, pairs["--set"], catalogue()):
        raise WhichkError(cause, "leave one of them out")
    return answered({}, answers, pairs["--set"], pairs["--at"], catalogue())
