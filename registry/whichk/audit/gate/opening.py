"""The document that a reading is about: one file, or every manuscript in a folder."""

import re
from pathlib import Path

from whichk.audit.readers import LATEX, SUFFIXES, Parsed, read
from whichk.audit.readers.files import Folder

_NOT_RESULTS = re.compile(r"\.|licen[cs]e|notice|requirements", re.IGNORECASE)


def is_document(path: Path) -> bool:
    """Whether a file's name is that of a document."""
    return any(path.suffix.lower() in each for each in SUFFIXES)


def open_document(path: Path) -> Parsed:
    """Read a file, a LaTeX project, or all the documents at the top of a folder as one."""
    names = Folder(path).names() if path.is_dir() else []
    found = [
        n for n in names if "/" not in n and is_document(Path(n)) and not _NOT_RESULTS.match(n)
    ]
    is_a_project = any(name.lower().endswith(LATEX) for name in names)
    return read(path, () if is_a_project or len(found) < 2 else found)
