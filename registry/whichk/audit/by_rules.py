"""The rules' reading as an author needs it, with the sentences that the audit itself asked for.

Those hold for every result on the benchmarks that they name. Other wordings leave room for doubt
about which model or mode is meant, and there the rules abstain.
"""

import re
from collections.abc import Iterator

from whichk.audit.advice import benchmarks_of, listable
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.detectors import Findings, detect
from whichk.audit.detectors.cues import Finding
from whichk.audit.figures.results import results_of
from whichk.audit.proposing import UNNAMED, propose
from whichk.schema.catalogue import builtin_catalogue
from whichk.schema.disclosure import Disclosure
from whichk.schema.metrics import read_metric
from whichk.schema.reading import Reading, ReadResult, Statement


def reading_by_rules(manuscript: Manuscript, findings: Findings | None = None) -> Reading:
    """What the rules propose, and what filled-in advice adds to it."""
    findings = findings or detect(manuscript)
    reading = propose(manuscript, findings)
    named = {listable(r.benchmark or UNNAMED) for r in reading.results if r.role != "quoted"}
    only = named.pop() if len(named) == 1 else UNNAMED
    advised = {item: _advised(item, findings[item], only) for item in Disclosure.model_fields}
    results = []
    for result, rate in zip(reading.results, results_of(manuscript), strict=True):
        benchmark = re.escape(listable(result.benchmark or UNNAMED))
        listed = re.compile(rf"(?i)(^|, | and ){benchmark}(, | and |$)")
        stated = [*(s for name in result.setups for s in reading.setups[name]), *result.facts]
        added: list[Statement] = []
        for sentences in advised.values() if result.role != "quoted" else ():
            found = (f for names, f in sentences if listed.search(names))
            added += _added(
                [f for f in found if rate.is_in_document_of(f.sentence)], result, stated
            )
        added += _whole_set(result, [*stated, *added])
        results.append(result.model_copy(update={"facts": (*result.facts, *added)}))
    return reading.model_copy(update={"results": tuple(results)})


def _advised(item: str, findings: list[Finding], otherwise: str) -> list[tuple[str, Finding]]:
    """The fullest finding of each sentence of advice, with the benchmarks that it lists."""
    fullest = {f.sentence: f for f in sorted(findings, key=lambda f: (len(f.values), f.weight))}
    listing = ((benchmarks_of(item, sentence.text), f) for sentence, f in fullest.items())
    return [
        (names or otherwise, finding)
        for names, finding in listing
        if names is not None and not finding.sentence.section.is_side_study
    ]


def _added(found: list[Finding], result: ReadResult, stated: list[Statement]) -> list[Statement]:
    """The facts that a result lacks, unless these sentences or its own say otherwise."""
    if not found or any(each.values != found[0].values for each in found):
        return []
    values, quote = found[0].values, found[0].quote
    own = {each.name: str(each.value).lower() for each in stated}
    own |= read_metric(result.metric or "") or {}
    if any(own[name] != str(values[name]).lower() for name in own.keys() & values.keys()):
        return []
    place = {"at": quote.at, "file": quote.file, "quote": quote.text}
    lacking = (name for name in values if name not in own)
    return [Statement.model_validate({"fact": n, "value": values[n], **place}) for n in lacking]


def _whole_set(result: ReadResult, stated: list[Statement]) -> Iterator[Statement]:
    """To say "all 89 tasks" names the subset too, unless the benchmark's name does."""
    facts = {each.name: each for each in stated}
    _, subset, _ = builtin_catalogue().place(result.benchmark or UNNAMED)
    if "tasks" in facts and "subset" not in facts and subset is None:
        tasks = facts["tasks"]
        words = (tasks.quote or "").replace(",", "")
        if re.search(rf"(?i)\ball (?:of )?(?:the |its )?{tasks.value}\b", words):
            yield tasks.model_copy(update={"fact": "subset", "value": "full"})
