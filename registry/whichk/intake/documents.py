"""From a document and its reading to the rows of an import."""

import re
from collections.abc import Sequence
from pathlib import Path

from whichk.audit.by_rules import reading_by_rules
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.document import Document
from whichk.audit.gate import verify
from whichk.audit.gate.opening import is_document, open_document
from whichk.audit.gate.reading_file import ReadingFile
from whichk.audit.gate.verified import Verified, VerifiedResult
from whichk.formats.importers import detection
from whichk.formats.importers.batch import Batch, Proposal, Quoted, Skipped
from whichk.formats.importers.options import ImportOptions
from whichk.formats.inputs import InputFile, is_markdown
from whichk.intake.rekeying import READINGS
from whichk.schema.claim import Dossier
from whichk.schema.facts import Facts, pruned
from whichk.schema.names import slug
from whichk.schema.problems import InvalidRecordError, WhichkError
from whichk.schema.provenance import Quotation
from whichk.schema.reading import ReadDossier, Reading, ReadSource
from whichk.schema.records import from_data, to_data
from whichk.schema.result import Result

_ANY_NAME = re.compile(r"readme|index|main|paper|report|model.?card", re.IGNORECASE)


def rules_reading(document: Document) -> Reading:
    """What the rules make of a document."""
    return reading_by_rules(Manuscript(document))


def read_paths(paths: Sequence[Path], options: ImportOptions) -> tuple[list[Batch], list[Skipped]]:
    """The batches at some paths. A document is what no importer of data knows."""
    if options.reading is not None:
        if len(paths) != 1:
            raise WhichkError("a reading is of one document", "give one file, or its folder")
        return [batch_of(paths[0], options, ReadingFile(options.reading))], []
    documents = [path for path in dict.fromkeys(paths) if _is_prose(path, options)]
    others = [path for path in paths if path not in documents]
    try:
        batches, skipped = detection.read(others, options)
    except WhichkError as error:
        if len(others) != 1 or error.problem.message != detection.UNKNOWN:
            raise
        if not any(map(is_document, others[0].iterdir() if others[0].is_dir() else others)):
            raise
        batches, skipped = [batch_of(others[0], options)], []
        if not any(isinstance(row, Proposal) for row in batches[0].rows):
            raise  # a folder or a text file need not be a document at all
    return [*batches, *(batch_of(path, options) for path in documents)], skipped


def _is_prose(path: Path, options: ImportOptions) -> bool:
    """Markdown may be a format that an importer reads exactly. Plain text may also be a log."""
    if not (path.is_file() and is_document(path)) or path.suffix.lower() == ".txt":
        return False
    return not is_markdown(path) or detection.detect(InputFile(path), options) is None


def batch_of(path: Path, options: ImportOptions, file: ReadingFile | None = None) -> Batch:
    """A row for each result. A reading from a file must have no problem; the rules' may."""
    document, warnings = open_document(path)
    reading = file.reading if file else rules_reading(document)
    source = reading.source or ReadSource()
    source = source.model_copy(update={"url": source.url or options.url})
    verified = verify(reading.model_copy(update={"source": source}), document, options.catalogue)
    if file and verified.problems:
        raise InvalidRecordError(file.problems(verified))
    name = _name(path)
    about = {"title": source.title or name, "snapshot": source.published}
    about |= to_data(reading.dossier or ReadDossier())
    batch = Batch(READINGS, path, slug(name), from_data(Dossier, about))
    batch.notes += map(str, warnings)
    for where, message in verified.problems:
        batch.skip(message, f"the rules' {where}")
    for result in verified.results:
        where = f"{result.quote.place}: {result.model or 'a model'} on {result.benchmark}"
        if result.role == "quoted":
            with batch.row(where):
                batch.quoted.append(_quoted(where, result, verified, name))
            continue
        result.facts.state(models=options.model and [options.model])
        claim = verified.claim(result, name, quotes=options.quotes)
        key = (slug(source.url or name), *result.key)
        id_ = " ".join((options.dossier or name, *result.key))
        batch.rows.append(Proposal(where, key, Facts(), claim, id_))
    if not (batch.rows or batch.quoted):
        fix = '"whichk read --prompt" lets an assistant look for them'
        batch.skip("its reading lists no result" if file else f"the rules find no result; {fix}")
    return batch


def _quoted(where: str, result: VerifiedResult, verified: Verified, name: str) -> Quoted:
    figure = result.facts["value"]
    source = verified.source_of(figure)
    quotation = Quotation(
        value=figure.value,
        by=verified.reading.claimant,
        title=source.title or name,
        url=source.url,
        at=figure.at,
        origin=result.origin,
        read_from=source.read_from,
    )
    return Quoted(where, from_data(Result, pruned(result.facts.result())), quotation)


def _name(path: Path) -> str:
    """What to call a document: its file or, if that could be any, its folder."""
    path = path.resolve()
    if path.is_dir():
        return path.name
    return (_ANY_NAME.fullmatch(path.stem) and path.parent.name) or path.stem
