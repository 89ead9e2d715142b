"""From what to review next, through the form, to a file that the registry takes."""

import shutil
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.sample import MARKUP
from tests.browser.test_form import START, answer, field
from tests.browser.test_site import assert_accessible, tab_to
from tests.browser_api.test_improving import committed, git
from whichk.registry import load
from whichk.registry.reviewing import leads

KEEP = """([name, work]) => import('../assets/tools/kept.js').then(({keep}) => keep(name, work))"""


def message(page):
    [body] = parse_qs(urlsplit(page.locator("#form-send").get_attribute("href")).query)["body"]
    return body.replace("\r\n", "\n")


def follow(page, link):
    """Press a link to another site, without going there."""
    link.evaluate("link => link.addEventListener('click', (event) => event.preventDefault())")
    tab_to(page, link)
    page.keyboard.press("Enter")
    expect(page.locator("#form-carried")).not_to_be_empty()
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.usefixtures("with_python")
def test_a_claim_edited_in_the_form_passes_check_against(open_page, registry, whichk, tmp_path):
    shutil.copytree(registry.root / "claims", tmp_path / "claims")
    committed(tmp_path)
    file, before = tmp_path / registry.files["example"], registry.get("example")
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("claims/example/")
    page.get_by_role("link", name="Improve this record").first.click()
    expect(page.locator("#form-score")).to_have_text(str(before.completeness))
    expect(field(page, "temperature")).to_have_value("not stated")
    titles = {caveat.title for caveat in before.caveats}
    assert titles == set(page.locator("#form-caveats a").all_inner_texts()) != set()

    new_source = {"source": "https://example.org/methods", "source-title": "Methods"}
    answer(page, new_source | {"evaluator": "judge", "at.evaluator": "§2", "temperature": "0"})
    expect(field(page, "temperature")).to_have_attribute("aria-invalid", "true", timeout=START)
    expect(page.locator("#form-ready")).to_be_hidden()
    answer(page, {"reason": "The methods give it.", "author": "an-editor"})
    expect(page.locator("#form-patch")).to_contain_text("an-editor")
    git(tmp_path, "apply", given=message(page).split("````")[1].removeprefix("diff").encode())
    assert file.read_text("utf-8") == page.locator("#form-file").text_content()

    answer(page, {"badge": "watchlist", "badge-reason": MARKUP, "reply-author": "A lab"})
    answer(page, {"reply": "We agree. " * 200})
    expect(page.locator("#form-patch")).to_contain_text("We agree.")
    edit = page.locator("#form-edit")
    expect(edit).to_have_attribute("href", "https://example.org/edit/claims/d/example.yaml")
    copied = follow(page, edit)
    page.evaluate("document.getElementById('form-carried').textContent = ''")
    assert follow(page, page.locator("#form-send")).startswith("--- a/claims/d/example.yaml")
    assert "We agree." not in message(page)
    with page.expect_download() as download:
        page.click("#form-download")
    download.value.save_as(file)
    assert file.read_text("utf-8") == copied
    assert "value: 42.0%  # as printed" in copied
    assert whichk("check", "--against", "HEAD", "--root", tmp_path).exit_code == 0
    after = load(tmp_path).get("example")
    expect(page.locator("#form-score")).to_have_text(str(after.completeness))
    assert after.completeness > before.completeness
    assert [each.kind for each in after.claim.history[1:]] == ["correction", "reply", "badge"]
    expect(page.locator("[data-planted]")).to_have_count(0)
    assert_accessible(page)

    page.reload()
    expect(field(page, "evaluator")).to_have_value("judge")
    page.click("#form-clear")
    expect(field(page, "evaluator")).to_be_empty()
    page.close()


@pytest.mark.usefixtures("with_python")
def test_work_on_an_older_record_is_applied_only_if_the_editor_says_so(open_page):
    page = open_page()
    page.goto("improve/")
    for choice, reply in (("#form-discard", ""), ("#form-resume", MARKUP)):
        page.evaluate(KEEP, ["improve/finding", {"text": "older", "answers": {"reply": MARKUP}}])
        page.goto("improve/?claim=finding")
        expect(page.locator("#form-stale")).to_contain_text(MARKUP)
        expect(page.locator("#form-editor")).to_be_hidden()
        page.click(choice)
        expect(field(page, "reply")).to_be_visible()
        expect(field(page, "reply")).to_have_value(reply)
        expect(field(page, "benchmark")).to_be_hidden()
    page.close()


def test_what_to_review_links_in_and_without_python_the_page_gives_the_commands(
    page, bare_base, registry
):
    page.goto(bare_base)
    page.get_by_role("link", name="what to review next").first.click()
    page.locator("#content .wk-list a").first.click()
    expect(page.get_by_text(f"whichk badge {leads(registry.claims)[0].id} BADGE")).to_be_visible()
    expect(page.locator("#form-answers")).to_have_count(0)


def test_an_unknown_claim_is_named(page, faults):
    page.goto("improve/?claim=<b data-planted>")
    expect(page.locator("#form-failed")).to_contain_text("<b data-planted>")
    assert "404" in faults.pop()
