import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from whichk.cli.main import main
from whichk.site import runtime

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.register_profile("long", database=None, deadline=None, max_examples=20_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(scope="session", autouse=True)
def user_cache(tmp_path_factory):
    """Where `whichk runtime` put its files. Sites are built without them unless a test asks."""
    cache = runtime.folder().parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WHICHK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield cache


@pytest.fixture(scope="session")
def shared():
    """The folder of public test data beside the checkout, which is no part of the project."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("there is no ../shared folder of public test data")
    return folder


@pytest.fixture(scope="session")
def whichk():
    """Run a command in this process. A traceback fails the test."""

    def run(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)

    return run
