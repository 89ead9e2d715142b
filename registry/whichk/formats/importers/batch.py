"""What an importer returns: a dossier, and what became of each of the file's rows."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from whichk.formats import dates, values
from whichk.formats.cell_digest import CellDigest
from whichk.formats.outcomes import Run
from whichk.schema.claim import Claim, Dossier
from whichk.schema.facts import Data, Facts
from whichk.schema.fields import known
from whichk.schema.problems import InvalidRecordError, WhichkError
from whichk.schema.provenance import Quotation
from whichk.schema.result import Result

OUTCOMES = "outcomes"
"""The id of the source that publishes the run which is given to `Batch.add`."""


class Proposal(NamedTuple):
    """A result as a row states it. `Batch.add` explains the fields."""

    where: str
    key: Sequence[object]
    facts: Facts
    fields: Data
    id: str | None = None
    names: tuple[str, ...] = ()
    evidence_for: str | None = None
    exported_from: str | None = None


class LoggedRun(NamedTuple):
    """Outcomes, from which a result is computed."""

    where: str
    run: Run
    benchmark: str | None
    evidence_for: str | None = None
    listed: Proposal | None = None
    """The leaderboard's own row, if it has one. The outcomes then only add their tally to it."""


class WholeClaim(NamedTuple):
    """A claim that has an id already, as those of an export do."""

    where: str
    id: str
    claim: Claim
    dossier: str


class Quoted(NamedTuple):
    """A figure that a document took from elsewhere. It joins the claim that it repeats."""

    where: str
    result: Result
    quotation: Quotation


class FilledRow(NamedTuple):
    """A row of a CSV export in which an editor has typed. It is among the whole claims too."""

    where: str
    cells: dict[str, str]
    typed: dict[str, str]
    """The cells that were edited or emptied. Without a digest, all that could have been."""
    digest: CellDigest | None


class Skipped(NamedTuple):
    """A row or a file that gave no claim, or a change that was not made."""

    where: str
    reason: str


class RowError(Exception):
    """Why one row gives no claim. Raise it inside `Batch.row`."""


@dataclass
class Batch:
    """The claims of one file."""

    importer: str
    """The format's permanent name. With a claim's key, it finds that claim again."""

    file: Path
    slug: str
    """The dossier that new claims go to, unless the user names another."""

    dossier: Dossier
    dossiers: dict[str, Dossier] = field(default_factory=dict)
    """By slug, the dossiers that the file itself describes, as an export does."""

    covers_folder: bool = False
    """True if the file speaks for its whole folder, so that nothing else there is a claim."""

    rows: list[Proposal | LoggedRun | WholeClaim | Skipped] = field(default_factory=list)
    quoted: list[Quoted] = field(default_factory=list)
    filled: list[FilledRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What the user should know of how the file was read, such as the columns that were not."""

    _where: str = ""

    @contextmanager
    def row(self, place: str | int) -> Iterator[None]:
        """Read one row, named by its line or in words. If it is bad, only it is skipped."""
        outer, self._where = self._where, self._at(place)
        try:
            yield
        except (RowError, WhichkError) as error:
            self.skip(reason_of(error))
        finally:
            self._where = outer

    def skip(self, reason: str, place: str | int | None = None) -> None:
        """Report that the present row, or the one at this place, gives no claim."""
        self.rows.append(Skipped(self._here if place is None else self._at(place), reason))

    def date(self, value: object, day_first: bool | None = None) -> str | None:
        """A date in the present row. One that cannot be read is reported, and the row goes on."""
        text = values.name(value)
        try:
            return text and dates.period(text, day_first)
        except ValueError as error:
            cause = f'"{str(text)[:60]}" {error}'
            self.skip(f"only the date was left out: {cause}; write it as 2026-06-15")
            return None

    def add(
        self,
        key: Sequence[object],
        facts: Facts,
        sources: Sequence[Data],
        *,
        id_: str | None = None,
        names: Iterable[str | None] = (),
        evidence_for: str | None = None,
        exported_from: str | None = None,
        run: Run | None = None,
        **fields: Any,
    ) -> None:
        """Add a result.

        `key` tells the row from every other that this importer may ever read, and holds nothing
        that a newer copy could change, such as the figure or the row's number. The id is made
        from it, or from the words in `id_`. `names` are more names for what was run, and
        `evidence_for` is the `importer:key` of a leaderboard's row that these outcomes are behind.
        `exported_from` is the id of the claim that whichk made the row of, and `fields` are further
        fields of the claim. Dates are given as the file has them, and are read here. `run` holds
        the outcomes behind the figure.
        """
        for name in ("run_date", "listed_date"):
            if known(facts.value(name)):
                facts[name] = facts[name]._replace(value=self.date(facts.value(name)))
        fields["sources"], others = list(sources), tuple(filter(None, names))
        row = Proposal(self._here, key, facts, fields, id_, others, evidence_for, exported_from)
        self.rows.append(LoggedRun(self._here, run, None, listed=row) if run and run.tasks else row)

    def add_run(self, run: Run, benchmark: str | None, evidence_for: str | None = None) -> None:
        """Add a run, on the given benchmark or else the one that it names."""
        self.rows.append(LoggedRun(self._here, run, benchmark, evidence_for))

    def keep(self, id_: str, claim: Claim, dossier: str | None = None) -> None:
        """Add a whole claim."""
        self.rows.append(WholeClaim(self._where or self._at(id_), id_, claim, dossier or self.slug))

    def fill(self, cells: dict[str, str], typed: dict[str, str], digest: CellDigest | None) -> None:
        """Say what an editor has typed in the present row."""
        self.filled.append(FilledRow(self._here, cells, typed, digest))

    @property
    def _here(self) -> str:
        return self._where or str(self.file)

    def _at(self, place: str | int) -> str:
        return f"{self.file}:{place}" if isinstance(place, int) else f"{self.file}: {place}"


def leaderboard(title: str | None, url: str | None, **more: str) -> Data:
    """A leaderboard as a claim's source, under the id `leaderboard` unless another is given."""
    return {"id": "leaderboard", "kind": "leaderboard", "title": title, "url": url, **more}


def reason_of(error: RowError | WhichkError) -> str:
    """Why a row was skipped, in one line."""
    if isinstance(error, InvalidRecordError):
        return "; ".join(problem.message for problem in error.problems)
    return error.problem.message if isinstance(error, WhichkError) else str(error)
