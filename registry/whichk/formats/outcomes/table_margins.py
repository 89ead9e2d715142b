"""What stands around a table's outcomes and is none of them: titles, comments and summaries."""

from collections.abc import Iterable, Iterator

from whichk.formats.notes import quoted_lines, some
from whichk.formats.tables import Table
from whichk.schema.problems import plural

_SUMMARIES = {
    spell(word)
    for word in ("total", "totals", "sum", "mean", "average", "avg", "overall")
    for spell in (str.lower, str.title, str.upper)
}


def is_summary(name: str) -> bool:
    """Whether a row or a column is named as one that sums up the others."""
    return name.lower() in _SUMMARIES


def left_out(what: str, name: str) -> str:
    """The note on a last row or column that was taken off."""
    return f'The last {what}, "{name}", was taken for a summary and left out.'


def counted_all_the_same(names: Iterable[str]) -> Iterator[str]:
    """Away from the table's edge, such a name may be a task's own, so it is only pointed out."""
    for name in sorted(_SUMMARIES.intersection(names)):
        yield f'"{name}" was counted like the others. If it sums them up, remove it.'


def passed_over(table: Table) -> Iterator[str]:
    """Notes on the titles and comments of a table whose rows have been read."""
    if table.header_line > 1:
        yield f"Not used: {plural(table.header_line - 1, 'line')} above the header."
    if table.comments:
        yield f"Not used, as comments: {some(quoted_lines(table.comments), 5)}."
