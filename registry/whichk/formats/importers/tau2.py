"""The τ²-bench leaderboard: a `submission.json`, or the `manifest.json` that lists them.

`pass_2` is pass^2, the share of tasks passed twice in two tries. It is not pass@2.
"""

import re
from pathlib import Path
from typing import Any

from whichk.formats import files, values
from whichk.formats.importers.batch import Batch, RowError
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.values import entries, mapping, name
from whichk.schema.claim import Dossier
from whichk.schema.facts import Data, Facts
from whichk.schema.names import slug

_REPOSITORY = "https://github.com/sierra-research/tau2-bench/blob/main"
_RULES = {
    "id": "rules",
    "kind": "repository",
    "title": "τ²-bench submission guide",
    "url": f"{_REPOSITORY}/docs/leaderboard-submission.md",
}
_DOSSIER = Dossier(
    title="τ²-bench leaderboard",
    summary=(
        "Text, voice and legacy submissions, a claim for each domain. The headline is pass^1, with "
        "pass^2 to pass^4 beside it. Each records what its submission file states; the reports "
        "that it refers to have not been read. Figures from the first τ-bench are filed under it."
    ),
    tags=("tau2-bench", "leaderboard"),
    credit="[Sierra's τ²-bench leaderboard](https://taubench.com), and its submitters.",
    licence="MIT.",
)
_SUBMISSION = "submission.json"
_TELLING = ("model_name", "reasoning_effort", "submitting_organization", "submission_date")
_USER = re.compile(r"user[ _-](sim|llm|model|temp)|simulated user")
_NUMBERS = {"single": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "eight": 8}


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each domain of each submission."""
    data, folder = mapping(file.json), file.path.resolve().parent
    batch = Batch("tau2", file.path, "tau2-leaderboard", _DOSSIER, covers_folder=True)
    if values.has(data, "model_name", "results", "submission_date"):
        batch.covers_folder = file.path.name == _SUBMISSION
        _submission(batch, data, folder.name, options)
        return batch
    listed = {
        str(entry) for key in data if key.endswith("submissions") for entry in entries(data[key])
    }
    present = {path.parent.name: path for path in _submissions(folder)} if listed else {}
    if not listed & present.keys():
        return None
    for entry in sorted(listed | present.keys()):
        with batch.row(entry):
            if entry not in present:
                raise RowError(f"it is listed, but has no {_SUBMISSION} here")
            submission = mapping(files.read_json(present[entry]))
            if entry not in listed and not _is_template(submission, entry):
                raise RowError("the leaderboard does not list it")
            _submission(batch, submission, entry, options)
    return batch


def _submissions(folder: Path) -> list[Path]:
    paths = folder.glob(f"*/{_SUBMISSION}")
    return [path for path in paths if not (path.is_symlink() or path.parent.is_symlink())]


def _is_template(data: Data, folder: str) -> bool:
    return (
        folder.startswith("A_EXAMPLE") or data.get("model_organization") == "Example Organization"
    )


def _submission(batch: Batch, data: Data, folder: str, options: ImportOptions) -> None:
    model = name(data.get("model_name"))
    if _is_template(data, folder) or model is None:
        batch.skip("it is a template, with made-up scores" if model else "it names no model")
        return
    # The leaderboard knows an entry by its folder, which a file on its own has lost.
    in_place = re.search(r"_\d{4}[-_]\d\d[-_]\d\d$", folder)
    entry = (
        folder if in_place else " ".join(filter(None, (name(data.get(key)) for key in _TELLING)))
    )
    address = f"{_REPOSITORY}/web/leaderboard/public/submissions/{folder}/{_SUBMISSION}"
    source = {
        "id": "submission",
        "kind": "leaderboard",
        "title": f"τ²-bench submission {entry}",
        "url": options.url or (values.url(address) if in_place else None),
        "publisher": name(data.get("submitting_organization")),
    }
    results = {key: each for key, each in mapping(data.get("results")).items() if each is not None}
    if not results:
        batch.skip("it lists no results")
    for domain, scores in results.items():
        with batch.row(f"{entry}, {domain}"):
            stated = _facts(data, domain, mapping(scores))
            batch.add((domain, entry), stated, [source, _RULES], id_=f"tau2 {domain} {entry}")


def _facts(data: Data, domain: str, scores: Data) -> Facts:
    method, voice = mapping(data.get("methodology")), data.get("modality") == "voice"
    checks, notes = mapping(method.get("verification")), str(method.get("notes") or "")
    headline, *also = _figures(scores)
    release = name(method.get("tau2_bench_version")) or ""
    version = release.removeprefix("v") if re.match(r"v?\d", release) else None
    original = "original" in release.lower()
    effort = name(data.get("reasoning_effort"))
    retrieval = name(scores.get("retrieval_config"))
    kind = slug(text) if (text := name(data.get("submission_type"))) else None
    standard = kind == "standard" or (kind is None and checks.get("modified_prompts") is False)
    variant = values.phrases(
        "voice" if voice else None,
        {"enabled": "thinking", "none": "no reasoning"}.get(effort or "", effort),
        retrieval and f"{retrieval} retrieval",
        "custom" if kind == "custom" else None,
    )
    complete = "all" if checks.get("omitted_questions") is False else None
    cost = round(values.amount(scores.get("cost")) or 0, 4)
    stated = Facts()
    stated.state(
        benchmark="tau-bench" if original else "tau2-bench",
        benchmark_version=version,
        models=[name(data["model_name"])],
        variant=variant,
        run_by=_run_by(data, checks, notes),
        errors="counted-as-failures" if "errors treated as failures" in notes else None,
        run_date=name(method.get("evaluation_date")),
        listed_date=name(data.get("submission_date")),
        user_simulator=_user(name(method.get("user_simulator"))),
    )
    stated.state("Prepare Submission", "rules", **headline, also=also)
    if standard and not voice:
        scaffold = {"scaffold": "τ-bench default", "scaffold_version": version}
        stated.state("Standard Submissions", "rules", **scaffold)
    evaluator = {"evaluator": version and "tau2-bench", "evaluator_version": version}
    for at, said in (
        _trials(mapping(data.get("trajectory_files")).get(domain), notes, scores),
        ("reasoning_effort", {"reasoning_effort": effort}),
        ("methodology.notes", _settings(notes)),
        ("results", {"subset": domain}),
        ("methodology.verification.omitted_questions", {"tasks": complete}),
        ("methodology.tau2_bench_version", evaluator),
        (f"results.{domain}.cost", {"cost": cost, "cost_per": "trial"} if cost else {}),
    ):
        stated.state(at, "submission", **said)
    return stated


def _figures(scores: Data) -> list[Data]:
    stated = {
        int(match[1]): value
        for key, value in scores.items()
        if (match := re.fullmatch(r"pass_([1-9]\d{0,5})", key)) and value is not None
    }
    if not stated:
        raise RowError("it has no figure")
    return [
        {"metric": "pass^k", "k": k, "value": values.percentage(stated[k]) or str(stated[k])}
        for k in sorted(stated)
    ]


def _trials(file: Any, notes: str, scores: Data) -> tuple[str, Data]:
    """n, from the name of the domain's trajectory file or from notes that give just one count."""
    words = re.findall(rf"\b(\d{{1,5}}|{'|'.join(_NUMBERS)})([ -])trials?\b", notes.lower())
    said = [(_NUMBERS.get(word) or int(word), joint) for word, joint in words]
    # "A 4-trial run" may be what this one is not, so it counts only beside a pass^4.
    counts = {n for n, joint in said if joint == " " or scores.get(f"pass_{n}") is not None}
    at = "methodology.notes"
    if in_name := re.search(r"_([1-9]\d{0,4})trials?\b", str(file)):
        counts, at = {int(in_name[1])}, "trajectory_files"
    return at, {"n": counts.pop(), "n_unit": "rollouts"} if len(counts) == 1 else {}


def _settings(notes: str) -> Data:
    """The seed in the notes, and decoding settings outside sentences on the simulated user."""
    sentences = [part for part in re.split(r"\.\s+", notes.lower()) if not _USER.search(part)]
    decoding = re.findall(
        r"\b(temperature|top_p)(?::? |=)(\d{1,9}(?:\.\d+)?)\b", ". ".join(sentences)
    )
    said = decoding + re.findall(r"\b(seed)(?::? |=)(\d{1,19})\b", notes.lower())
    # Notes that give a setting two values do not say which is this domain's.
    last = dict(said)
    unsure = {key for key, value in said if float(value) != float(last[key])}
    return {key: value for key, value in last.items() if key not in unsure}


def _run_by(data: Data, checks: Data, notes: str) -> str | None:
    """Two names may be one company, and the maintainers also list figures that others ran."""
    maker, runner = name(data.get("model_organization")), name(data.get("submitting_organization"))
    if maker and maker == runner:
        return None if "evaluated by" in notes else "first-party"
    known_run = checks.get("omitted_questions") is False
    return "third-party" if maker and runner == "Sierra" and known_run else None


def _user(simulator: str | None) -> str | None:
    is_version = simulator and re.fullmatch(r"v[\d.]+", simulator)
    return f"voice user simulator {simulator}" if is_version else simulator
