"""How far a statement reaches: its own figures, a footnote's, a benchmark's, a table's, or all."""

import re
from collections.abc import Iterator
from itertools import pairwise

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import Mention, is_coined, key, models
from whichk.audit.context.scope import scope
from whichk.audit.context.sections import Purpose
from whichk.audit.context.sentences import Sentence
from whichk.audit.figures.notes import mark_of, notes_of
from whichk.audit.figures.rate import Rate
from whichk.audit.proposing.nearness import (
    NOTE_REACH,
    Nearness,
    Reach,
    clause_of,
    of_figures,
    paragraph_of,
)
from whichk.audit.proposing.statements import Told

_ALL_BENCHMARKS = re.compile(
    r"\b(?:all|every|each) (?:of )?(?:the |our )?(?:benchmark|dataset|eval)|\botherwise\b"
)
_ALL = re.compile(
    r"\b(?:all|every) (?:of )?(?:the |our )?(?:(?!other)[\w.-]+ ){0,3}?"
    r"(?:benchmarks?|experiments?|eval\w*|datasets?|results|scores|models|runs|numbers)\b"
    r"|\beach benchmark|\botherwise\b|\bthroughout|\b(?:for|during) (?:the )?evaluation\b"
    r"|^(?:\[!\w+\] |notes?: )?(?:the |our )?(?:evaluations|evals|results|scores|models) "
    r"(?:of \S+ )?(?:are|were)\b"
)
_SETUP = re.compile(
    r"set-? ?up|setting|detail|protocol|config|parameter|methodolog|implementation|\bnotes?\b"
    r"|footnote|reproduc|decoding|sampling|metrics?\b|^table \S+$|^important",
    re.IGNORECASE,
)
_HOW_RUN = re.compile(r"(?i)[\W\d]*evaluation (?:set-?up|setting|config|parameter|protocol)")
_DECODING = ("temperature", "top_p", "top_k", "max_tokens")
_OF_RESULTS = re.compile(
    r"(?:[\W\d]|[a-z]\b|[ivx]+\.|evaluations?|evals|results?|experiment\w*+|performance"
    r"|benchmarks?|appendix|main|model|and)*+",
    re.IGNORECASE,
)
_OF_A_NAME = re.compile(r"(?:^\W*|[.:] )(?:(?:For|On|In) (?:the )?(?!Table|Fig)([A-Zτ]\S*)|(\S+):)")
_THE_REST = re.compile(
    r"\b(?:other|remaining|rest|some|(?<!at )most|certain|several|such|these|those|this"
    r"|containing|fewer|marked|e\.g)\b"
)
_A_KIND = re.compile(
    r"\b(?:for|on|in) (?!all|each|every|our|the (?:eval|bench))(?:[\w&,-]+ ){1,7}?"
    r"(?:benchmarks|tasks|evaluations|evals|datasets|assessments|problems)\b"
)
_A_SCORE = re.compile(r"[0-9] ?%(?! (?:conf|ci\b))")
_FOR_A_STUDY = re.compile(r"to (?:demonstrate|illustrate|investigate|study|explore|understand)\b")
_CUT_OFF = re.compile(r"(?:[0-9][0-9,.]* )?[a-z]+ ")
"""The start of a paragraph whose first words, with their subject, are on another page."""
_FOR_MODELS = re.compile(r"for (?:[\w.-]+ ){1,5}(?:models|modes?)\b")


def _is_a_split(rate: Rate) -> bool:
    return bool(rate.benchmark and rate.benchmark.split)


def _may_be(named: Mention, rate: Rate) -> bool:
    """Whether a result is on a benchmark, or on one made from it, as MT-AIME is from AIME."""
    own = rate.benchmark
    derived = own and own.family != named.family and named.family in key(own.name)
    return bool(own and (derived or named.covers(own)))


def _is_of_a_name(sentence: Sentence) -> bool:
    """Whether its paragraph is about something named, which may be a benchmark unknown to us."""
    names = (m[1] or m[2] for s in paragraph_of(sentence) for m in _OF_A_NAME.finditer(s.text))
    return any(is_coined(name.rstrip(",")) and not models(name) for name in names)


class Reaches:
    """Works out the reach of each statement of a document."""

    def __init__(self, manuscript: Manuscript, rates: list[Rate]) -> None:
        self._manuscript, self._rates = manuscript, rates
        self._beside: dict[Sentence, list[Rate]] = {}
        for mention in (each for rate in rates for each in rate.mentions):
            self._beside.setdefault(mention.sentence, []).append(mention)
        self._grids = list(
            dict.fromkeys(r.grid for rs in self._beside.values() for r in rs if r.grid)
        )
        self._single = len({r.benchmark.family for r in rates if r.benchmark}) <= 1
        self._printed = {r.benchmark.name.lower(): r.benchmark for r in rates if r.benchmark}

    def of(self, told: Told) -> Iterator[Reach]:
        """None at all if nothing ties the statement to any result."""
        sentence = told.finding.sentence
        if sentence.kind in ("heading", "title") or self._heads(sentence):
            return
        if sentence in self._beside or sentence.rivals:
            yield from of_figures(told, self._beside.get(sentence, ()))
        elif reach := self._of_prose(told):
            yield reach

    def _of_prose(self, told: Told) -> Reach | None:
        sentence = told.finding.sentence
        if sentence.kind != "code" and _A_SCORE.search(sentence.text):
            return None
        if _FOR_A_STUDY.match(sentence.lowered) and not self._single:
            return None
        start, end = clause_of(told)
        clause = sentence.lowered[start:end]
        if clause.startswith("except") and not re.search(r"\b(?:where|which)\b", clause):
            opening = sentence.lowered[:start]  # "all but X use …" is said of the rest
            return self._of_all(told, opening) if _ALL_BENCHMARKS.search(opening) else None
        if named := self._named_in(told, start, end):
            reach = self._of_benchmarks(named, sentence, sure=not _THE_REST.search(clause[:20]))
            if told.name == "tasks" and all(each.split for each in named):  # not the whole set's
                return reach._replace(holds=lambda rate: reach.holds(rate) and _is_a_split(rate))
            return reach
        if (note := self._of_footnote(sentence)) is not None:
            return note
        everywhere = _ALL_BENCHMARKS.search(clause) or self._resumes(sentence)
        before = [] if everywhere else self._named_before(sentence)
        if of_subject := self._of_subject(sentence, before):
            return of_subject
        nearby = clause[: told.finding.hit.span[1] - start + 50]
        narrowed = _THE_REST.search(nearby) or _A_KIND.search(clause)
        if not self._single and (narrowed or (not everywhere and _is_of_a_name(sentence))):
            return None
        return self._of_all(told, clause)

    def _of_subject(self, sentence: Sentence, before: list[Mention]) -> Reach | None:
        """The benchmarks last named, or else the heading's. If those differ, it is in doubt."""
        title = sentence.section.numbered.title
        headed = self._manuscript.mentions(title)
        if before and headed and not any(a.family == b.family for a in before for b in headed):
            return self._of_benchmarks([*before, *headed], sentence, sure=False)
        named = before or self._manuscript.in_heading(sentence.section)
        listed = not before and all(title[a.end : b.start] == "/" for a, b in pairwise(headed))
        sure = len({each.family for each in named}) == 1 or bool(headed and listed)
        return self._of_benchmarks(named, sentence, sure=sure) if named else None

    def _resumes(self, sentence: Sentence) -> bool:
        """Whether it turns to other models or modes, in a paragraph that opened on all results."""
        opening = paragraph_of(sentence)[-1]
        return bool(
            _FOR_MODELS.match(sentence.lowered)
            and _FOR_MODELS.match(opening.lowered)
            and _ALL.search(opening.lowered)
            and not self._names(opening.text)
            and not self._manuscript.in_heading(sentence.section)
        )

    def _heads(self, row: Sentence) -> bool:
        """Whether it heads columns, each of which has its own labels."""
        return any(row in grid.rows[: grid.headings] for grid in self._grids)

    def _names(self, text: str) -> list[Mention]:
        """The benchmarks in a text, among them those that only the tables show to be one."""
        found, lowered = self._manuscript.mentions(text), text.lower()
        printed = [
            mention._replace(start=at, end=at + len(name))
            for name, mention in self._printed.items()
            if len(name) > 4 and (at := lowered.find(name)) >= 0 and mention.name in text
            if not any(m.start <= at and m.end >= at + len(name) for m in found)
        ]
        whole = [m for m in found if not any(p.start <= m.start < p.end for p in printed)]
        return sorted([*whole, *printed], key=lambda mention: mention.start)

    def _named_in(self, told: Told, start: int, end: int) -> list[Mention]:
        sentence = told.finding.sentence
        named = [m for m in self._names(sentence.text) if start <= m.start < end]
        attached = self._manuscript.named_at(sentence, *told.finding.hit.span)
        return [m for m in named if m in attached] or named[: len(named) == 1]

    def _named_before(self, sentence: Sentence) -> list[Mention]:
        """The benchmarks last named in its sentence, its paragraph or its list's opening."""
        for nearby in (sentence, *sentence.earlier(NOTE_REACH)):
            if nearby.kind == "caption" and not self._single:
                return []
            if named := self._names(nearby.text):
                excepted = "except" in nearby.lowered[: named[0].start]
                return [] if excepted else named
        return []

    def _of_benchmarks(self, named: list[Mention], sentence: Sentence, *, sure: bool) -> Reach:
        def is_of(rate: Rate) -> bool:
            return bool(rate.benchmark and any(each.covers(rate.benchmark) for each in named))

        near = self._around(sentence, [rate for rate in self._rates if is_of(rate)])
        return Reach(Nearness.BENCHMARK, near.__contains__, sure)

    def _of_footnote(self, sentence: Sentence) -> Reach | None:
        if (mark := next(filter(None, map(mark_of, paragraph_of(sentence))), None)) is None:
            return None
        grids = [g for g in self._grids if sentence in notes_of(g, self._manuscript).get(mark, ())]
        return Reach(
            Nearness.FOOTNOTE,
            lambda rate: any(m.grid in grids and mark in m.marks for m in rate.mentions),
        )

    def _of_all(self, told: Told, clause: str) -> Reach | None:
        """A caption or a note speaks for its table, and a general sentence for its section."""
        sentence = told.finding.sentence
        excepted = self._names(sentence.text)
        if sentence.kind == "paragraph" and not sentence.start and _CUT_OFF.match(sentence.text):
            return None
        if "except" in sentence.lowered and not (excepted or "otherwise" in sentence.lowered):
            return None
        if sentence.kind == "caption":
            grids = [g for g in self._grids if g.caption and g.caption.passage is sentence.passage]
            near = {r for r in self._rates if any(each.grid in grids for each in r.mentions)}
            nearness = Nearness.TABLE
        elif self._is_general(told):
            noted = self._is_a_note(sentence)
            narrow = not (self._single or _ALL_BENCHMARKS.search(clause))
            near = self._around(sentence, self._rates, narrow=narrow)
            if (noted and "otherwise" in sentence.lowered) or self._closes_the_tables(sentence):
                near = set(self._rates)
            nearness = Nearness.ALL
        else:
            return None
        near = {r for r in near if not any(_may_be(mention, r) for mention in excepted)}
        return Reach(nearness, near.__contains__, sure=told.name != "tasks" or self._single)

    def _is_general(self, told: Told) -> bool:
        """Whether its words, its heading or its place make it one about results at large."""
        sentence, manuscript = told.finding.sentence, self._manuscript
        if self._single:  # in a document on a model, much is about its training or its use
            about_a_model = manuscript.profile.trains or manuscript.owners.launched
            purpose = scope(sentence, *told.finding.hit.span).purpose
            if purpose is Purpose.EVALUATION or not about_a_model:
                return True
        if _ALL.search(sentence.lowered) or self._resumes(sentence):
            return told.name != "tasks" or self._single
        if told.name in _DECODING and _HOW_RUN.match(sentence.section.title):
            return True
        return self._is_a_note(sentence) and told.name not in ("tasks", "scaffold", "evaluator")

    def _closes_the_tables(self, sentence: Sentence) -> bool:
        """Whether it says how the evaluations were run, after a table for each of many topics."""
        topics = {grid.rows[0].section.numbered for grid in self._grids}
        last = len(topics) > 3 and all(g.rows[0].index < sentence.index for g in self._grids)
        return last and sentence.lowered.startswith(("evals ", "evaluations ", "all eval"))

    def _is_a_note(self, sentence: Sentence) -> bool:
        """Whether it stands among the few sentences right under a table of results."""
        return any(
            0 < sentence.index - grid.rows[-1].index <= NOTE_REACH
            and grid.rows[-1].section.numbered is sentence.section.numbered
            for grid in self._grids
        )

    def _around(self, sentence: Sentence, rates: list[Rate], *, narrow: bool = False) -> set[Rate]:
        """Of these results, those of the innermost section around the sentence that has a table.

        A section on the set-up speaks for its siblings. A `narrow` statement, such as one about
        "all scores", does not leave a section whose heading names a topic.
        """
        for section in sentence.section.path[:-1]:
            named = any(is_coined(word) and not models(word) for word in section.title.split())
            if _SETUP.search(section.title) and not (section.is_side_study or named):
                continue
            inside = {
                r for r in rates if any(section in m.sentence.section.path for m in r.mentions)
            }
            topical = narrow and not _OF_RESULTS.fullmatch(section.title)
            if section.is_side_study or topical or any(rate.cell for rate in inside):
                return inside
        return {rate for rate in rates if not rate.sentence.section.is_side_study}
