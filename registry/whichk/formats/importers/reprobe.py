"""REPROBE manifests (schema 0.1): one run, with much of the checklist."""

import re

from whichk.formats import values
from whichk.formats.importers import measures
from whichk.formats.importers.batch import Batch, RowError
from whichk.formats.importers.entries import Entry
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.values import entries, mapping
from whichk.schema.claim import Dossier
from whichk.schema.facts import Data
from whichk.schema.fields import UNDISCLOSED
from whichk.schema.metrics import metric_in

_DOSSIER = Dossier(title="REPROBE manifests")
_PLACEHOLDER = re.compile(r"sha256:(.)\1{63}|abcd?1234?|deadbeef")
_METRICS = {"majority": "majority@k", "best_of_n": "best-of-k"}


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """The claim of a manifest, or of each in a list."""
    manifests = list(map(mapping, entries(file.tree)))
    if not manifests or "reprobe_version" not in manifests[0]:
        return None
    batch = Batch("reprobe", file.path, "reprobe", _DOSSIER)
    for number, manifest in enumerate(manifests, 1):
        with batch.row(f"manifest {number}"):
            _add(manifest, batch, options)
    return batch


def _add(manifest: Data, batch: Batch, options: ImportOptions) -> None:
    identity, harness, inference, headline = (
        mapping(manifest.get(key))
        for key in ("identity", "harness", "inference", "headline_metric")
    )
    for key, value in sorted((identity | harness).items()):
        if isinstance(value, str) and _PLACEHOLDER.fullmatch(value):
            raise RowError(f'it is an example: "{key}" holds a placeholder')
    if not (id_ := values.name(manifest.get("result_id"))):
        raise RowError('it has no "result_id"')
    entry = Entry("manifest")
    _state_identity(entry, identity, options)
    _state_figure(entry, headline, options)
    _state_inference(entry, inference)
    direct = manifest.get("harness", {}) is None  # the format's way to say that there is no agent
    entry.state(
        "harness",
        scaffold="none" if direct else values.name(harness.get("scaffold")),
        scaffold_version=values.name(harness.get("scaffold_version")),
        container=values.name(harness.get("container_digest") or harness.get("container_tag")),
    )
    source = {"id": "manifest", "kind": "logs", "title": f"REPROBE manifest {id_}"}
    entry.state(**_details(manifest))
    batch.add([id_], entry, [source | {"url": options.url}])


def _state_identity(entry: Entry, identity: Data, options: ImportOptions) -> None:
    if not (benchmark := values.name(identity.get("benchmark")) or options.benchmark):
        raise RowError("it names no benchmark")
    entry.state_benchmark("identity", benchmark, options.catalogue)
    entry.narrow("identity", values.name(identity.get("subset")))
    entry.state(
        "identity",
        benchmark_version=values.name(identity.get("version")),
        tasks=values.count(identity.get("cardinality")),
        evaluator_version=values.name(identity.get("grader_version")),
        partial_credit=values.flag(identity.get("partial_credit")),
    )


def _state_figure(entry: Entry, headline: Data, options: ImportOptions) -> None:
    """The format's own example gives a fraction, so a value up to 1 is one."""
    label, value = values.name(headline.get("name")) or "", values.amount(headline.get("value"))
    if not measures.is_pass_rate(label):
        raise RowError(f'"{label[:80]}" is not known to be a pass rate')
    if value is None:
        raise RowError("its value is not a number")
    fraction = options.bare_is_fraction(usually=value <= 1)
    figure = values.percentage(headline["value"], fraction=fraction)
    entry.state("headline_metric", value=figure, **metric_in(label)[0])


def _state_inference(entry: Entry, inference: Data) -> None:
    passes, how = values.count(inference.get("passes_per_task")), str(inference.get("aggregation"))
    if passes and passes > 1 and how in _METRICS:
        selector = values.name(inference.get("verifier_for_best_of_n"))
        entry.state("inference", metric=_METRICS[how], k=passes, selector=selector)
    elif passes == 1 or how == "mean":
        if "metric" not in entry and inference.get("sampling") != "best_of_n":
            entry.state("inference", metric="pass@k", k=1)
        entry.state("inference", n_combined="mean" if passes != 1 else None)
    if how not in _METRICS or passes == 1:
        entry.state("inference", n=passes, n_unit=passes and "rollouts")
    method = values.name(inference.get("sampling"))
    model = values.name(inference.get("model_alias"))
    # The format defines a null seed as a declaration, unlike its other nulls.
    seed = UNDISCLOSED if inference.get("seed", 0) is None else values.name(inference.get("seed"))
    entry.state(
        "inference",
        models=model and [model],
        temperature=values.amount(inference.get("temperature")),
        top_p=values.amount(inference.get("top_p")),
        top_k=values.count(inference.get("top_k")),
        max_tokens=values.count(inference.get("max_output_tokens")),
        seed=seed,
        sampling=method and method.replace("_", "-"),
        run_date=values.name(inference.get("run_date")),
    )
    entry.state("inference", temperature=0 if method == "greedy" else None)


def _details(manifest: Data) -> Data:
    harness, cost = mapping(manifest.get("harness")), mapping(manifest.get("cost"))
    failures = mapping(manifest.get("failures"))
    return {
        "prompt": values.name(harness.get("system_prompt_hash")),
        "tools": list(map(values.name, entries(harness.get("tools")))) or None,
        "max_steps": values.count(harness.get("max_steps")),
        "limits_tokens": values.count(harness.get("max_tokens")),
        "limits_seconds": values.amount(harness.get("max_wallclock_seconds")),
        "cost": values.amount(cost.get("dollar_cost_usd")),
        "cost_input_tokens": values.amount(cost.get("input_tokens")),
        "cost_output_tokens": values.amount(cost.get("output_tokens")),
        "cost_seconds": values.amount(cost.get("wallclock_seconds")),
        "failures": {name: values.count(tries, least=0) for name, tries in failures.items()},
    }
