"""A reading that somebody has written to a file."""

import re
from pathlib import Path

from whichk.audit.gate.verified import Verified
from whichk.schema import yamltext
from whichk.schema.limits import MB, read_bounded
from whichk.schema.problems import Problem
from whichk.schema.reading import Reading
from whichk.schema.records import load
from whichk.schema.text import decode

_MAX_READING_BYTES = 16 * MB
_FENCE = re.compile(r"\A\s*?```\w*$|^```\s*\Z", re.MULTILINE)


class ReadingFile:
    """A reading, with the lines that its parts stand on."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        """Read the file, unless its text is given."""
        if text is None:
            with path.open("rb") as stream:
                text = decode(read_bounded(stream, path, _MAX_READING_BYTES))
        self.path, self.text = path, _FENCE.sub("", text.replace("\r\n", "\n"))
        self.reading = load(Reading, self.text, str(path))

    def problems(self, verified: Verified) -> list[Problem]:
        """The gate's objections, each at its line."""
        paths = [
            tuple(int(at) if at else key for at, key in re.findall(r"\[(\d+)\]|([^.[]+)", where))
            for where, _ in verified.problems
        ]
        lines = yamltext.lines_of(self.text, paths)
        return [
            Problem(f"{where}: {message}", None, str(self.path), line)
            for (where, message), line in zip(verified.problems, lines, strict=True)
        ]
