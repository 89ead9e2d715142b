"""From a site to its files. Nothing here knows MkDocs: the theme arrives as one shell."""

import os
import posixpath
import re
from collections.abc import Collection
from contextlib import ExitStack, closing
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import unquote

from whichk.formats.exporters.downloads import Dump
from whichk.registry.parallel import Progress, collector_paused, quietly, spread
from whichk.rules.assessment import Assessment
from whichk.schema.problems import WhichkError
from whichk.site import pages
from whichk.site.contents import Maker, Page, Site
from whichk.site.pages import CLAIM_FILES
from whichk.site.pages.data import DOWNLOAD_FILES
from whichk.site.sitemap import sitemaps

ROOT = "~"
"""Stands for the site's root in the shell and in pages, until a page's depth is known."""

HEAD, BODY = "<!--head-->", "<!--body-->"

_CLAIM_FILE = re.compile(rf"claims/(?P<id>[^/]+)/(?P<name>{'|'.join(map(re.escape, CLAIM_FILES))})")
_LINK = re.compile(rf'="{ROOT}/([^"?#]*)')
_RELATIVE_LINK = re.compile(r'\b(?:href|src)="(?![a-zA-Z][\w+.-]*:|/)([^"?#]+)')
_PLAIN = b"\t\n\r" + bytes(range(0x20, 0x7F))
# XML forbids most controls, and direction overrides could make a figure read backwards.
_CONTROLS = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class Generator:
    """Every generated address of one site, and the means to write each."""

    def __init__(self, site: Site, shell: str, manual: Collection[str]) -> None:
        """`manual` holds the addresses of all that the theme writes."""
        self._site = site
        self._top, rest = shell.split(HEAD)
        self._middle, self._bottom = rest.split(BODY)
        self._makers: dict[str, Maker] = dict(pages.contents(site))
        self._makers.update(sitemaps(site, [*manual, *self._makers]))
        if taken := sorted(filter(self.makes, manual)):
            cause = f'the manual has a page at "/{taken[0]}", which whichk generates'
            raise WhichkError(cause, "rename that file in the manual's folder")
        self._listed = {*self._makers, *manual}

    def makes(self, address: str) -> bool:
        """Whether this is a generated address."""
        return address in self._makers or self._claim_file(address) is not None

    def write(self, folder: Path, address: str) -> set[str]:
        """Write one file. Returns the addresses that it links to and the site lacks."""
        if found := self._claim_file(address):
            made = CLAIM_FILES[found["name"]](self._site, Dump(self._site.registry, found["id"]))
            return self._save(folder, address, made)
        return self._save(folder, address, self._makers[address]())

    def write_all(self, folder: Path, progress: Progress = quietly) -> dict[str, str]:
        """Write every file. Returns each missing address with a page that links to it.

        The downloads grow here, from pieces that are made with each claim's own files.
        """
        registry, missing = self._site.registry, dict[str, str]()
        addresses = [address for address in self._makers if address not in DOWNLOAD_FILES]
        jobs: list[str | Assessment] = [*addresses, *registry.claims.values()]
        work = partial(self._do, folder)
        with collector_paused(), ExitStack() as files:
            adders = []
            for address, download in DOWNLOAD_FILES.items():
                (folder / address).parent.mkdir(parents=True, exist_ok=True)
                adders.append(files.enter_context(download.writing(registry, folder / address)))
            done = spread(work, jobs, progress, "Writing pages", slow=len(addresses))
            for links, pieces in files.enter_context(closing(done)):
                missing |= links
                for add, piece in zip(adders, pieces, strict=False):
                    add(piece)
        return missing

    def missing_from(self, address: str, html: str) -> set[str]:
        """The same for a page of the manual, whose links to our pages MkDocs cannot check."""
        paths = (posixpath.join("/", address, link) for link in _RELATIVE_LINK.findall(html))
        targets = {posixpath.normpath(unquote(path)).lstrip("/") for path in paths}
        return {target for target in self._lacking(targets) if self._lacking({f"{target}/"})}

    def _do(self, folder: Path, job: str | Assessment) -> tuple[dict[str, str], list[object]]:
        """Write one address, or a claim's files. Returns missing links, and pieces of downloads."""
        if isinstance(job, str):
            return dict.fromkeys(self.write(folder, job), job), []
        dump, missing = Dump(self._site.registry, job.id), dict[str, str]()
        for name, make in CLAIM_FILES.items():
            address = f"claims/{job.id}/{name}"
            missing |= dict.fromkeys(self._save(folder, address, make(self._site, dump)), address)
        return missing, [download.piece(dump) for download in DOWNLOAD_FILES.values()]

    def _claim_file(self, address: str) -> re.Match[str] | None:
        found = _CLAIM_FILE.fullmatch(address)
        return found if found and found["id"] in self._site.registry.files else None

    def _lacking(self, addresses: set[str]) -> set[str]:
        return {address for address in addresses - self._listed if not self._claim_file(address)}

    def _save(self, folder: Path, address: str, made: Page | str | bytes) -> set[str]:
        missing = set()
        if isinstance(made, Page):
            html = self._framed(address, made)
            missing = self._lacking(set(_LINK.findall(html)))
            made = html.replace(f'="{ROOT}/', f'="{"../" * address.count("/") or "./"}')
        _store(f"{folder}/{file_of(address)}", _encoded(made) if isinstance(made, str) else made)
        return missing

    def _framed(self, address: str, page: Page) -> str:
        name, url = escape(self._site.settings.name), escape(self._site.settings.url)
        title, description = _attribute(page.title), _attribute(page.description)
        head = [
            f"<title>{title} · {name}</title>",
            f'<meta name="description" content="{description}">',
            f'<meta property="og:title" content="{title}">',
            f'<meta property="og:description" content="{description}">',
            *(f'<script type="module" src="{ROOT}/{src}"></script>' for src in page.scripts),
        ]
        if url:
            head.append(f'<link rel="canonical" href="{url}{address}">')
            head.append(f'<meta property="og:url" content="{url}{address}">')
        tab = f'data-tab="{address.partition("/")[0]}"'
        middle = self._middle.replace(tab, 'aria-current="true"')
        return "".join([self._top, "\n".join(head), middle, page.body, self._bottom])


def file_of(address: str) -> str:
    """The file that an address is served from."""
    return f"{address}index.html" if address[-1:] in ("", "/") else address


def _store(file: str, content: bytes) -> None:
    """With three files for each claim, pathlib would cost more than the writing."""
    if not os.path.isdir(folder := file.rpartition("/")[0]):  # noqa: PTH112
        os.makedirs(folder, exist_ok=True)  # noqa: PTH103
    with open(file, "wb") as stream:  # noqa: PTH123
        stream.write(content)


def without_controls(text: str) -> str:
    """The text with a visible mark for each control character."""
    return _CONTROLS.sub("\ufffd", text)


def _encoded(text: str) -> bytes:
    """Setting plain ASCII aside first is several times quicker than searching the whole text."""
    data = text.encode(errors="surrogatepass")
    unusual = data.translate(None, _PLAIN).decode(errors="surrogatepass")
    return without_controls(text).encode() if _CONTROLS.search(unusual) else data


def _attribute(text: str) -> str:
    return escape(" ".join(text.split())).replace(ROOT, f"&#{ord(ROOT)};")
