"""The one resolver: from a printed name to an entry of the catalogue, and what qualifies it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple, Self

from whichk.schema.catalogue.entries import (
    Benchmark,
    Lab,
    ModelEntry,
    N,
    Split,
    merged,
    name_key,
    same_version,
)
from whichk.schema.efforts import readings
from whichk.schema.fields import Label, Record, Text
from whichk.schema.names import slug
from whichk.schema.problems import did_you_mean
from whichk.schema.records import load

_CONDITION = r"(?:no|with|without)[ -][^()]+|w/o? ?[^()]+|(?:\d+|zero|few)[ -]shot|cot|text[ -]only"
_QUALIFIED = re.compile(rf"(?i)(.+?) ?\(([^()]+)\)|(.+?),? ({_CONDITION})|(.+)[ _-](v\d[\d.]*)")
_BEDROCK = re.compile(r"^(us|eu|apac|global)\.|-v\d+:\d+$")
_BETWEEN_PARTS = re.compile(r" (?:\+|&|w/|with) ")
_ASIDE = re.compile(r"(.+?) ?\((?:\d{4}-\d\d-\d\d|\d+ steps)\)|.*\((.+)\)")
_SNAPSHOT = re.compile(r"(.+)-20\d\d-?\d\d-?\d\d")
_LONGEST = 200
"""No name that is longer is taken apart, which bounds the time and the recursion."""


class Match(NamedTuple):
    """What a name such as "SWE-bench Verified", "Terminal-Bench 2.0" or "HLE (no tools)" means."""

    benchmark: Benchmark
    subset: Split | None = None
    version: str | None = None
    variant: str | None = None


class ModelMatch(NamedTuple):
    """What a name such as "GPT-5 High" means."""

    model: ModelEntry
    variant: str | None = None


class Compilation(Record):
    """The terms of a registry's own work: its selection, its arrangement and its words."""

    licence: Label
    """The licence, by name."""

    credit: Label
    """Whom a reuser should credit."""

    url: Text | None = None
    """Where the licence can be read."""

    @property
    def terms(self) -> str:
        """The licence and the credit as a notice."""
        licence = f"{self.licence} ({self.url})" if self.url else self.licence
        return f"Compilation: {licence}. Credit: {self.credit}. Each source keeps its own terms."


class Catalogue(Record):
    """Benchmarks, models and labs. A registry extends it with `claims/catalogue.yaml`."""

    benchmarks: tuple[Benchmark, ...] = ()
    """Benchmarks. An entry with a known id adds to that benchmark."""

    models: tuple[ModelEntry, ...] = ()
    """Models. A dated snapshot is a model of its own."""

    labs: tuple[Lab, ...] = ()
    """Those who make models or publish scores."""

    compilation: Compilation | None = None
    """The registry's own licence and credit, which every page and download then carries."""

    def find(self, name: str) -> Match | None:
        """The benchmark of this name, with the subset, version or variant that the name includes.

        A qualifier that could as well make it another benchmark, as in "GPQA (ja)", gives None.
        """
        if (match := self._benchmarks.get(name_key(name))) or len(name) > _LONGEST:
            return match
        if parts := _QUALIFIED.fullmatch(name.strip()):
            stem, qualifier = filter(None, parts.groups())
            return (match := self.find(stem)) and _qualified(match, qualifier)
        stem, _, version = name.rpartition("@")
        if stem and " " not in version and ("/" in stem or not version.isdigit()):  # MATH@4 is a k
            match = self.find(stem)
            return match and match._replace(version=match.version or version or None)
        return self._by_path(name) if "/" in name else None

    def place(self, name: str) -> tuple[str, str | None, str | None]:
        """The benchmark, subset and version to record for a name.

        A name that is unknown, or that carries a variant, stays as it was printed.
        """
        match = self.find(name)
        if match is None or match.variant:
            return name, None, None
        benchmark, split, version, _ = match
        subset = (split.id if split in benchmark.subsets else split.title) if split else None
        return benchmark.id, subset, version

    def is_plain(self, name: str) -> bool:
        """Whether this is a known benchmark's name without a variant."""
        return (match := self.find(name)) is not None and match.variant is None

    def suggest(self, name: str) -> str | None:
        """A "did you mean" for a benchmark that the catalogue does not know."""
        return did_you_mean(slug(name), (benchmark.id for benchmark in self.benchmarks))

    def find_model(self, name: str) -> ModelMatch | None:
        """The model of this name, with the effort that the name includes."""
        for spelt, variant in readings(name):
            for key in (spelt, _BEDROCK.sub("", unprefixed(spelt))):
                if model := self._models.get(slug(key)):
                    return ModelMatch(model, variant)
        return None

    def models_in(self, system: str) -> list[ModelMatch]:
        """The known models that are whole parts of a name such as "Tools + o3 (2025-04-20)"."""
        found = []
        for part in _BETWEEN_PARTS.split(system) if len(system) <= _LONGEST else ():
            aside = _ASIDE.fullmatch(part)
            found.append(self.find_model(part) or (aside and self.find_model(aside[1] or aside[2])))
        return list(dict.fromkeys(filter(None, found)))

    def candidates(self, name: str) -> list[ModelEntry]:
        """The known models that a name may or may not mean. Empty if there is no such doubt."""
        if match := self.find_model(name):
            return [model for model in self.models if match.model.title in model.undated]
        match = self.find_model(re.sub(r"(?i)[ _-](thinking|reasoning|max)$", "", name))
        return [match.model] if match else []

    def model(self, name: str) -> ModelEntry:
        """The model of this name. One that the catalogue lacks gets an id from its spelling."""
        match, bare = self.find_model(name), unprefixed(name)
        return match.model if match else _unlisted(ModelEntry, bare)

    def lab(self, name: str) -> Lab:
        """The lab of this name. One that the catalogue lacks gets an id from its spelling."""
        return self._labs.get(name_key(name)) or _unlisted(Lab, name)

    def extended(self, more: Self) -> Self:
        """This catalogue with another's entries added."""
        return type(self)(
            benchmarks=merged(self.benchmarks, more.benchmarks),
            models=merged(self.models, more.models),
            labs=merged(self.labs, more.labs),
            compilation=more.compilation,
        )

    def spellings(self) -> Iterator[tuple[str, Match]]:
        """Every name of every benchmark, the plainest last."""
        for benchmark in self.benchmarks:
            for name, version in product(benchmark.names, benchmark.releases):
                for spelt in (version, version.removesuffix(".0")):
                    yield f"{name} {spelt}", Match(benchmark, None, version)
                    yield f"{name} v{spelt}", Match(benchmark, None, version)
            for split in benchmark.subsets:
                compounds = map(" ".join, product(benchmark.names, split.names))
                for name in (*compounds, *split.known_as):
                    yield name, Match(benchmark, split)
        for benchmark in self.benchmarks:
            for name in benchmark.names:
                yield name, Match(benchmark)

    def _by_path(self, name: str) -> Match | None:
        """`benchmark/subset`, or `org/name` as logs print it. An org may be the benchmark."""
        head, _, tail = name.partition("/")
        first = self._benchmarks.get(name_key(head))
        last = None if " " in name else self._benchmarks.get(name_key(name.rpartition("/")[2]))
        if first is None or not tail.strip():
            return last
        if first.subset:  # "AIME24/AIME25" is two sets
            return None
        if last and last.benchmark is first.benchmark:
            return last
        split = first.benchmark.subset(tail) or Split(id=slug(tail), name=tail)
        return first._replace(subset=split)

    @cached_property
    def undated(self) -> set[str]:
        """The names, as ids, that several snapshots share. Under one, a result may be of either."""
        stems = Counter(m[1] for model in self.models if (m := _SNAPSHOT.fullmatch(model.id)))
        listed = {slug(model.undated[0]) for model in self.models if model.undated}
        return listed | {stem for stem, snapshots in stems.items() if snapshots > 1}

    @cached_property
    def _benchmarks(self) -> dict[str, Match]:
        return {name_key(name): match for name, match in self.spellings()}

    @cached_property
    def _models(self) -> dict[str, ModelEntry]:
        undated = (
            ModelEntry(id=slug(names[0]), name=names[0], aliases=names, maker=model.maker)
            for model in self.models
            if (names := model.undated)
        )
        own = [(name, model) for model in (*undated, *self.models) for name in model.names]
        with_maker = [(f"{model.maker} {name}", model) for name, model in own if model.maker]
        return {slug(name): model for name, model in (*with_maker, *own)}

    @cached_property
    def _labs(self) -> dict[str, Lab]:
        return {name_key(name): lab for lab in self.labs for name in lab.names}


@cache
def builtin_catalogue() -> Catalogue:
    """The catalogue that comes with whichk."""
    folder = files("whichk.schema") / "data"
    catalogue = Catalogue()
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        catalogue = catalogue.extended(load(Catalogue, file.read_text("utf-8"), file.name))
    return catalogue


def unprefixed(model: str) -> str:
    """A model's name without the providers that an API puts before it."""
    return model.rpartition("/")[2] if " " not in model and model[-1:] != "/" else model


@lru_cache(maxsize=1 << 14)
def _unlisted(kind: type[N], name: str) -> N:
    return kind(id=slug(name), name=name)


def _qualified(match: Match, qualifier: str) -> Match | None:
    split = match.benchmark.subset(re.sub(r"(?i) (subset|split|set)$", "", qualifier))
    if split and match.subset in (None, split):
        return match._replace(subset=split)
    for release in match.benchmark.releases if match.version is None else ():
        if qualifier[0] in "vV" and same_version(release, qualifier):
            return match._replace(version=release)
    if re.fullmatch(_CONDITION, qualifier, re.IGNORECASE):
        return match._replace(variant=", ".join(filter(None, (match.variant, qualifier))))
    return None
