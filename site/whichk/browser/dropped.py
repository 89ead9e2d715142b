"""Dropped files as the paths that a command would be given."""

import os
import shutil
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from whichk.formats.log_names import may_be_log

_ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz")
_INSPECT = {"header.json", "_journal/start.json"}


def outermost(names: Sequence[str]) -> list[Path]:
    """The files and folders that were dropped, each once."""
    return sorted({Path(PurePosixPath(name).parts[0]) for name in names})


def archive_stem(path: Path) -> str | None:
    """The name of an archive without its ending. None for any other file."""
    ending = next(filter(path.name.lower().endswith, _ARCHIVES), None)
    if ending is None or path.is_dir():
        return None
    return path.name[: -len(ending)].strip(".") or "results"


@contextmanager
def laid_out(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Work in a folder that links to the files, and has the logs of each archive as a folder.

    A file called `results.json` is named after the folders above it, so theirs say nothing.
    """
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "logs", "outcomes", "results")
        shutil.copytree(Path.cwd(), folder, copy_function=os.symlink)
        folder.chmod(0o700)  # it has the mode of the page's folder, which cannot be written to
        with chdir(folder):
            yield [_unpacked(path) for path in paths]


def _unpacked(path: Path) -> Path:
    """A paper's source stays packed, whatever tables it holds."""
    if not (stem := archive_stem(path)):
        return path
    from whichk.audit.readers.files import unpacking

    folder = Path(f"{stem} (unpacked)" if Path(stem).exists() else stem)
    with unpacking(str(path)):
        members = dict(_members(path))
        if _INSPECT & members.keys():  # an Inspect log is a zip, and may have been renamed as one
            return path.rename(f"{path}.eval")
        is_source = any(name.lower().endswith(".tex") for name in members)
        if is_source or all(content is None for content in members.values()):
            return path
        for name, content in members.items():
            parts = [part for part in name.replace("\\", "/").split("/") if part.strip(".")]
            target = folder.joinpath(*parts[parts[:1] == [stem] :])
            target.parent.mkdir(parents=True, exist_ok=True)
            if content is not None:
                target.write_bytes(content)
    return folder


def _members(path: Path) -> Iterator[tuple[str, bytes | None]]:
    """Every name, since a harness's folders are known by their neighbours, and each log's bytes."""
    from whichk.formats import archives, files

    data = archives.gunzipped(files.read_bytes(path), path)
    if archives.is_zip(data):
        archive = archives.Archive(data, path)
        for name in archive.names:
            yield name, archive.read(name) if _is_log(name) else None
        return
    with tarfile.open(fileobj=BytesIO(data), mode="r:") as tar:
        for member in tar:
            wanted = member.isfile() and not member.issparse() and _is_log(member.name)
            stream = tar.extractfile(member) if wanted else None
            yield member.name, stream.read() if stream else None


def _is_log(name: str) -> bool:
    return may_be_log(PurePosixPath(name)) and not name.endswith("/")
