"""The gate: a reading is believed only as far as its document bears it out.

It proves that a figure, a name or a fact is printed where the reading says. It cannot prove that
a statement governs a result.
"""

from whichk.audit.document import Document
from whichk.audit.gate.checking import Gate
from whichk.audit.gate.names import NameMatcher
from whichk.audit.gate.places import Places
from whichk.audit.gate.verified import Objection, Verified, VerifiedResult
from whichk.schema.catalogue import Catalogue, builtin_catalogue
from whichk.schema.reading import Reading

__all__ = ["Objection", "Verified", "VerifiedResult", "verify"]


def verify(reading: Reading, document: Document, catalogue: Catalogue | None = None) -> Verified:
    """Every problem of a reading, and the results and facts that have none."""
    names = NameMatcher(catalogue or builtin_catalogue())
    return Gate(reading, Places(document), names).run()
