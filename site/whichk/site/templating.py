"""Jinja, set up so that whatever a claim holds comes out as text."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.loaders import ChoiceLoader
from markdown_it import MarkdownIt
from markupsafe import Markup

from whichk.rules import wording
from whichk.rules.answers import ITEM_WORDS, in_words
from whichk.rules.badges import BADGES
from whichk.rules.events import event
from whichk.rules.reproducibility import REPRODUCIBILITY
from whichk.schema.figures import percent
from whichk.schema.problems import joined, plural
from whichk.schema.rubric import RUBRIC
from whichk.site import rows, words
from whichk.site.direct import DirectEnvironment

HERE = Path(__file__).parent


def render(template: str, /, **context: Any) -> str:
    """Fill in a template from `templates/`, or from `tools/templates/` as `tools/NAME`."""
    return _environment().get_template(template).render(context)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return words.is_web_address(url) or url.lower().startswith("mailto:")


@cache
def _markdown() -> Callable[[str], str]:
    """No raw HTML, no images (each would be a request to somebody else), and no second h1."""
    parser = _Markdown("js-default").disable("image")
    parser.add_render_rule("heading_open", lambda *_: "<h3>")
    parser.add_render_rule("heading_close", lambda *_: "</h3>\n")
    return parser.render


def markdown(text: str) -> Markup:
    """An editor's Markdown as HTML."""
    return Markup(_markdown()(text).replace('="~', '="&#126;'))  # not an address on this site


@lru_cache(maxsize=1 << 12)
def _once(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """`macro | once(...)` calls a macro, unless another page has had just the same from it."""
    return macro(*arguments)


@cache
def _environment() -> Environment:
    tools = PrefixLoader({"tools": FileSystemLoader(HERE / "tools" / "templates")})
    environment = DirectEnvironment(
        loader=ChoiceLoader([FileSystemLoader(HERE / "templates"), tools]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    environment.tests["web_address"] = words.is_web_address
    environment.filters.update(
        once=_once,
        markdown=markdown,
        percent=percent,
        plural=plural,
        joined=joined,
        number="{:,}".format,
        figure=wording.short_figure,
        badge=words.badge_of,
        standing=words.standing,
        dates=words.dates,
        flags=words.flags,
        share_of=words.share_of,
        about_source=words.about_source,
        event=event,
        dollars=words.dollars,
        own_set_up=words.own_set_up,
        set_up_in_brief=words.set_up_in_brief,
        in_words=in_words,
        row=rows.row,
        score_row=rows.score_row,
        marks=rows.marks,
    )
    environment.globals.update(
        RUBRIC=RUBRIC,
        BADGES=BADGES,
        ITEM_WORDS=ITEM_WORDS,
        REPRODUCIBILITY=REPRODUCIBILITY,
        STATUS_WORDS=wording.STATUS_WORDS,
    )
    return environment
