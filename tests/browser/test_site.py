"""Every kind of page: accessible, linked, fit for a phone, and safe from a claim's text."""

import json
import re
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.harness import SUB_PATH
from tests.browser.sample import MARKUP

# An address, and something that shows once its script has done its work.
KINDS = {
    "": "h1",
    "claims/?benchmark=desk/refunds&outcomes=agrees&outcomes=none": "#rows a",
    "claims/?q=unheard": "#request",
    "claims/?q=heron-30b+99%25+on+swe-bench+blah&sort=score": "#request",
    "claims/only/maker/": "h1",
    "claims/page/2/": "h1",
    "claims/everything/": "h1",
    "claims/disagrees/": "h1",
    "claims/withdrawn/": "h1",
    "claims/finding/": "h1",
    "benchmarks/": "h1",
    "benchmarks/desk/": "h1",
    "benchmarks/swe-bench/": "h1",
    "benchmarks/swe-bench/all/page/2/": "h1",
    "models/": "h1",
    "models/gpt-4o/": "h1",
    "claims/heron/": "h1",
    "labs/": "h1",
    "labs/heron-labs/": "h1",
    "dossiers/": "h1",
    "dossiers/sample/": "h1",
    "compare/?a=example&b=agrees": "#items tr",
    "calculator/?rate=170": ".tool-chart svg",
    "gap/?a=78&b=71&tasks=115": "#answer",
    "audit/": "#form-advice li",
    "improve/?claim=everything": "#form-claim a",
    "review/": "h1",
    "data/": "h1",
    "corrections/": "h1",
    "editors/": "h1",
    "reference/checklist/": "h1",
}

# The rules that colours or width can change the verdict of.
BY_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]


def visit(page, address):
    page.goto(address)
    expect(page.locator(KINDS[address]).first).to_be_visible()


def violations(page, only=None):
    options = {"resultTypes": ["violations"]} | ({"runOnly": only} if only else {})
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [f"{each['id']}: {each['nodes'][0]['html'][:150]}" for each in serious]


def assert_accessible(page):
    page.evaluate(AXE_SCRIPT)
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 375, "height": 700})
    page.wait_for_function("document.getAnimations().length === 0")
    assert violations(page, BY_LOOK) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize("address", KINDS)
def test_accessible_in_light_and_in_dark_and_on_a_phone(page, address):
    visit(page, address)
    assert_accessible(page)


def test_open_suggestions_are_accessible(page):
    page.goto("compare/")
    page.evaluate(AXE_SCRIPT)
    page.fill(".wk-search input", "swe")
    expect(page.get_by_role("option").first).to_be_visible()
    page.keyboard.press("ArrowUp")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function("document.getAnimations().length === 0")
        assert violations(page) == []


CRAWL = """async (base) => {
  const pages = new Map();
  const broken = new Set();
  const anchors = [];
  async function read(address, from) {
    const response = await fetch(address);
    if (!response.ok) return void broken.add(`${from} -> ${address}`);
    if (!response.headers.get("content-type").includes("html")) return;
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }
  pages.set(base, read(base, ""));
  const planted = new Set();
  for (const [from, loading] of pages) {
    const page = await loading;
    if (page?.querySelector("[data-planted], [onerror], [src$='x.png']")) planted.add(from);
    for (const node of page?.querySelectorAll("[href], [src], [action]") ?? []) {
      const given = ["href", "src", "action"].map((name) => node.getAttribute(name));
      const url = new URL(given.find((each) => each !== null), from);
      const address = url.origin + url.pathname;
      if (!["http:", "https:", "mailto:"].includes(url.protocol)) planted.add(from);
      else if (address.startsWith(base)) {
        if (!pages.has(address)) pages.set(address, read(address, from));
        if (url.hash) anchors.push([from, address, decodeURIComponent(url.hash.slice(1))]);
      } else if (node.localName !== "a" || url.origin === location.origin) {
        broken.add(`${from} -> ${url}`);
      }
    }
  }
  for (const [from, address, id] of anchors) {
    if (!(await pages.get(address))?.getElementById(id)) broken.add(`${from} -> ${address}#${id}`);
  }
  return { reached: [...pages.keys()], broken: [...broken], planted: [...planted] };
}"""


def test_every_page_is_reached_no_link_is_broken_and_no_claim_adds_markup(page, base, published):
    page.goto("")
    found = page.evaluate(CRAWL, base)
    site = published / SUB_PATH
    pages = {path.relative_to(site).as_posix() for path in site.rglob("index.html")}
    assert found["broken"] == []
    assert found["planted"] == []
    reached = {f"{address.removeprefix(base)}index.html" for address in found["reached"]}
    # A full list is linked to only where its benchmark's page leaves a claim out, and a
    # redirect from nowhere.
    unlinked = {path for path in pages - reached if "/all/" not in path}
    assert {path for path in unlinked if "refresh" not in (site / path).read_text()} == set()


def test_markup_shows_as_text_on_pages_and_in_the_tools(page, registry):
    subject = registry.get("marked-up-result").subject
    for address in [
        "claims/marked-up-result/",
        "claims/marked-up-finding/",
        "dossiers/marked-up/",
        f"benchmarks/{subject.benchmark.id}/",
        f"models/{subject.models[0].id}/",
        "claims/?q=zq&dossier=marked-up",
        "compare/?a=marked-up-result&b=marked-up-twin",
    ]:
        page.goto(address)
        expect(page.get_by_text(MARKUP).filter(visible=True).first).to_be_visible()
        page.fill(".wk-search input", "zq")
        expect(page.get_by_role("listbox")).to_contain_text(MARKUP)
        expect(page.locator("[data-planted], [onerror], [href^='javascript:']")).to_have_count(0)


@pytest.mark.parametrize(
    "address", ["claims/?q={0}&model={0}", "compare/?a={0}", "calculator/?k={0}"]
)
def test_markup_in_the_address_stays_text(page, address):
    page.goto(address.format(quote(MARKUP)))
    expect(page.locator("#request, .tool-fault").filter(visible=True).first).to_be_visible()
    expect(page.locator("[data-planted], [onerror]")).to_have_count(0)


def test_markup_stays_text_in_badges_feeds_and_data(published):
    site = published / SUB_PATH
    for file in [*site.glob("claims/marked-up-*/*.svg"), *site.glob("*.xml")]:
        tags = {node.tag.rpartition("}")[2] for node in ElementTree.parse(file).iter()}
        assert tags.isdisjoint({"img", "b", "script"}), file
    assert MARKUP in "".join(ElementTree.parse(site / "feed.xml").getroot().itertext())
    record = json.loads((site / "claims/marked-up-result/claim.json").read_text("utf-8"))
    assert record["statement"] == MARKUP


def tab_to(page, target):
    """Press Tab until the target has the focus. Every stop on the way must be seen."""
    expect(target).to_be_attached()
    stop = """target => {
      const node = document.activeElement;
      const seen = node.checkVisibility() && getComputedStyle(node).outlineStyle !== "none";
      return [node === target, seen ? "" : node.outerHTML.slice(0, 150)];
    }"""
    handle = target.element_handle()
    for _ in range(120):
        page.keyboard.press("Tab")
        reached, unseen = handle.evaluate(stop)
        assert not unseen
        if reached:
            return
    pytest.fail(f"Tab never reached {target}")


def test_a_reader_gets_from_home_to_a_comparison_by_keyboard(page):
    page.goto("")
    tab_to(page, page.locator(".wk-big-search input"))
    page.keyboard.type("gpt-4o\n")
    expect(page.locator("#found")).to_contain_text("5 of")
    tab_to(page, close := page.get_by_role("checkbox", name="Outcomes are close"))
    page.keyboard.press("Space")
    expect(close).to_be_focused()
    tab_to(page, page.get_by_role("link", name="Agent close"))
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("50.15%")
    tab_to(page, page.locator("#content a[href$='compare/?a=close']"))
    page.keyboard.press("Enter")
    expect(page.locator("#card-a")).to_contain_text("50.15%")
    tab_to(page, page.locator("#pick-b"))
    page.keyboard.type("also agrees")
    expect(page.get_by_role("option")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_contain_text("B is 5.85 points higher")


def test_a_reader_on_a_phone_opens_the_filters(open_page):
    page = open_page(viewport={"width": 375, "height": 700}, has_touch=True)
    page.goto("claims/")
    page.get_by_role("button", name="Filters").tap()
    page.get_by_role("checkbox", name="Outcomes disagree").tap()
    page.get_by_role("link", name="Agent disagrees").tap()
    expect(page.get_by_text("Differs from per-task results").first).to_be_visible()


def test_a_reader_without_javascript_pages_through_the_claims(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("claims/")
    page.get_by_role("link", name="Next", exact=True).click()
    page.locator("tr.retracted a").click()
    expect(page).to_have_url(re.compile("/claims/withdrawn/$"))


def test_an_editor_finds_the_guide_the_history_and_the_file_of_a_claim(page):
    page.goto("")
    page.locator("#content a[href$='editors/']").first.click()
    expect(page.get_by_text("whichk new").first).to_be_visible()
    page.fill(".wk-search input", "refund tasks one try")
    page.get_by_role("option").first.click()
    expect(page.get_by_text("Corrected the figure from 24.0% to 42.0%")).to_be_visible()
    edit = "https://example.org/edit/claims/sample/everything.yaml"
    expect(page.locator(f"a[href='{edit}']")).to_be_visible()
    expect(page.locator("a[href^='mailto:editors@example.org']").first).to_be_visible()
