"""Asking an editor for a claim, one question at a time."""

import click

from whichk.cli.terminal import paragraph, printable, say
from whichk.intake.questions import QUESTIONS, Answers, Question, fault_in, is_needed
from whichk.intake.typed import understood
from whichk.schema.catalogue import Catalogue
from whichk.schema.problems import WhichkError

_HOW = (
    'Answer "not stated" if you read the source and it is silent. Press Enter, or answer "skip", '
    'if you have not checked. "?" lists the choices.'
)


def interview(given: Answers, catalogue: Catalogue) -> Answers:
    """The given answers, and those to every question that they leave open."""
    paragraph(_HOW, err=True)
    answers = dict(given)
    for question in QUESTIONS:
        if is_needed(question, answers, catalogue):
            answers[question.name] = _sound_answer(question, answers, catalogue)
    return answers


def ask(prompt: str, default: str = "") -> str:
    """One line from the editor."""
    try:
        line = click.prompt(printable(prompt), default, show_default=bool(default), err=True)
    except click.Abort:
        say(err=True)
        fix = 'answer every question, or give --benchmark and --value ("whichk new --help")'
        raise WhichkError("stopped before the end, so nothing was filed", fix) from None
    return str(line).strip()


def _sound_answer(question: Question, answers: Answers, catalogue: Catalogue) -> str:
    choices = question.choices or _offered(question.name, answers, catalogue)
    shown = f" ({', '.join(choices)})" if 0 < len(choices) < 10 else ""
    doubted = None
    while True:
        answer = understood(ask(question.prompt + shown))
        if answer == "?":
            paragraph(", ".join(choices) or _HOW, indent=2, err=True)
        elif fault := fault_in(question.name, {**answers, question.name: answer}, catalogue):
            say(f"  {fault.cause}; {fault.fix}", fg="red", err=True)
        elif answer != doubted and (doubt := _doubt(question.name, answer, catalogue)):
            say(f"  {doubt} Give the same name again to keep it.", fg="yellow", err=True)
            doubted = answer
        else:
            return answer


def _offered(name: str, answers: Answers, catalogue: Catalogue) -> tuple[str, ...]:
    if name == "benchmark":
        return tuple(sorted(benchmark.id for benchmark in catalogue.benchmarks))
    match = catalogue.find(answers.get("benchmark", "")) if name == "subset" else None
    return tuple(subset.id for subset in match.benchmark.subsets) if match else ()


def _doubt(name: str, answer: str, catalogue: Catalogue) -> str | None:
    if name == "benchmark" and not catalogue.find(answer) and (hint := catalogue.suggest(answer)):
        return f"The catalogue has no such benchmark; {hint}"
    return None
