"""Documents dropped on the audit page. The tests share a page, and so one Python."""

import json
import re
from html import escape
from pathlib import Path
from zipfile import ZipFile

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.audit.files import pdf, zipped
from tests.browser.harness import settled
from tests.browser.test_site import BY_LOOK, violations
from tests.browser_api.test_documents import PAPER
from whichk.audit.readers.limits import MAX_PACKED_BYTES

LATEX = {
    "main.tex": r"\begin{document}GPT-5 scores 61.5\% on MBPP. \input{setup}\end{document}",
    "setup.tex": r"\section{Evaluation} On MBPP we sample at temperature $0.2$.",
}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def fetched():
    return []


@pytest.fixture(scope="module")
def page(with_python, open_page, fetched):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto("audit/")
    yield page
    page.close()


def press(within, name):
    within.get_by_role("button", name=name).first.press("Enter")


def downloaded(page, name):
    with page.expect_download() as started:
        press(page, name)
    settled(page)
    return started.value.path()


def facts(page):
    report = json.loads(downloaded(page, "Report (JSON)").read_bytes())
    return {each["value"]: each["facts"] for each in report["claims"]}


def test_latex_and_a_pdf_give_the_commands_json_and_each_fetches_only_what_it_needs(
    page, give, whichk, fetched
):
    page.wait_for_load_state("networkidle")
    assert not any("/runtime/" in address for address in fetched)
    one_page = pdf([["GPT-5 scores 61.5% on MBPP.", "On MBPP we sample at temperature 0.2."]])
    for name, content in (("source.zip", zipped(LATEX)), ("paper.pdf", one_page)):
        give(name, content)
        said = whichk("audit", name, "--format", "json").stdout
        assert downloaded(page, "Report (JSON)").read_text() == said
        expect(page.locator("[data-part=stated] mark")).to_have_text(["temperature 0.2"])
        assert any("pdfium" in address for address in fetched) == (name == "paper.pdf")


def test_corrections_by_keyboard_survive_a_reload_until_they_are_cleared(page, give, whichk):
    give("paper.md", PAPER)
    press(page, "Reject Sampling: temperature 0.2")
    settled(page)
    expect(page.get_by_role("heading", name="What is stated")).to_be_focused()
    assert "temperature" not in facts(page)["42.0%"]

    press(page, "GAIA 55.2%")
    press(page, "Point to its set-up")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Item").select_option("Scaffold")
    dialog.get_by_label("Search the document").fill("harness")
    dialog.get_by_role("radio", name="Perch").press("Space")
    dialog.get_by_role("textbox", name="Scaffold").fill("Roost")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("does not state scaffold Roost")
    dialog.get_by_role("textbox", name="Scaffold").fill("Perch")
    page.keyboard.press("Enter")
    expect(dialog).to_have_count(0)
    expect(page.locator("#doc-report h2")).to_be_focused()

    press(page, "Add a result")
    page.keyboard.type("17%")
    page.keyboard.press("Tab")
    page.keyboard.type("Zorb")
    dialog.get_by_role("radio", name="Zorb puzzles").press("Space")
    press(dialog, "Verify")
    expect(dialog).to_have_count(0)
    corrected = facts(page)
    assert (corrected["55.2%"]["scaffold"], corrected["17%"]["benchmark"]) == ("Perch", "Zorb")
    assert len(ZipFile(downloaded(page, "Claims")).namelist()) == 3
    said = whichk("audit", "paper.md", "--reading", downloaded(page, "Reading"), "--format", "json")
    assert downloaded(page, "Report (JSON)").read_text() == said.stdout

    page.goto("about:blank")
    page.goto("audit/#form")
    expect(page.get_by_role("button", name="Open it")).to_be_visible()
    assert page.workers == []
    page.goto("audit/")
    page.locator("#doc-report h2").wait_for(timeout=120_000)
    assert facts(page) == corrected
    for _ in range(3):
        press(page, "Undo")
        settled(page)
    assert facts(page)["42.0%"]["temperature"] == 0.2
    press(page, "Clear from this browser")
    expect(page.locator("#doc-report")).to_be_empty()
    assert not page.evaluate("import('../assets/tools/kept.js').then((m) => m.kept('document'))")


def test_an_assistants_reading_is_verified(page, give, whichk):
    give("paper.md", PAPER)
    page.get_by_text("Have your own assistant").press("Enter")
    page.get_by_role("button", name="Copy the prompt").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    prompt = whichk("read", "paper.md", "--prompt").stdout
    assert page.evaluate("navigator.clipboard.readText()").split() == prompt.split()
    results = [{"benchmark": "GAIA", "value": value, "at": 3} for value in ("55.2%", "99%")]
    page.get_by_label("Paste the reading").fill(json.dumps({"reader": "model", "results": results}))
    press(page, "Verify this reading")
    expect(page.locator("[data-part=objections]")).to_contain_text("does not print 99%")
    assert list(facts(page)) == ["55.2%"]


def test_a_bad_file_gets_the_commands_message_and_the_work_stays(page, give, whichk):
    give("paper.md", PAPER)
    locked = "/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{0}>/U<{0}>>>/ID[<00><00>]".format("0" * 64)
    with Path("huge.pdf").open("wb") as huge:
        huge.truncate(MAX_PACKED_BYTES + 1)
    page.get_by_label("Choose files").set_input_files("huge.pdf")
    expect(page.locator("#doc-fault")).to_have_text(whichk("audit", "huge.pdf").stderr)
    for name, content, cause in (
        ("scan.pdf", pdf([]), "scan"),
        ("locked.pdf", pdf([["Secret."]], trailer=locked), "encrypted"),
        ("cut.zip", zipped(LATEX)[:60], "damaged"),
    ):
        give(name, content)
        said = whichk("audit", name).stderr
        assert cause in said
        expect(page.locator("#doc-fault")).to_have_text(said)
    assert list(facts(page)) == ["42.0%", "55.2%"]


def test_pasted_text_stays_text(page):
    press(page, "Paste text")
    page.keyboard.insert_text(f"GPT-5 scores 61.5% on MBPP at temperature 0.2 {MARKUP} today.")
    page.get_by_label("It is").select_option("plain text")
    press(page, "Audit this text")
    settled(page)
    expect(page.locator("[data-part=stated] blockquote")).to_contain_text(MARKUP)
    expect(page.locator("#doc-work img")).to_have_count(0)


def test_a_dropped_folder_is_a_document_or_logs(page, tmp_path):
    table = "task,passed\na,1\nb,0\n"
    session = page.context.new_cdp_session(page)
    for folder, members in (("paper", LATEX), ("runs", {"one.csv": table, "two.csv": table})):
        (tmp_path / folder).mkdir()
        for name, text in members.items():
            (tmp_path / folder / name).write_text(text)
        data = {"items": [], "files": [str(tmp_path / folder)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": 9, "y": 300, "data": data})
        shown = "cite:has-text('setup.tex')" if folder == "paper" else "[data-section=stats]"
        expect(page.locator(shown).first).to_be_visible()
        settled(page)


def test_of_several_documents_the_page_names_the_one_that_was_read(page, tmp_path):
    files = {tmp_path / "paper.tex": LATEX["main.tex"], tmp_path / "notes.md": PAPER}
    for path, text in files.items():
        path.write_text(text)
    page.get_by_label("Choose files").set_input_files(list(files))
    settled(page)
    expect(page.locator("[data-part=results]")).to_contain_text("Text was read from paper.tex.")


def test_accessible_in_light_and_in_dark_and_on_a_phone(page, give):
    give("paper.md", PAPER)
    press(page, "SWE-bench Lite 42.0%")
    page.get_by_text("Have your own assistant").click()
    expect(page.get_by_role("button", name="Copy the prompt")).to_be_visible()
    page.evaluate(AXE_SCRIPT)
    for scheme, width, rules in (("light", 1280, None), ("dark", 375, BY_LOOK)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 700})
        page.wait_for_function("document.getAnimations().length === 0")
        assert violations(page, rules) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        press(page, "Apply to other results")
        assert violations(page, rules) == []
        assert page.get_by_role("dialog").evaluate("(d) => d.scrollWidth <= d.clientWidth")
        page.keyboard.press("Escape")


def test_markup_in_a_document_or_its_name_stays_text_in_every_part(page, give):
    text = f"GPT-5 scores 61.5% on MBPP at temperature 0.2 {escape(MARKUP)} today."
    give(f"{MARKUP}.html", f"<p>{text}</p>{MARKUP}<script>alert(1)</script>")
    expect(page.locator("#doc-status")).to_contain_text(MARKUP)
    press(page, "MBPP 61.5%")
    expect(page.locator(".tool-opened blockquote span").last).to_contain_text(MARKUP)
    press(page, "Apply to other results")
    expect(page.get_by_role("dialog").get_by_role("radio", name=MARKUP).first).to_be_checked()
    expect(page.locator("#doc-work img")).to_have_count(0)
    page.keyboard.press("Escape")


def test_a_long_passage_a_repeated_fact_and_many_names_are_shown_in_brief(page, give):
    names = ["GAIA", "MMLU", "GSM8K", "HumanEval", "MBPP", "MMMU", "BBH", "IFEval", "SimpleQA"] * 3
    scores = [
        f"Our LLM solves {at + 40}.5% of {name} at temperature 0.2."
        for at, name in enumerate(names)
    ]
    setup = f"All evaluations use top-p 0.95, {'and so on, ' * 60}to the end."
    give("post.md", "\n\n".join([*scores, setup]))
    stated = page.locator("[data-part=stated]")
    expect(stated.get_by_role("button", name="Reject Sampling: temperature")).to_have_count(1)
    expect(stated).to_contain_text("The same in 26 more places")
    expect(stated).not_to_contain_text("to the end")
    press(stated, "Show all")
    expect(stated).to_contain_text(setup)

    page.get_by_role("link", name="What to add").press("Enter")
    gaps = page.locator("[data-part=gaps]")
    expect(gaps.get_by_role("heading", name="What to add")).to_be_focused()
    expect(gaps.locator(".wk-copy").first).to_contain_text("these 9 benchmarks")
    press(gaps, "Copy sentence")
    expect(gaps.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert all(name in copied for name in names)


def test_a_download_waits_for_the_correction_before_it(page, give):
    give("paper.md", PAPER)
    names = ("Reject Sampling: temperature 0.2", "Report (JSON)")
    buttons = [page.get_by_role("button", name=name).element_handle() for name in names]
    with page.expect_download() as started:
        page.evaluate("(buttons) => buttons.forEach((each) => each.click())", buttons)
    settled(page)
    claims = json.loads(started.value.path().read_bytes())["claims"]
    assert [each["facts"].get("temperature") for each in claims] == [None, None]
    expect(page.locator("#doc-status")).to_contain_text("Rejected")


def test_corrections_are_not_lost_to_documents_that_follow(page, give):
    give("paper.md", PAPER)
    press(page, "Reject Sampling: temperature 0.2")
    settled(page)
    for name in ("second.md", "third.md"):
        give(name, "GPT-5 scores 61.5% on MBPP.")
    expect(page.locator("#doc-status")).to_have_text("third.md: Undo returns to paper.md.")
    press(page, "Undo")
    settled(page)
    assert "temperature" not in facts(page)["42.0%"]


def test_a_site_without_the_runtime_gives_the_command(bare_base, open_page):
    page = open_page()
    page.goto(f"{bare_base}audit/")
    notice = page.locator("#doc-without")
    expect(notice).to_contain_text("whichk audit")
    expect(notice.get_by_role("link")).to_have_attribute("href", re.compile("authors/"))
    expect(page.get_by_label("Choose files")).to_have_count(0)
    page.close()
