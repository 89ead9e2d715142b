"""Python for the browser: Pyodide, the libraries that whichk imports, and whichk itself.

`whichk runtime` fetches the first two into the user's cache. A build only copies them.
"""

import io
import json
import os
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

import whichk
from whichk.registry.layout import CATALOGUE_FILE
from whichk.site.contents import Contents, Site

PYODIDE = "pyodide@314.0.7"
PYODIDE_SHA256 = "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
LIBRARIES = Path(__file__).with_name("libraries.txt")
INDEX = "libraries.json"
"""The archive that holds each module. It is written last, so it marks a whole runtime."""

_ADDRESS = "assets/runtime"
_LARGE = 1_000_000
"""A file of more bytes is compiled code, which LZMA makes a quarter smaller than Deflate does."""


def folder() -> Path:
    """Where the runtime of these pinned versions is kept."""
    pins = sha256(f"{PYODIDE_SHA256}{LIBRARIES.read_text('utf-8')}".encode()).hexdigest()[:12]
    return Path(os.environ.get("WHICHK_CACHE") or user_cache_path("whichk"), f"runtime-{pins}")


def is_fetched() -> bool:
    """Whether a build will have the runtime."""
    return (folder() / INDEX).is_file()


def contents(site: Site) -> Contents:
    """The runtime's files, and a script that tells the pages whether they are there."""
    present = site.settings.runtime
    yield "assets/tools/runtime.js", lambda: f"export const hasPython = {json.dumps(present)};\n"
    if present:
        yield f"{_ADDRESS}/whichk.zip", partial(_ourselves, site.registry.root)
        for file in sorted(folder().glob("[!.]*")):
            yield f"{_ADDRESS}/{file.name}", file.read_bytes


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """An archive with no dates, so that the same files give the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in sorted(files):
            method = zipfile.ZIP_LZMA if len(content) > _LARGE else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return packed.getvalue()


def _ourselves(root: Path) -> bytes:
    def files() -> Iterator[tuple[str, bytes]]:
        for part in map(Path, whichk.__path__):
            for file in part.rglob("*.*"):
                name = file.relative_to(part.parent)
                if name.parts[1] != "site" and file.suffix != ".pyc":
                    yield name.as_posix(), file.read_bytes()
        if (additions := root / CATALOGUE_FILE).is_file():
            yield "whichk/browser/catalogue.yaml", additions.read_bytes()

    return zipped(dict(files()).items())
