"""The site under `serve`: a generated page is made when it is asked for.

So an edit costs one reading of the claim that changed, and no page can be stale.
"""

from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from threading import Lock
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from whichk.site.generator import Generator, file_of


class Preview:
    """Writes the requested file into the served folder, then lets the server send it."""

    def __init__(self, generator: Generator, folder: Path) -> None:
        self.lock = Lock()
        """Held while the site changes."""
        self.generator = generator
        self.failure: str | None = None
        """Why the last rebuild failed. It is shown in place of every page until that is mended."""
        self._folder = folder
        self._written: set[str] = set()
        self._edition = 0

    def forget(self) -> None:
        """Remove the generated files, which an edit may have outdated."""
        self._edition += 1
        while self._written:
            (self._folder / file_of(self._written.pop())).unlink(missing_ok=True)

    def around(self, server: Callable[..., Iterable[bytes]], mount: str) -> WSGIApplication:
        """A static file server for the folder, made to serve generated addresses too."""

        def application(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            address = environ["PATH_INFO"].removeprefix(mount).removesuffix("index.html")
            with self.lock:
                edition = self._edition
                for candidate in {address, f"{address}/"} - self._written:
                    if self.generator.makes(candidate):
                        self._write(candidate)
            head: list[Any] = []
            body = server(environ, lambda *given: head.extend(given))
            if head[0].startswith("404") and edition != self._edition:  # a rebuild came between
                return application(environ, start)
            start(*head)
            return body

        return application

    def _write(self, address: str) -> None:
        self.generator.write(self._folder, address)
        self._written.add(address)
        page = self._folder / file_of(address)
        if self.failure and page.suffix == ".html":
            page.write_text(
                '<!doctype html><html lang="en"><meta charset="utf-8">'
                "<title>The site cannot be built</title><body><h1>The site cannot be built</h1>"
                f"<pre>{escape(self.failure)}</pre><p>This page reloads when you save.</body>",
                "utf-8",
                "replace",
            )
