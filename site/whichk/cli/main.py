"""The entry point. A command's module is imported only when that command runs."""

from difflib import get_close_matches
from importlib import import_module
from typing import Any

import click

COMMANDS = {
    "init": "Start an empty registry",
    "new": "File a claim",
    "import": "Turn a leaderboard, spreadsheet, log or document into claims",
    "read": "List a document's results and verify them against its text",
    "attach": "Tie per-task outcomes to a claim and check its figure",
    "review": "List what to check next, and why",
    "set": "Record what a source states, on one claim or many",
    "pair": "Keep counts for each pair of claims, for paired tests",
    "badge": "Record an editor's judgement of one claim or many",
    "correct": "Change a fact of a claim and record why",
    "reply": "Record the claimant's answer to a claim",
    "check": "Validate every record",
    "list": "List claims, with filters",
    "show": "Explain one claim",
    "compare": "Explain why two scores differ",
    "export": "Write the claims in another format",
    "build": "Check the registry, then publish its site",
    "runtime": "Fetch the Python that a site's pages run in the browser",
    "serve": "Preview the site, reloading on every edit",
    "stats": "Compute metrics from per-task outcomes",
    "rank": "Sort systems into statistical tiers",
    "regrade": "Compare the same runs under two graders",
    "audit": "Audit a manuscript before submission",
}


class _Commands(click.Group):
    """Finds `whichk NAME` as `command` in the module `whichk.cli.commands.NAME`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if not ctx.resilient_parsing and (close := get_close_matches(cmd_name, COMMANDS, 1)):
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {close[0]!r}?")
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"whichk.cli.commands.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from logging import WARNING

        from whichk.cli.logs import shown
        from whichk.cli.terminal import errors_explained

        with errors_explained(), shown("whichk", WARNING):
            return super().invoke(ctx)


@click.group("whichk", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="whichk")
def main() -> None:
    """Record what a benchmark pass rate means, and whether anyone could get it again.

    Exit status: 0 if all is well, 1 if problems were found, 2 if the command could not run.
    """
