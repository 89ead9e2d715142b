import errno
import os
import shutil
import subprocess
import sys

import pytest

from tests.records import EXAMPLE, result_text, write_registry
from tests.site.built import Document, snapshot
from whichk.site import generator, output
from whichk.site.starter import start

# Dies as by `kill -9` on the first call of a function of the build.
KILLED = """
import os, sys
from pkgutil import resolve_name
from whichk.cli.main import main
owner, _, name = sys.argv.pop(1).rpartition(".")
setattr(resolve_name(owner), name, lambda *_, **__: os._exit(137))
main()
"""


@pytest.fixture(scope="module")
def published(tmp_path_factory, whichk):
    root = tmp_path_factory.mktemp("published")
    start(root)
    write_registry(root, example=EXAMPLE, other=result_text())
    assert whichk("build", "--root", root).exit_code == 0
    return root


@pytest.fixture
def root(published, tmp_path):
    return shutil.copytree(published, tmp_path / "registry")


def python(root, *arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    environment = os.environ | environment
    return subprocess.run(command, cwd=root, capture_output=True, text=True, env=environment)


def workspaces(root):
    return list(root.glob("._site*"))


def test_mkdocs_gives_the_same_bytes_in_another_place_on_another_day(root, published):
    shutil.rmtree(root / "_site")
    ran = python(root, "-m", "mkdocs", "build", "-s", SOURCE_DATE_EPOCH="9", PYTHONHASHSEED="7")
    assert ran.returncode == 0, ran.stderr
    assert snapshot(root / "_site") == snapshot(published / "_site")
    assert not workspaces(root)


def test_a_folder_with_only_claims_builds_and_is_quiet_in_a_pipe(tmp_path):
    write_registry(tmp_path, example=EXAMPLE)
    settings = {"WHICHK_SITE_URL": "https://example.org/", "WHICHK_CORRECTIONS": "mailto:a@b.test"}
    ran = python(tmp_path / "claims", "-m", "whichk.cli", "build", **settings)
    assert (ran.stdout, ran.stderr) == (f"Published 1 claim in {tmp_path / '_site'}.\n", "")
    assert "Questions to ask" in Document(tmp_path / "_site/claims/example").text


def test_a_build_names_the_settings_that_it_lacks(root, whichk):
    said = [line.split()[:2] for line in whichk("build", "--root", root).stderr.splitlines()]
    assert said == [["note:", "site_url"], ["note:", "corrections"]]


@pytest.mark.parametrize("can_swap", [True, False])
def test_a_rebuild_drops_old_pages_and_keeps_what_others_added(root, whichk, monkeypatch, can_swap):
    if not can_swap:
        monkeypatch.setattr(output, "_exchange", lambda *_: False)
    (root / "claims/d/other.yaml").unlink()
    (root / "_site/.git").mkdir()
    for name in ("CNAME", ".git/HEAD"):
        (root / "_site" / name).write_text("theirs")
    assert whichk("build", "--root", root).exit_code == 0
    files = snapshot(root / "_site")
    assert "claims/other/index.html" not in files
    assert files["CNAME"] == files[".git/HEAD"] == b"theirs"
    assert not workspaces(root)


def test_an_invalid_claim_is_reported_and_the_site_stays(root, whichk):
    write_registry(root, other=result_text(value="170%"))
    before = snapshot(root / "_site")
    ran, plain = whichk("build", "--root", root), python(root, "-m", "mkdocs", "build")
    assert (ran.exit_code, plain.returncode) == (1, 1)
    for said in (ran.output, plain.stdout + plain.stderr):
        assert "claims/d/other.yaml:3" in said
        assert "Traceback" not in said
    assert snapshot(root / "_site") == before
    assert not workspaces(root)


def test_a_broken_link_to_a_generated_page_fails_a_strict_build(root, whichk):
    (root / "docs/about.md").write_text("# About\n[a](../claims/example/) [b](../claims/gone/)\n")
    before = snapshot(root / "_site")
    assert python(root, "-m", "mkdocs", "build", "--strict").returncode == 1
    assert snapshot(root / "_site") == before
    ran = whichk("build", "--root", root)
    assert ran.exit_code == 0
    [warning] = [line for line in ran.stderr.splitlines() if not line.startswith("note:")]
    assert warning.startswith('warning: "/about/" links to "/claims/gone"')


def test_a_page_of_the_manual_keeps_an_address_that_was_free_in_the_first_release(root, whichk):
    (root / "docs/review.md").write_text("# How we review\n")
    ran = whichk("build", "--root", root)
    assert (ran.exit_code, 'a page at "/review/"' in ran.stderr) == (0, True)
    assert "How we review</h1>" in (root / "_site/review/index.html").read_text()


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("docs/index.md", "# Home\n", "which whichk generates"),
        ("mkdocs.yml", "site_name: [", "mkdocs.yml"),
        ("mkdocs.yml", "site_name: a\n", 'add "whichk" under "plugins"'),
        ("mkdocs.yml", "site_name: a\nplugins: [whichk]\n", "theme: material"),
    ],
)
def test_a_set_up_that_cannot_work_is_explained(root, whichk, file, text, cause):
    (root / file).write_text(text)
    ran = whichk("build", "--root", root)
    assert ran.exit_code == 2
    assert cause in ran.stderr


@pytest.mark.parametrize(
    "out", [".", "..", "claims", "claims/new", "docs", "mine", "link", "README.md", "README.md/a"]
)
def test_a_folder_that_no_build_made_is_left_alone(root, whichk, monkeypatch, out):
    (root / "mine").mkdir()
    (root / "mine/index.html").write_text("mine")
    (root / "link").symlink_to("_site")
    monkeypatch.chdir(root)
    before = snapshot(root.parent)
    ran = whichk("build", "--out", out)
    assert ran.exit_code == 2
    assert "fix:" in ran.stderr
    assert snapshot(root.parent) == before


def test_plain_mkdocs_does_not_empty_a_bad_site_dir(root):
    before = snapshot(root / "claims")
    ran = python(root, "-m", "mkdocs", "build", "--site-dir", "claims")
    assert ran.returncode == 1
    assert snapshot(root / "claims") == before


def test_a_full_disk_loses_nothing(root, whichk, monkeypatch):
    def full(file, _content):
        raise OSError(errno.ENOSPC, "No space left on device", file)

    before = snapshot(root / "_site")
    monkeypatch.setattr(generator, "_store", full)
    ran = whichk("build", "--root", root)
    assert ran.exit_code == 2
    assert "No space left" in ran.stderr
    assert snapshot(root / "_site") == before
    assert not workspaces(root)


def test_a_read_only_folder_is_explained(root, whichk, monkeypatch):
    def refuse(prefix, dir):
        raise OSError(errno.EROFS, "Read-only file system", f"{dir}/{prefix}")

    monkeypatch.setattr(output.tempfile, "mkdtemp", refuse)
    ran = whichk("build", "--root", root)
    assert ran.exit_code == 2
    assert "Read-only file system" in ran.stderr


@pytest.mark.parametrize(
    ("point", "replaced"),
    [
        ("whichk.site.pages.claims.page", False),
        ("whichk.site.output._exchange", False),
        ("whichk.site.output._clear", True),
    ],
)
def test_a_killed_build_leaves_a_whole_site_and_the_next_clears_up(root, whichk, point, replaced):
    old = snapshot(root / "_site")
    write_registry(root, other=result_text(value="61.0%"))
    assert python(root, "-c", KILLED, point, "build").returncode == 137
    left = snapshot(root / "_site")
    assert whichk("build", "--root", root).exit_code == 0
    new = snapshot(root / "_site")
    assert new != old
    assert left == (new if replaced else old)
    assert not workspaces(root)


def test_a_build_leaves_the_draft_of_a_running_one_alone(root, whichk):
    running = output.Draft(root / "_site", root)
    assert whichk("build", "--root", root).exit_code == 0
    assert running.folder.is_dir()
    running.discard()
