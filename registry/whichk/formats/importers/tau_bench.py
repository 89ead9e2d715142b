"""The leaderboard in τ-bench's README: a Markdown table of pass^k fractions for each domain."""

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.markdown_rows import markdown_rows
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.schema.claim import Dossier
from whichk.schema.facts import Facts

_SITE = "https://github.com/sierra-research/tau-bench"
_SOURCES = (
    leaderboard("τ-bench leaderboard", _SITE),
    {
        "id": "paper",
        "kind": "preprint",
        "title": "τ-bench: A Benchmark for Tool-Agent-User Interaction in Real-World Domains",
        "url": "https://arxiv.org/abs/2406.12045",
        "read": "summary",
    },
)
_DOSSIER = Dossier(
    title="τ-bench leaderboard",
    summary="The makers' own table for the first τ-bench: pass^1 to pass^4, by strategy and model.",
    tags=("tau-bench", "leaderboard"),
    credit=f"Sierra's [τ-bench]({_SITE}).",
    licence="MIT.",
)
_TASKS = {"airline": 50, "retail": 115}
_FIRST_COLUMNS = ["strategy", "pass^1"]


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each row that has a figure."""
    batch = Batch("tau-bench", file.path, "tau-bench-leaderboard", _DOSSIER)
    for line, section, cells in markdown_rows(file, "Pass^1"):
        if list(map(str.lower, cells))[:2] == _FIRST_COLUMNS:
            domain, label = section.lower(), next(iter(cells.values()))
            sources = _SOURCES if domain in _TASKS else _SOURCES[:1]
            with batch.row(line):
                stated = _facts(domain, cells, label)
                batch.add((domain, label), stated, sources, id_=f"tau-bench {domain} {label}")
    return batch if batch.rows else None


def _facts(domain: str, row: dict[str, str], label: str) -> Facts:
    figures = [
        {"metric": "pass^k", "k": column[len("pass^") :], "value": value}
        for column, cell in row.items()
        if column.lower().startswith("pass^")
        and (value := values.percentage(cell, fraction=not cell.endswith("%")))
    ]
    if not figures:
        raise RowError(f"{label} has no figure")
    headline, *also = figures
    strategy, _, model = label.removesuffix(")").partition(" (")
    scaffold = {"TC": "tool-calling"}.get(strategy, strategy) if model else None
    stated = Facts()
    stated.state(
        f"{domain.capitalize()}, {label}",
        "leaderboard",
        benchmark="tau-bench",
        subset=values.name(domain),
        models=[values.name(model)],
        system=None if model else label,
        variant=scaffold,
        scaffold=scaffold,
        **headline,
        also=also,
    )
    stated.state(None, "paper", tasks=_TASKS.get(domain))
    return stated
