"""`whichk new`."""

from pathlib import Path

import click

from whichk.cli.claim_view import show_verdict
from whichk.cli.interview import ask, interview
from whichk.cli.options import author_option, encoding_option, format_option, root_option
from whichk.cli.terminal import emit_json, say
from whichk.intake.filing import composed, drafts_in, file_claim, file_drafts
from whichk.intake.questions import QUESTIONS, REQUIRED, Pairs
from whichk.intake.typed import understood
from whichk.registry.checking import read_catalogue
from whichk.registry.history import default_author
from whichk.registry.layout import MAX_RECORD_BYTES, claim_file, scan
from whichk.registry.loading import reload
from whichk.rules.assessment import Assessment, assess
from whichk.schema.limits import read_bounded
from whichk.schema.names import slug
from whichk.schema.problems import InvalidRecordError
from whichk.schema.records import load_claim
from whichk.schema.rubric import RUBRIC
from whichk.schema.text import decode_input


def _one(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> str | None:
    if others := [text for text in given if text != given[0]]:
        raise click.BadParameter(f'"{given[0]}" contradicts "{others[0]}"; give it once')
    return given[0] if given else None


_FLAGS = [
    click.Option(
        [f"--{question.name}"],
        multiple=True,
        callback=None if question.name == "model" else _one,
        help=question.prompt + (f": {', '.join(question.choices)}." if question.choices else "."),
    )
    for question in QUESTIONS
]


@click.command("new", params=[*_FLAGS])
@click.option("--system", help="The public name of what was run.")
@click.option("--statement", help="The claim in a sentence. With no figure, it files a finding.")
@click.option("--set", "more", nargs=2, multiple=True, metavar="FIELD VALUE", help="Any field.")
@click.option(
    "--at",
    "places",
    type=(click.Choice([item.name for item in RUBRIC]), str),
    multiple=True,
    metavar="ITEM PLACE",
    help="Where the source states one of the six items.",
)
@click.option(
    "--from",
    "draft",
    type=click.Path(exists=True, path_type=Path),
    help="Start from a draft, as audit and the site's form write them, or a folder of drafts.",
)
@click.option("--id", "id_", help="Its permanent id. Default: made from the claim.")
@click.option("--dossier", metavar="SLUG", help="Where to file it. Default: inbox.")
@click.option("--ai-authored", is_flag=True, help="Mark it as filed by a model.")
@click.option("--ask", "asking", is_flag=True, help="Ask for what the flags leave open.")
@author_option
@root_option
@encoding_option
@format_option()
def command(
    system: str | None,
    statement: str | None,
    more: Pairs,
    places: Pairs,
    draft: Path | None,
    id_: str | None,
    dossier: str | None,
    ai_authored: bool,
    asking: bool,
    author: str | None,
    root: Path,
    output: str,
    model: tuple[str, ...],
    **flags: str | None,
) -> None:
    """File a claim, and show its score and caveats.

    It asks nothing if it has --benchmark and --value, a draft, or a finding's --statement. A fact
    can be "not stated" (the source is silent); one that is left out stays unchecked.
    """
    claim_file(dossier or "inbox", id_ or "any")  # refuse a bad name before any question
    catalogue = read_catalogue(root, scan(root))
    typed = {**flags, "model": ", ".join(model) or None}
    given = {name.replace("_", "-"): understood(text) for name, text in typed.items() if text}
    stated = [name in given for name in REQUIRED]
    if asking or not (draft or all(stated) or (statement and not any(stated))):
        given = dict(interview(given, catalogue))
        dossier = dossier or slug(ask("Dossier", "inbox"))
    named = {"result.system": system, "statement": statement, "ai_authored": "true" * ai_authored}
    fields = [*((path, text) for path, text in named.items() if text), *more]
    author, dossier = author or default_author(root), dossier or "inbox"
    if draft and draft.is_dir():
        if id_:
            raise click.UsageError("--id names one claim, so it cannot go with a folder")
        texts = {
            d: composed(_read(d), given, fields, author, catalogue, places)
            for d in drafts_in(draft)
        }
        _report_all(*file_drafts(root, dossier, texts, catalogue), dossier, output)
        return
    text = composed(_read(draft), given, fields, author, catalogue, places)
    id_ = file_claim(root, dossier, id_, text, catalogue)
    try:
        assessment = reload(root).get(id_)
    except InvalidRecordError:
        say('The registry has problems; "whichk check" lists them.', fg="yellow", err=True)
        assessment = assess(load_claim(text), catalogue)
    _report(assessment, dossier, id_, output)


def _read(draft: Path | None) -> tuple[str, str] | None:
    if draft is None:
        return None
    with draft.open("rb") as stream:
        return decode_input(read_bounded(stream, draft, MAX_RECORD_BYTES), draft), str(draft)


def _report(assessment: Assessment, dossier: str, id_: str, output: str) -> None:
    if output == "json":
        emit_json(assessment.to_json() | {"id": id_, "dossier": dossier})
    else:
        say(f"Filed {claim_file(dossier, id_)}\n", fg="green")
        show_verdict(assessment)


def _report_all(ids: list[str], skipped: dict[str, str], dossier: str, output: str) -> None:
    if output == "json":
        reasons = [{"where": where, "reason": reason} for where, reason in skipped.items()]
        emit_json({"ids": ids, "dossier": dossier, "skipped": reasons})
        return
    for id_ in ids:
        say(f"Filed {claim_file(dossier, id_)}", fg="green")
    for where, reason in skipped.items():
        say(f"Skipped {where}: {reason}", fg="yellow")
