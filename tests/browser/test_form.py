import json
import random

from playwright.sync_api import expect

from tests.browser.sample import MARKUP
from whichk.schema import load_claim
from whichk.schema.rubric import RUBRIC, score
from whichk.site.tools.form import specification

ITEMS = "result.disclosure"
TYPED = [
    *("1", "4", "007", "1,000", "0", "-3", "0.6", "0,95", ".5", "1.10", "1e5", "1234e56", "9" * 20),
    *("2+", "4–64", "64-4", "8-8", "٣", "²", "NaN", "Infinity", "no", "null", "~", "true", "yes"),
    *(
        "all",
        "ALL",
        "none",
        "None",
        "provider-default",
        "undisclosed",
        "Undisclosed",
        "undisclósed",
    ),
    *(
        "unknown",
        "N/A",
        "not stated",
        "unspecıfıed",
        "?",
        "___",
        "🙂",
        "τ",
        "模型",
        "a, b",
        "a, ?",
        ",",
    ),
    *("latest", "HEAD", "image:latest", ">=2", "2.x", "٢+", "v2.1", "constructor", "__proto__"),
    *("none", "No version", "unversioned", "none (2026)", "deadbeef", "no release, 1a2b3c4"),
    *("a: b", "# c", "- d", "&e", "*f", "!g", "|", "'h", '"i', "j\\", "{k", "[l", "---", MARKUP),
    *(
        "m\nn",
        "\to",
        "p\x00",
        "q\x7f",
        "\x85",
        "r\u2028s",
        "\ufefft",
        "u\uffff",
        "v\ud800",
        "\x1cw",
    ),
]
FIGURES = ["42.0%", "<25%", "~ 70 %", "344/489", "1,024 / 2,294", "100%", "42,5%"]
NOT_FIGURES = ["42", "0.42", "170%", "100.00000000000000000001%", "5/4", "0/0", "undisclosed"]


def field(page, path):
    return page.locator(f'[name="{path}"]')


def answers(spec, chance):
    given = {f"silent.{item.name}": "on" for item in RUBRIC if chance.random() < 0.3}
    for path, accepts in spec["fields"].items():
        if chance.random() < 0.5:
            given[path] = chance.choice(chance.choice([accepts["words"] or TYPED, TYPED]))
    return given | {"result.benchmark": "a bench", "result.value": chance.choice(FIGURES)}


def test_whatever_is_typed_the_file_is_valid_and_scores_as_shown(run):
    spec, chance = specification(), random.Random(1)
    each_everywhere = [
        dict.fromkeys(spec["fields"], text) | {"result.value": "1%"} for text in TYPED
    ]
    forms = [*each_everywhere, *(answers(spec, chance) for _ in range(300))]
    drafts = run("draft.draft", [[form] for form in forms], spec)
    claims = [each["claim"] for each in drafts if not each["lacking"]]
    files = run("draft.yaml", [[claim] for claim in claims])
    shown = run("checklist.score", [[claim["result"]["disclosure"]] for claim in claims], spec)
    for file, got in zip(files, shown, strict=True):
        exact = score(load_claim(file).result.disclosure)
        assert got == {
            "facts": exact.facts,
            "items": exact.items,
            "completeness": exact.completeness,
        }
    assert len({got["completeness"] for got in shown}) >= 9


def test_only_figures_are_taken_for_the_value(run):
    forms = [{"result.benchmark": "b", "result.value": text} for text in FIGURES + NOT_FIGURES]
    drafts = run("draft.draft", [[form] for form in forms], specification())
    taken = [each["claim"]["result"]["value"] for each in drafts if not each["lacking"]]
    assert taken == FIGURES


def test_an_author_audits_a_score_and_an_editor_files_it(open_page, whichk, tmp_path):
    page = open_page()
    page.goto("")
    page.get_by_role("link", name="Self-audit").first.click()
    expect(page.locator("#advice li")).to_have_count(12)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    field(page, f"{ITEMS}.k.metric").select_option("pass^k")
    for path, text in {
        "result.benchmark": "τ-bench",
        "result.value": "42.0%",
        "result.models": "first: model, no",
        f"{ITEMS}.k.k": "4",
        f"{ITEMS}.n.count": "several",
        f"{ITEMS}.scaffold.name": "loop #2",
        f"{ITEMS}.scaffold.version": "latest",
        f"{ITEMS}.sampling.temperature": "0,6",
        "source.title": "Our report",
    }.items():
        field(page, path).fill(text)
    page.keyboard.press("Enter")
    field(page, "silent.evaluator").check()
    expect(page.locator("#score")).to_have_text("42")
    expect(page.locator("#advice")).to_contain_text("“latest” does not pin it down")
    expect(page.locator("#left-out")).to_contain_text("1 answer cannot be read")
    page.get_by_role("link", name="Which release or commit of the scaffold").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("1.10")
    expect(page.locator("#score")).to_have_text("50")
    with page.expect_download() as download:
        page.click("#download")
    assert [url for url in requests if not url.startswith("blob:") and url[-4:] != ".svg"] == []

    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    result = load_claim(file.read_text("utf-8")).result
    assert (result.models, result.disclosure.scaffold.version) == (("first: model", "no"), "1.10")
    whichk("init", root := tmp_path / "registry")
    filed = whichk(
        "new", "--from", file, "--author", "an-editor", "--root", root, "--format", "json"
    )
    summary = json.loads(filed.stdout)
    assert summary["completeness"] == 50
    assert (summary["items"]["n"], summary["items"]["evaluator"]) == ("unchecked", "undisclosed")
    assert whichk("check", "--root", root).exit_code == 0


def test_without_a_benchmark_and_a_figure_it_asks_for_them(open_page, faults):
    page = open_page()
    page.goto("audit/")
    page.on("download", lambda _: faults.append("it gave a file that check would refuse"))
    field(page, "result.value").fill("42")
    page.click("#download")
    expect(field(page, "result.benchmark")).to_be_focused()
    expect(page.locator(".tool-fault:visible")).to_contain_text(["needs this", "with its unit"])
