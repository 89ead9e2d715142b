"""`whichk set`: recording on a claim what a source states, and where."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whichk.intake.citing import Reference
from whichk.intake.correcting import with_statement
from whichk.intake.dotted import assign, item_at
from whichk.intake.typed import FLAG_NAMES, Typed, contradictions, typed_facts, understood
from whichk.registry.changes import uncorrected, with_corrections
from whichk.registry.history import shown
from whichk.registry.naming import refuse_new_mismatch
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.facts import FIELDS, Data, fact_of, flat_name, path_of
from whichk.schema.fields import UNDISCLOSED, listed
from whichk.schema.problems import WhichkError, did_you_mean
from whichk.schema.records import from_data, to_data

_UNCITED = {"replicates", "claimant"}
"""What an editor can tell without a source to cite."""

_OPENERS = {
    "metric": "k",
    "n": "n_unit",
    "scaffold": "scaffold_version",
    "sampling": "temperature",
    "subset": "tasks",
    "evaluator": "evaluator_version",
}
"""As in `whichk new`, silence on the first fact of an item is silence on the whole of it."""


def facts_typed(pairs: Sequence[tuple[str, str]], catalogue: Catalogue) -> dict[str, str]:
    """Names and values as an editor types them, as facts. Empty text makes a fact unchecked."""
    given = [Typed(name, _fact_named(name), understood(text)) for name, text in pairs]
    if cause := next(contradictions(given, catalogue), None):
        raise WhichkError(cause, "leave one of them out")
    facts: dict[str, str] = {}
    for typed in sorted(given, key=lambda each: each.name != "metric"):  # which may suggest a unit
        facts |= typed_facts(typed.name, typed.text)
    return facts


def _fact_named(typed: str) -> str:
    if name := FLAG_NAMES.get(typed) or flat_name(typed):
        return name
    fix = did_you_mean(typed, FIELDS) or '"whichk set --help" lists the facts'
    raise WhichkError(f'there is no fact "{typed}"', fix)


def _is_citable(name: str) -> bool:
    """Whether a fact is part of an item, where the record has room for a place in a source."""
    return len(path_of(name)) > 1


def placeless(names: Iterable[str]) -> str | None:
    """What to tell an editor who gives a place for facts that are part of no item."""
    bare = ", ".join(name for name in names if not _is_citable(name))
    return bare and f"the record has no room for the place of {bare}; only the source is listed"


@dataclass(frozen=True)
class Recording:
    """Facts from one source. To fill an unchecked one is no correction, and needs no reason."""

    facts: Mapping[str, str]
    reference: Reference | None
    reason: str | None
    author: str
    catalogue: Catalogue

    def applied(self, claim: Claim) -> Claim:
        """The claim with these facts. Applied again, it changes nothing."""
        if claim.result is None:
            raise WhichkError("it is a finding, which has no facts", "leave it out")
        data = to_data(claim)
        for name, text in self._facts_for(data["result"]):
            _put(data, name, text)
        self._cite(data, claim)
        new = from_data(Claim, data)
        refuse_new_mismatch(claim, new, self.catalogue)
        if self.reason:
            new = with_corrections(claim, new, self.author, self.reason)
            return with_statement(claim, new, self.reason, self.author, "ID")
        if change := next(uncorrected(claim, new), None):
            name, old = flat_name(change.field) or change.field, shown(change.old)
            cause = f"{name} is stated as {old}, so {shown(change.new) or 'removing it'}"
            raise WhichkError(f"{cause} would be a correction", "give a reason with --reason")
        return new

    def _facts_for(self, result: Data) -> Iterator[tuple[str, str]]:
        for name, text in self.facts.items():
            yield name, text
            rest = _OPENERS.get(name) if text == UNDISCLOSED else None
            if rest and rest not in self.facts and fact_of(result, rest) is None:
                yield rest, UNDISCLOSED

    def _cite(self, data: Data, before: Claim) -> None:
        stated = [name for name, text in self.facts.items() if text]
        if self.reference is None:
            if uncited := [n for n in stated if n not in _UNCITED and not n.endswith("_note")]:
                fix = "give its id or address with --source"
                raise WhichkError(f"{uncited[0]} has no source", fix)
            return
        place = {"at": self.reference.at, "inferred": self.reference.inferred}
        entry = {"source": self.reference.added_to(data)} | {k: v for k, v in place.items() if v}
        was, now = (to_data(claim)["result"] for claim in (before, from_data(Claim, data)))
        for path in dict.fromkeys(path_of(name)[:-1] for name in stated if _is_citable(name)):
            item, name = item_at(data["result"], path), ".".join(path)
            holds = _shares_a_fact(fact_of(was, name), fact_of(now, name))
            cited = listed(item.get("evidence", [])) if holds else []
            item["evidence"] = cited if entry in cited else [*cited, entry]


def _put(claim: Data, name: str, text: str) -> None:
    path = path_of(name)
    if _is_citable(name) and (text or fact_of(claim["result"], name) is not None):
        item_at(claim["result"], path[:-1])
    elif _is_citable(name):
        return
    if name == "models" and text not in ("", UNDISCLOSED) and not text.startswith(("[", "{")):
        claim["result"]["models"] = re.split(r"\s*;\s*" if ";" in text else r"\s*,\s*", text)
    else:
        assign(claim, ".".join(("result", *path)), text)


def _shares_a_fact(old: Any, new: Data) -> bool:
    """Whether an item's earlier evidence still stands for something."""
    facts = old.keys() - {"note", "evidence"} if isinstance(old, dict) else set()
    return not facts or any(old[name] == new.get(name) for name in facts)


def changed_facts(old: Claim, new: Claim) -> dict[str, tuple[Any, Any]]:
    """The facts that differ, by name, each as it was and as it is."""
    was, now = (to_data(claim).get("result", {}) for claim in (old, new))
    pairs = {name: (fact_of(was, name), fact_of(now, name)) for name in FIELDS}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
