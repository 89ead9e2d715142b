"""Which numbers of a sentence could be pass rates, as a gain, a bound or a cost cannot."""

import re

from whichk.audit.context.sentences import Sentence
from whichk.audit.figures.rate import OTHER_MEASURE, RATE

_NUMBER = re.compile(
    r"(?P<number>[0-9](?<![\w.,/@^$+±-].)(?:(?<=1)00(?:\.0{1,2})?|(?<=0)\.[0-9]{3}|[0-9]?(?:[.,][0-9]{1,2})?))"
    r"(?![0-9]|\.[0-9])(?P<percent> ?%| percent\b(?!age))?"
)
PLACED = re.compile(r" (?:points )?(?:on|for) | (?:pass@|accuracy|avg@)")
"""What follows a figure and says what it is a figure of."""

_CHANGE_BEFORE = re.compile(
    r"(?:\bby|[+±−]|\b(?:gain|improvement|increase|drop|decrease|margin|gap|reduction|boost|lift"
    r"|difference)s? of|\btop|\bwithin)(?: (?:up to|about|over|nearly|around|approximately|roughly"
    r"|an? \w+(?: of)?|more than|as much as))? ?~?$"
)
_CHANGE_AFTER = re.compile(
    r"\)?(?:(?:,| and|, and) [0-9.]+%)* ?(?:(?!on |and )\w+ )?(?:absolute|relative|improvements?"
    r"|gains?|increase|higher|lower|better|worse|more|less|fewer|reduction|drop|boost|faster"
    r"|cheaper"
    r"|points?(?! on)|pp|confidence|cis?|wilson|bootstrap|intervals?|decrease|margin"
    r"|chance|conversion)\b"
    r"| of (?:the |its |our |all )?(?:\w+ )?"
    r"(?:time|data|tokens|training|cost|compute|parameters|failures|errors|budget|performance)\b"
)
_AND_LIKEWISE = re.compile(r"(?: [^,;%]{1,30}?| \([^()]*\))?(?:,? and|,|/| ?[-–]+) ?")
_NEXT_IN_LIST = re.compile(r", |,? and | ?/ ?")
_BOUND = re.compile(
    r"\b(?:over|above|below|under|least|exceed\w*|than|between|surpass\w*) $"
    r"|[<>≤≥] ?$|[0-9]%? ?[-–]+$"
)
_OWN_BOUND = re.compile(
    r"(?:score|solve|achieve)s? (?:(?P<above>over |more than |> ?)|under |less than |< ?)$"
)
_SCORE_OF = re.compile(
    r"(?:scor\w+|achiev\w+|reach\w+|accuracy|pass@[0-9]+|attain\w+| rate)(?: of| is| was|:)? $"
    r"|\b(?:from|to) $"
)
_METRIC_OF = re.compile(
    r"(?:accuracy|pass@[0-9]+|(?:success|pass|resolve) rate)(?: of| is| was|:) $"
)
_OF_A_SETUP = re.compile(r" (?:\w+ )?(?:set-?up|build|install\w*|agreement|win|error|failure)\b")
_NEXT_WORDS = re.compile(r"(?: (?!(?:and|with|at|while|on|using|in|for|but) )[\w@^-]+){0,2}")


def candidates(sentence: Sentence, *, bare: bool) -> list[re.Match[str]]:
    """The percentages that may be rates and, if `bare`, such decimals as in "scores 71.4 on"."""
    text, changed = sentence.lowered, None
    kept: list[re.Match[str]] = []
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        before = text[max(start - 45, 0) : start]
        if not (match["percent"] or _may_be_bare(match, before, named=bare)):
            continue
        # In "gains of 3% on A and 4% on B", neither is a rate.
        if _CHANGE_BEFORE.search(before) or (
            changed and _AND_LIKEWISE.fullmatch(text, changed, start)
        ):
            changed = end
        elif not _CHANGE_AFTER.match(text, end) and (bound(match) or not _BOUND.search(before)):
            listed = kept and _NEXT_IN_LIST.fullmatch(text, kept[-1].end(), start)
            scored = match["percent"] or listed or _is_a_score(text, before, end)
            kept += [match] if scored and not _measures_something_else(text, before, end) else []
    return kept


def _may_be_bare(match: re.Match[str], before: str, *, named: bool) -> bool:
    """Without %, a number needs a benchmark in its sentence or a metric right before it."""
    if _METRIC_OF.search(before):
        return match[0][2:3] == "." or (match[0][:2] == "0." and len(match[0]) > 3)
    return named and (match[0][2:3] == "." or match.string.startswith(" points on", match.end()))


def bound(match: re.Match[str]) -> str:
    """The sign of a result that is given as a bound, as in "solves over 65%"."""
    said = _OWN_BOUND.search(match.string, max(match.start() - 30, 0), match.start())
    return "" if not said else ">" if said["above"] else "<"


def percentage(match: re.Match[str]) -> str:
    """A candidate as a percentage, be it written 85.3%, ~85% or 0.853."""
    number = match["number"]
    roughly = "~" * match.string.endswith(("~", "≈"), 0, match.start())
    if not match["percent"] and number.startswith("0."):
        number = f"{float(number) * 100:.{max(len(number) - 4, 0)}f}"
    return f"{bound(match) or roughly}{number}%"


def _is_a_score(text: str, before: str, end: int) -> bool:
    following = text[end : end + 1]
    placed = PLACED.match(text, end) or following == ")" or _SCORE_OF.search(before)
    return bool(placed) and not following.isalpha()


def _measures_something_else(text: str, before: str, end: int) -> bool:
    """Whether the nearest word for a measure names another one, as "a regression rate of"."""
    after = words[0] if (words := _NEXT_WORDS.match(text, end)) else ""
    if _OF_A_SETUP.match(text, end):
        return True
    if RATE.search(after) or PLACED.match(text, end):
        return False
    if OTHER_MEASURE.search(after + " "):
        return True
    others = [m.end() for m in OTHER_MEASURE.finditer(before) if m[0] not in ("improv", "gain")]
    return max(others, default=0) > max((m.end() for m in RATE.finditer(before)), default=0)
