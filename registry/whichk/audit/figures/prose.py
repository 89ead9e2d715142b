"""Pass rates in running text, with the benchmark and the model that each belongs to."""

import re
from collections.abc import Iterator
from itertools import pairwise

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import Mention, models
from whichk.audit.context.scope import scope
from whichk.audit.context.sections import Purpose
from whichk.audit.context.sentences import Sentence
from whichk.audit.detectors.k import metric_of
from whichk.audit.detectors.wording import number
from whichk.audit.english import RATIO
from whichk.audit.figures.labels import metric_label
from whichk.audit.figures.numbers import PLACED, candidates, percentage
from whichk.audit.figures.rate import RATE, Rate, notations
from whichk.schema.figures import Figure

_REACHES = re.compile(
    r"achiev|reach|attain|obtain|surpass|state-of-the-art|\bsota\b|\bgets?\b|perform|improv"
    r"|submitted|results|leads (?:at|with)"
)
_PASSES = re.compile(r"(?:resolv|solv|pass|scor|fix)\w*:? $")
_PASSED = re.compile(r"(?: \w+)? (?:resolved|solved|passed|correct)\b")
_COMPARED = re.compile(
    r"(?:compared (?:to|with)|\bthan|\bvs\.?|versus|outperform\w*|surpass\w*|\bbeat\w*|\bfrom"
    r"|baseline|\bover|\bthat of|\bmatch\w*)\b[^,;%]{0,40}$"
)
_NOT_OURS = re.compile(
    r"\b(?:previous|prior|existing|humans?(?!-| eval)|experts?(?!-)|random (?:guess|base|chance)"
    r"|gold (?:patch|solution)|oracle (?:solution|agent)|(?:target|goal)(?: for \w+| is)?:)"
    r"[^,;%]{0,45}$"
)
_LIST = re.compile(r"(?: ?\([^()]*\))?,? ?(?:and|/|,) ?")
_WITH = re.compile(r"[^,;%]{0,50}?\b(?:with|for|using|by) ")
_VARIANT = re.compile(r"[^,;%.]{0,40}?\b((?:with|without|no) (?:\w+ )?(?:tools?|thinking)\b)")
_TICKS = re.compile(r"(?:(?<!\S)[0-9][0-9.]*+%? ){4}")
_GOES_ON = re.compile(r",? (?:with|by|achiev|reach|scor|and)|, (?:in|on|across) ")
_STEMS = ("%", "percent", "achiev", "scor", "accuracy", "pass@", "solv", "reach", "fix", " rate")


def in_prose(manuscript: Manuscript) -> Iterator[Rate]:
    """Every number that running text gives as the document's own pass rate."""
    return (
        rate
        for sentence in manuscript.having(*_STEMS)
        if _may_report(sentence)
        for rate in _SentenceReader(sentence, manuscript).rates()
    )


def _may_report(sentence: Sentence) -> bool:
    """Of listings, only the summary that SWE-bench's submission script prints is a result."""
    if sentence.kind == "code":
        return sentence.section.purpose.own and "submission summary" in sentence.lowered
    if sentence.passage.text.startswith('"') or _TICKS.search(sentence.text):
        return False  # a testimonial, or the numbers of a plot
    return sentence.kind != "row" and sentence.section.purpose is not Purpose.OTHERS


class _SentenceReader:
    def __init__(self, sentence: Sentence, manuscript: Manuscript) -> None:
        self._sentence, self._text, self._manuscript = sentence, sentence.lowered, manuscript
        self._named = manuscript.mentions(sentence.text)

    def rates(self) -> Iterator[Rate]:
        text = self._text
        numbers = candidates(self._sentence, bare=bool(self._named))
        counts = ((m, number(m["passed"]), number(m["count"])) for m in re.finditer(RATIO, text))
        ratios = {m: Figure(f"{passed}/{total}") for m, passed, total in counts if passed <= total}
        paired = self._respectively(numbers)
        for match in numbers:
            figure = Figure(percentage(match))
            count = next(
                (c for c in ratios.values() if abs(c.percent - figure.percent) < 0.6), None
            )
            yield from self._rate(match, figure, count, paired.get(match.start()))
        for match, figure in ratios.items() if not numbers else ():
            if _PASSES.search(text, 0, match.start()) or _PASSED.match(text, match.end()):
                yield from self._rate(match, figure, None, None)

    def _respectively(self, numbers: list[re.Match[str]]) -> dict[int, Mention]:
        """Pair a list of figures with a list of benchmarks that is as long."""
        lists = [numbers[:1]]
        for before, match in pairwise(numbers):
            if _LIST.fullmatch(self._text, before.end(), match.start()):
                lists[-1].append(match)
            else:
                lists.append([match])
        paired: dict[int, Mention] = {}
        for listed in (each for each in lists if len(each) > 1):
            group = self._manuscript.named_at(self._sentence, listed[0].start(), listed[-1].end())
            if len(group) == len(listed):
                paired |= {m.start(): mention for m, mention in zip(listed, group, strict=True)}
        return paired

    def _rate(
        self, match: re.Match[str], figure: Figure, count: Figure | None, paired: Mention | None
    ) -> Iterator[Rate]:
        sentence, manuscript, text = self._sentence, self._manuscript, self._text
        start, end = match.span()
        rated = RATE.search(text, max(start - 80, 0), end + 40)
        reached = _REACHES.search(text) or PLACED.match(text, end) or sentence.kind == "item"
        reached = reached or any(0 < start - mention.end <= 3 for mention in self._named)
        subject = manuscript.main_benchmark or models(sentence.text) or "our " in text[:start]
        main = subject and _REACHES.search(text, max(start - 20, 0), start)
        if not (rated or count or main or (self._named and reached)) or self._of_others(start, end):
            return
        benchmark = paired or manuscript.sole(manuscript.about(sentence, start, end))
        if benchmark and benchmark.has_no_pass_rate:
            return
        opening = sentence.section.is_summary or sentence.index < 12
        prominence = 2 + 2 * opening + bool(self._named) + 0.5 * bool(rated)
        compared = bool(_COMPARED.search(text, 0, start))
        prominence -= 1.5 * compared + sentence.section.is_side_study
        model, notation = self._model(start, end), self._notation(start, end)
        yield Rate(
            figure,
            benchmark,
            model,
            sentence,
            start,
            prominence,
            metric=metric_of(notation) if notation else {},
            count=count,
            label=notation and metric_label(notation[0]),
            variant=variant[1] if (variant := _VARIANT.match(sentence.text, end)) else None,
            compared=compared,
        )

    def _of_others(self, start: int, end: int) -> bool:
        found, system = scope(self._sentence, start, end), self._manuscript.profile.system
        if system and system in self._sentence.text[:start] and found.purpose is Purpose.OTHERS:
            return bool(_NOT_OURS.search(self._text, 0, start))
        if self._text.startswith(("for example, if", "if ", "suppose")):
            return True
        disowned = found.direct and found.purpose in (Purpose.OTHERS, Purpose.UNREAL)
        return disowned or bool(_NOT_OURS.search(self._text, 0, start))

    def _model(self, start: int, end: int) -> str | None:
        """The model named right after the figure, or else the last one before it."""
        text, system = self._text, self._manuscript.owners.name
        named = models(self._sentence.text)
        ahead = [m for m in named if m.end() <= start]
        behind = [m for m in named if m.start() > end and _WITH.fullmatch(text, end, m.start())]
        if (
            ahead
            and _COMPARED.search(text, 0, ahead[-1].start())
            and _GOES_ON.match(text, ahead[-1].end())
        ):
            ahead.pop()  # "A beats B, with 70%"
        if bracketed := [m for m in named if text[end : m.start()] == " ("]:
            return bracketed[0][0]
        if behind and not (ahead and "%" not in text[ahead[-1].end() : start]):
            return behind[0][0]
        own = text.rfind(system.lower(), 0, start) if system else -1
        if ahead and ahead[-1].end() > own:
            family = system and system.startswith(f"{ahead[-1][0]} ")  # "Claude scored"
            return system if family else ahead[-1][0]
        ours = own >= 0 or re.search(r"\b(?:we|our|it)\b", text)
        return system if ours and not _COMPARED.search(text, 0, start) else None

    def _notation(self, start: int, end: int) -> re.Match[str] | None:
        """The notation nearest to the figure, if no other figure stands between them."""
        found = [(max(m.start() - end, start - m.end()), m) for m in notations(self._text)]
        distance, match = min(found, key=lambda pair: pair[0], default=(0, None))
        if match is None or (distance > 25 and (len(found) > 1 or match["k"].isalpha())):
            return None
        between = self._text[min(end, match.end()) : max(start, match.start())]
        return None if "%" in between and " from " not in between else match
