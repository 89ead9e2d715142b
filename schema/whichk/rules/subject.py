"""A result as the rules see it: names resolved by the catalogue, and None for what is not known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from whichk.rules.sharing import shared
from whichk.schema.catalogue import Benchmark, Catalogue, Match, ModelEntry, is_whole, version_key
from whichk.schema.disclosure import Item, K, Metric, N, Subset
from whichk.schema.fields import known
from whichk.schema.figures import Figure, Range
from whichk.schema.metrics import label_of
from whichk.schema.names import slug
from whichk.schema.problems import joined
from whichk.schema.result import Result
from whichk.schema.rubric import Score, is_exact, score
from whichk.stats.intervals import effective_tasks, wilson

ANY_OF_K = ("pass@k", "reliability@k", "secure-reliability@k")
"""Metrics under which a task counts if any of k independent tries passes."""

ONE_ANSWER = ("best-of-k", "majority@k", "retry@k")
"""Metrics under which k tries lead to one verdict."""

_FOLDER = re.compile(r"(20\d\d)([01]\d)([0-3]\d)_(\S+)")

_NO_K, _NO_N, _NO_SUBSET = K(), N(), Subset()


@dataclass(frozen=True, slots=True)
class Reported:
    """One figure, with the facts that hold for it."""

    value: Figure
    count: Figure | None
    metric: Metric | None
    k: int | Range | None
    tau: float | None
    n: N
    subset: Subset
    runs: tuple[str, ...]
    """Equal for figures from the same runs, and empty for the headline's."""

    @property
    def one_try(self) -> bool:
        """Whether it is the plain share of tries that pass."""
        return self.k == 1 and self.metric not in (None, "cover@tau", "secure-reliability@k")

    @property
    def label(self) -> str | None:
        """The metric with its k filled in, as in pass^4."""
        return self.metric and label_of(self.metric, self.k, self.tau)

    def __str__(self) -> str:
        return f"{self.label} = {self.value}" if self.label else str(self.value)


class Scale(NamedTuple):
    """What must be equal for two figures to be on one scale. None means not known."""

    benchmark: str
    version: str | None
    subset: str | None
    metric: str | None
    """The metric's label; every one-try metric is `pass@1`."""


class SetUp(NamedTuple):
    """One item's exact facts, spelt so that equal facts are equal."""

    facts: tuple[tuple[str, object], ...]
    whole: bool


@dataclass(frozen=True)
class Subject:
    """A result, resolved."""

    result: Result
    score: Score
    benchmark: Benchmark
    """The catalogue's entry, or a bare one for a benchmark that it does not know."""
    version: str | None
    subset: str | None
    """The subset's name for readers."""
    scale: Scale
    models: tuple[ModelEntry, ...]
    """Those on record or, where nobody has checked, those that the system's name holds."""
    variant: str | None
    """The result's variant, with any that the names of its models and benchmark include."""
    figures: tuple[Reported, ...]
    """The headline, then the further figures."""
    tasks: int | None
    accepted: list[int]
    """The task counts that the catalogue accepts as the whole of this subset."""

    @property
    def headline(self) -> Reported:
        """The figure that the claim is about."""
        return self.figures[0]

    @property
    def model_ids(self) -> frozenset[str]:
        """The models, whatever their order and spelling."""
        return frozenset(model.id for model in self.models)

    @cached_property
    def who(self) -> str:
        """What was run, by the best name on record."""
        scaffold, models = known(self.result.disclosure.scaffold), self.result.model_names
        agent = known(scaffold.name) if scaffold and scaffold.name != "none" else None
        name = system_name(self.result) or joined(models) or agent or "An unnamed system"
        families = (slug(model.rpartition("/")[2]).partition("-")[0] for model in models)
        if 0 < len(models) < 3 and not any(family in slug(name) for family in families):
            name = f"{name} with {joined(models)}"
        said = not self.variant or self.variant.lower() in name.lower()
        return name if said else f"{name} ({self.variant})"

    @cached_property
    def place(self) -> str:
        """The benchmark with its version and subset, as in "τ-bench airline"."""
        named = self.subset if self.scale.subset != "full" else None
        repeated = named and named.startswith(self.benchmark.title)  # as in MATH-500
        parts = (named, self.version) if repeated else (self.benchmark.title, self.version, named)
        return shared(" ".join(part for part in parts if part))

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """The figure's 95% interval: that of its outcomes if they give it, or else Wilson's."""
        value, outcomes = self.result.value, self.result.outcomes
        if self.tasks is None or value.qualifier:
            return None
        if outcomes and self.headline.one_try and sum(outcomes.tally.values()) == self.tasks:
            share, effective = effective_tasks(outcomes.counts)
            if value.rounds_from(Fraction(share).limit_denominator()):
                return wilson(share, effective)
        return wilson(float(value.share), self.tasks)

    @cached_property
    def set_up(self) -> tuple[SetUp, ...]:
        """The six items in the form in which two results are compared."""
        resolved: dict[str, dict[str, object]] = {
            "k": {"metric": "pass@k"} if self.headline.one_try else {},
            "n": {"unit": "rollouts"}
            if self.headline.one_try and self.headline.n.unit == "runs"
            else {},
            "subset": {"name": self.scale.subset, "tasks": self.tasks},
        }
        set_up = []
        for name, status in self.score.items.items():
            item = known(getattr(self.result.disclosure, name))
            facts = item.stated() | resolved.get(name, {}) if item else {}
            exact = ((key, _plain(key, fact)) for key, fact in facts.items() if is_exact(key, fact))
            set_up.append(shared(SetUp(tuple(exact), status == "disclosed")))
        return tuple(set_up)


def _plain(name: str, fact: object) -> object:
    if not isinstance(fact, str):
        return fact
    return version_key(fact) if name == "version" else fact if name == "metric" else slug(fact)


def resolve(result: Result, catalogue: Catalogue) -> Subject:
    """Look up a result's names and gather its figures."""
    benchmark, split, version, condition = catalogue.find(result.benchmark) or Match(
        Benchmark(id=slug(result.benchmark), name=result.benchmark)
    )
    figures = tuple(_figures(result))
    headline = figures[0]
    version = known(result.benchmark_version) or version
    name, tasks = known(headline.subset.name), known(headline.subset.tasks)
    if name is not None:
        split = benchmark.subset(name) or (split if is_whole(name) else None)
    elif split is None and (tasks == "all" or not benchmark.subsets):
        name = "full" if benchmark.sizes else None
    subset = split.id if split else name and ("full" if is_whole(name) else slug(name))
    accepted = benchmark.accepted(subset, version)
    if tasks == "all":
        tasks = accepted[0] if len(accepted) == 1 else None
    models = tuple(map(catalogue.model, result.model_names))
    matches = list(filter(None, map(catalogue.find_model, result.model_names)))
    if result.models is None and (system := system_name(result)):
        matches = catalogue.models_in(system)
        models = tuple(match.model for match in matches)
    metric = "pass@1" if headline.one_try else headline.label
    return Subject(
        result=result,
        score=score(result.disclosure),
        benchmark=benchmark,
        version=version,
        subset=split.title if split else known(headline.subset.name),
        scale=shared(Scale(benchmark.id, version and version_key(version), subset, metric)),
        models=models,
        variant=_joined(result.variant, *(match.variant for match in matches), condition),
        figures=figures,
        tasks=tasks if isinstance(tasks, int) else None,
        accepted=accepted,
    )


def system_name(result: Result) -> str | None:
    """The system's name, with a folder such as `20250301_agent_model` spelt out for readers."""
    if folder := _FOLDER.fullmatch(known(result.system) or ""):
        year, month, day, parts = folder.groups()
        return f"{parts.replace('_', ' + ', 1)} ({year}-{month}-{day})"
    return known(result.system)


def _joined(*variants: str | None) -> str | None:
    """The variants, less any that an earlier one already says."""
    said = ""
    for variant in filter(None, variants):
        if f"-{slug(variant)}-" not in f"-{slug(said, limit=1000)}-":
            said = f"{said}, {variant}" if said else variant
    return said or None


def _figures(result: Result) -> Iterator[Reported]:
    stated = result.disclosure
    n, subset = known(stated.n) or _NO_N, known(stated.subset) or _NO_SUBSET
    k = known(stated.k) or _NO_K
    yield Reported(
        result.value, result.count, known(k.metric), known(k.k), known(k.tau), n, subset, ()
    )
    for also in result.also:
        own = {name: getattr(also, name) for name in ("n", "subset", "sampling")}
        runs = tuple(
            f"{name} {_facts(item)}"
            for name, item in own.items()
            if item is not None and _facts(item) != _facts(getattr(stated, name))
        )
        yield Reported(
            also.value,
            also.count,
            known(also.metric),
            known(also.k),
            known(also.tau),
            n if also.n is None else known(also.n) or _NO_N,
            subset if also.subset is None else known(also.subset) or _NO_SUBSET,
            runs,
        )


def _facts(item: Item | str | None) -> object:
    return item.stated() if isinstance(item, Item) else item
