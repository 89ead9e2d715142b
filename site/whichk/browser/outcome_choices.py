"""The page's controls, read as the flags of `stats`, `rank` and `audit --statement` are."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from whichk.formats import values
from whichk.formats.outcomes import ReadOptions
from whichk.schema.limits import MAX_TRIALS
from whichk.schema.problems import WhichkError


@dataclass(frozen=True)
class OutcomeChoices:
    """None or empty where a control was left as it was."""

    options: ReadOptions
    ks: list[int]
    metrics: list[str]
    top: int | None
    system: str | None
    benchmark: str | None
    encoding: str | None
    grouping: str | None
    """`together` reads the files as one folder, and `apart` as a system each."""

    @classmethod
    def parse(cls, typed: Mapping[str, str]) -> Self:
        """From the text of each control, by its flag's name."""
        said = {name: text.strip() for name, text in typed.items() if text.strip()}
        tasks, trials, top = (
            _whole(flag, said[flag]) if flag in said else None
            for flag in ("tasks", "trials", "top")
        )
        if trials and trials > MAX_TRIALS:
            raise WhichkError(f"--trials is more than the limit of {MAX_TRIALS:,}", "give fewer")
        try:
            "".encode(said.get("encoding", "utf-8"))
        except (LookupError, ValueError):
            cause = f'there is no encoding named "{said["encoding"]}"'
            raise WhichkError(
                cause, "give a name such as utf-8, cp1251, gbk or mac-roman"
            ) from None
        ks, metrics = (said.get(flag, "").replace(",", " ").split() for flag in ("k", "metric"))
        dropped = said.get("errors") == "drop"
        return cls(
            ReadOptions(tasks, "drop" if dropped else "fail", said.get("scorer"), trials=trials),
            [_whole("k", k) for k in ks],
            metrics,
            top,
            *map(said.get, ("system", "benchmark", "encoding", "grouping")),
        )


def _whole(flag: str, text: str) -> int:
    if number := values.count(text):
        return number
    raise WhichkError(f'--{flag} cannot be "{text}"', "give a whole number from 1 up, in digits")
