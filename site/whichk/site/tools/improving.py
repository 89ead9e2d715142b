"""The pages where an editor finds what to review and improves a record, and the records' texts."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from whichk.registry.loading import Registry
from whichk.registry.reviewing import WHY, leads
from whichk.schema.problems import WhichkError
from whichk.schema.text import decode_to_edit
from whichk.site.contents import Page, Site
from whichk.site.templating import render
from whichk.site.tools.results import shard_of

_MOST_LEADS = 15
"""How many claims each reason shows."""


def review(site: Site) -> Page:
    """What `whichk review` lists."""
    found = leads(site.registry.claims)
    groups = [(why, title, [e for e in found if e.why == why]) for why, title in WHY.items()]
    groups = [group for group in groups if group[-1]]
    body = render("tools/review.html", site=site, groups=groups, most=_MOST_LEADS)
    return Page("What to review next", "The claims where an editor's time counts most.", body)


def files(registry: Registry) -> Iterator[tuple[str, Callable[[], object]]]:
    """The name and the maker of each file of texts. A few large files are quick to write."""
    shards, reruns = defaultdict(list), defaultdict(list)
    for id_, each in registry.claims.items():
        shards[shard_of(id_)].append(id_)
        if each.claim.result and each.claim.result.replicates:
            reruns[each.claim.result.replicates].append(id_)
    for number, ids in shards.items():
        yield f"records/{number}", partial(_shard, registry, ids, reruns)


def _shard(registry: Registry, ids: Sequence[str], reruns: Mapping[str, list[str]]) -> object:
    return {id_: _record(registry, id_) | {"reruns": reruns.get(id_, ())} for id_ in ids}


def _record(registry: Registry, id_: str) -> dict[str, object]:
    file = registry.files[id_]
    try:
        return {"file": file, "text": decode_to_edit(registry.content_of(id_), file)}
    except WhichkError as error:
        return {"refusal": f"{file}: {error.problem.message}"}
