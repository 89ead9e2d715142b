"""How many times each task was run. A data set's size, a total and concurrency are not that."""

import re

from whichk.audit.detectors.cues import Care, Detector, Values
from whichk.audit.detectors.hits import Hit
from whichk.audit.detectors.repeats import (
    ALSO_DATA,
    ELSEWHERE,
    MOST_RUNS,
    for_a_benchmark,
    repeats,
    were_drawn,
)
from whichk.audit.detectors.wording import COUNT, IS, number
from whichk.audit.english import TASK, TRY

N = Detector("n")

_KIND = (
    r"(?:(?:independent(?:ly)?|random|different|separate|repeated|distinct|sampled|candidate|full"
    r"|evaluation|complete|diverse|stochastic|parallel|scored|inference|code|model"
    r"|trajectory|i\.i\.d\.) ){0,2}"
)
_UNIT = rf"(?:{TASK}|configuration|condition|model|setting|cell|experiment|agent|evaluation)"
_HOW_MANY = rf"(?P<count>{COUNT})"


@N.cue(
    " per |for each|for every|on each|on every|to each|/task|/problem",
    rf"{_HOW_MANY}[ -]{_KIND}(?P<noun>{TRY}|time)s?\b(?:/(?:task|problem)"
    rf"|(?: [\w=.-]+){{0,3}}? (?:per|(?:for|on|to) (?:each|every)) (?:[\w-]+ ){{0,2}}?{_UNIT})",
    weight=3,
    care=Care.WARY,
)
def per_task(hit: Hit) -> Values | None:
    """Eight rollouts per task, or one run for each problem."""
    if hit.beside(
        r"few-shot|in-context|demonstration|\bcorrect (?:answer|solution)|reference|ground.truth"
        r"|gold"
    ):
        return None
    if hit.preceded(r"\b(?:has|have|contains?|provides?|comes? with) $"):
        return None  # what the data set holds
    if hit[0].endswith("prompt") and hit.profile.trains and not hit.beside("@|averag|evaluat"):
        return None  # the size of a group in reinforcement learning
    if hit["noun"] in ALSO_DATA and not were_drawn(hit):
        return None
    if hit["noun"] == "sample" and not hit.beside(rf"(?:per|each|every) (?:\w+ )?{TASK}"):
        return None
    if hit["count"] in ("one", "a single", "single") and hit.sentence.section.is_introductory:
        return repeats(hit, hit["noun"]) if hit.beside(r"\bwe\b|\bour\b|%") else None
    return repeats(hit, hit["noun"])


@N.cue(
    "×| x | at ",
    rf"(?P<first>{TASK}s ?[×x] ?)?{_HOW_MANY} {_KIND}(?P<noun>trial|run|attempt|seed|rollout)s\b"
    rf"(?(first)|(?: ?[×x] ?| at )[0-9,]+ {TASK}s)",
    weight=3,
    care=Care.WARY,
)
def product(hit: Hit) -> Values | None:
    """A design given as a product: 40 tasks × 3 trials."""
    return repeats(hit, hit["noun"])


@N.cue(
    "seeds", r"\bseeds:? (?:of )?[({]?(?P<all>(?:[0-9]+(?:,? and |, ?)){1,9}[0-9]+)", care=Care.WARY
)
def listed_seeds(hit: Hit) -> Values | None:
    """Seeds 1, 2 and 3 are three runs."""
    count = len(re.findall("[0-9]+", hit["all"]))
    return None if hit.beside(ELSEWHERE) else {"n": count, "n_unit": "runs"}


@N.cue(
    "each |every ",
    rf"\b(?:each|every) (?:[\w-]+ ){{0,2}}?{_UNIT}s?\b,?(?: [\w-]+){{0,3}}? "
    r"(?:sampl|generat|run|ran|draw|produc|attempt|evaluat|repeat|perform|receiv|get|conduct"
    rf"|execut)\w* (?:for |with |over |exactly )?(?:[nk] ?= ?)?{_HOW_MANY}"
    rf"(?:(?<=ce)| {_KIND}(?P<noun>{TRY}|time)s?\b)",
    weight=3,
    care=Care.WARY,
)
def each_task(hit: Hit) -> Values | None:
    """For each problem we sample 16 answers; each task is run twice."""
    whole = hit["noun"] in ("", "time") and hit.match.string.startswith(("each exp", "each eval"))
    return repeats(hit, "run" if whole else hit["noun"])


@N.cue(
    "runs|seeds|trials|rollouts|samples|repetitions|repeats|generations|attempts|responses"
    "|completions|evaluations",
    r"\b(?P<by>over|across|of|from|on|with|using) (?:the |all )?(?:[nk] ?= ?)?"
    rf"{_HOW_MANY} {_KIND}(?P<noun>run|seed|trial|rollout|sample|repetition|repeat|generation"
    r"|attempt|response|completion|evaluation)s\b",
    weight=3,
    care=Care.WARY,
)
def over_runs(hit: Hit) -> Values | None:
    """Averaged over five runs; or, less plainly, just "across three seeds"."""
    noun = hit["noun"]
    if number(hit["count"]) > (1024 if noun in ("rollout", "generation") else MOST_RUNS):
        return None
    if hit.followed(r" (?:of|from|in) the (?:\w+ )?(?:set|split|data|benchmark)"):
        return None
    summed_up = hit.preceded(
        r"\b(?:averag\w+|avg|mean|median|best|std|deviations?|errors?|intervals?|variance)\b[^;]*$",
        50,
    )
    of_results = noun == "seed" or (hit["by"] == "from" and hit.beside("result|score|number|%"))
    if not summed_up and hit["by"] in ("of", "on", "from") and not of_results:
        return None
    of_each = hit.beside(r"@|temperature|\b(?:per|each|independent|sampled)\b")
    if noun == "sample" and number(hit["count"]) in (30, 40, 50, 60) and not of_each:
        return None  # a round number of examples
    vague_noun = noun in ("sample", "response", "evaluation", "attempt")
    vague_noun = vague_noun and not re.search("trajectory|sampled|candidate", hit[0])
    if not summed_up and vague_noun and not hit.beside(r"pass ?@|cons@|maj|voting|temperature"):
        return None
    return repeats(hit, noun)


@N.cue(
    "seeds|runs|-run |-seed |trials|-trial ",
    rf"{_HOW_MANY}(?: {_KIND}|-)(?P<noun>run|seed|trial)(?:(?<=[a-z])s\)| (?:average|mean))",
    care=Care.WARY,
)
def in_brief(hit: Hit) -> Values | None:
    """(mean ± std, 3 seeds); 3-run averages."""
    summed_up = (
        hit.beside(r"averag|\bmean|\bstd|±|result|score|%") and number(hit["count"]) <= MOST_RUNS
    )
    return repeats(hit, hit["noun"]) if summed_up else None


@N.cue(
    " times|twice|thrice|once",
    r"\b(?:repeat|run|ran|rerun|sampl|evaluat|execut|attempt|quer|ask|prompt)\w*(?: [\w-]+){0,5}? "
    rf"(?:[nk] ?= ?)?{_HOW_MANY}(?:(?<=ce)| (?:independent )?times)\b"
    r"(?! (?:faster|slower|more|less|larger|higher|as|the|a|it|we|all|at)\b)",
    weight=2,
    care=Care.WARY,
)
def times(hit: Hit) -> Values | None:
    """We repeat the evaluation three times."""
    if hit.preceded(r"\bif\b") or hit.beside(r"up to|at once|retr[yi]|until|same action|flak"):
        return None
    each = hit.beside(rf"(?:each|every|per) (?:\w+ )?(?:{TASK}|(model|config))")
    if hit[0].startswith(("ask", "prompt", "quer")) and not (each or hit.beside("averag|major")):
        return None
    if number(hit["count"]) > MOST_RUNS and not (each or "sampl" in hit[0]):
        return None
    if hit["count"] == "once" and not (each or re.search("benchmark|evaluation", hit[0])):
        return None
    return repeats(hit, "rollout" if "sampl" in hit[0] or (each and not each[1]) else "run")


@N.cue(
    "runs|seeds|trials|rollouts|samples|solutions|responses|completions|candidates|patches",
    r"\b(?:we|i|is|are|was|were)(?: \w+)? (?:run|ran|perform|conduct|use|report|execute"
    rf"|(?P<drew>sample|generate|draw))\w* (?:[nk] ?= ?)?{_HOW_MANY} {_KIND}(?P<noun>{TRY})s\b",
    care=Care.WARY,
)
def performed(hit: Hit) -> Values | None:
    """We perform three independent runs; we sample 200 solutions to estimate pass@k."""
    whole_runs = hit["noun"] in ("run", "seed", "trial", "rollout")
    drawn = hit["drew"] and (
        hit.beside(r"pass ?@|temperature|voting|\bvote") or for_a_benchmark(hit)
    )
    plausible = drawn or (whole_runs and number(hit["count"]) <= MOST_RUNS)
    return repeats(hit, hit["noun"]) if plausible else None


@N.cue(
    "independent|repeated",
    rf"{_HOW_MANY} (?:independent|repeated) (?:\w+ )?(?P<noun>run|trial|seed|repetition)s\b",
    care=Care.WARY,
)
def independent(hit: Hit) -> Values | None:
    """Five independent runs, whatever the verb."""
    return repeats(hit, hit["noun"]) if number(hit["count"]) <= MOST_RUNS else None


@N.cue(
    "single|one run|one seed|one trial",
    r"\b(?P<count>single|one)[- ](?:(?:evaluation|full|random|greedy|decoding|temperature-0) ){0,2}"
    r"(?P<noun>run|seed|trial|rollout)\b(?! (?:of the|takes|costs|to\b))",
)
def single_run(hit: Hit) -> Values | None:
    """Results are from a single run."""
    of_results = hit.beside(
        r"result|report|score|number|evaluat|accuracy|rate\b|pass@|%|method|\beach\b|\bper\b"
    )
    return repeats(hit, hit["noun"]) if of_results or hit.benchmarks else None


@N.cue("@", r"\b(?:avg|average|mean)@(?P<count>[1-9][0-9]{0,4})\b", weight=2)
def notation(hit: Hit) -> Values | None:
    """avg@32 names its number of samples."""
    return repeats(hit, "rollout")


@N.cue(
    "n=|n =", r"(?<![\w-])n ?= ?(?P<count>[1-9][0-9]{0,3})\b(?![.,][0-9])", weight=2, care=Care.WARY
)
def symbol(hit: Hit) -> Values | None:
    """n = 20 counts only beside words of sampling; alone it is mostly a number of tasks."""
    if hit.followed(r" (?:is the number of )?unit tests") and hit.beside("pass ?@"):
        return {"n": number(hit["count"]), "n_unit": "unit-tests"}
    if hit.followed(rf" (?!samples)(?:\w+ )?{TASK}s") or hit.preceded(r"(?:set|split|subset) \($"):
        return None
    noun = hit.followed(rf" {_KIND}({TRY})s?\b")
    few = number(hit["count"]) <= MOST_RUNS
    if (
        hit.beside("estimator|unbiased")
        or (few and hit.beside(r"temperature|top.p"))
        or (noun and (few or (noun[1] == "sample" and hit.beside("pass ?@"))))
    ):
        return repeats(hit, noun[1] if noun else "rollout")
    return None


@N.cue(
    "k=|k =",
    r"\bk ?= ?(?P<count>[1-9][0-9]{0,2})\b(?P<tries> (?:candidates|samples|trials|attempts"
    r"|rollouts|runs))?",
    care=Care.WARY,
)
def k_as_count(hit: Hit) -> Values | None:
    """k = 5 trials, or k = 5 beside a total of trials."""
    if hit.preceded("top.$") or hit.beside("retriev"):
        return None
    return repeats(hit, "rollout") if hit["tries"] or hit.beside(r"\b[0-9]+ trials") else None


@N.cue(
    "sample|trial|runs|repe|attempt|rollout|seeds|generations",
    r"(?:(?:\bn|\bnum|number of|#)[-_ ]?"
    r"(?P<noun>sampl(?:e|ing)|trial|run|repeat|attempt|rollout|seed"
    r"|generation)s?(?:[-_ ]per[-_ ]\w+)?"
    r"|(?:^|\| )(?P<label>trials|runs|repeats|repetitions|attempts|rollouts|seeds|samples(?= per))"
    rf"(?: ?(?:per|/) ?\w+)?(?= ?[:|]))(?: \([nk]\))?\"?{IS}"
    r"(?P<count>[1-9][0-9]{0,2})\b(?![.,/][0-9]|, [0-9])",
    weight=2,
    care=Care.WARY,
)
def setting(hit: Hit) -> Values | None:
    """A flag, a key or a table's cell: `--num-trials 4`, "Runs per task: 3"."""
    if number(hit["count"]) > MOST_RUNS and not hit.beside(r"per[-_ ]|n_samples"):
        return None
    return repeats(hit, hit["noun"] or hit["label"])


@N.cue("harbor run|tb run", r"\b(?:harbor|tb) run\b.*? -k (?P<count>[1-9][0-9]?)\b", weight=2)
def terminal_bench(hit: Hit) -> Values | None:
    """Terminal-Bench's runners take trials as `-k`; their `-n` is concurrency."""
    return repeats(hit, "rollout")


@N.cue(
    "between",
    r"\b(?:responses|samples|runs|rollouts|trials)\b[^.]{0,20}?"
    r"between (?P<low>[1-9][0-9]{0,3}) and (?P<high>[1-9][0-9]{0,4})\b",
)
def between(hit: Hit) -> Values | None:
    """A range, which earns half."""
    low, high = int(hit["low"]), int(hit["high"])
    return {"n": f"{low}-{high}", "n_unit": "rollouts"} if low < high else None


@N.cue(
    "multiple|several",
    r"\b(?:(?:over|across|of|sampl\w+|generates?|ran|runs?|with) (?:multiple|several) "
    rf"{_KIND}(?P<noun>{TRY})s\b"
    r"|(?:repeat|run|ran|evaluat|sampl|test)\w* (?:\w+ ){0,3}(?:multiple|several) times)",
    weight=0,
    care=Care.WARY,
)
def vague(hit: Hit) -> Values | None:
    """Several runs, which earns half."""
    if not hit.beside(rf"averag|\bmean\b|report|robust|(?:per|each) {TASK}|candidate"):
        return None
    return {"n_unit": "runs" if hit["noun"] in ("", "run", "seed") else "rollouts"}
