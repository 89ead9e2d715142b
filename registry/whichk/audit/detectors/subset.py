"""Which tasks were run: a named split, and a count. A number inside a name is not a count."""

import re
from collections import Counter
from collections.abc import Iterator

from whichk.audit.context import known
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.sections import Purpose
from whichk.audit.detectors.cues import Care, Detector, Said, Values
from whichk.audit.detectors.hits import ANY_SENTENCE, Hit
from whichk.audit.detectors.wording import DIGITS, number
from whichk.audit.english import RATIO, TASK

SUBSET = Detector("subset")

_COUNTS = range(5, 200_001)
_KIND = (
    r"(?:(?!(?:of|per|for|in|on|to|and|or|the|more|fewer|additional|new|extra|other|failed|train"
    r"|training|with|from|tokens?|out|times|were|are|is|[0-9]{2,}(?![.-])"
    r"|(?:un)?resolved|solved|downstream)\b)[\w+/.-]+,? ){0,4}?"
)
_TASKS = rf"(?:{TASK}s|queries|pairs|pull requests|environments|episodes|conversations|games)\b"
_A_SET = (
    r"(?= (?:[\w-]+ ){0,2}(?:split|subset|set|sample|suite|evaluation|slice|dataset)"
    r"| (?:[\w-]+ ){0,2}[\w-]*bench)"
)
_OF_RESULTS = (
    r"evaluat|\btest(?:ed|ing)?\b|\bran\b|\bruns?\b|benchmark|split|subset|held-out|report|accuracy"
    r"|pass ?@|resol|solv|experiment|suite"
)
_ROUGHLY = (
    r"(?:s over|more than|about|around|nearly|approximately|roughly|up to|at least|[~≈>+]"
    r"|table|figure|top|additional|batch(?: size)? of|-|–) ?$"
)
_SOME_OF_THEM = (
    r"(?:(?:solv|resolv|fix|pass|fail|miss|exclud|remov|drop|skip|inspect|review|annotat|answer"
    r"|examin|analy[sz]|releas|stud[yi]|show)\w*|succe\w+ in"
    r"|correct(?:ly)?|that|%(?: \w+){0,2} \(?)"
    r" ?(?:only |just |on )?$"
)
_FOR_ANOTHER_USE = (
    r"few-shot|in-context|demonstrations|manual(?:ly)? (?:insp|anal|exam|rev|label(?:l?ed)? the)"
    r"|annotators|\btrain"
    r"|as (?:the )?(?:prompt|exemplars)|case stud|error analysis|qualitative"
)
_A_SIZE = (
    r"(?:\b(?:(?:compris|consist|contain|includ|span|cover|total|compos|collect|curat|construct"
    r"|select|sampl)\w*|has|have|are|is|with|of|on|all|across|over|uses?|first|remaining|same)"
    r"(?: the| a| these| its)?|[(:|,—–-]|^) ?(?:n ?= ?)?$"
)
_SIZE = re.compile(
    rf"(?:[^|]{{0,20}} \| (?:# ?\w+: |count: )?|(?: set)? \()(?P<count>{DIGITS})(?= \||\)|$)"
)
_ITS_TASKS = r"benchmark|suite|data ?set|corpus"
_WERE_RUN = r"\b(?:evaluat\w+|ran|run|tested|report|(?:use|sample|select)\w*)\b[^.;]{0,60}$"


def _counted(hit: Hit, tasks: int | str, weight: float = 0) -> Said:
    """A count, named after the split that it is said of or else the benchmark."""
    manuscript = hit.manuscript
    about = manuscript.about(hit.sentence, *hit.span)
    last_of_a_list = hit.preceded(r"[0-9],? and $")
    mention = about[-1 if last_of_a_list else 0] if about else manuscript.main_benchmark
    split = hit.beside(rf"\b({known.SPLITS}|held-out|evaluation)[- ](?:set|split|subset)\b")
    name = mention.name if mention else split and split[1]
    its_own = hit.beside(_ITS_TASKS) or hit.sentence.section.named(_ITS_TASKS)
    if not name and (its_own or hit.preceded(r"\b(?:all|construct\w*|created?|designed) $")):
        name = "full"  # its own benchmark, which it has not named
    listed = len({each.key for each in about}) > 1
    return Said({"subset": name, "tasks": tasks}, weight + bool(hit.benchmarks), listed)


@SUBSET.cue(
    " split",
    rf"\bwe used (?P<count>{DIGITS}) tasks of the (?P<name>[^][(),;|]{{1,40}}?) split\b",
    weight=6,
)
def as_advised(hit: Hit) -> Values:
    """We used 50 tasks of the test split, whatever the split is called."""
    return {"subset": hit.written("name"), "tasks": number(hit["count"])}


@SUBSET.cue(
    ANY_SENTENCE,
    rf"(?P<count>{DIGITS})"
    rf"(?:(?P<whole> (?:out )?of (?:the |its |all )?[0-9,]+)? {_KIND}{_TASKS}"
    rf"|-{TASK}{_A_SET})",
    care=Care.LEAST,
)
def count(hit: Hit) -> Said | None:
    """164 Python problems, or 489 of the 500, where they are the tasks run and not a part."""
    tasks, start = number(hit["count"]), hit.span[0]
    in_a_name = any(mention.start <= start < mention.end for mention in hit.benchmarks)
    if (
        (tasks not in _COUNTS and not hit["whole"])
        or in_a_name
        or re.fullmatch("20[12][0-9]", hit["count"])
    ):
        return None
    if hit.preceded(f"{_ROUGHLY}|{_SOME_OF_THEM}") or _is_something_else(hit, tasks):
        return None
    were_run = hit.preceded(_WERE_RUN, 90)
    if (
        hit["whole"]
        and (hit.beside("resol|solv|pass|correct|fail") or not hit.benchmarks)
        and not were_run
    ):
        return None
    sized = hit.preceded(rf"{_A_SIZE}|\b(?:the|a|our) $")
    of_a_benchmark = (
        hit.beside(_OF_RESULTS)
        or hit.manuscript.about(hit.sentence)
        or hit.sentence.section.named(_ITS_TASKS)
        or hit.preceded(r"\ball $")
    )
    if hit.benchmarks or (sized and of_a_benchmark):
        return _counted(hit, tasks, weight=2 * bool(were_run or hit["whole"]))
    return None


def _is_something_else(hit: Hit, tasks: int) -> bool:
    """Whether they are samples drawn, tasks that failed, or tasks put to another use."""
    drawn = hit[0].endswith("samples") and (
        tasks <= 64 or hit.beside("temperature|pass ?@|generat")
    )
    apart = hit.followed(
        r" (?:per|each|for (?:each|every|training))\b| (?:\w+ )?(?:fail|timed|excl)"
        r"| (?:could not|cannot|(?:were|are) (?:not|only|removed|skipped))"
    )
    several = tasks < 30 and len({mention.family for mention in hit.benchmarks}) > 1
    subjects = hit[0].endswith("tasks") and tasks < 250 and (several or hit.beside(known.SUITES))
    shots = hit[0].endswith("examples") and tasks <= 10
    evaluated = hit.preceded(r"(?:evaluat|test)[^.;]*$", 50) or hit.followed(
        ".{0,25}(?:evaluat|test)"
    )
    evaluated = evaluated or re.search("test|validation|held-out|evaluation", hit[0])
    section = hit.sentence.section
    makes_a_benchmark = not (hit.profile.trains or section.named("train|tuning|sft"))
    in_training = section.purpose is Purpose.TRAINING and not makes_a_benchmark
    unexplained = hit.profile.trains and not hit.beside(
        rf"{_OF_RESULTS}|compris|consist|contain|\("
    )
    other_use = in_training or unexplained or hit.beside(_FOR_ANOTHER_USE)
    by_people = section.named(r"\b(?:human|user) (?:eval|stud|valid)")
    return bool(by_people or drawn or apart or subjects or shots or (other_use and not evaluated))


@SUBSET.cue(ANY_SENTENCE, RATIO, weight=1.5)
def denominator(hit: Hit) -> Said | None:
    """66/89, beside a percentage that it gives or a word for passing."""
    passed, total = number(hit["passed"]), number(hit["count"])
    shown = re.findall(r"([0-9]{1,3}(?:\.[0-9]+)?) ?%", hit.sentence.text)
    agrees = any(abs(float(percent) - 100 * passed / total) < 0.51 for percent in shown)
    passing = hit.beside(r"resol|solv|pass|correct|succe|score|accuracy|result")
    worded = hit.preceded(r"(?:resolv|solv|pass|fix|scor)\w*(?::| \|)? $") or hit.followed(
        rf"(?: {_TASKS})?(?: were| are)? (?:resolved|solved|passed|correct)"
    )
    counts = (agrees and (passing or hit.benchmarks)) or worded
    return _counted(hit, total) if passed <= total and counts else None


@SUBSET.cue(
    "n=|n =|tasks|problems|questions|instances|examples|samples|size| n: ",
    r"(?:(?P<symbol>\bn ?= ?|\| n: )|(?:^|\| |# ?|number of |total |num\.? )(?:test |eval\w* )?"
    rf"(?:{TASK}s|size)(?: evaluated| run| attempted)? ?[:|] )(?P<count>{DIGITS})",
)
def labelled(hit: Hit) -> Said | None:
    """Tasks: 89; or n = 710 beside a benchmark or its split."""
    tasks = number(hit["count"])
    if hit["symbol"]:
        sized = hit.benchmarks or hit.beside(r"test set|split|subset") or "|" in hit["symbol"]
        drawn = hit.followed(r" (?:\w+ )?(?:trials|runs|samples|rollouts)")
        if not sized or tasks < 30 or drawn or hit.beside("temperature|estimator"):
            return None
    return _counted(hit, tasks) if tasks in _COUNTS else None


@SUBSET.cue(
    "the full|the entire|the whole|the complete|all tasks|all problems|all questions"
    "|all instances|all the|every ",
    r"\b(?:on|over|across|uses?|used|ran|run|evaluated?) (?:the (?:full|entire|whole|complete) "
    r"(?:[\w.+-]+ ){0,3}?(?:set|benchmark|dataset|suite|split|verified|lite|diamond)\b"
    rf"|(?:all (?:the )?{TASK}s|every {TASK}) (?:in|of|from) )"
    rf"|^all {TASK}s (?:in|of|from) .{{0,40}} (?:were|are) (?:run|used|evaluated)",
)
def everything(hit: Hit) -> Said | None:
    """On the full test set."""
    meant = hit.beside(_OF_RESULTS) and not hit.beside(r"\btrain|test suite|trajector")
    return _counted(hit, "all", weight=-1) if meant else None


@SUBSET.cue("split|subset", r"\b(?P<name>lite|verified|diamond|mini) (?:split|subset)\b", weight=0)
def distinctive_split(hit: Hit) -> Values:
    """The Lite subset, a name that no training set has."""
    return {"subset": hit.written("name")}


@SUBSET.cue(
    "split of|subset of",
    r"\b(?:on|using) the (?!same|full|entire|random|train)(?P<name>[\w-]+) (?:split|subset) of",
    weight=-1,
    care=Care.STRICT,
)
def own_split(hit: Hit) -> Values:
    """On the Python subset of the benchmark."""
    return {"subset": hit.written("name")}


@SUBSET.cue(
    "split|subset| set|domain",
    rf"\b(?P<name>{known.SPLITS}|held-out)[\"']?[- ](?:splits?|subsets?|sets?|domains?)\b"
    r"|--(?:split|subset)[ =](?P<flag>[a-z][\w-]+)",
    weight=0,
    care=Care.STRICT,
)
def split(hit: Hit) -> Said | None:
    """The validation split. It says less than a benchmark's own named split does."""
    if hit["name"] in ("full", "core", "hard") or hit.followed(" (?:size|contamination|leak)"):
        return None
    return Said({"subset": hit["name"] or hit["flag"]}, weight=-2)


def _sizes(manuscript: Manuscript) -> Iterator[Hit]:
    """A whole number after a benchmark's name, in the next cell or in brackets."""
    for sentence, mention in manuscript.named:
        if match := _SIZE.match(sentence.lowered, mention.end):
            yield Hit(match, sentence, manuscript)


@SUBSET.at(_sizes, weight=0.5, care=Care.USUAL)
def tabulated(hit: Hit) -> Said | None:
    """GSM8K (1,319). Numbers up to 100 may be scores or shots; a year or a rating is no size."""
    tasks = number(hit["count"])
    if any(each.has_no_pass_rate for each in hit.benchmarks):
        return None
    other = hit.beside(r"#? ?(?:token|param|train)|[0-9]\.[0-9]")
    other = other or re.fullmatch("(?:19|20)[0-9]{2}", hit["count"])
    return _counted(hit, tasks) if 100 < tasks < _COUNTS.stop and not other else None


def _splits(manuscript: Manuscript) -> Iterator[Hit]:
    """A few mentions of each named split; a paper may repeat one hundreds of times."""
    seen = Counter[tuple[str, str]]()
    for sentence, mention in manuscript.named:
        seen[mention.key] += 1
        if mention.split and seen[mention.key] <= 3:
            yield Hit.spanning(sentence, mention.start, mention.end, manuscript)


@SUBSET.at(_splits, weight=0.5, care=Care.LENIENT)
def named_split(hit: Hit) -> Said:
    """What a benchmark's own name says, as "SWE-bench Verified" does. A year says less."""
    mention = next(each for each in hit.benchmarks if each.start == hit.span[0])
    return Said({"subset": mention.name}, weight=-2 * (not (mention.split or "").isalpha()))
