import yaml
from hypothesis import given
from hypothesis import strategies as st

from whichk.schema.yamlwriting import render

TRICKY = ["no", "1e3", "~", "2026-01-01", "a\n...\n\n", "x" * 200]
TEXTS = st.text(" \n\t:#-'\"|?,{[a1.é😀\u2028\xa0", max_size=8) | st.sampled_from(TRICKY)
SCALARS = TEXTS | st.integers() | st.floats(allow_nan=False) | st.booleans() | st.none()
TREES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner))


@given(st.dictionaries(TEXTS, TREES))
def test_a_stock_loader_reads_back_what_was_written(data):
    assert yaml.safe_load(render(data)) == data


def test_short_records_take_a_line_and_prose_a_block():
    data = {"a": {"b": 1}, "c": [{"d": "one\ntwo"}], "history": [{"reason": "one\ntwo"}]}
    assert render(data).splitlines() == [
        "a: {b: 1}",
        "c:",
        "  - d: |-",
        "      one",
        "      two",
        "history:",
        '  - {reason: "one\\ntwo"}',
    ]
