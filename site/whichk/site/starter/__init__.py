"""The files of a new registry."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from whichk.registry.layout import CLAIMS
from whichk.registry.storage import inside, write_atomic
from whichk.schema.published import json_schemas

_FILES = Path(__file__).parent / "files"
_SOURCES = {
    "README.md": "README.md",
    "mkdocs.yml": "mkdocs.yml",
    "docs/about.md": "about.md",
    ".gitignore": "gitignore",
    ".pre-commit-config.yaml": "pre-commit.yaml",
    ".vscode/settings.json": "settings.json",
    ".github/workflows/registry.yml": "workflow.yml",
}
_SOURCE_VARIABLE = "${{ vars.WHICHK_SOURCE }}"


def start(folder: Path) -> dict[str, bool]:
    """Write an empty registry, never over a file. Says of each file whether it was written."""
    files = {name: (_FILES / source).read_text("utf-8") for name, source in _SOURCES.items()}
    files |= {f".schemas/{name}": text for name, text in json_schemas().items()}
    files[f"{CLAIMS}/.gitkeep"] = ""
    if source := install_source():
        workflow, quoted = ".github/workflows/registry.yml", source.replace("'", "''")
        fallback = f"${{{{ vars.WHICHK_SOURCE || '{quoted}' }}}}"
        files[workflow] = files[workflow].replace(_SOURCE_VARIABLE, fallback)
    paths = {name: folder / name for name in files}
    new = {name: inside(folder, name) for name, path in paths.items() if not _is_taken(path)}
    for name, path in new.items():
        write_atomic(path, files[name])
    return {name: name in new for name in sorted(files)}


def start_repository(folder: Path) -> bool:
    """Run `git init`, unless the folder is in a repository. Says whether it now is in one."""
    if any((each / ".git").exists() for each in (folder, *folder.resolve().parents)):
        return True
    git = shutil.which("git")
    return bool(
        git and not subprocess.run([git, "init"], cwd=folder, capture_output=True).returncode
    )


def install_source() -> str | None:
    """The git URL that this whichk came from, at its commit, if another machine could use it."""
    origin = json.loads(distribution("whichk").read_text("direct_url.json") or "{}")
    url, vcs = urlsplit(origin.get("url", "")), origin.get("vcs_info", {})
    if vcs.get("vcs") != "git" or not url.hostname or url.scheme == "file":
        return None
    if url.scheme != "ssh":  # a user name there may be a token
        url = url._replace(netloc=url.netloc.rpartition("@")[2])
    return f"git+{url.geturl()}@{vcs['commit_id']}"


@contextmanager
def configuration(root: Path) -> Iterator[Path]:
    """The registry's `mkdocs.yml` or, if it holds only claims, a temporary one."""
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if (root / name).is_file():
            yield root / name
            return
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "mkdocs.yml")
        (file.parent / "docs").mkdir()
        registry, out = (json.dumps(str(p), ensure_ascii=False) for p in (root, root / "_site"))
        text = (_FILES / "mkdocs.yml").read_text("utf-8").replace("_dir: _site", f"_dir: {out}")
        file.write_text(f"{text}      registry: {registry}\n", "utf-8")
        yield file


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()
