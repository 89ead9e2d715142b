"""The form for a new claim, with Python and without."""

import json
import random
import shlex

import pytest
from playwright.sync_api import expect

from tests.browser.sample import MARKUP
from tests.browser.test_site import assert_accessible, tab_to
from tests.browser_api.test_claims import IMPOSSIBLE
from whichk.browser.claims import draft
from whichk.schema import load_claim
from whichk.schema.catalogue import builtin_catalogue
from whichk.site.tools import form

START = 120_000  # milliseconds, for Python to start on a busy machine
TYPED = [
    *("1", "4", "007", "1,000", "0", "-3", "0.6", "0,95", ".5", "1.10", "1e5", "4.0", "9" * 20),
    *("2+", "4–64", "64-4", "٣", "²", "NaN", "Infinity", "no", "null", "~", "skip", "1234e567"),
    *("all", "ALL", "none", "None", "provider-default", "undisclosed", "undisclósed", " 2 "),
    *("unknown", "N/A", "Not  stated", "unspecıfıed", "?", "🙂", "τ", "模型", "a, b", MARKUP),
    *("latest", "HEAD", "image:latest", ">=2", "2.x", "v2.1", "constructor", "lite", "verified"),
    *("No version", "unversioned", "none (2026)", "deadbeef", "no release, 1a2b3c4"),
]
BENCHMARKS = [
    *("SWE-bench Verified", "swe_bench lite", "SWE-bench", "τ-bench Airline", "GPQA (Diamond)"),
    *("princeton-nlp/SWE-bench_Lite", "SWE-bench (Lite subset)", "swe-bench/verified", "Ours"),
    *("Terminal-Bench 2.0", "AIME24/AIME25", ""),
]


def field(page, name):
    return page.locator(f'#form-answers [name="{name}"]')


def answer(page, answers):
    for name, text in answers.items():
        control = field(page, name)
        is_select = control.evaluate("node => node.localName") == "select"
        (control.select_option if is_select else control.fill)(text)


def forms(chance):
    controls = [each for part in form.sections()[1:] for each in (*part.fields, *part.more)]
    for text in TYPED:
        yield {each.name: text for each in controls if not each.choices}
    for _ in range(150):
        yield {"benchmark": chance.choice(BENCHMARKS)} | {
            each.name: chance.choice([value for value, _ in each.choices] or TYPED)
            for each in controls
            if chance.random() < 0.5
        }
    yield {"benchmark": "SWE-bench Verified (no tools)"}
    for name, _ in chance.sample(list(builtin_catalogue().spellings()), 100):
        yield {"benchmark": name}


def test_whatever_is_typed_the_score_without_python_is_pythons(run):
    given = list(forms(random.Random(1)))
    shown = run(
        "checklist.score", [[each] for each in given], form.specification(builtin_catalogue())
    )
    for answers, got in zip(given, shown, strict=True):
        exact = draft(answers)
        earned = {name for name, status in exact["facts"].items() if status == "disclosed"}
        assert (set(got["facts"]), got["completeness"]) == (earned, exact["completeness"]), answers
        assert got["items"].items() <= exact["items"].items()
    assert len({got["completeness"] for got in shown}) >= 9


@pytest.mark.usefixtures("with_python")
def test_an_author_sees_the_caveats_and_an_editor_files_the_claim(open_page, whichk, tmp_path):
    page, requests = open_page(), []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto("audit/#form")
    expect(page.locator("#form-advice li")).to_have_count(12)
    expect(page.locator("#form-advice li").first).to_contain_text("metric")
    assert not [url for url in requests if url.endswith("worker.js")]

    answer(page, IMPOSSIBLE | {"value": "71", "models": MARKUP, "source-title": "Our report"})
    expect(page.locator("#form-score")).to_have_text("92")
    page.click("#form-download")
    expect(field(page, "value")).to_be_focused(timeout=START)
    expect(field(page, "value")).to_have_attribute("aria-invalid", "true")
    page.keyboard.press("End")
    page.keyboard.type(".0%\n")
    rules = page.locator("#form-caveats [data-rule]")
    expect(rules).to_have_count(len(draft(IMPOSSIBLE)["caveats"]))
    expect(page.locator("#form-bar")).to_contain_class("serious")
    expect(page.locator("#form-score")).to_have_text("92")
    tab_to(page, page.locator("[data-silent=evaluator]"))
    page.keyboard.press("Enter")
    tab_to(page, page.locator("#form-download"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    expect(page.locator("[data-planted]")).to_have_count(0)
    assert_accessible(page)

    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    stated = load_claim(file.read_text("utf-8")).result.disclosure
    assert (stated.scaffold.version, stated.evaluator.version) == ("1.10", "undisclosed")
    (tmp_path / "claims").mkdir()
    filed = json.loads(whichk("new", "--from", file, "--root", tmp_path, "--format", "json").stdout)
    assert filed["completeness"] == 92
    assert {each["rule"] for each in filed["caveats"]} == {
        each.get_attribute("data-rule") for each in rules.all()
    }
    page.close()


def test_without_python_it_scores_keeps_the_work_and_gives_the_command(
    open_page, bare_base, whichk, tmp_path
):
    page = open_page()
    page.goto(f"{bare_base}audit/#form")
    answer(page, IMPOSSIBLE | {"models": "it's $HOME", "evaluator_version": "latest"})
    page.get_by_text("More: top-p").click()
    answer(page, {"top_p": "0.9"})
    page.evaluate("import('../assets/tools/kept.js').then(({kept}) => kept('form'))")  # written
    page.reload()
    expect(page.locator("#form-score")).to_have_text("92")
    expect(field(page, "top_p")).to_be_visible()
    expect(page.locator("#form-bar")).not_to_contain_class("clear")
    page.get_by_role("link", name="Which release, commit or dated judge").click()
    expect(field(page, "evaluator_version")).to_be_focused()

    (tmp_path / "claims").mkdir()
    _, *command = shlex.split(page.locator("#form-command").inner_text())
    filed = json.loads(whichk(*command, "--root", tmp_path, "--format", "json").stdout)
    assert filed["completeness"] == 92
    assert "it's $HOME" in filed["statement"]
    assert_accessible(page)

    page.click("#form-clear")
    expect(page.locator("#form-score")).to_have_text("0")
    assert not page.evaluate("import('../assets/tools/kept.js').then(({kept}) => kept('form'))")
    page.reload()
    expect(field(page, "benchmark")).to_be_empty()
