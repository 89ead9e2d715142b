"""LaTeX: from tokens to the text that would be typeset."""

import re

from whichk.audit.document import RUN_IN, Block, Document, Kind, Passage, SourceText, TableBlock
from whichk.audit.readers.composer import Composer
from whichk.audit.readers.files import Files
from whichk.audit.readers.latex import vocabulary as words
from whichk.audit.readers.latex.stream import Stream
from whichk.audit.readers.latex.tokens import Token
from whichk.schema.problems import Problem

_CITED = "[ref]"
"""What stands in the text for a citation."""

_BLOCKS: dict[str, tuple[Kind, int]] = {
    **{name: ("heading", level) for name, level in words.HEADINGS.items()},
    **dict.fromkeys(("paragraph", "subparagraph"), ("heading", RUN_IN - 1)),
    **dict.fromkeys(("title", "icmltitle"), ("title", 0)),
    **dict.fromkeys(("caption", "captionof"), ("caption", 0)),
}


def read_latex(source: SourceText, files: Files, name: str) -> tuple[Document, tuple[Problem, ...]]:
    """A manuscript from its main file, and the files that it includes but that cannot be read."""
    stream = Stream(source, files, name)
    return _Typesetter(stream).run(), tuple(stream.warnings[:20])


class _Typesetter:
    def __init__(self, stream: Stream) -> None:
        self._stream, self._out = stream, Composer()
        self._hidden: str | None = None
        self._float = 0
        self._columns = 1
        self._in_formula = False
        self._in_preamble = True

    def run(self) -> Document:
        for token in self._stream:
            if token.kind == "command" and token.text in ("begin", "end"):
                name = self._stream.word()
                if (token.text, name) == ("end", "document") and not is_subfile(token.source.text):
                    break
                self._environment(name, token)
            elif self._hidden is None:
                self._token(token)
        return self._out.finish()

    def _token(self, token: Token) -> None:
        out = self._out
        match token.kind:
            case "text":
                self._write(token.text, token)
            case "command":
                self._command(token)
            case "par":
                out.new_paragraph()
            case "end" if token.text == "caption" and out.table is not None:
                out.table.caption = out.take()
            case "end":
                out.begin()
            case "code":
                out.begin("code")
                out.passage.copy(token.source, token.start, token.end)
                out.begin()
            case "mark" if token.text == "&" and not self._in_formula:
                out.end_cell(self._columns)
                self._columns = 1
            case "mark" if token.text == "~":
                out.passage.space()
            case "mark" if token.text in "^[]":
                self._write(token.text, token)

    def _write(self, text: str, token: Token) -> None:
        passage = self._out.passage
        if not token.depth and token.kind == "text" and len(text) == token.end - token.start:
            passage.copy(token.source, token.start, token.end)
            return
        if text[:1].isspace():
            passage.space()
        passage.put(" ".join(text.split()), token.source, token.start, token.end)
        if text[-1:].isspace():
            passage.space()

    def _command(self, token: Token) -> None:
        name, stream = token.text, self._stream
        if name in words.SYMBOLS:
            self._write(words.SYMBOLS[name], token)
        elif name in words.SPACES:
            self._out.passage.space()
        elif name in words.UNSEEN_ARGUMENTS:
            stream.skip(words.UNSEEN_ARGUMENTS[name])
            if name in ("makecell", "shortstack", "thead"):
                stream.push(_on_one_line(stream.argument()))
        elif name in words.CITATIONS or name in words.NAMED_CITATIONS:
            stream.skip(1)
            self._write(f" {_CITED}" if name in words.CITATIONS else " Others et al. ", token)
        elif name in _BLOCKS:
            stream.skip(name == "captionof")
            self._out.begin(*_BLOCKS[name])
            text = _on_one_line(stream.argument())
            stream.push([*text, token._replace(kind="end")])
        else:
            self._layout(token)

    def _layout(self, token: Token) -> None:
        name, stream, out = token.text, self._stream, self._out
        if name in ("\\", "tabularnewline"):
            stream.option()
            if not self._in_formula:
                out.end_cell(self._columns)
                out.end_row()
                self._columns = 1
        elif name == "multicolumn":
            columns = stream.word()
            self._columns = int(columns) if re.fullmatch("[0-9]{1,2}", columns) else 1
            stream.argument()
        elif name in ("footnote", "footnotetext", "tablefootnote"):
            stream.option()
            opening, closing = (token._replace(kind="text", text=t, depth=1) for t in (" (", ") "))
            stream.push([opening, *stream.argument(), closing])
        elif name in ("frac", "nicefrac", "sfrac"):
            slash = token._replace(kind="text", text="/", depth=1)
            stream.push([*stream.argument(), slash, *stream.argument()])
        elif name == "item":
            out.begin("item")
        elif name == "par":
            out.new_paragraph()
        elif name in ("appendix", "abstract"):
            self._heading(name.title(), token)

    def _heading(self, title: str, token: Token) -> None:
        self._out.begin("heading", words.HEADINGS["section"])
        self._write(title, token)
        self._out.begin()

    def _environment(self, name: str, token: Token) -> None:
        out, opening, bare = self._out, token.text == "begin", name.rstrip("*")
        if self._hidden is not None:
            self._hidden = None if name == self._hidden and not opening else self._hidden
        elif bare in words.UNSEEN_ENVIRONMENTS:
            self._hidden = name if opening else None
        elif name in words.TABULARS:
            self._stream.skip(words.TABULARS[name] if opening else 0)
            (out.open_table if opening else out.close_table)()
        elif bare in words.MATHEMATICS:
            self._in_formula = opening
            out.passage.space()
        else:
            out.begin()
            if opening:
                self._open(bare, token)
            elif bare.endswith("table"):
                self._attach_caption()

    def _open(self, name: str, token: Token) -> None:
        document = self._out.document
        self._stream.skip(words.ENVIRONMENT_ARGUMENTS.get(name, 0))
        if name == "abstract":
            self._heading("Abstract", token)
        elif name == "document" and self._in_preamble and not is_subfile(token.source.text):
            self._in_preamble = False  # drop what it left behind, but for a title and an abstract
            titles = [b for b in document if isinstance(b, Block) and b.kind == "title"]
            abstract = (i for i, b in enumerate(document) if isinstance(b, Block) and b.level)
            document[:] = [*titles[:1], *document[next(abstract, len(document)) :]]
        elif name.endswith("table") and name != "subtable":
            self._float = len(document)

    def _attach_caption(self) -> None:
        document = self._out.document
        blocks = document[max(self._float, len(document) - 50) :]
        captions = [b.passage for b in blocks if isinstance(b, Block) and b.kind == "caption"]
        caption: Passage | None = captions[0] if captions else None
        for table in blocks:
            if isinstance(table, TableBlock):
                table.caption = table.caption or caption


def is_subfile(text: str) -> bool:
    """Whether a file has a `document` of its own that is not the manuscript's."""
    return bool(re.search(r"\{(subfiles|standalone)\}", text[:300]))


def _on_one_line(tokens: list[Token]) -> list[Token]:
    return [t._replace(text=" ") if t[:2] == ("command", "\\") else t for t in tokens]
