"""Pieces of pattern that several detectors share. All are for lower-cased text."""

import re

from whichk.audit.detectors.hits import Hit
from whichk.audit.english import NUMBERS, spelt_out

DIGITS = (
    r"[1-9](?<![\w.,@^/$].)(?<![^0-9-]-.)(?:[0-9]{0,2}(?:, ?[0-9]{3}(?![0-9])){1,2}|[0-9]{0,6})"
    r"(?![\w%]|[.,][0-9])"
)
COUNT = rf"(?:{DIGITS}|\b(?:{spelt_out(least=1)})\b)"
"""A whole number from 1, in digits or in words."""

IS = (
    r"(?: ?[=:|] ?| (?:value |parameter )?(?:of|is|was|to|at|equal to|as|is always"
    r"|(?:is |was |are |were )?(?:\w+ly |also |always |all )?(?:set|fixed|kept|held) (?:to|at|as))"
    r" | )"
)
"""What stands between a setting and its value."""

VERSION = (
    r"(?:(?:v\.? ?|version:? v?|ver\. |release |== ?|@)"
    r"(?P<release>[0-9]+(?:-[01][0-9]-[0-3][0-9])?+(?:\.[0-9]+){0,3}(?:[-.]?(?:rc|dev|post|a|b)[0-9]+)?)"
    r"|(?P<dotted>[0-9]+(?:\.[0-9]+){1,3})"
    r"|(?:(?:at )?(?:git )?(?:commit|sha|revision|rev|version)(?: hash| id)?:? |@ ?)"
    r"(?P<commit>(?=[a-f]*[0-9])[0-9a-f]{7,40}))"
    r"(?![\w%+×]|\.[0-9x]| ?[%±]| or (?:later|newer|higher))"
)

NAME_AND_VERSION = (
    r"(?:the )?(?P<name>[^][(),;|]{1,60}?) \(version (?:v(?=[0-9])|commit |release )?"
    r"(?P<version>[^][(),;| ]{1,60})\)"
)
"""A name and its version, in the form that our advice asks for."""

AN_EXAMPLE = r"(?:such as|e\.g\.,?|\blike|for example,?) (?:\S+ ){0,6}$"
"""What comes before a name that only illustrates."""

AUXILIARY = (
    r"\b(?:judge|grader|autorater|simulator|simulated user|annotator|reward model|embedding)s?\b"
)
"""Models that take part in an evaluation without being the one under test."""

JUDGING = (
    r"\b(?:(?:to|for) (?:automatically )?(?:(?:judg|grad)(?:e|ing)\b|(?:evaluat|assess|scor|verif"
    r"|check|compar|determin|extract)\w* (?:\w+ ){0,3}?(?:answers?|responses?|correctness"
    r"|outputs?|predictions?|whether|equivalence)\b)"
    r"|(?:judges|grades|evaluates|scores) (?:each|the|every|all) (?:answer|response|output)"
    r"|(?:judges|grades|evaluates) (?:answers|responses|whether))"
)
"""What such a model is said to do."""

_PIN = (
    r"(?: ?\[[\w, ]+\]| \([^()]*(?:19|20)[0-9]{2}[a-z]?\)"
    r"| (?:coding |evaluation )?(?:agent|framework|scaffold|harness|library|package|cli|toolkit))*"
    rf"[ ,:|-]{{0,3}}\(?(?:pinned (?:to|at) |at |version [a-z]+ )?{VERSION}"
)


def number(text: str) -> int:
    """The value of a match of `COUNT`."""
    return NUMBERS.get(text) or int(re.sub(r"\D", "", text))


def version_in(match: re.Match[str] | None) -> str | None:
    """The value of a match of `VERSION`."""
    return (match["release"] or match["dotted"] or match["commit"]) if match else None


def version_of(hit: Hit) -> str | None:
    """A name's version: "Foo [3] framework (v2.1)", or "version 2.1 of Foo"."""
    match = hit.followed(_PIN) or hit.preceded(rf"\b(?=[vrc]){VERSION} of (?:the )?$")
    dotted = match and match["dotted"]
    in_next_cell = hit.sentence.kind == "row" and hit.followed(r" ?[:|] [0-9]+\.[0-9]+(?![.0-9])")
    in_brackets = hit.followed(r" \([1-9]\.[0-9]+\)")
    a_score = dotted and (
        hit.sentence.rivals or in_next_cell or in_brackets or re.match(r"[1-9][0-9]\.\d+$", dotted)
    )
    return None if a_score else version_in(match)
