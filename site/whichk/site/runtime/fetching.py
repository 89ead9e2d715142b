"""Fetching the runtime through npm and pip, from whichever registries the user has set for them."""

import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from whichk.registry.storage import write_atomic
from whichk.schema.problems import WhichkError
from whichk.site import runtime

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PIP_DOWNLOAD = (
    *("-m", "pip", "download", "--no-deps", "--require-hashes", "--only-binary=:all:"),
    *("--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux2014_x86_64"),
    "--python-version=3.14",
)


def fetch() -> None:
    """Put the runtime in `runtime.folder()`. Until all of it is there, builds go without it."""
    npm = shutil.which("npm")
    if not npm:
        raise WhichkError("npm is not installed, and Pyodide comes through it", "install Node.js")
    with TemporaryDirectory() as scratch:
        files = dict(_pyodide(npm, Path(scratch))) | dict(_libraries(Path(scratch)))
    for name, content in files.items():
        write_atomic(runtime.folder() / name, content)


def _pyodide(npm: str, scratch: Path) -> Iterator[tuple[str, bytes]]:
    _run("npm", [npm, "pack", "--ignore-scripts", runtime.PYODIDE], scratch)
    package = next(scratch.glob("*.tgz"))
    if sha256(package.read_bytes()).hexdigest() != runtime.PYODIDE_SHA256:
        cause = f"{runtime.PYODIDE} as npm sent it does not have the checksum that whichk pins"
        raise WhichkError(cause, 'check which registry "npm config get registry" names')
    with tarfile.open(package) as archive:
        for name in _PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            yield name, member.read()


def _libraries(scratch: Path) -> Iterator[tuple[str, bytes]]:
    _run("pip", [sys.executable, *_PIP_DOWNLOAD, "-r", str(runtime.LIBRARIES)], scratch)
    index: dict[str, str] = {}
    for path in sorted(scratch.glob("*.whl")):
        library = f"{path.name.partition('-')[0]}.zip"
        with zipfile.ZipFile(path) as wheel:
            names = [name for name in wheel.namelist() if not name.endswith(("/", "linux-gnu.so"))]
            yield library, runtime.zipped((name, wheel.read(name)) for name in names)
        modules = {name.partition("/")[0].removesuffix(".py") for name in names}
        index |= dict.fromkeys(filter(str.isidentifier, modules), library)
    yield runtime.INDEX, json.dumps(index, sort_keys=True).encode()


def _run(program: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(f"    {line}" for line in done.stderr.strip().splitlines()[-8:])
        fix = f"check the connection and {program}'s settings, then run the command again"
        raise WhichkError(f"{program} could not fetch the runtime:\n{said}", fix)
