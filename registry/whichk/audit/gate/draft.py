"""The gate as an audit uses it, on a draft whose results are not filed."""

from dataclasses import replace

from whichk.audit.gate.checking import Gate
from whichk.audit.gate.names import NameMatcher, Sort
from whichk.audit.gate.places import Places
from whichk.audit.gate.verified import Verified
from whichk.audit.proposing import UNNAMED
from whichk.schema.catalogue import builtin_catalogue
from whichk.schema.reading import Reading


class _DraftNames(NameMatcher):
    def holds(self, sort: Sort, name: str, text: str) -> bool:
        return name == UNNAMED or super().holds(sort, name, text)


class DraftGate(Gate):
    """Here a result may lack a benchmark, or look like another."""

    def __init__(self, reading: Reading, places: Places) -> None:
        super().__init__(reading, places, _DraftNames(builtin_catalogue()))

    def run(self) -> Verified:
        """Check everything, and keep the results that no key tells apart."""
        return replace(super().run(), results=self.results)
