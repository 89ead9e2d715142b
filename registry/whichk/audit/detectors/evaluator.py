"""What graded the answers. A verifier or reward model that picks among attempts is not that."""

import re

from whichk.audit.context import known
from whichk.audit.context.names import is_coined, models
from whichk.audit.context.sentences import Sentence
from whichk.audit.detectors.cues import Care, Detector, Said, Unnamed, Values
from whichk.audit.detectors.hits import Hit
from whichk.audit.detectors.wording import (
    AN_EXAMPLE,
    JUDGING,
    NAME_AND_VERSION,
    VERSION,
    version_in,
    version_of,
)

EVALUATOR = Detector("evaluator")

_SELECTS = (
    r"\b(?:select|choos|chose|pick|re-?rank|rank|filter)\w*\b(?! of)|best[- @](?:of|[kn0-9])"
    r"|\brewards?\b|candidates?\b|self-(?:generated|verif|reflect)|feedback"
)
_NOT_A_PASS_RATE = r"win[- ]rates?|pairwise|\belo\b"
_DATED = re.compile(r"20[0-9]{2}-?[01][0-9]-?[0-3][0-9]|(?<=-)[01][0-9][0-3][0-9]\b")
_GRADING = (
    r"evaluat|grad(?:e|ing)|scor(?:e|ing)|\bcorrect|success|resolved|solved|accuracy"
    r"|pass(?:es|ed)?\b"
    r"|judg|verif|check|metric|pars(?:e|ing)|extract|execut"
)
_WELL_KNOWN = known.GRADER_STEMS, rf"(?<![\w-])(?:{known.GRADERS})(?![a-z])"
_TOOL = (
    r"(?:(?:evaluation|eval|grading|scoring|test) "
    r"(?:harness|scripts?|code|codebase|server|toolkit|pipeline|framework|suite|library"
    r"|docker|containers?|tools?|package)|(?:codebase|code|scripts?|toolkit)(?= for evaluation)"
    r"|harness|grader|scorer|evaluator|checker)"
)
_UNDER_TEST = re.compile(r"\b(?:evaluate|test|prompt|ask|compare|instruct|allow)(?:ed)? $")
_SAME_AS = r"\b(?:us(?:e|es|ed|ing)|with|via|by|through|follow\w*|adopt\w*|ran|run) (?:the |an? )?$"


def _may_judge(model: re.Match[str], hit: Hit) -> bool:
    """Whether a model beside words of judging is not the one under test."""
    text = hit.sentence.lowered
    if model.start() < hit.span[0] and hit[0].endswith((" by", " with", " using")):
        return False
    tested = re.match(r" (?:is|are|was|were) (?:evaluated|tested|scored)", text[model.end() :])
    return not (tested or _UNDER_TEST.search(text, 0, model.start()))


def _of_another_score(sentence: Sentence, hit: Hit) -> bool:
    """Whether it is of win rates or the like. One such benchmark in a long list does not say so."""
    named = hit.manuscript.mentions(sentence.text)
    mostly = named and 2 * sum(each.has_no_pass_rate for each in named) >= len(named)
    return bool(mostly or re.search(_NOT_A_PASS_RATE, sentence.lowered))


def _grades(hit: Hit) -> bool:
    return not (hit.beside(_SELECTS) or _of_another_score(hit.sentence, hit))


@EVALUATOR.cue("(version ", rf"\bgraded by {NAME_AND_VERSION}", weight=5)
def as_advised(hit: Hit) -> Values:
    """Answers were graded by Foo (version 1.2), whatever Foo is called."""
    return {"evaluator": hit.written("name"), "evaluator_version": hit.written("version")}


@EVALUATOR.cue(*_WELL_KNOWN, weight=3)
def well_known(hit: Hit) -> Values | None:
    """A harness in common use, unless only its prompts or data were borrowed."""
    borrowed = hit.preceded(r"(?:prompts?|templates?|data) (?:\w+ )?(?:from|of|in|by) (?:the )?$")
    borrowed = borrowed or hit.preceded(r"(?:https?://|github\.com/)\S*$")
    if borrowed or hit.followed(" prompt") or hit.beside(r"\breward") or hit.preceded(AN_EXAMPLE):
        return None
    if hit[0] == "harbor" and not (
        hit.profile.agentic and hit.manuscript.having("terminal", "harness")
    ):
        return None
    if hit[0] == "helm" and hit.written() != "HELM":
        return None
    return {"evaluator": hit.written(), "evaluator_version": version_of(hit)}


@EVALUATOR.cue(*_WELL_KNOWN, weight=2, care=Care.LEAST)
def requirement(hit: Hit) -> Values | None:
    """The same with its version, among the things that a run needs."""
    return well_known(hit) if version_of(hit) else None


@EVALUATOR.cue(
    "harness|grader|scorer|evaluator|evaluation |eval |grading |scoring |checker|for evaluation",
    rf"\b{_TOOL}\b",
    weight=2,
)
def by_role(hit: Hit) -> Values | None:
    """The official SWE-bench harness; Foo's grader (v1.2)."""
    words = hit.preceded(
        r"(?:(?!(?:the|an?|our|this|its|with|by|using|via|use[sd]?|and|of|in|on"
        r"|to) )\b[\w.+'-]+ ){1,4}$"
    )
    if not words:
        return None
    name = hit.sentence.text[words.start() : hit.span[1]]
    benchmarks = hit.manuscript.mentions(name)
    other_use = hit.beside("reward") or _of_another_score(hit.sentence, hit)
    if not (_grades(hit) or (benchmarks and not other_use)):
        return None
    if official := re.search("official|original|internal|in-house", name, re.IGNORECASE):
        name = name[official.start() :]
    elif benchmarks:
        name = name[benchmarks[0].start :]
    version, agent = version_of(hit), re.search(rf"(?:{known.SCAFFOLDS})\b|agent", name.lower())
    if benchmarks and version and re.fullmatch(r"[1-4]\.[01]", version):
        version = None  # the edition of the tasks
    used = re.search(_SAME_AS, hit.sentence.lowered[: words.start()])
    named = used and hit[0] != "harness" and (is_coined(name.split()[0]) or name[0].isupper())
    pinned = version and hit[0] != "harness"
    owned = official or benchmarks or named or pinned
    return {"evaluator": name, "evaluator_version": version} if owned and not agent else None


@EVALUATOR.cue(
    "harness|grader|scorer|evaluator|graded|scored|grading|scoring",
    r"(?:\b(?:(?:eval(?:uation)?|grading|test) harness|grader|scorer|evaluator"
    r"|(?:graded|scored) (?:by|with|using)(?: the)?)"
    r"|(?:^|\| )(?:harness|grading|scoring)(?= ?[:|]))"
    rf"(?: version)?(?P<mark>[:| ]+)(?:\(?{VERSION}|(?P<name>[a-z][\w-]++))",
    weight=2,
)
def introduced(hit: Hit) -> Values | None:
    """Graded with foo-check v2.1; "Grader: commit 3fa9c1e"; "Harness: Foo"."""
    name = hit.written("name")
    version = version_of(hit) if name else version_in(hit.match)
    if not _grades(hit) or models(name) or hit.sentence.rivals or hit.manuscript.mentions(name):
        return None
    if re.search(known.SCAFFOLDS, hit.sentence.lowered[hit.span[0] : hit.span[1] + 10]):
        return None
    if not name:
        a_score = hit["dotted"].count(".") == 1
        return None if a_score else {"evaluator": Unnamed.GRADER, "evaluator_version": version}
    verb = hit[0].startswith(("graded", "scored"))
    named = version or ((verb or ":" in hit["mark"]) and is_coined(name))
    return {"evaluator": name, "evaluator_version": version} if named else None


@EVALUATOR.cue(
    "judg|grade|grading|autorater|evaluator|ed by|ed using|answer|correctness",
    r"\b(?:(?:llm|model)[- ](?:as[- ](?:an?[- ])?)?(?:based )?(?:judge|grader|evaluator)s?"
    r"|judge (?:model|llm|prompt)|as (?:the |an? |our )?(?:\w+ )?(?:judge|grader|evaluator)s?"
    r"|(?:judged|graded) (?:by|with|using)|(?:judge|grader)(?= ?[:|(]| is )|autorater"
    r"|answer (?:evaluation|checking)|(?<=[0-9o] )(?:judge|grader))\b"
    r"|\b(?:answer|response|output|prediction|correctness)s? (?:is|are|was|were) (?:\w+ )?"
    rf"(?:evaluated|scored|assessed|verified|checked) (?:by|using)|{JUDGING}",
    weight=2,
)
def judge(hit: Hit) -> Values | None:
    """A judge model. Only a dated one is pinned."""
    sentence, (start, end) = hit.sentence, hit.span
    if not _grades(hit) or any(_of_another_score(s, hit) for s in sentence.earlier(1)):
        return None
    named = [model for model in models(sentence.text) if _may_judge(model, hit)]
    near = [(max(m.start() - end, start - m.end()), m) for m in named]
    distance, model = min(near, key=lambda pair: pair[0], default=(0, None))
    if model is None or distance > 30:
        of_answers = hit.beside(r"answer|response|correct|accuracy|scor|output|grad|evaluat")
        a_model = re.search("llm|model|rater", hit[0]) or (
            hit.preceded(r"\b(?:use|employ)\w* an? (?:\w+ )?llm $|(?:judge|verifier) llm $")
            or hit.followed(r" an? (?:\w+ )?llm")
        )
        return {"evaluator": Unnamed.JUDGE} if of_answers and a_model else None
    dated = _DATED.search(sentence.text, model.start(), model.end() + 14)
    return {"evaluator": model[0], "evaluator_version": dated and dated[0]}


@EVALUATOR.cue(
    "tests|test case|test suite|exact|string|fuzzy| state|-state|symbolic|sympy|regex|regular expr"
    "|rule-based|deterministic|execution|lean|human grader|human judge|verifier|programmatic"
    "|automated|manual|pytest",
    r"\b(?:(?:hidden|held-out|unit|private|ground-truth|official|acceptance|executable|standard"
    r"|fail[-_]to[-_]pass|f2p|benchmark's|real \S+)[- ]test(?:s| cases| suites?)"
    r"|(?:pass(?:es|ing)?|against|satisf\w+) (?:all|the) (?:[\w-]+ ){0,3}test(?:s| cases)"
    r"|exact(?:[- ]string)?[- ]match(?:ing|es)?|(?:string|fuzzy)[- ]match(?:ing)?"
    r"|(?:database|db|final|end|environment|goal|system)[- ]state"
    r"|symbolic (?:equivalence|comparison)"
    r"|sympy|regexe?s?|regular expressions?|execution accuracy"
    r"|lean ?4? (?:compiler|kernel|verifier)"
    r"|(?:rule-based|deterministic|programmatic|execution-based|automated) (?:\w+ )?"
    r"(?:scor|grad|check|verif|evaluat|match)\w+"
    r"|(?:task|benchmark)(?:'s)? (?:own )?verifiers?|human (?:graders|judges)"
    r"|manually (?:graded|scored)|manual grading|pytest (?:scripts?|suites?))\b",
)
def method(hit: Hit) -> Values | None:
    """A way of grading, with no harness named."""
    grading = hit.preceded(_GRADING, 200) or hit.followed(f".*?(?:{_GRADING})")
    grading = (
        grading or re.search("exact|accuracy|scor|grad|evaluat", hit[0]) or hit.beside("answer")
    )
    its_own_check = hit.preceded(
        r"\b(?:agents?|tools?) (?:\w+ ){0,2}(?:runs?|requires?|supports?|writes?) (?:\w+ )?$"
    )
    made = hit.preceded(rf"(?:generat|writ|creat|synthesi)\w* (?:\w+ ){{0,2}}$|{AN_EXAMPLE}")
    repository = hit[0] == "sympy" and hit.profile.agentic
    other_use = (
        made
        or its_own_check
        or repository
        or hit.beside("contaminat|duplicat")
        or hit.sentence.rivals
    )
    return {"evaluator": hit[0]} if grading and not other_use and _grades(hit) else None


@EVALUATOR.cue(
    "compar|match|check|running|executing",
    r"\b(?:(?:compar|match|check)\w* (?:\w+ ){0,4}?(?:with|to|against) "
    r"(?:the )?(?:ground[- ]truth|gold"
    r"|reference)|by (?:running|executing) (?:\w+ ){0,3}?test(?:s| cases| suite))",
    weight=0,
)
def procedure(hit: Hit) -> Said | None:
    """A way of grading that is told, not named."""
    name = Unnamed.TESTS if hit[0].startswith("by") else Unnamed.COMPARISON
    return Said({"evaluator": name}) if hit.beside(_GRADING) and _grades(hit) else None


@EVALUATOR.cue(
    " if | when | iff ",
    r"\b(?:(?:is|are|as) (?:considered |counted as |deemed |marked (?:as )?|scored (?:as )?"
    r"|judged )?"
    r"[`'\"]*(?:solved|correct|successful|a success|resolved|passed|a pass)[`'\"]*|succeeds)"
    r" (?:only )?(?:if|when|iff)\b",
    weight=0,
)
def criterion(hit: Hit) -> Said | None:
    """A task is solved when …"""
    return Said({"evaluator": Unnamed.CRITERION}, varies=True) if _grades(hit) else None
