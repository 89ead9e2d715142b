"""Any input gives figures that can be printed and attached, or a message: never a traceback."""

import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.outcomes import harness_rows, samples
from tests.records import result
from whichk.formats.outcomes import ReadOptions, read
from whichk.formats.outcomes.report import report
from whichk.formats.outcomes.scores import system_under
from whichk.formats.outcomes.table_columns import columns
from whichk.formats.tables import parse_table
from whichk.intake.attaching import attach
from whichk.schema import InvalidRecordError, WhichkError
from whichk.stats import rank
from whichk.stats.measures import ONE_TRY

CLAIM = result(models=None, scaffold="{name: loop, version: abcdef0}", sampling="{seed: 1}")
TASKS = [[1, 0], [None, 0.5]]
LOGS = [
    *(make([[1, 0], [0, 0]]) for make in harness_rows.MAKERS),
    harness_rows.LIGHTEVAL,
    *(make(TASKS) for make in (samples.tau_bench, samples.tau2_bench, samples.terminal_bench)),
    *(make(TASKS) for make in (samples.harbor, samples.inspect_log, samples.task_map)),
    samples.harbor_trial("a", 1),
    samples.swe_report(),
    samples.swe_report(ids=False),
    samples.swe_instance("a", True),
    samples.hal(a={"reward": 1, "confidence": 0.5, "taken_actions": [{"name": "x"}]}),
    samples.lm_eval_rows(),
    [{"subject_id": "s", "responses": {"a": {"successes": 1, "trials": 2}, "b": 1}}],
    [{"task": "a", "passed": 1, "actions": ["x"], "cost": 1, "system": "s", "trial": 1}],
    {"raw_scored_generations": {"a": [True]}, "pass_at_1": 100},
    {"s": {"1/2": 3}, "t": {"a": 1}},
]
WORDS = ["1", "0", "1", "0", "2", "0.5", "a", "b", "", " ", "error", "1e308", "1e-320", "nan", "-1"]
WORDS += ["0,5", '"', "fault", "high", "x|y", '["x"', "total", "#", "\r", "\n", "9" * 30, "\0"]

leaves = st.sampled_from([None, True, 0, 1, -1, 2, 0.5, 10**400, 1e308, float("nan"), "\ud800"])
json_values = st.recursive(
    leaves | st.sampled_from([*WORDS, "unknown", "undisclosed"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=3,
)
cells = st.sampled_from(WORDS[:6]) | st.sampled_from(WORDS)
names = st.sampled_from([column.names.split()[0] for column in columns().values()])
options = st.builds(ReadOptions, st.sampled_from([None, 9]), st.sampled_from(["fail", "drop"]))


@pytest.fixture(scope="module")
def use(tmp_path_factory):
    path = tmp_path_factory.mktemp("fuzz") / "outcomes"

    def use(content, how=None):
        path.write_bytes(content)
        try:
            runs = read([path], how)
        except WhichkError as error:
            return bool(error.problem.fix)
        json.dumps([report(run) for run in runs], allow_nan=False)
        scored = [run for run in runs if run.tasks]
        assert len(rank(system_under(run, ONE_TRY) for run in scored).systems) == len(scored)
        try:
            return all(attach(CLAIM, run).claim.result.outcomes for run in scored)
        except InvalidRecordError as error:
            pytest.fail(str(error))

    return use


def places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    return [place for key in keys for place in [(node, key), *places(node[key])]]


@given(st.sampled_from(LOGS), st.data(), options)
def test_a_log_with_any_value_anywhere(use, log, data, how):
    log = json.loads(json.dumps(log))
    for node, key in data.draw(st.lists(st.sampled_from(places(log)), min_size=1, max_size=3)):
        node[key] = data.draw(json_values)
    assert use(json.dumps(log).encode(), how)


@given(
    st.sampled_from([["task", "passed"], ["task", "passes", "trials"], ["system"], ["task"]]),
    st.lists(names, max_size=6, unique=True),
    st.lists(st.lists(cells, min_size=9, max_size=9), max_size=5),
    options,
)
def test_a_table_with_any_cells(use, first, more, rows, how):
    header = first + [name for name in more if name not in first]
    assert use("\n".join(",".join(row[: len(header)]) for row in [header, *rows]).encode(), how)


@given(
    st.binary(max_size=60), st.sampled_from([b"", b"task,passed\n", b'{"', b"PK\3\4", b"\x1f\x8b"])
)
def test_any_bytes(use, data, start):
    assert use(start + data)


@given(st.integers(0, 10**6), st.binary(min_size=1, max_size=4))
def test_a_damaged_archive(use, place, data):
    archive = bytearray(samples.inspect_archive([[1]]))
    start = place % len(archive)
    archive[start : start + len(data)] = data
    assert use(bytes(archive))


@given(st.lists(st.lists(st.text('ab ,"\n\r#', max_size=3), max_size=4), max_size=6), st.booleans())
def test_batches_hold_the_same_cells_as_rows(rows, quoted):
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    body = stream.getvalue() if quoted else stream.getvalue().replace('"', "")
    table = parse_table(f"a,b,c\n{body}", "f", lambda names: "c" in names)

    def outcome(cells):
        with suppress(WhichkError):
            return [[cell.strip() for cell in row] for row in cells]

    batched = (row for batch in table.columns() for row in zip(*batch, strict=True))
    assert outcome(batched) == outcome(row.cells for row in table.rows())
