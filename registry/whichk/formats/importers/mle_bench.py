"""The leaderboard in MLE-bench's README: the share of competitions with a medal, by complexity."""

import re

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.markdown_rows import markdown_rows
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.schema.claim import Dossier
from whichk.schema.facts import Fact, Facts

_SITE = "https://github.com/openai/mle-bench"
_SOURCE = leaderboard("MLE-bench leaderboard", _SITE, publisher="OpenAI")
_DOSSIER = Dossier(
    title="MLE-bench leaderboard",
    summary="The share of Kaggle competitions in which an agent wins any medal, as a mean over "
    "seeds. The entries' own reports have not been read.",
    tags=("mle-bench", "leaderboard"),
    credit=f"OpenAI's [MLE-bench]({_SITE}), and the entries' submitters.",
    licence="MIT.",
)
_MARK = re.compile(r"\[\^\d+\]")
_PARTS = {"Low == Lite (%)": "lite", "Medium (%)": "medium", "High (%)": "high"}
_LEAKAGE = (
    'The leaderboard ticks "Known Leakage" for this entry, as it does where the authors themselves '
    "say that their agent draws on leaked test labels."
)
_MODELS, _ALL, _HOURS = "LLM(s) used", "All (%)", "Running Time (hours)"


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each row, with its figure on each part of the benchmark as a further figure."""
    batch = Batch("mle-bench", file.path, "mle-bench", _DOSSIER)
    for line, _, cells in markdown_rows(file, _MODELS):
        marked = {_MARK.sub("", head): cell for head, cell in cells.items()}
        if values.has(marked, "Agent", _MODELS, _ALL):
            with batch.row(line):
                stated = _facts({head: _MARK.sub("", cell) for head, cell in marked.items()})
                key = stated.known("system", "models", "variant")
                words = [key[0], *stated.known("models")[:1], *stated.known("variant")]
                id_ = f"mle-bench {' '.join(map(str, words))}"
                batch.add(key, stated, [_SOURCE], id_=id_, detail=_remarks(marked))
    return batch if batch.rows else None


def _facts(row: dict[str, str]) -> Facts:
    figure, _, margin = row[_ALL].partition("±")
    agent, value = values.name(row["Agent"]), values.percentage(figure)
    if not (agent and value):
        raise RowError("it lacks an agent or a figure for all competitions")
    listed = row[_MODELS]
    models = re.split(r", | \+ ", re.sub(r"^Ensemble \((.*)\)$", r"\1", listed))
    stated = Facts()
    stated.state(benchmark="mle-bench", system=agent, value=value)
    stated.state(models=listed if listed == "undisclosed" else list(map(values.name, models)))
    hours = values.name(row.get(_HOURS))
    stated.state(variant=hours and f"{hours} hours", listed_date=values.name(row.get("Date")))
    stated.state("Agent", "leaderboard", scaffold=agent)
    stated.state(_ALL, "leaderboard", subset="full", tasks=75)
    at, how = "Producing Scores for the Leaderboard", "It is the mean share of medals over seeds."
    for fact, implied in (("metric", "pass@k"), ("k", 1)):
        stated[fact] = Fact(implied, at, "leaderboard", inferred=how)
    if (points := values.amount(margin)) is not None:
        stated.state(at, "leaderboard", uncertainty=points, uncertainty_kind="standard-error")
    also = [
        {"metric": "pass@k", "k": 1, "value": share, "subset": {"name": part}}
        for head, part in _PARTS.items()
        if (share := values.percentage(row.get(head, "").partition("±")[0]))
    ]
    stated.state(also=also)
    return stated


def _remarks(marked: dict[str, str]) -> str | None:
    remarks = [_LEAKAGE] if "✓" in marked.get("Known Leakage", "") else []
    if footnoted := [head for head, cell in marked.items() if _MARK.search(cell)]:
        remarks.append(f"The leaderboard has a footnote under {', '.join(footnoted)}.")
    return " ".join(remarks) or None
