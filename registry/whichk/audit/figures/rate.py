"""A pass rate that a document reports, and the words that tell one from other numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from whichk.audit.context.names import Mention
from whichk.audit.context.owners import Kinship
from whichk.audit.context.sentences import HeadedTable, Sentence
from whichk.audit.detectors.cues import Values
from whichk.audit.document import Quote
from whichk.audit.tables import FigureCell
from whichk.schema.figures import Figure
from whichk.schema.metrics import NOTATION
from whichk.schema.reading import Role

RATE = re.compile(
    r"accura|\bacc\b|pass ?[@^]|\bpass(?:ed|es)?\b|(?:avg|maj|cons|best|mean)@|success|resol[vu]"
    r"|solv(?:e|ing)|\bscor|exact.match|\bem\b|\bsr\b|\bcorrect|completion rate|^rate$"
    r"|task completion|\bcomplete[sd]? (?:only |just )?[0-9]|mean reward"
)
OTHER_MEASURE = re.compile(
    r"[$δ∆#]|cost|price|token|latency|rating|percentile|recall|precision|rouge|ndcg|perplex|length"
    r"|delta|improv|^shots?$|regress|empty|coverage|distance|agreement|weight|speed|overhead|threshold|refus"
    r"|utili[sz]ation|locali[sz]ation|halluc|temperature|\b(?:time|sec|param|size|rank|elo\b|f1\b"
    r"|bleu|bpb|wer\b|mrr|auc|loss|steps|turns?\b|gain|std|ci\b|win|error|fail|share\b|count|p-val"
    r"|gap\b|lift\b|change|usd|tok\b|n$)"
)


@lru_cache(maxsize=4096)
def is_rate(words: str) -> bool:
    """Whether the words name a share of tasks passed."""
    return bool(RATE.search(words.lower()))


@lru_cache(maxsize=4096)
def is_other_measure(words: str) -> bool:
    """Whether the words name something else that is measured."""
    return bool(OTHER_MEASURE.search(words.lower()))


def notations(words: str) -> Iterator[re.Match[str]]:
    """Each pass@1, avg@32 and the like."""
    return NOTATION.finditer(words.lower())


@dataclass(eq=False)
class Rate:
    """A reported figure."""

    figure: Figure
    benchmark: Mention | None
    model: str | None
    sentence: Sentence
    at: int
    prominence: float
    """How likely it is to be a headline: the abstract's figures first, a baseline's last."""
    metric: Values = field(default_factory=dict)
    """The metric and k, where they stand with the figure itself."""
    count: Figure | None = None
    """The passes and the total, where they stand with it."""
    label: str | None = None
    """The metric as it is printed with the figure."""
    variant: str | None = None
    effort: str | None = None
    """The reasoning effort in brackets after its model's name, or after the figure."""
    cell: FigureCell | None = None
    grid: HeadedTable | None = None
    marks: tuple[str, ...] = ()
    """The footnote marks on the figure and its labels."""
    second: bool = False
    """Whether it follows another figure in its cell, and so is of some other run."""
    compared: bool = False
    """Whether prose gives it only as what another figure is compared with."""
    kinship: Kinship = "presented"
    role: Role = "own"
    repeats: list["Rate"] = field(default_factory=list)

    @property
    def mentions(self) -> list["Rate"]:
        """Each place that reports it."""
        return [self, *self.repeats]

    def is_in_document_of(self, sentence: Sentence) -> bool:
        """Whether that document reports it. Another in the folder may be about other runs."""
        return any(each.sentence.shares_a_document(sentence) for each in self.mentions)

    @cached_property
    def quote(self) -> Quote:
        """The source's own words."""
        return self.cell.quote if self.cell else self.sentence.quote(self.at)
