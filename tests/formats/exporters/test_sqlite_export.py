import errno
import sqlite3
from contextlib import closing

import pytest

from whichk.formats.exporters import sqlite_export
from whichk.formats.exporters.sqlite_export import SQLITE
from whichk.registry import index


@pytest.fixture(scope="module")
def query(registry):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(SQLITE.render(registry))
        yield lambda sql: database.execute(sql).fetchall()


def test_the_database_is_sound(query):
    assert query("PRAGMA integrity_check") == [("ok",)]
    assert query("PRAGMA foreign_key_check") == []
    assert query("SELECT count(*) FROM claims JOIN dossiers ON slug = dossier") == [(5,)]


def test_the_columns_of_claims_keep_their_places(query):
    released = (
        "id dossier statement benchmark benchmark_version subset tasks value percent metric k"
        " badge under_review completeness reproducibility outcomes_check summary"
    )
    columns = [name for (name,) in query("SELECT name FROM pragma_table_info('claims')")]
    assert columns[:17] == released.split()


def test_it_adds_sources_history_and_terms_to_the_index(query):
    assert query("SELECT claim, url FROM sources") == [("airline", "https://example.org/report")]
    assert query("SELECT at, badge FROM history WHERE claim = 'airline'") == [
        ("2026-06-15", "caveat")
    ]
    assert query("SELECT licence FROM dossiers WHERE slug = 'agents'") == [("CC BY 4.0",)]


def test_facts_stay_text_and_an_unchecked_one_has_no_row(query):
    facts = dict(query("SELECT fact, value FROM facts WHERE claim = 'airline'"))
    assert (facts["scaffold_version"], facts["temperature"]) == ("1.10", "undisclosed")
    assert "evaluator" not in facts


def test_the_tables_of_the_index_have_the_same_columns_here(query):
    for table in index.SQLModel.metadata.tables.values():
        columns = query(f"SELECT name, type, \"notnull\" FROM pragma_table_info('{table.name}')")
        assert columns == [(c.name, str(c.type), not c.nullable) for c in table.columns]


def test_a_full_disk_is_an_error_of_the_system(registry, monkeypatch):
    monkeypatch.setattr(sqlite_export, "_QUICKLY", "PRAGMA max_page_count = 3")
    with pytest.raises(OSError, match="full") as raised:
        SQLITE.render(registry)
    assert raised.value.errno == errno.ENOSPC
