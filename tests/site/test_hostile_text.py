"""Whatever a claim holds comes out as text."""

import re
from xml.etree import ElementTree

import pytest

from tests.records import write_registry
from tests.site.built import Document, built
from whichk.schema import yamlwriting
from whichk.site.templating import markdown

MARKUP = "~/\"'><evil onload=x>]]><!--body-->{{ 7*191 }}{% x %}&amp;{0}"
TEXT = f"{MARKUP}\x1b\x0b\u202e"
SCRIPT = "javascript:alert(1)"
PROSE = f'{TEXT} [a]({SCRIPT}) ![b](https://elsewhere.example/b.png) [c](https://a.example "~/c")'


def claim(value):
    item = {"note": TEXT, "evidence": {"source": TEXT, "at": TEXT, "quote": TEXT}}
    named = {"name": TEXT, "version": TEXT, **item}
    result = dict.fromkeys(("benchmark", "benchmark_version", "system", "variant", "logs"), TEXT)
    result |= {
        "models": [{"name": TEXT, "role": TEXT}],
        "value": value,
        "container": SCRIPT,
        "tools": [TEXT],
        "cost": {"dollars": 2, "per": "task", "note": TEXT},
        "also": [{"value": "1%", "selector": TEXT, "note": TEXT, "subset": {"name": TEXT}}],
        "disclosure": {
            "k": {"metric": "best-of-k", "k": 2, "selector": TEXT, **item},
            "scaffold": named,
            "sampling": {"other": TEXT},
            "subset": {"name": TEXT, "tasks": 4},
            "evaluator": named,
        },
        "outcomes": {"tally": {"1/2": 4}, "models": [TEXT], "reliability": {TEXT: 0.5}},
    }
    return {"detail": PROSE, "result": result, **provenance()}


def provenance():
    entry = {"at": "2026-01-01", "author": TEXT, "reason": TEXT, "url": SCRIPT}
    source = dict.fromkeys(("id", "title", "publisher", "version"), TEXT)
    return {
        "statement": TEXT,
        "sources": [
            source | {"kind": "paper", "url": SCRIPT},
            {"id": "second", "kind": "web", "url": f"https://a.example/{MARKUP}"},
        ],
        "history": [
            entry | {"to": "caveat"},
            entry | {"kind": "reply"},
            entry | {"kind": "correction", "field": TEXT, "old": TEXT, "new": TEXT},
        ],
        "origin": {"importer": TEXT, "key": TEXT},
    }


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("hostile")
    claims = {f"c{n}": claim(f"{n}0%") for n in range(1, 4)}
    for n, each in enumerate(claims.values()):
        each["result"] |= {"claimant": f"{TEXT} {n}", "run_by": "third-party"}
        texts = dict.fromkeys(("by", "title", "at", "origin", "read_from"), TEXT)
        each["quoted_by"] = [texts | {"value": "1%", "url": SCRIPT}]
    claims["finding"] = {"affects": TEXT, "detail": PROSE, **provenance()}
    folder = write_registry(root, **{id_: yamlwriting.render(data) for id_, data in claims.items()})
    dossier = dict.fromkeys(("title", "subtitle", "status", "author"), TEXT)
    dossier |= dict.fromkeys(("summary", "credit", "licence"), PROSE) | {"tags": [TEXT]}
    (folder / "dossier.yaml").write_text(yamlwriting.render(dossier), "utf-8")
    return built(root)


def test_no_page_gains_a_tag_a_handler_or_a_script_link(site):
    for file in site.rglob("*.html"):
        page = Document(file)
        assert not [tag for tag, attrs in page.tags if tag == "evil" or "onload" in attrs], file
        assert not [link for link in page.values("href") if link.startswith("javascript")], file
        assert not [source for source in page.values("src") if "//" in source], file
        assert "1337" not in page.text
        assert not re.search("[\x1b\x0b\u202e]", file.read_text("utf-8")), file


def test_the_text_is_still_there(site):
    pages = [site, site / "claims", site / "claims/c1", site / "claims/finding", site / "dossiers"]
    pages += [page for kind in ("benchmarks", "models", "labs") for page in site.glob(f"{kind}/*/")]
    for page in pages:
        assert MARKUP in Document(page).text, page
    assert any(value.startswith(MARKUP) for value in Document(site / "claims/c1").values("content"))
    assert "~/c" in Document(site / "claims/c1").values("title")


def test_the_feed_the_sitemap_and_the_badges_are_well_formed(site):
    for file in (*site.glob("*.xml"), *site.rglob("*.svg")):
        assert not ElementTree.parse(file).findall(".//{*}evil")
    assert MARKUP in ElementTree.parse(site / "feed.xml").findtext(".//{*}summary")


@pytest.mark.parametrize(
    "text",
    [
        "[a](JaVaScRiPt:x)",
        "[a](&#106;avascript:x)",
        "<javascript:x>",
        "[a](data:image/png;base64,AAAA)",
        "[a](//elsewhere.example)",
        "[a](../relative)",
        "[a][r]\n\n[r]: vbscript:x",
        '<a href="https://a.example">raw</a>',
    ],
)
def test_markdown_links_only_to_the_web_and_to_mail(text):
    assert "<a" not in markdown(text)


def test_markdown_keeps_emphasis_and_safe_links_and_adds_no_title():
    html = markdown("# Head\n*a* [b](https://a.example) <mailto:c@a.example>")
    assert html.count("<a href=") == 2
    assert html.startswith("<h3>Head</h3>\n<p><em>a</em>")
