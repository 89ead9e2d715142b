"""Word files: the body, then the notes. Deleted or hidden text and comments are not read."""

import re
from io import BytesIO
from xml.parsers import expat
from zipfile import ZipFile

from whichk.audit.document import Document, Kind, SourceText
from whichk.audit.readers.composer import Composer
from whichk.audit.readers.limits import MAX_MARKUP_BYTES
from whichk.schema.limits import read_bounded
from whichk.schema.problems import WhichkError

BODY = "word/document.xml"
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_STYLE_NAME = re.compile(rb'w:styleId="([^"<>]++)"[^<>]*+>\s*+<w:name w:val="([^"<>]++)"')
_HEADING = re.compile(r"heading ?([1-8])")
_KINDS: dict[str, Kind] = {"title": "title", "caption": "caption", "sourcecode": "code"}
_FIX = "save it again from Word, or export it as a PDF"


def read_docx(data: bytes, file: str) -> Document:
    """The text of a Word file, each note after the paragraph that refers to it."""
    with ZipFile(BytesIO(data)) as archive:

        def part(name: str) -> bytes:
            if name not in archive.namelist():
                return b""
            with archive.open(name) as stream:
                return read_bounded(stream, file, MAX_MARKUP_BYTES)

        # A style's id is in the author's language; its name is always English.
        styles = {
            id_.decode(errors="replace"): name.decode(errors="replace")
            for id_, name in _STYLE_NAME.findall(part("word/styles.xml"))
        }
        reader = _DocxReader(file, styles)
        for name in (*_NOTES, BODY):
            if xml := part(name):
                reader.parse(xml)
    return reader.out.finish()


class _DocxReader:
    def __init__(self, file: str, styles: dict[str, str]) -> None:
        self.out = Composer()
        self._file, self._styles = file, styles
        self._words: list[str] = []
        self._notes: dict[str, str] = {}
        self._note: str | None = None
        self._referred: list[str] = []
        self._in_text = self._hidden = self._raised = self._moved_away = False
        self._columns = 1

    def parse(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = self._refuse
        try:
            parser.Parse(xml, True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise WhichkError(f"this Word file is damaged ({error})", _FIX, self._file) from None

    def _refuse(self, *_: object) -> None:
        raise WhichkError(
            "this file declares XML entities, which Word never does", _FIX, self._file
        )

    def _characters(self, text: str) -> None:
        if self._in_text:
            self._words.append(text)

    def _follow_run(self, name: str, value: str) -> None:
        """How a run of text looks. A raised footnote digit must not join the number before it."""
        self._in_text = name == "t" and not (self._hidden or self._moved_away)
        if name == "r":
            self._hidden = self._raised = False
        elif name == "vanish":
            self._hidden = value not in ("0", "false", "off")
        elif name == "vertAlign":
            self._raised = value == "superscript"
        elif name == "moveFrom":
            self._moved_away = True
        elif self._in_text and self._raised:
            self._words.append("^")

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        value, name = attributes.get("w:val", ""), tag.rpartition(":")[2]
        self._follow_run(name, value)
        if name in ("tab", "br", "noBreakHyphen"):
            self._words.append("-" if name == "noBreakHyphen" else " ")
        elif name in ("footnote", "endnote"):
            self._note = name + attributes.get("w:id", "")
        elif name in ("footnoteReference", "endnoteReference"):
            self._referred.append(name.removesuffix("Reference") + attributes.get("w:id", ""))
        elif self._note is not None:
            return
        elif name == "pStyle":
            style = self._styles.get(value, value).lower()
            if heading := _HEADING.match(style):
                self.out.begin("heading", int(heading[1]))
            else:
                self.out.begin(_KINDS.get(style.replace(" ", ""), "paragraph"))
        elif name == "numPr" and not self.out.heading:
            self.out.begin("item")
        elif name == "tbl":
            self.out.open_table()
        elif name == "gridSpan" and re.fullmatch("[0-9]{1,3}", value):
            self._columns = int(value)

    def _close(self, tag: str) -> None:
        name, self._in_text = tag.rpartition(":")[2], False
        self._moved_away &= name != "moveFrom"
        if self._note is not None:
            self._words.append(" " * (name == "p"))
            if name in ("footnote", "endnote"):
                self._notes[self._note], self._note, self._words = "".join(self._words), None, []
        elif name == "p":
            notes = [self._notes.pop(note, "") for note in self._referred]
            for text in ("".join(self._words), *notes):
                self.out.passage.copy(SourceText(self._file, text, has_lines=False), 0, len(text))
                self.out.passage.space()
            self._words, self._referred = [], []
            self.out.begin()
        elif name == "tc":
            self.out.end_cell(self._columns)
            self._columns = 1
        elif name == "tr":
            self.out.end_row()
        elif name == "tbl":
            self.out.close_table()
