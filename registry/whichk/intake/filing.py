"""`whichk new`: writing a new claim, and filing it under a free id."""

from itertools import count
from pathlib import Path

from whichk.intake.questions import Answers, Pairs, answered, contradiction_in
from whichk.registry.editing import add_claim, read_claim
from whichk.registry.history import with_entry
from whichk.registry.layout import scan
from whichk.registry.patching import patched
from whichk.registry.storage import locked
from whichk.rules.assessment import assess
from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim
from whichk.schema.names import slug
from whichk.schema.problems import WhichkError
from whichk.schema.records import dump_claim, load_claim, to_data


def composed(
    draft: tuple[str, str] | None,
    answers: Answers,
    fields: Pairs,
    author: str,
    catalogue: Catalogue,
    places: Pairs = (),
) -> str:
    """The text of the new claim. A draft, given as its text and file name, keeps its comments."""
    if cause := contradiction_in(answers, fields, catalogue):
        raise WhichkError(cause, "leave one of them out; nothing was filed")
    before = load_claim(*draft) if draft else None
    claim = answered(to_data(before) if before else {}, answers, fields, places, catalogue)
    if not claim.history:
        claim = with_entry(claim, author=author, to="unreviewed", reason="Filed.")
    return patched(draft[0], before, claim, draft[1]) if draft and before else dump_claim(claim)


def file_claim(root: Path, dossier: str, id_: str | None, text: str, catalogue: Catalogue) -> str:
    """File a claim under the given id, or else a free one made from what it says."""
    with locked(root):
        id_ = id_ or _free_id(root, load_claim(text), catalogue)
        add_claim(root, dossier, id_, text)
    return id_


def _free_id(root: Path, claim: Claim, catalogue: Catalogue) -> str:
    assessment = assess(claim, catalogue)
    subject = assessment.subject
    words = f"{subject.place} {subject.who}" if subject else assessment.statement
    id_ = stem = slug(" ".join(words.split()[:10]))
    files = {taken.lower(): file for taken, file in scan(root).claims.items()}
    numbers = count(2)
    while (file := files.get(id_)) or id_ == "dossier":
        other = read_claim(root, file) if file else None
        if other and other.model_copy(update={"history": claim.history}) == claim:
            raise WhichkError("this claim is already filed", "to file it again, give an --id", file)
        id_ = f"{stem}-{next(numbers)}"
    return id_


def drafts_in(folder: Path) -> list[Path]:
    """The claim files at the top of a folder."""
    found = sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in (".yaml", ".yml")
        and path.stem != "dossier"
        and path.stem[0] != "."
    )
    if not found:
        raise WhichkError(
            "this folder holds no draft", 'write some: "whichk audit --draft"', folder
        )
    return found


def file_drafts(
    root: Path, dossier: str, texts: dict[Path, str], catalogue: Catalogue
) -> tuple[list[str], dict[str, str]]:
    """The ids of the drafts that were filed and, by file, why any other was not."""
    ids, skipped = [], {}
    for path, text in texts.items():
        try:
            ids.append(file_claim(root, dossier, None, text, catalogue))
        except WhichkError as error:
            skipped[str(path)] = error.problem.message
    return ids, skipped
