"""Files that give a run's totals and do not list its passes: BFCL's and lighteval's."""

import re
from itertools import islice
from typing import Any

from whichk.formats.notes import some
from whichk.formats.outcomes.counts import passed_of
from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at, sampling_at
from whichk.formats.outcomes.source import LogSource
from whichk.formats.values import count, dig, has, label, mapping, share
from whichk.schema.facts import Fact, Facts

_ONE_TRY = re.compile(
    r"(p?q?em|acc(_norm)?|extractive_match|\w+_strict_acc|avg@[nk])(:.*|_with_.*)?"
)
_PASS_AT = re.compile(r"(?:\w+_)?pass@(?:k:(?:.*&)?k=)?([1-9][0-9]{0,5})(?:[:&].*)?")


def read(source: LogSource) -> list[Run] | None:
    """The runs, or None if the file is of another format."""
    if has(source.first, "accuracy", "correct_count", "total_count"):
        return _bfcl(source)
    if has(log := source.file.json, "config_general", "results"):
        tasks = mapping(log["results"])
        return [_lighteval(source, log, task) for task in tasks if task != "all"]
    return None


def _bfcl(source: LogSource) -> list[Run] | None:
    """A line of totals, then a line for each failure."""
    failure = next(islice(source.records(), 1, None), ("", None))[1]
    if not has(failure, "valid") and "_score." not in source.path.name:
        return None
    passes, tasks = (count(source.first[f"{key}_count"], least=0) for key in ("correct", "total"))
    if passes is None or tasks is None or passes > tasks:
        cause = "correct_count and total_count are not a count out of a total"
        raise source.error("line 1", cause, "use the file as the harness wrote it")
    facts = facts_at(failure, source.path.name, models="model_name", subset="test_category")
    return [
        source.run(
            "bfcl",
            counts=passed_of(source, passes, tasks),
            anonymous=True,
            facts=Facts(benchmark=source.implied("bfcl"), **facts),
            figures={1: source.first["accuracy"]},
            notes=("The file names only the failures, so only its counts were used.",),
        )
    ]


def _lighteval(source: LogSource, log: Any, task: str) -> Run:
    """A task is named SUITE|TASK|SHOTS, or TASK|SHOTS."""
    scores = {m: v for m, v in mapping(log["results"][task]).items() if not m.endswith("_stderr")}
    ks = {m: int(at[1]) if (at := _PASS_AT.fullmatch(m)) else 1 for m in scores}
    rates = [m for m in scores if _ONE_TRY.fullmatch(m) or _PASS_AT.fullmatch(m)]
    rates = sorted((m for m in rates if share(scores[m]) is not None), key=lambda m: ks[m] != 1)
    scorer, notes = source.scorer(rates)
    if others := [metric for metric in scores if metric not in rates]:
        notes += (f"Not used, as they are no pass rates: {some(others, 12)}.",)
    if ":_average" in task:
        notes += ("This is the mean of the subtasks' figures, not a share of all their tasks.",)
    if limit := count(dig(log, "config_general.max_samples")):
        notes += (f"The run was limited to {limit:,} tasks.",)
    file, settings = source.path.name, "config_general.model_config.generation_parameters"
    facts = facts_at(log, file, models="config_general.model_name", **sampling_at(settings))
    facts |= facts_at(log, file, evaluator_version="config_general.lighteval_sha")
    benchmark = label(task.split("|")[-2:][0].removesuffix(":_average"))
    facts.state(f"{file}, results", benchmark=benchmark)
    if scorer:
        facts["evaluator"] = Fact(f"lighteval ({scorer})", f"{file}, results", loose=True)
    figures = {ks[scorer]: scores[scorer]} if scorer else {}
    return source.totals("lighteval", label(task), facts=facts, figures=figures, notes=notes)
