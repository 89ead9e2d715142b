"""Holding equal parts of records once. A leaderboard's claims repeat most of what they say."""

from typing import Any, TypeVar

from whichk.schema.fields import Record

R = TypeVar("R", bound=Record)

_MOST_KNOWN = 30_000
"""Many parts never come again, and remembering them all would take the room that is saved."""


class SharedParts:
    """The parts of the records seen lately. Records are immutable, so any part can be shared."""

    def __init__(self) -> None:
        self._known: dict[object, Any] = {}

    def use_in(self, fresh: R) -> R:
        """An equal record, made of known parts. Nobody else may hold `fresh`, which is reused."""
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()
        record: R = self._shared(fresh)
        return record

    def _shared(self, value: Any) -> Any:
        """Parts are shared first, so a whole is known by their identities."""
        kind, known = type(value), self._known
        if kind is str:
            return known.setdefault(value, value)
        if kind is tuple:
            value = tuple(map(self._shared, value))
            return known.setdefault(tuple(map(id, value)), value)
        if kind is dict:
            return value
        if Record not in kind.__mro__:
            return known.setdefault((kind, str(value)), value)
        fields, given = vars(value), value.__pydantic_fields_set__
        for name in given:
            fields[name] = self._shared(fields[name])
        given = known.setdefault(frozenset(given), given)  # it is the larger half of a record
        object.__setattr__(value, "__pydantic_fields_set__", given)
        return known.setdefault((kind, id(given), *map(id, fields.values())), value)
