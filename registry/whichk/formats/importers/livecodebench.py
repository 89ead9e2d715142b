"""The file behind LiveCodeBench's leaderboard: each model's pass@1 on each dated problem."""

import re
from datetime import UTC, datetime
from statistics import fmean

from whichk.formats import values
from whichk.formats.importers.batch import Batch, RowError, leaderboard
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile
from whichk.formats.outcomes import Run
from whichk.formats.outcomes.percentages import STATED_N
from whichk.formats.outcomes.reading import LogReader
from whichk.formats.values import dig, listing
from whichk.schema.claim import Dossier
from whichk.schema.facts import Facts
from whichk.stats.estimators import pass_at_k
from whichk.stats.trials import grouped

_SITE = "https://livecodebench.github.io/leaderboard.html"
_SOURCE = leaderboard("LiveCodeBench leaderboard", _SITE, publisher="LiveCodeBench team")
_DOSSIER = Dossier(
    title="LiveCodeBench leaderboard",
    summary="The site computes pass@1 for whichever dates a visitor picks. These figures are "
    "computed over all the problems in its file, some of which are older than the models.",
    tags=("livecodebench", "leaderboard"),
    credit=f"The [LiveCodeBench]({_SITE}) team.",
    licence="CC BY-SA 4.0 (share-alike), by the notice on the site.",
)
_DERIVED = (
    "The site's file gives a pass@1 for each problem, and no total. This figure is their mean over "
    "all the dates in the file, and differs from one over a shorter window."
)
_SETTING = re.compile(r"(.+?) ?\((low|med|medium|high|thinking)\)", re.IGNORECASE)


def read(file: InputFile, options: ImportOptions) -> Batch | None:
    """A claim for each model, over every problem that it has."""
    rows = listing(dig(file.json, "performances"))
    # Only the file's name tells code generation from the site's other boards, such as repair.
    if not (values.has(file.json, "date_marks") and rows and "generation" in file.path.name):
        return None
    batch, logs = Batch("livecodebench", file.path, "livecodebench", _DOSSIER), LogReader()
    logs.read_ahead(file)
    dates = grouped(
        (values.label(dig(row, "model")) for row in rows), (dig(row, "date") for row in rows)
    )
    source = _SOURCE | {"url": options.url or _SITE}
    for run in logs.read([file.path]):
        with batch.row(run.name):
            model = " ".join(STATED_N.sub("", run.name).split())
            stated = _facts(run, model, dates.get(run.name, []))
            id_ = f"livecodebench {stated.value('tasks')} problems {model}"
            batch.add((stated.value("subset"), model), stated, [source], id_=id_, detail=_DERIVED)
    return batch


def _facts(run: Run, model: str, dates: list[object]) -> Facts:
    times = [time for date in dates if (time := values.amount(date)) and time < 1e14]
    if not times or len(times) < len(dates):
        raise RowError("not all of its problems have a date")
    first, last = (datetime.fromtimestamp(t / 1000, UTC).date() for t in (min(times), max(times)))
    share = fmean(run.shares.values()) if run.shares else float(pass_at_k(run.tally, 1) or 0)
    setting = _SETTING.fullmatch(model)
    effort = setting and {"med": "medium"}.get(setting[2].lower(), setting[2].lower())
    stated = Facts()
    stated.state(benchmark="livecodebench", models=[setting[1] if setting else model])
    stated.state(value=f"{share:.2%}", derived=True, variant=effort, claimant="LiveCodeBench team")
    stated.state("performances, pass@1", "leaderboard", metric="pass@k", k=1)
    stated.state("performances, date", "leaderboard", subset=f"{first} to {last}", tasks=len(dates))
    n = STATED_N.search(run.name)
    stated.state("the model's name", "leaderboard", n=n and int(n[1]), n_unit=n and "rollouts")
    stated.state(
        "the model's name", "leaderboard", reasoning_effort=None if effort == "thinking" else effort
    )
    return stated
