"""Improving a record: what `set`, `correct`, `badge` and `reply` would make of a claim's text."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import unified_diff
from functools import partial
from io import StringIO
from typing import Any

from whichk.browser import catalogue
from whichk.browser.claims import sifted, told, verdict
from whichk.intake.citing import Reference
from whichk.intake.correcting import with_correction
from whichk.intake.recording import Recording, changed_facts, facts_typed
from whichk.registry.history import shown, with_badge, with_reply
from whichk.registry.revising import check_replicates, rewritten, shortfall
from whichk.registry.statements import outdated
from whichk.rules.assessment import Assessment, assess_all
from whichk.rules.events import event
from whichk.schema.claim import Claim
from whichk.schema.facts import FIELDS, path_of
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError
from whichk.schema.records import load_claim
from whichk.schema.rubric import RUBRIC

_NEW_SOURCE = ("source", "source-title", "source-kind")
_UNSIGNED = "(unsigned)"
"""Stands in for the editor's name, so that the rest can be shown before that is given."""


def improve(
    id_: str, file: str, text: str, others: Mapping[str, str], answers: Mapping[str, str]
) -> dict[str, Any]:
    """The verdict after an editor's changes and, if none has a fault, the changed file.

    `answers` holds only the controls that were changed. `others` holds the texts of the claim's
    reruns and of the claim that it reruns, by id.
    """
    old = load_claim(text, file)
    related = {other: load_claim(its) for other, its in others.items()}
    edit = _Edit(id_, old, related, {name: typed.strip() for name, typed in answers.items()})
    edit.apply()
    new = edit.claim
    changed = rewritten(text, old, new, file) if new != old and not edit.faults else None
    return verdict(edit.assessment()) | {
        "faults": edit.faults,
        "changes": list(_changes(old, new)) or ["The same facts, with new evidence"] * (new != old),
        "notes": [*edit.unused(), *(f"Warning: {stale.cause}." for stale in outdated(new))],
        "file": changed,
        "patch": changed and _patch(file, text, changed),
    }


@dataclass
class _Edit:
    """A claim on its way through the answers, with the fault of each that is refused."""

    id: str
    claim: Claim
    related: Mapping[str, Claim]
    answers: Mapping[str, str]
    faults: dict[str, str] = field(default_factory=dict)

    def apply(self) -> None:
        """The statement comes first, as a new figure may need it to, and the badge last."""
        typed, entries = self.answers.get, len(self.claim.history)
        if "statement" in self.answers:
            self._correct("statement", "statement", self.answers["statement"])
        for item in (None, *(each.name for each in RUBRIC)):
            self._record(item)
        if (typed("field") or typed("field-value")) and self._has("field"):
            self._correct("field-value", self.answers["field"], typed("field-value", ""))
        if any(map(typed, ("reply", "reply-author", "reply-url"))):
            self._reply()
        if (typed("badge") or typed("badge-reason")) and self._has("badge", "badge-reason"):
            self._judge()
        if any(entry.author == _UNSIGNED for entry in self.claim.history[entries:]):
            self._has("author")

    def assessment(self) -> Assessment:
        return assess_all({**self.related, self.id: self.claim}, catalogue())[self.id]

    def unused(self) -> Iterator[str]:
        """What was typed and has no effect yet."""
        typed = self.answers.get
        if any(map(typed, _NEW_SOURCE)) and not self._new_source_is_cited():
            yield "The new source is left out until a fact is taken from it."
        for item in RUBRIC:
            if typed(f"at.{item.name}") and not self._facts(item.name):
                yield f"The place for “{item.title}” is left out until a fact is added there."
        if typed("reason") and not any(
            entry.reason == typed("reason") for entry in self.claim.history
        ):
            yield "The reason for a correction is left out, since nothing stated is changed."

    @property
    def _author(self) -> str:
        return self.answers.get("author") or _UNSIGNED

    def _has(self, *names: str) -> bool:
        lacking = [name for name in names if not self.answers.get(name)]
        self.faults |= dict.fromkeys(lacking, "the change needs this")
        return not lacking

    def _try(self, control: str, change: Callable[[Claim], Claim]) -> None:
        try:
            self.claim = self._checked(change(self.claim))
        except WhichkError as error:
            self.faults[control] = told(error.problem)

    def _checked(self, new: Claim) -> Claim:
        check_replicates(self.id, self.claim, new, self.related)
        return new

    def _correct(self, control: str, name: str, value: str) -> None:
        if self._has("reason"):
            how = (self.id, name, value, self.answers["reason"], self._author, catalogue())
            self._try(control, lambda claim: with_correction(claim, *how))

    def _facts(self, item: str | None) -> dict[str, str]:
        """Those of one of the six items or, for None, those of no item."""
        paths = {name: path_of(name) for name in self.answers if name in FIELDS}
        homes = {name: path[1] if path[0] == "disclosure" else None for name, path in paths.items()}
        return {name: self.answers[name] for name, home in homes.items() if home == item}

    def _cited(self, item: str | None) -> str | None:
        return self.answers.get(f"cited.{item}") or self.answers.get("cited")

    def _new_source_is_cited(self) -> bool:
        items = (None, *(each.name for each in RUBRIC))
        return any(self._facts(item) and not self._cited(item) for item in items)

    def _reference(self, item: str | None) -> Reference | None:
        at = self.answers.get(f"at.{item}")
        if cited := self._cited(item):
            return Reference(cited, at)
        address, title, kind = map(self.answers.get, _NEW_SOURCE)
        about = {key: text for key, text in (("title", title), ("kind", kind)) if text}
        if address and "://" not in address:
            self.faults["source"] = "give the whole address, with its https://"
        elif source := address or (title and slug(title)):
            return Reference(source, at, about=about)
        return None

    def _record(self, item: str | None) -> None:
        reference, reason = self._reference(item), self.answers.get("reason")

        def recorded(typed: Mapping[str, str]) -> Claim:
            if not typed:
                return self.claim
            facts = facts_typed(list(typed.items()), catalogue())
            recording = Recording(facts, reference, reason, self._author, catalogue())
            return self._checked(recording.applied(self.claim))

        self.claim, faults = sifted(self._facts(item), recorded)
        self.faults |= faults

    def _reply(self) -> None:
        if self._has("reply", "reply-author"):
            text, author = self.answers["reply"], self.answers["reply-author"]
            url = self.answers.get("reply-url") or None
            self._try("reply", partial(with_reply, text=text, author=author, url=url))

    def _judge(self) -> None:
        badge, reason = self.answers["badge"], self.answers["badge-reason"]
        if badge == "well-sourced" and (problem := shortfall(self.assessment())):
            self.faults["badge"] = told(problem)
        else:
            self._try("badge", partial(with_badge, badge=badge, reason=reason, author=self._author))


def _changes(old: Claim, new: Claim) -> Iterator[str]:
    for name, (was, now) in changed_facts(old, new).items():
        if was is None:
            fact = "not stated" if now == UNDISCLOSED else shown(now)
            yield f"Added {name.replace('_', ' ')}: {fact}"
    for source in new.sources[len(old.sources) :]:
        yield f"Added the source {source.title or source.url}"
    yield from map(event, new.history[len(old.history) :])


def _patch(file: str, old: str, new: str) -> str:
    """The change as `git apply` takes it."""
    before, after = (StringIO(text, newline="\n").readlines() for text in (old, new))
    lines = unified_diff(before, after, f"a/{file}", f"b/{file}", n=1)
    unended = "\n\\ No newline at end of file\n"
    return "".join(line if line.endswith("\n") else line + unended for line in lines)
