"""Facts outside the six items: the optional ones, and the further parts that REPROBE asks for."""

import re
from collections.abc import Iterator

from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.scope import cites_only
from whichk.audit.detectors.cues import Care, Detector, Said, Values
from whichk.audit.detectors.hits import Hit
from whichk.audit.detectors.wording import COUNT, IS

DETECTORS: dict[str, Detector] = {}
_STATED = Said({})
"""That the document speaks of it, with no value read."""


def _mentioned(hit: Hit) -> Said | None:
    of_a_rival = hit.sentence.rivals and hit.of_a_baseline
    return None if of_a_rival or cites_only(hit.sentence) else _STATED


def _detector(name: str) -> Detector:
    return DETECTORS.setdefault(name, Detector(name))


def _part(name: str, stems: str, pattern: str, care: Care = Care.USUAL) -> None:
    """A fact of which it is enough to know that the document states it."""
    _detector(name).cue(stems, pattern, care=care)(_mentioned)


_MONEY = r"(?:\$ ?[0-9][0-9,.]*|[0-9][0-9,.]* ?(?:usd|dollars))"
_AMOUNT = r"[0-9][0-9,.]* ?(?:[kmb]|million|billion|thousand)?"
_FAILURE_KINDS = (
    r"\b(?:failure|error)[- ](?:modes?|categor\w+|types?|taxonomy|analysis|breakdown)\b"
)
_FAULT = (
    r"(?:error(?:s|ed)?|time[- ]?outs?|timed[- ]out|crash\w*|exceptions?"
    r"|failed (?:runs|requests|calls)|unpars\w+|invalid \w+|refusals?)"
)

_part(
    "dollars",
    "$|usd|dollars",
    rf"\b(?:costs?|spen[dt]|price)\b[^.]{{0,60}}?{_MONEY}|{_MONEY} ?(?:per|/|each|total)",
)
_part(
    "price_source",
    "pric",
    r"\b(?:list|api|published|public|official|openrouter|provider) pric(?:es?|ing)"
    r"|pric(?:es|ing) (?:as of|from|at)",
)
_part(
    "tokens",
    "input token|output token|prompt token|completion token|tokens per|token usage|total tokens",
    rf"(?<!max )(?<!most ){_AMOUNT} (?:input|prompt) (?:tokens )?(?:and|/|,) ?{_AMOUNT} (?:output"
    r"|completion) tokens"
    rf"|(?:input|prompt) tokens{IS}[0-9].{{0,60}}(?:output|completion) tokens{IS}[0-9]",
)
_part(
    "wall_clock",
    "wall|hours|minutes|seconds",
    r"\b(?:wall[- ]?(?:clock|time)|took|takes|run ?time|(?:completed?|finish\w*) in"
    r"|duration)\b[^.]{0,40}?[0-9][0-9,.]* ?(?:gpu[- ])?(?:h|hours?|min|minutes|s|seconds)\b",
)
_part(
    "failures",
    "failure|error",
    rf"(?:^(?:\S+ ){{0,3}}|\bwe (?:\S+ ){{1,6}}){_FAILURE_KINDS}",
    Care.LENIENT,
)
_part(
    "uncertainty",
    "±|+/-|confidence|standard dev|standard err|error bars|wilson|bootstrap|% ci",
    r"[0-9]%? ?\(?(?:±|\+/-) ?[0-9]|\bconfidence intervals?|\bstandard (?:deviation|error)s?\b"
    r"|\berror bars|\b(?:wilson|bootstrap\w*) (?:\w+ )?intervals?|9[059]% cis?\b",
)
_part(
    "contamination",
    "contaminat|leak|overlap",
    r"\bdecontaminat\w+|\b(?:check|test|screen|filter|avoid|prevent|mitigat|minimi[sz]|reduc"
    r"|ensur|remov|analy[sz])\w* (?:\w+ ){0,4}"
    r"(?:contamination|(?:data|test|benchmark) leakage|n-gram overlap)"
    r"|contamination (?:check|analysis|study)",
    Care.LENIENT,
)
_part(
    "logs",
    "logs|trajector|traces|transcripts|predictions|outputs|generations",
    r"\b(?:releas|publish|shar|provid(?!er)|upload|download)\w* (?:[\w,-]+ ){0,6}?(?:logs"
    r"|trajectories|traces|transcripts|predictions|(?:raw|model) (?:outputs|generations))\b"
    r"|\b(?:logs|trajectories|traces|transcripts|predictions"
    r"|raw outputs)\b[^.]{0,50}?\b(?:available|released|published|can be found)\b",
)
_part(
    "prompt",
    "prompt",
    r"\b(?:system prompts?|(?:full|exact|complete) prompts?"
    r"|prompt templates?)\b[^.]{0,60}?\b(?:appendix|shown|given|listed|provided|below|sha-?256"
    r"|hash)",
    Care.LENIENT,
)
_part("container_digest", "sha256:", r"@sha256:[0-9a-f]{12}")
_part(
    "container_tag",
    "image|container",
    r"\b(?:image|container)\b[^.]{0,30}?[\w.-]+(?:/[\w.-]+)*:(?!latest)\w*[0-9][\w.-]*",
)
_part(
    "step_limit",
    "steps|turns|iterations|step limit|step_limit",
    r"\b(?:max(?:imum)?(?: of)?|up to|at most|limit(?:ed)? (?:of|to)|capped at"
    rf"|bounded by(?: either)?|budget of) {COUNT} (?:\w+ )?(?:steps|turns|iterations)\b"
    r"|\b(?:max(?:imum)?[-_ ](?:number of )?(?:steps|turns|iterations)"
    rf"|(?:step|turn)[-_ ]limit){IS}[0-9]",
    Care.WARY,
)
_part("seed", "seed", rf"\bseeds?\"?{IS}[\[{{(]?[0-9]+\b", Care.WARY)
_part(
    "engine_or_date",
    "vllm|sglang|llama.cpp|ollama|tensorrt|transformers|20",
    r"\b(?:vllm|sglang|llama\.cpp|ollama|tensorrt-llm|transformers)\W{1,3}(?:v|version "
    r"|b)?[0-9]+(?:\.[0-9]|[0-9]{3})"
    r"|\b(?:run|ran|evaluated|conducted|accessed|queried|run date:?) (?:on |in |between |during )?"
    r"(?:20[2-9][0-9]-[01][0-9]|(?:[0-9]{1,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov"
    r"|dec)\w* (?:[0-9]{1,2},? )?20[2-9][0-9])",
)


@_detector("errors").cue(
    "error|time|crash|exception|failed|unpars|invalid|refusal",
    rf"\b{_FAULT}\b[^.;]{{0,60}}?\b(?:(?P<kept>(?:count|treat|scor"
    r"|mark)\w* (?:\w+ )?as (?:an? )?(?:fail\w*|incorrect|wrong|unresolved|zero|0))"
    r"|(?:are|were|is|was) (?:excluded|dropped|discarded))"
    rf"|\bwe (?:exclude|drop|discard)\w* (?:\w+ ){{0,5}}{_FAULT}",
)
def errors(hit: Hit) -> Values:
    """What became of tries that ended in an error."""
    return {"errors": "counted-as-failures" if hit["kept"] else "dropped"}


def _failure_rows(manuscript: Manuscript) -> Iterator[Hit]:
    for grid in manuscript.grids:
        words = f"{grid.caption.text if grid.caption else ''} {grid.rows[0].text}"
        if re.search(_FAILURE_KINDS, words, re.IGNORECASE):
            for row in grid.rows[grid.headings :][:3]:
                yield Hit.spanning(row, 0, len(row.text), manuscript)


@_detector("failure_counts").at(_failure_rows, weight=1, care=Care.LENIENT)
def failure_table(hit: Hit) -> Said | None:
    """A table of kinds of failure, with numbers in it."""
    return _STATED if hit.beside(r"[:|] [0-9]") else None


_part(
    "failure_counts",
    "failure|failed",
    r"\b(?:failures|failed \w+)\b[^.]{0,40}?\b[0-9]+%? (?:\w+ ){1,6}?\w+,? (?:and )?[0-9]+%? [a-z]",
)
