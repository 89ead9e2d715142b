"""How long `whichk audit` takes beside extracting a PDF's text, and how its time grows.

    python -m tests.benchmarks.audit_speed [PDF ...]

The PDFs' pages are joined into one of 50 pages, which should take at most 3 times as long to audit
as to extract. Times are mean CPU times of alternating runs, after a first one for start-up.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

import pypdfium2 as pdfium

from whichk.audit import audit

PAGES = 50
SENTENCE = (
    "For evaluation we ran {} tasks of SWE-bench at temperature 0.2 and solved 41.5% (pass@1). "
)


def timed(work, path):
    start = time.process_time()
    work(path)
    return time.process_time() - start


def extract(path):
    with pdfium.PdfDocument(path) as pdf:
        return [page.get_textpage().get_text_range() for page in pdf]


def joined(papers, path, pages=PAGES):
    pdf = pdfium.PdfDocument.new()
    while len(pdf) < pages:
        for paper in map(pdfium.PdfDocument, papers):
            if room := pages - len(pdf):
                pdf.import_pages(paper, list(range(min(len(paper), room))))
    pdf.save(path)
    return path


def named_papers():
    shared = Path(__file__).parents[3] / "shared/data/papers"
    papers = [Path(name) for name in sys.argv[1:]] or sorted(shared.glob("*/*.pdf"))
    if not papers:
        sys.exit("name some PDFs to time")
    return papers


def main():
    papers = named_papers()
    with tempfile.TemporaryDirectory() as folder:
        path = joined(papers, Path(folder, "joined.pdf"))
        audit(path)
        pairs = [(timed(extract, path), timed(audit, path)) for _ in range(15)]
        text, whole = map(mean, zip(*pairs, strict=True))
        print(f"{PAGES} pages: extract {text:.2f} s, audit {whole:.2f} s: {whole / text:.1f} times")
        for suffix in ("tex", "md", "html", "txt"):
            path, times = Path(folder, f"line.{suffix}"), []
            for count in (2_500, 25_000):
                line = "".join(SENTENCE.format(10 + n) for n in range(count))
                path.write_text(line.replace("%", r"\%") if suffix == "tex" else line)
                times.append(timed(audit, path))
            size = path.stat().st_size / 1e6
            growth = times[1] / times[0]
            print(
                f"one line of {size:.1f} MB, .{suffix}: {times[1]:.1f} s, {growth:.1f} times a "
                "tenth"
            )


if __name__ == "__main__":
    main()
