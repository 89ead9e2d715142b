"""What a statement is about, going by its clause, then its paragraph, then its section.

"We use temperature 0.6" reads the same in any of them. What differs is the nearest phrase that
gives it a purpose: "for evaluation", "during RL", "we recommend", "Smith et al. report".
"""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from whichk.audit.context.phrases import OURSELVES, PHRASE
from whichk.audit.context.sections import Purpose
from whichk.audit.context.sentences import Sentence

_TRAILS = re.compile(r"(?:during|for|in|at|across|throughout|when|to|is|are|was|were) |\(")
_NEW_CLAUSE = re.compile(r"(?:[,;:]|\b(?:and|but|while|whereas|then))\s*$")
_BOUNDARY = re.compile(r";|\b(?:while|whereas|but|however)\b")
_OURSELVES = re.compile(OURSELVES)
_DENIED = re.compile(
    r"(?:\b(?:not|never|no|without|nor|cannot|instead of|rather than|unlike|avoid\w*|beyond)|n't)"
    r" (?:(?!change |alter |modify |and |but |with |only |we |at |under |via |on |in "
    r"|for )[\w-]+ ){0,3}$"
)
_TIED_TO_RESULTS = re.compile(
    r"reproduc|replicat|\b(?:we|i) (?:\w+ )?(?:ran|run|used?|evaluated?|launched)\b"
    r"|submi(?:ssion|tted)"
    r"|\b(?:was|were) (?:\w+ )?(?:run|used|obtained|produced|generated|evaluated)"
    r"|\b(?:our|reported|the above|these) (?:\w+ )?(?:results?|scores?|numbers|runs?)\b"
    r"|\bexact command",
    re.IGNORECASE,
)
_AN_OPTION = re.compile(r"`?--[a-z]")
_CITES = re.compile(r"\[ref\]|et al|\[[0-9]{1,3}[],]|, (?:19|20)[0-9]{2}[a-z]?[);]")
_CARRY = 4
_NEAR = 30


class Scope(NamedTuple):
    """A statement's purpose, and whether its own sentence gives it."""

    purpose: Purpose
    direct: bool = False


class _Phrase(NamedTuple):
    purpose: Purpose
    start: int
    end: int
    trailing: bool
    """Whether it qualifies what comes before it, as "… for training" does."""


def scope(sentence: Sentence, start: int = 0, end: int = 0) -> Scope:
    """The purpose of the words `start:end` of a sentence."""
    inherited = sentence.section.purpose
    text = sentence.lowered
    if sentence.kind == "code" or (_AN_OPTION.match(text) and inherited is not Purpose.TRAINING):
        return Scope(_of_listing(sentence), direct=True)
    if text.startswith("[ ]") or _DENIED.search(text, max(start - 50, 0), start):
        return Scope(Purpose.UNREAL, direct=True)
    purpose = _governing(sentence, start, end)
    if inherited is Purpose.OTHERS and not re.search(r"\bwe\b", text[:start]):
        return Scope(inherited, direct=True)
    if inherited is Purpose.USAGE and purpose is Purpose.EVALUATION:
        return Scope(purpose if _TIED_TO_RESULTS.search(text) else inherited)
    if purpose:
        return Scope(purpose, direct=True)
    if inherited is Purpose.OTHERS:
        return Scope(Purpose.UNSTATED)  # the authors speak of themselves, or a heading was missed
    if sentence.section.is_introductory and cites_only(sentence):
        return Scope(Purpose.OTHERS, direct=True)
    return Scope(_carried(sentence) or inherited)


_FOUND: WeakKeyDictionary[Sentence, list[_Phrase]] = WeakKeyDictionary()


def _phrases(sentence: Sentence) -> list[_Phrase]:
    if (found := _FOUND.get(sentence)) is None:
        text, found = sentence.lowered, _FOUND.setdefault(sentence, [])
        for match in PHRASE.finditer(text):
            opens_clause = _NEW_CLAUSE.search(text, max(match.start() - 10, 0), match.start())
            trailing = bool(_TRAILS.match(match[0])) and not opens_clause
            found.append(_Phrase(Purpose[match.lastgroup or ""], *match.span(), trailing))
    return found


def _governing(sentence: Sentence, start: int, end: int) -> Purpose | None:
    text = sentence.lowered
    phrases = [phrase for phrase in _phrases(sentence) if not _handed_back(text, phrase, start)]
    before = [phrase for phrase in phrases if phrase.start < max(end, start + 1)]
    after = [
        phrase
        for phrase in phrases[len(before) :]
        if not _BOUNDARY.search(text, end, phrase.start)
        and (phrase.trailing or phrase.purpose in (Purpose.TRAINING, Purpose.EVALUATION))
    ]
    # Advice stays advice, whatever it is advice for: "we recommend T = 0.6 for benchmarks".
    for phrase in reversed(before):
        if phrase.purpose in (Purpose.USAGE, Purpose.UNREAL, Purpose.OTHERS):
            return phrase.purpose
    if after and after[0].trailing and (after[0].start - end <= _NEAR or not before):
        return after[0].purpose
    if before and not (before[-1].trailing and after and after[0].trailing):
        return before[-1].purpose
    return after[0].purpose if after else None


def _handed_back(text: str, phrase: _Phrase, start: int) -> bool:
    """Whether the sentence has turned from others to its authors: "Unlike X, we use …"."""
    if phrase.purpose not in (Purpose.OTHERS, Purpose.UNREAL, Purpose.USAGE):
        return False
    return bool(_OURSELVES.search(text, phrase.end, max(start, phrase.end)))


def _carried(sentence: Sentence) -> Purpose | None:
    """The purpose that earlier sentences of the paragraph have set."""
    for distance, earlier in enumerate(sentence.earlier(_CARRY)):
        text = earlier.lowered
        if earlier.kind == "caption" and re.search(r"train|\bsft\b|\brl\b|fine-?tun", text):
            settings = re.search(r"parameter|config|setting|statistic|data", text)
            if settings and not re.search(r"evaluat|inference", text):
                return Purpose.TRAINING
        for phrase in reversed(_phrases(earlier)):
            if phrase.purpose in (Purpose.EVALUATION, Purpose.TRAINING):
                advice = any(p.purpose is Purpose.USAGE for p in _phrases(earlier))
                return Purpose.USAGE if advice and not distance else phrase.purpose
            lasting = phrase.purpose is not Purpose.UNREAL and not distance
            if lasting and _goes_on(sentence.lowered, phrase.purpose):
                return phrase.purpose
    return None


def _goes_on(text: str, purpose: Purpose) -> bool:
    """Whether a sentence continues the advice, or the account of others, before it."""
    if purpose is Purpose.OTHERS:
        return text.startswith(("they ", "their ", "it ", "its ", "that ", "those ", "there"))
    return not _OURSELVES.search(text) and not re.search(r"\bw(?:as|ere)\b", text)


def cites_only(sentence: Sentence) -> bool:
    """Whether a sentence cites somebody and does not speak of its own authors."""
    return bool(_CITES.search(sentence.lowered)) and not _OURSELVES.search(sentence.lowered)


def _of_listing(sentence: Sentence) -> Purpose:
    """A command counts only where something ties it to the reported run."""
    section = sentence.section
    if section.purpose in (Purpose.TRAINING, Purpose.OTHERS):
        return section.purpose
    if re.search(r"\btrain\w*\.(?:py|sh)|learning.rate", sentence.text):
        return Purpose.TRAINING
    opening = " ".join(earlier.text for earlier in sentence.earlier(3) if earlier.kind != "code")
    own_run = (
        r"reproduc|replicat|(run|eval\w*|experiment\w*) (config|setting|setup|detail)|methodology"
    )
    tied = section.named(own_run) or _TIED_TO_RESULTS.search(opening)
    return Purpose.EVALUATION if tied else Purpose.USAGE
