"""Dropped logs and tables of outcomes. Telling them from a document imports none of the readers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from whichk.browser.dropped import archive_stem, laid_out, outermost
from whichk.formats.log_names import may_be_log
from whichk.schema.problems import WhichkError

_OTHER_TABLES = (".xlsx", ".xls", ".ods", ".parquet")


def are_outcomes(names: Sequence[str]) -> bool:
    """Whether these files are for `stats`. As in `audit --statement`, a manuscript comes first."""
    paths, tables = outermost(names), [name for name in names if may_be_log(Path(name))]
    if len(tables) + sum(name.lower().endswith(_OTHER_TABLES) for name in names) == len(names):
        return bool(names)  # no document is among them, and `stats` can say best what is amiss
    if not tables and not any(map(archive_stem, paths)):
        return False
    from whichk.intake.log_audit import manuscript_in, runs_at

    whole = Path.cwd() / paths[0] if len(paths) == 1 else Path.cwd()
    with suppress(WhichkError), laid_out(paths) as found:  # the audit refuses a damaged archive
        if (tables or found != paths) and not manuscript_in(whole):
            try:
                return any(map(runs_at, found))
            except WhichkError:
                return True  # a damaged log
    return False


def figures(names: Sequence[str], choices: Mapping[str, str]) -> dict[str, Any]:
    """What the commands give for these files, under the choices made in the page's controls."""
    from whichk.browser.outcome_sections import sections_of

    with laid_out(outermost(names)) as paths:
        return sections_of(paths, choices)
