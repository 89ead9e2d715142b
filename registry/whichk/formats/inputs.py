"""The files and folders that a user names, as importers and log readers see them."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from whichk.formats import archives, files, values, workbook
from whichk.schema import yamltext
from whichk.schema.limits import MAX_DEPTH
from whichk.schema.problems import WhichkError
from whichk.schema.text import decode_input

_YAML = re.compile(r"(?:[ \t]*(?:#.*|%.*|---.*)?\r?\n)*+[ \t]*(?:- +)?[\w-]+:\s")
_HIDDEN_BUT_READ = ".eval_results"


class InputFile:
    """One file. Each form of it is made when first asked for, and once, however many look."""

    def __init__(self, path: Path) -> None:
        data = files.read_bytes(path)
        self.path, self.digest = path, sha256(data).hexdigest()
        data = archives.gunzipped(data, path)
        self.signature = data[:8]
        self.archive = archives.Archive(data, path) if archives.is_zip(data) else None
        self._large = None if self.archive else files.large_json(data)
        self.text = "" if self.archive or self._large is not None else decode_input(data, path)
        """Empty for an archive, and for JSON that is too large to keep as text as well."""

        opens_as_json = self._large is not None or files.opens_as_json(self.text)
        self.is_json = opens_as_json and not is_markdown(path)  # which may open with "[[Paper]]("
        self.is_json_lines = not is_markdown(path) and files.is_json_lines(self.text)
        self._lines: list[tuple[int, Any]] | None = None

    @cached_property
    def json(self) -> Any:
        """Its one JSON value, or None for JSON Lines and any other kind of file."""
        whole = self.text and self.is_json and not self.is_json_lines
        return files.parse_json(self.text, self.path) if whole else self._large

    def json_lines(self) -> Iterator[tuple[int, Any]]:
        """The number and value of each line. Unless `rows` holds them all, none is kept."""
        return iter(self._lines or files.json_lines(self.text, self.path))

    @cached_property
    def rows(self) -> list[Any]:
        """The lines of JSON Lines, the items of a JSON list, or the one JSON object."""
        if not self.is_json_lines:
            return values.entries(self.json)
        self._lines = list(self.json_lines())
        return [value for _, value in self._lines]

    @cached_property
    def tree(self) -> Any:
        """Its JSON, JSON Lines or YAML value, or None. In YAML every scalar is text, as written."""
        if self.is_json or not _YAML.match(self.text):
            return self.rows if self.is_json_lines else self.json
        try:
            return yamltext.parse(self.text, str(self.path))[0]
        except WhichkError as error:
            if self.path.suffix.lower() not in (".yaml", ".yml"):
                return None
            problem = error.problem
            raise WhichkError(problem.message, problem.fix, self.path, problem.line) from None

    @cached_property
    def worksheets(self) -> list[workbook.Worksheet] | None:
        """Its sheets, or None if it is no workbook."""
        return workbook.worksheets(self.archive, self.path) if self.archive else None


class InputFolder:
    """A folder, in order of name, without hidden files, lock files and links to folders."""

    def __init__(self, path: Path, depth: int = 0) -> None:
        if depth >= MAX_DEPTH:
            cause = f"folders nest deeper than the limit of {MAX_DEPTH} levels"
            raise WhichkError(cause, "give the folder that holds the results", path)
        self.path, self._depth = path, depth
        self._entries = sorted(
            entry
            for entry in path.iterdir()
            if entry.name == _HIDDEN_BUT_READ or not entry.name.startswith((".", "__", "~$"))
        )

    def files(self) -> Iterator[Path]:
        """The files that lie directly in it."""
        return filter(Path.is_file, self._entries)

    def folders(self, skip: Callable[[Path], bool] = lambda _: False) -> Iterator["InputFolder"]:
        """The folders just under it. One that is skipped is not even listed."""
        for entry in self._entries:
            if entry.is_dir() and not entry.is_symlink() and not skip(entry):
                yield InputFolder(entry, self._depth + 1)


def is_markdown(path: Path) -> bool:
    """Whether a file is named as Markdown is."""
    return path.suffix.lower() in (".md", ".markdown")


def distinct(paths: Iterable[Path]) -> Iterable[Path]:
    """The paths, with each file or folder once however it is spelt."""
    return {path.resolve(): path for path in paths}.values()
