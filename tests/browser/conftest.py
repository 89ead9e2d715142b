import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import harness, sample
from whichk.registry import load

PATIENCE = 30_000  # milliseconds, which only a busy machine needs
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def chromium():
    if found := harness.find_browser():
        return found
    return _lacking(harness.NO_BROWSER)


def _lacking(why):
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    (pytest.fail if in_ci else pytest.skip)(why)


@pytest.fixture(scope="session")
def registry(chromium, tmp_path_factory):
    sample.write(root := tmp_path_factory.mktemp("registry"))
    return load(root)


@pytest.fixture(scope="session")
def published(registry, tmp_path_factory, user_cache):
    harness.build(registry.root, folder := tmp_path_factory.mktemp("published"), cache=user_cache)
    return folder


@pytest.fixture(scope="session")
def with_python(published):
    if not (published / harness.SUB_PATH / "assets/runtime").is_dir():
        _lacking('no runtime: run "whichk runtime"')


@pytest.fixture(scope="package")
def bare_base(registry, published, base, tmp_path_factory):
    """The address of the same site without the runtime. A link puts it within `base`.

    Tests that walk the published files do not follow links, and so do not meet it.
    """
    site = harness.build(registry.root, tmp_path_factory.mktemp("bare"))
    (published / harness.SUB_PATH / "bare").symlink_to(site)
    return f"{base}bare/"


@pytest.fixture(scope="package")
def base(published):
    with harness.served(published) as address:
        yield address


@pytest.fixture(scope="package")
def browser(chromium, published):
    with harness.launched(chromium) as browser:
        yield browser


@pytest.fixture(scope="package")
def faults():
    """What went wrong in the browser. A test that provokes something takes it out again."""
    return []


@pytest.fixture(autouse=True)
def _no_faults(faults):
    yield
    found, faults[:] = faults[:], []
    assert found == []


@pytest.fixture(scope="package")
def open_page(browser, base, faults):
    """Opens a page on which a console error, a dialog or a request off the site fails the test."""
    contexts = []

    def refuse(route):
        faults.append(f"request off the site: {route.request.url}")
        route.abort()

    def dismiss(dialog):
        faults.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    def log(message):
        if message.type in ("error", "warning"):
            faults.append(f"{message.text} ({message.location['url']})")

    def opened(**options):
        contexts.append(context := browser.new_context(base_url=base, **options))
        context.set_default_timeout(PATIENCE)
        context.route(re.compile(f"^(?!{re.escape(base)})"), refuse)
        context.on("dialog", dismiss)
        context.on("console", log)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()


@pytest.fixture(scope="package")
def _shared_page(open_page):
    """A new page takes a new process, so tests that store nothing share one."""
    return open_page()


@pytest.fixture
def page(_shared_page):
    yield _shared_page
    _shared_page.emulate_media(color_scheme="light")
    _shared_page.set_viewport_size({"width": 1280, "height": 720})


@pytest.fixture
def run(page):
    """Calls a script's function once for each list of arguments, after any that all share."""
    page.goto("calculator/")
    script = """async ([module, name, json]) => {
      const [calls, shared] = JSON.parse(json);
      const exported = await import(new URL(`../assets/tools/${module}.js`, location.href));
      return JSON.stringify(calls.map((call) => exported[name](...shared, ...call)));
    }"""
    return lambda name, calls, *shared: json.loads(
        page.evaluate(script, [*name.split("."), json.dumps([calls, shared])])
    )


@pytest.fixture
def give(page, tmp_path, monkeypatch):
    """Chooses a file on the audit page, and leaves it in the working folder for the command."""
    monkeypatch.chdir(tmp_path)

    def give(name, content):
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        page.get_by_label("Choose files").set_input_files(name)
        harness.settled(page)

    return give
