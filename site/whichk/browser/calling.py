"""One call from a page. Errors and warnings take the command's own path, and so its words."""

import json
from contextlib import redirect_stderr, suppress
from importlib import import_module
from io import StringIO
from logging import WARNING

from whichk.cli.logs import shown
from whichk.cli.terminal import errors_explained


def call(name: str, keywords: str) -> str:
    """Call `module.function` of this package. The keywords and the reply are JSON."""
    module, function = name.split(".")
    answer, refusal, warnings = None, StringIO(), StringIO()
    with (
        suppress(SystemExit),
        redirect_stderr(refusal),
        errors_explained(),
        redirect_stderr(warnings),
        shown("whichk", WARNING),
    ):
        called = getattr(import_module(f"whichk.browser.{module}"), function)
        answer = called(**json.loads(keywords))
    said = {"refusal": refusal.getvalue().rstrip(), "warnings": warnings.getvalue().splitlines()}
    return json.dumps({"answer": answer, **said}, allow_nan=False)
