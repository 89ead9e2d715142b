"""The tokens of a whole manuscript, with files included and simple macros expanded."""

import posixpath
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from whichk.audit.document import SourceText
from whichk.audit.readers.files import Files
from whichk.audit.readers.latex import vocabulary
from whichk.audit.readers.latex.tokens import Token, tokens_of
from whichk.audit.readers.limits import MAX_TEXT_BYTES, MAX_TOKENS
from whichk.audit.readers.text import text_of
from whichk.schema.limits import too_large
from whichk.schema.problems import Problem, WhichkError

MAX_NESTING = 40
"""How deep macros and included files may nest."""

_FREE_WORK = 500_000
_WORK_PER_TOKEN = 10
_LONGEST_OPTION = 100
_DEFINERS = {"newcommand", "renewcommand", "providecommand", "DeclareRobustCommand"}
_INCLUDERS = {"input", "include", "subfile", "import", "subimport"}
_STRUCTURE = {
    *vocabulary.HEADINGS, *vocabulary.CITATIONS, *vocabulary.NAMED_CITATIONS, *_INCLUDERS,
    "paragraph", "caption", "title", "begin", "end", "item", "footnote", "appendix",
}  # fmt: skip


class _Macro(NamedTuple):
    body: list[Token]
    arguments: int = 0
    default: list[Token] | None = None


class Stream:
    """Yields tokens, and hands over a command's arguments on request.

    All work is counted, so a macro that multiplies itself ends in a message, not a hang.
    """

    def __init__(self, source: SourceText, files: Files, name: str) -> None:
        self.warnings: list[Problem] = []
        self._files, self._folder = files, posixpath.dirname(name)
        self._root, self._read = source.file, {files.shown(name)}
        self._macros: dict[str, _Macro] = {}
        self._switches = {"iffalse": False, "iftrue": True}
        self._pending: list[Token] = []
        self._room, self._work = MAX_TEXT_BYTES, _FREE_WORK
        self._load(source, 0)

    def __iter__(self) -> Iterator[Token]:
        while self._pending:
            token = self._pending.pop()
            if token.kind != "command" or not self._execute(token):
                yield token

    def push(self, tokens: list[Token]) -> None:
        """Put tokens back, to be read next."""
        if tokens:
            self._spend(len(tokens) + sum(len(token.text) for token in tokens) // 50, tokens[0])
            self._pending += reversed(tokens)

    def argument(self) -> list[Token]:
        """The next braced group, or the next command."""
        self._skip_space()
        if not self._pending or not self._pending[-1].is_mark("{"):
            lone = self._pending and self._pending[-1].kind == "command"
            return [self._pending.pop()] if lone else []
        group: list[Token] = []
        depth = 0
        while self._pending:
            group.append(token := self._pending.pop())
            if token.kind == "mark" and not (depth := depth + _NESTS.get(token.text, 0)):
                return group[1:-1]
        fix = 'add the closing "}"'
        raise WhichkError('this "{" is never closed', fix, *_place(group[0]))

    def option(self) -> list[Token] | None:
        """The next group in square brackets, if one follows."""
        if self._pending and self._pending[-1].is_mark("["):
            for length, token in enumerate(reversed(self._pending[-_LONGEST_OPTION:]), 1):
                if token.is_mark("]"):
                    return [self._pending.pop() for _ in range(length)][1:-1]
        return None

    def word(self) -> str:
        """The next argument as a name."""
        return _spelt(self.argument())

    def skip(self, arguments: int) -> None:
        """Drop so many arguments, and any options around them."""
        if arguments and self._pending and self._pending[-1].text in ("(lr)", "(l)", "(r)"):
            self._pending.pop()
        for _ in range(arguments):
            while self.option() is not None:
                pass
            self.argument()
        self.option()

    def _skip_space(self) -> None:
        pending = self._pending
        while pending and pending[-1].kind == "text" and not pending[-1].text.strip():
            pending.pop()

    def _spend(self, work: int, token: Token) -> None:
        self._work -= work
        if self._work < 0:
            cause = "macros or braces here nest or expand far beyond the size of the manuscript"
            raise WhichkError(cause, "simplify them, or audit the PDF", *_place(token))

    def _execute(self, token: Token) -> bool:
        name = token.text
        if name in self._macros:
            self._expand(token, self._macros[name])
        elif name in _DEFINERS or name in ("def", "gdef"):
            self._define(tex=name not in _DEFINERS)
        elif name in _INCLUDERS:
            self._include(token)
        elif name == "usepackage":
            self.option()
            for package in self.word().split(","):
                self._open(token, [f"{package.strip()}.sty"], macros_only=True)
        elif name == "newif":
            self._switches[_spelt(self.argument(), commands=True)] = False
        else:
            return self._condition(name)
        return True

    def _define(self, *, tex: bool) -> None:
        name = _spelt(self.argument(), commands=True)
        count, default = 0, None
        if tex:
            while self._pending and not self._pending[-1].is_mark("{"):
                count += self._pending.pop().kind == "parameter"
        else:
            self._skip_space()
            digits = _spelt(self.option() or [])
            count, default = int(digits) if digits in list("123456789") else 0, self.option()
        body = self.argument()
        # Only text macros are followed; one that programs TeX would be misread.
        commands = {token.text for token in body if token.kind == "command"}
        programs = name in commands or any("@" in command for command in commands)
        if name not in _STRUCTURE and not programs:
            self._macros[name] = _Macro(body, min(count, 9), default)

    def _expand(self, call: Token, macro: _Macro) -> None:
        given = []
        if macro.default is not None:
            given.append(self.option() or [_at(call, token) for token in macro.default])
        given += [self.argument() for _ in range(macro.arguments - len(given))]
        if call.depth >= MAX_NESTING:
            return
        self._spend(len(macro.body), call)
        for token in reversed(macro.body):
            if token.kind != "parameter":
                self._spend(len(token.text) // 20, call)
                self._pending.append(_at(call, token))
            elif int(token.text) <= len(given):
                self.push(given[int(token.text) - 1])

    def _condition(self, name: str) -> bool:
        """Follow `\\iffalse` and the author's own switches, which hide text as comments do."""
        for ending, value in (("true", True), ("false", False)):
            if name.endswith(ending) and (switch := f"if{name[: -len(ending)]}") in self._switches:
                self._switches[switch] = value
                return True
        if name not in self._switches:
            return False
        if not self._switches[name]:
            self._skip_branch()
        else:
            self._drop_else()
        return True

    def _skip_branch(self) -> None:
        depth = 0
        while self._pending:
            token = self._pending.pop()
            if token.kind == "command":
                if not depth and token.text in ("fi", "else"):
                    return
                depth += self._nesting(token.text)

    def _drop_else(self) -> None:
        kept, depth = [], 0
        while self._pending and depth >= 0:
            kept.append(token := self._pending.pop())
            if token.kind == "command" and token.text == "else" and not depth:
                self._skip_branch()
                break
            depth += self._nesting(token.text) if token.kind == "command" else 0
        self.push(kept)

    def _nesting(self, name: str) -> int:
        opens = name in self._switches or name in ("if", "ifx", "ifnum", "ifdim", "ifdefined")
        return opens - (name == "fi")

    def _include(self, token: Token) -> None:
        name = self.word()
        if token.text.endswith("import"):
            name = posixpath.join(name, self.word())
        elif not name and self._pending and self._pending[-1].kind == "text":
            name = self._pending.pop().text.strip()
        if not self._open(token, [f"{name}.tex", name]) and name != "glyphtounicode":
            cause = (
                f'"{name[:200]}" was not read: it is missing, or outside the manuscript\'s folder'
            )
            fix = "put it beside the main file, or audit the PDF"
            self.warnings.append(Problem(cause, fix, *_place(token)))

    def _open(self, token: Token, names: list[str], *, macros_only: bool = False) -> bool:
        for name in names:
            path = posixpath.normpath(posixpath.join(self._folder, name.strip('"')))
            if (file := self._files.shown(path)) in self._read:
                return True  # a second reading adds no fact, and may be a loop
            if (data := self._files.read(path)) is not None:
                self._read.add(file)
                source = SourceText(file, text_of(data, file), root=self._root)
                self._load(_definitions(source) if macros_only else source, token.depth)
                return True
        return False

    def _load(self, source: SourceText, depth: int) -> None:
        self._room -= len(source.text)
        if self._room < 0:
            raise too_large(source.file, MAX_TEXT_BYTES)
        tokens = list(islice(tokens_of(source, depth), MAX_TOKENS + 1))
        if len(self._pending) + len(tokens) > MAX_TOKENS:
            cause = f"this has more than {MAX_TOKENS:,} commands, braces and runs of text"
            raise WhichkError(cause, "leave out generated data, or audit the PDF", source.file)
        self._work += _WORK_PER_TOKEN * len(tokens) + len(source.text) // 10
        self._pending += reversed(tokens)


_NESTS = {"{": 1, "}": -1}


def _definitions(package: SourceText) -> SourceText:
    """The one-line macros of a package of the author's own, where names and numbers are kept."""
    lines = [
        line
        for line in package.text.splitlines()
        if line.startswith("\\newcommand")
        and line.count("{") == line.count("}")
        and "%" not in line
    ]
    return SourceText(package.file, "\n".join(lines), root=package.root)


def _at(call: Token, token: Token) -> Token:
    return Token(token.kind, token.text, call.source, call.start, call.end, call.depth + 1)


def _spelt(tokens: list[Token], *, commands: bool = False) -> str:
    return "".join(t.text for t in tokens if commands or t.kind != "command").strip()


def _place(token: Token) -> tuple[str, int | None]:
    return token.source.file, token.source.line_at(token.start)
