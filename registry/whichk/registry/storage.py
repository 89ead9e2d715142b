"""Writing files so that a crash, a full disk or a second writer loses nothing."""

import errno
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from whichk.registry.layout import CLAIMS
from whichk.schema.problems import WhichkError

STATE = ".whichk"
"""The folder for the lock and the caches. It can be deleted at any time."""

_UNFINISHED = "unfinished-claims"
_held: ContextVar[Path | None] = ContextVar("held", default=None)
"""The registry whose lock this thread holds."""


def write_atomic(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Replace a file in one step: a reader, or a crash, sees the old one or the new one.

    `durable` also waits for the disk, which a file that can be made again does not need.
    """
    name, root = f".{path.name}.{os.getpid()}.tmp", _held.get()
    try:
        _make_folder(path.parent)
        if root and path.is_relative_to(root / CLAIMS):  # where a kill must leave no draft
            try:
                return _replace(path, root / STATE / _UNFINISHED / name, content, durable)
            except OSError as error:
                if error.errno != errno.EXDEV:  # claims/ may be a mount of its own
                    raise
        return _replace(path, path.with_name(name), content, durable)
    except OSError as error:
        fix = "check the folder's permissions and the free space, then run the command again"
        cause = f"cannot be written, and is as it was: {error.strerror}"
        raise WhichkError(cause, fix, path) from error


def _replace(path: Path, draft: Path, content: str | bytes, durable: bool) -> None:
    try:
        _make_folder(draft.parent)
        draft.unlink(missing_ok=True)
        with draft.open("xb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():  # to ask for one that is there would hold up other processes
        folder.mkdir(parents=True, exist_ok=True)


def inside(root: Path, file: str) -> Path:
    """The path of a file of the registry, refused if a symbolic link would lead elsewhere."""
    path = Path(os.path.realpath(root), file)
    if os.path.realpath(path) != str(path):
        raise WhichkError("symbolic links are not followed", "put the thing itself here", file)
    return path


def state_file(root: Path, name: str) -> Path:
    """A path in the state folder, which is made, and hidden from git, on first use."""
    ignore = inside(root, f"{STATE}/.gitignore")
    if not ignore.exists():
        write_atomic(ignore, "*\n", durable=False)
    return inside(root, f"{STATE}/{name}")


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Be the registry's only writer. It nests, and the lock goes with a process that is killed."""
    from filelock import FileLock, Timeout  # slow to import, and most commands only read

    root = root.resolve()
    if _held.get() == root:
        yield
        return
    lock = FileLock(state_file(root, "lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        logging.getLogger("whichk").warning("waiting for another command that is changing %s", root)
        lock.acquire()
    token = _held.set(root)
    try:
        _clear_drafts(root)
        yield
    finally:
        _held.reset(token)
        lock.release()


def _clear_drafts(root: Path) -> None:
    """Only the lock's holder writes, so any draft that it finds is a killed command's."""
    folders = [inside(root, f"{STATE}/{_UNFINISHED}"), *(root / CLAIMS).glob("[!.]*/")]
    for folder in folders:
        for draft in folder.glob(".*.[0-9]*.tmp") if folder.resolve() == folder else ():
            with suppress(OSError):
                draft.unlink()
