"""What the user tells the importers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from whichk.formats.outcomes import ReadOptions
from whichk.schema.catalogue import Catalogue, builtin_catalogue


@dataclass(frozen=True)
class ImportOptions:
    """What the user said of the files, for where they cannot tell."""

    dossier: str | None = None
    """`--dossier`. It replaces the slug that the importer proposes."""

    benchmark: str | None = None
    """`--benchmark`: an id, a name, or `id/subset`."""

    model: str | None = None
    """`--model`, for a file that names none."""

    url: str | None = None
    """`--url`: where the file is published."""

    scale: Literal["percent", "fraction"] | None = None
    """`--scale`: what a bare number is."""

    columns: Mapping[str, str] = field(default_factory=dict)
    """`--map LEFT=RIGHT`, as typed."""

    logs: ReadOptions = field(default_factory=ReadOptions)
    """`--tasks`, `--trials`, `--errors` and `--scorer`."""

    reading: Path | None = None
    """`--reading`: what someone found in the document."""

    quotes: bool = False
    """`--quotes`: keep a document's own words beside each fact."""

    catalogue: Catalogue = field(default_factory=builtin_catalogue)
    """With the registry's own additions."""

    used: set[str] = field(default_factory=set, compare=False)
    """`map` and `scale`, once they have decided something. The claims show the rest."""

    def bare_scale(self) -> str | None:
        """`scale`, for an importer that has met a number which does not tell its own."""
        self.used.add("scale")
        return self.scale

    def bare_is_fraction(self, *, usually: bool) -> bool:
        """What `scale` says of a bare number, or else what is usual in its format."""
        return scale == "fraction" if (scale := self.bare_scale()) else usually
