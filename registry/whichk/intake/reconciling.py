"""Bringing one imported claim up to date without undoing what an editor has done to it.

`origin.digest` holds a hash of each part as the importer last wrote it. That is the common
ancestor of a three-way merge: a part follows its source only while it still has that hash.
"""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from whichk.registry.changes import brief, with_corrections
from whichk.registry.history import shown, with_entry
from whichk.registry.statements import IMPORTED
from whichk.schema.claim import Claim
from whichk.schema.problems import InvalidRecordError
from whichk.schema.records import from_data, to_data

Parts = dict[str, Any]
"""A claim's facts by name: `detail`, `result.value`, `result.disclosure.k`, `sources.paper`."""

_PUBLISHED = ("result.value", "result.count", "result.also")
_FIGURES = {*_PUBLISHED, "result.derived", "result.uncertainty", "result.outcomes"}
"""These describe one run, so they move together or not at all."""

_NAME, _VALUE = 4, 5
"""The characters that a digest spends on a part's name and on its value."""


class Reconciled(NamedTuple):
    """The claim as it should now be, and why anything in the source was not taken."""

    claim: Claim
    refusal: str | None = None


def parts_of(claim: Claim) -> Parts:
    """Everything but the history and the origin."""
    data = to_data(claim)
    result = data.pop("result", {})
    items, sources = result.pop("disclosure", {}), data.pop("sources", ())
    return {
        **{key: data[key] for key in data if key not in ("schema_version", "history", "origin")},
        **{f"result.{key}": value for key, value in result.items()},
        **{f"result.disclosure.{key}": value for key, value in items.items()},
        **{f"sources.{source['id']}": source for source in sources},
    }


def with_parts(claim: Claim, parts: Parts) -> Claim:
    """A claim of these parts, with this one's history and origin."""
    data = {key: value for key, value in to_data(claim).items() if key in ("history", "origin")}
    for name, value in parts.items():
        if name.startswith("sources."):
            data.setdefault("sources", []).append(value)
            continue
        *path, key = name.split(".")
        holder = data
        for step in path:
            holder = holder.setdefault(step, {})
        holder[key] = value
    return from_data(Claim, data)


_in_order = json.JSONEncoder(sort_keys=True, default=str).encode


def _hash(value: Any, length: int) -> str:
    return b64encode(sha256(_in_order(value).encode()).digest(), b"xy")[:length].decode()


@cache
def _key(name: str) -> str:
    return _hash(name, _NAME)


def _hashes(parts: Parts) -> dict[str, str]:
    return {_key(name): _hash(_lasting(value), _VALUE) for name, value in parts.items()}


def _lasting(value: Any) -> Any:
    """A newer copy of a leaderboard has a new date, which alone changes no claim."""
    is_leaderboard = isinstance(value, dict) and value.get("kind") == "leaderboard"
    return value | {"published": None} if is_leaderboard else value


def _sealed(claim: Claim, hashes: dict[str, str]) -> Claim:
    assert claim.origin
    digest = "".join(name + value for name, value in sorted(hashes.items()))
    return claim.model_copy(update={"origin": claim.origin.model_copy(update={"digest": digest})})


def sealed(claim: Claim) -> Claim:
    """A new claim, with the digest that marks all of it as the importer's."""
    return _sealed(claim, _hashes(parts_of(claim)))


def _last_written(claim: Claim) -> dict[str, str]:
    digest, step = (claim.origin and claim.origin.digest) or "", _NAME + _VALUE
    return {
        digest[i : i + _NAME]: digest[i + _NAME : i + step] for i in range(0, len(digest), step)
    }


def fingerprint(claim: Claim) -> tuple[frozenset[str], frozenset[str]]:
    """The hashes of a claim's set-up and of its figures, as its source gave them."""
    hashes, figures = _last_written(claim) or _hashes(parts_of(claim)), set(map(_key, _FIGURES))
    set_up = frozenset(name + value for name, value in hashes.items() if name not in figures)
    return set_up, frozenset(name + hashes[name] for name in figures & hashes.keys())


def reconcile(stored: Claim, incoming: Claim, author: str) -> Reconciled:
    """Take what changed in the source, wherever no editor has been."""
    ours, theirs = parts_of(stored), parts_of(incoming)
    base, our_hashes, their_hashes = _last_written(stored), _hashes(ours), _hashes(theirs)
    taken, held = list[str](), list[str]()
    for name in ours | theirs:
        key = _key(name)
        was, our, their = base.get(key), our_hashes.get(key), their_hashes.get(key)
        if their not in (was, our) and not _says_less(name, theirs, ours):
            (taken if our == was else held).append(name)
    if _FIGURES & {*held}:
        taken = [name for name in taken if name not in _FIGURES]
    if _FIGURES & {*taken} and (dates := _goes_back(stored, incoming)):
        return Reconciled(stored, f"the row is dated {dates[0]} and the claim {dates[1]}")
    merged = {name: value for name, value in ours.items() if name not in taken or name in theirs}
    merged |= {name: theirs[name] for name in taken if name in theirs}
    try:
        claim = with_parts(stored, merged) if taken else stored
    except InvalidRecordError as error:
        return Reconciled(stored, f"with an editor's changes, {error.problem.message}")
    if all(entry in incoming.history or entry.reason == IMPORTED for entry in claim.history):
        new = [entry for entry in incoming.history if entry not in claim.history]
        history = sorted([*claim.history, *new], key=lambda entry: entry.at)
        claim = claim.model_copy(update={"history": tuple(history)})
    elif any(entry not in claim.history for entry in incoming.history):
        held.append("history")
    for name in (name for name in taken if name in _PUBLISHED):
        change = {"field": name, "old": _brief(ours.get(name)), "new": _brief(theirs.get(name))}
        claim = with_entry(claim, author=author, kind="correction", reason=IMPORTED, **change)
    claim = with_corrections(stored, claim, author, IMPORTED)
    if claim != stored:
        now = _hashes(merged)
        settled = {key for key in base | now if now.get(key) == their_hashes.get(key)}
        kept = {key: value for key, value in base.items() if key not in settled}
        claim = _sealed(claim, kept | {key: now[key] for key in settled & now.keys()})
    return Reconciled(claim, _editors(held, theirs) if held else None)


def _says_less(name: str, theirs: Parts, ours: Parts) -> bool:
    """Whether a source is as before but for what an option once added, such as its address."""
    both = name.startswith("sources.") and name in theirs and name in ours
    return both and all(ours[name].get(key) == value for key, value in theirs[name].items())


def _goes_back(stored: Claim, incoming: Claim) -> tuple[str, str] | None:
    for field in ("run_date", "listed_date"):
        new, old = (str(getattr(claim.result, field, "")) for claim in (incoming, stored))
        if new[:1].isdigit() and old[:1].isdigit() and new < old and not old.startswith(new):
            return new, old
    return None


def _brief(value: Any) -> str | None:
    return brief(value) if isinstance(value, list) else shown(value)


def _editors(held: list[str], theirs: Parts) -> str:
    figure = f" (the source has {theirs.get('result.value')})" if "result.value" in held else ""
    return f"an editor's {', '.join(held)} stands{figure}"
