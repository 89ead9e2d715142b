"""How a way of stating a fact is declared, and how its matches are held to their context.

A cue only knows a wording. Whether the words are about the document's own results is decided
here, once for all cues, from the sentence's scope.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from whichk.audit.context.manuscript import EVERYWHERE, Manuscript
from whichk.audit.context.names import Mention
from whichk.audit.context.scope import Scope, scope
from whichk.audit.context.sections import Purpose
from whichk.audit.context.sentences import Sentence
from whichk.audit.detectors.hits import Hit, hits
from whichk.audit.document import Quote
from whichk.schema.fields import is_answer

Values = dict[str, Any]
"""What a cue reads, under the flat names of `whichk.schema.facts`. None is not stated."""

MOST_PER_CUE = 80
_UNFILLED = re.compile(r"\[(?:scaffold\]|tries per task\]|counted as failures )")
"""A sentence of our advice whose alternatives are all still there."""


class Unnamed(StrEnum):
    """Our words for what a document describes and does not name.

    They earn the document half an item. They are never a fact of a result, nor put in advice.
    """

    AGENT = "an agent that the text describes"
    OWN_AGENT = "its agent"
    SHOTS = "prompts with the listed numbers of examples"
    GRADER = "the benchmark's grader"
    JUDGE = "a judge model"
    TESTS = "test execution"
    COMPARISON = "comparison with the reference answer"
    CRITERION = "a stated criterion"


DESCRIPTIONS = frozenset(Unnamed)


class Said(NamedTuple):
    """Facts, for a cue that has something to add about how they were said."""

    values: Values
    weight: float = 0
    """How much more, or less, plainly than is usual for the cue."""
    varies: bool = False
    """Whether the value is one of several, so that it cannot be given to any one result."""


class Care(Enum):
    """How much must speak for a match being about the document's own evaluation."""

    LEAST = auto()
    """As `LENIENT`, and notes on usage count: they are where a README pins what it ran."""
    LENIENT = auto()
    """A section on training does not rule it out: a scaffold is the same one in every section."""
    USUAL = auto()
    """Neither its sentence, its paragraph nor its section may speak against it."""
    WARY = auto()
    """In a document that also trains a model, something must speak for it."""
    STRICT = auto()
    """Something must speak for it."""

    def admits(self, found: Scope, hit: Hit) -> bool:
        """Whether a match with this scope counts."""
        match found.purpose:
            case Purpose.EVALUATION:
                return True
            case Purpose.TRAINING:
                return self in (Care.LEAST, Care.LENIENT) and not found.direct
            case Purpose.USAGE:
                return self is Care.LEAST and not found.direct
            case Purpose.UNSTATED:
                wary = self is Care.STRICT or (self is Care.WARY and hit.profile.trains)
                return not wary or bool(hit.benchmarks or hit.beside(r"pass ?[@^]|avg@|accuracy"))
        return False


@dataclass(eq=False)
class Finding:
    """Facts of one item that one sentence states."""

    item: str
    values: Values
    hit: Hit
    weight: float
    """How plainly it is said, to choose among findings that state as much."""
    varies: bool

    @property
    def sentence(self) -> Sentence:
        """The sentence that states it."""
        return self.hit.sentence

    @cached_property
    def about(self) -> list[Mention]:
        """The benchmarks that it is said of; none if it holds in general."""
        return self.hit.manuscript.about(self.sentence, *self.hit.span)

    @cached_property
    def quote(self) -> Quote:
        """The source's own words."""
        match = self.hit.match
        return self.sentence.quote(match.start(match.lastindex or 0))

    def holds_for(self, benchmark: Mention) -> bool:
        """Whether it is said of this benchmark, or of all."""
        splits = self._splits.get(benchmark.family)
        if splits is None:
            return not self._splits
        return not benchmark.split or not splits.isdisjoint(("", benchmark.key[1]))

    @cached_property
    def _splits(self) -> dict[str, set[str]]:
        splits: dict[str, set[str]] = {}
        for family, split in (mention.key for mention in self.about):
            splits.setdefault(family, set()).add(split)
        return splits


Reader = Callable[[Hit], Values | Said | None]
R = TypeVar("R", bound=Reader)
Finder = Callable[[Manuscript], Iterable[Hit]]


class _Cue(NamedTuple):
    find: Finder
    read: Reader
    weight: float
    care: Care


@dataclass
class Detector:
    """The cues of one item."""

    item: str
    _cues: list[_Cue] = field(default_factory=list)

    def cue(
        self, stems: str, pattern: str, weight: float = 1, care: Care = Care.USUAL
    ) -> Callable[[R], R]:
        """Declare a wording. It is tried on sentences that hold one of the `|`-separated stems.

        The function turns a match into facts, or into None if the words mean something else.
        """
        return self.at(lambda manuscript: hits(manuscript, stems, pattern), weight, care)

    def at(self, find: Finder, weight: float, care: Care) -> Callable[[R], R]:
        """Declare a cue whose places depend on the document, as its own names do."""

        def declare(read: R) -> R:
            self._cues.append(_Cue(find, read, weight, care))
            return read

        return declare

    def find(self, manuscript: Manuscript, most: int = MOST_PER_CUE) -> list[Finding]:
        """What the document states of this item for its own results."""
        return [f for cue in self._cues for f in islice(self._apply(cue, manuscript), most)]

    def _apply(self, cue: _Cue, manuscript: Manuscript) -> Iterator[Finding]:
        for hit in cue.find(manuscript):
            if not (read := cue.read(hit)) or _UNFILLED.search(hit.sentence.text):
                continue
            found = scope(hit.sentence, *hit.span)
            if cue.care.admits(found, hit):
                said = read if isinstance(read, Said) else Said(read)
                stated = {name: fact for name, fact in said.values.items() if fact is not None}
                if not all(is_answer(fact) for fact in stated.values() if isinstance(fact, str)):
                    continue  # "Scaffold: TBD"
                weight = cue.weight + said.weight + _standing(found, hit.sentence)
                varies = said.varies or not DESCRIPTIONS.isdisjoint(stated.values())
                yield Finding(self.item, stated, hit, weight, varies)


def _standing(found: Scope, sentence: Sentence) -> float:
    """A statement counts for more where it is said to be about the evaluation, and all of it."""
    stated = (found.purpose is Purpose.EVALUATION) * (0.25 + 0.25 * found.direct)
    return stated + 0.5 * bool(EVERYWHERE.search(sentence.lowered)) - sentence.section.is_side_study
