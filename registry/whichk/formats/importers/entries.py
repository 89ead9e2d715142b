"""A figure in a sheet or a listing, and how several of them make one result."""

from collections import defaultdict
from collections.abc import Sequence

from whichk.formats import values
from whichk.schema.catalogue import Catalogue
from whichk.schema.facts import FACTS, Data, Fact, Facts, path_of
from whichk.schema.fields import known
from whichk.schema.names import slug

_WHOLE = ("all", "full", "test")
_SET_UP = ("subset", "metric", "k", "tau", "temperature", "n")
_OWN_SET_UP = ("n", "subset", "sampling")


class Entry(Facts):
    """The facts of one figure. `source` is the id of the file, and `label` its name there."""

    def __init__(self, source: str, label: str | None = None) -> None:
        self.source, self.label = source, label

    def state_benchmark(self, at: str, name: str, catalogue: Catalogue) -> None:
        """Record a benchmark, with the subset or version that its name includes."""
        benchmark, subset, version = catalogue.place(name)
        self.state(at, benchmark=benchmark, subset=subset, benchmark_version=version)

    def narrow(self, at: str, part: object) -> None:
        """Record a subset. After "SWE-bench Lite", `first-100` narrows it and `test` does not."""
        named = known(self.value("subset"))
        if not named:
            self.state(at, subset=part)
        elif known(part) and slug(str(part)) not in _WHOLE:
            inside = slug(named) in slug(str(part)) or slug(str(part)) in slug(named)
            name = max(named, str(part), key=len) if inside else f"{named} {part}"
            self["subset"] = self["subset"]._replace(value=name)

    def result(self, source: str | None = None, onto: Data | None = None) -> Data:
        """An item of the checklist cites all of its cells in one line. No other fact cites any."""
        plain = Facts({name: Fact(fact.value) for name, fact in self.items()})
        cells: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name in (name for name in FACTS if name in self and FACTS[name][0] == "disclosure"):
            cells[path_of(name)[1], self[name].source or self.source].append(name)
        for (_, id_), names in cells.items():
            at = ", ".join(dict.fromkeys(self[name].at or "" for name in names))
            plain |= {name: Fact(plain.pop(name).value, at, id_) for name in names}
        return plain.result(source, onto)


def headline_first(entries: Sequence[Entry]) -> list[Entry]:
    """The figures of one set of runs, with the first that is for one try moved to the front."""
    return sorted(entries, key=lambda entry: "k" in entry and str(entry.value("k")) != "1")


def claims_among(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Figures on one data set are one claim if their facts tell them apart. Else labels must."""
    if len({repr(entry.known(*_SET_UP)) for entry in entries}) == len(entries):
        return [headline_first(entries)] if entries else []
    for entry in entries:
        entry["variant"] = Fact(values.phrases(*entry.known("variant"), entry.label))
    return [[entry] for entry in entries]


def combined(entries: Sequence[Entry]) -> Entry:
    """The first figure, which is the headline, with the others as its further figures."""
    head, *others = entries
    stated = head.result().get("disclosure", {}) if others else {}
    head.state(also=[_further(other, stated) for other in others])
    return head


def _further(entry: Entry, headline: Data) -> Data:
    items = entry.result().get("disclosure", {})
    own = {name: items.get(name) for name in _OWN_SET_UP}
    return {
        **items.get("k", {}),
        "value": entry.value("value"),
        "count": entry.value("count"),
        **{name: item for name, item in own.items() if _bare(item) != _bare(headline.get(name))},
    }


def _bare(item: Data | None) -> Data:
    return {name: fact for name, fact in (item or {}).items() if name != "evidence"}
