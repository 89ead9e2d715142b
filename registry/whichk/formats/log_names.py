"""Telling a log by its name, before any of the readers is imported."""

from pathlib import PurePath

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".eval")


def may_be_log(path: PurePath) -> bool:
    """Whether a file is named as logs and tables are."""
    return path.name.lower().removesuffix(".gz").endswith(_SUFFIXES)
