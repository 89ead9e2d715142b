"""How whichk says that input is wrong: where, why, and what to do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing that is wrong with a file or an argument."""

    message: str
    fix: str | None = None
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part)
        cause = f"{where}: {self.message}" if where else self.message
        return f"{cause}\n  fix: {self.fix}" if self.fix else cause


class WhichkError(Exception):
    """Input that whichk cannot use. The command prints it and exits with 2."""

    def __init__(
        self, message: str, fix: str | None = None, file: object = None, line: int | None = None
    ) -> None:
        super().__init__(message, fix, file, line)
        self.problem = Problem(message, fix, None if file is None else str(file), line)

    def __str__(self) -> str:
        return str(self.problem)


class InvalidRecordError(WhichkError):
    """Records that break the format. The command prints every problem and exits with 1."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        self.problem = self.problems[0]
        self.args = (self.problems,)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    """A fix that names the closest choice, if one is close."""
    close = get_close_matches(word[:100].lower(), list(choices), n=1, cutoff=0.7)
    return f'did you mean "{close[0]}"?' if close else None


def plural(count: int, noun: str) -> str:
    """A count with its noun: "1 task", "2,294 tasks", "3 tries"."""
    if count != 1:
        noun = f"{noun[:-1]}ies" if noun.endswith("y") and noun[-2] not in "aeo" else f"{noun}s"
    return f"{count:,} {noun}"


def joined(words: Sequence[str]) -> str:
    """Words as a list in prose: "a, b and c"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
