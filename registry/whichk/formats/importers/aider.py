"""Aider's leaderboards, and the reports of its benchmark harness, which have the same rows.

`pass_rate_2` allows a second try after the model has seen the failing tests. That is retry@2,
not pass@2.
"""

import re
from collections import Counter
from typing import Any

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile, is_markdown
from whichk.formats.values import count, entries, mapping, name
from whichk.schema import yamltext
from whichk.schema.claim import Dossier
from whichk.schema.efforts import split_effort
from whichk.schema.facts import Data, Facts
from whichk.schema.problems import WhichkError

_SITE = "https://aider.chat/docs/leaderboards/"
_BOARDS = {
    "aider-polyglot": (225, "Aider polyglot leaderboard", _SITE),
    "aider-refactor": (89, "Aider refactoring leaderboard", f"{_SITE}refactor.html"),
    "aider-edit": (133, "Aider code editing leaderboard", f"{_SITE}edit.html"),
}
_FORMAT = re.compile(r" \(?(u?diff|whole|diff-fenced)(\)|(?=,))")
_RATE = re.compile(r"pass_rate_([1-9]\d?)")
_NOT_YAML = re.compile(r"^(?:─{3}|costs: \$).*", re.MULTILINE)
_RULES = {
    "id": "harness",
    "kind": "repository",
    "title": "Aider benchmark harness",
    "url": "https://github.com/Aider-AI/aider/blob/main/benchmark/README.md",
}
_DOSSIER = Dossier(
    title="Aider leaderboards",
    summary=(
        "Runs on Aider's polyglot, code editing and refactoring benchmarks. On the first two, the "
        "headline allows a second try after the failing tests have been shown, and the one-try "
        "figure stands beside it."
    ),
    tags=("aider", "leaderboard"),
    credit=f"The [Aider leaderboards]({_SITE}) and their contributors.",
    licence="Apache-2.0.",
)


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each run."""
    rows = [mapping(row) for row in entries(_tree(file))]
    if not any(values.has(row, "edit_format", "pass_rate_1") for row in rows):
        return None
    benchmark = _benchmark(file, rows, options)
    _, title, url = _BOARDS.get(benchmark, (0, file.path.name, None))
    source = leaderboard(title, options.url or url)
    batch = Batch("aider", file.path, "aider", _DOSSIER)
    for number, row in enumerate(rows, 1):
        label = name(_FORMAT.sub("", name(row.get("model")) or ""))
        day = values.day(row.get("date"))
        words = " ".join(filter(None, (label, name(row.get("edit_format")), day)))
        run = name(row.get("dirname")) or words
        with batch.row(run or f"row {number}"):
            if label is None:
                raise RowError("it names no model")
            stated = _facts(row, label, run)
            stated.state(benchmark=benchmark, run_date=day or name(row.get("date")))
            batch.add((benchmark, run), stated, [source, _RULES], id_=f"{benchmark} {words}")
    return batch


def _tree(file: InputFile) -> Any:
    """The harness prints its rows between a rule and a line of costs, which are not YAML."""
    if is_markdown(file.path):  # a post may quote a report
        return None
    if "pass_rate_1:" in file.text and _NOT_YAML.search(file.text):
        return yamltext.parse(_NOT_YAML.sub("", file.text), str(file.path))[0]
    return file.tree


def _benchmark(file: InputFile, rows: list[Data], options: ImportOptions) -> str:
    """The rows do not name their benchmark, but its size tells, or else the file's name."""
    if options.benchmark:
        return options.catalogue.place(options.benchmark)[0]
    sizes = Counter(count(row.get("total_tests")) or count(row.get("test_cases")) for row in rows)
    [(usual, _)] = sizes.most_common(1)
    words = {id_: id_.removeprefix("aider-") for id_ in _BOARDS}
    by_size = [id_ for id_, (size, *_) in _BOARDS.items() if size == usual]
    by_name = [id_ for id_ in _BOARDS if words[id_] in file.path.name.lower()]
    by_run = [id_ for id_ in _BOARDS if all(words[id_] in str(row.get("dirname")) for row in rows)]
    if not (found := by_size or by_name or by_run):
        fix = f"name it with --benchmark: {', '.join(_BOARDS)}"
        raise WhichkError("these Aider results do not say which benchmark", fix, file.path)
    return found[0]


def _facts(row: Data, label: str, run: str) -> Facts:
    *also, headline = _figures(row)
    label, *remarks = re.split(r", (?![^()]{0,80}\))", label)  # as in "MODEL, no think, Some API"
    names, efforts = zip(*map(split_effort, label.split(" + ")), strict=True)
    budget = count(row.get("thinking_tokens"), least=0)
    effort = name(row.get("reasoning_effort")) or efforts[0]
    setting = effort if budget is None else f"{budget} thinking tokens"
    edit_format = name(row.get("edit_format"))
    if len(names) == 1 and edit_format == "architect" and (editor := name(row.get("editor_model"))):
        names += (editor,)
    roles = [{"name": n, "role": r} for n, r in zip(names, ("architect", "editor"), strict=False)]
    stated = Facts()
    stated.state("Benchmark report", "harness", **headline, also=also)
    stated.state(
        run,
        "leaderboard",
        models=roles if len(names) == 2 and edit_format == "architect" else list(names),
        variant=values.phrases(effort, *remarks, edit_format and f"{edit_format} format"),
        n=1,
        n_unit="runs",
        scaffold="aider",
        scaffold_version=name(row.get("versions")),
        reasoning_effort=None if "default" in str(setting) else setting,
        subset="full",
        evaluator="Aider benchmark harness",
        **_tasks(row, headline["k"]) | _commit(row) | _cost(row),
    )
    return stated


def _figures(row: Data) -> list[Data]:
    cases = count(row.get("test_cases"))
    figures = []
    for k in sorted(int(match[1]) for key in row if (match := _RATE.fullmatch(key))):
        if (value := values.percentage(row[f"pass_rate_{k}"])) is None:
            raise RowError(f"pass_rate_{k} is not a number")
        passed = count(row.get(f"pass_num_{k}"), least=0)
        ratio = f"{passed}/{cases}" if cases and passed is not None else None
        metric = "pass@k" if k == 1 else "retry@k"
        figures.append({"metric": metric, "k": k, "value": value, "count": ratio})
    if not figures:
        raise RowError("it has no pass_rate_1")
    return figures


def _tasks(row: Data, k: int) -> Data:
    """Some versions of the harness divide the last rate by all cases, not by those that ran."""
    cases, total = count(row.get("test_cases")), count(row.get("total_tests"))
    rate, passed = values.amount(row[f"pass_rate_{k}"]), count(row.get(f"pass_num_{k}"))
    if not (cases and total and passed and rate):
        return {"tasks": cases}
    if abs(100 * passed / total - rate) < abs(100 * passed / cases - rate):
        return {"tasks": total, "subset_note": f"{cases} of the {total} cases ran."}
    return {"tasks": cases}


def _commit(row: Data) -> Data:
    """One clean commit pins the harness down. Several, or one with local changes, do not."""
    commit = name(row.get("commit_hash"))
    if commit is None or re.fullmatch(r"[0-9a-f]+", commit):
        return {"evaluator_version": commit}
    return {"evaluator_note": f"The run records {commit}, which is not one clean commit."}


def _cost(row: Data) -> Data:
    amounts = {
        "cost": values.amount(row.get("total_cost")) or None,  # 0 stands for "not known"
        "cost_input_tokens": count(row.get("prompt_tokens")),
        "cost_output_tokens": count(row.get("completion_tokens")),
    }
    return amounts | {"cost_per": "run"} if any(amounts.values()) else {}
