"""A built site on a loopback server, under a sub-path, and the browser that visits it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect, sync_playwright

SUB_PATH = "some/where"
NO_BROWSER = "no browser: install chromium, or name one in WHICHK_CHROMIUM"


def find_browser():
    named = os.environ.get("WHICHK_CHROMIUM")
    names = [named] if named else ["chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched(executable):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


def settled(page):
    """Wait until the audit page has its answer from Python."""
    expect(page.locator("#doc-report")).to_have_attribute("aria-busy", "false", timeout=120_000)


def build(root, folder, corrections="mailto:editors@example.org", cache=None):
    """Publish a registry into the folder that `served` takes. Returns the site's own folder."""
    out = folder / SUB_PATH
    command = [sys.executable, "-m", "whichk.cli", "build", "--root", root, "--out", out]
    settings = {
        "WHICHK_CORRECTIONS": corrections,
        "WHICHK_EDIT_URL": "https://example.org/edit/",
        "WHICHK_SITE_URL": "",
    }
    if cache:
        settings["WHICHK_CACHE"] = str(cache)
    done = subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return out


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_error(self, code, *arguments):
        """As GitHub Pages does, answer with the site's own 404 page."""
        page = Path(self.directory, SUB_PATH, "404.html")
        if code != 404 or not page.is_file():
            return super().send_error(code, *arguments)
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.wfile.write(page.read_bytes())


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a page may close while it loads
            super().handle_error(request, client_address)


@contextmanager
def served(folder):
    """Yields the site's address."""
    with _Server(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        finally:
            server.shutdown()
