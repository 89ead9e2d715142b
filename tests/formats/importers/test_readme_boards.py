import json

import pytest

from tests.formats.importers.reading import facts, read
from whichk.formats.importers.options import ImportOptions
from whichk.intake.documents import read_paths
from whichk.intake.rekeying import READINGS

README = """# A benchmark

| Agent | LLM(s) used | Low == Lite (%) | All (%) | Running Time (hours) | Known Leakage[^1] |
|---|---|---|---|---|---|
| [Ant](https://example.org) | a + b | 50.00 ± 1.5 | 20.0 ± 0.75[^2] | 12 | [✓](#1) |
| Bee | undisclosed | | 4.00 | 24 | - |
| Cow | c | 9.09 | | 24 | - |

| Competition | Size |
|---|---|
| one | 2 |
"""
TAU = "### Airline\n\n| Strategy | Pass^1 |\n|---|---|\n| TC (m) | 0.420 |\n"
PROSE = "# Orca 2\n\nOrca 2 resolves 41.2% of SWE-bench Verified.\n"


def test_a_row_is_one_claim_with_its_parts_and_marks(tmp_path):
    batch = read(tmp_path / "README.md", README)
    assert facts(batch, "system", "models", "value", "uncertainty") == [
        ("Ant", "a; b", "20.0%", 0.75),
        ("Bee", "undisclosed", "4.00%", None),
    ]
    ant, bee = (each.claim for each in batch.claims)
    assert [(part.subset.name, part.value) for part in ant.result.also] == [("lite", "50.00%")]
    assert "Leakage" in ant.detail
    assert (bee.detail, len(batch.skipped)) == (None, 1)


@pytest.mark.parametrize(("text", "start"), [(README, "mle-bench-ant"), (TAU, "tau-bench-airline")])
def test_a_leaderboard_in_a_readme_is_not_read_as_prose(whichk, tmp_path, text, start):
    (tmp_path / "claims").mkdir()
    (tmp_path / "README.md").write_text(text)
    done = whichk("import", tmp_path / "README.md", "--root", tmp_path, "--format", "json")
    assert json.loads(done.stdout)["claims"][0]["id"].startswith(start)


def test_a_readme_s_tables_are_read_as_they_are_rendered(tmp_path):
    old = "| Agent | LLM(s) used | All (%) |\n|-|-|-|\n| Old | m | 1.0 |\n"
    text = README.replace("| Bee |", r"| **Bee \| Hive** |") + f"\n<!--\n{old}-->\n```\n{old}```\n"
    batch = read(tmp_path / "README.md", text.replace("\n", "\r\n"))
    assert facts(batch, "system", "value") == [("Ant", "20.0%"), ("Bee | Hive", "4.00%")]
    assert batch.skipped[0].where.endswith("README.md:7")


@pytest.mark.parametrize(
    ("text", "importer"),
    [
        (f"[[Paper]](https://example.org)\n\n{TAU}", "tau-bench"),
        (f"[[Paper]](https://example.org)\n\n{PROSE}", READINGS),
        (f"---\ntags: [model-index]\n---\n\n{PROSE}", READINGS),
        (f"{PROSE}\n```\n────\n- model: m\n  pass_rate_1: 5\ncosts: $0.1/test-case\n```", READINGS),
    ],
)
def test_markdown_is_prose_unless_an_importer_knows_it(tmp_path, text, importer):
    (tmp_path / "README.md").write_text(text)
    batches, _ = read_paths([tmp_path / "README.md"], ImportOptions())
    assert [batch.importer for batch in batches if batch.rows] == [importer]
