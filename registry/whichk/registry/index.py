"""The SQLite index: a disposable projection of the assessments, for filtering."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection, StaticPool
from sqlmodel import Field, SQLModel, create_engine

from whichk.registry import cache
from whichk.registry.index_rows import index_rows, insert
from whichk.registry.layout import read_record, scan
from whichk.registry.loading import Registry, reload
from whichk.registry.parallel import Progress, quietly


class ClaimRow(SQLModel, table=True):
    """A claim. For a finding, what concerns a figure is null."""

    __tablename__ = "claims"

    id: str = Field(primary_key=True)
    dossier: str = Field(index=True)
    statement: str
    benchmark: str | None = Field(index=True)
    benchmark_version: str | None
    subset: str | None
    tasks: int | None
    value: str | None
    percent: float | None
    metric: str | None
    k: str | None
    badge: str
    under_review: bool
    completeness: int | None
    reproducibility: str | None
    outcomes_check: str | None
    summary: str
    """The JSON that `whichk show` prints."""
    variant: str | None
    claimant: str | None


class ModelRow(SQLModel, table=True):
    """A model that a claim names."""

    __tablename__ = "models"

    claim: str = Field(primary_key=True, foreign_key="claims.id")
    model: str = Field(primary_key=True, index=True)


class ItemRow(SQLModel, table=True):
    """The status of one of a result's six items."""

    __tablename__ = "items"

    claim: str = Field(primary_key=True, foreign_key="claims.id")
    item: str = Field(primary_key=True)
    status: str


class CaveatRow(SQLModel, table=True):
    """A caveat on a claim."""

    __tablename__ = "caveats"

    claim: str = Field(primary_key=True, foreign_key="claims.id")
    rule: str = Field(primary_key=True, index=True)
    severity: str
    message: str


@contextmanager
def opened(root: Path, progress: Progress = quietly) -> Iterator[Connection]:
    """The index of a registry as it is now, rebuilt in memory unless the kept one still holds."""
    inputs = _fingerprint(root)
    with closing(sqlite3.connect(":memory:")) as database:
        engine = create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
        if kept := cache.recall(root, "index", inputs):
            database.deserialize(kept)
        else:
            SQLModel.metadata.create_all(engine)
            _fill(database, reload(root, progress=progress))
            if _fingerprint(root) == inputs:  # nobody wrote meanwhile
                cache.keep(root, "index", inputs, database.serialize())
        with engine.connect() as link:
            yield link


def _fill(database: sqlite3.Connection, registry: Registry) -> None:
    with database:
        for summary in map(registry.to_json, registry.claims):
            insert(database, index_rows(summary, json.dumps(summary)))


def _fingerprint(root: Path) -> bytes:
    listing = scan(root)
    digest = sha256(repr(listing).encode())
    for file in filter(
        None, [listing.catalogue, *listing.dossiers.values(), *listing.claims.values()]
    ):
        digest.update(sha256(read_record(root, file)).digest())
    return digest.digest()
