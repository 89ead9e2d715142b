"""What comes through the gate, and the claim that a verified result makes."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from whichk.audit.document import Quote
from whichk.audit.gate.places import Place
from whichk.schema.catalogue import Catalogue
from whichk.schema.facts import FIELDS, Data, Fact, Facts, path_of, pruned
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.names import slug
from whichk.schema.reading import Labels, Reading, ReadSource, Role, Statement
from whichk.schema.records import to_data
from whichk.schema.rubric import RUBRIC

SOURCE = "document"

_HALVES = {
    "k": ("metric", "k"),
    "n": ("n", "n_unit"),
    "scaffold": ("scaffold", "scaffold_version"),
    "sampling": ("temperature",),
    "subset": ("subset", "tasks"),
    "evaluator": ("evaluator", "evaluator_version"),
}
_NEEDLESS = {"k": ("metric", "cover@tau"), "scaffold_version": ("scaffold", "none")}
_TELLING = ("subset", "benchmark_version", "metric", "k", "scaffold", "reasoning_effort")
"""Facts that can set apart two results of one model on one benchmark."""


class Objection(NamedTuple):
    """Something in a reading that its document does not bear out."""

    where: str
    """The part of the reading, as in `results[3]` or `setups.all[0]`, counting from 0."""
    message: str


class Basis(NamedTuple):
    """What a verified result rests on."""

    labels: Labels
    """What the reading says that it is."""
    place: Place
    cell: str
    """For a figure in a table, its row, its column and the caption, in words."""
    statements: tuple[Statement, ...]
    """Those of its own and of its set-ups that the gate let through."""


@dataclass(frozen=True)
class VerifiedResult:
    """A figure that was found where the reading says, with those of its facts that were."""

    where: str
    role: Role
    benchmark: str
    """As the reading names it. `facts` has the catalogue's id."""
    model: str | None
    facts: Facts
    quote: Quote
    basis: Basis
    origin: str | None = None
    key: tuple[str, ...] = ()
    """What tells it from the document's other results. It holds no figure and no place."""


@dataclass
class Verified:
    """A reading, after the gate."""

    reading: Reading
    results: list[VerifiedResult] = field(default_factory=list)
    problems: list[Objection] = field(default_factory=list)
    sources: dict[str, ReadSource] = field(default_factory=dict)
    """The sources of single files, by how the places in each begin."""

    def source_of(self, fact: Fact) -> ReadSource:
        """The source of the file that states a fact."""
        own = (each for start, each in self.sources.items() if (fact.at or "").startswith(start))
        return next(own, self.reading.source or ReadSource())

    def claim(self, result: VerifiedResult, title: str = SOURCE, *, quotes: bool = True) -> Data:
        """The data of a result's claim. `title` is a source's, if the reading gives none."""
        facts = Facts({n: f if quotes else f._replace(quote=None) for n, f in result.facts.items()})
        ids = {self.source_of(facts["value"]): SOURCE}  # the figure's source comes first
        for name, fact in facts.items():
            if fact.at:
                id_ = ids.setdefault(self.source_of(fact), f"{SOURCE}-{len(ids) + 1}")
                facts[name] = fact._replace(source=id_)
        reading = self.reading
        assumed = {"kind": "web", "title": title, "publisher": reading.claimant}
        read = {"read": "all" if reading.complete else None, "read_by": reading.reader}
        sources = [{"id": id_} | assumed | to_data(source) | read for source, id_ in ids.items()]
        data: Data = pruned(
            {"detail": _detail(facts), "result": facts.result(), "sources": sources}
        )
        return data


def _detail(facts: Facts) -> str:
    """The places of the figure, and of other facts that have no field for their evidence."""
    cited = (
        f" {name.replace('_', ' ').capitalize()}: {fact.at}"
        + (f" (inferred: {fact.inferred})." if fact.inferred else ".")
        for name, fact in facts.items()
        if len(path_of(name)) == 1 and (fact.inferred or fact.at not in (None, facts["value"].at))
    )
    return f"The figure is at {facts['value'].at}.{''.join(cited)}"


def mark_silences(facts: Facts) -> None:
    """The document was read in full, so what is not listed of the six items is undisclosed."""
    listed = {FIELDS[name][:2] for name in facts}
    for item in (criterion.name for criterion in RUBRIC):
        if ("disclosure", item) not in listed:
            facts[f"disclosure.{item}"] = Fact(UNDISCLOSED)
            continue
        for name in _HALVES[item]:
            other, settles = _NEEDLESS.get(name, ("", ""))
            if facts.value(other) != settles:
                facts.setdefault(name, Fact(UNDISCLOSED))
    if facts.value("temperature") == UNDISCLOSED:
        facts.setdefault("sampling", Fact(UNDISCLOSED))


def runner(role: Role, model: str | None, claimant: str | None, catalogue: Catalogue) -> str | None:
    """Third party if the claimant reran another's model. Publishing a figure is not running it."""
    match = catalogue.find_model(model) if model else None
    is_own = claimant and match and match.model.maker == catalogue.lab(claimant).id
    return "third-party" if role == "rerun" and not is_own else None


def keyed(results: list[VerifiedResult]) -> list[VerifiedResult]:
    """Lengthen the keys that several results share by the facts in which those differ."""
    alike: dict[tuple[str, ...], list[Facts]] = {}
    for result in results:
        alike.setdefault(result.key, []).append(result.facts)

    def telling(result: VerifiedResult) -> list[str]:
        names = [n for n in _TELLING if len({str(f.known(n)) for f in alike[result.key]}) > 1]
        return [slug(str(value)) for value in result.facts.known(*names)]

    return [replace(result, key=(*result.key, *telling(result))) for result in results]
