"""The document that a reading is about: one file, or every manuscript in a folder."""

import re
from pathlib import Path

from whichk.audit.document import number_paragraphs
from whichk.audit.readers import Parsed, read
from whichk.audit.readers.files import Folder
from whichk.schema.problems import WhichkError

_SUFFIXES = (".md", ".markdown", ".mdx", ".qmd", ".rmd", ".pdf", ".docx", ".html", ".htm", ".txt")
_NOT_RESULTS = re.compile(r"\.|licen[cs]e|notice|requirements", re.IGNORECASE)


def is_document(path: Path) -> bool:
    """Whether a file's name is that of a document."""
    return path.suffix.lower() in (*_SUFFIXES, ".tex", ".ltx")


def open_document(path: Path) -> Parsed:
    """Read a file, a LaTeX project, or all the documents at the top of a folder as one."""
    names = Folder(path).names() if path.is_dir() else []
    found = [n for n in names if "/" not in n and n.lower().endswith(_SUFFIXES)]
    found = [name for name in found if not _NOT_RESULTS.match(name)]
    if len(found) < 2 or any(name.endswith(".tex") for name in names):
        parts = [read(path)]
    else:
        parts = [read(path / name) for name in found]
    if not any(part.document for part in parts):
        raise WhichkError("there is no text in this", "check that it is the right file", path)
    warnings = tuple(warning for part in parts for warning in part.warnings)
    return Parsed(number_paragraphs([block for part in parts for block in part.document]), warnings)
