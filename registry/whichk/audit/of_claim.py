"""The audit of one of whichk's own claim files, whose facts need no finding."""

from itertools import takewhile
from pathlib import Path

from whichk.audit.advice import OPTIONAL
from whichk.audit.document import MAX_QUOTE, Quote
from whichk.audit.entries import TITLES, entry, optional_entry
from whichk.audit.readers.limits import MAX_TEXT_BYTES
from whichk.audit.report import AuditedResult, AuditReport, ItemEntry
from whichk.audit.reprobe import reprobe
from whichk.rules import assess
from whichk.rules.wording import describe, stated
from whichk.schema import yamltext
from whichk.schema.catalogue import builtin_catalogue
from whichk.schema.claim import Claim
from whichk.schema.details import Cost, Limits
from whichk.schema.disclosure import Item
from whichk.schema.fields import UNDISCLOSED, known
from whichk.schema.limits import read_bounded
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError
from whichk.schema.records import load_claim
from whichk.schema.result import Result
from whichk.schema.text import decode_input

_MOST_LINES = 10
_FIELDS = {"contamination": "contamination_check"}


def is_claim_file(path: Path) -> bool:
    """Whether to take a path for a claim, and not for a manuscript."""
    return path.suffix.lower() in (".yaml", ".yml") and not path.is_dir()


def audit_claim(path: Path, benchmark: str | None) -> AuditReport:
    """Audit a claim file. What nobody has checked stays `unchecked`."""
    with path.open("rb") as stream:
        text = decode_input(read_bounded(stream, path, MAX_TEXT_BYTES), path)
    return audit_record(load_claim(text, str(path)), path, benchmark, text)


def audit_record(
    claim: Claim, path: Path, benchmark: str | None = None, text: str = ""
) -> AuditReport:
    """Audit a claim. Its items are quoted from `text`, if it was read from YAML."""
    result, assessment = claim.result, assess(claim)
    if result is None or assessment.subject is None:
        items = {item: ItemEntry(title, "undisclosed") for item, title in TITLES.items()}
        return AuditReport(
            str(path), False, 0, items, {}, (), reprobe(items, (), agentic=False), kind="claim"
        )
    subject = assessment.subject
    if benchmark:
        match = builtin_catalogue().find(benchmark)
        if (match.benchmark.id if match else slug(benchmark)) != subject.benchmark.id:
            cause = f'this claim is about {subject.place}, not "{benchmark}"'
            raise WhichkError(cause, "leave --benchmark out", path)
    paths = [("result", "value"), *(("result", "disclosure", item) for item in TITLES)]
    lines = text.split("\n")
    found = yamltext.lines_of(text, paths) if text else [None] * len(paths)
    quotes = [_quote(lines, line, str(path)) for line in found]
    items = {}
    for item, quote in zip(TITLES, quotes[1:], strict=True):
        given = getattr(result.disclosure, item)
        items[item] = entry(item, given, assessment.items[item], quote if given else None)
    completeness = assessment.completeness or 0
    metric, model = items["k"].summary, ", ".join(result.model_names) or None
    headline = AuditedResult(
        subject.place,
        model,
        metric,
        claim,
        completeness,
        assessment.caveats,
        quotes[0],
        items,
        subject.variant,
    )
    scaffolded = items["scaffold"].facts.get("name") != "none"
    return AuditReport(
        file=str(path),
        reports_pass_rate=True,
        completeness=completeness,
        items=items,
        optional={name: _optional(name, result) for name in OPTIONAL},
        headlines=(headline,),
        reprobe=reprobe(items, _parts(result, subject.version), agentic=scaffolded),
        benchmark=benchmark,
        kind="claim",
    )


def _quote(lines: list[str], line: int | None, file: str) -> Quote | None:
    """A key's line with the lines that are indented under it, up to its evidence."""
    if not line or line > len(lines):
        return None
    first, *rest = lines[line - 1 : line + _MOST_LINES]
    deeper = first[: len(first) - len(first.lstrip())] + " "
    under = takewhile(lambda each: each.startswith(deeper) and "evidence:" not in each, rest)
    text = " ".join(" ".join([first, *under]).split())[:MAX_QUOTE]
    return Quote(text, text, file, line) if text else None


def _optional(name: str, result: Result) -> ItemEntry:
    fact = getattr(result, _FIELDS.get(name, name))
    if fact is None or fact == UNDISCLOSED:
        return optional_entry(name, "undisclosed" if fact else "unchecked")
    if isinstance(fact, dict):
        fact = {category: count for category, count in fact.items() if known(count) is not None}
    words = stated(fact) if isinstance(fact, Item) else describe(fact)
    return optional_entry(name, "disclosed" if words else "undisclosed", value=words or None)


def _parts(result: Result, version: str | None) -> set[str]:
    cost, limits = known(result.cost) or Cost(), known(result.limits) or Limits()
    sampling, container = known(result.disclosure.sampling), known(result.container) or ""
    parts = {
        "benchmark_version": version,
        "prompt": result.prompt,
        "container_digest": "sha256:" in container,
        "container_tag": container,
        "step_limit": limits.steps,
        "engine_or_date": result.run_date,
        "seed": sampling and sampling.seed,
        "tokens": known(cost.input_tokens) and known(cost.output_tokens),
        "dollars": cost.dollars,
        "wall_clock": cost.seconds,
        "failure_counts": result.failures,
    }
    return {name for name, fact in parts.items() if known(fact)}
