"""Finding a row again when only the spelling of its key, or its place, has changed.

A key holds a benchmark's id, or its printed name while the catalogue does not know it. Rows
that share a key are numbered in the order of the file, which a newer copy need not keep.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count, product

from whichk.intake.building import Incoming
from whichk.intake.reconciling import fingerprint
from whichk.intake.twins import row_of
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.metrics import metric_in

READINGS = "reading"
"""The importer of documents. The first part of each of its keys names the document."""

_NUMBER = re.compile(r" #\d+$")


def rekeyed(
    rows: Sequence[Incoming], filed: Collection[Claim], catalogue: Catalogue
) -> list[Incoming]:
    """The rows, each under the key that it was filed with."""
    return _renumbered(_respelt(rows, filed, catalogue), filed)


def _under(row: Incoming, key: str) -> Incoming:
    assert row.claim.origin
    origin = row.claim.origin.model_copy(update={"key": key})
    return replace(row, claim=row.claim.model_copy(update={"origin": origin}))


def _renumbered(rows: Sequence[Incoming], filed: Iterable[Claim]) -> list[Incoming]:
    """Among rows that share a key, each goes to the claim that is most like it."""
    new: dict[str, dict[str, Claim]] = defaultdict(dict)
    old: dict[str, dict[str, Claim]] = defaultdict(dict)
    for row in (row for row in rows if not row.keeps_id):
        name = row_of(row.claim)
        new[name.removesuffix(row.repeat).casefold()][name] = row.claim
    for claim in filed:
        stem = (name := row_of(claim)).casefold()
        old[stem if stem in new else _NUMBER.sub("", stem)][name] = claim
    moved: dict[str, str] = {}
    for stem, group in new.items():
        if (stored := old.get(stem)) and (len(group) > 1 or group.keys() != stored.keys()):
            moved |= _paired(group, stored)
    return [
        _under(row, moved[name].partition(":")[2])
        if not row.keeps_id and (name := row_of(row.claim)) in moved
        else row
        for row in rows
    ]


def _paired(rows: dict[str, Claim], stored: dict[str, Claim]) -> dict[str, str]:
    """For each row's key, that of its claim or else a free one. Set-ups count before figures."""
    new, old = ({name: fingerprint(c) for name, c in side.items()} for side in (rows, stored))
    by_print = {each: name for name, each in old.items()}
    pairs = {name: by_print.pop(each) for name, each in new.items() if each in by_print}
    free = dict.fromkeys(sorted(old.keys() - pairs.values()))

    def distance(pair: tuple[str, str]) -> tuple[object, ...]:
        differing = (len(a ^ b) for a, b in zip(new[pair[0]], old[pair[1]], strict=True))
        return *differing, pair[0] != pair[1]

    for name, match in sorted(product([n for n in new if n not in pairs], free), key=distance):
        if name not in pairs and match in free:
            pairs[name] = match
            del free[match]
    taken = {*old, *new}
    for name in (name for name in new if name not in pairs and name in old):
        numbered = (f"{_NUMBER.sub('', name)} #{number}" for number in count(2))
        pairs[name] = next(each for each in numbered if each not in taken)
        taken.add(pairs[name])
    return pairs


def _respelt(
    rows: Sequence[Incoming], filed: Iterable[Claim], catalogue: Catalogue
) -> list[Incoming]:
    stored = {row_of(claim): claim.origin for claim in filed if claim.origin}
    present = {row_of(row.claim) for row in rows}
    importers = {name.partition(":")[0] for name in present - stored.keys()}
    lost, found = defaultdict(list), set()
    for name in stored.keys() - present:
        if stored[name].importer in importers:
            for meaning in _meanings(name, catalogue):
                lost[meaning].append(stored[name])

    def as_filed(row: Incoming) -> Incoming:
        if not lost or row.keeps_id or row_of(row.claim) in stored:
            return row
        match lost.get(_meanings(row_of(row.claim), catalogue)[0]):
            case [origin] if origin not in found:
                found.add(origin)
                return _under(row, origin.key)
        return row

    return list(map(as_filed, rows))


def _meanings(row: str, catalogue: Catalogue) -> list[tuple[str, ...]]:
    """The importer, and the parts of the key in any case and order, with benchmarks resolved.

    The part before a printed name may be its publisher's prefix, which gives a second meaning.
    """
    importer, _, key = row.partition(":")
    words: list[str | None] = []
    prefixes: list[int] = []
    for part in key.split("/"):
        if match := catalogue.find(metric_in(part)[1].replace("( )", "").strip()):
            prefixes += [len(words) - 1] * (bool(words) and part != match.benchmark.id)
            subset = match.subset.id if match.subset else None
            words += match.benchmark.id, subset, match.version, match.variant
        else:
            words.append(part)
    choices = [words, *(words[:at] + words[at + 1 :] for at in prefixes)]
    meanings = (sorted({word.casefold() for word in choice if word}) for choice in choices)
    return list(dict.fromkeys((importer, *meaning) for meaning in meanings))


def reread(
    rows: Sequence[Incoming], filed: Mapping[str, Claim]
) -> tuple[list[Incoming], list[str]]:
    """The rows of a corrected reading under their old keys, and a note on each claim it has lost.

    Where a name or the document's address was corrected, the figure is still at its place.
    """
    present = {row_of(row.claim) for row in rows if _document(row.claim)}
    stored = {row_of(claim) for claim in filed.values()} if present else set()
    lost = {
        id_: claim
        for id_, claim in (filed.items() if present else ())
        if _document(claim) and row_of(claim) not in present
    }

    def as_filed(row: Incoming) -> Incoming:
        if row.keeps_id or not _document(row.claim) or row_of(row.claim) in stored:
            return row
        same = [id_ for id_, claim in lost.items() if _is_same_figure(claim, row)]
        if len(same) != 1 or not (origin := lost.pop(same[0]).origin):
            return row
        origin = origin.model_copy(update={"digest": None})
        return replace(row, claim=row.claim.model_copy(update={"origin": origin}))

    found = list(map(as_filed, rows))
    documents = {_document(row.claim) for row in found if not row.keeps_id}
    left = (id_ for id_, claim in lost.items() if _document(claim) in documents)
    return found, [f"{id_} is no longer in the reading; retract it if it is wrong" for id_ in left]


def _document(claim: Claim) -> str | None:
    origin = claim.origin
    return origin.key.partition("/")[0] if origin and origin.importer == READINGS else None


def _is_same_figure(old: Claim, row: Incoming) -> bool:
    ours, theirs = old.result, row.claim.result
    if not (ours and theirs and ours.value == theirs.value):
        return False
    if ours.claimant not in (None, theirs.claimant) and _document(old) != _document(row.claim):
        return False  # another lab's rerun, which got the same figure
    alike = (
        ours.benchmark == theirs.benchmark,
        ours.models == theirs.models,
        _document(old) == _document(row.claim),
    )
    places = {(claim.detail or "").partition(". ")[0].rstrip(".") for claim in (old, row.claim)}
    return len(places) == 1 and sum(alike) > 1
