"""A page in the theme's shell, as the bytes of its file."""

import re
from functools import cache
from html import escape

from whichk.site.contents import Page, Settings

ROOT = "~"
"""Stands for the site's root in the shell and in pages, until a page's depth is known."""

HEAD, BODY = "<!--head-->", "<!--body-->"

_LINK = re.compile(rf'="{ROOT}/([^"?#]*)')
_PLAIN = b"\t\n\r" + bytes(range(0x20, 0x7F))
# XML forbids most controls, and direction overrides could make a figure read backwards.
_CONTROLS = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def framed(shell: str, settings: Settings, address: str, page: Page) -> tuple[bytes, set[str]]:
    """The whole page, and the addresses that its own part links to."""
    depth, head = address.count("/"), _head(settings, address, page)
    top, middle, bottom = _frame(shell, address.partition("/")[0], depth)
    parts = top, _placed(head, depth), middle, _placed(page.body, depth), bottom
    return b"".join(parts), links_in(head) | links_in(page.body)


def links_in(html: str) -> set[str]:
    """The addresses on this site that a page or the shell links to."""
    return set(_LINK.findall(html))


def without_controls(text: str) -> str:
    """The text with a visible mark for each control character."""
    return _CONTROLS.sub("\ufffd", text)


def encoded(text: str) -> bytes:
    """The same in UTF-8. Setting ASCII aside first is several times quicker than a search."""
    data = text.encode(errors="surrogatepass")
    unusual = data.translate(None, _PLAIN).decode(errors="surrogatepass")
    return without_controls(text).encode() if _CONTROLS.search(unusual) else data


@cache
def _frame(shell: str, tab: str, depth: int) -> list[bytes]:
    marked = shell.replace(f'data-tab="{tab}"', 'aria-current="true"')
    return [_placed(part, depth) for part in re.split(f"{HEAD}|{BODY}", marked)]


def _placed(html: str, depth: int) -> bytes:
    return encoded(html).replace(f'="{ROOT}/'.encode(), b'="' + (b"../" * depth or b"./"))


def _head(settings: Settings, address: str, page: Page) -> str:
    title, description = _attribute(page.title), _attribute(page.description)
    lines = [
        f"<title>{title} · {escape(settings.name)}</title>",
        f'<meta name="description" content="{description}">',
        f'<meta property="og:title" content="{title}">',
        f'<meta property="og:description" content="{description}">',
        *(f'<script type="module" src="{ROOT}/{src}"></script>' for src in page.scripts),
    ]
    if url := escape(settings.url):
        lines.append(f'<link rel="canonical" href="{url}{address}">')
        lines.append(f'<meta property="og:url" content="{url}{address}">')
    return "\n".join(lines)


def _attribute(text: str) -> str:
    return escape(" ".join(text.split())).replace(ROOT, f"&#{ord(ROOT)};")
