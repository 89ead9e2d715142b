"""What the compare page needs of each result, in files small enough to fetch on demand."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from whichk.registry.comparing import circumstances, kept_counts, system_of
from whichk.registry.loading import Registry
from whichk.rules.sittings import terms_of
from whichk.rules.wording import describe
from whichk.schema.rubric import RUBRIC

_SHARDS = 64


def shard_of(id_: str) -> int:
    """Which of several files holds a claim. dom.js finds it in the same way."""
    return sum(id_.encode()) % _SHARDS


def files(registry: Registry) -> Iterator[tuple[str, Callable[[], object]]]:
    """The name and the maker of each file. Rows and counts are long, so they stand alone."""
    shards = defaultdict(list)
    for id_, each in registry.claims.items():
        if each.subject:
            shards[shard_of(id_)].append(id_)
            if _is_long(registry, id_):
                yield f"rows/{id_}", partial(_system, registry, id_)
    for number, ids in shards.items():
        yield f"results/{number}", partial(_shard, registry, ids)


def _shard(registry: Registry, ids: Sequence[str]) -> dict[str, object]:
    return {id_: _result(registry, id_) for id_ in ids}


def _result(registry: Registry, id_: str) -> dict[str, Any]:
    each = registry.claims[id_]
    subject = each.subject
    assert subject
    stated = subject.result.disclosure
    return {
        "meaning": each.meaning,
        "scale": subject.scale._asdict(),
        "terms": {term.name: term.key for term in terms_of(subject)},
        "items": [
            (describe(getattr(stated, item.name)), dict(set_up.facts), set_up.whole)
            for item, set_up in zip(RUBRIC, subject.set_up, strict=True)
        ],
        "circumstances": {
            name: (words, " ".join(sorted(key)) if isinstance(key, frozenset) else key)
            for name, (key, words) in circumstances(subject).items()
        },
        "system": "apart" if _is_long(registry, id_) else _system(registry, id_),
    }


def _is_long(registry: Registry, id_: str) -> bool:
    result = registry.claims[id_].claim.result
    return id_ in registry.pairs.claims or bool(result and result.outcomes and result.outcomes.rows)


def _system(registry: Registry, id_: str) -> dict[str, Any] | None:
    system = system_of(registry, id_)
    if system is None:
        return None
    return {
        "share": float(system.share),
        "tasks": system.tasks,
        "effective": system.effective_tasks,
        "rows": list(system.rows.items()),
        "id": id_,
        "pairs": list(kept_counts(registry, id_).items()),
    }
