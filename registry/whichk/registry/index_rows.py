"""A claim's rows in the index. They are plain tuples, which go in several times faster."""

import sqlite3
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

TableRows = Mapping[str, Sequence[tuple[object, ...]]]
"""By the name of their table, with the cells in the order of its columns."""

_claim_cells = itemgetter(
    *("id", "dossier", "statement", "benchmark", "benchmark_version", "subset", "tasks", "value"),
    *("percent", "metric", "k", "badge", "under_review", "completeness", "reproducibility"),
    "outcomes_check",
)


def index_rows(summary: Mapping[str, Any], as_json: str) -> TableRows:
    """The rows for a claim's published summary."""
    id_ = summary["id"]
    return {
        "claims": [(*_claim_cells(summary), as_json, summary["variant"], summary["claimant"])],
        "models": [(id_, model) for model in dict.fromkeys(summary["models"])],
        "items": [(id_, item, status) for item, status in summary["items"].items()],
        "caveats": [(id_, c["rule"], c["severity"], c["message"]) for c in summary["caveats"]],
    }


def insert(database: sqlite3.Connection, tables: TableRows) -> None:
    """Add rows to their tables."""
    for table, rows in tables.items():
        if rows:
            blanks = ",".join("?" * len(rows[0]))
            database.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
