"""Invented labs: a maker with three documents, and two others who ran its model."""

from tests.records import COMPLETE
from whichk.schema import yamlwriting


def published(lab, document, value, date="2026-01", read="all", **fields):
    """The text of a claim about Heron-30B. Keywords are items or fields of the result, as YAML."""
    items = {name: fields.pop(name, stated) for name, stated in COMPLETE.items()}
    stated = ", ".join(f"{name}: {item}" for name, item in items.items() if item)
    party = "first-party" if lab == "Heron Labs" else "third-party"
    fields = {"benchmark": "swe-bench", "models": "[Heron-30B]", "run_by": party} | fields
    lines = [f"  {name}: {fact}" for name, fact in fields.items()]
    source = {"id": "document", "kind": "vendor", "title": document, "published": date}
    head = f"result:\n  claimant: {lab}\n  value: {value}\n  disclosure: {{{stated}}}"
    return "\n".join([head, *lines, yamlwriting.render({"sources": [source | {"read": read}]})])


QUOTED = """quoted_by:
  - {value: 74.9%, by: Stork Inc, title: Stork card, at: line 9}
  - {value: 71.2%, by: Wren Institute, title: Wren's runs, at: line 4, origin: Heron Labs}
"""
CLAIMS = {
    "heron": published(
        "Heron Labs",
        "Introducing Heron",
        "74.9%",
        "2026-03",
        subset="{name: verified, tasks: 477}",
        evaluator="{name: harness, version: undisclosed}",
        n="undisclosed",
    )
    + QUOTED,
    "heron-python": published(
        "Heron Labs", "Introducing Heron", "80.1%", "2026-03", variant="with Python"
    ),
    "heron-unread": published("Heron Labs", "Heron in brief", "50.0%", models="[Egret]", n=None),
    "heron-7b": published("Heron Labs", "Heron-7B card", "41.0%", "2025-06", models="[Heron-7B]"),
    "heron-1b": published(
        "Heron Labs", "Heron-1B card", "9.0%", "2024-11", models="[Heron-1B]", n="undisclosed"
    ),
    "wren": published(
        "Wren Institute", "Wren's runs", "64.8%", scaffold="{name: shell, version: 2}"
    ),
    "stork": published("Stork Inc", "Stork card", "72.2%", sampling=None),
}
