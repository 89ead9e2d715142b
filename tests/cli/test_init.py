import json
from types import SimpleNamespace

import pytest
import yaml

from tests.site.built import Document, snapshot
from whichk.site import starter

WORKFLOW = ".github/workflows/registry.yml"


def test_a_new_registry_checks_and_builds(tmp_path, whichk):
    root = tmp_path / "a new" / "régistry"
    assert whichk("init", root).exit_code == 0
    assert "0 claims checked: no problems" in whichk("check", "--root", root).stdout
    ran = whichk("build", "--root", root)
    assert ran.exit_code == 0
    assert all(line.startswith("note:") for line in ran.stderr.splitlines())
    assert "No claims yet" in Document(root / "_site").text


def test_it_is_a_git_repository_but_never_one_within_another(tmp_path, whichk):
    whichk("init", tmp_path)
    whichk("init", tmp_path / "inner")
    assert (tmp_path / ".git/HEAD").is_file()
    assert not (tmp_path / "inner/.git").exists()


def test_without_git_it_says_what_to_do(tmp_path, whichk, monkeypatch):
    monkeypatch.setenv("PATH", "")
    ran = whichk("init", tmp_path)
    assert (ran.exit_code, "git init" in ran.stdout) == (0, True)


def test_the_editor_settings_name_the_schemas(tmp_path, whichk):
    whichk("init", tmp_path)
    schemas = json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    titles = {json.loads((tmp_path / name).read_text())["title"] for name in schemas}
    assert titles == {"Claim", "Dossier", "Catalogue"}


def test_nothing_is_overwritten(tmp_path, whichk):
    (tmp_path / "README.md").write_text("mine")
    (tmp_path / "mkdocs.yml").symlink_to("nowhere")
    assert "kept    README.md" in whichk("init", tmp_path).stdout
    before = snapshot(tmp_path)
    assert before["README.md"] == b"mine"
    assert "nowhere" not in before
    assert "created" not in whichk("init", tmp_path).stdout
    assert snapshot(tmp_path) == before


def test_a_symbolic_link_leads_no_write_outside(tmp_path, whichk):
    for name in ("registry", "outside"):
        (tmp_path / name).mkdir()
    (tmp_path / "registry/docs").symlink_to("../outside")
    assert whichk("init", tmp_path / "registry").exit_code == 2
    assert snapshot(tmp_path) == {}


@pytest.mark.parametrize(
    ("url", "vcs", "fallback"),
    [
        ("https://example.org/w.git", "git", " || 'git+https://example.org/w.git@abc'"),
        ("https://token@example.org/w.git", "git", " || 'git+https://example.org/w.git@abc'"),
        ("ssh://git@example.org/w.git", "git", " || 'git+ssh://git@example.org/w.git@abc'"),
        ("file:///home/w", "git", ""),
        ("https://example.org/w.whl", None, ""),
    ],
)
def test_the_workflow_installs_from_where_whichk_came(tmp_path, monkeypatch, url, vcs, fallback):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": vcs, "commit_id": "abc"}})
    installed = SimpleNamespace(read_text=lambda _: origin)
    monkeypatch.setattr(starter, "distribution", lambda _: installed)
    starter.start(tmp_path)
    workflow = yaml.safe_load((tmp_path / WORKFLOW).read_text())
    assert workflow["env"]["WHICHK_SOURCE"] == f"${{{{ vars.WHICHK_SOURCE{fallback} }}}}"
