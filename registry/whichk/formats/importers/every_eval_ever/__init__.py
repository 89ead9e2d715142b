"""Every Eval Ever records, schemas 0.2 and 0.3. One record may hold several claims."""

import re
from collections import defaultdict

from whichk.formats import values
from whichk.formats.exporters.eee_export import DATED_BY, FACT_PREFIX
from whichk.formats.importers.batch import Batch
from whichk.formats.importers.entries import Entry, claims_among, combined
from whichk.formats.importers.every_eval_ever.figure import SOURCE, day_of, details_of, entry_of
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.values import dig, entries, mapping
from whichk.schema.claim import Dossier
from whichk.schema.facts import Data
from whichk.schema.problems import WhichkError

_WHO = ("system", "scaffold", "models")
_PROJECT = "[Every Eval Ever](https://github.com/evaleval/every_eval_ever)"
_DOSSIER = Dossier(title="Every Eval Ever records", credit=f"Records in the format of {_PROJECT}.")
_HAL = Dossier(
    title="Holistic Agent Leaderboard",
    credit="Figures from the [Holistic Agent Leaderboard](https://hal.cs.princeton.edu) of "
    f"Princeton's SAgE team, as collected by {_PROJECT}.",
    licence="MIT, as published by Every Eval Ever. The leaderboard's own terms were not checked.",
)


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """The claims in one record, or in a list or JSON Lines file of them."""
    records = file.rows
    if not records or not values.has(records[0], "evaluation_results", "model_info"):
        return None
    version = str(records[0].get("schema_version"))
    if not version.startswith("0."):
        cause = f"this Every Eval Ever record has the schema version {version[:20]}"
        raise WhichkError(cause, "convert it to 0.2 or 0.3, or upgrade whichk", file.path)
    is_hal = dig(records[0], "eval_library.name") == "HAL"
    slug, dossier = ("hal", _HAL) if is_hal else ("every-eval-ever", _DOSSIER)
    batch = Batch("every-eval-ever", file.path, slug, dossier)
    for number, record in enumerate(records, 1):
        _read_record(mapping(record), f"record {number}, " * (len(records) > 1), batch, options)
    return batch


def _read_record(record: Data, where: str, batch: Batch, options: ImportOptions) -> None:
    results = list(map(mapping, entries(record.get("evaluation_results"))))
    if not results:
        batch.skip("it holds no result", f"{where}evaluation_results")
    by_dataset, origins = defaultdict(list), {}
    for index, result in enumerate(results):
        with batch.row(f"{where}evaluation_results[{index}]"):
            entry = entry_of(record, result, options)
            dataset = values.name(dig(result, "source_data.dataset_name"))
            by_dataset[dataset, entry.value("benchmark")].append(entry)
            origins[id(entry)] = index
    for group in by_dataset.values():
        for figures in [group] if _exported_id(record) else claims_among(group):
            index = origins[id(figures[0])]
            with batch.row(f"{where}evaluation_results[{index}]"):
                _add(record, results[index], figures, batch)


def _exported_id(record: Data) -> str | None:
    """The id of the claim, if whichk wrote the record."""
    maker, _, id_ = str(record.get("evaluation_id")).partition("/")
    return id_ if maker == "whichk" else None


def _add(record: Data, first: Data, figures: list[Entry], batch: Batch) -> None:
    own, exported = str(record.get("evaluation_id")), _exported_id(record)
    head = combined(figures)
    if interval := _interval(first, head):
        head.pop("uncertainty", None)
        head.pop("uncertainty_kind", None)
        head.state(**interval)
    # A leaderboard's record gets a new time at each retrieval; a run's time tells it from others.
    if dig(record, "source_metadata.source_type") != "evaluation_run":
        own = re.sub(r"/\d{9,}(\.\d+)?$", "", own)
    words = head.known("benchmark", "benchmark_version", "subset", *_WHO, "variant")
    id_ = exported or " ".join(map(str, ["hal"] * (batch.slug == "hal") + words))
    listed = values.name(dig(record, "model_info.name"))
    key, sources = [own, *words], [_source(record, first)]
    batch.add(key, head, sources, id_=id_, names=[listed], exported_from=exported)


def _interval(result: Data, head: Entry) -> Data | None:
    """HAL writes the distances down and up from the score, as in `-6.97/+6.97`."""
    text = str(details_of({}, result).get("accuracy_confidence_interval"))
    match = re.fullmatch(r"-(\d{1,3}(?:\.\d+)?)/\+(\d{1,3}(?:\.\d+)?)", text)
    score = values.amount(str(head.value("value"))[:-1])
    if not match or score is None:
        return None
    down, up = float(match[1]), float(match[2])
    low, high = round(max(score - down, 0), 6), round(score + up, 6)
    return {"uncertainty": up} if down == up else {"uncertainty_low": low, "uncertainty_high": high}


def _source(record: Data, result: Data) -> Data:
    """`source_data.url` is the data set's, unless it lies on the publisher's own site."""
    meta = mapping(record.get("source_metadata"))
    details = details_of(record, result) | mapping(meta.get("additional_details"))
    site = values.url(meta.get("source_organization_url"))
    pages = map(values.url, entries(dig(result, "source_data.url")))
    urls = [
        *(values.url(details.get(key)) for key in ("source_url", "leaderboard_url", "paper_url")),
        *(page for page in pages if page and site and page.startswith(site)),
        site,
    ]
    title, url = values.name(meta.get("source_name")), next(filter(None, urls), None)
    is_run = meta.get("source_type") == "evaluation_run"
    kind = (
        "logs" if is_run else "leaderboard" if "leaderboard" in f"{title} {url}".lower() else "web"
    )
    is_snapshot = kind == "leaderboard" and DATED_BY not in details
    return {
        "id": SOURCE,
        "kind": details.get("source_kind", kind) if f"{FACT_PREFIX}value" in details else kind,
        "title": title,
        "url": url,
        "publisher": values.name(meta.get("source_organization_name")),
        "published": day_of(record.get("retrieved_timestamp")) if is_snapshot else None,
        "read": None if is_run else "summary",
    }
