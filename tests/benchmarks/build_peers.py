"""The same claim pages as ready Markdown, for Hugo and for plain MkDocs Material."""

import json
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

_BEFORE = {"h1": "\n\n# ", "h2": "\n\n## ", "h3": "\n\n### ", "li": "\n- ", "b": "**", "a": "["}
_BEFORE |= dict.fromkeys(("p", "dt", "dd", "ul", "ol", "summary", "figcaption"), "\n\n")


class _Markdown(HTMLParser):
    """Keeps a page's text, headings, lists, tables and links. Charts are lost."""

    def __init__(self):
        super().__init__()
        self.parts, self._href, self._in_row = [], "", False

    def handle_starttag(self, tag, attrs):
        if tag == "a":
            self._href = re.sub(r"^(\.\./)+", "/", dict(attrs)["href"])
        if tag == "table":
            self.parts.append("\n\n| | | |\n| --- | --- | --- |")
        elif tag == "tr":
            self.parts.append("\n| ")
            self._in_row = True
        elif not self._in_row or tag in ("a", "b"):
            self.parts.append(_BEFORE.get(tag, ""))

    def handle_endtag(self, tag):
        after = {"a": f"]({self._href})", "b": "**", "td": " | ", "th": " | ", "table": "\n\n"}
        self.parts.append(after.get(tag, ""))
        self._in_row &= tag != "tr"

    def handle_data(self, data):
        self.parts.append(data.replace("\n", " "))


def prepare(site, folder):
    """Set both peers up from a built site. Returns the command for each, to run in `folder`."""
    (folder / "content").mkdir(parents=True)
    (folder / "layouts").mkdir()
    for page in sorted(badge.with_name("index.html") for badge in site.glob("claims/*/badge.svg")):
        top, body, bottom = re.fullmatch(
            r'(.*id="content"[^>]*>)(.*)(</div>.*?</main>.*)', page.read_text("utf-8"), re.S
        ).groups()
        reader = _Markdown()
        reader.feed(body)
        text = f"---\ntitle: {json.dumps(page.parent.name)}\n---\n{''.join(reader.parts)}\n"
        (folder / "content" / f"{page.parent.name}.md").write_text(text, "utf-8")
    frame = re.sub("<title>.*?</title>", "<title>{{ .Title }}</title>", top)
    (folder / "layouts" / "single.html").write_text(f"{frame}{{{{ .Content }}}}{bottom}", "utf-8")
    (folder / "layouts" / "list.html").write_text(f"{frame}{bottom}", "utf-8")
    (folder / "hugo.toml").write_text('baseURL = "https://example.org/"\ntitle = "Claims"\n')
    (folder / "content" / "about.md").write_text("# About\n")
    (folder / "mkdocs.yml").write_text(
        "site_name: Claims\ndocs_dir: content\nsite_dir: material\ntheme: material\n"
        "nav: [about.md]\n"
    )
    return {
        "Hugo": [Path(sys.executable).with_name("hugo"), "--quiet"],
        "Material": [sys.executable, "-m", "mkdocs", "build", "--quiet"],
    }
