"""Decoding settings. Limits on steps, cost and context are not among them."""

from whichk.audit.context.names import models
from whichk.audit.detectors.cues import Care, Detector, Said, Values
from whichk.audit.detectors.hits import Hit
from whichk.audit.detectors.wording import AUXILIARY, IS, JUDGING
from whichk.audit.english import EFFORT

SAMPLING = Detector("sampling")

_VALUE = r"(?P<value>[0-2](?:\.[0-9]{1,3})?|\.[0-9]{1,2}|zero)(?![0-9%°]|[.,][0-9]| ?(?:°|[cks]\b))"
_TEMPERATURE = (
    r"(?<![a-z])temp(?:erature)?s?\.?\"?(?: \(?[tτ]\)?(?= ?[=:|] ?| of| to| is))?"
    r"(?: (?:for|of|during|in) (?:[\w.-]+ ){1,7}?(?=is|was|to|set|are)"
    r"| and top.p(?= are| to| of))?"
    rf"(?:{IS}| ?∈ ?| ?\(|(?<= )(?:is |was |are )?(?:(?:set|fixed) )?(?:to |at )?)[\[{{]?{_VALUE}"
)
_NOT_DECODING = (
    r"softmax|contrastive|infonce|anneal|calibrat|melting|boiling|distillation loss|gumbel|weather"
)
_DECODING = r"sampl|decod|greedy|top.?[pk]\b|nucleus|generat|temperature|pass ?@"
_LIMIT = (
    r"(?P<limit>[1-9][0-9]{0,2}(?:, ?[0-9]{3}){1,2}|[1-9][0-9]{1,6}(?![0-9k])|[1-9][0-9]{0,2}k)"
)
_IN_GENERAL = (
    r"\)? (?:\w+ )?(?:(?:does|do) not|is not supp|cannot|is known|tends|can |may "
    r"|means|\(default\))"
)
"""What follows a setting that is the subject of a remark, and was not necessarily used."""


def _of_the_model(hit: Hit) -> bool:
    """Whether the setting is that of the model under test, not of a judge or a simulated user."""
    helper = hit.preceded(rf"{AUXILIARY}(?!.*\b(?:agents?|all models|policy)\b)[^;]*$", 120)
    shared = hit.beside(r"\bboth\b|agents? and")
    theirs = hit.followed(rf"[^,;]{{0,8}} (?:for|as) (?:the |an? )?(?:\w+ )?{AUXILIARY}")
    heading = hit.sentence.section.title.lower().endswith(("judge", "simulator", "grader"))
    judging = hit.followed(rf"[^;]{{0,20}}?{JUDGING}") or hit.preceded(f"{JUDGING}[^,;]*$")
    helps = (helper or judging) and not shared
    return not (helps or theirs or heading or hit.beside(_NOT_DECODING))


@SAMPLING.cue("temp", _TEMPERATURE, weight=3, care=Care.WARY)
def temperature(hit: Hit) -> Said | None:
    """Temperature 0.6, `--temperature=0`, or a table's cell."""
    if not _of_the_model(hit) or hit.followed(_IN_GENERAL):
        return None
    value = 0.0 if hit["value"] == "zero" else float(hit["value"])
    several = hit.followed(r" ?(?:-+|–|to|,|or) ?[0-2]\.[0-9]")
    return Said({"temperature": value}, varies=bool(several))


@SAMPLING.cue("temp", _TEMPERATURE, weight=2)
def zero(hit: Hit) -> Said | None:
    """A temperature of 0 needs less to speak for it, since training rarely samples at 0."""
    return temperature(hit) if hit["value"].strip("0.") in ("", "zero") else None


@SAMPLING.cue(
    "temperature",
    rf"(?<![\w.]){_VALUE}[- ](?:sampling )?temperature\b(?! ?[=:|0-9]| of)",
    weight=2,
    care=Care.WARY,
)
def value_first(hit: Hit) -> Said | None:
    """Zero temperature; 0.7 temperature."""
    numbered = hit.sentence.kind == "heading" or hit.preceded(r"non-?$|[=:] ?$|top.[pk] $")
    return None if numbered else temperature(hit)


@SAMPLING.cue(
    "temperature",
    rf"(?<![\w.]){_VALUE}(?= (?:for|during|at|in) (?:the )?(?:final )?(?:eval|test|inference))",
    weight=3,
)
def second_value(hit: Hit) -> Said | None:
    """Temperature 1.0 for training and 0.6 for evaluation."""
    listed = hit.preceded(
        r"temperature(?!.*top.p).*(?:\band|,|;|\bbut|\bwhile)(?: uses?| to)? $", 90
    )
    return temperature(hit) if listed else None


@SAMPLING.cue(
    "t=|t =|τ=|τ =", rf"(?<![\w^-])(?P<symbol>[tτ]) ?= ?{_VALUE}", weight=2, care=Care.WARY
)
def symbol(hit: Hit) -> Said | None:
    """T = 0. A `t` or a τ is a time or a threshold, unless the sentence is about decoding."""
    capital = hit.written("symbol") == "T" and hit["value"] not in ("1", "2")
    of_a_run = hit.benchmarks or hit.beside(
        r"model|evaluat|run|prompt|determin|token|result|accura"
    )
    fitting = hit.beside(_DECODING) or (capital and of_a_run)
    return temperature(hit) if fitting and not hit.preceded(r"threshold|step|time\b", 25) else None


@SAMPLING.cue(
    "greed|do_sample|deterministic dec",
    r"\bgreedy[- ](?:decod\w+|sampling|generation|search strategy|inference|pass@1|accuracy)"
    r"|\bdeterministic decoding"
    r"|\b(?:decod|generat|sampl)\w+(?: is| was|:| \||(?: \w+){1,2}(?= greedily))? greed(?:il)?y"
    r"|\bgreedily (?:decod|sampl|generat)\w+|\bdo_sample\"? ?[=:] ?false|(?P<bare>\bgreedy\b)",
    weight=3,
)
def greedy(hit: Hit) -> Values | None:
    """Greedy decoding, unless it is named only to be turned down."""
    of_decoding = hit.beside(
        r"temperature|(?:pass|maj) ?@|decod|-shot|generat\w+ (?:\w+ ){0,3}greedy"
    )
    if hit["bare"] and not (of_decoding or hit.followed(r"\)")):
        return None
    rejected = hit.followed(
        rf"{_IN_GENERAL}|.{{0,70}}\b(?:results? in|leads? to|causes?|degrades?|suffers?)\b"
    )
    return {"temperature": 0.0} if _of_the_model(hit) and not rejected else None


@SAMPLING.cue(
    "default",
    r"\bdefault (?:[\w-]+ ){0,2}?(?:temperatures?|sampling(?! rate)|decoding"
    r"|(?:generation|inference) (?:param|setting|config))"
    r"|\b(?:temperature|sampling|decoding)\b(?: [\w-]+,?){0,6}? ?[:|=]? (?:at |to )?"
    r"(?:the |their |its )?(?:[\w']+[- ])?defaults?\b"
    r"|\bdefaults? (?:\w+ )?for (?:all |the )?(?:other )?(?:decoding|sampling|temperature)"
    r"|\b(?:(?:provider|api|vendor)(?:'s|s')?[- ]default|default (?:api|provider)) "
    r"(?:settings|parameters|hyperparameters)"
    r"|\bdefault (?:settings|(?:hyper)?parameters) (?:of|from) (?:each|the|their) (?:provider|api)",
)
def defaults(hit: Hit) -> Values | None:
    """The provider's defaults, said in so many words."""
    numeric = hit.followed(r"\w*(?: of| is|:| to)? \(?[0-9]")
    return {"temperature": "provider-default"} if _of_the_model(hit) and not numeric else None


@SAMPLING.cue(
    "top", rf"\btop[-_ ]?p\"?{IS}(?P<value>0?\.[0-9]{{1,3}}|1(?:\.0)?)(?![0-9])", care=Care.WARY
)
def top_p(hit: Hit) -> Values | None:
    """The nucleus threshold."""
    first_of_a_pair = hit.preceded("temperature and $")
    return {"top_p": float(hit["value"])} if _of_the_model(hit) and not first_of_a_pair else None


@SAMPLING.cue(
    "top", rf"\btop[-_ ]?k\"?{IS}(?P<value>[1-9][0-9]{{0,2}})(?![0-9]|\.[0-9])", care=Care.WARY
)
def top_k(hit: Hit) -> Values | None:
    """The number of tokens to sample from. A retriever has a top-k too."""
    of_decoding = hit.beside(r"temperature|top.?p\b") and not hit.preceded(r"top.?p,? and $")
    return {"top_k": int(hit["value"])} if of_decoding and _of_the_model(hit) else None


@SAMPLING.cue(
    "token|length",
    r"\b(?:max(?:imum|\.)?[-_ ](?:number of )?(?:tokens"
    r"|(?:new|output|generation|generated|completion"
    rf"|response|gen|decoding|sampling)[-_ ](?:tokens?|length|toks)(?: length| limit)?)\"?{IS}"
    r"|(?:outputs?|generations?|responses?|completions?)(?: length| tokens?)? (?:\w+ ){0,2}"
    r"(?:capped|limited|limit|cap|budget):? (?:\w+ ){0,4}?"
    r"|(?:(?:output|generation) token|(?<!context )(?<!input )token) (?:limit|cap) of "
    r"|(?:limit|cap)\w* (?:\w+ ){0,2}(?:output|generation|response)s?(?: length)? (?:to|at) "
    r"|(?:output|generate|produce) (?:\w+ ){0,6}?(?:up to|at most"
    rf"|maximum of) (?=\S+ tokens)){_LIMIT}",
    care=Care.WARY,
)
@SAMPLING.cue(
    "output token|new token|max token",
    rf"\b(?:an?|to|most|of|with) {_LIMIT}[- ](?:max(?:imum)? tokens"
    r"|(?:max )?(?:output|new) tokens?)\b(?! (?:per|on average|in total))",
    care=Care.WARY,
)
def max_tokens(hit: Hit) -> Values | None:
    """The limit on generated tokens. "32k" is kept in words, since it may be 32,000 or 32,768."""
    limit = hit["limit"].replace(",", "").replace(" ", "")
    if not _of_the_model(hit) or hit.beside(r"\baverage\b|\bcost|\$"):
        return None
    return (
        {"max_tokens": int(limit)} if limit.isdigit() else {"sampling": f"at most {limit} tokens"}
    )


@SAMPLING.cue(
    "effort|thinking|reasoning",
    rf"\b(?:(?:effort(?: level)?\"?{IS}|reasoning_effort\"?{IS}|reasoning ?[:=] ?)[\"']?"
    rf"(?P<after>{EFFORT})\b|(?P<before>{EFFORT})[\"']?[- ]"
    r"(?:(?:reasoning|thinking)(?:[- ]effort|(?=[),]))|effort\b)"
    rf"|(?:adaptive|extended) thinking"
    rf"|(?:thinking (?:budget|tokens)|reasoning budget){IS}[0-9][0-9,]*k?"
    r"|[0-9][0-9,]*k? thinking (?:budget|tokens))",
    care=Care.LENIENT,
)
def effort(hit: Hit) -> Values | None:
    """The effort level or thinking budget."""
    level = hit["after"] or hit["before"] or hit[0]
    return {"reasoning_effort": level} if _of_the_model(hit) else None


@SAMPLING.cue(
    "(high|(medium|(low|(xhigh|(minimal|(max", rf"\((?P<level>{EFFORT})\)", care=Care.LENIENT
)
def effort_in_a_name(hit: Hit) -> Values | None:
    """GPT-5 (high). Where a model is launched, only its own name counts, and not in a table."""
    sentence, owners = hit.sentence, hit.manuscript.owners
    name = next((m[0] for m in models(sentence.text) if m.end() + 1 == hit.span[0]), None)
    if name and hit.profile.presents_a_model:
        name = name if sentence.kind != "row" and owners.kinship(name) == "presented" else None
    return {"reasoning_effort": hit["level"]} if name else None


@SAMPLING.cue(
    "temperature|nucleus|beam|recommended|effort|budget",
    r"\b(?:temperature (?:is|was) (?:fixed|held|kept|constant)|nucleus sampling"
    r"|temperature sampling"
    r"|(?:fixed|low|high|same|non-?zero|varying|different) (?:sampling )?temperature"
    r"|(?:reasoning effort|thinking budget) (?:is|was) (?:left|kept|fixed)"
    r"|beam (?:size|width)|recommended (?:decoding|sampling) (?:settings|parameters))",
    weight=0,
    care=Care.WARY,
)
def unvalued(hit: Hit) -> Values | None:
    """A setting that is named without its value, which earns half."""
    about_models = hit.beside(r"sampl|decod|model|generat|token|run|adapter|api|test|default")
    return {"sampling": hit[0]} if about_models and _of_the_model(hit) else None
