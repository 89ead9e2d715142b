"""The sitemap of the whole site, the manual included. It holds no date, so builds repeat."""

from collections.abc import Iterable
from functools import partial
from html import escape
from itertools import chain, islice

from whichk.site.contents import Contents, Site

_MOST_URLS = 50_000  # the protocol's limit for one file


def sitemaps(site: Site, addresses: Iterable[str]) -> Contents:
    """`sitemap.xml`, which is an index of further files if one cannot hold every page.

    The claims' pages follow those among the addresses.
    """
    listed = [address for address in addresses if address[-1:] in ("", "/")]
    base, claims = site.settings.url or "/", site.registry.claims

    def part(start: int) -> str:
        pages = chain(listed, (f"claims/{id_}/" for id_ in claims))
        return _listing("urlset", "url", base, islice(pages, start, start + _MOST_URLS))

    starts = range(0, len(listed) + len(claims), _MOST_URLS)
    if len(starts) == 1:
        yield "sitemap.xml", partial(part, 0)
        return
    parts = {f"sitemap-{number}.xml": partial(part, at) for number, at in enumerate(starts, 1)}
    yield "sitemap.xml", partial(_listing, "sitemapindex", "sitemap", base, list(parts))
    yield from parts.items()


def _listing(outer: str, inner: str, base: str, addresses: Iterable[str]) -> str:
    entries = (f"<{inner}><loc>{escape(base + each)}</loc></{inner}>\n" for each in addresses)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<{outer} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
        f"{''.join(sorted(entries))}</{outer}>\n"
    )
