"""The manual's examples, run in the order in which a reader meets them.

A fence with a title is a file, `console` is run and its output compared, `python` is executed,
and in `sh` the names of whichk's commands and flags are checked.
"""

import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest
from markdown_it import MarkdownIt

from whichk.cli.main import COMMANDS, main

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "site" / "docs"


def run_console(transcript):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for step in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, *expected = step.replace("\\\n", " ").splitlines()
        run = subprocess.run(
            command, shell=True, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        output = " ".join((run.stdout + run.stderr).split())
        assert "Traceback" not in output
        assert expected or run.returncode == 0, f"{command}\n{output}"
        for part in (part for line in expected for part in line.split("...")):
            assert " ".join(part.split()) in output, command


def flags_of(name):
    command = main.get_command(click.Context(main), name)
    assert command, f"whichk has no command {name}"
    return {flag for param in command.params for flag in param.opts if flag.startswith("--")}


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda p: p.stem)
def test_the_examples_work(page, whichk, tmp_path, monkeypatch):
    assert whichk("init", tmp_path).exit_code == 0
    monkeypatch.chdir(tmp_path)
    names = {}
    for fence in (token for token in MarkdownIt().parse(page.read_text()) if token.type == "fence"):
        if title := re.search(r'title="(.+?)"', fence.info):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(fence.content)
        elif fence.info == "console":
            run_console(fence.content)
        elif fence.info == "python":
            exec(fence.content, names)
        elif fence.info == "sh":
            lines = fence.content.replace("\\\n", " ")
            for name, rest in re.findall(
                r"^(?:\S*/)?whichk ([a-z]+)([^#|\n]*)", lines, re.MULTILINE
            ):
                assert set(re.findall(r"(?<= )--[\w-]+", rest)) <= flags_of(name) | {"--help"}


def test_the_readme_links_to_every_page_and_to_nothing_that_is_missing():
    readme = (ROOT / "README.md").read_text()
    links = re.findall(r'(?:\]\(|src=")([^)"#]+)(?:#([\w-]+))?', readme)
    assert {ROOT / path for path, _ in links} >= set(DOCS.glob("*.md"))
    for path, anchor in links:
        assert (ROOT / path).is_file()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in (ROOT / path).read_text().lower()


def test_the_pages_of_the_first_release_keep_their_addresses():
    released = """api architecture authors commands editors exporting importing limits methods
    outcomes publishing readers record spreadsheets"""
    assert set(released.split()) <= {page.stem for page in DOCS.glob("*.md")}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_in_the_list_of_commands(name):
    assert f"`whichk {name}" in (DOCS / "commands.md").read_text()


@pytest.mark.parametrize("package", ["schema", "rules", "stats", "registry", "audit"])
def test_the_api_page_lists_exactly_what_is_public(package):
    section = (DOCS / "api.md").read_text().split(f"## `whichk.{package}`")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.+?) \|", section, re.MULTILINE)
    listed = [name for cell in cells for name in re.findall(r"`(\w+)[^`]*`", cell)]
    assert sorted(listed) == sorted(import_module(f"whichk.{package}").__all__)
