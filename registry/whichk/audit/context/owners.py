"""Whose model a label names: the one that the document presents, its maker's, or another's."""

import re
from collections import Counter
from functools import cache, cached_property, lru_cache
from typing import Literal

from whichk.audit.context import known
from whichk.audit.context.index import Index
from whichk.audit.context.names import models
from whichk.audit.context.profile import OURS, Profile
from whichk.schema.catalogue import builtin_catalogue

Kinship = Literal["presented", "earlier", "other"]

_SIZE = re.compile(r"(?<![\d.])[ae]?(?:\d+x)?\d+(?:\.\d+)?[bmt]\b")
_STAGES = frozenset(("instruct", "base", "chat", "pretrain", "it", "preview", "llm", "v", "openai"))
_FAMILY_OF = dict.fromkeys(known.TIERS.lower().split("|"), "claude") | {"o": "gpt"}
_OFTEN = 3


@lru_cache(maxsize=4096)
def parts(name: str, *, sized: bool = False) -> tuple[str, ...]:
    """The words and numbers that tell a model, without its stage of training and its size."""
    name = re.sub(r"(?<=\d)-(?=\d(?![\d.]|b\b))", ".", name.lower())
    words = re.findall(r"[a-z]+|\d+(?:\.\d+)?", name if sized else _SIZE.sub(" ", name))
    return tuple(word.removesuffix(".0") for word in words if word not in _STAGES)


@cache
def _makers() -> dict[str, str]:
    return {name.lower(): lab.id for lab in builtin_catalogue().labs for name in lab.families}


def makers(name: str) -> set[str]:
    """The labs whose families of models a name speaks of."""
    words = (_FAMILY_OF.get(word, word) for word in parts(name))
    return {_makers()[word] for word in words if word in _makers()} if models(name) else set()


def same_model(first: str, second: str) -> bool:
    """Whether one name could be short for the other, as "Opus 4.6" is for "Claude Opus 4.6"."""
    short, long = sorted((set(parts(name, sized=True)) for name in (first, second)), key=len)
    return short <= long


class Owners:
    """Tells the document's own models from the rest."""

    def __init__(self, index: Index, profile: Profile) -> None:
        self._index, self._profile = index, profile
        self.kinship = cache(self._kinship)

    @cached_property
    def launched(self) -> str | None:
        """The model that the document presents, if it presents one."""
        system, title = self._profile.system, self._profile.title
        if system and not self._profile.presents_a_model:
            return None
        titled = [match[0] for match in models(title)]
        if titled and (system or not self._index.mentions(title)) and len(parts(titled[0])) > 1:
            return titled[0]
        return system if system and len(parts(system)) > 1 else self._most_named(system) or system

    def _most_named(self, family: str | None) -> str | None:
        """The model that its prose is mostly about."""
        prose = (s.text for s in self._index.body if s.kind not in ("row", "code"))
        names = [m[0] for text in prose for m in models(text) if same_model(m[0], family or "")]
        counts = Counter(parts(name) for name in names if len(parts(name)) > 1 or not family)
        if family and sum(len(parts(name)) == 1 for name in names) > counts.total():
            return None
        best, often = next(iter(counts.most_common(1)), ((), 0))
        name = next((name for name in names if parts(name) == best), "")
        kin = sum(makers(other) == makers(name) for other in names)
        return name if often >= _OFTEN and kin > 0.7 * len(names) else None

    @property
    def name(self) -> str | None:
        """What the document presents: a model, or else a method or an agent."""
        return self.launched or self._profile.system

    def _kinship(self, label: str) -> Kinship:
        """How a label's model stands to the document."""
        if not self.launched:
            return "presented" if self._profile.is_own(label) else "other"
        own, words = parts(self.launched), set(parts(label))
        ours, theirs = makers(self.launched), makers(label)
        # A maker may leave the family out, as in "Opus 4.6" or "1.5 Pro".
        told = len(own) > 1 and (not own[1].isdigit() or label.startswith("V"))
        unsaid = told and own[1:2] == parts(label)[:1]
        derived = len(own) > 1 and parts(label)[: len(own)] == own  # DeepSeek-R1-Distill-Qwen
        if OURS.search(label) or derived or (words.issuperset(own[unsaid:]) and theirs <= ours):
            return "presented"
        related = theirs == ours if ours else own[:1] == parts(label)[:1]
        return "earlier" if related and len(ours) < 2 else "other"
