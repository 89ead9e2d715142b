import json

import pytest

from tests import leaderboards as made
from tests.leaderboards import aider_row, save, swe_board, swe_row, terminal_row
from whichk.formats.importers.batch import Batch
from whichk.formats.importers.options import ImportOptions
from whichk.intake import merging, plans
from whichk.intake.building import built
from whichk.intake.correcting import correct
from whichk.intake.importing import import_paths
from whichk.intake.plans import Stamp
from whichk.registry import load
from whichk.registry.history import set_badge
from whichk.schema.catalogue import builtin_catalogue
from whichk.schema.claim import Claim, Dossier
from whichk.schema.facts import Facts

ID = "swe-bench-verified-20260101-loop"


class Registry:
    def __init__(self, folder):
        self.root, self.inbox = folder / "registry", folder / "inbox"
        (self.root / "claims").mkdir(parents=True)

    def take(self, data, name="a.json", snapshot=None, **options):
        about = {"snapshot": snapshot} if snapshot else {}
        stamp = Stamp("sample-editor", snapshot=snapshot)
        path = save(self.inbox / name, data)
        return import_paths(self.root, [path], ImportOptions(**options), stamp, about)

    def claim(self, id_=ID):
        return load(self.root).get(id_).claim

    def file(self, id_=ID):
        return next(self.root.glob(f"claims/*/{id_}.yaml"))

    def edit(self, old, new, id_=ID):
        text = self.file(id_).read_text()
        assert old in text
        self.file(id_).write_text(text.replace(old, new))

    def files(self):
        return {path: path.read_bytes() for path in self.root.glob("claims/*/*")}


@pytest.fixture
def empty(tmp_path):
    return Registry(tmp_path)


@pytest.fixture
def registry(empty):
    empty.take(swe_board(swe_row()))
    return empty


def actions(plan):
    return [step.action for step in plan.steps]


def test_importing_twice_changes_no_byte(registry):
    before = registry.files()
    assert actions(registry.take(swe_board(swe_row()), "renamed.txt")) == ["unchanged"]
    assert registry.files() == before
    assert registry.claim().badge == "unreviewed"


def test_a_newer_figure_comes_with_a_correction(registry):
    assert actions(registry.take(swe_board(swe_row(resolved=61.2)))) == ["updated"]
    [entry] = registry.claim().history
    assert (entry.kind, entry.field, entry.old, entry.new) == (
        *("correction", "result.value"),
        *("60.0%", "61.2%"),
    )
    assert actions(registry.take(swe_board(swe_row(resolved=61.2)))) == ["unchanged"]


def test_a_newer_figure_keeps_an_editors_facts_comments_and_badge(registry):
    registry.edit("  disclosure:\n", "  disclosure:\n    sampling: undisclosed  # read twice\n")
    registry.edit("  verified: false\n", "")
    set_badge(registry.root, [ID], "caveat", "Read.", "sample-editor")
    plan = registry.take(swe_board(swe_row(resolved=61.2)))
    claim = registry.claim()
    assert (claim.result.value, claim.badge, claim.result.verified) == ("61.2%", "caveat", None)
    assert "sampling: undisclosed  # read twice" in registry.file().read_text()
    assert not plan.skipped


def test_a_statement_that_quotes_the_old_figure_is_pointed_out(registry):
    registry.edit("result:\n", "statement: Loop passes 60.0%.\nresult:\n")
    [note] = registry.take(swe_board(swe_row(resolved=61.2))).notes
    assert "still says 60.0%" in note


def test_an_editors_figure_stands_with_the_outcomes_that_go_with_it(empty):
    empty.take(swe_board(swe_row(per_instance_details=made.details(300))))
    correct(empty.root, ID, "result.value", "59.8%", "An erratum.", "sample-editor")
    newer = swe_board(swe_row(resolved=62.0, checked=True, per_instance_details=made.details(310)))
    for _ in range(2):
        [skipped] = empty.take(newer).skipped
        assert "result.value stands (the source has 62.0%)" in skipped.reason
    result = empty.claim().result
    assert (result.value, result.outcomes.tally["1/1"], result.verified) == ("59.8%", 300, True)


def test_a_fact_that_an_editor_removed_stays_removed(registry):
    registry.edit("  verified: false\n", "")
    assert registry.take(swe_board(swe_row(checked=True))).skipped
    assert registry.claim().result.verified is None


def test_a_fact_that_the_source_drops_goes(registry):
    registry.take(swe_board(swe_row(checked=None)))
    assert registry.claim().result.verified is None


def test_further_figures_are_corrected_in_words(empty):
    empty.take([aider_row()], "a.yml")
    [step] = empty.take([aider_row(pass_rate_1=24.0, pass_num_1=54)], "a.yml").steps
    [entry] = empty.claim(step.id).history
    assert (entry.old, entry.new) == ("pass@1 20.0%", "pass@1 24.0%")


def test_an_older_row_does_not_undo_a_newer_one(registry):
    [skipped] = registry.take(swe_board(swe_row(resolved=50.0, date="2025-12-01"))).skipped
    assert "dated 2025-12-01" in skipped.reason
    assert registry.claim().result.value == "60.0%"


def test_an_older_snapshot_does_not_undo_a_newer_one(registry):
    assert actions(registry.take(swe_board(swe_row()), snapshot="2026-03")) == ["unchanged"]
    before = registry.files()
    assert registry.take(swe_board(swe_row(resolved=50.0)), snapshot="2026-02-01").skipped
    assert registry.files() == before


def test_a_claim_that_was_moved_and_renamed_is_still_found(registry):
    save(registry.root / "claims/mine/dossier.yaml", "title: Mine\n")
    registry.file().rename(registry.root / "claims/mine/other.yaml")
    assert actions(registry.take(swe_board(swe_row(resolved=61.2)))) == ["updated"]
    assert registry.claim("other").result.value == "61.2%"


def test_an_id_that_is_taken_is_left_alone(empty):
    save(empty.root / "claims/mine/dossier.yaml", "title: Mine\n")
    save(empty.root / f"claims/mine/{ID.upper()}.yaml", "statement: Mine.\n")
    [step] = empty.take(swe_board(swe_row())).steps
    assert step.id.startswith(f"{ID}-")
    assert empty.claim(ID.upper()).statement == "Mine."
    assert actions(empty.take(swe_board(swe_row()))) == ["unchanged"]


def test_a_claim_that_will_not_open_is_neither_replaced_nor_filed_again(registry):
    registry.edit("value: 60.0%", "value: 60")
    plan = registry.take(swe_board(swe_row(), swe_row(2)))
    assert actions(plan) == ["created"]
    assert "whichk check" in plan.skipped[0].reason
    assert "value: 60\n" in registry.file().read_text()


@pytest.mark.parametrize("survivors", [0, 1, 2])
def test_an_import_that_was_cut_short_is_finished_by_the_next(tmp_path, monkeypatch, survivors):
    board = swe_board(*map(swe_row, (1, 2, 3)))
    whole, cut = Registry(tmp_path / "whole"), Registry(tmp_path / "cut")
    whole.take(board)
    write, left = plans.write_atomic, iter(range(survivors))

    def write_until_killed(*arguments, **options):
        if next(left, None) is None:
            raise KeyboardInterrupt
        write(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(plans, "write_atomic", write_until_killed)
        with pytest.raises(KeyboardInterrupt):
            cut.take(board)
    assert len(load(cut.root).claims) == survivors
    cut.take(board)
    assert sorted(cut.files().values()) == sorted(whole.files().values())


def test_a_new_claim_that_would_not_open_again_is_not_written(tmp_path):
    extra = json.loads('{"a": ' * 70 + "1" + "}" * 70)
    claim = Claim(statement="Deep.", extra=extra)
    plan = plans.Plan([plans.Step("created", "x")], writes={"claims/d/x.yaml": (None, claim)})
    plans.carry_out(tmp_path, plan)
    assert (plan.steps, len(plan.skipped), list(tmp_path.iterdir())) == ([], 1, [])


def test_a_matrix_adds_outcomes_to_the_entries_that_it_names(registry):
    responses = {f"task-{n}": int(n < 300) for n in range(500)}
    rows = [{"subject_id": name, "responses": responses} for name in ("20260101_loop", "other")]
    how = {"name": "a.jsonl", "benchmark": "swe-bench/verified"}
    assert actions(registry.take(rows, **how, url="https://example.org")) == ["updated", "created"]
    assert load(registry.root).to_json(ID)["reproducibility"] == "recomputed"
    assert actions(registry.take(rows, **how)) == ["unchanged"] * 2
    assert actions(registry.take(swe_board(swe_row()))) == ["unchanged"]


def test_terminal_benchs_trials_join_by_the_entrys_page(empty):
    [step] = empty.take([terminal_row()], "a.jsonl").steps
    trials = {"a": {"successes": 1, "trials": 5}, "b": {"successes": 0, "trials": 4}}
    row = {"subject_id": "other", "responses": trials, "metadata": {"detail_url": made.PAGE}}
    empty.take([row], "b.jsonl")
    assert empty.claim(step.id).result.outcomes.tally == {"1/5": 1, "0/4": 1}
    assert load(empty.root).to_json(step.id)["outcomes_check"] is None


def take_copy(registry, url="https://swebench.com/verified", **result):
    batch = Batch("copies", registry.inbox, "swe-bench-leaderboard", Dossier(title="Copies"))
    result = {"benchmark": "swe-bench", "models": ["orca-2-2026-01-01"], "value": "60%"} | result
    facts = Facts()
    facts.state(**result)
    batch.add(["row"], facts, [{"id": "leaderboard", "kind": "web", "url": url}])
    plan = merging.plan(
        registry.root, [*built(batch, ImportOptions())], Stamp("a"), builtin_catalogue(), {}
    )
    plans.carry_out(registry.root, plan)
    return plan


def test_a_copy_of_a_result_is_a_second_source(registry):
    assert actions(take_copy(registry)) == ["updated"]
    claim = registry.claim()
    assert [source.id for source in claim.sources] == ["leaderboard", "rules", "leaderboard-2"]
    assert (claim.result.value, claim.result.replicates) == ("60.0%", None)
    assert actions(take_copy(registry)) == ["unchanged"]
    assert "this copy has 55%" in take_copy(registry, value="55%").skipped[0].reason


@pytest.mark.parametrize(
    "difference",
    [
        {"url": "https://example.org/our-own-run"},
        {"value": "60.2%"},
        {"models": ["eel-2"]},
        {"models": ["orca-3"]},
        {"listed_date": "2025-06-01"},
        {"subset": "lite"},
        {"scaffold": "Other agent"},
    ],
)
def test_an_equal_figure_alone_is_no_copy(registry, difference):
    assert actions(take_copy(registry, **difference)) == ["created"]


def dossier(slug="notes", summary="First.", statement="Tests leak."):
    claims = [{"key": "leak", "statement": statement}]
    return {
        "type": "dossier",
        "slug": slug,
        "title": "Notes",
        "summary_md": summary,
        "claims": claims,
    }


def test_a_newer_dossier_replaces_only_what_no_editor_has_changed(empty):
    empty.take(dossier())
    assert actions(empty.take(dossier(summary="Second.", statement="Some leak."))) == ["updated"]
    assert load(empty.root).dossiers["notes"].summary == "Second."
    empty.edit("Second.", "Ours.", "dossier")
    [skipped] = empty.take(dossier(summary="Third.", statement="Some leak.")).skipped
    assert "description" in skipped.reason
    assert load(empty.root).dossiers["notes"].summary == "Ours."


def test_two_dossiers_may_use_one_key(empty):
    empty.take(dossier())
    assert actions(empty.take(dossier("others", statement="Answers leak."))) == ["created"]
    assert empty.claim("leak").statement == "Tests leak."
