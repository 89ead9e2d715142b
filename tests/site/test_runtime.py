import io
import json
import subprocess
import tarfile
import zipfile
from hashlib import sha256

import pytest

from tests.records import EXAMPLE, write_registry
from tests.site.built import built, snapshot
from whichk.site import runtime
from whichk.site.runtime import fetching


def tarball():
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name in (*fetching._PYODIDE_FILES, "console.html"):
            archive.addfile(tarfile.TarInfo(f"package/{name}"))
    return packed.getvalue()


@pytest.fixture
def registries(tmp_path, monkeypatch):
    """Stands in for npm and pip, by what each writes. None is a failure."""
    wheel = ["yaml/__init__.py", "yaml/_yaml.cpython-314-x86_64-linux-gnu.so", "y-1.dist-info/A"]
    sent = {"pyodide.tgz": tarball(), "y-1-any.whl": runtime.zipped((n, b"") for n in wheel)}

    def run(command, cwd, **_):
        name = "y-1-any.whl" if "pip" in command else "pyodide.tgz"
        (cwd / name).write_bytes(sent[name] or b"")
        return subprocess.CompletedProcess(command, sent[name] is None, "", "no route to host")

    monkeypatch.setenv("WHICHK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(runtime, "PYODIDE_SHA256", sha256(tarball()).hexdigest())
    monkeypatch.setattr(fetching.shutil, "which", str)
    monkeypatch.setattr(fetching.subprocess, "run", run)
    return sent


def test_it_keeps_only_what_a_browser_can_run(registries, whichk):
    assert whichk("runtime").exit_code == 0
    files = snapshot(runtime.folder())
    assert files.keys() == {*fetching._PYODIDE_FILES, "y.zip", "libraries.json"}
    assert json.loads(files["libraries.json"]) == {"yaml": "y.zip"}
    names = zipfile.ZipFile(runtime.folder() / "y.zip").namelist()
    assert names == ["y-1.dist-info/A", "yaml/__init__.py"]


def test_only_large_files_take_the_slower_and_tighter_packing():
    files = {"code.so": bytes(2_000_000), "module.py": bytes(2_000)}
    archive = zipfile.ZipFile(io.BytesIO(runtime.zipped(files.items())))
    methods = [each.compress_type for each in archive.infolist()]
    assert methods == [zipfile.ZIP_LZMA, zipfile.ZIP_DEFLATED]
    assert {name: archive.read(name) for name in files} == files


def test_it_is_fetched_once(registries, whichk):
    whichk("runtime")
    registries["pyodide.tgz"] = None
    assert whichk("runtime").exit_code == 0


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("pyodide.tgz", b"another", "checksum"),
        ("pyodide.tgz", None, "npm could not fetch"),
        ("y-1-any.whl", None, "no route to host"),
    ],
)
def test_a_failed_fetch_says_why_and_leaves_nothing(registries, whichk, file, content, cause):
    registries[file] = content
    ran = whichk("runtime")
    assert (ran.exit_code, cause in ran.stderr) == (2, True)
    assert not runtime.folder().exists()


def test_without_npm_it_says_what_to_install(whichk, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Node.js" in whichk("runtime").stderr


def test_a_build_has_the_runtime_once_it_is_fetched(registries, whichk, tmp_path):
    write_registry(root := tmp_path / "registry", example=EXAMPLE)
    (root / "claims/catalogue.yaml").write_text("labs: []\n")
    assert not (built(root) / "assets/runtime").exists()
    whichk("runtime")
    site = built(root)
    shipped = zipfile.ZipFile(site / "assets/runtime/whichk.zip").namelist()
    assert {"whichk/audit/__init__.py", "whichk/browser/catalogue.yaml"} <= set(shipped)
    assert not [name for name in shipped if name.startswith("whichk/site/") or "pycache" in name]
    assert snapshot(site) == snapshot(built(root))
