"""Pass rates in tables: which axis names the systems, and what each figure is a figure of."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from whichk.audit.context import known
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import Mention, models
from whichk.audit.context.owners import parts
from whichk.audit.context.sections import Purpose
from whichk.audit.context.sentences import HeadedTable
from whichk.audit.figures.labels import EFFORT_LABEL, PLAIN, benchmark_of, measure_of, metric_label
from whichk.audit.figures.rate import Rate, is_other_measure, is_rate
from whichk.audit.tables import FigureCell, FigureTable, table_of
from whichk.schema.catalogue import builtin_catalogue

_SYSTEMS = re.compile(
    r"model|method|agent|system|config|strateg|condition|approach|setting|variant|scaffold|llm"
    r"|submission|run\b"
)
_MEASURES = re.compile(r"bench|eval|dataset|task|metric|categor|capabilit")
_NO_SYSTEM = re.compile(r"[δ∆#]|delta|gain|improv|diff|human|random|(?:num\w* of )?shots?$|metric")
_SUMMARY = re.compile(r"total|overall|avg\.?|average|mean|all", re.IGNORECASE)
_SPLIT = re.compile(rf"{known.SPLITS}|20\d\d|v\d", re.IGNORECASE)
_IN_PERCENT = re.compile(r"%|accuracy|\bacc\b|pass ?[@^]|\brate\b", re.IGNORECASE)
_SIZE = re.compile(r"[0-9][0-9.]*[BM]?\b")

Labels = tuple[str, ...]


class _Subject(NamedTuple):
    """What a figure is a figure of."""

    benchmark: Mention | None
    asides: Labels
    named: bool
    """Whether the table itself names the benchmark."""


def in_tables(manuscript: Manuscript) -> Iterator[Rate]:
    """Every figure of every table that reads as a pass rate."""
    earlier = 0
    for grid in manuscript.grids:
        section = grid.rows[0].section
        if section.purpose is Purpose.OTHERS:
            continue
        standing = 2.4 - min(0.3 * earlier, 1.2) - 0.6 * section.is_side_study
        rates = list(_TableReader(table_of(grid.table), grid, manuscript).rates(standing))
        earlier += bool(rates)
        yield from rates


class _TableReader:
    def __init__(self, table: FigureTable, grid: HeadedTable, manuscript: Manuscript) -> None:
        self._table, self._grid, self._manuscript = table, grid, manuscript
        self._caption = grid.caption.text if grid.caption else ""
        self._measure = cache(lambda label: measure_of(label, manuscript))
        self._corner = " ".join(table.corner).lower()
        rows, columns = {c.row for c in table.cells}, {c.column for c in table.cells}
        lean = self._systems(columns) + self._measures(rows)
        lean -= self._systems(rows) + self._measures(columns)
        hint = bool(_MEASURES.search(self._corner)) - bool(_SYSTEMS.search(self._corner))
        self._across = lean + 0.2 * hint > 0
        systems, measures = (columns, rows) if self._across else (rows, columns)
        self._lists_systems = self._across or hint < 0 or self._systems(systems) > 0
        named = sum(any(self._measure(label).benchmark for label in each) for each in measures)
        self._lists_benchmarks = named * 4 >= len(measures)
        self._decimals = {
            line
            for cell in table.cells
            for line in (cell.row, cell.column)
            if not cell.printed[0].text.isdigit()
        }

    def _is_system(self, label: str) -> bool:
        return bool(models(label)) or self._manuscript.owners.kinship(label) != "other"

    def _systems(self, lines: set[Labels]) -> float:
        return sum(self._is_system(" ".join(line)) for line in lines) / (len(lines) or 1)

    def _measures(self, lines: set[Labels]) -> float:
        texts = [" ".join(line) for line in lines]
        said = (self._manuscript.mentions(t) or is_rate(t) or is_other_measure(t) for t in texts)
        return sum(map(bool, said)) / (len(lines) or 1)

    def rates(self, standing: float) -> Iterator[Rate]:
        for cell in self._table.cells:
            system, measure = (cell.column, cell.row) if self._across else (cell.row, cell.column)
            if not system or not measure or _NO_SYSTEM.match(system[-1].lower()):
                continue
            # A benchmark or a metric may stand on the side of the systems, and a system opposite.
            moved = [s for s in system if not self._is_system(s) and self._is_measure(s)]
            crossed = [m for m in measure if self._is_system(m) and not self._is_measure(m)]
            system = (*(s for s in system if s not in moved), *crossed)
            measure = (*(m for m in measure if m not in crossed), *moved)
            if self._is_system(cell.group) and not any(map(self._is_system, system)):
                system = (cell.group, *system)
            yield from self._rates(cell, system, measure, standing)

    def _is_measure(self, label: str) -> bool:
        return bool(self._measure(label).benchmark or PLAIN.fullmatch(label))

    def _rates(
        self, cell: FigureCell, system: Labels, measure: Labels, standing: float
    ) -> Iterator[Rate]:
        if (subject := self._benchmark(cell, measure)) is None:
            return
        benchmark, asides, named = subject
        if any(map(is_other_measure, asides)) or (benchmark and benchmark.has_no_pass_rate):
            return
        model, variants = self._model(system)
        if not (self._lists_systems and (named or self._is_rated(cell, measure, model))):
            return
        words = " ".join(measure)
        among_decimals = named and not self._decimals.isdisjoint((cell.row, cell.column))
        if cell.printed[0].text.isdigit() and not (among_decimals or _IN_PERCENT.search(words)):
            return
        figures = [(p, f) for p in cell.printed if (f := p.figure(share=cell.share))]
        count = next((f for _, f in figures if f.ratio and len(figures) > 1), None)
        stuck = tuple(mark for label in measure for mark in self._measure(label).marks)
        if re.search(r"\b(?:tools?|thinking|mode)\b", cell.group, re.IGNORECASE):
            variants = [*variants, cell.group] if not self._manuscript.mentions(cell.group) else []
        row = self._grid.rows[cell.position[0]]
        for place, (printed, figure) in enumerate(each for each in figures if each[1] != count):
            if is_other_measure(printed.note) or (place and _is_a_spread(printed.number, cell)):
                continue
            said = [*variants, *asides, "" if models(printed.note) else printed.note]
            apart = [each for each in dict.fromkeys(said) if not PLAIN.fullmatch(each)]
            alone = len(figures) == 1 + bool(count)
            yield Rate(
                figure,
                benchmark,
                printed.note if models(printed.note) else model,
                row,
                max(row.text.find(printed.text), 0),
                standing + 0.5 * named - 0.4 * place,
                label=metric_label(printed.note) or (metric_label(*said) if alone else None),
                count=count,
                variant=", ".join(apart) or None,
                effort=self._effort(f"({printed.note})", *system) if alone else None,
                cell=cell,
                grid=self._grid,
                marks=(*cell.marks, *stuck, *printed.marks),
                second=bool(place),
            )

    def _effort(self, *labels: str) -> str | None:
        found = next(filter(None, map(EFFORT_LABEL.search, labels)), None)
        return found[1] if found and self._manuscript.having("effort", "reasoning") else None

    def _benchmark(self, cell: FigureCell, labels: Labels) -> _Subject | None:
        """None for a line that is no benchmark, in a table that lists them."""
        manuscript, read = self._manuscript, [self._measure(label) for label in labels]
        at = next((i for i in reversed(range(len(read))) if read[i].benchmark), None)
        if at is not None and _is_a_topic(read[at].name) and at + 1 < len(read):
            at = at if PLAIN.fullmatch(labels[at + 1]) or labels[at + 1][0].isdigit() else None
        grouped = self._measure(cell.group).benchmark if not _is_a_topic(cell.group) else None
        if at is None and self._lists_benchmarks and not grouped:
            names = (i for i, each in enumerate(read) if _may_name_a_benchmark(each.name))
            at = max(names, default=None)
            if at is None or is_other_measure(read[at].name):
                return None
        if at is None:
            around = manuscript.mentions(self._caption) or manuscript.in_heading(
                self._grid.rows[0].section
            )
            benchmark, rest = grouped or manuscript.sole(around), labels
        else:
            benchmark = read[at].benchmark or benchmark_of(read[at].name, manuscript)
            rest = (*read[at].asides, *labels[at + 1 :])
        for label in rest if benchmark else ():
            whole = f"{benchmark and benchmark.name} {label}"
            if _SPLIT.fullmatch(label) and builtin_catalogue().is_plain(whole):
                benchmark, rest = (
                    benchmark_of(whole, manuscript),
                    tuple(r for r in rest if r != label),
                )
        return _Subject(benchmark, rest, named=at is not None or bool(grouped))

    def _model(self, labels: Labels) -> tuple[str | None, list[str]]:
        """The label that names the system, and those after it, which set its runs apart."""
        at = next((i for i in reversed(range(len(labels))) if self._is_system(labels[i])), None)
        if at is None:
            return " ".join(labels) or self._manuscript.owners.name, []
        name, rest = labels[at], list(labels[at + 1 :])
        if re.search(r"\b(?:family|models|series)\b", name, re.IGNORECASE) and rest:
            return rest[0], rest[1:]
        if rest and _SIZE.match(rest[0]) and not re.search("[0-9]B", name):
            name = f"{name} {rest.pop(0)}"
        elif at and not models(name) and len(parts(labels[at - 1])) == 1 and models(labels[at - 1]):
            name = f"{labels[at - 1]} {name}"
        elif rest and len(parts(name)) == 1 and not _SIZE.search(name):
            name = f"{name} {rest.pop(0)}"
        if (aside := re.fullmatch(r"(.+?) ?\(([a-zA-Z][^()]*)\)", name)) and not self._is_system(
            aside[2]
        ):
            name, rest = aside[1], [aside[2], *rest]
        return name, rest

    def _is_rated(self, cell: FigureCell, labels: Labels, model: str | None) -> bool:
        """Whether a figure whose labels name no benchmark is a pass rate all the same."""
        words, text = " ".join(labels), cell.printed[0].text
        marked = (text.endswith("%") and not cell.share) or "/" in text
        plain = PLAIN.fullmatch(words) or _SUMMARY.fullmatch(words)
        overall = plain or _SPLIT.fullmatch(words) or words.endswith("(%)")
        among_results = self._grid.rows[0].section.purpose is Purpose.EVALUATION
        a_share = marked or self._is_system(model or "")
        implied = overall and a_share and (self._manuscript.main_benchmark or among_results)
        told = is_rate(self._caption) and (plain or marked or not is_other_measure(self._caption))
        return bool(is_rate(words) or implied or told)


def _is_a_topic(name: str) -> bool:
    return name in ("Math", "math")


def _may_name_a_benchmark(name: str) -> bool:
    numeric = not re.search("[A-Za-z]{2}", name)
    return not (numeric or PLAIN.fullmatch(name) or _SUMMARY.match(name) or len(name) > 60)


def _is_a_spread(number: float | None, cell: FigureCell) -> bool:
    """A small second number is a standard error, as in `71.4 (1.2)`."""
    return (number or 0) * 5 < (cell.printed[0].number or 0)
