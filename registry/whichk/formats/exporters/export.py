"""The files that an export consists of."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whichk.formats.exporters import dossier_export, eee_datastore, eee_export
from whichk.formats.exporters.csv_export import CSV
from whichk.formats.exporters.downloads import Download
from whichk.formats.exporters.json_export import JSON
from whichk.formats.exporters.sqlite_export import SQLITE
from whichk.registry.loading import Registry
from whichk.registry.parallel import collector_paused
from whichk.schema.problems import WhichkError, plural

DOWNLOADS: dict[str, Download[Any]] = {"csv": CSV, "json": JSON, "sqlite": SQLITE}
FORMATS = ("dossier", "eee", "eee-datastore", *DOWNLOADS)


@dataclass(frozen=True)
class Export:
    """The files of an export, and what they cannot hold."""

    files: dict[Path, bytes]
    claims: int
    left_out: list[tuple[str, str]]
    """The id of a claim, and the reason."""


def export(registry: Registry, to: str, out: Path, *, one_dossier: bool) -> Export:
    """A registry as a file or, in a format with a file for each record, as a folder."""
    with collector_paused():
        files, claims = _files(registry, to, out, one_dossier)
    left_out = list(eee_export.left_out(registry)) if to.startswith("eee") else []
    return Export(files, claims, left_out)


def _files(
    registry: Registry, to: str, out: Path, one_dossier: bool
) -> tuple[dict[Path, bytes], int]:
    if to == "dossier":
        return _dossiers(registry, out, one_dossier), len(registry.claims)
    if to == "eee-datastore":
        placed = eee_datastore.placed(registry)
        return {out / path: _indented(record) for path, record in placed.items()}, len(placed)
    if to != "eee":
        return {out: DOWNLOADS[to].render(registry)}, len(registry.claims)
    if out.suffix == ".jsonl":
        lines = eee_export.render(registry)
        return {out: lines}, lines.count(b"\n")
    records = eee_export.records(registry)
    return {out / f"{id_}.json": _indented(each) for id_, each in records.items()}, len(records)


def _indented(record: object) -> bytes:
    return f"{json.dumps(record, indent=2, ensure_ascii=False)}\n".encode()


def _dossiers(registry: Registry, out: Path, one_dossier: bool) -> dict[Path, bytes]:
    documents = dossier_export.documents(registry)
    if out.is_dir() or not (one_dossier or out.suffix == ".json"):
        return {out / f"{slug}.json": content for slug, content in documents.items()}
    if len(documents) != 1:
        cause = (
            f"a file holds one dossier, and the registry has {plural(len(documents), 'dossier')}"
        )
        raise WhichkError(cause, "choose one with --dossier SLUG, or give --out a folder", out)
    return {out: documents.popitem()[1]}
