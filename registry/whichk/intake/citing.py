"""The source that an editor names for a fact: one that the claim has, or a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain, count
from urllib.parse import urlsplit

from whichk.schema.facts import Data
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError


@dataclass(frozen=True)
class Reference:
    """What an editor says of where facts were read."""

    source: str
    """The id or the address of a source."""

    at: str | None = None
    inferred: str | None = None
    about: Mapping[str, str] = field(default_factory=dict)
    """Fields of the source, such as its title and kind."""

    def added_to(self, claim: Data) -> str:
        """Make sure that a claim's data has this source, and return its id there."""
        sources = claim.setdefault("sources", [])
        named = {"url" if "://" in self.source else "id": self.source.strip()}
        given = {**self.about, **named}
        found = next((each for each in sources if _is(each, named)), None)
        if found is None:
            if not given.keys() & {"url", "title"}:
                ids = ", ".join(each["id"] for each in sources)
                fix = "give an address, or a title for a new source" + (
                    ids and f", or one of {ids}"
                )
                raise WhichkError(f'there is no source "{self.source}"', fix)
            id_ = given.get("id") or free_id(_site(given["url"]), sources)
            sources.append(found := {"id": id_, "kind": "web"})
        # Claims describe one source in different words, and each keeps its own.
        found |= {key: text for key, text in given.items() if _is_open(found, key)}
        return str(found["id"])


def _is(source: Data, named: Mapping[str, str]) -> bool:
    return all(source.get(key, "").rstrip("/") == text.rstrip("/") for key, text in named.items())


def _is_open(source: Data, key: str) -> bool:
    return key not in source or (key, source[key]) == ("kind", "web")


def _site(address: str) -> str:
    try:
        return slug((urlsplit(address).hostname or "source").removeprefix("www."))
    except ValueError:
        raise WhichkError(f'"{address}" is no address', "copy it from the browser") from None


def free_id(stem: str, sources: list[Data]) -> str:
    """An id that none of a claim's sources has: the stem, with a number if need be."""
    taken = {each["id"] for each in sources}
    return next(id_ for id_ in chain([stem], (f"{stem}-{n}" for n in count(2))) if id_ not in taken)
