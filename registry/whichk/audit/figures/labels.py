"""What the labels of a row or a column say: a benchmark, a metric, and what sets a run apart."""

import re
from typing import NamedTuple

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import Mention, key
from whichk.audit.english import EFFORT
from whichk.audit.figures.rate import notations
from whichk.schema.catalogue import builtin_catalogue

PLAIN = re.compile(
    r"(?:results?|values?|scores?|rate|em|acc(?:\.|uracy)?|(?:macro|micro)_avg\S*|exact match"
    r"|resolved|correct|(?:success|pass|resolve) rate|[%↑()\s]|pass ?[@^] ?\d+|\w+@\d+)*",
    re.IGNORECASE,
)
"""A label that says only that this is a score."""

EFFORT_LABEL = re.compile(rf"(?i)\((none|{EFFORT})(?: reasoning| effort)*\)")
"""The reasoning effort, as a label gives it."""

_ASIDE = re.compile(
    r"\(([^()]*)\)?|(?:\b(?:with|without|no|w/o?)[ -]|\b(?:\d+|zero|few)[ -]?shots?\b)[^()]*"
    r"|\b(?:pass ?[@^] ?|\w+@)\d+\S*|: .*",
    re.IGNORECASE,
)
_CITATION = re.compile(r".*et al\b.*|.*, (?:19|20)\d\d[a-z]?")
_STUCK = re.compile(r"(?<=[a-uw-z)]) ?([1-9](?:, ?[1-9])*)$")
_DESCRIPTION = re.compile(r"[A-Z][a-z]+ [a-z&]|[a-z]{4,} \S|[0-9]+ \w+ \w")


class Measure(NamedTuple):
    """A label, taken apart."""

    benchmark: Mention | None
    """With the name as printed, even if it only contains that of a known benchmark."""
    name: str
    asides: tuple[str, ...]
    marks: tuple[str, ...] = ()
    """Digits of footnotes that were stuck to the name."""


def measure_of(label: str, manuscript: Manuscript) -> Measure:
    """Take a label such as "GPQA Diamond1 (no tools, pass@1)" apart."""
    catalogue, marks = builtin_catalogue(), tuple[str, ...]()
    if (stuck := _STUCK.search(label)) and not catalogue.find(label):
        bare = label[: stuck.start()]
        named = manuscript.mentions(bare)
        if bare.endswith(")") or (named and (named[-1].split or stuck[0][0] != " ")):
            label, marks = bare, tuple(re.findall("[1-9]", stuck[1]))
    asides = [(m[1] if m[1] is not None else m[0]).strip(" :,") for m in _ASIDE.finditer(label)]
    asides = [aside for aside in asides if not _CITATION.fullmatch(aside)]
    name = " ".join(_ASIDE.sub(" ", label).split()).strip(" ,-–")
    found = manuscript.mentions(name)
    if found and not catalogue.find(name):
        mention = found[-1] if found[-1].end == len(name) else found[0]
        before, after = name[: mention.start], name[mention.end :]
        if (not before or len(before.split()) > 1) and (
            not after or (after[0] in " ," and _DESCRIPTION.match(after.strip(" ,")))
        ):
            name = mention.name  # the rest describes it
    for aside in list(asides):
        if catalogue.is_plain(whole := f"{name} ({aside})"):
            name = whole
            asides.remove(aside)
    if not found and (aside_names := [m for a in asides for m in manuscript.mentions(a)]):
        name, found = aside_names[0].name, aside_names
        asides = [aside for aside in asides if aside != name]
    return Measure(benchmark_of(name, manuscript) if found else None, name, tuple(asides), marks)


def benchmark_of(name: str, manuscript: Manuscript) -> Mention:
    """The benchmark of just this name. "Global MMLU" is not MMLU, and is one of its own."""
    found = manuscript.mentions(name)
    if found and (found[0].name == name or builtin_catalogue().find(name)):
        return found[0]._replace(name=name)
    if found and not found[0].start and name[found[0].end] in " ," and "+" not in name:
        return Mention(name, found[0].family, found[0].split or name[found[0].end :].strip(" ,"))
    return Mention(name, key(name), None)


def metric_label(*labels: str) -> str | None:
    """The metric that labels print. In "pass@1 (avg@8)", the second says more."""
    found = [m[0] for label in labels for m in notations(label) if m["k"].isdigit()]
    means = [label for label in found if label.startswith(("avg", "mean", "average"))]
    return next(iter(means or found), None) if len({*found} - {"pass@1"}) < 2 else None
