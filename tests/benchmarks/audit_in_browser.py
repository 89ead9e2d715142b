"""How long the audit page takes over a PDF beside the command, and what a first visit loads.

    python -m tests.benchmarks.audit_in_browser [PDF ...]

The PDFs' pages are joined into one of 20 pages. Once the runtime has started, the page should take
at most 5 times as long as the command, and it should have loaded at most 12 MB gzipped. Times are
wall-clock medians of alternating runs, from choosing the file until the report is drawn.
"""

import gzip
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.audit_speed import joined, named_papers
from tests.browser import harness
from whichk.audit import audit
from whichk.site import runtime

PAGES = 20
RUNS = 5
WHICHK = (sys.executable, "-m", "whichk.cli")


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def command(*arguments):
    subprocess.run([*WHICHK, *arguments], check=True, capture_output=True)


def in_page(page, path):
    page.set_input_files("#doc-files", path)
    page.wait_for_selector("#doc-report[aria-busy=false] h2", timeout=300_000)


def main():
    if not (chromium := harness.find_browser()) or not runtime.is_fetched():
        sys.exit('this needs chromium, and the runtime that "whichk runtime" fetches')
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = joined(named_papers(), folder / "joined.pdf", PAGES)
        command("init", folder / "registry")
        site = harness.build(folder / "registry", folder / "served")
        with harness.served(folder / "served") as base, harness.launched(chromium) as browser:
            page, fetched = browser.new_page(), set()
            page.context.on("request", lambda request: fetched.add(request.url.removeprefix(base)))
            page.goto(f"{base}audit/")
            first = seconds(in_page, page, path)
            ways = ((in_page, page, path), (command, "audit", path), (audit, path))
            runs = [[seconds(*way) for way in ways] for _ in range(RUNS)]
        files = (
            site / each / "index.html" if each.endswith("/") else site / each for each in fetched
        )
        sizes = {str(file): len(gzip.compress(file.read_bytes(), 6)) / 1e6 for file in files}
    warm, whole, bare = map(median, zip(*runs, strict=True))
    pdfium = sum(size for file, size in sizes.items() if file.endswith("pypdfium2.zip"))
    print(f"first visit: {first:.1f} s, {sum(sizes.values()):.2f} MB gzipped, PDFium {pdfium:.2f}")
    print(f"{PAGES} pages: page {warm:.2f} s, command {whole:.2f} s: {warm / whole:.1f} times")
    print(f"the command without its start-up: {bare:.2f} s: {warm / bare:.1f} times")


if __name__ == "__main__":
    main()
