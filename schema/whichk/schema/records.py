"""Records to YAML text and back, with every problem located."""

from collections.abc import Sequence
from functools import cache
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
    data = _fields(record)
    return {"schema_version": SCHEMA_VERSION, **data} if "schema_version" in vars(record) else data


def _fields(record: Record) -> dict[str, Any]:
    """Those that are not at their defaults. `model_dump` is slower, as it tries each union."""
    data, values = {}, vars(record)
    for name, default in _defaults(type(record)):
        if (value := values[name]) is not default and (default is None or value != default):
            data[name] = value if type(value) is str else _plain(value)
    if len(data.get("evidence", ())) == 1:
        data["evidence"] = data["evidence"][0]
    return data


def _plain(node: Any) -> Any:
    if isinstance(node, Record):
        return _fields(node)
    if isinstance(node, (tuple, list)):
        return [_plain(item) for item in node]
    if isinstance(node, dict):
        return {key: _plain(value) for key, value in node.items()}
    return str(node) if isinstance(node, str) else node


@cache
def _defaults(model: type[Record]) -> list[tuple[str, object]]:
    """Each field with its default, in a file's order: facts come before their note and evidence."""
    fields = model.model_fields
    names = sorted(fields, key=lambda name: name in ("note", "evidence"))
    return [(name, fields[name].get_default(call_default_factory=True)) for name in names]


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
