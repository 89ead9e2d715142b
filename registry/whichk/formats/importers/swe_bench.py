"""SWE-bench: the site's `leaderboards.json`, and a submission's folder.

The submission checklist fixes, for every entry, that the harness grades one patch for each task
of the split. The tag "Attempts - 2+" counts tries made before that patch was chosen, so it is
`attempts` and not k. No rule says how many runs a submitter made, so n stays unchecked.
"""

import re
from collections import Counter
from pathlib import Path

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.outcomes import ReadOptions
from whichk.formats.outcomes.reading import LogReader
from whichk.formats.values import dig, entries, mapping, name
from whichk.schema.claim import Dossier
from whichk.schema.efforts import split_effort
from whichk.schema.facts import Data, Facts
from whichk.schema.problems import WhichkError

_LEADERBOARD = leaderboard("SWE-bench leaderboards", "https://www.swebench.com/")
_RULES = {
    "id": "rules",
    "kind": "repository",
    "title": "SWE-bench submission rules",
    "url": "https://github.com/SWE-bench/experiments",
    "read": "part",
}
_DOSSIER = Dossier(
    title="SWE-bench leaderboards",
    summary=(
        "Entries on the SWE-bench leaderboards. Each records what its row states and what the "
        "submission rules fix for every row. The submitters' own reports have not been read. "
        "A bash-only entry that is also listed under Verified is one claim."
    ),
    tags=("swe-bench", "leaderboard"),
    credit="The [SWE-bench](https://www.swebench.com/) team, and the entries' submitters.",
    licence="CC BY-NC 4.0 (non-commercial).",
)
_SUBSETS = {"test": "full", "bash-only": "verified"}
_MINI = "mini-swe-agent_version"
_VERSIONED = re.compile(r"(.+?)[ -]\(?(v\d[\w.-]*|\d+(?:\.\d+)+)\)?")


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each entry."""
    data = file.tree
    if values.has(data, "info", "tags") and values.has(data["info"], "name"):
        return _submission(file, options)
    boards = entries(data["leaderboards"] if values.has(data, "leaderboards") else data)
    rows = [(board, row) for board in boards for row in entries(dig(board, "results"))]
    if not any(values.has(row, "folder", "resolved") for _, row in rows):
        return None
    batch = Batch("swe-bench", file.path, "swe-bench-leaderboard", _DOSSIER)
    seen: dict[tuple[str, object, object], str] = {}
    for board, row in sorted(rows, key=lambda pair: pair[0].get("name") == "bash-only"):
        title, row = name(board.get("name")) or "unnamed", mapping(row)
        subset = _SUBSETS.get(title.lower(), title.lower())
        entry = name(row.get("folder")) or name(row.get("name"))
        at = f"{title}, {entry or 'a row'}"
        with batch.row(at):
            if entry is None:
                raise RowError("it has no folder and no name")
            first = seen.setdefault((subset, entry, name(row.get("resolved"))), title)
            if first != title:
                raise RowError(f"it is also listed under {first}")
            result = _facts(row, subset, options, "leaderboard", at)
            result.state(outcomes=_outcomes(mapping(row.get("per_instance_details"))))
            sources = [_LEADERBOARD, _RULES, *_sites(row)]
            batch.add((subset, entry), result, sources, id_=f"swe-bench {subset} {entry}")
    return batch


def _facts(row: Data, subset: str, options: ImportOptions, source: str, at: str) -> Facts:
    if (value := values.percentage(row.get("resolved"))) is None:
        raise RowError('it has no number under "resolved"')
    tags = [str(tag).partition(": ") for tag in entries(row.get("tags"))]
    models = [_model(text) for kind, _, text in tags if kind == "Model" and name(text)]
    tries = (re.sub(r"^Attempts\W*", "", text) for kind, _, text in tags if kind == "System")
    system = name(row.get("name"))
    models = models or _known_model(system, options)
    effort = split_effort(system)[1] if system and row.get(_MINI) else None
    temperature = re.search(r"\(T=(\d+(?:\.\d+)?)\)", system or "")
    cost = round(values.amount(row.get("cost")) or 0, 2) or None
    stated = Facts()
    stated.state(
        at,
        source,
        benchmark="swe-bench",
        subset=subset,
        system=system,
        models=list(dict.fromkeys(models)),
        variant=effort,
        value=value,
        attempts=next((text for text in tries if re.fullmatch(r"[1-9]\d*\+?", text)), None),
        **_scaffold(row, models),
        reasoning_effort=effort,
        temperature=temperature and temperature[1],
        listed_date=name(row.get("date")),
        cost=cost,
        cost_per=cost and "run",
        logs=name(row.get("logs")) or name(row.get("trajs")),
        verified=values.flag(row.get("checked", row.get("verified"))),
    )
    stated.state("checklist.md", "rules", metric="pass@k", k=1)
    stated.state(None, "rules", tasks=_tasks(subset, options), evaluator="SWE-bench harness")
    return stated


def _tasks(subset: str, options: ImportOptions) -> int | None:
    match = options.catalogue.find("swe-bench")
    return max(match.benchmark.accepted(subset, None), default=None) if match else None


def _known_model(system: str | None, options: ImportOptions) -> list[str]:
    """The model of an untagged "SCAFFOLD + MODEL", if the catalogue confirms that it is one."""
    text = name((system or "").partition(" + ")[2])
    return [text] if text and options.catalogue.model(text) in options.catalogue.models else []


def _model(tag: str) -> str:
    return tag.strip().removeprefix("https://huggingface.co/")


def _scaffold(row: Data, models: list[str]) -> Data:
    """An entry's name is a scaffold's only in the form "SCAFFOLD + MODEL". It may be a model's."""
    if version := name(row.get(_MINI)):
        return {"scaffold": "mini-SWE-agent", "scaffold_version": version}
    if agent := name(row.get("agent")):
        return {"scaffold": agent}

    def names_a_model(text: str) -> bool:
        families = (
            re.match(r"o\d|[a-z]{3,}", model.lower().rpartition("/")[2]) for model in models
        )
        return any(re.search(rf"\b{family[0]}", text.lower()) for family in families if family)

    agent, _, rest = (name(row.get("name")) or "").partition(" + ")
    if not names_a_model(rest) or "(" in agent.rpartition(")")[2] or names_a_model(agent):
        return {}
    versioned = _VERSIONED.fullmatch(agent)
    agent, version = versioned.groups() if versioned else (agent, None)
    return {"scaffold": agent, "scaffold_version": version}


def _sites(row: Data) -> list[Data]:
    url = next(filter(None, map(values.url, entries(row.get("site")))), None)
    source = {"id": "submitter", "kind": "web", "title": "The submitter's page", "url": url}
    return [source] if url else []


def _outcomes(details: Data) -> Data | None:
    verdicts = Counter(values.flag(dig(task, "resolved")) for task in details.values())
    tally = {"1/1": verdicts[True] or None, "0/1": verdicts[False] or None}
    missing = {"missing": verdicts[None] or None, "source": "leaderboard"}
    return {"tally": tally, **missing} if any(tally.values()) else None


def _submission(file: InputFile, options: ImportOptions) -> Batch:
    """`metadata.yaml` says what was run, and `results/results.json` which tasks it resolved."""
    folder = file.path.resolve().parent
    info, tags, assets = (mapping(file.tree.get(key)) for key in ("info", "tags", "assets"))
    dossier = Dossier(title="SWE-bench submissions", tags=("swe-bench",))
    batch = Batch("swe-bench-submission", file.path, "swe-bench-submissions", dossier)
    batch.covers_folder = True
    subset = _subset_of(folder, assets, options)
    attempts = dig(tags, "system.attempts")
    labels = [f"Model: {model}" for model in entries(tags.get("model"))]
    row = info | tags | assets | {"tags": [*labels, f"System: Attempts - {attempts}"]}
    computed: Data = {}
    if (results := folder / "results" / "results.json").is_file():
        run = LogReader(ReadOptions(usual_tasks=_tasks(subset, options))).one([results])
        passed = run.tally.get((1, 1), 0)
        tally = {"1/1": passed, "0/1": run.tasks - passed}
        computed = {"outcomes": {"tally": tally, "source": "submission"}}
        if row.get("resolved") is None and run.tasks:
            row["resolved"] = round(100 * passed / run.tasks, 2)
            computed |= {"count": f"{passed}/{run.tasks}", "derived": True}
    source: Data = {"id": "submission", "kind": "logs", "title": folder.name, "url": options.url}
    with batch.row("info"):
        result = _facts(row, subset, options, "submission", file.path.name)
        result.state(**computed)
        id_, sources = f"swe-bench {subset} {folder.name}", [source, _RULES, *_sites(row)]
        entry = f"swe-bench:{subset}/{folder.name}"
        batch.add((subset, folder.name), result, sources, id_=id_, evidence_for=entry)
    return batch


def _subset_of(folder: Path, assets: Data, options: ImportOptions) -> str:
    if options.benchmark and (subset := options.catalogue.place(options.benchmark)[1]):
        return subset
    places = " ".join([f"/{folder.parent.name}/", *map(str, assets.values())]).lower()
    if found := re.search(r"/(verified|lite|test|multimodal|multilingual|bash-only)/", places):
        return _SUBSETS.get(found[1], found[1])
    fix = "name it, as in --benchmark swe-bench/verified"
    raise WhichkError("this submission does not say which split it is for", fix, folder)
