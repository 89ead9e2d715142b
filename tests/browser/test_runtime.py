"""Python in the page when it cannot be loaded, and when the visitor will not wait for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import settled
from tests.browser_api.test_documents import PAPER


@pytest.fixture
def page(with_python, open_page):
    page = open_page()
    page.goto("audit/", wait_until="networkidle")
    yield page
    page.close()


def give(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Choose files").set_input_files(file)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_file_that_fails_to_load_is_named_and_can_be_tried_again(page, faults):
    missing, cut = {"status": 404}, {"content_type": "application/wasm", "body": b"\0asm"}
    for file, answer, said in (
        ("pyodide.asm.wasm", missing, "pyodide.asm.wasm could not be loaded"),
        ("pyodide.asm.wasm", cut, "WebAssembly"),
        ("python_stdlib.zip", missing, "python_stdlib.zip could not be loaded"),
        ("pydantic.zip", missing, "pydantic.zip could not be loaded"),
    ):
        page.context.route(f"**/{file}", lambda route, _, answer=answer: route.fulfill(**answer))
        give(page, "paper.md", PAPER)
        settled(page)
        expect(page.locator("#doc-fault")).to_contain_text(said)
        page.context.unroute(f"**/{file}")
    button(page, "Try again").press("Enter")
    settled(page)
    expect(page.locator("#doc-report h2")).to_contain_text("of 2 results")
    expect(page.locator("#doc-report")).to_be_focused()
    expect(page.locator("#doc-fault")).to_be_empty()
    faults[:] = [each for each in faults if each.startswith(("request", "dialog"))]


def test_the_start_shows_progress_and_can_be_stopped(page):
    give(page, "paper.md", PAPER)
    expect(page.locator("#doc-status")).to_contain_text("Loading")
    with page.workers[0].expect_event("close"):
        button(page, "Stop").press("Enter")
    expect(button(page, "Try again")).to_be_focused()


def test_a_run_can_be_stopped_and_leaves_no_figures_for_other_choices(page):
    rows = (
        f"s{system},t{task},{trial},{int((system * task + trial) % 7 < 3)}\n"
        for system in range(10)
        for task in range(100)
        for trial in range(2)
    )
    give(page, "all.csv", "system,task,trial,passed\n" + "".join(rows))
    settled(page)
    tiers = page.get_by_role("heading", name="Tiers", exact=True)
    expect(tiers).to_be_visible()
    page.get_by_text("Options:").press("Enter")
    page.fill("#outcomes-k", "2")
    with page.workers[0].expect_event("close"):
        # In one turn of the page, so that the run cannot end first on any machine.
        page.evaluate("""() => {
          document.querySelector("#outcomes-k").form.requestSubmit();
          document.querySelector("#doc-stop:not([hidden])").click();
        }""")
    expect(page.locator("#doc-fault")).to_have_text("Stopped.")
    expect(tiers).to_be_hidden()
    button(page, "Try again").press("Enter")
    settled(page)
    expect(tiers).to_be_visible()
    expect(page.locator("[data-section=stats]")).to_contain_text("pass@2")
