"""From a path to a document. The format is told from the content first and the name second."""

import gzip
import posixpath
import re
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from whichk.audit.document import Document, SourceText, number_paragraphs, rows_of
from whichk.audit.readers.docx import BODY, read_docx
from whichk.audit.readers.files import Bundle, Files, Folder, inflated, unpacking
from whichk.audit.readers.html import read_html
from whichk.audit.readers.latex import is_subfile, read_latex
from whichk.audit.readers.limits import MAX_MARKUP_BYTES, MAX_PACKED_BYTES, MAX_TEXT_BYTES
from whichk.audit.readers.plain import read_plain
from whichk.audit.readers.text import text_of
from whichk.schema.limits import read_bounded, too_large
from whichk.schema.problems import Problem, WhichkError

_FORMATS = "give LaTeX, PDF, Markdown, HTML, DOCX, plain text, a source archive or a claim file"
_MARKDOWN = (".md", ".markdown", ".mdx", ".qmd", ".rmd")
LATEX = (".tex", ".ltx")
_PACKED = (".pdf", ".docx")
_HTML = (".html", ".htm")
SUFFIXES = (LATEX, _PACKED, _MARKDOWN, _HTML, (".txt",))
"""Those of each kind of manuscript, in the order in which one is looked for among many files."""

_NOT_PROSE = (".json", ".jsonl", ".csv", ".tsv", ".ipynb", ".rtf", ".py", ".bib")
_BODY = re.compile(r"^[^%\n]*?\\begin ?\{document\}", re.MULTILINE)
_PAGE = re.compile(r"\s*+<(!doctype html|html)", re.IGNORECASE)


class Parsed(NamedTuple):
    """A document, and the parts of it that could not be read."""

    document: Document
    warnings: tuple[Problem, ...] = ()


def read(path: Path, members: Sequence[str] = ()) -> Parsed:
    """Read a file, an archive, a folder's main manuscript, or some `members` of a folder as one."""
    parts = [_at(path / name) for name in members] or [_at(path)]
    document = [block for part in parts for block in part.document]
    if not any(passage for block in document for row in rows_of(block) for passage in row):
        raise WhichkError("there is no text in this", "check that it is the right file", path)
    return Parsed(number_paragraphs(document), tuple(w for part in parts for w in part.warnings))


def _at(path: Path) -> Parsed:
    if path.is_dir():
        return _main_file(Folder(path), str(path))
    if path.stat().st_size > MAX_PACKED_BYTES:
        raise too_large(path, MAX_PACKED_BYTES)  # unread, since a phone has not the memory
    with path.open("rb") as stream:
        data = read_bounded(stream, path, MAX_PACKED_BYTES)
    return _unpacked(data, Folder(path.parent), path.name)


def _unpacked(data: bytes, files: Files, name: str) -> Parsed:
    file = files.shown(name)
    with unpacking(file):
        if data.startswith(b"\x1f\x8b"):  # arXiv sends a paper of one file without a tar around it
            data = inflated(gzip.GzipFile(fileobj=BytesIO(data)), len(data), file)  # type: ignore[arg-type]
        if data.startswith(b"PK\x03\x04") and BODY in ZipFile(BytesIO(data)).namelist():
            return Parsed(read_docx(data, file))
    if data.startswith(b"PK\x03\x04") or data[257:262] == b"ustar":
        return _main_file(Bundle(data, file), file)
    return _single(data, files, name)


def _single(data: bytes, files: Files, name: str) -> Parsed:
    file, suffix = files.shown(name), posixpath.splitext(name)[1].lower()
    if data.lstrip()[:5] == b"%PDF-" or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from whichk.audit.readers.pdf import read_pdf

        return Parsed(read_pdf(data, file))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "this is an encrypted Word file, or one in the old .doc format"
        raise WhichkError(cause, "save it as .docx without a password", file)
    if suffix in _PACKED:
        cause = f"this is not a {suffix[1:].upper()} file, despite its name"
        raise WhichkError(cause, "export or download it again", file)
    marked_up = suffix in (*_MARKDOWN, *_HTML, ".xhtml")
    text = text_of(data, file, MAX_MARKUP_BYTES if marked_up else MAX_TEXT_BYTES)
    if "\0" in text[:4096]:
        raise WhichkError(
            "this is not a manuscript: it has NUL bytes, so is not text", _FORMATS, file
        )
    if suffix in _NOT_PROSE:
        raise WhichkError("this is not a manuscript in a format that whichk reads", _FORMATS, file)
    source = SourceText(file, text)
    if suffix in _MARKDOWN or name.upper() == "README":
        from whichk.audit.readers.markdown import read_markdown

        return Parsed(read_markdown(source))
    if marked_up or _PAGE.match(text):
        return Parsed(read_html(source))
    if suffix in LATEX or _BODY.search(text):
        return Parsed(*read_latex(source, files, name))
    return Parsed(read_plain(source))


def _main_file(files: Files, where: str) -> Parsed:
    """Read the one manuscript among many files: the LaTeX root, or else the only candidate."""
    names = [name for name in files.names() if not posixpath.basename(name).startswith(".")]
    for suffixes in SUFFIXES:
        found = [name for name in names if name.lower().endswith(suffixes)]
        if suffixes is LATEX:
            found = [name for name in found if _is_root(files, name)] or found[: len(found) == 1]
        elif suffixes is _PACKED:
            found = [name for name in found if "/" not in name]  # deeper ones are figures
        if found:
            name = _chosen(files, found, where)
            if (data := files.read(name)) is not None:
                return (_unpacked if suffixes is _PACKED else _single)(data, files, name)
    raise WhichkError("this holds no manuscript", _FORMATS, where)


def _is_root(files: Files, name: str) -> bool:
    text = text_of(files.read(name) or b"", files.shown(name))
    return bool(_BODY.search(text)) and not is_subfile(text)


def _chosen(files: Files, names: list[str], where: str) -> str:
    top = min(name.count("/") for name in names)
    names = [name for name in names if name.count("/") == top]
    usual = [
        name for name in names if re.search(r"(^|/)(main|ms|paper|readme|index)\.", name, re.I)
    ]
    if len(names) == 1 or len(usual) == 1:
        return (usual or names)[0]
    if names[0].endswith(".tex"):  # a venue's template or a cover letter often lies beside it
        sizes = {name: _extent(files, name) for name in names}
        first, second, *_ = sorted(names, key=sizes.__getitem__, reverse=True)
        if sizes[first] > 2 * sizes[second]:
            return first
    cause = f"this holds several manuscripts: {', '.join(names[:5])}"
    raise WhichkError(cause, "name the file to audit, unpacking the archive if it is one", where)


def _extent(files: Files, name: str) -> int:
    data = files.read(name) or b""
    return len(data) + 5_000 * len(re.findall(rb"^\\(input|include)\b", data, re.MULTILINE))
