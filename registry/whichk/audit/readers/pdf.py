"""PDF, through PDFium, which gives each page's text in the order in which it was typeset."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from whichk.audit.document import Document, Line, SourceText
from whichk.audit.readers.limits import MAX_PAGES, MAX_TEXT_BYTES
from whichk.audit.readers.lines import compose, lines_of, without_furniture
from whichk.schema.limits import too_large
from whichk.schema.problems import WhichkError

_LETTERS_PER_PAGE = 20
_SOFT_HYPHEN = re.compile("[\ufffe\x02]")
_WORD = re.compile(r"[^\W\d_]{3}")
_SOURCE = "audit its LaTeX, Word or Markdown source"


def read_pdf(data: bytes, file: str) -> Document:
    """The text of a PDF. One that has none is refused, since silence would be a false finding."""
    texts = page_texts(data, file)
    legible = sum(len(_WORD.findall(text, 0, 1000)) * 3 >= _LETTERS_PER_PAGE for text in texts)
    if legible * 4 < len(texts) or not legible:
        raise WhichkError(
            "this PDF has no text to read: its pages are scanned images or drawings",
            f"{_SOURCE}, or add a text layer with an OCR program",
            file,
        )
    compounds = {_around(text, m.start()) for text in texts for m in re.finditer("-", text)}
    with pdfium.PdfDocument(data) as pdf:
        pages: list[list[Line]] = [
            lines_of(_TypesetPage(file, _unbroken(text, compounds), page, False, pdf))
            for page, text in enumerate(texts, 1)
        ]
        return compose([line for page in without_furniture(pages) for line in page])


@dataclass(eq=False)
class _TypesetPage(SourceText):
    """A page that can tell where its characters stand, for as long as its PDF is open."""

    pdf: Any = None

    def __post_init__(self) -> None:
        self._measured: dict[int, tuple[float, float]] = {}

    def edges(self, offset: int) -> tuple[float, float]:
        if offset not in self._measured:
            self._measured[offset] = self._measure(offset)
        return self._measured[offset]

    def _measure(self, offset: int) -> tuple[float, float]:
        page, indices = self._characters
        index = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(page, indices[offset])
        try:
            left, _, right, _ = page.get_charbox(index, loose=True)
        except pdfium.PdfiumError:
            return 0, 0
        return left, right

    @cached_property
    def _characters(self) -> tuple[Any, list[int]]:
        """The page, and where each of our characters is in its text, in UTF-16 units."""
        page = self.pdf[(self.page or 1) - 1].get_textpage()
        indices, at = list[int](), 0
        for char in page.get_text_range():
            kept = self.text[len(indices) : len(indices) + 1]
            if char == kept or (kept == "-" and _SOFT_HYPHEN.match(char)):
                indices.append(at)
            at += 1 + (char > "\uffff")
        return page, indices + [at] * (len(self.text) - len(indices))


def page_texts(data: bytes, file: str) -> list[str]:
    """The text of each page."""
    texts, size = [], 0
    try:
        with pdfium.PdfDocument(data) as pdf:
            if len(pdf) > MAX_PAGES:
                cause = f"this PDF has more than {MAX_PAGES:,} pages"
                raise WhichkError(cause, "audit the part that reports results", file)
            for page in pdf:
                texts.append(page.get_textpage().get_text_range().replace("\r", ""))
                page.close()
                if (size := size + len(texts[-1])) > MAX_TEXT_BYTES:
                    raise too_large(file, MAX_TEXT_BYTES)
    except pdfium.PdfiumError as error:
        if re.search("password|security", str(error), re.IGNORECASE):
            fix = f"save a copy without the password, or {_SOURCE}"
            raise WhichkError("this PDF is encrypted", fix, file) from None
        raise WhichkError("this PDF is damaged", f"export it again, or {_SOURCE}", file) from None
    return texts


def _unbroken(text: str, compounds: set[str]) -> str:
    """Mend words that were broken over two lines, keeping the hyphen of a compound."""

    def mended(hyphen: re.Match[str]) -> str:
        at = hyphen.start()
        inside_word = text[at - 1 : at].isalpha() and text[at + 1 : at + 2].islower()
        return "" if inside_word and _around(text, at) not in compounds else "-"

    return _SOFT_HYPHEN.sub(mended, text)


def _around(text: str, at: int) -> str:
    return f"{text[max(at - 3, 0) : at]}-{text[at + 1 : at + 4]}"
