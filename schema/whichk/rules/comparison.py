"""Two set-ups side by side: per item, the same, different, or cannot tell."""

from functools import lru_cache
from typing import Literal, NamedTuple

from whichk.rules.subject import SetUp, Subject
from whichk.rules.wording import describe
from whichk.schema.problems import joined
from whichk.schema.rubric import RUBRIC

Likeness = Literal["same", "different", "cannot tell"]


class ItemComparison(NamedTuple):
    """How two results compare on one item."""

    item: str
    title: str
    likeness: Likeness
    first: str
    second: str


def differences(first: Subject, second: Subject) -> list[ItemComparison]:
    """Compare the six items.

    An item differs if a fact that both state does. It is the same only if both disclose it whole.
    """
    left, right = first.result.disclosure, second.result.disclosure
    compared = likenesses(first.set_up, second.set_up)
    return [
        ItemComparison(
            item.name,
            item.title,
            likeness,
            describe(getattr(left, item.name)),
            describe(getattr(right, item.name)),
        )
        for item, likeness in zip(RUBRIC, compared, strict=True)
    ]


def what_differs(first: Subject, second: Subject) -> str:
    """The comparison in a few words: "differs in scaffold; cannot tell for sampling"."""
    return _summary(likenesses(first.set_up, second.set_up))


@lru_cache(maxsize=1 << 12)
def _summary(compared: tuple[Likeness, ...]) -> str:
    parts = [
        f"{words} {joined(items)}"
        for wanted, words in (("different", "differs in"), ("cannot tell", "cannot tell for"))
        if (items := [i.name for i, got in zip(RUBRIC, compared, strict=True) if got == wanted])
    ]
    return "; ".join(parts) or "the same on all six items"


def likenesses(first: tuple[SetUp, ...], second: tuple[SetUp, ...]) -> tuple[Likeness, ...]:
    """How each of the six items compares."""
    return tuple(map(_likeness, first, second))


@lru_cache(maxsize=1 << 14)
def _likeness(first: SetUp, second: SetUp) -> Likeness:
    theirs = dict(second.facts)
    if any(theirs.get(name, fact) != fact for name, fact in first.facts):
        return "different"
    return "same" if first.whole and second.whole else "cannot tell"
