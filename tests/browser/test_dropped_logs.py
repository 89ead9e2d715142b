"""Logs and tables dropped on the audit page. The tests share a page, and so one Python."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import settled
from tests.browser.test_site import assert_accessible
from tests.formats.outcomes import samples

MARKUP = "<img src=x onerror=alert(1)>"
RIVALS = "system,task,trial,passed,judged\n" + "".join(
    f"{system},t{task},{trial},{int(task + trial < passes)},{int(task < passes - 4)}\n"
    for system, passes in (("strong", 28), (MARKUP, 26), ("weak", 6))
    for task in range(30)
    for trial in range(2)
)


@pytest.fixture(scope="module")
def page(with_python, open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("audit/")
    yield page
    page.close()


def section(page, name):
    return page.locator(f"[data-section={name}]")


def downloaded(within, form):
    with within.page.expect_download() as started:
        within.get_by_role("button", name=f"Download {form}").press("Enter")
    return started.value.path().read_text(encoding="utf-8")


def choose(page, **choices):
    for name, text in choices.items():
        page.fill(f"#outcomes-{name}", text)
    page.keyboard.press("Enter")
    settled(page)


def test_an_inspect_log_gives_the_commands_json_and_disclosure_table(page, give, whichk):
    give("quiz.eval", samples.inspect_archive([[1, 0], [1, 1], [0, None]]))
    stats = section(page, "stats")
    assert downloaded(stats, "JSON") == whichk("stats", "quiz.eval", "--format", "json").stdout
    expect(stats.get_by_role("row", name="model")).to_contain_text("sample-model")
    expect(section(page, "rank")).to_have_count(0)
    disclosure = page.locator(".tool-outcomes > section")
    disclosure.get_by_text("LaTeX", exact=True).press("Enter")
    disclosure.get_by_role("button", name="Copy LaTeX").press("Enter")
    expect(disclosure.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert f"{copied}\n" == whichk("audit", "quiz.eval", "--statement", "latex").stdout


def test_several_systems_give_the_commands_tiers_and_names_stay_text(page, give, whichk):
    give("all.csv", RIVALS)
    for command in ("stats", "rank"):
        said = whichk(command, "all.csv", "--format", "json").stdout
        assert downloaded(section(page, command), "JSON") == said
    rank = section(page, "rank")
    expect(rank.get_by_role("rowheader")).to_have_text(["strong", MARKUP, "weak"])
    rank.get_by_text("Markdown", exact=True).press("Enter")
    assert downloaded(rank, "Markdown") == whichk("rank", "all.csv", "--format", "markdown").stdout


def test_a_zip_of_logs_is_one_system_or_several_as_chosen(page, give, whichk, tmp_path):
    (tmp_path / "runs").mkdir()
    for name, tasks in (("a", [[1], [1], [0]]), ("b", [[1], [0], [0]])):
        (tmp_path / f"runs/{name}.csv").write_text(samples.table(tasks))
    shutil.make_archive(tmp_path / "packed", "zip", tmp_path, "runs")
    give("runs.zip", (tmp_path / "packed.zip").read_bytes())
    said = whichk("stats", "runs", "--format", "json").stdout
    assert downloaded(section(page, "stats"), "JSON") == said
    page.select_option("#outcomes-grouping", "apart")
    said = whichk("rank", "runs", "--format", "json").stdout
    assert downloaded(section(page, "rank"), "JSON") == said


def test_accessible_in_light_and_in_dark_and_on_a_phone(page, give):
    give("all.csv", RIVALS)
    expect(section(page, "rank")).to_be_visible()
    page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    assert_accessible(page)


def test_a_message_that_asks_for_a_flag_has_a_control_whose_choice_is_kept(page, give, whichk):
    give("agent.json", json.dumps({"resolved": ["a", "b"]}))
    said = whichk("stats", "agent.json").stderr
    expect(page.locator(".tool-outcomes").get_by_role("alert")).to_have_text(said)
    choose(page, tasks="8")
    said = whichk("stats", "agent.json", "--tasks", 8, "--format", "json").stdout
    assert downloaded(section(page, "stats"), "JSON") == said
    page.reload()
    settled(page)
    assert downloaded(section(page, "stats"), "JSON") == said
    give("all.csv", RIVALS)
    expect(page.locator("#outcomes-tasks")).to_have_value("")
    choose(page, benchmark="gaia")
    disclosure = page.locator(".tool-outcomes > section")
    disclosure.get_by_text("Markdown", exact=True).press("Enter")
    said = whichk("audit", "all.csv", "--benchmark", "gaia", "--statement", "markdown").stdout
    assert downloaded(disclosure, "Markdown") == said
