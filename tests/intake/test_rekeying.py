"""A row stays its claim, wherever it moves in the sheet."""

from itertools import permutations

import pytest

from whichk.formats.importers.options import ImportOptions
from whichk.intake.importing import import_paths
from whichk.intake.plans import Stamp
from whichk.registry import load

ROWS = ("m,61%,0", "m,63%,0.7", "m,58%,1")


@pytest.fixture
def take(tmp_path):
    """Import rows, and return the actions and each claim's figure and temperature by id."""
    (tmp_path / "claims").mkdir()

    def run(*rows):
        (path := tmp_path / "t.csv").write_text("\n".join(["Model,MBPP,Temperature", *rows]))
        plan = import_paths(tmp_path, [path], ImportOptions(), Stamp("editor"), {})
        assert plan.skipped == []
        results = {id_: each.claim.result for id_, each in load(tmp_path).claims.items()}
        found = {i: (r.value, r.disclosure.sampling.temperature) for i, r in results.items()}
        return [step.action for step in plan.steps], found

    return run


@pytest.mark.parametrize("rows", [ROWS, ("m,61%,0", "m,63%,0", "m,58%,0")])
def test_any_order_changes_nothing(take, rows):
    _, filed = take(*rows)
    for order in permutations(rows):
        assert take(*order) == (["unchanged"] * 3, filed)


def test_a_new_figure_follows_its_set_up_and_not_its_place(take):
    _, filed = take(*ROWS)
    _, now = take("m,61%,1", "m,63%,0.7", "m,58%,0")
    assert now == filed | {"mbpp-m": ("58%", 0), "mbpp-m-3": ("61%", 1)}


def test_a_row_may_come_and_go_above_the_others(take):
    _, filed = take(*ROWS)
    assert take(ROWS[2]) == (["unchanged"], filed)
    actions, now = take("m,70%,0.3", *ROWS)
    assert actions == ["created", "unchanged", "unchanged", "unchanged"]
    assert filed.items() < now.items()
    assert take(*ROWS, "m,70%,0.3") == (["unchanged"] * 4, now)


def test_a_name_may_change_case_while_the_rows_move(take):
    _, filed = take(*ROWS)
    assert take(*(row.upper() for row in reversed(ROWS)))[1] == filed


def test_a_number_in_a_name_is_part_of_the_name(take):
    take("run #1,61%,0", "run #2,63%,0")
    assert take("run #3,58%,0")[0] == ["created"]
