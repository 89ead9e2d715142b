"""What a claim keeps of its per-task outcomes."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from whichk.schema.fields import Count, Label, Name, Record, Sha256, Share, Text, Whole, invalid


@lru_cache(maxsize=1 << 12)
def _passes_and_trials(key: str) -> tuple[int, int]:
    match = re.fullmatch(r"(0|[1-9][0-9]{0,5})/([1-9][0-9]{0,4}|100000)", key)
    if not match or int(match[1]) > int(match[2]):
        raise invalid(
            "is not a task's passes and trials", "write passes/trials, as in 3/4, up to 100000"
        )
    return int(match[1]), int(match[2])


def _cell(key: str) -> str:
    _passes_and_trials(key)
    return key


Cells = Annotated[dict[Annotated[str, AfterValidator(_cell)], Whole], Field(min_length=1)]


def _counts(cells: dict[str, int]) -> dict[tuple[int, int], int]:
    return {_passes_and_trials(key): tasks for key, tasks in cells.items() if tasks}


class OutcomesFile(Record):
    """A file that outcomes were read from."""

    name: Label
    """Its name, without the folders above what was attached."""

    sha256: Sha256
    """The SHA-256 of its bytes."""


class Outcomes(Record):
    """Per-task outcomes in summary. `whichk attach` writes it."""

    tally: Cells
    """The number of tasks for each `passes/trials`."""

    secure_tally: Cells | None = None
    """The same, counting only the passes that were also secure."""

    runs: tuple[Share, ...] = ()
    """The share of tasks passed in each whole run, where runs can be told apart."""

    errors: Literal["counted-as-failures", "dropped"] | None = None
    """What the tally does with trials that ended in an error."""

    errored: Whole | None = None
    """How many trials ended in an error."""

    missing: Count | None = None
    """How many tasks or trials the run should hold and the file does not."""

    collapsed: bool | None = None
    """True if each verdict stands for several trials, so that the figure cannot be recomputed."""

    models: tuple[Name, ...] = ()
    """The models that the log names as the system under test."""

    reliability: dict[Text, float] | None = None
    """The reliability profile computed from the trials, by the name of each metric."""

    source: Label | None = None
    """The `id` of the claim's source that publishes the outcomes."""

    files: tuple[OutcomesFile, ...] = ()
    """The files that were read."""

    rows: Sha256 | None = None
    """The SHA-256 of the per-task rows, if they are stored beside the claim."""

    @property
    def counts(self) -> dict[tuple[int, int], int]:
        """The tally as the estimators take it: tasks by (passes, trials)."""
        return _counts(self.tally)

    @property
    def secure_counts(self) -> dict[tuple[int, int], int]:
        """The secure tally in the same form; empty if there is none."""
        return _counts(self.secure_tally or {})
