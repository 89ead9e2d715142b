"""The dossier JSON format: one dossier, with its claims, their sources and their badges.

Reading and then writing gives the same JSON, and an editor's changes in between show in it.
"""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from pydantic_core import to_jsonable_python

from whichk.formats import files, values
from whichk.formats.dossier_fields import COUNT, ORDER, OURS, Key, Shape, keep, note, noted
from whichk.formats.values import day, text
from whichk.rules import Assessment
from whichk.schema import Claim, Dossier, InvalidRecordError, Problem, WhichkError
from whichk.schema.facts import Data
from whichk.schema.names import is_id, slug
from whichk.schema.provenance import Badge, SourceKind
from whichk.schema.records import examine, from_data, to_data

IMPORTER = "dossier"

_MAX_DEPTH = 40
_UNNAMED = "not named"
_integer = partial(values.count, least=-values.LARGEST)


def _name(value: Any) -> str | None:
    if isinstance(value, dict):
        return text(value.get("name")) or text(value.get("handle")) or text(value.get("id"))
    return text(value)


def _tags(value: Any) -> list[str]:
    return list(filter(None, map(text, values.entries(value))))


def _word(value: Any, words: Any, otherwise: str) -> str:
    word = slug(text(value) or otherwise)
    return word if word in get_args(words) else otherwise


def _badge(value: Any) -> str:
    return _word(value, Badge, "unreviewed")


_DOSSIER = Shape(
    Key("title", "title", lambda value: text(value) or "Untitled dossier"),
    Key("subtitle", "subtitle", text),
    Key("summary_md", "summary", text),
    Key("status", "status", text),
    Key("tags", "tags", _tags, lambda tags: tags or []),
    Key("importance", "importance", _integer),
    Key("author", "author", _name, lambda name: name and {"name": name}),
    Key("ai_authored", "ai_authored", values.flag),
)
_CLAIM = Shape(
    Key("statement", "statement", text),
    Key("detail_md", "detail", text),
    Key("importance", "importance", _integer),
)
_SOURCE = Shape(
    Key("kind", "kind", lambda value: _word(value, SourceKind, "web")),
    Key("title", "title", text),
    Key("url", "url", text),
    Key("publisher", "publisher", text),
)
_ENTRY = Shape(
    Key("at", "at", day),
    Key("author", "author", lambda value: _name(value) or _UNNAMED),
    Key("to", "to", _badge),
    Key("reason", "reason", lambda value: text(value) or "No reason was given."),
)


def is_dossier(data: Any) -> bool:
    """Whether JSON data is meant as a dossier, though it may still have faults."""
    return isinstance(data, dict) and (
        data.get("type") == "dossier"
        or (isinstance(data.get("claims"), list) and ("slug" in data or "title" in data))
    )


def read_dossier(data: Any, file: str | None = None) -> tuple[str, Dossier, dict[str, Claim]]:
    """The slug, the dossier and its claims by id. Raises with every claim's problems."""
    _check_storable(data, file)
    fields = _DOSSIER.read(data)
    name = _id(data.get("slug"), slug(str(fields["title"])), {})
    taken = {"dossier": 1}
    claims: dict[str, Claim] = {}
    problems: list[Problem] = []
    for index, given in enumerate(_objects(data, "claims", "", file)):
        where = f"claims[{index}]"
        id_ = _id(given.get("key"), slug(text(given.get("statement")) or "claim", 60), taken)
        claim, faults = examine(Claim, _read_claim(id_, given, data, f"{where}.", file))
        problems += [Problem(f"{where}: {fault.cause}", fault.fix, file) for fault in faults]
        if claim is not None:
            claims[id_] = claim
    if problems:
        raise InvalidRecordError(problems)
    keep(fields, data, _write_head(name, fields, data.get("claims") or []))
    note(fields, ORDER, list(claims) != sorted(claims) and list(claims))
    return name, from_data(Dossier, fields, file), claims


def write_dossier(name: str, dossier: Dossier, claims: Mapping[str, Assessment]) -> Data:
    """The JSON data of a dossier. Imported claims keep their order, and others follow by id."""
    fields = to_jsonable_python(to_data(dossier))
    ids = dict.fromkeys([*map(str, noted(fields, ORDER, list)), *sorted(claims)])
    written = [_write_claim(id_, claims[id_], dossier) for id_ in ids if id_ in claims]
    return _DOSSIER.restore(_write_head(name, fields, written), fields)


def _write_head(name: str, fields: Data, claims: list[Data]) -> Data:
    return _DOSSIER.write(fields) | {"type": "dossier", "slug": name, "claims": claims}


def _read_claim(id_: str, given: Data, dossier: Data, where: str, file: str | None) -> Data:
    fields = {"ai_authored": values.flag(dossier.get("ai_authored")) or None} | _CLAIM.read(given)
    sources, entries = (_objects(given, key, where, file) for key in ("sources", "history"))
    for index, entry in enumerate(entries):
        if text(entry.get("at")) and not day(entry["at"]):
            cause = f'{where}history[{index}].at "{entry["at"][:40]}" is not an ISO date'
            raise WhichkError(cause, "write it as year-month-day, as in 2026-06-15", file)
    history, order = _read_history(entries)
    badge = next((entry["to"] for entry in reversed(history) if entry["to"]), "unreviewed")
    if text(given.get("badge")) and _badge(given["badge"]) != badge:
        implied = _implied_entry(given["badge"], history, dossier)
        history += implied
        badge = implied[0]["to"] if implied else badge
    lists = {"sources": sources, "history": entries}
    plain = _CLAIM.write(fields) | lists | {"key": id_, "badge": badge}
    if fields.get("result") and fields["statement"] is None:
        plain["statement"] = given.get("statement")
    keep(fields, given, plain)
    if order != list(range(len(history))) or given.get("badge") != badge:
        note(fields, ORDER, order)
        note(fields, COUNT, len(history))
    taken: dict[str, int] = {}
    return fields | {"sources": [_read_source(s, taken) for s in sources], "history": history}


def _write_claim(id_: str, assessment: Assessment, dossier: Dossier) -> Data:
    claim = assessment.claim
    fields = to_jsonable_python(to_data(claim))
    if claim.origin and claim.origin.importer == IMPORTER:
        del fields["origin"]  # the slug and the key say it
    sources = [_SOURCE.restore(_write_source(s), s) for s in fields.pop("sources", [])]
    entries = _write_history(fields.pop("history", []))
    count = noted(fields, COUNT, int)
    history = [
        entries[item] if isinstance(item, int) else item
        for item in noted(fields, ORDER, list)
        if isinstance(item, dict) or (isinstance(item, int) and 0 <= item < len(entries))
    ]
    fields["ai_authored"] = claim.ai_authored
    if claim.ai_authored is (dossier.ai_authored or None):
        del fields["ai_authored"]
    plain = _CLAIM.write(fields) | {"key": id_, "badge": claim.badge}
    plain |= {"sources": sources, "history": history + entries[count:]}
    written = _CLAIM.restore(plain, fields)
    if any(entry.to for entry in claim.history[count:]):
        written["badge"] = claim.badge
    if claim.statement is None:
        written["statement"] = assessment.statement
        written[OURS]["statement"] = None
    return written


def _read_source(given: Data, taken: dict[str, int]) -> Data:
    id_ = _unused(text(given.get("external_id")) or "source", taken)
    fields = _SOURCE.read(given) | {"id": id_}
    keep(fields, given, _write_source(fields))
    return fields


def _write_source(fields: Data) -> Data:
    rest = {name: value for name, value in fields.items() if name != "id"}
    return _SOURCE.write(rest) | {"external_id": fields["id"]}


def _read_history(given: list[Data]) -> tuple[list[Data], list[int | Data]]:
    """The entries, oldest first, and where each given one went.

    One without a date or a badge cannot be an entry of ours, and stands for itself.
    """
    days = {i: at for i, e in enumerate(given) if (at := day(e.get("at"))) and e.get("to")}
    indexes = list(days)
    if indexes and days[indexes[0]] > days[indexes[-1]]:
        indexes.reverse()
    indexes.sort(key=days.__getitem__)
    history = [_ENTRY.read(given[index]) for index in indexes]
    for entry in history:
        if entry.get("kind", "badge") != "badge":
            entry["to"] = None
    for index, entry, plain in zip(indexes, history, _plain_history(history), strict=True):
        keep(entry, given[index], plain)
    places = {index: place for place, index in enumerate(indexes)}
    return history, [places.get(index, entry) for index, entry in enumerate(given)]


def _write_history(history: list[Data]) -> list[Data]:
    return list(map(_ENTRY.restore, _plain_history(history), history))


def _plain_history(history: list[Data]) -> list[Data]:
    """The format knows only changes of badge, so a correction or reply is one to the same badge."""
    entries: list[Data] = []
    for entry in history:
        before = entries[-1]["to"] if entries else None
        after = entry.get("to") or before or "unreviewed"
        entries.append(_ENTRY.write(entry) | {"from": before, "to": after})
    return entries


def _implied_entry(badge: str, history: list[Data], dossier: Data) -> list[Data]:
    """A badge lives in history, so one that history does not give needs an entry and a date."""
    days = [day(dossier.get("created_at")), day(dossier.get("modified_at"))]
    at = max(filter(None, [*days, *(day(entry["at"]) for entry in history)]), default=None)
    author = _name(dossier.get("author")) or _UNNAMED
    reason = "The dossier gives this badge without a reason. The date is the dossier's latest."
    return [{"at": at, "author": author, "to": _badge(badge), "reason": reason}] if at else []


def _id(given: Any, otherwise: str, taken: dict[str, int]) -> str:
    name = str(given) if type(given) is int else text(given) or otherwise
    return _unused(name if is_id(name) else slug(name), taken)


def _unused(name: str, taken: dict[str, int]) -> str:
    """The name, numbered if need be. Case is ignored, as some file systems ignore it."""
    unused = name
    while unused.lower() in taken:
        taken[name.lower()] += 1
        unused = f"{name[:140]}-{taken[name.lower()]}"
    taken[unused.lower()] = 1
    return unused


def _objects(parent: Data, key: str, where: str, file: str | None) -> list[Data]:
    items = parent.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        fix = f'write it as "{key}": [{{...}}, {{...}}]'
        raise WhichkError(f"{where}{key} is not a list of objects", fix, file)
    return items


def _check_storable(data: Any, file: str | None) -> None:
    """Refuse what a JSON parser lets through but a claim's file could not hold."""
    if not isinstance(data, dict):
        raise WhichkError("this is not a dossier", 'give one object with "claims"', file)
    if files.nests_deeper(data, _MAX_DEPTH):
        raise WhichkError(f"this is nested more than {_MAX_DEPTH} deep", "flatten it", file)
    try:
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except UnicodeError:
        fix = r"remove the \ud800 to \udfff escape that has no partner"
        raise WhichkError("this holds half of a character", fix, file) from None
    except ValueError:
        raise WhichkError("NaN and Infinity are not JSON", "write null instead", file) from None
