"""Whether a passage holds a name or a number, whatever its case, punctuation and markup."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate

from whichk.audit.english import NUMBERS, spelt_out

_TOKEN = re.compile(r"[^\W\d_]+|[0-9]+(?:\.[0-9]+)*")
_SPELT = str.maketrans({"τ": " tau ", "+": " plus ", **{c: f" {c}" for c in "⁰¹²³⁴⁵⁶⁷⁸⁹"}})
_FOOTNOTED = re.compile(r"(?:20[0-9]{2}|[0-9]\.0)[1-9]")
_SMALL = re.compile("an?|and|a[st]|by|for|in|o[fnr]|plus|the|to|using|via|w(ith)?")
_NEGATIONS = ("no", "non", "not", "without", "wo")

_NUMBER = re.compile(
    r"(?<![\w.])(?<![a-z]-)(?<!table )(?<!figure )(?<!section )(?!(?<=\[)[0-9]{1,2}\])"
    r"(?P<digits>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{0,15}\.[0-9]{1,15}|[0-9]{1,15})(?![0-9]|\.[0-9])"
    r"(?:(?P<times>[km]| k| thousand| million)\b|(?!b\b))"
    rf"|\b(?P<word>{spelt_out()})\b(?!-shot)"
)
_TIMES = {"k": (10**3, 2**10), "t": (10**3,), "m": (10**6, 2**20)}


def tokens(text: str) -> list[str]:
    """Runs of letters, and numbers with their decimals."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", text.translate(_SPELT)).casefold())


@lru_cache(maxsize=1 << 14)
def _indexed(text: str) -> tuple[str, frozenset[int]]:
    """The tokens run together, and where they meet. A footnote's digit may stick to a year."""
    found = tokens(text)
    ends = list(accumulate(map(len, found)))
    stuck = (end - 1 for end, each in zip(ends, found, strict=True) if _FOOTNOTED.fullmatch(each))
    return "".join(found), frozenset((0, *ends, *stuck))


def squashed(text: str) -> str:
    """The form in which "SWE‑bench" and "swebench" are equal."""
    return _indexed(text)[0]


def occurrences(text: str, phrase: str) -> Iterator[tuple[int, int]]:
    """Where a phrase stands in the squashed text, as whole tokens."""
    (whole, joints), part = _indexed(text), squashed(phrase)
    start = whole.find(part) if part else -1
    while start >= 0:
        if start in joints and start + len(part) in joints:
            yield start, start + len(part)
        start = whole.find(part, start + 1)


def contains(text: str, phrase: str) -> bool:
    """Whether the phrase stands there unbroken."""
    return any(occurrences(text, phrase))


def affirms(text: str, phrase: str) -> bool:
    """Whether it stands there other than denied, as "thinking" is in "non-thinking"."""
    denied = {end for word in _NEGATIONS for _, end in occurrences(text, word)}
    return any(start not in denied for start, _ in occurrences(text, phrase))


@lru_cache(maxsize=1 << 10)
def _stems(text: str) -> frozenset[str]:
    return frozenset(token[:5] for token in tokens(text) if token.isalpha())


def missing_words(text: str, phrase: str) -> list[str]:
    """The words of a phrase that the text lacks in any order. Endings may differ."""
    if contains(text, phrase):
        return []
    stems = _stems(text)

    def is_there(word: str) -> bool:
        parts = tokens(word)
        plain = all(
            part.isalpha() and (_SMALL.fullmatch(part) or part[:5] in stems) for part in parts
        )
        return plain or contains(text, word) or contains(text, f"{word}s")

    return [word for word in phrase.split() if not is_there(word)]


def numbers_in(text: str) -> Iterator[tuple[Decimal, re.Match[str]]]:
    """The numbers of lower-case text, but for those inside names. 64K has two values."""
    for match in _NUMBER.finditer(text):
        if match["word"]:
            yield Decimal(NUMBERS[match["word"]]), match
            continue
        number, times = Decimal(match["digits"].replace(",", "")), (match["times"] or "").strip()
        for factor in _TIMES.get(times[:1], (1,)):
            yield number * factor, match
