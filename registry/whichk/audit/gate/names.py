"""How well the labels of a figure bear out the name that a reading gives it."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal

from whichk.audit.gate.words import affirms, contains, missing_words, squashed, tokens
from whichk.schema.catalogue import Catalogue
from whichk.schema.metrics import metric_in

Sort = Literal["benchmark", "model"]
Identity = tuple[str | None, ...]
"""A catalogue's id, then whatever qualifies it."""

_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_WORD = re.compile(r"[^\s()\[\],;:*|/]*[^\s()\[\],;:*|/.]")
_ORDINARY = re.compile(r"[A-Z]?[a-z]+")
_NUMBER = re.compile(r"[0-9](?:\.[0-9])?")
_LONGEST_NAME = 5


class Fit(IntEnum):
    """From worst to best."""

    NONE = 0
    SHORTENED = 1
    """A label is a part of the name, and the rest is printed nearby: "Opus 4", "Retail"."""
    WITHIN = 2
    EXACT = 3


class NameMatcher:
    """Compares names as printed, and through the catalogue's aliases."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.identity, self.named = cache(self._identity), cache(self._named)
        self.fit = cache(self._fit)
        self._families = {tokens(name)[0] for lab in catalogue.labs for name in lab.families}

    def _identity(self, sort: Sort, name: str) -> Identity | None:
        if sort == "model":
            model = self.catalogue.find_model(name)
            return model and (model.model.id, model.variant)
        match = self.catalogue.find(name)
        if match is None:
            return None
        subset = match.subset.id if match.subset else None
        return match.benchmark.id, subset, match.version, match.variant and squashed(match.variant)

    def _named(self, sort: Sort, text: str) -> tuple[Identity, ...]:
        """What the catalogue knows in a text, in order. "Math" alone is just a word."""
        words, found, at = _WORD.findall(text), [], 0
        while at < len(words):
            for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
                name = " ".join(words[at:end])
                if not _ORDINARY.fullmatch(name) and (identity := self.identity(sort, name)):
                    stem, following = words[at : end - 1], words[end : end + 8]
                    found += [identity, *self._listed(sort, stem, following)]
                    at = end - 1
                    break
            at += 1
        return tuple(found)

    def _listed(self, sort: Sort, stem: list[str], following: list[str]) -> Iterator[Identity]:
        """The further subsets in "SWE-bench Lite and Verified"."""
        for word in following if stem and sort == "benchmark" else ():
            if word not in ("and", "&"):
                identity = self.identity(sort, " ".join((*stem, word)))
                if not (identity and identity[1]):
                    return
                yield identity

    def holds(self, sort: Sort, name: str, text: str) -> bool:
        """Whether running text has the name or an alias of it."""
        if contains(text, name) or contains(text, _bare(name)):
            return True
        identity = self.identity(sort, name)
        return identity is not None and identity in self.named(sort, text)

    def names_another(self, sort: Sort, name: str, text: str) -> bool:
        """Whether a text names something of this sort, but not this."""
        own = self.identity(sort, name) or self.identity(sort, _bare(name))
        named = {identity[0] for identity in self.named(sort, text)}
        return bool(named) and not (own and own[0] in named) and not self.holds(sort, name, text)

    def holds_family(self, name: str, text: str) -> bool:
        """Whether a text names a benchmark without its subset or release."""
        own = self.identity("benchmark", name)
        return bool(own and any(_narrows(own, each) for each in self.named("benchmark", text)))

    def is_a_name(self, sort: Sort, label: str) -> bool:
        """Whether a label is plainly that of some benchmark, or of some model."""
        of_a_family = sort == "model" and not self._families.isdisjoint(tokens(label))
        return of_a_family or bool(self.named(sort, label))

    def _fit(self, sort: Sort, name: str, labels: tuple[str, ...], nearby: str) -> Fit:
        """`labels` are those of one row or one column."""
        own, joined = self.identity(sort, name), " ".join(labels)
        spellings = list(_spellings(labels))
        identities = [found for each in spellings if (found := self.identity(sort, each))]
        if squashed(name) in map(squashed, spellings) or own in identities:
            return Fit.EXACT
        if identities and own and all(found[0] != own[0] for found in identities):
            return Fit.NONE  # MMLU is within MMLU-Pro
        if own in self.named(sort, joined) or all(contains(joined, w) for w in _words(name)):
            return Fit.WITHIN
        parts = (each for each in spellings if len(squashed(each)) > 1 and contains(name, each))
        shortened = any(parts) or (own and any(_narrows(own, found) for found in identities))
        if not shortened:
            return Fit.NONE
        rest = missing_words(joined, name)
        # Any text has a lone number somewhere, so it must be printed with the word before it.
        joined_up = {b: f"{a}-{b}" for a, b in pairwise(name.split()) if _NUMBER.fullmatch(b)}
        rest = [joined_up.get(word, word) for word in rest] if sort == "model" else rest
        whole = not missing_words(nearby, " ".join(rest)) or self.holds(sort, name, nearby)
        return Fit.SHORTENED if whole else Fit.NONE


def variant_fit(variant: str, labels: Sequence[str]) -> Fit:
    """How well labels bear out what is said to set a run apart."""
    parts = (part for label in labels for part in (label, *_ASIDE.findall(label)))
    if squashed(variant) in map(squashed, parts):
        return Fit.EXACT
    text = " ".join(labels)
    if contains(text, variant):
        return Fit.WITHIN if affirms(text, variant) else Fit.NONE
    return Fit.NONE if missing_words(text, variant) else Fit.SHORTENED


def _words(name: str) -> list[str]:
    return [word for word in name.split() if squashed(word)] or [name]


def _narrows(name: Identity, label: Identity) -> bool:
    return all(part in (own, None) for own, part in zip(name, label, strict=True))


@lru_cache(maxsize=1 << 14)
def _bare(label: str) -> str:
    return " ".join(metric_in(_ASIDE.sub(" ", label))[1].split())


def _spellings(labels: tuple[str, ...]) -> Iterator[str]:
    """Each label and each run of them, with and without asides and metrics."""
    for start in range(len(labels)):
        for end in range(start + 1, len(labels) + 1):
            yield (joined := " ".join(labels[start:end]))
            if (bare := _bare(joined)) and bare != joined:
                yield bare
