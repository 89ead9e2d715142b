"""Formats that are one file with a part for each claim, so that no registry need be held twice."""

import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, TypeVar

from pydantic_core import to_json

from whichk.registry.loading import Registry
from whichk.registry.parallel import in_chunks
from whichk.schema.facts import Data, facts_of
from whichk.schema.records import to_data

Piece = TypeVar("Piece")

VERSION = 1
"""Keys and columns may be added within a version; none is removed or changes its meaning."""


def compact(data: object) -> str:
    """Data as one line of JSON."""
    return to_json(data).decode()


class Dump:
    """A claim as plain data. Every format reads the same one, so none may change it."""

    def __init__(self, registry: Registry, id_: str) -> None:
        self.registry, self.assessment = registry, registry.claims[id_]
        self.summary = registry.to_json(id_)
        self.dossier = registry.dossiers[self.summary["dossier"]]
        self.record = to_data(self.assessment.claim)

    @cached_property
    def facts(self) -> Data:
        """The facts of its result, by their flat names."""
        return facts_of(self.record.get("result", {}))

    @cached_property
    def summary_json(self) -> str:
        """The summary as the index keeps it."""
        return json.dumps(self.summary)

    @cached_property
    def record_json(self) -> str:
        """The record in compact JSON."""
        return compact(self.record)


@dataclass(frozen=True)
class Download(Generic[Piece]):
    """One such format."""

    piece: Callable[[Sequence[Dump]], Piece]
    """Some claims' part of the file. It may be made in another process."""
    writing: Callable[[Registry, Path], AbstractContextManager[Callable[[Piece], object]]]
    """Starts a new file, and gives the function that adds the next piece to it."""

    def render(self, registry: Registry) -> bytes:
        """The whole file."""
        ids = list(registry.claims)
        pieces = in_chunks(lambda some: self.piece([Dump(registry, id_) for id_ in some]), ids)
        with TemporaryDirectory() as folder, closing(pieces):
            with self.writing(registry, file := Path(folder, "export")) as add:
                for piece in pieces:
                    add(piece)
            return file.read_bytes()
