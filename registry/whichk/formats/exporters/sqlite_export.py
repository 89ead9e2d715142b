"""The index as a file, with the tables that someone without the claim files also needs."""

import errno
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from whichk.formats.exporters.downloads import VERSION, Download, Dump, compact
from whichk.registry.index_rows import TableRows, index_rows, insert
from whichk.registry.loading import Registry
from whichk.schema.provenance import HistoryEntry, Source

_TABLES = Path(__file__).with_name("tables.sql")
_QUICKLY = "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"


def _tables(dumps: Sequence[Dump]) -> TableRows:
    each = list(map(_rows, dumps))
    return {table: [row for rows in each for row in rows[table]] for table in each[0]}


def _rows(dump: Dump) -> TableRows:
    id_, claim = dump.assessment.id, dump.assessment.claim
    return {
        **index_rows(dump.summary, dump.summary_json),
        "facts": [(id_, name, _text(fact)) for name, fact in dump.facts.items()],
        "sources": [(id_, *_source(source)) for source in claim.sources],
        "history": [(id_, n, *_entry(entry)) for n, entry in enumerate(claim.history, 1)],
        "records": [(id_, dump.record_json)],
    }


def _text(fact: object) -> str:
    return fact if isinstance(fact, str) else compact(fact).removesuffix(".0")


def _source(s: Source) -> tuple[object, ...]:
    read_at = s.read_at and str(s.read_at)
    return s.id, s.kind, s.title, s.url, s.publisher, s.published, s.version, read_at, s.read


def _entry(e: HistoryEntry) -> tuple[object, ...]:
    return str(e.at), e.author, e.kind, e.to, e.field, e.old, e.new, e.reason, e.url


@contextmanager
def _writing(registry: Registry, file: Path) -> Iterator[Callable[[TableRows], object]]:
    ours = registry.catalogue.compilation
    terms: TableRows = {
        "compilation": [(ours.licence, ours.credit, ours.url)] if ours else [],
        "dossiers": [
            (slug, d.title, d.summary, d.author, d.credit, d.licence, d.snapshot)
            for slug, d in registry.dossiers.items()
        ],
    }
    try:
        with closing(sqlite3.connect(file)) as database:
            database.executescript(f"{_QUICKLY}; PRAGMA user_version = {VERSION}")
            database.executescript(_TABLES.read_text("utf-8"))
            insert(database, terms)
            yield partial(insert, database)
            database.commit()
    except sqlite3.OperationalError as error:
        full = error.sqlite_errorcode == sqlite3.SQLITE_FULL
        raise OSError(errno.ENOSPC if full else errno.EIO, str(error), str(file)) from error


SQLITE = Download(_tables, _writing)
