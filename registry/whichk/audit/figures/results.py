"""A document's results, each once: the figures of its tables and its prose, and who ran them."""

import re
from collections import defaultdict
from functools import lru_cache

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import key, models
from whichk.audit.context.owners import same_model
from whichk.audit.figures.notes import notes_of
from whichk.audit.figures.prose import in_prose
from whichk.audit.figures.rate import Rate
from whichk.audit.figures.tabled import in_tables
from whichk.audit.figures.variants import tell_apart
from whichk.schema.reading import Role

_RERUN = re.compile(
    r"\bre-?(?:ran|run|evaluat|produc|test)|\bour (?:own |internal |in-house )?"
    r"(?:eval|test|run|implement|infra|frame)|\bwe (?:ran|evaluated|tested|measured)|\bby us\b"
)
_QUOTED = re.compile(r"\b(?:sourced|taken|quoted|cited|copied|reported) (?:\w+ )?(?:from|by|in)\b")
_OWN_BASELINE = re.compile(r"baseline|vanilla|\bw/o\b|\bwithout\b|\bno \w")
_MOST_ALIKE = 50


@lru_cache(maxsize=1)
def results_of(manuscript: Manuscript) -> list[Rate]:
    """Every result, with the document's headlines first."""
    if not manuscript.profile.about_language_models:
        return []
    alike: dict[int, list[Rate]] = defaultdict(list)
    rates: list[Rate] = []
    exact_first = sorted(
        in_prose(manuscript), key=lambda r: (bool(r.figure.ratio), r.figure.tolerance)
    )
    for rate in (*in_tables(manuscript), *exact_first):
        near = alike[round(rate.figure.percent)]
        if same := next((other for other in near[:_MOST_ALIKE] if _repeats(rate, other)), None):
            _merge(same, rate)
        else:
            near.append(rate)
            rates.append(rate)
    owners = manuscript.owners
    if owners.launched and any(rate.benchmark for rate in rates):
        rates = [rate for rate in rates if rate.benchmark]  # the rest are remarks on the product
    with_own = {id(r.grid) for r in rates if owners.kinship(r.model or "") == "presented"}
    for rate in rates:
        rate.kinship = owners.kinship(rate.model) if rate.model else "presented"
        rate.role = _role(rate, manuscript, beside_own=id(rate.grid) in with_own)
        rate.prominence += {"presented": 1, "earlier": -2, "other": 0}[rate.kinship]
    rates.sort(key=lambda rate: (rate.role == "quoted", -rate.prominence, rate.sentence.index))
    tell_apart([rate for rate in rates if rate.role != "quoted"])
    return rates


def _repeats(rate: Rate, first: Rate) -> bool:
    """Whether it is the same result again. Two cells of one table never are."""
    figure, other = rate.figure, first.figure
    rounded = not rate.cell and figure.agrees_with(other)
    if rate.grid and (rate.grid is first.grid or rate.label != first.label):
        return False
    if not (rate.benchmark and first.benchmark):
        equal = figure.share == other.share or (rounded and bool(figure.ratio or other.ratio))
    else:
        equal = (figure.share == other.share or rounded) and rate.benchmark.covers(first.benchmark)
    if rate.cell:
        return equal and key(rate.model or "") == key(first.model or "")
    named = rate.model and first.model and models(rate.model) and models(first.model)
    return equal and (not named or same_model(rate.model or "", first.model or ""))


def _merge(rate: Rate, repeat: Rate) -> None:
    """A figure that is repeated is more of a headline, and each mention may add a fact."""
    rate.repeats.append(repeat)
    if not rate.benchmark or (repeat.benchmark and repeat.benchmark.split and not rate.cell):
        rate.benchmark = repeat.benchmark
    rate.model = rate.model or repeat.model
    rate.prominence = max(rate.prominence, repeat.prominence) + 0.3 * (len(rate.repeats) < 4)


def _role(rate: Rate, manuscript: Manuscript, *, beside_own: bool) -> Role:
    launched = manuscript.owners.launched
    if rate.compared and not rate.model:
        return "own" if not launched and _OWN_BASELINE.search(rate.sentence.lowered) else "quoted"
    if rate.kinship != "other":
        return "own"
    notes = notes_of(rate.grid, manuscript) if rate.grid else {}
    said = " ".join(s.lowered for mark in rate.marks for s in notes.get(mark, ()))
    if _RERUN.search(said):
        return "rerun"
    if not (launched or said) and _OWN_BASELINE.search((rate.model or "").lower()):
        return "own"
    if _QUOTED.search(said) or (rate.grid and beside_own):
        return "quoted"
    if not models(rate.model or ""):
        return "own"  # a row of an ablation
    return "quoted" if launched else "rerun"
