"""What an import would do, and doing it.

Nothing is written until the whole plan stands, and each file is then replaced in one step. So
a plan is also a dry run, and an import that was killed is finished by running it again.
"""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from whichk.formats.importers.batch import Skipped
from whichk.registry.layout import MAX_RECORD_BYTES, read_record
from whichk.registry.parallel import Progress, quietly, spread
from whichk.registry.patching import patched
from whichk.registry.storage import inside, write_atomic
from whichk.schema.claim import Claim
from whichk.schema.problems import WhichkError
from whichk.schema.records import dump_claim, load_claim
from whichk.schema.text import decode_to_edit


class Stamp(NamedTuple):
    """What the user says of an import as a whole."""

    author: str
    """Who signs the corrections."""

    ai_authored: bool = False
    snapshot: str | None = None


class Step(NamedTuple):
    """What one row does to one claim."""

    action: Literal["created", "updated", "unchanged"]
    id: str
    changes: tuple[str, ...] = ()


@dataclass
class Plan:
    """What an import would do."""

    steps: list[Step] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    writes: dict[str, tuple[Claim | None, Claim]] = field(default_factory=dict)
    """By file, the claim that it holds and the one that it should."""

    is_empty: bool = False
    """True if there were only rows and files that give no claim."""

    def count(self, action: str) -> int:
        """How many rows have this effect."""
        return sum(step.action == action for step in self.steps)


def carry_out(root: Path, plan: Plan, progress: Progress = quietly) -> None:
    """Write a plan's claims. The caller has held the lock since it planned."""
    outcomes = spread(partial(_write, root, plan), list(plan.writes), progress, "Writing")
    plan.skipped += filter(None, outcomes)
    refused = {Path(skipped.where).stem for skipped in plan.skipped if skipped.where in plan.writes}
    plan.steps = [step for step in plan.steps if step.id not in refused]


def _write(root: Path, plan: Plan, file: str) -> Skipped | None:
    """Write one claim, unless its file would not open again."""
    old, new = plan.writes[file]
    try:
        if old:
            text = patched(decode_to_edit(read_record(root, file), file), old, new)
        else:
            text = dump_claim(new)
        if old or "extra" in text:  # in a new claim, the models have vetted all the rest
            load_claim(text)
    except WhichkError as error:
        return Skipped(file, error.problem.message)
    if len(content := text.encode()) > MAX_RECORD_BYTES:
        return Skipped(file, "it would be larger than a claim may be")
    write_atomic(inside(root, file), content, durable=old is not None)
    return None
