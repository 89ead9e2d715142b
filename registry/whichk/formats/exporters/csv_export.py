"""A row for each claim, safe to open in a spreadsheet, and whole enough to import again."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from whichk.formats.cell_digest import digest_of
from whichk.formats.exporters.downloads import Download, Dump, compact
from whichk.registry.loading import Registry
from whichk.schema.claim import Claim
from whichk.schema.facts import FACTS, FIELDS, MODEL_SEPARATOR, Data, facts_of, put
from whichk.schema.records import to_data
from whichk.schema.rubric import RUBRIC

REST = "whichk_record"
"""The column with whatever the others cannot hold, as JSON. It also marks the format."""

DIGEST = "whichk_digest"
"""The column that tells an import which cells were edited."""

SHOWN = "shown"
"""The key in that column for the cells that an import must know to be unedited: a generated
statement, and a percentage, whose zeros a spreadsheet may change."""

TO_FILL = ("source", "locator", "source_title", "source_kind", "reason")
"""Empty columns, for an editor to say where the facts that they type are from, and why."""

EDITABLE = frozenset((*FIELDS, "statement", "badge"))
"""What an editor may change. A fact that has no column can be given one."""

DOSSIER_COLUMNS = {"dossier_title": "title", "credit": "credit", "licence": "licence"}

_ASSESSED = (
    "percent",
    "meaning",
    "badge",
    "under_review",
    "completeness",
    "completeness_max",
    "reproducibility",
    "outcomes_check",
)
COLUMNS = (
    "id",
    "dossier",
    "statement",
    *FACTS,
    "benchmark_id",
    *_ASSESSED,
    *(f"{item.name}_status" for item in RUBRIC),
    "caveats",
    "source_url",
    *DOSSIER_COLUMNS,
    REST,
    "compilation_terms",
    DIGEST,
    *TO_FILL,
)

# A spreadsheet keeps a percentage of up to two decimals, and a fraction that can be no date.
_NO_MONTH = "(1[3-9]|[2-9][0-9]|[1-9][0-9]{2,})"
_KEPT = rf"([0-9]{{1,3}}(\.[0-9]{{1,2}})?%|{_NO_MONTH}/{_NO_MONTH})$"
_NUMERIC = r"\d\s.,:/%$€£()+-"

# What a spreadsheet would run, or read as a truth value, or as a number or a date, which may have
# one word in it: 1e5, 3 May.
AT_RISK = re.compile(
    r"[-=+@'＝＋－＠\s]|(true|false)$"
    rf"|(?!{_KEPT})[$€£(.,]?\d[{_NUMERIC}]*([^_{_NUMERIC}]+([{_NUMERIC}]+([ap]m|z)?)?)?$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-./ ]?\d[\d,./ -]*$",
    re.IGNORECASE,
)


def cell(value: object) -> str:
    """A value as a cell. Text that a spreadsheet would run or alter gets an apostrophe first."""
    if isinstance(value, str):
        return _guarded(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).removesuffix(".0")


@lru_cache(maxsize=1 << 12)
def _guarded(text: str) -> str:
    return f"'{text}" if AT_RISK.match(text) else text


def editable_values(claim: Claim) -> Data:
    """What an export has now in the cells that an editor may change."""
    facts = facts_of(to_data(claim.result)) if claim.result else {}
    return {"statement": claim.statement, "badge": claim.badge, **facts}


def _lines(dumps: Sequence[Dump]) -> bytes:
    rows = list(map(_row, dumps))
    for row, dump in zip(rows, dumps, strict=True):
        row[DIGEST] = digest_of(row)
        row["statement"] = dump.summary["statement"]
    return _encoded([[cell(row[name]) if name in row else "" for name in COLUMNS] for row in rows])


def _encoded(rows: Iterable[Iterable[str]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def _row(dump: Dump) -> Data:
    summary, rest, sources = dump.summary, dict(dump.record), dump.assessment.claim.sources
    if result := rest.get("result"):
        rest["result"] = _without(result, _in_columns(_are_plain(result.get("models"))))
        rest[SHOWN] = {"value": dump.facts["value"]}
        if "statement" not in rest:
            rest[SHOWN]["statement"] = summary["statement"]
    compilation = dump.registry.catalogue.compilation
    return {
        "id": summary["id"],
        "dossier": summary["dossier"],
        "statement": rest.pop("statement", None),
        **dump.facts,
        "benchmark_id": summary["benchmark"],
        **{key: summary[key] for key in _ASSESSED},
        **{f"{item}_status": status for item, status in summary["items"].items()},
        "caveats": "; ".join(caveat["rule"] for caveat in summary["caveats"]),
        "source_url": next((source.url for source in sources if source.url), None),
        **{key: getattr(dump.dossier, field) for key, field in DOSSIER_COLUMNS.items()},
        REST: compact(rest),
        "compilation_terms": compilation and compilation.terms,
    }


@cache
def _in_columns(with_models: bool) -> Data:
    """The shape of a result, with True for each fact that has a column."""
    shape: Data = {}
    for name in FACTS:
        if with_models or name != "models":
            put(shape, name, True)
    return shape


def _without(node: Data, shape: Data) -> Data:
    """What the columns cannot tell: evidence, an item undisclosed as a whole, roles."""
    rest = {}
    for key, value in node.items():
        inner = shape.get(key)
        if inner is True:
            continue
        if not (inner and isinstance(value, dict)) or (value := _without(value, inner)):
            rest[key] = value
    return rest


def _are_plain(models: Any) -> bool:
    mark = MODEL_SEPARATOR.strip()
    return all(isinstance(model, str) and mark not in model for model in models or ())


@contextmanager
def _writing(_: Registry, file: Path) -> Iterator[Callable[[bytes], object]]:
    with file.open("wb") as stream:
        stream.write(BOM_UTF8 + _encoded([COLUMNS]))  # without the mark, Excel garbles UTF-8
        yield stream.write


CSV = Download(_lines, _writing)
