"""The entries that editors add to a claim's history: badges, corrections and replies."""

import getpass
import json
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from whichk.registry.revising import revise
from whichk.schema.claim import Claim
from whichk.schema.problems import WhichkError
from whichk.schema.provenance import Badge
from whichk.schema.records import from_data, to_data


def with_entry(claim: Claim, **entry: object) -> Claim:
    """The claim with one more history entry, dated today unless an earlier one is dated later."""
    day = max([date.today(), *(earlier.at for earlier in claim.history)])
    data = to_data(claim)
    return from_data(Claim, data | {"history": [*data.get("history", ()), {"at": day, **entry}]})


def shown(value: object) -> str | None:
    """A field's value as a correction records it."""
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, default=str).strip('"')


def default_author(root: Path) -> str:
    """Who git says is at work, or else the login name."""
    with suppress(OSError):
        git = subprocess.run(["git", "config", "user.name"], cwd=root, capture_output=True)
        if name := git.stdout.decode(errors="replace").strip():
            return name
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        raise WhichkError("cannot tell who you are", "give your name with --author") from None


def with_badge(claim: Claim, badge: str, reason: str, author: str) -> Claim:
    """The claim with a new judgement, earned or not."""
    return with_entry(claim, author=author, to=badge, reason=reason)


def with_reply(claim: Claim, text: str, author: str, url: str | None) -> Claim:
    """The claim with its claimant's answer."""
    return with_entry(claim, author=author, kind="reply", reason=text, url=url)


def set_badge(root: Path, ids: Iterable[str], badge: Badge, reason: str, author: str) -> None:
    """Record one judgement of many claims. `well-sourced` is refused unless each earns it."""
    revise(root, dict.fromkeys(ids, partial(with_badge, badge=badge, reason=reason, author=author)))


def add_reply(root: Path, id_: str, text: str, author: str, url: str | None) -> None:
    """Record the claimant's answer."""
    revise(root, {id_: partial(with_reply, text=text, author=author, url=url)})
