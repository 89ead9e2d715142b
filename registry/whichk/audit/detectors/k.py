"""The metric, and how many attempts count. A bare "accuracy" says neither."""

import re

from whichk.audit.context.phrases import OURSELVES
from whichk.audit.context.scope import cites_only
from whichk.audit.detectors.cues import Care, Detector, Said, Values
from whichk.audit.detectors.hits import Hit
from whichk.audit.detectors.wording import (
    AN_EXAMPLE,
    AUXILIARY,
    COUNT,
    number,
)
from whichk.audit.english import ONE_TRY_EACH, TRY
from whichk.schema.metrics import NOTATION, read_notation

K = Detector("k")

ONE_TRY = {"metric": "pass@k", "k": 1}
_EQUALS = r" ?(?:=|∈|in) ?[{\[]?([1-9][0-9]{0,4})\b"
_GIVEN = rf"\b[nk]{_EQUALS}"
_ONLY_K = r",? (?:with |at |for |where |\()k ?= ?([1-9][0-9]{0,4})(?:\)|\.?$|\. |;)"


def metric_of(notation: re.Match[str]) -> Values:
    """What a match of `NOTATION` says. A mean over tries, as avg@32, is a one-try figure."""
    facts = read_notation(notation)
    return {"metric": facts["metric"], "k": int(facts["k"]) if "k" in facts else None}


def _in_passing(hit: Hit) -> bool:
    """Whether a technique is only spoken of, or is that of a baseline."""
    of_the_field = hit.sentence.section.is_introductory or cites_only(hit.sentence)
    opening = of_the_field and not hit.beside(f"{OURSELVES}|%|report|evaluat")
    scored = hit.profile.system and hit.beside("%")
    of_another = scored and not (hit.profile.is_own(hit.sentence.text) or hit.beside(OURSELVES))
    return bool(opening or of_another or hit.preceded(AN_EXAMPLE) or hit.of_a_baseline)


def _is_anothers(hit: Hit) -> bool:
    """Whether a notation stands with a rival's figure, or in the label of a rival's row."""
    if hit.sentence.rivals:
        return hit.of_a_baseline and not hit.preceded(r"\|", 200) and not hit.benchmarks
    cited = hit.followed(r" (?:\[[\w, ]+\]|\([^()]*[0-9]{4}\))")
    of_the_authors = hit.profile.is_own(hit.sentence.text) or hit.preceded(OURSELVES, 300)
    if cited and not of_the_authors and hit.preceded(r"%|^(?:while|although)", 100):
        return True
    rival = r"(?:compared (?:to|with)|\bvs\b|versus|whereas|baseline|the leader)[^;,]{0,50}"
    return bool(hit.preceded(rf"{rival}[0-9]%? ?(?:\(|at |with )?$") and hit.beside(r"%.*%"))


@K.cue("@|^|-at-|_at_", NOTATION.pattern, weight=3, care=Care.LENIENT)
def notation(hit: Hit) -> Values | Said | None:
    """pass@1, pass^4, cons@64; or pass@k with its k given beside it."""
    if hit.sentence.kind != "row" and hit.beside(r"(?:[0-9.]+ ){5}"):
        return None  # the label of a plot's axis
    if hit["name"] != "pass" and hit.beside("retriev|locali[sz]ation|recall"):
        return None  # a share of the top k of a ranking
    facts = metric_of(hit.match)
    if facts["k"] != 1 and _is_anothers(hit):
        return None
    if facts["k"] is None and (only := hit.followed(_ONLY_K)):
        return facts | {"k": int(only[1])}
    if facts["k"] is None and (given := _given(hit)):
        return Said(facts | {"k": given}, -1, varies=True)
    return facts


def _given(hit: Hit) -> int | None:
    """The value of a notation's k, from its sentence or the next one of the paragraph."""
    sentence = hit.sentence
    following = hit.manuscript.sentences[sentence.index + 1 : sentence.index + 2]
    text = " ".join(s.lowered for s in (sentence, *following) if s.passage is sentence.passage)
    given = re.search(rf"\b(?<!top-){hit['k']}{_EQUALS}", text)
    return int(given[1]) if given else None


@K.cue(
    "best-|best of|best out",
    rf"\bbest[- ](?:out )?of[- ](?:(?P<k>[1-9][0-9]{{0,4}}\b|{COUNT})|[nk]\b)",
    weight=2,
)
def best_of(hit: Hit) -> Said | None:
    """Best-of-8. The best of several whole runs is a matter of n."""
    if hit.followed(r" (?:\w+ )?(?:runs|seeds|checkpoints|models|prompts)") or _in_passing(hit):
        return None
    given = hit["k"] or ((near := hit.beside(_GIVEN)) and near[1])
    facts = {"metric": "best-of-k", "k": number(given) if given else None}
    return Said(facts, varies=bool(hit.preceded(r"\bexcept\b")))


@K.cue("majority|self-consistency", r"\bmajority[- ](?:vot\w+|answer)|\bself-consistency", weight=2)
def majority(hit: Hit) -> Values | None:
    """A vote among the model's answers. One among judges is not k."""
    if hit.beside(rf"{AUXILIARY}|\b(?:raters|annotat|experts|reviewers|label)") or _in_passing(hit):
        return None
    among = hit.beside(rf"({COUNT}) (?:\w+ ){{0,2}}(?:{TRY}|path|chain|vote)s\b|{_GIVEN}")
    return {"metric": "majority@k", "k": among and number(among[1] or among[2])}


@K.cue(
    "single|one |one-|once|first attempt|first-attempt|first try|first-try|1 attempt|1 run|1 trial"
    "|attempts per",
    rf"\b(?:(?:single|one|1|first)[- ](?:attempt|try)\b(?! to\b| at\b)|{ONE_TRY_EACH}"
    rf"|(?:sample|generate) (?:one|a single) {TRY}\b"
    r"|(?:one|single) (?:final )?(?:(?:patch|solution|answer) )?(?:to submit|is submitted"
    r"|submitted)"
    r"|submits? (?:only |exactly )?(?:one|a single) (?:final )?(?:patch|solution|answer))",
    weight=2,
)
def single_attempt(hit: Hit) -> Values | Said | None:
    """One attempt, one run per task, or one patch submitted."""
    if hit.preceded(r"(?:least|than|any) (?:a )?$") or _in_passing(hit):
        return None
    if hit.preceded(r"^an? (?:\S+ ){1,3}\w+s $"):
        return None  # "a model gives one answer per question" is said of any
    if "first" not in hit[0]:
        return ONE_TRY
    return Said(ONE_TRY, -2, varies=True) if hit.beside(r"%|\brate\b|accuracy|report") else None


@K.cue(
    "any of|least one of|if all",
    rf"\bif (?P<how>any|at least one|all)(?: of)? (?:the |its )?(?P<k>{COUNT}) (?:\w+ )?{TRY}s\b",
)
def defined(hit: Hit) -> Values:
    """A task counts if any of 5 attempts passes, or if all 4 trials do."""
    return {"metric": "pass^k" if hit["how"] == "all" else "pass@k", "k": number(hit["k"])}


@K.cue(
    "attempts|tries|retry|second attempt|second try",
    r"\b(?:(?:up to|at most|maximum of|within|allowed|given|gets?|allows?) "
    rf"(?P<k>{COUNT}) (?P<what>attempts|tries|retry|retries)|(?P<second>second) (?:attempt|try))\b",
)
def retries(hit: Hit) -> Values | None:
    """Tries in sequence. Retries of a failed request are not attempts at the task."""
    if hit.beside(
        r"\bapi\b|rate.limit|network|timeout|pars(?:e|ing)|malformed|invalid|transient|format|infra"
    ):
        return None
    if hit["second"]:
        return {"metric": "retry@k", "k": 2} if hit.beside("retry|feedback|allow|given") else None
    return {"metric": "retry@k", "k": number(hit["k"]) + hit["what"].startswith("retr")}


@K.cue(
    "averag|mean",
    rf"\b(?:average[ds]?|mean)\b(?: [\w@-]+){{0,4}}? (?:over|across|of) (?:[nk] ?= ?)?{COUNT} "
    r"(?:\w+ ){0,2}(?:samples|rollouts|responses|generations|attempts|completions"
    r"|(?:runs|trials) per)\b",
    weight=0.5,
    care=Care.WARY,
)
def mean_of_tries(hit: Hit) -> Values | None:
    """A mean pass rate over several samples is a one-try figure."""
    rated = hit.beside(r"accuracy|(?:pass|success|resol\w+|solve)[- ]rates?")
    return ONE_TRY if rated and not re.search(r"[3-9]0+ samples", hit[0]) else None
