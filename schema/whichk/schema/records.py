"""Records to YAML text and back, with every problem located."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import ValidationError

from whichk.schema import yamltext, yamlwriting
from whichk.schema.claim import Claim
from whichk.schema.explain import Fault, faults_of
from whichk.schema.fields import SCHEMA_VERSION, Record
from whichk.schema.problems import InvalidRecordError, Problem
from whichk.schema.references import broken_references

R = TypeVar("R", bound=Record)


def load_claim(text: str, file: str | None = None) -> Claim:
    """The claim in YAML text. Raises `InvalidRecordError` with all of its problems."""
    return load(Claim, text, file)


def dump_claim(claim: Claim) -> str:
    """The claim as YAML text, which `load_claim` reads back as an equal claim."""
    return dump(claim)


def load(model: type[R], text: str, file: str | None = None) -> R:
    """Any kind of record from YAML text."""
    data, repeats = yamltext.parse(text, file)
    record, faults = examine(model, data)
    if record is None or repeats:
        problems = [*repeats, *located(faults, text, file)]
        raise InvalidRecordError(sorted(problems, key=lambda problem: problem.line or 0))
    return record


def dump(record: Record) -> str:
    """Any kind of record as YAML text."""
    return yamlwriting.render(to_data(record))


def from_data(model: type[R], data: Any, file: str | None = None) -> R:
    """A record from plain data that a program built, under the same checks as a file."""
    record, faults = examine(model, data)
    if record is None:
        raise InvalidRecordError(Problem(fault.cause, fault.fix, file) for fault in faults)
    return record


def to_data(record: Record) -> dict[str, Any]:
    """A record as dicts, lists and scalars, holding just what its file would hold."""
    versioned = "schema_version" in type(record).model_fields
    data = _tidy(record.model_dump(exclude_defaults=True))
    return {"schema_version": SCHEMA_VERSION, **data} if versioned else dict(data)


def _tidy(node: Any) -> Any:
    """Put an item's facts before its note and evidence, and unwrap a list of one evidence."""
    if isinstance(node, tuple):
        return [_tidy(item) for item in node]
    if not isinstance(node, dict):
        return str(node) if isinstance(node, str) else node
    data = {key: value if key == "extra" else _tidy(value) for key, value in node.items()}
    data |= {key: data.pop(key) for key in ("note", "evidence") if key in data}
    if isinstance(data.get("evidence"), list) and len(data["evidence"]) == 1:
        data["evidence"] = data["evidence"][0]
    return data


def examine(model: type[R], data: Any) -> tuple[R | None, list[Fault]]:
    """The record, or else everything that is wrong with the data."""
    if not isinstance(data, dict):
        return None, [Fault((), "this holds no record", 'write lines of "key: value"')]
    version = str(data.get("schema_version", SCHEMA_VERSION))
    if version != str(SCHEMA_VERSION):
        newer = version.isdecimal() and version.strip("0") not in ("", "1")
        cause = (
            f"is newer than this whichk, which reads {SCHEMA_VERSION}" if newer else "is unknown"
        )
        fix = "upgrade whichk" if newer else f"write {SCHEMA_VERSION}"
        return None, [Fault(("schema_version",), f"schema_version {version[:20]} {cause}", fix)]
    faults = list(broken_references(data)) if model is Claim else []
    try:
        record = model.model_validate(data)
    except ValidationError as error:
        return None, [*faults_of(error, model, data), *faults]
    return (None if faults else record), faults


def located(faults: Sequence[Fault], text: str, file: str | None) -> list[Problem]:
    """Faults as problems, each with its line in the text."""
    lines = yamltext.lines_of(text, [fault.path for fault in faults])
    return [Problem(f.cause, f.fix, file, line) for f, line in zip(faults, lines, strict=True)]
