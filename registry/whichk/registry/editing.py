"""Reading one claim, and filing a new one. `revising` changes those that are there."""

from collections.abc import Mapping
from pathlib import Path

from whichk.registry.layout import claim_file, dossier_file, no_such_claim, read_record, scan
from whichk.registry.storage import inside, locked, write_atomic
from whichk.schema.claim import Claim, Dossier
from whichk.schema.problems import WhichkError
from whichk.schema.records import dump, load_claim
from whichk.schema.text import decode


def file_for(id_: str, files: Mapping[str, str]) -> str:
    """A claim's file, among those of the registry by id."""
    if id_ not in files:
        raise no_such_claim(id_, files)
    return files[id_]


def read_claim(root: Path, file: str) -> Claim:
    """The claim in one file."""
    return load_claim(decode(read_record(root, file)), file)


def readable_claim(root: Path, file: str) -> Claim | None:
    """The same, or None if the file is invalid, which is for `check` to explain."""
    try:
        return read_claim(root, file)
    except WhichkError:
        return None


def add_claim(root: Path, dossier: str, id_: str, text: str) -> str:
    """File a claim's text under a new id, starting the dossier if need be. Returns its file."""
    file = claim_file(dossier, id_)
    load_claim(text, file)  # never leave a file that will not open
    with locked(root):
        for taken, other in scan(root).claims.items():
            if taken.lower() == id_.lower():
                raise WhichkError(f'the id "{id_}" is taken', "choose another with --id", other)
        if not (about := inside(root, dossier_file(dossier))).exists():
            write_atomic(about, dump(bare_dossier(dossier)))
        write_atomic(inside(root, file), text)
    return file


def bare_dossier(slug: str) -> Dossier:
    """The description of a dossier of which only the slug is known."""
    return Dossier(title=slug.replace("-", " ").capitalize())
