"""An author's corrections. Each is an edit of the reading, which the gate then verifies anew."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from whichk.audit.gate import Verified, VerifiedResult
from whichk.audit.gate.places import UnfoundedError
from whichk.audit.gate.statements import typed
from whichk.rules.wording import describe
from whichk.schema.problems import WhichkError
from whichk.schema.reading import Labels, Reading, ReadResult, Statement
from whichk.schema.records import from_data, to_data

_PART = re.compile(r"\b(?:results|tables|setups)[^\s;]*\]")


class ReadingEditor:
    """Edits some results of a verified reading, which go by the gate's names: `results[3]`.

    A table that holds one of them is spelt out, result by result. A set-up that changes for them
    is copied, so that other results keep theirs.
    """

    def __init__(self, verified: Verified, chosen: Collection[str] = ()) -> None:
        self._reading, self._chosen = verified.reading, chosen
        self._passed = {each.where: each for each in verified.results}
        self._setups = dict(self._reading.setups)
        self._results = {f"results[{n}]": each for n, each in enumerate(self._reading.results)}
        self._tables = {f"tables[{n}]": each for n, each in enumerate(self._reading.tables)}
        for table in {where.partition(".")[0] for where in chosen} & self._tables.keys():
            del self._tables[table]
        for where, each in self._passed.items():
            if where.partition(".")[0] not in (*self._results, *self._tables):
                self._results[where] = _spelt_out(each)

    def reject(self, names: Collection[str]) -> Reading:
        """Take facts off the chosen results, with whatever was stated in the same breath."""
        rejected = {*names, "subset"} if "subset_note" in names else {*names}
        for where in self._chosen:
            self._keep(where, lambda each: rejected.isdisjoint(_names(each.name, each.value)))
            label = self._results[where].metric
            if label and not rejected.isdisjoint(_names("metric", label)):
                self._change(where, metric=None)
        return self._edited()

    def state(self, facts: Mapping[str, Any], place: Mapping[str, Any]) -> Reading:
        """Give the chosen results facts that one place states, instead of any that they had."""
        if not (facts and self._chosen):
            raise WhichkError("there is nothing to add", "give a value, and choose a result")
        added = [from_data(Statement, {"fact": n, "value": v, **place}) for n, v in facts.items()]
        names = {name for each in added for name in _names(each.name, each.value)}
        for where in self._chosen:
            self._keep(where, lambda each: not _names(each.name, each.value) <= names)
            self._change(where, facts=(*self._results[where].facts, *added))
        return self._edited()

    def put(self, fields: Mapping[str, Any]) -> Reading:
        """Change the chosen result's names, figure or place. With none chosen, add a result."""
        where = next(iter(self._chosen), "new")
        old = to_data(self._results[where]) if self._chosen else {}
        self._results[where] = from_data(ReadResult, {**old, **fields})
        return self._edited()

    def remove(self) -> Reading:
        """Take the chosen results out."""
        for where in self._chosen:
            self._results.pop(where, None)
        return self._edited()

    def settle(self) -> Reading:
        """Take out every result and fact that the gate has refused."""
        self._results = {
            where: self._results.get(where) or _spelt_out(each)
            for where, each in self._passed.items()
        }
        self._tables = {}
        for where, each in self._passed.items():
            self._keep(where, each.basis.statements.__contains__)
        return self._edited()

    def vouch(self) -> Reading:
        """Record that a person has checked it against all of the document."""
        return self._reading.model_copy(update={"reader": "person", "complete": True})

    def _change(self, where: str, **fields: object) -> None:
        self._results[where] = self._results[where].model_copy(update=fields)

    def _keep(self, where: str, wanted: Callable[[Statement], bool]) -> None:
        result = self._results[where]
        kept = {name: tuple(filter(wanted, self._setups[name])) for name in result.setups}
        setups = tuple(self._setup(name, each) for name, each in kept.items() if each)
        self._change(where, setups=setups, facts=tuple(filter(wanted, result.facts)))

    def _setup(self, name: str, statements: tuple[Statement, ...]) -> str:
        """The name of a set-up of these statements: its own, or the first free one after it."""
        names = (f"{name}-{number}" if number > 1 else name for number in count(1))
        return next(n for n in names if self._setups.setdefault(n, statements) == statements)

    def _edited(self) -> Reading:
        results, tables = tuple(self._results.values()), tuple(self._tables.values())
        lines = (line for table in tables for line in (*table.rows, *table.columns))
        users: tuple[Labels, ...] = (*results, *tables, *lines)
        used = {name for each in users for name in each.setups}
        setups = {name: each for name, each in self._setups.items() if name in used}
        parts = {"results": results, "tables": tables, "setups": setups}
        return self._reading.model_copy(update=parts)


def _spelt_out(result: VerifiedResult) -> ReadResult:
    labels, place = result.basis.labels, result.basis.place
    said = {name: getattr(labels, name) for name in Labels.model_fields}
    return ReadResult(**said, value=result.facts.value("value"), at=place.at, file=place.file)


def _names(name: str, value: object) -> set[str]:
    """The facts that a statement gives: `avg@32` gives several."""
    try:
        return set(typed(name, value))
    except UnfoundedError:
        return {name}


class Complaint(NamedTuple):
    """An objection for a person, who knows results by their names and not by their numbers."""

    subject: str
    message: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.message}"


def complaints(verified: Verified) -> dict[Complaint, str]:
    """The gate's objections, each once, with the part of the reading that it is about."""
    names = dict(_parts_in_words(verified))

    def in_words(text: str) -> str:
        return _PART.sub(lambda part: names.get(part[0], part[0]), text)

    return {Complaint(names.get(at, at), in_words(why)): at for at, why in verified.problems}


def _parts_in_words(verified: Verified) -> Iterator[tuple[str, str]]:
    def result(labels: Labels, value: object) -> str:
        names = (labels.model, labels.variant and f"({labels.variant})", labels.benchmark)
        return " ".join((*filter(None, names), str(value)))

    reading = verified.reading
    stated = {f"setups.{name}": each for name, each in reading.setups.items()}
    for each in verified.results:
        yield each.where, result(each.basis.labels, each.facts.value("value"))
    for number, read in enumerate(reading.results):
        yield f"results[{number}]", result(read, read.value)
        stated[f"results[{number}].facts"] = read.facts
    for where, statements in stated.items():
        for number, statement in enumerate(statements):
            yield f"{where}[{number}]", f"{statement.name} {describe(statement.value)}"
