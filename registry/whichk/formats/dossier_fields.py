"""How one object of the dossier JSON maps onto one record, with nothing lost either way.

What the record has no field for, and any value that its field cannot hold exactly, is kept under
the record's `extra`. What the JSON has no key for goes under the object's `whichk` key.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from whichk.formats.values import mapping
from whichk.schema.facts import Data

OURS = "whichk"
KEPT = "dossier_json"
ABSENT = "dossier_json_absent"
ORDER = "dossier_json_order"
COUNT = "dossier_json_count"

_NEVER_EXPORTED = ("schema_version", "extra")


class Key(NamedTuple):
    """A key of the JSON and the field that holds it."""

    key: str
    field: str
    read: Callable[[Any], Any]
    """Any JSON value, or None for a missing one, as the nearest value that the field holds."""

    write: Callable[[Any], Any] = lambda value: value


class Shape:
    """The keys of one kind of object that we have fields for."""

    def __init__(self, *keys: Key) -> None:
        self._keys = {key.key: key for key in keys}

    def read(self, given: Data) -> Data:
        """A record's fields from an object."""
        fields = {key.field: key.read(given.get(name)) for name, key in self._keys.items()}
        return fields | _ours(given)

    def write(self, fields: Data) -> Data:
        """The object that a record's fields give, before anything kept is restored."""
        plain = {name: key.write(fields.get(key.field)) for name, key in self._keys.items()}
        placed = {key.field for key in self._keys.values()}.union(_NEVER_EXPORTED)
        ours = {name: value for name, value in fields.items() if name not in placed}
        extra = _extra(fields)
        if others := {name: extra[name] for name in extra if not name.startswith(KEPT)}:
            ours["extra"] = others
        return plain | ({OURS: ours} if ours else {})

    def restore(self, written: Data, fields: Data) -> Data:
        """The object as it was imported, except where an editor has since changed a field."""
        restored = dict(written)
        for name, value in noted(fields, KEPT, dict).items():
            if self._stands(name, value, written):
                restored[name] = value
        for name in noted(fields, ABSENT, list):
            if isinstance(name, str) and self._stands(name, None, written):
                restored.pop(name, None)
        return dict(sorted(restored.items()))

    def _stands(self, name: str, old: Any, written: Data) -> bool:
        if key := self._keys.get(name):
            return bool(key.read(old) == key.read(written[name]))
        if isinstance(written.get(name), list) or name == OURS:
            return not written.get(name)
        return True


def keep(fields: Data, given: Data, written: Data) -> None:
    """Note in the record's fields how the object differs from the one that they give."""
    kept = {
        name: value
        for name, value in given.items()
        if not (name in written and _same(value, written[name]))
        and not (name == OURS and _ours(given))
    }
    note(fields, KEPT, kept)
    note(fields, ABSENT, [name for name in written if name not in given and name != OURS])


def note(fields: Data, name: str, value: Any) -> None:
    """Put a value under `extra`, unless it is empty."""
    if value:
        fields["extra"] = _extra(fields) | {name: value}


def noted(fields: Data, name: str, kind: type) -> Any:
    """A value from `extra`. An empty one if it is missing, or if an editor has spoilt it."""
    value = _extra(fields).get(name)
    return value if isinstance(value, kind) else kind()


def _extra(fields: Data) -> Data:
    return mapping(fields.get("extra"))


def _ours(given: Data) -> Data:
    return mapping(given.get(OURS))


def _same(first: Any, second: Any) -> bool:
    """Equality as JSON has it, where `true` is not `1`."""
    return first is second or (first == second and json.dumps(first) == json.dumps(second))
