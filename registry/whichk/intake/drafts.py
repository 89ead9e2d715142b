"""Writing an audit's draft claims to a folder, for an editor to check."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from whichk.audit.report import AuditReport
from whichk.schema.names import slug
from whichk.schema.records import dump_claim

_NOTICE = (
    "# A draft by `whichk audit`. Check every fact against the manuscript, and the source's kind.\n"
    "# What is left out was not found: fill it in, or write `undisclosed` if the text is silent.\n"
)


def drafts(report: AuditReport) -> Iterator[tuple[str, str]]:
    """The name and the text of a file for each result."""
    taken = Counter[str]()
    for each in report.headlines:
        words = (each.benchmark, each.model, each.value.rstrip("%"))
        name = slug(" ".join(filter(None, words)))
        taken[name] += 1
        suffix = f"--{taken[name]}" if taken[name] > 1 else ""
        yield f"{name}{suffix}.yaml", _NOTICE + dump_claim(each.claim)


def write_drafts(report: AuditReport, folder: Path) -> tuple[list[Path], list[Path]]:
    """Write a file for each result. Returns those written, and those kept because they exist."""
    folder.mkdir(parents=True, exist_ok=True)
    written: list[Path] = []
    kept: list[Path] = []
    for name, text in drafts(report):
        path = folder / name
        try:
            stream = path.open("x", encoding="utf-8", newline="\n")  # never through a link
        except FileExistsError:
            kept.append(path)
            continue
        try:
            with stream:
                stream.write(text)
        except OSError:
            path.unlink()
            raise
        written.append(path)
    return written, kept
