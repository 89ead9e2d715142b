import errno
import os

import pytest

from tests.records import EXAMPLE, write_registry
from whichk.intake.correcting import correct
from whichk.registry.editing import add_claim
from whichk.registry.history import set_badge
from whichk.schema import WhichkError, load_claim

HAND_WRITTEN = """\
---
# yaml-language-server: $schema=../../schema/claim.schema.json
sources:
- id: report  # read twice
  kind: paper
history:
- at: 2026-01-02
  author: "sample-editor"
  to: caveat
  reason: >
    Folded
    words.

result:
    value: 5.50%
    benchmark: gaia
    system: ~
    disclosure:
        scaffold: {name: no, version: 1.10}
        evaluator: {name: 'x', version: 1234e56}
# the end
"""


def is_within(lines, others):
    remaining = map(str.strip, others)
    return all(line.strip() in remaining for line in lines)


@pytest.mark.parametrize("text", [EXAMPLE, HAND_WRITTEN.replace("~", "sample"), EXAMPLE.rstrip()])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_badge_only_adds_lines(tmp_path, text, newline):
    path = write_registry(tmp_path, a=text.replace("\n", newline)) / "a.yaml"
    set_badge(tmp_path, ["a"], "watchlist", "Odd: #1, {so} 1.10", "007")
    after = path.read_bytes().decode()
    assert is_within(text.splitlines(), after.split(newline))
    entry = load_claim(after).history[-1]
    assert (entry.to, entry.reason, entry.author) == ("watchlist", "Odd: #1, {so} 1.10", "007")


def test_a_correction_changes_one_value_and_keeps_comments(tmp_path):
    path = write_registry(tmp_path, a=HAND_WRITTEN) / "a.yaml"
    [entry] = correct(tmp_path, "a", "scaffold_version", "1.20", "Typo.", "e").entries
    assert (entry.old, entry.new) == ("1.10", "1.20")
    assert load_claim(path.read_text()).result.disclosure.scaffold.version == "1.20"
    assert all(comment in path.read_text() for comment in ("# read twice", "# the end", "# yaml-"))


def test_a_comment_outlives_the_part_that_it_was_on(tmp_path):
    path = write_registry(tmp_path, a=EXAMPLE) / "a.yaml"
    correct(tmp_path, "a", "result.disclosure.subset", "", "Not in the report.", "e")
    assert path.read_text().count("# nobody has looked for the evaluator") == 1


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("result.value", "170%", "above 100%"),
        ("result.valeu", "1%", "unknown key"),
        ("result.value", "42.0%", "already"),
        ("result.also.7.value", "1%", "no part"),
        ("result.disclosure.sampling.temperature", "0", "as a whole"),
        ("history.0.reason", "Other words.", "only grows"),
        ("replicates", "nowhere", "no claim"),
        ("replicates", "a", "itself"),
        ("sources.0.id", "other", "not a source"),
    ],
)
def test_a_bad_correction_changes_nothing(tmp_path, field, value, cause):
    path = write_registry(tmp_path, a=EXAMPLE) / "a.yaml"
    with pytest.raises(WhichkError, match=cause):
        correct(tmp_path, "a", field, value, "Why.", "e")
    assert path.read_text() == EXAMPLE


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_gets_a_message_and_loses_nothing(tmp_path, monkeypatch, code):
    folder = write_registry(tmp_path, a=EXAMPLE)

    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(WhichkError, match=f"as it was: {os.strerror(code)}"):
        set_badge(tmp_path, ["a"], "watchlist", "Why.", "e")
    assert sorted(path.name for path in folder.iterdir()) == ["a.yaml", "dossier.yaml"]
    assert (folder / "a.yaml").read_text() == EXAMPLE


@pytest.mark.parametrize(
    ("dossier", "id_"),
    [("..", "b"), ("d", "../b"), ("/tmp", "b"), ("d", "dossier"), ("e", "A"), ("linked", "b")],
)
def test_no_name_leads_outside_or_over_another_record(tmp_path, dossier, id_):
    root = tmp_path / "registry"
    write_registry(root, a=EXAMPLE)
    (root / "claims" / "linked").symlink_to(tmp_path)
    with pytest.raises(WhichkError):
        add_claim(root, dossier, id_, "statement: New.")
    assert sorted(path.name for path in tmp_path.rglob("*.yaml")) == ["a.yaml", "dossier.yaml"]
