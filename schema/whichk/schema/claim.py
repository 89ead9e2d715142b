"""The two kinds of file in a registry: claims and the dossiers that hold them."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, JsonValue, model_validator

from whichk.schema.fields import Label, Name, Period, Record, Text, invalid, listed
from whichk.schema.provenance import Badge, HistoryEntry, Origin, Quotation, Source
from whichk.schema.result import Result

_Version = Annotated[Literal[1], BeforeValidator(lambda given: 1 if given == "1" else given)]


def _by_day(history: tuple[HistoryEntry, ...]) -> tuple[HistoryEntry, ...]:
    """A merge of two branches lists their entries in either order."""
    return tuple(sorted(history, key=lambda entry: entry.at))


class Claim(Record):
    """A pass rate or, without `result`, a finding about methods. The file's stem is its id."""

    schema_version: _Version = 1
    """The version of this format."""

    statement: Text | None = None
    """The claim in one sentence. A result's is generated when it is left out."""

    detail: Text | None = None
    """More about it, in Markdown."""

    ai_authored: bool | None = None
    """True if a model filed the claim."""

    importance: int | None = None
    """How much it matters, by the editor's own scale. Higher comes first."""

    affects: Annotated[
        tuple[Name, ...], BeforeValidator(listed, json_schema_input_type=Name | list[Name])
    ] = ()
    """For a finding: where it shows as a notice, as `swe-bench` or `swe-bench/verified`."""

    result: Result | None = None
    """The reported pass rate."""

    sources: tuple[Source, ...] = ()
    """What the claim rests on."""

    quoted_by: tuple[Quotation, ...] = ()
    """Other documents that repeat the figure. Importing a reading adds them."""

    history: Annotated[tuple[HistoryEntry, ...], AfterValidator(_by_day)] = ()
    """Badges, corrections and replies. They count in the order of their days, then as listed."""

    origin: Origin | None = None
    """Set by an importer."""

    extra: dict[str, JsonValue] | None = None
    """An outside format's own fields, kept for export."""

    @model_validator(mode="after")
    def _is_a_result_or_a_finding(self) -> Self:
        if self.result is None and self.statement is None:
            raise invalid("states nothing", 'add a "result", or a "statement" for a finding')
        if self.result is not None and self.affects:
            raise invalid('has both "result" and "affects"', "file the finding as its own claim")
        return self

    @property
    def judgement(self) -> HistoryEntry | None:
        """The last badge entry."""
        for entry in reversed(self.history):
            if entry.to:
                return entry
        return None

    @property
    def badge(self) -> Badge:
        """The badge of the last badge entry."""
        return (entry.to if (entry := self.judgement) else None) or "unreviewed"


class Dossier(Record):
    """A folder of claims on one subject or from one source."""

    schema_version: _Version = 1
    """The version of this format."""

    title: Label
    """Its title."""

    subtitle: Text | None = None
    """A line under the title."""

    summary: Text | None = None
    """What the claims add up to, in Markdown."""

    status: Text | None = None
    """How far along it is, in the editor's own word."""

    tags: tuple[Label, ...] = ()
    """Its subjects."""

    importance: int | None = None
    """How much it matters, by the editor's own scale. Higher comes first."""

    author: Label | None = None
    """Who keeps it."""

    ai_authored: bool | None = None
    """True if a model filed the dossier."""

    credit: Text | None = None
    """Whose data it holds, in Markdown."""

    licence: Text | None = None
    """The terms of that data."""

    snapshot: Period | None = None
    """The date of the copy that the data was read from."""

    extra: dict[str, JsonValue] | None = None
    """An outside format's own fields, kept for export."""
