"""Which findings an item rests on, for a document as a whole."""

from collections import Counter
from functools import lru_cache

from whichk.audit.detectors import Findings
from whichk.audit.detectors.cues import Finding, Values
from whichk.audit.detectors.scaffold import judged_on_agents
from whichk.audit.entries import TITLES, entry, optional_entry
from whichk.audit.figures.rate import Rate
from whichk.audit.report import ItemEntry, halves_of
from whichk.schema.disclosure import Disclosure
from whichk.schema.facts import Fact, Facts
from whichk.schema.rubric import ItemStatus, score

_DECIDING = ("metric", "k", "n", "temperature", "tasks")
_PARTS = {"cost": ("dollars", "tokens", "wall_clock"), "failures": ("failure_counts", "failures")}


def items_anywhere(
    findings: Findings, leading: Rate | None, *, agentic: bool, advise: bool
) -> dict[str, ItemEntry]:
    """The six items, each by its fullest statement."""
    overall = findings | {"scaffold": judged_on_agents(findings["scaffold"], agentic=agentic)}
    items = {}
    for item, title in TITLES.items():
        if best := _strongest(overall[item], leading):
            disclosure = _disclosure(_with_its_sentence(best, overall[item]))
            status = score(disclosure).items[item]
            status = "undisclosed" if status == "unchecked" else status
            about = tuple(dict.fromkeys(mention.name for mention in best.about))
            items[item] = entry(item, getattr(disclosure, item), status, best.quote, about)
        elif advise:
            items[item] = entry(item, None, "undisclosed")
        else:
            items[item] = ItemEntry(title, "undisclosed")
    return items


def optional_anywhere(name: str, findings: Findings) -> ItemEntry:
    """An optional item, by its plainest statement."""
    found = next(filter(None, (findings[part] for part in _PARTS.get(name, (name,)))), None)
    if not found:
        return optional_entry(name, "undisclosed")
    best = max(found, key=lambda finding: finding.weight)
    status: ItemStatus = "partial" if best.item == "failures" else "disclosed"
    return optional_entry(name, status, best.quote, best.values.get("errors"))


def _disclosure(values: Values) -> Disclosure:
    """The checklist of which just these values are stated."""
    facts = Facts({name: Fact(value) for name, value in values.items()})
    return Disclosure.model_validate(facts.result().get("disclosure", {}))


def _strongest(findings: list[Finding], leading: Rate | None) -> Finding | None:
    """The fullest statement, and among equals the plainest one about the leading result."""
    often = Counter(str(_value(finding)) for finding in findings)

    def merit(finding: Finding) -> float:
        benchmark = leading and leading.benchmark
        fitting = 1.5 * bool(benchmark and finding.holds_for(benchmark))
        beside = bool(leading and finding.sentence is leading.sentence)
        agrees = bool(leading and leading.metric and leading.metric == finding.values)
        repeated = 0.3 * min(often[str(_value(finding))], 6)
        return finding.weight + repeated + fitting + beside + agrees - finding.varies

    return max(_fullest(findings), key=merit, default=None)


def _fullest(findings: list[Finding]) -> list[Finding]:
    ranks = [_rank(finding.item, tuple(finding.values.items())) for finding in findings]
    best = max(ranks, default=0)
    return [finding for finding, rank in zip(findings, ranks, strict=True) if rank == best]


@lru_cache(maxsize=1024)
def _rank(item: str, facts: tuple[tuple[str, object], ...]) -> int:
    return halves_of(score(_disclosure(dict(facts))).items[item])


def _value(finding: Finding) -> object:
    """What two statements must share to agree. Two names for one grader seldom look alike."""
    deciding = [finding.values.get(name) for name in (*_DECIDING, f"{finding.item}_version")]
    return [*deciding, finding.values.get("scaffold", "").lower()]


def _with_its_sentence(finding: Finding, findings: list[Finding]) -> Values:
    """Decoding settings that share a sentence with the temperature belong with it."""
    facts = dict(finding.values)
    if finding.item == "sampling":
        beside = [
            f for f in findings if f.sentence is finding.sentence and "sampling" not in f.values
        ]
        if len({f.values["temperature"] for f in beside if "temperature" in f.values}) <= 1:
            for other in beside:
                facts |= {name: fact for name, fact in other.values.items() if name not in facts}
    return facts
